//! The network's weights, and their order in a file.

use super::features::{self, Features, INPUTS, PLANES, STAGES};
use crate::engine::eval::{Eval, PER_LOGIT};
use crate::rules::Setup;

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
pub const PER_COUNTER: Eval = 100;

/// One value for each neuron of the first layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct WideLayer(pub [i16; WIDE]);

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
    pub first: Vec<WideLayer>,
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
        Network { setup, first: vec![WideLayer([0; WIDE]); INPUTS], heads: vec![head; STAGES] }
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

/// The first layer's sums for some inputs, updated by those that change.
#[derive(Clone, Copy)]
pub(super) struct Accumulator {
    pub sums: WideLayer,
    pub planes: [u64; PLANES],
}

/// The last layer, from the second layer's sums.
#[inline(always)]
pub(super) fn output(head: &Head, sums: [i32; NARROW], features: &Features) -> Eval {
    let mut total = 0;
    for ((sum, bias), weight) in sums.into_iter().zip(head.biases).zip(head.output) {
        let activation = (sum >> HEAD_UNIT.ilog2()) + i32::from(bias);
        total += activation.clamp(0, NARROW_CEILING * UNIT) * i32::from(weight);
    }
    total / UNIT * PER_LOGIT / HEAD_UNIT + features.lead * PER_COUNTER
}
