//! The network in floating point, and how it learns from examples.

use rand::RngExt;

use crate::engine::eval::{PER_LOGIT, sigmoid};
use crate::engine::network::features::{self, Features, INPUTS, SQUARE_PLANES, STAGES, bits};
use crate::engine::network::layers::{
    HEAD_UNIT, MOST_WEIGHT, NARROW, NARROW_CEILING, Network, PER_COUNTER, UNIT, WIDE,
};
use crate::rules::{Position, SeededRng, Setup};

pub const BATCH: usize = 512;
/// How slowly Adam's running means of the gradient and of its square change.
const ADAM_BETAS: [f32; 2] = [0.9, 0.995];
const WEIGHT_DECAY: f32 = 0.02;

/// All weights are rows of one table: the inputs', then each stage's second layer and a last row
/// that holds that layer's biases and the output's weights.
type WeightRow = [f32; WIDE];
const ROWS_PER_HEAD: usize = NARROW + 1;
const ROWS: usize = INPUTS + STAGES * ROWS_PER_HEAD;

/// A position, and the share of the points that its mover can expect.
#[derive(Clone, Copy)]
pub struct Example {
    pub position: Position,
    pub target: f32,
}

pub struct Learner {
    setup: Setup,
    weights: Vec<WeightRow>,
    gradient: Vec<WeightRow>,
    means: Vec<[WeightRow; 2]>,
    /// For each way to turn or mirror the board, where each square goes.
    symmetries: Vec<[usize; 64]>,
}

impl Learner {
    pub fn new(setup: Setup, rng: &mut SeededRng) -> Learner {
        let weights = (0..ROWS).map(|row| {
            let spread = if row < INPUTS { 0.1 } else { 0.15 };
            std::array::from_fn(|_| rng.random_range(-spread..spread))
        });
        Learner {
            setup,
            weights: weights.collect(),
            gradient: vec![[0.0; WIDE]; ROWS],
            means: vec![[[0.0; WIDE], [1.0; WIDE]]; ROWS],
            symmetries: symmetries(setup),
        }
    }

    /// Starts from another set-up's weights. A wider board repeats one of its middle files.
    pub fn inherit(&mut self, parent: &Network) {
        let float = |weight: i16, unit: i32| f32::from(weight) / unit as f32;
        let files = usize::from(self.setup.files());
        let added = files - usize::from(parent.setup().files());
        for input in features::inputs(self.setup) {
            let is_moved = input / 64 < SQUARE_PLANES && input % 64 / 8 >= files / 2;
            let source = if is_moved { input - 8 * added } else { input };
            self.weights[input] = parent.first[source].0.map(|weight| float(weight, UNIT));
        }
        for (head, rows) in
            parent.heads.iter().zip(self.weights[INPUTS..].chunks_mut(ROWS_PER_HEAD))
        {
            for neuron in 0..NARROW {
                for (input, weight) in rows[neuron].iter_mut().enumerate() {
                    *weight = float(head.weights[input / 2][neuron][input % 2], HEAD_UNIT);
                }
                rows[NARROW][neuron] = float(head.biases[neuron], UNIT);
                rows[NARROW][NARROW + neuron] = float(head.output[neuron], HEAD_UNIT);
            }
        }
    }

    /// The same network in integers, as the search uses it.
    pub fn network(&self) -> Network {
        let fixed = |weight: f32, unit: i32| (weight * unit as f32).round() as i16;
        let mut network = Network::blank(self.setup);
        for (row, weights) in network.first.iter_mut().zip(&self.weights) {
            row.0 = weights.map(|weight| fixed(weight, UNIT));
        }
        for (head, rows) in
            network.heads.iter_mut().zip(self.weights[INPUTS..].chunks(ROWS_PER_HEAD))
        {
            for neuron in 0..NARROW {
                for (input, &weight) in rows[neuron].iter().enumerate() {
                    head.weights[input / 2][neuron][input % 2] = fixed(weight, HEAD_UNIT);
                }
                head.biases[neuron] = fixed(rows[NARROW][neuron], UNIT);
                head.output[neuron] = fixed(rows[NARROW][NARROW + neuron], HEAD_UNIT);
            }
        }
        network
    }

