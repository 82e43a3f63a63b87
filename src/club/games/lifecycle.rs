//! The one way to start a game, to store a change to it, and to end it. None needs a member present.

use crate::club::error::Result;
use crate::club::fair_play::ensure_no_open_puzzle;
use crate::club::standings::{may_be_rated, rate};
use crate::model::*;
use crate::rules::Side;
use crate::store::Writer;

pub struct NewGame<'a> {
    pub channel: &'a Channel,
    /// The channel that holds it, if it is a thread.
    pub parent: Option<ChannelId>,
    pub terms: Terms,
    pub seats: [Seat; 2],
    /// The board goes into a thread on a message that announces the game.
    pub in_thread: bool,
    /// A card, such as the challenge's, whose message the game takes over.
    pub replaces: Option<CardId>,
    pub rematch_of: Option<GameId>,
    /// The tournament that it is for, and the place of its pairing there.
    pub pairing: Option<(TournamentId, usize)>,
}

/// A game that has just begun.
pub struct Started {
    pub game: HostedGame,
    /// What appears in the channel first: the board, or the announcement of its thread.
    pub first_card: Subject,
}

pub async fn start_game(tx: &mut Writer, new: NewGame<'_>) -> Result<Started> {
    let NewGame { channel, parent, mut terms, seats, in_thread, replaces, rematch_of, pairing } =
        new;
    if let Some(start) = terms.start.filter(|_| seats.iter().any(|seat| seat.level().is_some()))
        && let Some(user) = seats.iter().find_map(Seat::user)
    {
        let today = tx.now.day();
        ensure_no_open_puzzle(tx, user, &[start], today).await?;
    }
    let asked_rated = terms.rated;
    terms.rated = asked_rated && may_be_rated(tx, channel.server(), &seats).await?;
    let id = tx.add_game(channel, parent, terms, asked_rated, &seats).await?;
    if let Some((tournament, pairing)) = pairing {
        tx.add_paired_game(tournament, pairing, id).await?;
    }
    if let Some(earlier) = rematch_of {
        tx.note_rematch(earlier, id).await?;
    }
    let first_card =
        Subject::Game(id, if in_thread { GameCard::Announcement } else { GameCard::Board });
    let first = match replaces {
        Some(card) => tx.reuse_card(card, first_card).await.map(|()| card)?,
        None => tx.add_card(first_card, channel).await?.id,
    };
    if in_thread {
        let board = tx.add_card(Subject::Game(id, GameCard::Board), channel).await?;
        tx.save_card(&Card { in_thread_of: Some(first), ..board }).await?;
    }
    let game = tx.game(id).await?.ok_or(Refusal::NoSuchGame(id))?;
    schedule_game(tx, &game).await?;
    Ok(Started { game, first_card })
}

/// Stores a game, and what it waits for next.
pub async fn save_and_schedule(tx: &mut Writer, game: &HostedGame) -> Result<()> {
    tx.save_game(game).await?;
    schedule_game(tx, game).await
}

/// Puts what a game waits for on the schedule.
pub async fn schedule_game(tx: &mut Writer, game: &HostedGame) -> Result<()> {
    if game.waits_for_computer() {
        tx.schedule(Task::ComputerTurn(game.id), game.server(), tx.now).await?;
    } else if game.level().is_some() {
        tx.unschedule(Task::ComputerTurn(game.id)).await?;
    }
    match game.next_alarm() {
        Some((at, _)) => Ok(tx.schedule(Task::Alarm(game.id), game.server(), at).await?),
        None => Ok(tx.unschedule(Task::Alarm(game.id)).await?),
    }
}

/// Stores a game's result, with all that follows from it.
pub async fn end_game(
    tx: &mut Writer,
    game: &mut HostedGame,
    winner: Option<Side>,
    reason: Reason,
) -> Result<()> {
    game.advance(tx.now);
    let void = reason.gives_no_result() || game.is_too_short_to_count(reason);
    game.terms.rated &= void || !game.is_too_short() && reason != Reason::Removal;
    let season = tx.server_settings(game.server()).await?.season;
    let mut finish = Finish { at: tx.now, season, winner, reason, void, ratings: None };
    if !void {
        finish.ratings = rate(tx, game, &finish).await?;
    }
    tx.save_finish(game, &finish).await?;
    game.finish = Some(finish);
    save_and_schedule(tx, game).await?;
    tx.release_games_held_by(game.id).await?;
    if !game.absent_at_the_end().is_empty() {
        // The last board itself pings them, so that the game still leaves one message.
        tx.move_board_down(game.id, tx.now).await?;
    }
    for player in game.people().filter(|_| !void && !game.is_too_short()) {
        if player.newcomer {
            tx.end_newcomer(player.id).await?;
        }
        if game.level().is_some() {
            tx.refresh_ladder(game.server(), player.id).await?;
        }
    }
    Ok(())
}
