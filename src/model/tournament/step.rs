//! What a tournament needs next. It follows from what is stored alone, so a restart repeats and loses nothing.

use std::time::Duration;

use super::plan::Programme;
use super::record::TournamentRecord;
use super::state::{Absence, Entrant, NOTICE, TournamentStage};
use crate::model::game::Reason;
use crate::model::ids::GameId;
use crate::model::time::Time;
use crate::pairing::{Attendance, DueGame, GameStatus, NextStep, Pairing, Walkover};
use crate::rules::Side;

const BREAK: Duration = Duration::from_secs(20);
/// Whoever has waited this long for an arena game may have gone, and is asked to press Ready again.
pub const READY_LASTS: Duration = Duration::from_mins(10);
/// In an arena the computer plays only someone who has waited this long for a person.
const WAIT_FOR_A_PERSON: Duration = Duration::from_secs(5);
/// For this long after an arena game, its players are expected to press Ready.
const TIME_TO_PRESS_READY: Duration = Duration::from_secs(15);

#[derive(Debug)]
pub enum TournamentStep {
    /// Tells the entrants that it starts soon.
    Remind,
    Begin,
    /// Stores these entrants as they are now.
    Change(Vec<Entrant>),
    EndGames(Vec<(GameId, Option<Side>, Reason)>),
    Forfeit(Vec<Walkover>),
    Play(Vec<DueGame>),
    Pair(Vec<Pairing>),
    BreakUntil(Time),
    /// An arena's time has run out.
    StopPairing,
    Close(TournamentStage),
    /// Until then, or until something changes.
    Wait(Option<Time>),
}

impl TournamentRecord {
    pub fn next_step(&self, now: Time) -> TournamentStep {
        let changed = self.changed_entrants(now);
        let ended = self.games_to_end();
        match self.stage {
            _ if !changed.is_empty() => TournamentStep::Change(changed),
            _ if !ended.is_empty() => TournamentStep::EndGames(ended),
            _ if self.is_paused() => TournamentStep::Wait(None),
            TournamentStage::Open => self.opening_step(now),
            TournamentStage::Running => match self.arena_ends_at() {
                Some(end) => self.arena_step(now, end),
                None => self.round_step(now),
            },
            _ => TournamentStep::Wait(None),
        }
    }

    /// Those whose absence, readiness or title is no longer as it was stored.
    pub fn changed_entrants(&self, now: Time) -> Vec<Entrant> {
        let is_finished = self.stage == TournamentStage::Finished;
        let winners = if is_finished { self.competition.winners() } else { Vec::new() };
        let (dropped, now) = (self.dropped(), self.own_time(now));
        let change = |(place, old): (usize, &Entrant)| {
            let is_erased = old.seat.person().is_some_and(|player| player.user.is_none());
            let absence = match old.absence {
                None if self.stage.is_over() => None,
                None if is_erased => Some(Absence::Withdrawn),
                None if dropped[place] => Some(Absence::Dropped),
                absence => absence,
            };
            let may_play =
                absence.is_none() && !old.is_barred() && !self.stage.is_over() && !self.time_is_up;
            let ready_since =
                old.ready_since.filter(|&since| may_play && now < since + READY_LASTS);
            let has_title = winners.contains(&place);
            let is_changed =
                (absence, ready_since, has_title) != (old.absence, old.ready_since, old.has_title);
            is_changed.then(|| Entrant { absence, ready_since, has_title, ..old.clone() })
        };
        self.entrants.iter().enumerate().filter_map(change).collect()
    }

    /// For each entrant, whether they have forfeited twice running and not come back since.
    fn dropped(&self) -> Vec<bool> {
        let mut missed_since_entry = vec![false; self.entrants.len()];
        for (game, players, status) in self.played().filter(|(.., status)| status.is_forfeit()) {
            for side in Side::BOTH.into_iter().filter(|&side| status.points(side) == Some(0)) {
                let place = players[side];
                missed_since_entry[place] |= game.ended_at > Some(self.entrants[place].entered_at);
            }
        }
        let twice = self.competition.forfeited_twice().into_iter();
        twice.zip(missed_since_entry).map(|(twice, since_entry)| twice && since_entry).collect()
    }