    /// Learns from one random batch of the examples.
    pub fn learn(&mut self, examples: &[Example], rate: f32, rng: &mut SeededRng) {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            // SAFETY: the processor has just been found to have AVX2.
            return unsafe { self.learn_with_avx2(examples, rate, rng) };
        }
        self.learn_batch(examples, rate, rng);
    }

    /// The same operations in the same order, so the same result, in wider registers.
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    fn learn_with_avx2(&mut self, examples: &[Example], rate: f32, rng: &mut SeededRng) {
        self.learn_batch(examples, rate, rng);
    }

    #[inline(always)]
    fn learn_batch(&mut self, examples: &[Example], rate: f32, rng: &mut SeededRng) {
        let batch: Vec<Example> =
            (0..BATCH).map(|_| examples[rng.random_range(0..examples.len())]).collect();
        let mut inputs = Vec::new();
        for example in batch {
            let features = Features::of(&example.position);
            let symmetry = &self.symmetries[rng.random_range(0..self.symmetries.len())];
            inputs.clear();
            for (plane, &set) in features.planes.iter().enumerate() {
                let place = |bit: usize| if plane < SQUARE_PLANES { symmetry[bit] } else { bit };
                inputs.extend(bits(set).map(|bit| plane * 64 + place(bit)));
            }
            self.backpropagate(&inputs, &features, example.target);
        }
        self.descend(rate);
    }

    /// Adds one example's cross-entropy gradient.
    #[inline(always)]
    fn backpropagate(&mut self, inputs: &[usize], features: &Features, target: f32) {
        let mut wide = [0.0; WIDE];
        for &input in inputs {
            add_scaled(&mut wide, &self.weights[input], 1.0);
        }
        for activation in &mut wide {
            *activation = activation.clamp(0.0, 1.0);
        }
        let head = INPUTS + features.stage * ROWS_PER_HEAD;
        let (last, ceiling) = (head + NARROW, NARROW_CEILING as f32);
        let mut narrow = [0.0; NARROW];
        let mut logit = (features.lead * PER_COUNTER) as f32 / PER_LOGIT as f32;
        for (neuron, activation) in narrow.iter_mut().enumerate() {
            let sum = dot(&wide, &self.weights[head + neuron]) + self.weights[last][neuron];
            *activation = sum.clamp(0.0, ceiling);
            logit += *activation * self.weights[last][NARROW + neuron];
        }

        let error = sigmoid(logit) - target;
        let mut wide_delta = [0.0; WIDE];
        for (neuron, activation) in narrow.into_iter().enumerate() {
            self.gradient[last][NARROW + neuron] += error * activation;
            if activation > 0.0 && activation < ceiling {
                let delta = error * self.weights[last][NARROW + neuron];
                self.gradient[last][neuron] += delta;
                add_scaled(&mut self.gradient[head + neuron], &wide, delta);
                add_scaled(&mut wide_delta, &self.weights[head + neuron], delta);
            }
        }
        for (delta, &activation) in wide_delta.iter_mut().zip(&wide) {
            *delta = if activation > 0.0 && activation < 1.0 { *delta } else { 0.0 };
        }
        for &input in inputs {
            add_scaled(&mut self.gradient[input], &wide_delta, 1.0);
        }
    }

    /// One step of Adam, with weight decay.
    #[inline(always)]
    fn descend(&mut self, rate: f32) {
        let rows = self.weights.iter_mut().zip(&mut self.gradient).zip(&mut self.means);
        for ((weights, gradient), [mean, mean_square]) in rows {
            for index in 0..WIDE {
                // The tiny term keeps idle means from becoming subnormal, which is slow.
                let slope = std::mem::take(&mut gradient[index]) + 1e-12;
                mean[index] = ADAM_BETAS[0] * mean[index] + (1.0 - ADAM_BETAS[0]) * slope;
                mean_square[index] =
                    ADAM_BETAS[1] * mean_square[index] + (1.0 - ADAM_BETAS[1]) * slope * slope;
                let step = mean[index] / (mean_square[index].sqrt() + 1e-4)
                    + WEIGHT_DECAY * weights[index];
                weights[index] = (weights[index] - rate * step).clamp(-MOST_WEIGHT, MOST_WEIGHT);
            }
        }
    }
}

#[inline(always)]
fn add_scaled(sums: &mut WeightRow, row: &WeightRow, scale: f32) {
    for index in 0..WIDE {
        sums[index] += row[index] * scale;
    }
}

/// Summed in lanes, since the compiler may not reorder a plain sum of floats to vectorise it.
#[inline(always)]
fn dot(one: &WeightRow, other: &WeightRow) -> f32 {
    let mut lanes = [0.0; 8];
    for (one, other) in one.as_chunks::<8>().0.iter().zip(other.as_chunks::<8>().0) {
        for lane in 0..8 {
            lanes[lane] += one[lane] * other[lane];
        }
    }
    lanes.iter().sum()
}

fn symmetries(setup: Setup) -> Vec<[usize; 64]> {
    let places = setup.symmetries().map(|symmetry| {
        let mut places = [0; 64];
        for square in setup.squares() {
            places[square.index()] = symmetry.square(square).index();
        }
        places
    });
    places.collect()
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::engine::network::{Evaluator, Instructions};
    use crate::rules::{Variant, random_game};

    #[test]
    fn a_child_begins_as_its_parent_with_a_middle_file_repeated() {
        let [wide, narrow] =
            ["6x6", "5x6"].map(|board| Setup::new(Variant::Derrah, board).unwrap());
        let child = |setup| {
            let mut learner = Learner::new(setup, &mut SeededRng::seed_from_u64(0));
            learner.inherit(Network::shipped(narrow));
            learner.network()
        };
        assert!(child(narrow).into_bytes() == Network::shipped(narrow).clone().into_bytes());
        let (parent, child) = (Network::shipped(narrow), child(wide));
        for (file, source) in [0, 1, 2, 2, 3, 4].into_iter().enumerate() {
            assert_eq!(child.first[64 + 8 * file + 5], parent.first[64 + 8 * source + 5]);
        }
    }

    #[test]
    fn what_is_learned_in_floats_shows_in_the_integer_network() {
        let (setup, mut rng) = (Setup::default(), SeededRng::seed_from_u64(0));
        let examples = [0.2, 0.8].map(|target| Example {
            position: *random_game(setup, 4, &mut rng).position(),
            target,
        });
        let mut learner = Learner::new(setup, &mut rng);
        (0..20).for_each(|_| learner.learn(&examples, 0.01, &mut rng));
        let network = learner.network();
        let mut evaluator = Evaluator::new(&network, Instructions::fastest());
        let [low, high] = examples.map(|example| evaluator.score(&example.position));
        assert!(low < -100 && high > 100, "{low} {high}");
    }
}
