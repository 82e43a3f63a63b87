//! Pairs the players who are ready in an arena.

use std::cmp::Reverse;

use super::colours;
use super::competition::{Attendance, Competition};
use super::format::{GamesPerPairing, MAX_ENTRANTS};
use super::games::Pairing;
use super::matching::{self, Criterion};
use super::scorecard::Scorecard;

/// The seconds that a pair waits for other opponents, for each meeting beyond their share.
const WAIT_PER_EXTRA_MEETING: u32 = 75;
pub(super) const LONGEST_WAIT: u32 = 3 * WAIT_PER_EXTRA_MEETING;
/// Waits within this many seconds count as equal.
const ARRIVING_TOGETHER: u32 = 15;

/// Those who are ready and in no game. If their number is odd, the one who came last is left over,
/// unless that forces a rematch.
pub(super) struct ArenaQueue<'a> {
    competition: &'a Competition,
    cards: Vec<Scorecard>,
    ready: Vec<Waiting>,
    /// How many are ready, playing, or just out of a game.
    present: usize,
}

struct Waiting {
    entrant: usize,
    seconds: u32,
    /// How often they have met each entrant.
    meetings: Vec<u32>,
    /// The sum of those, over the entrants who are present.
    meetings_with_present: u32,
}

/// What the queue comes to now.
pub(super) struct ArenaPairs {
    pub pairings: Vec<Pairing>,
    /// The seconds until the next pair stops waiting for other opponents.
    pub delay: Option<u32>,
}

impl<'a> ArenaQueue<'a> {
    pub fn new(competition: &'a Competition) -> Self {
        let (cards, entrants) = (competition.scorecards(), &competition.entrants);
        let mut is_playing = vec![false; entrants.len()];
        let running = competition.pairings.iter().filter(|pairing| pairing.is_running());
        running.flat_map(Pairing::entrants).for_each(|entrant| is_playing[entrant] = true);
        let is_present =
            |&entrant: &usize| is_playing[entrant] || entrants[entrant] != Attendance::Active;
        let present = Vec::from_iter(competition.active().filter(is_present));
        let waiting = |&entrant: &usize| {
            let Attendance::Ready { waited: seconds } = entrants[entrant] else { return None };
            let mut meetings = vec![0; entrants.len()];
            cards[entrant].opponents.iter().for_each(|&opponent| meetings[opponent] += 1);
            let meetings_with_present = present.iter().map(|&other| meetings[other]).sum();
            Some(Waiting { entrant, seconds, meetings, meetings_with_present })
        };
        let free = present.iter().filter(|&&entrant| !is_playing[entrant]);
        let mut ready = Vec::from_iter(free.filter_map(waiting));
        ready.sort_by_key(|waiting| {
            let card = &cards[waiting.entrant];
            (Reverse(waiting.seconds), card.last_round, card.opponents.len())
        });
        Self { competition, cards, ready, present: present.len() }
    }

    pub fn pairs(&self) -> ArenaPairs {
        let (players, round) = (self.ready.len(), self.competition.round().saturating_add(1));
        let mut result = ArenaPairs { pairings: Vec::new(), delay: None };
        if players < 2 {
            return result;
        }
        let pairs = matching::cheapest(players, |a, b| self.cost(a, b));
        for places in pairs.into_iter().filter(|&[_, second]| second < players) {
            let [first, second] = places.map(|place| &self.ready[place]);
            let delay = self.patience(first, second).saturating_sub(first.seconds);
            if delay > 0 {
                result.delay = Some(result.delay.map_or(delay, |other| other.min(delay)));
                continue;
            }
            let pair = [first.entrant, second.entrant];
            let histories = pair.map(|entrant| self.cards[entrant].colours);
            let sides = colours::assign(pair, histories, result.pairings.len());
            result.pairings.push(Pairing::between(round, sides));
        }
        result
    }

    /// How long two wait before they meet. Without it, games that end at different times would each
    /// be played again by the same pair. They wait only if somebody else is about to be free.
    fn patience(&self, a: &Waiting, b: &Waiting) -> u32 {
        if self.present == self.ready.len() {
            return 0;
        }
        let extra = self.extra_meetings(a, b).max(self.have_just_met(a, b).into());
        (extra * WAIT_PER_EXTRA_MEETING).min(LONGEST_WAIT)
    }

    fn have_just_met(&self, a: &Waiting, b: &Waiting) -> bool {
        let last_opponent = |waiting: &Waiting| self.cards[waiting.entrant].opponents.last();
        last_opponent(a) == Some(&b.entrant) && last_opponent(b) == Some(&a.entrant)
    }

    /// How much more often two have met than either has met the others present, on average.
    fn extra_meetings(&self, a: &Waiting, b: &Waiting) -> u32 {
        let (meetings, others) = (a.meetings[b.entrant], self.present as u32 - 2);
        let with_others = a.meetings_with_present.min(b.meetings_with_present) - meetings;
        with_others.checked_div(others).map_or(0, |average| meetings.saturating_sub(average))
    }

    /// How many joined the queue after this one. Two who come from one game count as together, so
    /// that a third has a choice of them.
    fn came_later(&self, waiting: &Waiting) -> u32 {
        let arrival = |waiting: &Waiting| {
            (Reverse(waiting.seconds / ARRIVING_TOGETHER), self.cards[waiting.entrant].last_round)
        };
        self.ready.iter().filter(|other| arrival(other) > arrival(waiting)).count() as u32
    }

    /// `second` is past the end for the one who is left over.
    fn cost(&self, first: usize, second: usize) -> i128 {
        let [rematch, passed_over, extra, place, gap, colour_excess] = match self.ready.get(second)
        {
            None => [0, self.came_later(&self.ready[first]), 0, (second - 1 - first) as u32, 0, 0],
            Some(b) => {
                let a = &self.ready[first];
                let (card, other) = (&self.cards[a.entrant], &self.cards[b.entrant]);
                let colours_matter = u32::from(self.competition.games == GamesPerPairing::One);
                [
                    self.have_just_met(a, b).into(),
                    0,
                    self.extra_meetings(a, b),
                    0,
                    card.points.abs_diff(other.points),
                    colours_matter * colours::least_excess(card.colours, other.colours),
                ]
            }
        };
        matching::cost(&[
            Criterion::of_pair(rematch, 1),
            Criterion::of_bye(passed_over, MAX_ENTRANTS as u32),
            Criterion::of_pair(extra.saturating_pow(2), 255),
            Criterion::of_bye(place, MAX_ENTRANTS as u32),
            Criterion::of_pair(colour_excess, 15),
            Criterion::of_pair(gap.saturating_pow(2), u32::MAX),
        ])
    }
}
