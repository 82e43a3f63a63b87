//! Keeping the engine out of what is at stake: open puzzles, and guarded games, which are the
//! running ones that are rated or in a tournament.

use std::time::Duration;

use super::daily::daily;
use super::error::Result;
use super::services::Services;
use crate::engine::Puzzle;
use crate::model::Likeness::{NearlySame, Similar};
use crate::model::*;
use crate::rules::Position;
use crate::store::Reader;

/// The end of a guarded game releases the computer at once. This is for one that vanishes instead.
const WHILE_HELD: Duration = Duration::from_hours(1);

/// Whether a game is guarded, and stands like any of these positions or did a turn ago.
fn resembles(game: &HostedGame, positions: &[Position], likeness: Likeness) -> bool {
    let mut latest = game.play.earlier().last().into_iter().chain([game.play.position()]);
    game.is_guarded()
        && latest.any(|live| positions.iter().any(|asked| likeness.holds_between(live, asked)))
}

/// A person's guarded games, in any server, that resemble any of these positions.
async fn own_games_like(
    db: &mut Reader,
    user: UserId,
    positions: &[Position],
    likeness: Likeness,
) -> Result<Vec<HostedGame>> {
    let mut games = db.running_games(user).await?;
    games.retain(|game| resembles(game, positions, likeness));
    Ok(games)
}

/// A guarded game whose player an onlooker could advise. A server has many games, so mere similarity would
/// often refuse by chance.
async fn server_game_like(
    db: &mut Reader,
    server: ServerId,
    positions: &[Position],
) -> Result<Option<GameId>> {
    let games = db.guarded_games(server).await?;
    Ok(games.iter().find(|game| resembles(game, positions, NearlySame)).map(|game| game.id))
}

/// Refuses positions like a puzzle on which someone's streak or rating still depends. Today's daily
/// puzzle is public, so it is one even before they have opened it.
pub async fn ensure_no_open_puzzle(
    db: &mut Reader,
    user: UserId,
    positions: &[Position],
    today: Day,
) -> Result<()> {
    let attempts = db.attempts_at_stake_or_of_day(user, today).await?;
    let has_finished_daily =
        attempts.iter().any(|attempt| attempt.day == Some(today) && attempt.finished);
    let todays = daily(today).filter(|_| !has_finished_daily);
    let mut open = Vec::from_iter(todays.map(|puzzle| puzzle.position));
    for attempt in attempts.iter().filter(|attempt| !attempt.finished) {
        if attempt.day != Some(today) || !has_finished_daily {
            let reached = |puzzle: &Puzzle| {
                attempt
                    .turns
                    .iter()
                    .try_fold(puzzle.position, |position, &turn| position.play(turn).ok())
            };
            open.extend(Puzzle::by_id(attempt.puzzle).and_then(reached));
        }
    }
    let is_asked = |puzzle| positions.iter().any(|asked| Similar.holds_between(puzzle, asked));
    Ok(ensure(!open.iter().any(is_asked), Refusal::NearOpenPuzzle)?)
}

/// The guarded game in which the engine's opinion of this game against the computer would help, and
/// the refusal that says so. `likeness` is for the player's own games.
async fn helped_by(
    db: &mut Reader,
    game: &HostedGame,
    likeness: Likeness,
) -> Result<Option<(GameId, Refusal)>> {
    let Some(user) = game.seats.iter().find_map(Seat::user) else { return Ok(None) };
    let position = [*game.play.position()];
    // In a tournament the computer waits only for people, or it would wait for itself.
    let counts = |other: &HostedGame| game.tournament.is_none() || other.level().is_none();
    if let Some(own) = own_games_like(db, user, &position, likeness).await?.into_iter().find(counts)
    {
        return Ok(Some((own.id, Refusal::NearOwnRatedGame)));
    }
    // An onlooker can set up anyone's game. From the empty board they would meet it only by chance.
    if game.terms.start.is_none() {
        return Ok(None);
    }
    let watched = server_game_like(db, game.server(), &position).await?;
    Ok(watched.map(|other| (other, Refusal::NearRatedGame(other))))
}

/// Refuses the engine's help in a game against the computer.
pub async fn allow_help(services: &Services, game: &HostedGame) -> Result<()> {
    let mut db = services.read().await?;
    if let Some((_, refusal)) = helped_by(&mut db, game, Similar).await? {
        return Err(refusal.into());
    }
    let Some(user) = game.seats.iter().find_map(Seat::user) else { return Ok(()) };
    ensure_no_open_puzzle(&mut db, user, &[*game.play.position()], services.now().day()).await
}

/// Refuses the engine's view of positions that the caller has chosen.
pub async fn allow_analysis(
    services: &Services,
    caller: &Caller,
    positions: &[Position],
) -> Result<()> {
    let mut db = services.read().await?;
    let own = own_games_like(&mut db, caller.user, positions, Similar).await?;
    ensure(own.is_empty(), Refusal::NearOwnRatedGame)?;
    ensure_no_open_puzzle(&mut db, caller.user, positions, services.now().day()).await?;
    let Some(server) = caller.scope.server() else { return Ok(()) };
    match server_game_like(&mut db, server, positions).await? {
        Some(game) => Err(Refusal::NearRatedGame(game).into()),
        None => Ok(()),
    }
}

/// Refuses the review of a finished game that may be a copy of what is at stake. One from the empty
/// board is kept only from a player whose own game had begun before it ended.
pub async fn allow_review(services: &Services, caller: &Caller, game: &HostedGame) -> Result<()> {
    let positions = [game.play.earlier(), &[*game.play.position()]].concat();
    if game.terms.start.is_some() {
        return allow_analysis(services, caller, &positions).await;
    }
    let own =
        own_games_like(&mut services.read().await?, caller.user, &positions, NearlySame).await?;
    let could_be_copied =
        |live: &HostedGame| game.finish.is_none_or(|finish| live.started_at <= finish.at);
    Ok(ensure(!own.iter().any(could_be_copied), Refusal::NearOwnRatedGame)?)
}

/// Refuses an error's better turn, or the line after it, where it meets a member's own guarded game.
pub async fn allow_line(services: &Services, user: UserId, positions: &[Position]) -> Result<()> {
    let own = own_games_like(&mut services.read().await?, user, positions, Similar).await?;
    Ok(ensure(own.is_empty(), Refusal::NearOwnRatedGame)?)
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
    // A wait can be long, so a game from the empty board must not meet one by chance.
    let likeness = if game.terms.start.is_some() { Similar } else { NearlySame };
    Ok(helped_by(db, game, likeness).await?.map(|(holder, _)| holder))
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
