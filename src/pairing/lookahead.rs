//! Pairs a small Swiss so that its later rounds need repeat no pair.
//!
//! Six players can all meet in five rounds, yet three careless rounds leave two triangles, which cannot be paired.
//! That takes more rounds than half the field, so in practice only small fields meet it, and they can be searched.

/// Twelve players can be paired in 10,395 ways.
const MAX_PLAYERS: usize = 12;
/// How many rounds the search may look at before it gives up.
const MAX_STEPS: usize = 5_000_000;

/// A round, with a bit for each of its pairs.
type PairSet = u128;

/// Like [`cheapest`](super::matching::cheapest), but of the rounds that have only `is_new` pairs and leave enough of
/// them for the `later` rounds. `None` if the field is large, or no such round is found.
pub(super) fn cheapest_without_later_repeats(
    players: usize,
    later: u32,
    is_new: impl Fn(usize, usize) -> bool,
    cost: impl Fn(usize, usize) -> i128,
) -> Option<Vec<[usize; 2]>> {
    if players > MAX_PLAYERS || later == 0 {
        return None;
    }
    let size = players.next_multiple_of(2);
    let pairs: Vec<[usize; 2]> = (0..size)
        .flat_map(|a| (a + 1..size).map(move |b| [a, b]))
        .filter(|&[a, b]| is_new(a, b))
        .collect();
    let costs: Vec<i128> = pairs.iter().map(|&[a, b]| cost(a, b)).collect();
    // If a repeat must come, it comes as late as it can.
    let fewest_new =
        (0..size).map(|player| pairs.iter().filter(|pair| pair.contains(&player)).count()).min()?;
    let later = later.min(fewest_new.checked_sub(1)? as u32);

    let rounds = rounds_among((1 << size) - 1, &pairs);
    let mut by_cost = rounds.clone();
    by_cost.sort_by_cached_key(|&round| pairs_in(round).map(|pair| costs[pair]).sum::<i128>());
    let mut steps = MAX_STEPS;
    let round = by_cost.into_iter().find(|&round| can_follow(round, &rounds, later, &mut steps))?;
    Some(pairs_in(round).map(|pair| pairs[pair]).collect())
}

/// The indices of a round's pairs.
fn pairs_in(round: PairSet) -> impl Iterator<Item = usize> {
    let without_lowest = |&rest: &PairSet| Some(rest & (rest - 1)).filter(|&rest| rest != 0);
    std::iter::successors(Some(round), without_lowest).map(|rest| rest.trailing_zeros() as usize)
}

/// Every way to pair the players whose bits are set.
fn rounds_among(players: u32, pairs: &[[usize; 2]]) -> Vec<PairSet> {
    if players == 0 {
        return vec![0];
    }
    let first = players.trailing_zeros() as usize;
    let mut rounds = Vec::new();
    for (index, &[a, b]) in pairs.iter().enumerate() {
        if a == first && players & (1 << b) != 0 {
            let rest = rounds_among(players & !(1 << a | 1 << b), pairs);
            rounds.extend(rest.into_iter().map(|round| round | 1 << index));
        }
    }
    rounds
}

/// Whether `wanted` of the `rounds` can follow `round` with no pair repeated.
fn can_follow(round: PairSet, rounds: &[PairSet], wanted: u32, steps: &mut usize) -> bool {
    if wanted == 0 {
        return true;
    }
    *steps = steps.saturating_sub(rounds.len());
    if *steps == 0 {
        return false;
    }
    let open: Vec<PairSet> = rounds.iter().copied().filter(|other| other & round == 0).collect();
    let pairs_left = open.iter().fold(0, |all, round| all | round).count_ones();
    pairs_left >= wanted * round.count_ones()
        && (0..open.len()).any(|next| can_follow(open[next], &open[next + 1..], wanted - 1, steps))
}
