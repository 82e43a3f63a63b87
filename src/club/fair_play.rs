//! Keeping the engine out of rated games.

use std::time::Duration;

use super::error::Result;
use super::services::Services;
use crate::model::*;
use crate::rules::Position;
use crate::store::Reader;

/// The end of a rated game releases the computer at once. This is for one that vanishes instead.
const WHILE_HELD: Duration = Duration::from_hours(1);

/// A person's running rated game, in any server, in which the engine's word on these would help.
async fn own_game_near(db: &mut Reader, user: UserId, near: &Lookalikes) -> Result<Option<GameId>> {
    let games = if near.is_empty() { Vec::new() } else { db.running_games(user).await? };
    Ok(games.iter().find(|game| near.would_help_in(game)).map(|game| game.id))
}

/// Refuses the engine's help in a game against the computer.
pub async fn allow_help(services: &Services, user: UserId, position: Position) -> Result<()> {
    let near = Lookalikes::of(&[position]);
    let own = own_game_near(&mut services.read().await?, user, &near).await?;
    Ok(ensure(own.is_none(), Refusal::NearOwnRatedGame)?)
}

/// Also guards the other rated games of the caller's server, whose players they could advise.
pub async fn allow_analysis(
    services: &Services,
    caller: &Caller,
    positions: &[Position],
) -> Result<()> {
    let (mut db, near) = (services.read().await?, Lookalikes::of(positions));
    ensure(own_game_near(&mut db, caller.user, &near).await?.is_none(), Refusal::NearOwnRatedGame)?;
    let Some(server) = caller.channel.scope.server().filter(|_| !near.is_empty()) else {
        return Ok(());
    };
    match db.running_rated_games(server).await?.iter().find(|game| near.would_help_in(game)) {
        Some(game) => Err(Refusal::NearRatedGame(game.id).into()),
        None => Ok(()),
    }
}

/// The rated game that the computer must see ended before it plays its turn in this one.
pub async fn holder_of(db: &mut Reader, game: &HostedGame) -> Result<Option<GameId>> {
    let Some(user) = game.seats.iter().find_map(Seat::user) else { return Ok(None) };
    if let Some(holder) = game.held_by
        && db.running_game_ids(user).await?.contains(&holder)
    {
        return Ok(Some(holder));
    }
    own_game_near(db, user, &Lookalikes::of(&[*game.play.position()])).await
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
