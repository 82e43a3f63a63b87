//! Judging the turns of a game that has been played.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::eval::chance;
use super::limits::SearchResult;
use crate::rules::{Side, Turn};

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
            ..0.06 => Verdict::Good,
            ..0.12 => Verdict::Inaccuracy,
            ..0.25 => Verdict::Mistake,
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
    /// How much larger the mover's share would have been after the best turn.
    pub loss: f32,
}

impl Judgement {
    pub(super) fn new(side: Side, played: SearchResult, best: SearchResult) -> Judgement {
        let (turn, best) = (played.turn, if played.score >= best.score { played } else { best });
        let share = chance(played.score);
        let loss = chance(best.score) - share;
        Judgement {
            turn,
            best: best.turn,
            white_chance: rounded(if side == Side::White { share } else { 1.0 - share }),
            verdict: if best.turn == turn { Verdict::Best } else { Verdict::of_loss(loss) },
            side,
            loss: rounded(loss),
        }
    }
}

fn rounded(share: f32) -> f32 {
    (share * 1000.0).round() / 1000.0
}

/// The judgement of every turn of a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    turns: Vec<Judgement>,
}

impl Review {
    pub fn new(turns: Vec<Judgement>) -> Review {
        Review { turns }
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
