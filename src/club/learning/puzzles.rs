//! Choosing puzzles for a solver, and keeping their rating and streak.

use std::collections::HashSet;

use rand::{RngExt, SeedableRng};

use crate::club::error::Result;
use crate::club::services::Services;
use crate::engine::{Puzzle, PuzzleAnswer};
use crate::model::*;
use crate::rules::{Entry, Game, SeededRng, Side, Square, Turn, Variant};
use crate::store::{Reader, Writer};

/// Lower than a player's first rating, so that a beginner's first puzzles can be solved.
const NEW_SOLVER: Strength = Strength { rating: 1200.0, ..Strength::new() };
const PUZZLE_DEVIATION: f64 = 100.0;
/// The next puzzle is drawn from this many unseen ones nearest to the solver's rating.
const SHORTLIST: usize = 20;
/// Everyone gets the daily puzzle, so it is never among the hardest.
const HARDEST_DAILY: u16 = 1400;

/// A try at a puzzle, as it stands.
pub struct Puzzling {
    pub attempt: Attempt,
    pub puzzle: &'static Puzzle,
    pub play: Game,
    pub solver: Player,
    pub strength: Strength,
    pub dailies: Dailies,
    /// Set if the last step won or lost the rating.
    pub change: Option<RatingChange>,
}

/// What a solver's squares came to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solving {
    Choosing,
    Wrong(Turn),
    Right {
        reply: Turn,
    },
    Solved,
    /// The solver gave up, and these turns were left.
    Revealed(Vec<Turn>),
}

fn daily(day: Day) -> Option<&'static Puzzle> {
    let suits = |puzzle: &&Puzzle| {
        puzzle.rating <= HARDEST_DAILY && puzzle.position.setup().variant() == Variant::default()
    };
    let candidates = || Puzzle::all().iter().filter(suits);
    let roll: u32 = SeededRng::seed_from_u64(day.0.cast_unsigned()).random();
    candidates().nth((roll as usize).checked_rem(candidates().count())?)
}

pub struct Puzzles<'a> {
    pub(in crate::club) services: &'a Services,
}

impl Puzzles<'_> {
    /// Today's daily puzzle until it is finished, then one that suits the solver's rating.
    pub async fn next(&self, caller: &Caller) -> Result<Puzzling> {
        let (server, today) = (caller.server(), self.services.now().day());
        let mut tx = self.services.begin_synced().await?;
        let solver = tx.enrol_caller(caller).await?;
        let current = tx.current_attempts(server, solver.id, today).await?;
        let had_daily = current.iter().any(|attempt| attempt.day.is_some());
        let open =
            current.into_iter().find(|it| !it.finished && Puzzle::by_id(it.puzzle).is_some());
        let attempt = if let Some(attempt) = open.filter(|_| had_daily) {
            attempt
        } else {
            let seen: HashSet<u32> = tx.puzzles_seen(solver.id).await?.into_iter().collect();
            let strength = tx.puzzle_strength(solver.id).await?.unwrap_or(NEW_SOLVER);
            let puzzle = if had_daily { self.suiting(strength, &seen) } else { daily(today) };
            let id = puzzle.ok_or(Refusal::NoSuchPuzzle)?.id;
            tx.add_attempt(
                server,
                solver.id,
                id,
                (!had_daily).then_some(today),
                !seen.contains(&id),
            )
            .await?
        };
        let puzzling = load(&mut tx, caller, solver, attempt).await?;
        tx.commit().await?;
        Ok(puzzling)
    }

    fn suiting(&self, strength: Strength, seen: &HashSet<u32>) -> Option<&'static Puzzle> {
        let mut puzzles: Vec<&Puzzle> = Puzzle::all().iter().collect();
        puzzles
            .sort_by_key(|it| (seen.contains(&it.id), it.rating.abs_diff(strength.rating as u16)));
        puzzles.get(self.services.random() as usize % SHORTLIST).copied()
    }

    /// Enters squares in a try that had `turns` turns played when the solver saw it.
    pub async fn solve(
        &self,
        caller: &Caller,
        id: Keyed<AttemptId>,
        turns: usize,
        squares: &[Square],
    ) -> Result<(Puzzling, Solving)> {
        let seen = resume(&mut self.services.read().await?, caller, id).await?;
        ensure(seen.attempt.turns.len() == turns, Refusal::Outdated)?;
        let Entry::Complete(turn) = seen.play.position().enter(squares)? else {
            return Ok((seen, Solving::Choosing));
        };
        let mut tx = self.services.begin_synced().await?;
        let mut puzzling = resume(&mut tx, caller, id).await?;
        ensure(puzzling.attempt.turns == seen.attempt.turns, Refusal::Outdated)?;
        let solving = match puzzling.puzzle.judge(&puzzling.attempt.turns, turn) {
            PuzzleAnswer::Wrong => {
                puzzling.rate(&mut tx, false).await?;
                Solving::Wrong(turn)
            }
            PuzzleAnswer::Right { reply } => {
                puzzling.play.play(turn)?;
                puzzling.play.play(reply)?;
                Solving::Right { reply }
            }
            PuzzleAnswer::Solved => {
                puzzling.play.play(turn)?;
                puzzling.attempt.finished = true;
                puzzling.rate(&mut tx, true).await?;
                if let Some(day) =
                    puzzling.attempt.day.filter(|&day| day == self.services.now().day())
                {
                    let Dailies { solved, .. } = puzzling.dailies;
                    let streak = puzzling.dailies.streak_on(day) + 1;
                    puzzling.dailies = Dailies { solved: solved + 1, streak, last: day };
                    tx.set_dailies(caller.server(), puzzling.solver.id, puzzling.dailies).await?;
                }
                Solving::Solved
            }
        };
        Ok((puzzling.commit(tx).await?, solving))
    }

    pub async fn reveal(
        &self,
        caller: &Caller,
        id: Keyed<AttemptId>,
    ) -> Result<(Puzzling, Solving)> {
        let mut tx = self.services.begin_synced().await?;
        let mut puzzling = resume(&mut tx, caller, id).await?;
        puzzling.attempt.finished = true;
        puzzling.rate(&mut tx, false).await?;
        let solution = puzzling.puzzle.solution(&puzzling.attempt.turns);
        Ok((puzzling.commit(tx).await?, Solving::Revealed(solution)))
    }
}

