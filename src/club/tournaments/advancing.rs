//! Taking a tournament's next step. Each step is one short transaction, so that a large round holds up nobody's turn.

use std::time::Duration;

use super::finding::Tournaments;
use crate::club::error::{ClubError, Result};
use crate::club::games::{NewGame, end_game, start_game};
use crate::model::*;
use crate::store::Writer;

const GAMES_IN_A_STEP: usize = 4;
/// A channel takes five messages in five seconds, of which one is left to others.
const ANNOUNCED_AT_ONCE: u32 = 4;
const BETWEEN_ANNOUNCEMENTS: Duration = Duration::from_millis(1100);
/// The notice of the result waits a little, so that the card shows the podium first.
const BEFORE_THE_RESULT: Duration = Duration::from_secs(5);

impl Tournaments<'_> {
    pub(in crate::club) async fn advance(&self, id: TournamentId) -> Result<()> {
        let (seen, now) = (self.services.read().await?.tournament(id).await?, self.services.now());
        let Some(seen) = seen else {
            let mut tx = self.services.begin_unsynced().await?;
            tx.unschedule(Task::Tournament(id)).await?;
            return Ok(tx.commit().await?);
        };
        let thought = tokio::task::spawn_blocking(move || (seen.next_step(now), seen));
        let (step, seen) = thought.await.map_err(|_| ClubError::Panic)?;
        let mut tx = self.services.begin_synced().await?;
        // Every change raises the revision and leaves the task due, so this step is simply found again.
        if tx.card(seen.card.id).await?.is_some_and(|card| card.revision == seen.card.revision) {
            take(&mut tx, &seen, step).await?;
        }
        Ok(tx.commit().await?)
    }
}

async fn take(tx: &mut Writer, tournament: &Tournament, step: TournamentStep) -> Result<()> {
    let (id, task) = (tournament.id.id, Task::Tournament(tournament.id.id));
    match step {
        TournamentStep::Wait(Some(at)) => {
            return Ok(tx.schedule(task, tournament.card.channel.server(), at).await?);
        }
        TournamentStep::Wait(None) => return Ok(tx.unschedule(task).await?),
        TournamentStep::Begin => begin(tx, tournament).await?,
        TournamentStep::Close(TournamentStage::Finished) => return finish(tx, tournament).await,
        TournamentStep::Close(stage) => close(tx, tournament, stage).await?,
        TournamentStep::BreakUntil(at) => tx.set_next_round_at(id, Some(at)).await?,
        TournamentStep::Change(entrants) => {
            for entrant in &entrants {
                tx.save_entrant(id, entrant).await?;
            }
        }
        TournamentStep::EndGames(endings) => {
            for (game, winner, reason) in endings.into_iter().take(GAMES_IN_A_STEP) {
                let mut game = tx.game(game).await?.ok_or(Refusal::NoSuchGame(game))?;
                end_game(tx, &mut game, winner, reason).await?;
            }
        }
        TournamentStep::Forfeit(walkovers) => {
            for walkover in walkovers {
                let to = if let GameStatus::WonByForfeit(side) = walkover.result {
                    Some(side)
                } else {
                    None
                };
                tx.add_walkover(id, walkover.game.pairing, to).await?;
            }
        }
        TournamentStep::Pair(pairings) => {
            tx.add_pairings(id, tournament.games.len(), &pairings).await?;
            tx.set_next_round_at(id, None).await?;
        }
        TournamentStep::Play(games) => {
            for game in games.into_iter().take(GAMES_IN_A_STEP) {
                play(tx, tournament, game).await?;
            }
            tx.set_next_round_at(id, None).await?;
        }
    }
    Ok(())
}

async fn play(tx: &mut Writer, tournament: &Tournament, game: DueGame) -> Result<()> {
    let (id, channel) = (tournament.id.id, &tournament.card.channel);
    let players = [game.white, game.black].map(|place| &tournament.entrants[place]);
    for entrant in players.into_iter().filter(|entrant| entrant.ready_since.is_some()) {
        tx.save_entrant(id, &Entrant { ready_since: None, ..entrant.clone() }).await?;
    }
    let (waiting, last_due) = tx.announcements_due(channel.id).await?;
    let seats = players.map(|entrant| entrant.seat.clone());
    let (terms, pairing) = (tournament.plan.terms, Some((id, game.pairing)));
    let new = NewGame {
        channel,
        terms,
        seats,
        in_thread: true,
        replaces: None,
        rematch_of: None,
        pairing,
    };
    let announcement = start_game(tx, new).await?.first_card;
    if let Some(last) = last_due.filter(|_| waiting >= ANNOUNCED_AT_ONCE)
        && let Some(announcement) = tx.card_of(announcement).await?
    {
        let gaps = if last <= tx.now { ANNOUNCED_AT_ONCE + 1 } else { 1 };
        tx.postpone_card(announcement.id, last.max(tx.now) + BETWEEN_ANNOUNCEMENTS * gaps).await?;
    }
    Ok(())
}

pub(super) async fn begin(tx: &mut Writer, tournament: &Tournament) -> Result<()> {
    let (id, field) = (tournament.id.id, tournament.field());
    tx.seed_entrants(id, tournament.plan.programme.pairing(field).rounds(field)).await?;
    tx.set_stage(id, TournamentStage::Running).await?;
    if tournament.plan.programme.is_arena() {
        for batch in 0..field.div_ceil(CALLED_AT_ONCE) as u32 {
            let call = Subject::Tournament(id, TournamentCard::Call(batch));
            tx.add_card(call, &tournament.card.channel).await?;
        }
    }
    Ok(())
}

pub(super) async fn close(
    tx: &mut Writer,
    tournament: &Tournament,
    stage: TournamentStage,
) -> Result<()> {
    let id = tournament.id.id;
    tx.set_stage(id, stage).await?;
    if tournament.plan.programme.is_arena() {
        tx.changed(Change::ArenaClosed(id));
    }
    Ok(())
}

/// The titles are stored with the end, since an edit of the notice would take the mention off its winners.
async fn finish(tx: &mut Writer, tournament: &Tournament) -> Result<()> {
    let id = tournament.id.id;
    close(tx, tournament, TournamentStage::Finished).await?;
    let finished = Tournament { stage: TournamentStage::Finished, ..tournament.clone() };
    for entrant in finished.changed_entrants(tx.now) {
        tx.save_entrant(id, &entrant).await?;
    }
    let result = Subject::Tournament(id, TournamentCard::Result);
    let notice = tx.add_card(result, &tournament.card.channel).await?;
    Ok(tx.postpone_card(notice.id, tx.now + BEFORE_THE_RESULT).await?)
}
