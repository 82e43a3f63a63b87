//! What an outage does to a tournament. Its own times stand still meanwhile, and where its players
//! could not be called to their games, it is held and its organiser is told.

use std::time::Duration;

use super::finding::unfinished;
use super::holding::hold;
use crate::club::error::{Result, skip_damaged};
use crate::model::*;
use crate::store::Writer;

/// Entrants who came for the start may have left after this long.
const LATEST_START: Duration = Duration::from_mins(5);
/// The same for an event with a short clock that was under way.
const LONGEST_BREAK: Duration = Duration::from_mins(15);

/// Gives a shard's tournaments back the time since `from`, which is in the future if the host's
/// clock was set back.
pub async fn refund_tournaments(tx: &mut Writer, shard: Shard, from: Time) -> Result<()> {
    tx.backdate_holds(shard, from).await?;
    for (id, server) in tx.tournaments_not_held().await? {
        if !shard.serves(server) {
            continue;
        }
        let Some(tournament) = skip_damaged(tx.tournament(id).await)? else { continue };
        if tournament.stage == TournamentStage::Running {
            tx.shift_tournament_times(id, tx.now.0 - from.0).await?;
            let is_live = tournament.plan.terms.clock.is_some_and(TimeControl::is_short);
            if is_live && tx.now.since(from) > LONGEST_BREAK {
                tx.set_grace(id, tx.now + NOTICE).await?;
                hold_and_tell(tx, &tournament, HoldCause::Outage).await?;
            }
        // A start that is still to come stays at the time that people were told.
        } else if tournament.next_at.is_some_and(|start| tx.now.since(start) > LATEST_START) {
            tx.set_next_at(id, Some(tx.now + NOTICE)).await?;
            hold_and_tell(tx, &tournament, HoldCause::Outage).await?;
        }
    }
    Ok(())
}

/// Holds the tournaments of a deleted channel, or with `None` those that run in a server which has
/// removed the bot.
pub async fn cut_off_tournaments(
    tx: &mut Writer,
    server: ServerId,
    channel: Option<ChannelId>,
) -> Result<()> {
    for listed in unfinished(tx, server).await? {
        let Some(tournament) = skip_damaged(tx.tournament(listed.id).await)? else { continue };
        if channel == Some(tournament.card.channel.id) {
            // A tournament whose card is lost may be resumed in another channel.
            tx.give_up_card(tournament.card.subject).await?;
            hold_and_tell(tx, &tournament, HoldCause::ChannelDeleted).await?;
        } else if channel.is_none() && tournament.stage == TournamentStage::Running {
            hold_and_tell(tx, &tournament, HoldCause::BotRemoved).await?;
        }
    }
    Ok(())
}

/// Holds the tournament, if any, that cannot go on without a card which Discord has refused.
pub async fn hold_for_refused(tx: &mut Writer, card: &Card) -> Result<()> {
    let id = match card.subject {
        Subject::Tournament(id, TournamentCard::Main) => Some(id),
        Subject::Game(game, GameCard::Announcement | GameCard::Board) if card.message.is_none() => {
            let game = skip_damaged(tx.game(game).await)?.filter(|game| game.finish.is_none());
            game.and_then(|game| game.tournament).map(|tournament| tournament.id.id)
        }
        _ => None,
    };
    let Some(id) = id else { return Ok(()) };
    match skip_damaged(tx.tournament(id).await)? {
        Some(tournament) => hold_and_tell(tx, &tournament, HoldCause::CannotPost).await,
        None => Ok(()),
    }
}

async fn hold_and_tell(tx: &mut Writer, tournament: &Tournament, cause: HoldCause) -> Result<()> {
    if !tournament.is_paused() && !tournament.stage.is_over() {
        hold(tx, tournament).await?;
        let tell = Chore::TellOrganiser(tournament.id.id, cause);
        tx.add_errand(&tell, &tournament.card.channel, tx.now).await?;
    }
    Ok(())
}
