//! What an organiser does.

use super::advancing::{announce_start, begin, close};
use super::entering::{admit, leave};
use super::finding::{MOST_UNFINISHED, Tournaments, commit, unfinished};
use crate::club::error::Result;
use crate::club::games::GameOptions;
use crate::model::*;
use crate::rules::Level;

impl Tournaments<'_> {
    pub async fn create(
        &self,
        caller: &Caller,
        game: &GameOptions,
        options: &TournamentOptions,
        starts: Option<StartTime>,
    ) -> Result<Tournament> {
        let server = caller.in_server()?;
        caller.ensure_organiser()?;
        let mut tx = self.services.begin_synced().await?;
        let settings = tx.server_settings(server).await?;
        settings.allow_games(caller)?;
        let plan = options.plan(game.terms(&settings)?.setup)?;
        let starts = starts.map(|starts| starts.resolve(tx.now)).transpose()?;
        let count = unfinished(&mut tx, server).await?.len();
        ensure(count < MOST_UNFINISHED, Refusal::TooManyTournaments(MOST_UNFINISHED))?;
        let organiser = tx.enrol_caller(caller).await?.id;
        let id = tx.add_tournament(server, organiser, &plan, starts).await?;
        tx.add_card(Subject::Tournament(id, TournamentCard::Main), &caller.channel()?).await?;
        commit(tx, id).await
    }

    pub async fn start(&self, caller: &Caller, id: Keyed<TournamentId>) -> Result<Tournament> {
        let (mut tx, tournament) = self.begin_on(caller, id).await?;
        tournament.ensure_organiser(caller)?;
        tournament.ensure_open()?;
        ensure(!tournament.is_paused(), Refusal::TournamentPaused)?;
        ensure(tournament.field() >= 2, Refusal::TooFewEntrants)?;
        begin(&mut tx, &tournament).await?;
        commit(tx, id.id).await
    }

    /// Gives it another start, and tells its entrants, who keep their places.
    pub async fn reschedule(
        &self,
        caller: &Caller,
        id: Keyed<TournamentId>,
        pass: u32,
        starts: StartTime,
    ) -> Result<Tournament> {
        let (mut tx, tournament) = self.begin_on(caller, id).await?;
        ensure(pass == tournament.pass, Refusal::OrganiserOnly)?;
        tournament.ensure_open()?;
        let start = starts.resolve(tx.now)?;
        if tournament.next_at != Some(start) || tournament.is_paused() {
            tx.set_held_since(id.id, None).await?;
            tx.set_next_at(id.id, Some(start)).await?;
            tx.set_reminded(id.id, start <= tx.now + NOTICE).await?;
            announce_start(&mut tx, &tournament).await?;
        }
        commit(tx, id.id).await
    }

    /// Enters one level of the computer in place of any other, or none.
    pub async fn set_computer(
        &self,
        caller: &Caller,
        id: Keyed<TournamentId>,
        level: Option<Level>,
    ) -> Result<Tournament> {
        let (mut tx, mut tournament) = self.begin_on(caller, id).await?;
        tournament.ensure_organiser(caller)?;
        tournament.ensure_open()?;
        if let Some(place) =
            tournament.entrants.iter().position(|entrant| entrant.seat.level().is_some())
        {
            tx.delete_entrant(id.id, tournament.entrants.remove(place).seed).await?;
        }
        if let Some(level) = level {
            admit(&mut tx, &tournament, Seat::Computer(level)).await?;
        }
        commit(tx, id.id).await
    }

    pub async fn cancel(
        &self,
        caller: &Caller,
        id: Keyed<TournamentId>,
        pass: u32,
    ) -> Result<Tournament> {
        let (mut tx, tournament) = self.begin_on(caller, id).await?;
        ensure(pass == tournament.pass, Refusal::OrganiserOnly)?;
        tournament.ensure_unfinished()?;
        close(&mut tx, &tournament, TournamentStage::Cancelled).await?;
        commit(tx, id.id).await
    }

    pub async fn remove(
        &self,
        caller: &Caller,
        id: Keyed<TournamentId>,
        pass: u32,
        member: UserId,
    ) -> Result<Tournament> {
        let (mut tx, tournament) = self.begin_on(caller, id).await?;
        ensure(pass == tournament.pass, Refusal::OrganiserOnly)?;
        leave(&mut tx, &tournament, tournament.removable(member)?, Absence::Removed).await?;
        tx.set_removed(id.id, member, true).await?;
        commit(tx, id.id).await
    }

    /// Lifts a removal. If the member still has their place, they take part again at once.
    pub async fn readmit(
        &self,
        caller: &Caller,
        id: Keyed<TournamentId>,
        member: UserId,
    ) -> Result<Tournament> {
        let (mut tx, tournament) = self.begin_on(caller, id).await?;
        tournament.ensure_organiser(caller)?;
        tournament.ensure_unfinished()?;
        ensure(tx.set_removed(id.id, member, false).await?, Refusal::NotRemoved)?;
        if let Some(entrant) = tournament.entrant(member) {
            let most = tournament.most_entrants();
            ensure(tournament.places_taken() < most, Refusal::TournamentFull(most))?;
            let back = Entrant { absence: None, entered_at: tx.now, ..entrant.clone() };
            tx.save_entrant(id.id, &back).await?;
        }
        commit(tx, id.id).await
    }
}
