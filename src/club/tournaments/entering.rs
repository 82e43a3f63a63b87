//! Joining a tournament and leaving it, and being ready in an arena.

use super::finding::{Tournaments, commit};
use crate::club::error::Result;
use crate::model::*;
use crate::store::Writer;

impl Tournaments<'_> {
    /// Someone who has withdrawn may come back even after entry has closed.
    pub async fn join(&self, caller: &Caller, id: Keyed<TournamentId>) -> Result<Tournament> {
        let (mut tx, tournament) = self.begin_on(caller, id).await?;
        tournament.ensure_unfinished()?;
        let player = tx.enrol_caller(caller).await?;
        ensure(!player.barred, Refusal::BarredFromTournaments)?;
        ensure(!tx.is_removed_from(id.id, caller.user).await?, Refusal::RemovedFromTournament)?;
        match tournament.entrant(caller.user) {
            None => admit(&mut tx, &tournament, Seat::Person(player)).await?,
            Some(Entrant { absence: None, .. }) => return Err(Refusal::AlreadyEntered.into()),
            Some(entrant) => {
                let is_free = !tx.is_playing_in(id.id, caller.user).await?;
                let ready_since = (tournament.plan.programme.is_arena() && is_free)
                    .then(|| tournament.own_time(tx.now));
                let back =
                    Entrant { absence: None, entered_at: tx.now, ready_since, ..entrant.clone() };
                tx.save_entrant(id.id, &back).await?;
            }
        }
        commit(tx, id.id).await
    }

    /// A game of theirs that has begun goes on.
    pub async fn leave(&self, caller: &Caller, id: Keyed<TournamentId>) -> Result<Tournament> {
        let (mut tx, tournament) = self.begin_on(caller, id).await?;
        tournament.ensure_unfinished()?;
        leave(&mut tx, &tournament, taking_part(&tournament, caller)?, Absence::Withdrawn).await?;
        commit(tx, id.id).await
    }

    /// Asks for an arena game, or pauses.
    pub async fn set_ready(
        &self,
        caller: &Caller,
        id: Keyed<TournamentId>,
        is_ready: bool,
    ) -> Result<Tournament> {
        let (mut tx, tournament) = self.begin_on(caller, id).await?;
        ensure(tournament.is_arena_on(tx.now), Refusal::ArenaNotOn)?;
        let (entrant, now) = (taking_part(&tournament, caller)?, tournament.own_time(tx.now));
        ensure(
            !is_ready || !tx.is_playing_in(id.id, caller.user).await?,
            Refusal::FinishGameFirst,
        )?;
        // A second press keeps their place in the queue, unless that is about to lapse.
        let since =
            entrant.ready_since.filter(|&since| now.since(since) < READY_LASTS / 2).unwrap_or(now);
        tx.save_entrant(
            id.id,
            &Entrant { ready_since: is_ready.then_some(since), ..entrant.clone() },
        )
        .await?;
        commit(tx, id.id).await
    }
}

fn taking_part<'a>(tournament: &'a Tournament, caller: &Caller) -> Result<&'a Entrant, Refusal> {
    tournament
        .entrant(caller.user)
        .filter(|entrant| entrant.takes_part())
        .ok_or(Refusal::NotEntered)
}

pub(super) async fn admit(tx: &mut Writer, tournament: &Tournament, seat: Seat) -> Result<()> {
    let (most, now) = (tournament.most_entrants(), tx.now);
    ensure(tournament.places_taken() < most, Refusal::TournamentFull(most))?;
    ensure(tournament.takes_entries(now), Refusal::EntryClosed)?;
    let seed = tournament.entrants.last().map_or(0, |last| last.seed + 1);
    let ready_since = (tournament.plan.programme.is_arena() && seat.person().is_some())
        .then(|| tournament.own_time(now));
    let entrant =
        Entrant { seed, seat, entered_at: now, absence: None, ready_since, has_title: false };
    Ok(tx.save_entrant(tournament.id.id, &entrant).await?)
}

/// Someone who leaves before the start is simply taken off the list.
pub(super) async fn leave(
    tx: &mut Writer,
    tournament: &Tournament,
    entrant: &Entrant,
    why: Absence,
) -> Result<()> {
    let id = tournament.id.id;
    if tournament.stage == TournamentStage::Open && why == Absence::Withdrawn {
        return Ok(tx.delete_entrant(id, entrant.seed).await?);
    }
    Ok(tx
        .save_entrant(id, &Entrant { absence: Some(why), ready_since: None, ..entrant.clone() })
        .await?)
}
