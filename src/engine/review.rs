//! What a review says about the turns of a game.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::eval::whole_percents;
use crate::rules::{Side, Turn};

/// The shares of the points that a turn must give away to earn a verdict.
/// The band for an inaccuracy is wide, because a figure can be a few points out.
pub(super) const GOOD_BELOW: f32 = 0.05;
pub(super) const MISTAKE_FROM: f32 = 0.15;
const BLUNDER_FROM: f32 = 0.25;
const MOST_TURNING_POINTS: usize = 4;
/// A turn that gives away this share of the points is half accurate.
const HALF_ACCURATE_LOSS: f32 = 0.12;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Verdict {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// For a turn other than the best.
    fn of_loss(loss: f32) -> Verdict {
        match loss {
            ..GOOD_BELOW => Verdict::Good,
            ..MISTAKE_FROM => Verdict::Inaccuracy,
            ..BLUNDER_FROM => Verdict::Mistake,
            _ => Verdict::Blunder,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judgement {
    #[serde(with = "notation")]
    pub turn: Turn,
    /// The same as `turn` exactly when the verdict is [`Verdict::Best`].
    #[serde(with = "notation")]
    pub best: Turn,
    /// The share of the points that White can expect after the turn, from 0 to 1.
    pub white_chance: f32,
    pub verdict: Verdict,
    #[serde(with = "SideName")]
    pub side: Side,
    /// How far the mover's share fell with the turn. The best turn would have kept it.
    pub loss: f32,
}

impl Judgement {
    /// The verdict comes from White's chances before and after, so it cannot disagree with them.
    pub(super) fn new(side: Side, turn: Turn, best: Turn, [before, after]: [f32; 2]) -> Judgement {
        let loss = whole_percents([before - after, after - before][side]);
        let verdict = if best == turn { Verdict::Best } else { Verdict::of_loss(loss) };
        Judgement { turn, best, white_chance: after, verdict, side, loss }
    }

    /// White's chance before the turn, which is also that after the best turn.
    pub fn white_chance_before(&self) -> f32 {
        whole_percents(self.white_chance + [self.loss, -self.loss][self.side])
    }
}

/// The judgement of every turn of a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    turns: Vec<Judgement>,
    start_white_chance: f32,
}

impl Review {
    pub(super) fn new(start_white_chance: f32, turns: Vec<Judgement>) -> Review {
        Review { turns, start_white_chance }
    }

    /// White's chance at the start, and then after each turn.
    pub fn white_chances(&self) -> Vec<f32> {
        let later = self.turns.iter().map(|judgement| judgement.white_chance);
        [self.start_white_chance].into_iter().chain(later).collect()
    }

    pub fn turns(&self) -> &[Judgement] {
        &self.turns
    }

    /// From 0 to 100. Turns count for less once the game is decided, since none can then lose much.
    pub fn accuracy(&self, side: Side) -> f32 {
        let (mut earned, mut possible) = (0.0, 0.0);
        for judgement in self.turns.iter().filter(|judgement| judgement.side == side) {
            let openness = 4.0 * judgement.white_chance * (1.0 - judgement.white_chance);
            let weight = 0.05 + openness + 4.0 * judgement.loss;
            earned += weight * 0.5f32.powf(judgement.loss / HALF_ACCURATE_LOSS);
            possible += weight;
        }
        if possible > 0.0 { 100.0 * (earned / possible) } else { 100.0 }
    }

    /// The indices of the few costliest errors, in the order of the game.
    pub fn turning_points(&self) -> Vec<usize> {
        let is_error = |&index: &usize| self.turns[index].verdict >= Verdict::Inaccuracy;
        let mut errors: Vec<usize> = (0..self.turns.len()).filter(is_error).collect();
        errors.sort_by(|&one, &other| self.turns[other].loss.total_cmp(&self.turns[one].loss));
        errors.truncate(MOST_TURNING_POINTS);
        errors.sort_unstable();
        errors
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Side", rename_all = "lowercase")]
enum SideName {
    White,
    Black,
}

mod notation {
    use serde::{Deserialize, Deserializer, Serializer, de};

    use crate::rules::Turn;

    pub fn serialize<S: Serializer>(turn: &Turn, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(turn)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Turn, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
