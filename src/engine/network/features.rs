//! What the network is shown of a position, always from the mover's side.

use crate::engine::shapes::Shapes;
use crate::rules::{Position, Setup, Side};

/// Five sets of squares for each side, then one word of counts.
pub const PLANES: usize = 11;
pub const SQUARE_PLANES: usize = PLANES - 1;
/// An input is a bit of a plane: `plane * 64 + bit`.
pub const INPUTS: usize = PLANES * 64;
/// The stages of a game, which each have their own last two layers.
pub const STAGES: usize = 5;

pub struct Features {
    pub planes: [u64; PLANES],
    pub stage: usize,
    /// The mover's counters less the opponent's.
    pub lead: i32,
}

impl Features {
    #[inline(always)]
    pub fn of(position: &Position) -> Features {
        let (mover, empty) = (position.mover(), position.empty());
        let mut planes = [0; PLANES];
        for (first, side) in [(0, mover), (SQUARE_PLANES / 2, !mover)] {
            let (own, shapes) = (position.counters(side), Shapes::of(position, side));
            let freezes = position.setup().rules().rows_freeze;
            planes[first] = own.0;
            planes[first + 1] = (shapes.gaps & empty).0;
            planes[first + 2] = (shapes.threats & empty).0;
            // The enemy counters that cannot leave without letting a row in.
            planes[first + 3] = (shapes.threats & position.counters(!side)).0;
            planes[first + 4] =
                if freezes { own & position.frozen() } else { own.rows().squares() }.0;
        }

        let hand = position.hand(mover);
        let (own, enemy) = (position.material(mover), position.material(!mover));
        let lead = i32::from(own) - i32::from(enemy);
        planes[SQUARE_PLANES] = 1 << hand
            | 1 << (14 + own)
            | 1 << (28 + enemy)
            | 1 << (42 + position.rows_made(mover).min(3))
            | 1 << (46 + position.rows_made(!mover).min(3))
            | 1 << (56 + lead.clamp(-6, 6))
            | u64::from(hand > 0 && mover == Side::Black) << 63;

        let stage = match hand {
            0 if own + enemy < 19 => 4,
            0 => 3,
            1..=2 => 2,
            3..=6 => 1,
            _ => 0,
        };
        Features { planes, stage, lead }
    }
}

/// The set bits of a word, lowest first.
#[inline(always)]
pub fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(bit)
    })
}

/// The inputs that can be on in a set-up.
pub fn inputs(setup: Setup) -> impl Iterator<Item = usize> {
    (0..PLANES).flat_map(move |plane| {
        let used = if plane < SQUARE_PLANES { setup.squares().0 } else { u64::MAX };
        bits(used).map(move |bit| plane * 64 + bit)
    })
}