async fn resume(db: &mut Reader, caller: &Caller, id: Keyed<AttemptId>) -> Result<Puzzling> {
    let server = caller.server();
    let solver = db.player(server, caller.user).await?.ok_or(Refusal::NoSuchPuzzle)?;
    let attempt = db.attempt(server, solver.id, id).await?.filter(|attempt| !attempt.finished);
    load(db, caller, solver, attempt.ok_or(Refusal::NoSuchPuzzle)?).await
}

async fn load(
    db: &mut Reader,
    caller: &Caller,
    solver: Player,
    attempt: Attempt,
) -> Result<Puzzling> {
    let puzzle = Puzzle::by_id(attempt.puzzle).ok_or(Refusal::NoSuchPuzzle)?;
    let mut play = Game::new(puzzle.position);
    attempt.turns.iter().try_for_each(|&turn| play.play(turn))?;
    let strength = db.puzzle_strength(solver.id).await?.unwrap_or(NEW_SOLVER);
    let dailies = db.dailies(caller.server(), solver.id).await?;
    Ok(Puzzling { attempt, puzzle, play, solver, strength, dailies, change: None })
}

impl Puzzling {
    /// The first mistake, or a solution without one, decides the rating.
    async fn rate(&mut self, tx: &mut Writer, solved: bool) -> Result<()> {
        if std::mem::take(&mut self.attempt.at_stake) {
            let rating = self.puzzle.rating.into();
            let puzzle = Strength { rating, deviation: PUZZLE_DEVIATION, ..Strength::new() };
            let winner = if solved { Side::White } else { Side::Black };
            let [after, _] = strengths_after([self.strength, puzzle], Some(winner));
            self.change = Some(RatingChange { before: self.strength.rating, after: after.rating });
            self.strength = after;
            tx.set_puzzle_strength(self.solver.id, after).await?;
        }
        Ok(())
    }

    async fn commit(mut self, mut tx: Writer) -> Result<Puzzling> {
        self.attempt.turns = self.play.turns().to_vec();
        tx.save_attempt(&self.attempt).await?;
        tx.commit().await?;
        Ok(self)
    }
}
