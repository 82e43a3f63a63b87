//! A round robin's rounds, by Berger's tables.

use super::competition::Competition;
use super::format::rounds_to_meet_everyone;
use super::games::Pairing;

/// Someone who has withdrawn stays in the schedule, so that each opponent still to come wins by forfeit.
/// That holds for the last one left, too.
pub(super) fn next_round(competition: &Competition) -> Option<Vec<Pairing>> {
    let (field, played) = (competition.starters(), competition.round());
    let remaining = competition.active().filter(|&entrant| entrant < field).count();
    if remaining == 0 || played >= rounds_to_meet_everyone(field) {
        return None;
    }
    let pairing = |pair: [usize; 2]| match pair {
        [entrant, rest] | [rest, entrant] if rest == field => Pairing::bye(played + 1, entrant),
        _ => Pairing::between(played + 1, pair),
    };
    let mut pairings: Vec<Pairing> =
        berger(field.next_multiple_of(2), played as usize).map(pairing).collect();
    pairings.retain(|pairing| pairing.entrants().any(|entrant| competition.is_active(entrant)));
    pairings.sort_by_key(|pairing| pairing.black.is_none());
    Some(pairings)
}

/// White and Black on each board of a round, counted from 0. All but the last player stand in a circle, and meet when
/// their numbers add up to the round's. Whoever would meet themselves meets the last player.
fn berger(size: usize, round: usize) -> impl Iterator<Item = [usize; 2]> {
    let last = size - 1;
    (0..last).filter_map(move |a| {
        let b = (round + last - a) % last;
        if a == b {
            Some(if a < size / 2 { [a, last] } else { [last, a] })
        } else {
            (a < b).then_some(if (a + b) % 2 == 1 { [a, b] } else { [b, a] })
        }
    })
}
