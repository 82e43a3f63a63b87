//! The learned evaluation: a small integer network for each set-up.

#[cfg(target_arch = "x86_64")]
mod avx2;
pub mod features;
mod scalar;
mod shipped;

use self::features::{Features, INPUTS, PLANES, STAGES};
pub use self::shipped::{distinct_setups, file_name};
use super::score::{PER_LOGIT, Score};
use crate::rules::{Position, Setup};

/// The sizes of the two hidden layers.
pub const WIDE: usize = 128;
pub const NARROW: usize = 16;
/// 1.0 in the first layer's weights, and in both layers' activations.
pub const UNIT: i32 = 512;
/// 1.0 in the later layers' weights.
pub const HEAD_UNIT: i32 = 1024;
/// The second layer's largest activation. With [`MOST_WEIGHT`], it keeps every sum in 32 bits.
pub const NARROW_CEILING: i32 = 8;
pub const MOST_WEIGHT: f32 = 7.9;
/// A counter's worth before anything is learned. The network adds its judgement to this.
pub const PER_COUNTER: Score = 100;

/// One value for each neuron of the first layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Wide(pub [i16; WIDE]);

/// The layers after the first, for one stage of the game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[repr(C, align(64))]
pub struct Head {
    /// For each pair of first-layer neurons, their two weights into each second-layer one.
    pub weights: [[[i16; 2]; NARROW]; WIDE / 2],
    pub biases: [i16; NARROW],
    pub output: [i16; NARROW],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Network {
    setup: Setup,
    pub first: Vec<Wide>,
    pub heads: Vec<Head>,
}

impl Network {
    /// A network that has learned nothing, and so only counts counters.
    pub fn blank(setup: Setup) -> Network {
        let head = Head {
            weights: [[[0; 2]; NARROW]; WIDE / 2],
            biases: [0; NARROW],
            output: [0; NARROW],
        };
        Network { setup, first: vec![Wide([0; WIDE]); INPUTS], heads: vec![head; STAGES] }
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// Visits the weights in the order of a file, which is each as two bytes, low byte first.
    fn for_each_weight(&mut self, mut visit: impl FnMut(&mut i16)) {
        for input in features::inputs(self.setup) {
            self.first[input].0.iter_mut().for_each(&mut visit);
        }
        for Head { weights, biases, output } in &mut self.heads {
            weights.iter_mut().flatten().flatten().chain(biases).chain(output).for_each(&mut visit);
        }
    }

    /// `None` unless the bytes are as many as the set-up's network has.
    pub fn from_bytes(setup: Setup, bytes: &[u8]) -> Option<Network> {
        let (mut network, mut read) = (Network::blank(setup), 0);
        network.for_each_weight(|weight| {
            if let Some(&[low, high]) = bytes.get(read..read + 2) {
                *weight = i16::from_le_bytes([low, high]);
            }
            read += 2;
        });
        (read == bytes.len()).then_some(network)
    }

    pub fn into_bytes(mut self) -> Vec<u8> {
        let mut bytes = Vec::new();
        self.for_each_weight(|weight| bytes.extend(weight.to_le_bytes()));
        bytes
    }
}

/// The first layer's sums for some inputs. New inputs cost only as much as they differ.
#[derive(Clone, Copy)]
struct Accumulator {
    sums: Wide,
    planes: [u64; PLANES],
}

/// The instructions that do the arithmetic. All give the same results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Instructions {
    Scalar,
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Detected),
}

impl Instructions {
    pub fn fastest() -> Instructions {
        #[cfg(target_arch = "x86_64")]
        if let Some(detected) = avx2::Detected::new() {
            return Instructions::Avx2(detected);
        }
        Instructions::Scalar
    }

    pub fn name(self) -> &'static str {
        match self {
            Instructions::Scalar => "scalar",
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2(_) => "AVX2",
        }
    }
}

/// Scores positions, fastest when each is like the last one that had the same mover.
pub struct Evaluator<'a> {
    network: &'a Network,
    instructions: Instructions,
    accumulators: [Accumulator; 2],
}

impl<'a> Evaluator<'a> {
    pub fn new(network: &'a Network, instructions: Instructions) -> Evaluator<'a> {
        let empty = Accumulator { sums: Wide([0; WIDE]), planes: [0; PLANES] };
        Evaluator { network, instructions, accumulators: [empty; 2] }
    }

    #[inline]
    pub fn score(&mut self, position: &Position) -> Score {
        let accumulator = &mut self.accumulators[position.mover()];
        match self.instructions {
            Instructions::Scalar => scalar::score(self.network, accumulator, position),
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2(detected) => detected.score(self.network, accumulator, position),
        }
    }
}

/// The last layer, from the second layer's sums.
#[inline(always)]
fn output(head: &Head, sums: [i32; NARROW], features: &Features) -> Score {
    let mut total = 0;
    for ((sum, bias), weight) in sums.into_iter().zip(head.biases).zip(head.output) {
        let activation = (sum >> HEAD_UNIT.ilog2()) + i32::from(bias);
        total += activation.clamp(0, NARROW_CEILING * UNIT) * i32::from(weight);
    }
    total / UNIT * PER_LOGIT / HEAD_UNIT + features.lead * PER_COUNTER
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::engine::lab::{Dice, random_game};

    #[test]
    fn fast_and_incremental_scores_equal_scalar_ones_from_scratch() {
        let mut dice = Dice::seed_from_u64(0);
        for setup in Setup::all() {
            let network = Network::shipped(setup);
            let mut running = [Instructions::fastest(), Instructions::Scalar]
                .map(|instructions| Evaluator::new(network, instructions));
            for _ in 0..3 {
                for position in random_game(setup, 200, &mut dice).earlier() {
                    let expected = Evaluator::new(network, Instructions::Scalar).score(position);
                    let scores = running.each_mut().map(|evaluator| evaluator.score(position));
                    assert_eq!(scores, [expected; 2], "{position}");
                }
            }
        }
    }

    #[test]
    fn the_shipped_files_read_back_whole_and_fit_in_two_mebibytes() {
        let mut total = 0;
        for setup in distinct_setups() {
            let bytes = Network::shipped(setup).clone().into_bytes();
            assert!(Network::from_bytes(setup, &bytes).as_ref() == Some(Network::shipped(setup)));
            assert!(Network::from_bytes(setup, &bytes[1..]).is_none());
            total += bytes.len();
        }
        assert!(total <= 2 << 20, "{total}");
    }
}
