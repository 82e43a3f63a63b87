//! Running a network, with the fastest instructions that the processor has.

#[cfg(target_arch = "x86_64")]
use super::avx2;
use super::features::PLANES;
use super::layers::{Accumulator, Network, WIDE, WideLayer};
use super::scalar;
use crate::engine::eval::Eval;
use crate::rules::Position;

/// The instructions that do the arithmetic. All give the same results.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Instructions {
    #[strum(to_string = "scalar")]
    Scalar,
    #[cfg(target_arch = "x86_64")]
    #[strum(to_string = "AVX2")]
    Avx2(avx2::Avx2Support),
}

impl Instructions {
    pub fn fastest() -> Instructions {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = avx2::Avx2Support::new() {
            return Instructions::Avx2(avx2);
        }
        Instructions::Scalar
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
        let empty = Accumulator { sums: WideLayer([0; WIDE]), planes: [0; PLANES] };
        Evaluator { network, instructions, accumulators: [empty; 2] }
    }

    #[inline]
    pub fn score(&mut self, position: &Position) -> Eval {
        let accumulator = &mut self.accumulators[position.mover()];
        match self.instructions {
            Instructions::Scalar => scalar::score(self.network, accumulator, position),
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2(avx2) => avx2.score(self.network, accumulator, position),
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::engine::network::distinct_setups;
    use crate::rules::{SeededRng, Setup, random_game};

    #[test]
    fn fast_and_incremental_scores_equal_scalar_ones_from_scratch() {
        let mut rng = SeededRng::seed_from_u64(0);
        for setup in Setup::all() {
            let network = Network::shipped(setup);
            let mut running = [Instructions::fastest(), Instructions::Scalar]
                .map(|instructions| Evaluator::new(network, instructions));
            for _ in 0..3 {
                for position in random_game(setup, 200, &mut rng).earlier() {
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