    /// A game that is under way outlasts its tournament, so that cancelling saves nobody a lost game.
    fn games_to_end(&self) -> Vec<(GameId, Option<Side>, Reason)> {
        let running = self.played().filter(|&(_, _, status)| status == GameStatus::Running);
        let endings = running.filter_map(|(game, players, _)| {
            let is_cancelled = self.stage.is_over() && !game.is_under_way;
            match Side::BOTH.into_iter().find(|&side| self.entrants[players[side]].is_removed()) {
                Some(loser) => Some((game.id, Some(!loser), Reason::Removal)),
                None => is_cancelled.then_some((game.id, None, Reason::Cancellation)),
            }
        });
        endings.collect()
    }

    fn opening_step(&self, now: Time) -> TournamentStep {
        match self.next_at {
            Some(start) if start <= now && self.field() >= 2 => TournamentStep::Begin,
            Some(start) if start <= now => TournamentStep::Close(TournamentStage::TooFew),
            Some(start) if self.is_reminded => TournamentStep::Wait(Some(start)),
            Some(start) if start - NOTICE <= now => TournamentStep::Remind,
            Some(start) => TournamentStep::Wait(Some(start - NOTICE)),
            None if self.lapses_at() <= now => TournamentStep::Close(TournamentStage::Lapsed),
            None => TournamentStep::Wait(Some(self.lapses_at())),
        }
    }

    fn round_step(&self, now: Time) -> TournamentStep {
        let is_league = matches!(self.plan.programme, Programme::League { .. });
        let round = match self.competition.next_step() {
            NextStep::Forfeit(walkovers) => return TournamentStep::Forfeit(walkovers),
            NextStep::Play(games) => return TournamentStep::Play(games),
            NextStep::Over => return TournamentStep::Close(TournamentStage::Finished),
            // With only one left, no round has a game to wait for.
            NextStep::Pair(pairings) if !self.competition.is_contested() => {
                return TournamentStep::Pair(pairings);
            }
            NextStep::Pair(pairings) => Some(pairings),
            NextStep::Wait | NextStep::WaitSeconds(_) => {
                self.competition.next_league_round().filter(|_| is_league)
            }
        };
        match (round, self.next_round_at()) {
            (None, _) => TournamentStep::Wait(None),
            (Some(_), Some(at)) if now < at => TournamentStep::Wait(Some(at)),
            (Some(_), None) if self.competition.round() > 0 => {
                TournamentStep::BreakUntil(now + BREAK)
            }
            (Some(pairings), _) => TournamentStep::Pair(pairings),
        }
    }

    fn arena_step(&self, now: Time, end: Time) -> TournamentStep {
        if end <= now && !self.time_is_up {
            return TournamentStep::StopPairing;
        }
        let (mut competition, mut wake_times) = (self.competition.clone(), vec![end]);
        for (game, players, _) in self.played() {
            let expected_until = game.ended_at.map(|ended| ended + TIME_TO_PRESS_READY);
            if let Some(until) = expected_until.filter(|&until| now < until) {
                wake_times.push(until);
                for place in players.into_iter().filter(|&place| self.entrants[place].takes_part())
                {
                    competition.set_attendance(place, Attendance::Expected);
                }
            }
        }
        let ready_since = |(place, entrant): (usize, &Entrant)| Some((place, entrant.ready_since?));
        let mut waiting = Vec::from_iter(self.entrants.iter().enumerate().filter_map(ready_since));
        wake_times.extend(waiting.iter().map(|&(_, since)| since + READY_LASTS));
        let computer = self.entrants.iter().position(|entrant| entrant.seat.level().is_some());
        if let (&[(_, since)], Some(computer)) = (&waiting[..], computer) {
            wake_times.push(since + WAIT_FOR_A_PERSON);
            waiting.extend((since + WAIT_FOR_A_PERSON <= now).then_some((computer, since)));
        }
        for (place, since) in waiting {
            let waited = now.since(since).as_secs() as u32;
            competition.set_attendance(place, Attendance::Ready { waited });
        }
        match competition.next_step() {
            NextStep::Forfeit(walkovers) => return TournamentStep::Forfeit(walkovers),
            NextStep::Play(games) => return TournamentStep::Play(games),
            NextStep::Pair(pairings) => return TournamentStep::Pair(pairings),
            _ if self.time_is_up && competition.is_idle() => {
                return TournamentStep::Close(TournamentStage::Finished);
            }
            NextStep::WaitSeconds(seconds) => {
                wake_times.push(now + Duration::from_secs(seconds.into()));
            }
            NextStep::Wait | NextStep::Over => {}
        }
        TournamentStep::Wait(wake_times.into_iter().filter(|&at| at > now).min())
    }
}
