//! What a tournament needs next. It follows from what is stored alone, so a restart repeats and loses nothing.

use std::time::Duration;

use super::plan::Programme;
use super::state::{Absence, Entrant, Tournament, TournamentStage};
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

#[derive(Debug)]
pub enum TournamentStep {
    Begin,
    /// Stores these entrants as they are now.
    Change(Vec<Entrant>),
    EndGames(Vec<(GameId, Option<Side>, Reason)>),
    Forfeit(Vec<Walkover>),
    Play(Vec<DueGame>),
    Pair(Vec<Pairing>),
    BreakUntil(Time),
    Close(TournamentStage),
    /// Until then, or until something changes.
    Wait(Option<Time>),
}

impl Tournament {
    pub fn next_step(&self, now: Time) -> TournamentStep {
        let changed = self.changed_entrants(now);
        let ended = self.games_to_end();
        match self.stage {
            _ if !changed.is_empty() => TournamentStep::Change(changed),
            _ if !ended.is_empty() => TournamentStep::EndGames(ended),
            TournamentStage::Open => match self.next_at {
                Some(at) if at <= now && self.field() >= 2 => TournamentStep::Begin,
                Some(at) if at <= now => TournamentStep::Close(TournamentStage::TooFew),
                None if self.lapses_at() <= now => TournamentStep::Close(TournamentStage::Lapsed),
                at => TournamentStep::Wait(at.or(Some(self.lapses_at()))),
            },
            TournamentStage::Running => match self.arena_ends_at() {
                Some(end) => self.arena_step(now, end),
                None => self.round_step(now),
            },
            _ => TournamentStep::Wait(None),
        }
    }

    /// Those whose absence, readiness or title is no longer as it was stored.
    pub fn changed_entrants(&self, now: Time) -> Vec<Entrant> {
        let winners = if self.stage == TournamentStage::Finished {
            self.competition.winners()
        } else {
            Vec::new()
        };
        let change = |(place, old): (usize, &Entrant)| {
            let absence = match old.absence {
                absence if self.stage.is_over() => absence,
                _ if old.is_barred() => Some(Absence::Removed),
                None if self.has_gone(place) => Some(Absence::Withdrawn),
                absence => absence,
            };
            let may_play = absence.is_none() && !self.stage.is_over();
            let ready_since =
                old.ready_since.filter(|&since| may_play && now < since + READY_LASTS);
            let has_title = winners.contains(&place) && !old.is_barred();
            let is_changed =
                (absence, ready_since, has_title) != (old.absence, old.ready_since, old.has_title);
            is_changed.then(|| Entrant { absence, ready_since, has_title, ..old.clone() })
        };
        self.entrants.iter().enumerate().filter_map(change).collect()
    }

    /// They were erased, or have forfeited twice running and not come back since.
    fn has_gone(&self, place: usize) -> bool {
        let entrant = &self.entrants[place];
        let has_missed_a_game = || {
            self.played().any(|(game, players, status)| {
                matches!(status, GameStatus::WonByForfeit(winner) if players[!winner] == place)
                    && game.ended_at > Some(entrant.entered_at)
            })
        };
        entrant.seat.person().is_some_and(|player| player.user.is_none())
            || self.competition.has_forfeited_twice(place) && has_missed_a_game()
    }

    /// A game that is under way outlasts its tournament, so that cancelling saves nobody a lost game.
    fn games_to_end(&self) -> Vec<(GameId, Option<Side>, Reason)> {
        let running = self.played().filter(|&(_, _, status)| status == GameStatus::Running);
        let endings = running.filter_map(|(game, players, _)| {
            let is_removed =
                |&side: &Side| self.entrants[players[side]].absence == Some(Absence::Removed);
            match Side::BOTH.into_iter().find(is_removed) {
                Some(loser) => Some((game.id, Some(!loser), Reason::Removal)),
                None => (self.stage.is_over() && !game.is_under_way).then_some((
                    game.id,
                    None,
                    Reason::Cancellation,
                )),
            }
        });
        endings.collect()
    }

    fn round_step(&self, now: Time) -> TournamentStep {
        let is_league = matches!(self.plan.programme, Programme::League { .. });
        let round = match self.competition.next_step() {
            NextStep::Forfeit(walkovers) => return TournamentStep::Forfeit(walkovers),
            NextStep::Play(games) => return TournamentStep::Play(games),
            NextStep::Over => return TournamentStep::Close(TournamentStage::Finished),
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
        let waiting = Vec::from_iter(
            self.entrants.iter().filter_map(|entrant| entrant.ready_since).filter(|_| now < end),
        );
        let computer_at =
            if let [alone] = waiting[..] { Some(alone + WAIT_FOR_A_PERSON) } else { None };
        let attendance = |place: usize| {
            let entrant = &self.entrants[place];
            let since = match entrant.seat.level() {
                Some(_) => {
                    computer_at.and(waiting.first().copied()).filter(|_| computer_at <= Some(now))
                }
                None => entrant.ready_since.filter(|_| now < end),
            };
            since.map_or(entrant.attendance(), |since| Attendance::Ready {
                waited: now.since(since).as_secs() as u32,
            })
        };
        let again = match self.competition.attended(attendance).next_step() {
            NextStep::Forfeit(walkovers) => return TournamentStep::Forfeit(walkovers),
            NextStep::Play(games) => return TournamentStep::Play(games),
            NextStep::Pair(pairings) => return TournamentStep::Pair(pairings),
            _ if end <= now && self.competition.is_idle() => {
                return TournamentStep::Close(TournamentStage::Finished);
            }
            NextStep::WaitSeconds(seconds) => Some(now + Duration::from_secs(seconds.into())),
            NextStep::Wait | NextStep::Over => None,
        };
        let lapses = waiting.iter().map(|&since| since + READY_LASTS);
        TournamentStep::Wait(
            lapses.chain(again).chain(computer_at).chain([end]).filter(|&at| at > now).min(),
        )
    }
}
