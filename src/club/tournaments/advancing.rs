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
/// The notice of the result waits a little, so that the card shows the podium first.
const BEFORE_THE_RESULT: Duration = Duration::from_secs(5);

impl Tournaments<'_> {
    pub(in crate::club) async fn advance(&self, id: TournamentId) -> Result<()> {
        let (seen, now) = (self.by_id(id).await?, self.services.now());
        let Some(seen) = seen else {
            let mut tx = self.services.begin_unsynced().await?;
            tx.unschedule(Task::Tournament(id)).await?;
            return Ok(tx.commit().await?);
        };
        // Pairing a large field takes long enough to hold up the other tasks.
        let deciding = tokio::task::spawn_blocking(move || (seen.next_step(now), seen));
        let (step, seen) = deciding.await.map_err(|_| ClubError::Panic)?;
        let mut tx = self.services.begin_synced().await?;
        // Every change raises the revision and leaves the task due, so this step is simply found again.
        if tx.card(seen.card.id).await?.is_some_and(|card| card.revision == seen.card.revision) {
            take_step(&mut tx, seen, step).await?;
        }
        Ok(tx.commit().await?)
    }
}

async fn take_step(
    tx: &mut Writer,
    tournament: TournamentRecord,
    step: TournamentStep,
) -> Result<()> {
    let (id, task) = (tournament.id.id, Task::Tournament(tournament.id.id));
    match step {
        TournamentStep::Wait(Some(at)) => {
            return Ok(tx.schedule(task, tournament.card.channel.server(), at).await?);
        }
        TournamentStep::Wait(None) => return Ok(tx.unschedule(task).await?),
        TournamentStep::Remind => {
            tx.set_reminded(id, true).await?;
            announce_start(tx, &tournament).await?;
        }
        TournamentStep::Begin => begin(tx, &tournament).await?,
        TournamentStep::StopPairing => tx.stop_pairing(id).await?,
        TournamentStep::Close(TournamentStage::Finished) => return finish(tx, tournament).await,
        TournamentStep::Close(stage) => close(tx, &tournament, stage).await?,
        TournamentStep::BreakUntil(at) => tx.set_next_at(id, Some(at)).await?,
        TournamentStep::Change(entrants) => {
            for entrant in &entrants {
                tx.save_entrant(id, entrant).await?;
            }
            // A ruling or a bar has passed the title on, and an edit would tell nobody.
            let had_title =
                |seed| tournament.entrants.iter().any(|old| old.seed == seed && old.has_title);
            if entrants.iter().any(|entrant| entrant.has_title && !had_title(entrant.seed)) {
                announce_result(tx, &tournament).await?;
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
            tx.set_next_at(id, None).await?;
        }
        TournamentStep::Play(games) => {
            for game in games.into_iter().take(GAMES_IN_A_STEP) {
                play(tx, &tournament, game).await?;
            }
            tx.set_next_at(id, None).await?;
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
        parent: None,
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
        mention_entrants(tx, tournament, TournamentCard::Call).await?;
    } else if tournament.would_start_unannounced(tx.now) {
        tx.set_grace(id, tx.now + NOTICE).await?;
    }
    Ok(())
}

/// Tells the entrants when it starts.
pub(super) async fn announce_start(tx: &mut Writer, tournament: &Tournament) -> Result<()> {
    mention_entrants(tx, tournament, TournamentCard::Reminder).await
}

/// Posts as many notices as it takes to mention every entrant.
async fn mention_entrants(
    tx: &mut Writer,
    tournament: &Tournament,
    notice: fn(u32) -> TournamentCard,
) -> Result<()> {
    for batch in 0..tournament.entrants.len().div_ceil(MENTIONS_IN_A_MESSAGE) as u32 {
        let subject = Subject::Tournament(tournament.id.id, notice(batch));
        tx.post_afresh(subject, &tournament.card.channel).await?;
    }
    Ok(())
}

pub(super) async fn close(
    tx: &mut Writer,
    tournament: &Tournament,
    stage: TournamentStage,
) -> Result<()> {
    let id = tournament.id.id;
    if tournament.plan.programme.is_arena() && !tournament.time_is_up {
        tx.stop_pairing(id).await?;
    }
    Ok(tx.set_stage(id, stage).await?)
}

/// The titles are stored with the end, so that its notice is posted once.
async fn finish(tx: &mut Writer, mut record: TournamentRecord) -> Result<()> {
    let id = record.id.id;
    close(tx, &record, TournamentStage::Finished).await?;
    // Lifting a bar later gives back a rank, but no place in a final that was never played.
    for entrant in record.tournament.entrants.iter_mut().filter(|entrant| entrant.is_barred()) {
        entrant.absence.get_or_insert(Absence::Dropped);
        tx.save_entrant(id, entrant).await?;
    }
    let record = record.finished();
    for entrant in record.changed_entrants(tx.now) {
        tx.save_entrant(id, &entrant).await?;
    }
    announce_result(tx, &record).await
}

async fn announce_result(tx: &mut Writer, tournament: &Tournament) -> Result<()> {
    let result = Subject::Tournament(tournament.id.id, TournamentCard::Result);
    let notice = tx.post_afresh(result, &tournament.card.channel).await?;
    Ok(tx.postpone_card(notice.id, tx.now + BEFORE_THE_RESULT).await?)
}
