//! The cheapest way to pair a list of players.

use super::format::MAX_ENTRANTS;

/// One thing that counts against a pair.
pub(super) struct Criterion {
    value: u32,
    /// The most that it can add up to over a round.
    round_limit: i128,
}

impl Criterion {
    /// It counts up to `most`, in each pair of a round.
    pub fn of_pair(value: u32, most: u32) -> Self {
        Self { value: value.min(most), round_limit: i128::from(most) * (MAX_ENTRANTS as i128 / 2) }
    }

    /// It counts up to `most`, for the one player who is left over.
    pub fn of_bye(value: u32, most: u32) -> Self {
        Self { value: value.min(most), round_limit: most.into() }
    }
}

/// A pair's cost, from criteria in order of weight. One unit of a criterion outweighs all the later
/// ones over a whole round. Their round limits must multiply to less than 2^120.
pub(super) fn cost(criteria: &[Criterion]) -> i128 {
    criteria
        .iter()
        .fold(0, |cost, criterion| cost * (criterion.round_limit + 1) + i128::from(criterion.value))
}

/// Pairs `0..players` at the least total cost, with the lower number first in each pair and the pairs in order. If
/// `players` is odd, whoever is left over is paired with the number `players`.
pub(super) fn cheapest(players: usize, cost: impl Fn(usize, usize) -> i128) -> Vec<[usize; 2]> {
    let size = players.next_multiple_of(2);
    let mut costs = vec![0; size * size];
    for b in 0..size {
        for a in 0..b {
            costs[a * size + b] = cost(a, b);
        }
    }
    let partners = integer_blossom::min_weight_perfect_matching(&costs, size);
    partners.into_iter().enumerate().filter(|(a, b)| a < b).map(Into::into).collect()
}
