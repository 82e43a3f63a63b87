//! Choosing puzzles for a solver, and keeping their rating and streak.

use std::collections::HashSet;

use crate::club::daily::{DailyStep, daily, note_daily};
use crate::club::error::Result;
use crate::club::services::Services;
use crate::engine::{Puzzle, PuzzleAnswer};
use crate::model::*;
use crate::rules::{Entry, Game, Side, Square, Turn};
use crate::store::{Reader, Writer};

/// Lower than a player's first rating, so that a beginner's first puzzles can be solved.
const NEW_SOLVER: Strength = Strength { rating: 1200.0, ..Strength::new() };
const PUZZLE_DEVIATION: f64 = 100.0;
/// The next puzzle is drawn from this many unseen ones nearest to the solver's rating.
const SHORTLIST: usize = 20;

/// A try at a puzzle, as it stands.
pub struct Puzzling {
    pub attempt: Attempt,
    pub puzzle: &'static Puzzle,
    pub play: Game,
    pub solver: Player,
    pub strength: Strength,
    pub dailies: Dailies,
    /// Set if it is a daily puzzle.
    pub result: Option<DailyResult>,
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

/// A day's puzzle as a server sees it.
pub struct DailyPost {
    pub day: Day,
    pub puzzle: &'static Puzzle,
    pub solvers: u32,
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
        let open = current
            .into_iter()
            .find(|attempt| !attempt.finished && Puzzle::by_id(attempt.puzzle).is_some());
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

    pub async fn daily_post(&self, server: ServerId, day: Day) -> Result<DailyPost> {
        let solvers = self.services.read().await?.count_solvers(server, day).await?;
        Ok(DailyPost { day, puzzle: daily(day).ok_or(Refusal::NoSuchPuzzle)?, solvers })
    }

    /// The caller's try at a day's puzzle, also one that is finished, while that day lasts.
    pub async fn open_daily(&self, caller: &Caller, day: Day) -> Result<Puzzling> {
        ensure(day == self.services.now().day(), Refusal::DailyOver)?;
        let mut db = self.services.read().await?;
        if let Some(solver) = db.player(caller.server(), caller.user).await? {
            let current = db.current_attempts(caller.server(), solver.id, day).await?;
            if let Some(attempt) = current.into_iter().find(|attempt| attempt.day.is_some()) {
                return load(&mut db, caller, solver, attempt).await;
            }
        }
        drop(db);
        self.next(caller).await
    }

    /// Lets the caller tell the channel, once, that they have solved a day's puzzle.
    pub async fn share_daily(&self, caller: &Caller, day: Day) -> Result<(DailyResult, Dailies)> {
        let server = caller.in_server()?;
        let mut tx = self.services.begin_synced().await?;
        ensure(day == tx.now.day(), Refusal::DailyOver)?;
        if tx.home_channel(server).await?.is_none_or(|home| !caller.is_in(home.id)) {
            tx.server_settings(server).await?.allow_games(caller)?;
        }
        let player = tx.player(server, caller.user).await?.ok_or(Refusal::NothingToShare)?.id;
        let result = tx.daily_result(server, day, player).await?;
        ensure(result.solved, Refusal::NothingToShare)?;
        ensure(!result.shared, Refusal::AlreadyShared)?;
        tx.set_daily_result(server, day, player, DailyResult { shared: true, ..result }).await?;
        let dailies = tx.dailies(server, player).await?;
        tx.commit().await?;
        Ok((result, dailies))
    }

    fn suiting(&self, strength: Strength, seen: &HashSet<u32>) -> Option<&'static Puzzle> {
        let mut puzzles: Vec<&Puzzle> = Puzzle::all().iter().collect();
        puzzles.sort_by_key(|puzzle| {
            (seen.contains(&puzzle.id), puzzle.rating.abs_diff(strength.rating as u16))
        });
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
                puzzling.note(&mut tx, caller, DailyStep::Mistake).await?;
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
                puzzling.note(&mut tx, caller, DailyStep::Solved).await?;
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
        puzzling.note(&mut tx, caller, DailyStep::Revealed).await?;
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
    let result = match attempt.day {
        Some(day) => Some(db.daily_result(caller.server(), day, solver.id).await?),
        None => None,
    };
    Ok(Puzzling { attempt, puzzle, play, solver, strength, dailies, result, change: None })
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

    async fn note(&mut self, tx: &mut Writer, caller: &Caller, step: DailyStep) -> Result<()> {
        if let Some(day) = self.attempt.day {
            let (result, dailies) =
                note_daily(tx, caller.server(), self.solver.id, day, step).await?;
            (self.result, self.dailies) = (Some(result), dailies);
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
