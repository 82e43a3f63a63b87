//! The same arithmetic as `scalar`, for x86-64 processors that have AVX2.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::features::{Features, bits};
use super::layers::{Accumulator, NARROW, Network, UNIT, WIDE, WideLayer, output};
use crate::engine::eval::Eval;
use crate::rules::Position;

type WideVectors = [__m256i; WIDE / 16];
type NarrowVectors = [__m256i; NARROW / 8];

/// Proof that this processor has the instructions used here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Avx2Support(());

impl Avx2Support {
    pub(super) fn new() -> Option<Avx2Support> {
        let has_all = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        has_all.then_some(Avx2Support(()))
    }

    #[inline]
    pub(super) fn score(
        self,
        network: &Network,
        accumulator: &mut Accumulator,
        position: &Position,
    ) -> Eval {
        // SAFETY: `self` exists only if the processor has every feature that `score` enables.
        unsafe { score(network, accumulator, position) }
    }
}

#[inline(always)]
fn vectors(values: &WideLayer) -> WideVectors {
    // SAFETY: both types are plain integers, of the same size in all.
    unsafe { transmute(values.0) }
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn score(network: &Network, accumulator: &mut Accumulator, position: &Position) -> Eval {
    let features = Features::of(position);
    let mut sums = vectors(&accumulator.sums);
    for (plane, (&old, new)) in accumulator.planes.iter().zip(features.planes).enumerate() {
        for bit in bits(old ^ new) {
            let sign = _mm256_set1_epi16((new >> bit & 1) as i16 * 2 - 1);
            let weights = vectors(&network.first[plane * 64 + bit]);
            for index in 0..sums.len() {
                sums[index] =
                    _mm256_add_epi16(sums[index], _mm256_sign_epi16(weights[index], sign));
            }
        }
    }
    // SAFETY: both types are plain integers, of the same size in all.
    accumulator.sums.0 = unsafe { transmute::<WideVectors, [i16; WIDE]>(sums) };
    accumulator.planes = features.planes;

    let (zero, unit) = (_mm256_setzero_si256(), _mm256_set1_epi16(UNIT as i16));
    for sum in &mut sums {
        *sum = _mm256_min_epi16(_mm256_max_epi16(*sum, zero), unit);
    }
    // SAFETY: as above.
    let pairs = unsafe { transmute::<WideVectors, [i32; WIDE / 2]>(sums) };
    let head = &network.heads[features.stage];
    let mut narrow = [zero; NARROW / 8];
    // `black_box` keeps the pairs in memory, where a broadcast is one load and not two shuffles.
    for (&pair, &weights) in std::hint::black_box(&pairs).iter().zip(&head.weights) {
        // SAFETY: as above.
        let weights = unsafe { transmute::<[[i16; 2]; NARROW], NarrowVectors>(weights) };
        for index in 0..narrow.len() {
            let products = _mm256_madd_epi16(_mm256_set1_epi32(pair), weights[index]);
            narrow[index] = _mm256_add_epi32(narrow[index], products);
        }
    }
    // SAFETY: as above.
    output(head, unsafe { transmute::<NarrowVectors, [i32; NARROW]>(narrow) }, &features)
}
