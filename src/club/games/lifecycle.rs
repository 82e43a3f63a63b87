//! The one way to start a game, to store a change to it, and to end it. None needs a member present.

use super::finding::is_own_thread;
use crate::club::error::Result;
use crate::club::standings::{may_be_rated, rate};
use crate::model::*;
use crate::rules::Side;
use crate::store::Writer;

pub struct NewGame<'a> {
    pub channel: &'a Channel,
    pub terms: Terms,
    pub seats: [Seat; 2],
    /// The board goes into a thread on a message that announces the game.
    pub in_thread: bool,
    /// A card, such as the challenge's, whose message the game takes over.
    pub replaces: Option<Card>,
    pub rematch_of: Option<GameId>,
    /// The tournament that it is for, and the place of its pairing there.
    pub pairing: Option<(TournamentId, usize)>,
    pub shown_by: ShownBy,
}

/// A game that has just begun.
pub struct Started {
    pub game: HostedGame,
    /// What appears in the channel first: the board, or the announcement of its thread.
    pub card: Card,
    /// It was meant to be rated, but these two have had their rated games for the day.
    pub over_daily_limit: bool,
}

pub async fn start_game(tx: &mut Writer, new: NewGame<'_>) -> Result<Started> {
    let NewGame { channel, mut terms, seats, in_thread, replaces, rematch_of, pairing, shown_by } =
        new;
    let asked_rated = terms.rated;
    terms.rated = asked_rated && may_be_rated(tx, channel.server(), &seats).await?;
    let over_daily_limit = asked_rated != terms.rated;
    let id = tx.add_game(channel.server(), terms, asked_rated, &seats).await?;
    if let Some((tournament, pairing)) = pairing {
        tx.add_paired_game(tournament, pairing, id).await?;
    }
    if let Some(earlier) = rematch_of {
        tx.note_rematch(earlier, id).await?;
        if let Some(mut board) = tx.card_of(Subject::Game(earlier, GameCard::Board)).await? {
            tx.mark_stale(&mut board, ShownBy::Outbox).await?;
        }
    }
    let first = Subject::Game(id, if in_thread { GameCard::Announcement } else { GameCard::Board });
    let card = match replaces {
        Some(mut card) => {
            tx.reuse_card(card.id, first).await?;
            tx.mark_stale(&mut card, shown_by).await?;
            Card { subject: first, shown_revision: 0, ..card }
        }
        None => tx.add_card(first, channel, shown_by).await?,
    };
    if in_thread {
        let board =
            tx.add_card(Subject::Game(id, GameCard::Board), &card.channel, shown_by).await?;
        tx.save_card(&Card { in_thread_of: Some(card.id), ..board }).await?;
    }
    let game = tx.game(id).await?.ok_or(Refusal::NoSuchGame(id))?;
    schedule_game(tx, &game).await?;
    tx.mark_lobby_stale(&card.channel).await?;
    Ok(Started { game, card, over_daily_limit })
}

/// Stores a game whose board has changed, and marks its cards stale.
pub async fn save_change(tx: &mut Writer, game: &mut HostedGame, shown_by: ShownBy) -> Result<()> {
    tx.save_game(game).await?;
    schedule_game(tx, game).await?;
    tx.mark_stale(&mut game.board, shown_by).await?;
    Ok(tx.mark_notices_stale(game.id).await?)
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
    shown_by: ShownBy,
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
    save_change(tx, game, shown_by).await?;
    close_thread(tx, game).await?;
    if let Some(tournament) = &game.tournament {
        tx.wake_tournament(tournament.id.id).await?;
    }
    tx.release_games_held_by(game.id).await?;
    match finish.ratings {
        Some(_) => tx.mark_standings_stale(game.server()).await?,
        None => tx.mark_lobby_stale(&game.board.channel).await?,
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

/// Has the message that a game's thread starts from show the result, and the thread archived.
async fn close_thread(tx: &mut Writer, game: &HostedGame) -> Result<()> {
    if let Some(mut start) = tx.card_of(Subject::Game(game.id, GameCard::Announcement)).await? {
        tx.mark_stale(&mut start, ShownBy::Outbox).await?;
        tx.mark_lobby_stale(&start.channel).await?;
    }
    let has_thread =
        game.board.in_thread_of.is_some() || is_own_thread(tx, game.board.channel.id).await?;
    if has_thread && game.arena().is_none() {
        let archive = Subject::Game(game.id, GameCard::Archive);
        tx.add_card(archive, &game.board.channel, ShownBy::Reply).await?;
    }
    Ok(())
}

/// Ends a game away from its board, and has the players told.
pub async fn end_unseen(
    tx: &mut Writer,
    game: &mut HostedGame,
    winner: Option<Side>,
    reason: Reason,
) -> Result<()> {
    end_game(tx, game, winner, reason, ShownBy::Outbox).await?;
    if game.level().is_none() {
        let notice = Subject::Game(game.id, GameCard::Ended);
        tx.add_card(notice, &game.board.channel, ShownBy::Outbox).await?;
    }
    Ok(())
}
