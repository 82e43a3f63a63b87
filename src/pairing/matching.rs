//! The cheapest way to pair a list of players.

use super::format::MAX_ENTRANTS;

/// A pair's cost, from criteria in order of weight, each with the most that it counts up to. One unit of a criterion
/// outweighs all the later ones over a whole round. Each takes 7 bits more than its limit, of 120 in all.
pub(super) fn cost(criteria: &[(u32, u32)]) -> i128 {
    let pairs = MAX_ENTRANTS as i128 / 2;
    criteria.iter().fold(0, |cost, &(value, most)| {
        cost * (i128::from(most) * pairs + 1) + i128::from(value.min(most))
    })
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
