//! Keeping the engine out of guarded games: the running ones that are rated or in a tournament.

use std::time::Duration;

use super::error::Result;
use super::services::Services;
use crate::model::*;
use crate::rules::Position;
use crate::store::Reader;

/// The end of a guarded game releases the computer at once. This is for one that vanishes instead.
const WHILE_HELD: Duration = Duration::from_hours(1);

/// A person's guarded games, in any server, in which the engine's opinion of these positions would help.
async fn own_games_near(
    db: &mut Reader,
    user: UserId,
    near: &Lookalikes,
) -> Result<Vec<HostedGame>> {
    let mut games = if near.is_empty() { Vec::new() } else { db.running_games(user).await? };
    games.retain(|game| near.would_help_in(game));
    Ok(games)
}

/// A server's guarded game in which the engine's opinion of these positions would help.
async fn game_near(
    db: &mut Reader,
    server: ServerId,
    near: &Lookalikes,
) -> Result<Option<HostedGame>> {
    let games = if near.is_empty() { Vec::new() } else { db.guarded_games(server).await? };
    Ok(games.into_iter().find(|game| near.would_help_in(game)))
}

/// The guarded game in which the engine's opinion of this game against the computer would help, and
/// the refusal that says so.
async fn helped_by(db: &mut Reader, game: &HostedGame) -> Result<Option<(GameId, Refusal)>> {
    let Some(user) = game.seats.iter().find_map(Seat::user) else { return Ok(None) };
    let near = Lookalikes::of(&[*game.play.position()]);
    // In a tournament the computer waits only for people, or it would wait for itself.
    let counts = |other: &HostedGame| game.tournament.is_none() || other.level().is_none();
    if let Some(own) = own_games_near(db, user, &near).await?.into_iter().find(counts) {
        return Ok(Some((own.id, Refusal::NearOwnRatedGame)));
    }
    // An onlooker can set up anyone's game. From the empty board they would meet it only by chance.
    if game.terms.start.is_none() {
        return Ok(None);
    }
    let watched = game_near(db, game.server(), &near).await?;
    Ok(watched.map(|other| (other.id, Refusal::NearRatedGame(other.id))))
}

/// Refuses the engine's help in a game against the computer.
pub async fn allow_help(services: &Services, game: &HostedGame) -> Result<()> {
    match helped_by(&mut services.read().await?, game).await? {
        Some((_, refusal)) => Err(refusal.into()),
        None => Ok(()),
    }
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
    let Some(server) = caller.scope.server() else { return Ok(()) };
    match game_near(&mut db, server, &near).await? {
        Some(game) => Err(Refusal::NearRatedGame(game.id).into()),
        None => Ok(()),
    }
}

/// The guarded game that the computer must see ended before it plays its turn in this one.
pub async fn holder_of(db: &mut Reader, game: &HostedGame) -> Result<Option<GameId>> {
    let Some(user) = game.seats.iter().find_map(Seat::user) else { return Ok(None) };
    if let Some(holder) = game.held_by
        && (db.running_game_ids(user).await?.contains(&holder)
            || db.guarded_games(game.server()).await?.iter().any(|other| other.id == holder))
    {
        return Ok(Some(holder));
    }
    Ok(helped_by(db, game).await?.map(|(holder, _)| holder))
}

/// Puts off the computer's turn, and has the board say why. If the cause has gone, the turn stays due.
pub async fn hold_computer(services: &Services, id: GameId) -> Result<()> {
    let mut tx = services.begin_unsynced().await?;
    if let Some(mut game) = tx.game(id).await?.filter(HostedGame::waits_for_computer)
        && let Some(holder) = holder_of(&mut tx, &game).await?
    {
        if game.held_by.replace(holder) != Some(holder) {
            tx.save_game(&game).await?;
        }
        tx.schedule(Task::ComputerTurn(id), game.server(), tx.now + WHILE_HELD).await?;
    }
    Ok(tx.commit().await?)
}
