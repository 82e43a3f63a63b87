//! Pairs the players who are ready in an arena.

use std::cmp::Reverse;

use super::competition::{Attendance, Competition};
use super::format::{GamesPerPairing, MAX_ENTRANTS};
use super::games::Pairing;
use super::scorecard::Scorecard;
use super::{colours, matching};

/// The seconds for which two who have just met wait for someone else. Without it, games that end together would all
/// be played again, each by the same pair.
const REMATCH_DELAY: u32 = 10;

/// Those who are ready and in no game. If their number is odd, the last is left over, unless that forces a rematch.
pub(super) struct ArenaQueue<'a> {
    competition: &'a Competition,
    cards: Vec<Scorecard>,
    /// Each entrant, and the seconds that they have waited.
    ready: Vec<(usize, u32)>,
}

impl<'a> ArenaQueue<'a> {
    pub fn new(competition: &'a Competition) -> Self {
        let cards = competition.scorecards();
        let running = competition.pairings.iter().filter(|pairing| pairing.is_running());
        let playing: Vec<usize> = running.flat_map(Pairing::entrants).collect();
        let free = |(entrant, attendance): (usize, &Attendance)| match *attendance {
            Attendance::Ready { waited } if !playing.contains(&entrant) => Some((entrant, waited)),
            _ => None,
        };
        let mut ready: Vec<_> = competition.entrants.iter().enumerate().filter_map(free).collect();
        ready.sort_by_key(|&(entrant, waited)| {
            (Reverse(waited), cards[entrant].last_round, cards[entrant].opponents.len())
        });
        Self { competition, cards, ready }
    }

    /// The seconds still to wait, if the only pair to be had is a rematch and somebody else might come.
    pub fn delay(&self) -> Option<u32> {
        let [(a, waited), (b, _)] = self.ready[..] else { return None };
        let others_may_come = self.competition.active().count() > 2;
        (waited < REMATCH_DELAY && others_may_come && self.have_just_met(a, b))
            .then(|| REMATCH_DELAY - waited)
    }

    pub fn pairings(&self) -> Option<Vec<Pairing>> {
        let players = self.ready.len();
        if players < 2 {
            return None;
        }
        let round = self.competition.round().saturating_add(1);
        let pairs = matching::cheapest(players, |a, b| self.cost(a, b))
            .into_iter()
            .filter(|&[_, b]| b < players);
        let pairing = |(board, pair): (usize, [usize; 2])| {
            let pair = pair.map(|place| self.ready[place].0);
            Pairing::between(
                round,
                colours::assign(pair, pair.map(|entrant| self.cards[entrant].colours), board),
            )
        };
        Some(pairs.enumerate().map(pairing).collect())
    }

    fn have_just_met(&self, a: usize, b: usize) -> bool {
        self.cards[a].opponents.last() == Some(&b) && self.cards[b].opponents.last() == Some(&a)
    }

    fn cost(&self, first: usize, second: usize) -> i128 {
        let [rematch, passed_over, gap, bend, meetings] = match self.ready.get(second) {
            None => [0, (second - 1 - first) as u32, 0, 0, 0],
            Some(&(b, _)) => {
                let (a, _) = self.ready[first];
                let (card, other) = (&self.cards[a], &self.cards[b]);
                let colours_matter = u32::from(self.competition.games == GamesPerPairing::One);
                let bend = colours_matter * colours::bend(card.colours, other.colours);
                [
                    self.have_just_met(a, b).into(),
                    0,
                    card.points.abs_diff(other.points),
                    bend,
                    card.meetings(b),
                ]
            }
        };
        matching::cost(&[
            (rematch, 1),
            (passed_over, MAX_ENTRANTS as u32),
            (gap.saturating_pow(2), u32::MAX),
            (bend, 15),
            (meetings, 255),
        ])
    }
}
