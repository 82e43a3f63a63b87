//! A Swiss round, as one weighted matching.

use std::cmp::{Ordering, Reverse};

use super::competition::Competition;
use super::format::{GamesPerPairing, MAX_ENTRANTS, MAX_SWISS_ROUNDS};
use super::games::{Pairing, WIN};
use super::matching::Criterion;
use super::scorecard::Scorecard;
use super::{colours, lookahead, matching};

const MAX_POINTS: u32 = MAX_SWISS_ROUNDS * WIN * GamesPerPairing::Two as u32;

/// What is wrong with a pair or a bye, worst first. Nothing is forbidden, so a round can always be paired.
#[derive(Default)]
struct Drawbacks {
    earlier_byes: u32,
    earlier_meetings: u32,
    /// Whoever gets the bye has had a point without playing already.
    bye_after_forfeit: bool,
    colour_excess: u32,
    bye_points: u32,
    squared_score_gap: u32,
    places_below_bye: u32,
    /// Somebody meets a higher score again, or a lower one again.
    repeated_floats: u32,
    colour_clash: u32,
    /// How far the pair is from "top half against bottom half".
    seeding_error: u32,
}

impl Drawbacks {
    fn cost(&self) -> i128 {
        let field = MAX_ENTRANTS as u32;
        matching::cost(&[
            Criterion::of_bye(self.earlier_byes, MAX_SWISS_ROUNDS),
            Criterion::of_pair(self.earlier_meetings, MAX_SWISS_ROUNDS),
            Criterion::of_bye(self.bye_after_forfeit.into(), 1),
            Criterion::of_pair(self.colour_excess, 15),
            Criterion::of_bye(self.bye_points, MAX_POINTS),
            Criterion::of_pair(self.squared_score_gap, MAX_POINTS.pow(2)),
            Criterion::of_bye(self.places_below_bye, field),
            Criterion::of_pair(self.repeated_floats, 8),
            Criterion::of_pair(self.colour_clash, 15),
            Criterion::of_pair(self.seeding_error.pow(2), field.pow(2) / 4),
        ])
    }
}

/// The active entrants, by score and then by seed. The place after the last stands for the bye.
struct SwissField {
    order: Vec<usize>,
    /// From the last in the standings to the first.
    from_last: Vec<usize>,
    cards: Vec<Scorecard>,
    games: GamesPerPairing,
}

impl SwissField {
    fn new(competition: &Competition) -> Self {
        let cards = competition.scorecards();
        let mut order: Vec<usize> = competition.active().collect();
        order.sort_by_key(|&entrant| Reverse(cards[entrant].points));
        let placed = competition.standings().into_iter().rev().map(|placing| placing.entrant);
        let from_last = placed.filter(|&entrant| competition.is_active(entrant)).collect();
        Self { order, from_last, cards, games: competition.games }
    }

    fn card(&self, place: usize) -> &Scorecard {
        &self.cards[self.order[place]]
    }

    fn is_new(&self, a: usize, b: usize) -> bool {
        self.order.get(b).map_or(self.card(a).byes, |&opponent| self.card(a).meetings(opponent))
            == 0
    }

    fn drawbacks(&self, a: usize, b: usize) -> Drawbacks {
        let higher = self.card(a);
        let Some(&opponent) = self.order.get(b) else {
            return Drawbacks {
                earlier_byes: higher.byes,
                bye_after_forfeit: higher.has_won_by_forfeit(),
                bye_points: higher.points,
                repeated_floats: higher.repeated_float(Ordering::Greater),
                places_below_bye: self
                    .from_last
                    .iter()
                    .take_while(|&&entrant| entrant != self.order[a])
                    .count() as u32,
                ..Drawbacks::default()
            };
        };
        let lower = self.card(b);
        let float = higher.points.cmp(&lower.points);
        let colours_matter = u32::from(self.games == GamesPerPairing::One);
        Drawbacks {
            earlier_meetings: higher.meetings(opponent),
            repeated_floats: higher.repeated_float(float) + lower.repeated_float(float.reverse()),
            colour_excess: colours_matter * colours::least_excess(higher.colours, lower.colours),
            squared_score_gap: (higher.points - lower.points).saturating_pow(2),
            colour_clash: colours_matter * colours::clash(higher.colours, lower.colours),
            seeding_error: self.seeding_error(a, b) as u32,
            ..Drawbacks::default()
        }
    }

    fn seeding_error(&self, a: usize, b: usize) -> usize {
        let points = self.card(a).points;
        let start = self.order.partition_point(|&entrant| self.cards[entrant].points > points);
        let end = self.order.partition_point(|&entrant| self.cards[entrant].points >= points);
        if b >= end {
            // The bottom of one score group should meet the top of the next.
            return b - a - 1;
        }
        let half = (end - start) / 2;
        let in_one_half = (a < start + half) == (b < start + half);
        (b - a).abs_diff(half) + usize::from(in_one_half)
    }
}

/// The next of `rounds` rounds, from the top board down, with any bye last. The last one left has a
/// bye in each, so that a leader gains nothing by leaving.
pub(super) fn next_round(competition: &Competition, rounds: u32) -> Option<Vec<Pairing>> {
    let field = SwissField::new(competition);
    let players = field.order.len();
    let fewest = if competition.pairings.is_empty() { 2 } else { 1 };
    if players < fewest || competition.round() >= rounds {
        return None;
    }
    let round = competition.round() + 1;
    let cost = |a, b| field.drawbacks(a, b).cost();
    let mut pairs = lookahead::cheapest_without_later_repeats(
        players,
        rounds - round,
        |a, b| field.is_new(a, b),
        cost,
    )
    .unwrap_or_else(|| matching::cheapest(players, cost));
    pairs.sort_by_key(|&[_, b]| b == players);

    let pairing = |(board, pair): (usize, [usize; 2])| {
        if pair[1] == players {
            return Pairing::bye(round, field.order[pair[0]]);
        }
        let histories = pair.map(|place| field.card(place).colours);
        Pairing::between(
            round,
            colours::assign(pair.map(|place| field.order[place]), histories, board),
        )
    };
    Some(pairs.into_iter().enumerate().map(pairing).collect())
}
