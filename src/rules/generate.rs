//! Generates the legal turns of every variant, from its [`Rules`](super::variant::Rules).

use super::{Bitboard, Captures, Ending, Outcome, Position, Square, Turn};

impl Position {
    /// Where the mover may drop.
    #[inline]
    pub(crate) fn drop_targets(&self) -> Bitboard {
        let (rules, empty) = (self.setup.rules(), self.empty());
        if rules.paired_drops && !(empty & Bitboard::CENTRE).is_empty() {
            empty & Bitboard::CENTRE
        } else if rules.drop_may_join_four {
            empty
        } else if rules.drop_may_join_three {
            empty & !self.counters[self.mover].joining_four()
        } else {
            empty & !self.counters[self.mover].joining_three()
        }
    }

    /// The mover's counters that are not frozen and have an empty neighbour.
    #[inline]
    pub(crate) fn loose_counters(&self) -> Bitboard {
        self.counters[self.mover] & !self.frozen & self.empty().neighbours()
    }

    /// Where a loose counter of the mover's may slide.
    #[inline]
    pub(crate) fn slide_targets(&self, from: Square) -> Bitboard {
        let beside = Bitboard::of(from).neighbours() & self.empty();
        if self.setup.rules().slide_may_join_four {
            beside
        } else {
            beside & !(self.counters[self.mover] ^ Bitboard::of(from)).joining_four()
        }
    }

    /// The enemy counters that the mover may capture.
    #[inline]
    pub(crate) fn victims(&self) -> Bitboard {
        let enemy = self.counters[!self.mover];
        if !self.setup.rules().rows_protect {
            return enemy;
        }
        let exposed = enemy & !enemy.rows().squares();
        if exposed.is_empty() { enemy } else { exposed }
    }

    /// The squares that a turn can begin with: where to drop, or which counter to slide.
    pub(crate) fn first_squares(&self) -> Bitboard {
        if self.is_dropping() {
            return self.drop_targets();
        }
        if self.setup.rules().slide_may_join_four {
            return self.loose_counters();
        }
        let can_slide = |&from: &Square| !self.slide_targets(from).is_empty();
        self.loose_counters().into_iter().filter(can_slide).collect()
    }

    /// The win that stands in this position, if any. Draws depend on the whole game.
    pub(crate) fn win(&self) -> Option<Outcome> {
        self.win_by_count().or_else(|| {
            let trapped = Outcome { winner: Some(!self.mover), ending: Ending::Trapped };
            self.first_squares().is_empty().then_some(trapped)
        })
    }

    /// Calls `visit` with each legal turn, without allocating.
    #[inline]
    pub(crate) fn for_each_turn(&self, mut visit: impl FnMut(Turn)) {
        if self.win_by_count().is_some() {
            return;
        }
        if !self.is_dropping() {
            for from in self.loose_counters() {
                for to in self.slide_targets(from) {
                    self.for_each_capture(from, to, |captures| {
                        visit(Turn::Slide { from, to, captures });
                    });
                }
            }
        } else if self.setup.rules().paired_drops {
            for_each_pair(self.drop_targets(), |one, other| visit(Turn::Pair(one, other)));
        } else {
            self.drop_targets().into_iter().map(Turn::Drop).for_each(visit);
        }
    }

    #[inline]
    fn for_each_capture(&self, from: Square, to: Square, mut visit: impl FnMut(Captures)) {
        match self.captures_earned(from, to) {
            0 => visit(Captures::NONE),
            1 => self.victims().into_iter().map(Captures::one).for_each(visit),
            _ => for_each_pair(self.victims(), |one, other| visit(Captures::two(one, other))),
        }
    }

    /// Every legal turn. A won position has none.
    pub fn turns(&self) -> Vec<Turn> {
        let mut turns = Vec::new();
        self.for_each_turn(|turn| turns.push(turn));
        turns
    }

    /// The number of turn sequences of exactly this length, draws ignored.
    pub fn perft(&self, depth: u8) -> u64 {
        let mut sequences = 0;
        match depth {
            0 => sequences = 1,
            1 => self.for_each_turn(|_| sequences += 1),
            _ => self.for_each_turn(|turn| sequences += self.after(turn).perft(depth - 1)),
        }
        sequences
    }
}

#[inline]
fn for_each_pair(squares: Bitboard, mut visit: impl FnMut(Square, Square)) {
    let mut rest = squares.into_iter();
    while let Some(one) = rest.next() {
        rest.clone().for_each(|other| visit(one, other));
    }
}
