//! Whether the engine's view of one position would tell about another.

use crate::rules::{Position, Side};

/// With fewer counters on the board, a position is opening theory, which many games pass through.
const FEWEST_COUNTERS: u8 = 6;
/// A grid gives each file a byte.
const BITS_IN_A_FILE: u8 = 8;

/// How many of two positions' counters may stand differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Likeness {
    /// A quarter of them.
    Similar = 4,
    /// An eighth, which hardly ever happens by chance.
    NearlySame = 8,
}

impl Likeness {
    /// Mirroring, swapping the colours, another variant's name and a wider board hide nothing.
    pub fn holds_between(self, one: &Position, other: &Position) -> bool {
        let counts = [one, other].map(|position| position.occupied().len());
        let (fewer, more) = (counts[0].min(counts[1]), counts[0].max(counts[1]));
        let needed = more - more / self as u8;
        if fewer < FEWEST_COUNTERS.max(needed) {
            return false;
        }
        let (narrow, wide) =
            if one.setup().files() <= other.setup().files() { (one, other) } else { (other, one) };
        let (narrow_grids, wide_grids) = (mirror_images(narrow), mirror_images(wide));
        let shifts = 0..=wide.setup().files() - narrow.setup().files();
        let alike = |[white, black]: [u64; 2], [first, second]: [u64; 2]| {
            let same_colours = (white & first | black & second).count_ones();
            same_colours.max((white & second | black & first).count_ones())
        };
        shifts.into_iter().any(|shift| {
            narrow_grids.iter().any(|grid| {
                let shifted = grid.map(|counters| counters << (BITS_IN_A_FILE * shift));
                wide_grids.iter().any(|&other| alike(shifted, other) >= needed.into())
            })
        })
    }
}

/// Each side's counters, in each of the board's symmetries.
fn mirror_images(position: &Position) -> Vec<[u64; 2]> {
    let images = position.setup().symmetries().map(|symmetry| {
        Side::BOTH.map(|side| {
            let squares = position.counters(side).into_iter().map(|square| symmetry.square(square));
            squares.map(|square| 1 << (BITS_IN_A_FILE * square.file() + square.rank())).sum()
        })
    });
    images.collect()
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::seq::IndexedRandom;

    use super::Likeness::*;
    use crate::rules::{SeededRng, Setup};

    #[test]
    fn no_disguise_hides_a_position() {
        let live = "dara ..b.b/...b./.b.../..ww./...../w.w.. w 8 8 0".parse().unwrap();
        for (copy, is_nearly_same) in [
            ("dara ..b.b/...b./.b.../..ww./...../..w.w w 8 8 0", true),
            ("dra ..w.w/...w./.w.../..bb./...../b.b.. w 8 8 0", true),
            ("derrah ..b.b./...b../.b..../..ww../....../w.w... w 8 8 0", true),
            ("derrah ..b.b../...b.../.b...../..ww.../......./w.w.... w 8 8 0", true),
            ("derrah ...b.b./....b../..b..../...ww../......./.w.w... w 8 8 0", true),
            ("derrah .....w/..b.../b..w.w/.b.w../b...../...... w 8 8 0", true),
            ("dara b.b../...b./.b.../..ww./...../..w.w w 8 8 0", false),
        ] {
            let position = copy.parse().unwrap();
            assert!(Similar.holds_between(&live, &position), "{copy}");
            assert_eq!(NearlySame.holds_between(&position, &live), is_nearly_same, "{copy}");
        }
    }

    #[test]
    fn unrelated_games_are_seldom_alike() {
        let mut rng = SeededRng::seed_from_u64(1);
        let mut random_position = |turns| {
            (0..turns).fold(Setup::default().start(), |position, _| {
                let legal = position.turns();
                legal.choose(&mut rng).map_or(position, |&turn| position.after(turn))
            })
        };
        let pairs =
            Vec::from_iter((0..1900).map(|pair| [6 + pair % 19; 2].map(&mut random_position)));
        let [similar, same] = [Similar, NearlySame].map(|likeness| {
            pairs.iter().filter(|[one, other]| likeness.holds_between(one, other)).count()
        });
        println!("of {} pairs, {similar} are similar and {same} nearly the same", pairs.len());
        assert!(similar <= 19 && same == 0, "{similar} and {same}");
    }
}
