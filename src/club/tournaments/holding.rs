//! Holding a tournament. Its own times stand still and nothing new begins, while running games go on.

use super::finding::{Tournaments, commit};
use crate::club::error::Result;
use crate::model::*;
use crate::store::Writer;

impl Tournaments<'_> {
    pub async fn pause(&self, caller: &Caller, id: Keyed<TournamentId>) -> Result<Tournament> {
        let (mut tx, tournament) = self.begin_on(caller, id).await?;
        tournament.ensure_organiser(caller)?;
        tournament.ensure_unfinished()?;
        ensure(!tournament.is_paused(), Refusal::TournamentPaused)?;
        hold(&mut tx, &tournament).await?;
        commit(tx, id.id).await
    }

    /// If its card has been lost, it goes on in the caller's channel. `here` is the bot's access to that.
    pub async fn resume(
        &self,
        caller: &Caller,
        id: Keyed<TournamentId>,
        here: &ChannelAccess,
    ) -> Result<Tournament> {
        let (mut tx, tournament) = self.begin_on(caller, id).await?;
        tournament.ensure_organiser(caller)?;
        tournament.ensure_unfinished()?;
        ensure(tournament.is_paused(), Refusal::TournamentNotPaused)?;
        let card = &tournament.card;
        let moves = card.is_lost() && !caller.is_within(card.channel.id);
        if moves || caller.is_in(card.channel.id) {
            here.ensure_can_hold_tournament()?;
        }
        if moves {
            tx.server_settings(caller.server()).await?.allow_games(caller)?;
            if let Some(old) = card.message {
                tx.add_errand(&Chore::Remove(old), &card.channel, tx.now).await?;
            }
            tx.save_card(&Card { channel: caller.channel()?, message: None, ..card.clone() })
                .await?;
        }
        tx.retry_unposted_games(id.id, moves.then_some(here.channel)).await?;
        release(&mut tx, &tournament).await?;
        commit(tx, id.id).await
    }
}

/// Does nothing if it is held already, or over.
pub(in crate::club) async fn hold(tx: &mut Writer, tournament: &Tournament) -> Result<()> {
    if !tournament.is_paused() && !tournament.stage.is_over() {
        tx.set_held_since(tournament.id.id, Some(tx.now)).await?;
    }
    Ok(())
}

/// Lets it go on, with its times later by as long as it was held. Does nothing unless it is held.
pub(in crate::club) async fn release(tx: &mut Writer, tournament: &Tournament) -> Result<()> {
    let (id, Some(since)) = (tournament.id.id, tournament.held_since) else { return Ok(()) };
    tx.set_held_since(id, None).await?;
    tx.shift_tournament_times(id, tx.now.0.saturating_sub(since.0)).await?;
    if tournament.stage == TournamentStage::Open {
        // Its start has moved, so the entrants are reminded again.
        tx.set_reminded(id, false).await?;
    }
    if tx.now.since(since) > NOTICE {
        tx.set_grace(id, tx.now + NOTICE).await?;
    }
    Ok(())
}
