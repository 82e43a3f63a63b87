//! A knock-out's bracket, and who goes on in it.
//!
//! A round that has been paired stands: changing an earlier result changes its points, but not who went on.

use std::cmp::Ordering;

use super::colours;
use super::competition::{Attendance, Competition};
use super::format::{GamesPerPairing, TournamentFormat, rounds_to_leave_one};
use super::games::Pairing;

/// The single games that a level pairing may add.
const MAX_REPLAYS: usize = 2;

/// One box of the bracket. Slots `2n` and `2n + 1` feed slot `n` of the next round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BracketSlot {
    /// The upper and the lower line, each empty if nobody has come through to it.
    pub entrants: [Option<usize>; 2],
    /// Its index among the pairings, once it has one.
    pub pairing: Option<usize>,
    pub winner: Option<usize>,
}

enum Decision {
    Open,
    Winner(usize),
    NeitherCame,
}

/// Once the tournament is over, a pairing that a ruling has made level can have no replay.
fn decide(pairing: &Pairing, competition: &Competition) -> Decision {
    let games = competition.games;
    let may_replay = !competition.is_over && pairing.games.len() < games as usize + MAX_REPLAYS;
    let (white, Some(black)) = (pairing.white, pairing.black) else {
        return Decision::Winner(pairing.white);
    };
    if pairing.is_running() || pairing.games.len() < games as usize {
        return Decision::Open;
    }
    if pairing.entrants().all(|entrant| pairing.appearances(entrant).last() == Some(false)) {
        return Decision::NeitherCame;
    }
    match pairing.points(white).cmp(&pairing.points(black)) {
        Ordering::Greater => Decision::Winner(white),
        Ordering::Less => Decision::Winner(black),
        Ordering::Equal if may_replay => Decision::Open,
        Ordering::Equal => Decision::Winner(white.min(black)),
    }
}

pub(super) fn is_open(pairing: &Pairing, competition: &Competition) -> bool {
    matches!(decide(pairing, competition), Decision::Open)
}

fn winner(pairing: &Pairing, competition: &Competition) -> Option<usize> {
    match decide(pairing, competition) {
        Decision::Winner(entrant) => Some(entrant),
        Decision::Open | Decision::NeitherCame => None,
    }
}

/// The seeds from the top of the bracket down, so that the best two can meet only in the final, and so on.
fn seeding(rounds: u32) -> Vec<usize> {
    (1..=rounds).fold(vec![0], |seeds, round| {
        seeds.into_iter().flat_map(|seed| [seed, (1 << round) - 1 - seed]).collect()
    })
}

impl Competition {
    /// A knock-out's rounds, from the first to the final. Other formats have none.
    pub fn bracket(&self) -> Vec<Vec<BracketSlot>> {
        if self.format != TournamentFormat::Knockout {
            return Vec::new();
        }
        let field = self.starters();
        let rounds = rounds_to_leave_one(field);
        let mut lines: Vec<_> =
            seeding(rounds).into_iter().map(|seed| (seed < field).then_some(seed)).collect();
        let mut bracket = Vec::new();
        for round in 1..=rounds {
            let slots: Vec<_> =
                lines.as_chunks().0.iter().map(|&entrants| self.slot(round, entrants)).collect();
            lines = slots.iter().map(|slot| slot.winner).collect();
            bracket.push(slots);
        }
        bracket
    }

    fn slot(&self, round: u32, entrants: [Option<usize>; 2]) -> BracketSlot {
        let holds = |entrant: usize| entrants.contains(&Some(entrant));
        let pairing =
            self.pairings.iter().position(|pairing| pairing.round == round && holds(pairing.white));
        let went_on =
            self.pairings_of(round + 1).flat_map(Pairing::entrants).find(|&entrant| holds(entrant));
        BracketSlot {
            entrants,
            pairing,
            winner: went_on.or_else(|| winner(&self.pairings[pairing?], self)),
        }
    }

    /// The winner of the final. If that was never paired, those who were left to play it.
    pub(super) fn survivors(&self) -> Vec<usize> {
        let round = self.round();
        let was_final = Some(round) == self.rounds();
        if !self.is_over && !was_final {
            return Vec::new();
        }
        let winners = self.pairings_of(round).filter_map(|pairing| winner(pairing, self));
        let has_left = |entrant: usize| self.entrants[entrant] == Attendance::Withdrawn;
        winners.filter(|&entrant| was_final || !has_left(entrant)).collect()
    }

    /// The furthest round that each entrant reached, with the survivors beyond all others.
    pub(super) fn rounds_reached(&self) -> Vec<u32> {
        let mut reached = vec![0; self.entrants.len()];
        for (round, slots) in (1..).zip(self.bracket()) {
            for entrant in slots.iter().flat_map(|slot| slot.entrants).flatten() {
                reached[entrant] = round;
            }
        }
        for survivor in self.survivors() {
            reached[survivor] = u32::MAX;
        }
        reached
    }
}

/// Whoever has no opponent left has a bye.
pub(super) fn next_round(competition: &Competition) -> Option<Vec<Pairing>> {
    let bracket = competition.bracket();
    let present = |slot: &BracketSlot| {
        slot.entrants.map(|line| line.filter(|&entrant| competition.is_active(entrant)))
    };
    let slots: Vec<_> = bracket.get(competition.round() as usize)?.iter().map(present).collect();
    if slots.iter().flatten().flatten().count() < 2 {
        return None;
    }
    let (round, cards) = (competition.round() + 1, competition.scorecards());
    let pairing = |slot: [Option<usize>; 2]| match slot {
        [Some(a), Some(b)] => {
            let seeded = [a.min(b), a.max(b)];
            let players = match competition.games {
                GamesPerPairing::One => {
                    colours::assign(seeded, seeded.map(|entrant| cards[entrant].colours), 0)
                }
                // White in the first game is White in the first replay too, which the higher seed has earned.
                GamesPerPairing::Two => seeded,
            };
            Some(Pairing::between(round, players))
        }
        [a, b] => Some(Pairing::bye(round, a.or(b)?)),
    };
    Some(slots.into_iter().filter_map(pairing).collect())
}
