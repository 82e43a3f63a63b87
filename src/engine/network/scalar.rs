//! The network in plain Rust, for any processor.

use super::features::{Features, bits};
use super::layers::{Accumulator, NARROW, Network, UNIT, output};
use crate::engine::eval::Eval;
use crate::rules::Position;

pub fn score(network: &Network, accumulator: &mut Accumulator, position: &Position) -> Eval {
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
    let pairs = activations.as_chunks::<2>().0;
    let mut narrow = [0; NARROW];
    // Two pairs in three are zero. Listing the others as bits saves a branch for each.
    for (pairs, weights) in pairs.chunks(64).zip(head.weights.chunks(64)) {
        let active = pairs.iter().rfold(0, |active, &pair| active << 1 | u64::from(pair != [0; 2]));
        for at in bits(active) {
            let [one, other] = pairs[at].map(i32::from);
            for (sum, &[first, second]) in narrow.iter_mut().zip(&weights[at]) {
                *sum += one * i32::from(first) + other * i32::from(second);
            }
        }
    }
    output(head, narrow, &features)
}
