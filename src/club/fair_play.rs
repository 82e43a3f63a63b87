//! Keeping the engine out of guarded games: the running ones that are rated or in a tournament.

use std::time::Duration;

use super::error::Result;
use super::services::Services;
use crate::model::*;
use crate::rules::Position;
use crate::store::Reader;

/// The end of a guarded game releases the computer at once. This is for one that vanishes instead.
const WHILE_HELD: Duration = Duration::from_hours(1);

/// A person's guarded games, in any server, in which the engine's word on these would help.
async fn own_games_near(
    db: &mut Reader,
    user: UserId,
    near: &Lookalikes,
) -> Result<Vec<HostedGame>> {
    let mut games = if near.is_empty() { Vec::new() } else { db.running_games(user).await? };
    games.retain(|game| near.would_help_in(game));
    Ok(games)
}

/// The guarded game in which the engine's word on this game against the computer would help.
async fn helped_by(db: &mut Reader, game: &HostedGame) -> Result<Option<GameId>> {
    let Some(user) = game.seats.iter().find_map(Seat::user) else { return Ok(None) };
    let near = own_games_near(db, user, &Lookalikes::of(&[*game.play.position()])).await?;
    // In a tournament the computer waits only for people, or it would wait for itself.
    let counts = |other: &&HostedGame| game.tournament.is_none() || other.level().is_none();
    Ok(near.iter().find(counts).map(|other| other.id))
}

/// Refuses the engine's help in a game against the computer.
pub async fn allow_help(services: &Services, game: &HostedGame) -> Result<()> {
    let helped = helped_by(&mut services.read().await?, game).await?;
    Ok(ensure(helped.is_none(), Refusal::NearOwnRatedGame)?)
}

/// Also protects the other guarded games of the caller's server, whose players they could advise.
pub async fn allow_analysis(
    services: &Services,
    caller: &Caller,
    positions: &[Position],
) -> Result<()> {
    let (mut db, near) = (services.read().await?, Lookalikes::of(positions));
    ensure(
        own_games_near(&mut db, caller.user, &near).await?.is_empty(),
        Refusal::NearOwnRatedGame,
    )?;
    let Some(server) = caller.channel.scope.server().filter(|_| !near.is_empty()) else {
        return Ok(());
    };
    match db.guarded_games(server).await?.iter().find(|game| near.would_help_in(game)) {
        Some(game) => Err(Refusal::NearRatedGame(game.id).into()),
        None => Ok(()),
    }
}

/// The guarded game that the computer must see ended before it plays its turn in this one.
pub async fn holder_of(db: &mut Reader, game: &HostedGame) -> Result<Option<GameId>> {
    let Some(user) = game.seats.iter().find_map(Seat::user) else { return Ok(None) };
    if let Some(holder) = game.held_by
        && db.running_game_ids(user).await?.contains(&holder)
    {
        return Ok(Some(holder));
    }
    helped_by(db, game).await
}

/// Puts off the computer's turn, and has the board say why. If the cause has gone, the turn stays due.
pub async fn hold_computer(services: &Services, id: GameId) -> Result<()> {
    let mut tx = services.begin_unsynced().await?;
    if let Some(mut game) = tx.game(id).await?.filter(HostedGame::waits_for_computer)
        && let Some(holder) = holder_of(&mut tx, &game).await?
    {
        if game.held_by.replace(holder).is_none() {
            tx.mark_stale(&mut game.board, ShownBy::Outbox).await?;
        }
        tx.save_game(&game).await?;
        tx.schedule(Task::ComputerTurn(id), game.server(), tx.now + WHILE_HELD).await?;
    }
    Ok(tx.commit().await?)
}
