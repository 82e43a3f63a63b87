//! How often a much deeper search agrees with a review's verdicts.

use std::fmt;

use rand::{RngExt, SeedableRng};

use super::parallel::in_parallel;
use crate::engine::eval::chance;
use crate::engine::hash::mix;
use crate::engine::{Engine, Limits, ReviewJob, Verdict};
use crate::rules::{Game, Level, SeededRng, Setup};

/// The level that plays the games. It makes enough errors to judge.
const LEVEL: u8 = 5;
/// The drops and the first slides, which decide most games.
const CHECKED_TURNS: usize = 26;
/// For the best turn, and at most as many again for the one that was played.
const DEEP_NODES: u64 = 2_400_000;
/// A deep loss of at least this confirms a mistake or a blunder.
const CONFIRMS_ERROR: f32 = 0.06;
/// A deep loss of at least this refutes a verdict of best or good.
const REFUTES_PRAISE: f32 = 0.12;

/// The verdict on each checked turn, and the loss that the deep search finds in it.
pub struct ReviewAudit(Vec<(Verdict, f32)>);

/// Reviews whole games of self-play, and calls `report` after each.
pub fn audit_reviews(
    games: usize,
    seed: u64,
    threads: usize,
    report: impl Fn() + Sync,
) -> ReviewAudit {
    let checked = in_parallel(games, threads, |index| {
        let mut rng = SeededRng::seed_from_u64(mix(seed, index as u64));
        let (mut engine, mut game) = (Engine::new(), Game::new(Setup::default().start()));
        let level = Level::new(LEVEL).unwrap_or_default();
        while let Some(turn) = engine.choose(&game, level, rng.random()) {
            game.play(turn).expect("the engine's turns are legal");
        }
        let review = ReviewJob::new(&game).run(&mut engine, |_| ());
        let verdicts = review.turns().iter().map(|judgement| judgement.verdict).take(CHECKED_TURNS);
        let checked: Vec<_> = (verdicts.enumerate())
            .filter(|&(_, verdict)| verdict != Verdict::Inaccuracy)
            .filter_map(|(index, verdict)| Some((verdict, deep_loss(&mut engine, &game, index)?)))
            .collect();
        report();
        checked
    });
    ReviewAudit(checked.concat())
}

/// Searches the best turn and the played one to the same depth, independently of the review.
fn deep_loss(engine: &mut Engine, game: &Game, index: usize) -> Option<f32> {
    let (turn, mut before) = (game.turns()[index], game.clone());
    before.truncate(index);
    let best = engine.analyse(&before, DEEP_NODES).run()?;
    if best.turn == turn {
        return Some(0.0);
    }
    let limits = Limits { depth: Some(best.depth), ..Limits::nodes(DEEP_NODES) };
    let played = engine.search(&before, limits).only(turn).run()?;
    Some(chance(best.score) - chance(played.score))
}

impl fmt::Display for ReviewAudit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, verdicts, least) in [
            ("mistakes and blunders", [Verdict::Mistake, Verdict::Blunder], CONFIRMS_ERROR),
            ("best and good turns", [Verdict::Best, Verdict::Good], REFUTES_PRAISE),
        ] {
            let turns = self.0.iter().filter(|(verdict, _)| verdicts.contains(verdict));
            let (all, losing) =
                (turns.clone().count(), turns.filter(|(_, loss)| *loss >= least).count());
            let (percent, least) = (100.0 * losing as f32 / all.max(1) as f32, 100.0 * least);
            writeln!(f, "{name}: {losing} of {all} ({percent:.1}%) lose {least:.0}% or more")?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blame_and_praise_are_each_held_to_their_own_loss() {
        let audit = ReviewAudit(vec![
            (Verdict::Blunder, 0.07),
            (Verdict::Mistake, 0.05),
            (Verdict::Good, 0.07),
            (Verdict::Good, 0.0),
            (Verdict::Best, 0.2),
        ]);
        assert_eq!(
            audit.to_string(),
            "mistakes and blunders: 1 of 2 (50.0%) lose 6% or more\n\
             best and good turns: 1 of 3 (33.3%) lose 12% or more\n"
        );
    }
}
