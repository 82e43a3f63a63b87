//! Where a side is close to making a row.

use crate::rules::{Bitboard, Position, Side};

/// Both sets ignore what stands on their squares, and may reach off the board: mask them.
#[derive(Clone, Copy)]
pub struct Shapes {
    /// Where one more counter would complete a row.
    pub gaps: Bitboard,
    /// Where a counter that is ready to slide in would make a row.
    pub threats: Bitboard,
}

impl Shapes {
    #[inline(always)]
    pub fn of(position: &Position, side: Side) -> Shapes {
        let own = position.counters(side).0;
        let free = own & !position.frozen().0;
        let (mut gaps, mut threats) = (0, 0);
        for (along, across) in [(1, 8), (8, 1)] {
            let (one_before, one_after) = (own << along, own >> along);
            let (two_before, two_after) =
                (one_before & own << (2 * along), one_after & own >> (2 * along));
            let (pair_before, pair_after) =
                (two_before & !(own << (3 * along)), two_after & !(own >> (3 * along)));
            let between = one_before & one_after & !(two_before | two_after);
            let completing = pair_before & !one_after | pair_after & !one_before | between;
            gaps |= completing;
            threats |= completing & (free << across | free >> across)
                | pair_before & free >> along
                | pair_after & free << along;
        }
        Shapes { gaps: Bitboard(gaps), threats: Bitboard(threats) }
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::rules::{SeededRng, Variant, random_game};

    #[test]
    fn threats_are_where_the_rules_let_a_slide_make_a_row() {
        let mut rng = SeededRng::seed_from_u64(0);
        for setup in Variant::Derrah.setups().flat_map(|setup| [setup; 10]) {
            for position in random_game(setup, 80, &mut rng).earlier() {
                let landings = position.loose_counters().into_iter().flat_map(|from| {
                    let targets = position.slide_targets(from).into_iter();
                    targets.filter(move |&to| position.rows_made_by(from, to).len() > 0)
                });
                let threats = Shapes::of(position, position.mover()).threats & position.empty();
                assert_eq!(threats, landings.collect(), "{position}");
            }
        }
    }
}
