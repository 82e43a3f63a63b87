//! What happens by waiting: reminders, claims, clocks, and the end of old data.

use std::time::Duration;

use super::{Club, GameErrand, GameId, Nudges, Reason, Result, Seat, StoredGame, Time};
use crate::rules::Side;
use crate::store::Writer;

const REMIND_AFTER: Duration = Duration::from_mins(5);
pub(super) const CLAIM_AFTER_DAYS: u64 = 7;
const CLAIM_AFTER: Duration = Duration::from_hours(CLAIM_AFTER_DAYS * 24);
const CLOSE_AFTER: Duration = Duration::from_hours(30 * 24);
const KEEP_LEFT_SERVER: Duration = Duration::from_hours(30 * 24);
/// After a shorter absence, boards go on showing a deadline that is a few seconds early.
const DELAY_WORTH_SHOWING: Duration = Duration::from_secs(10);
/// The clock starts once both have played a turn.
const TURNS_BEFORE_CLOCK: usize = 2;

#[derive(Clone, Copy)]
pub(super) enum Alarm {
    Nudge(Nudges),
    Timeout,
    Close,
}

/// When the mover's time runs out, if the clock is running.
pub fn deadline(game: &StoredGame) -> Option<Time> {
    let running = game.finish.is_none() && game.play.turns().len() >= TURNS_BEFORE_CLOCK;
    game.terms.clock.filter(|_| running).map(|clock| game.turn_since + clock)
}

fn claimable_from(game: &StoredGame) -> Option<Time> {
    let waiting = game.finish.is_none() && game.level().is_none() && deadline(game).is_none();
    waiting.then(|| game.turn_since + CLAIM_AFTER)
}

pub fn can_claim(game: &StoredGame, side: Side, now: Time) -> bool {
    side != game.mover() && claimable_from(game).is_some_and(|from| from <= now)
}

pub(super) fn next_alarm(game: &StoredGame) -> Option<(Time, Alarm)> {
    let can_nudge = game.level().is_none() && !game.room.venue.is_guest();
    let nudge = |at: Option<Time>, nudge| {
        at.filter(|_| can_nudge && game.nudges < nudge).map(|at| (at, Alarm::Nudge(nudge)))
    };
    let alarms = [
        deadline(game).map(|at| (at, Alarm::Timeout)),
        nudge(Some(game.turn_since + REMIND_AFTER), Nudges::Reminded),
        nudge(claimable_from(game), Nudges::ClaimOffered),
        Some((game.turn_since + CLOSE_AFTER, Alarm::Close)),
    ];
    alarms.into_iter().flatten().min_by_key(|&(at, _)| at).filter(|_| game.finish.is_none())
}

impl Club {
    /// Does whatever has come due. One game's trouble holds up no other.
    pub async fn ring_alarms(&self) -> Result<()> {
        let due = self.store.read().await?.alarms_due(self.now()).await?;
        for game in due {
            if let Err(error) = self.ring(game).await {
                tracing::warn!(game = game.0, %error, "could not attend to a waiting game");
            }
        }
        self.lapse_challenges().await?;
        let left =
            self.store.read().await?.server_left_before(self.now() - KEEP_LEFT_SERVER).await?;
        if let Some(server) = left {
            let mut tx = self.store.jot().await?;
            tx.purge_server(server).await?;
            tx.commit().await?;
        }
        Ok(())
    }

    async fn ring(&self, id: GameId) -> Result<()> {
        let mut tx = self.store.write().await?;
        let Some(mut game) = tx.game(id).await? else { return Ok(()) };
        match next_alarm(&game).filter(|&(at, _)| at <= self.now()).map(|(_, alarm)| alarm) {
            Some(Alarm::Timeout) => {
                let winner = Some(!game.mover());
                self.end_unseen(&mut tx, &mut game, winner, Reason::Timeout).await?;
            }
            Some(Alarm::Close) => self.end_unseen(&mut tx, &mut game, None, Reason::Idle).await?,
            Some(Alarm::Nudge(nudge)) => {
                game.nudges = nudge;
                self.remove_nudge(&mut tx, &mut game).await?;
                let reminders =
                    |seat: &Seat| seat.person().is_some_and(|it| it.preferences.reminders);
                if nudge == Nudges::ClaimOffered || reminders(&game.seats[game.mover()]) {
                    self.owe(&mut tx, &game, GameErrand::Nudge).await?;
                }
                self.save(&mut tx, &game).await?;
            }
            None => self.save(&mut tx, &game).await?,
        }
        self.commit_errands(tx).await
    }

    pub(super) async fn remove_nudge(&self, tx: &mut Writer, game: &mut StoredGame) -> Result<()> {
        match game.nudge.take() {
            Some(nudge) => self.owe(tx, game, GameErrand::Unnudge(nudge)).await,
            None => Ok(()),
        }
    }

    /// Notes that players can reach the bot now.
    pub async fn still_here(&self) -> Result<()> {
        let mut tx = self.store.jot().await?;
        tx.set_last_seen(self.now()).await?;
        Ok(tx.commit().await?)
    }

    /// Gives every running game back the time since the bot was last here.
    pub async fn back_again(&self) -> Result<()> {
        let (mut tx, now) = (self.store.write().await?, self.now());
        let absence = now.since(tx.last_seen().await?.unwrap_or(now));
        tx.delay_running_games(absence, now).await?;
        tx.set_last_seen(now).await?;
        tx.owe_doubtful_boards(now, absence >= DELAY_WORTH_SHOWING).await?;
        self.commit_errands(tx).await
    }
}
