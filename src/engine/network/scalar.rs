//! The network in plain Rust, for any processor.

use super::features::{Features, bits};
use super::{Accumulator, NARROW, Network, UNIT, output};
use crate::engine::score::Score;
use crate::rules::Position;

pub(super) fn score(
    network: &Network,
    accumulator: &mut Accumulator,
    position: &Position,
) -> Score {
    let features = Features::of(position);
    let mut sums = accumulator.sums.0;
    for (plane, (&old, new)) in accumulator.planes.iter().zip(features.planes).enumerate() {
        for bit in bits(old ^ new) {
            let sign = if new >> bit & 1 == 1 { 1 } else { -1 };
            for (sum, weight) in sums.iter_mut().zip(&network.first[plane * 64 + bit].0) {
                *sum = sum.wrapping_add(weight.wrapping_mul(sign));
            }
        }
    }
    accumulator.sums.0 = sums;
    accumulator.planes = features.planes;

    let head = &network.heads[features.stage];
    let activations = sums.map(|sum| sum.clamp(0, UNIT as i16));
    let mut narrow = [0; NARROW];
    for (&[one, other], weights) in activations.as_chunks().0.iter().zip(&head.weights) {
        for (sum, &[first, second]) in narrow.iter_mut().zip(weights) {
            *sum += i32::from(one) * i32::from(first) + i32::from(other) * i32::from(second);
        }
    }
    output(head, narrow, &features)
}
