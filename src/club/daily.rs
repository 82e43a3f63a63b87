//! Which puzzle each day has, and what solving it does to a streak.

use std::sync::LazyLock;

use crate::club::error::Result;
use crate::engine::Puzzle;
use crate::model::*;
use crate::rules::Side;
use crate::store::Writer;

/// Later puzzles take no part, so that adding some changes no day's puzzle and brings none back early.
const LAST_ID: u32 = 1024;
/// Everyone gets the daily puzzle, so it is never among the very hardest.
const HARDEST: u16 = 1800;

/// For each day from Monday on, a seventh of the puzzles, each seventh harder than the last.
static BY_WEEKDAY: LazyLock<Vec<Vec<&Puzzle>>> = LazyLock::new(|| {
    let mut puzzles = Vec::from_iter(Puzzle::all().iter().filter(|puzzle| suits(puzzle)));
    puzzles.sort_by_key(|puzzle| puzzle.rating);
    let shuffled = |band: &[&'static Puzzle]| {
        let mut band = band.to_vec();
        band.sort_by_key(|puzzle| puzzle.id.wrapping_mul(0x9e37_79b9));
        band
    };
    puzzles.chunks(puzzles.len().div_ceil(7).max(1)).map(shuffled).collect()
});

/// A close game, in which the right turn does not simply capture or win.
fn suits(puzzle: &Puzzle) -> bool {
    let [white, black] = Side::BOTH.map(|side| puzzle.position.counters(side).len());
    let is_close = white.abs_diff(black) <= 2 && white.min(black) >= 4;
    let takes_thought = puzzle.length() > 1 || puzzle.goal.name() == "defend";
    puzzle.id <= LAST_ID && puzzle.rating <= HARDEST && is_close && takes_thought
}

/// Each weekday goes through its own puzzles in turn, which takes well over a year.
pub fn daily(day: Day) -> Option<&'static Puzzle> {
    let band = BY_WEEKDAY.get(day.weekday() as usize)?;
    band.get(day.monday().0.div_euclid(7).rem_euclid(band.len() as i64) as usize).copied()
}

#[derive(Clone, Copy)]
pub enum DailyStep {
    Mistake,
    Solved,
    Revealed,
}

/// Records a step of a try at a day's puzzle, and gives the day's result and the streak after it.
pub async fn note_daily(
    tx: &mut Writer,
    server: ServerId,
    player: PlayerId,
    day: Day,
    step: DailyStep,
) -> Result<(DailyResult, Dailies)> {
    let mut result = tx.daily_result(server, day, player).await?;
    let (mut dailies, is_today) = (tx.dailies(server, player).await?, day == tx.now.day());
    match step {
        DailyStep::Mistake => result.mistakes += 1,
        DailyStep::Solved if is_today && !result.revealed => {
            result.solved = true;
            dailies = Dailies {
                solved: dailies.solved + 1,
                streak: dailies.streak_on(day) + 1,
                last: day,
            };
        }
        DailyStep::Solved => {}
        DailyStep::Revealed => {
            result.revealed = true;
            if is_today {
                tx.end_streaks(player, day).await?;
                dailies.streak = 0;
            }
        }
    }
    tx.set_daily_result(server, day, player, result).await?;
    tx.set_dailies(server, player, dailies).await?;
    Ok((result, dailies))
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    #[test]
    fn no_daily_comes_twice_in_a_year_and_each_week_grows_harder() {
        let mut last_seen = HashMap::new();
        for day in (20_000..30_000).map(Day) {
            let puzzle = daily(day).unwrap();
            let earlier = last_seen.insert(puzzle.id, day.0);
            assert!(earlier.is_none_or(|earlier| day.0 - earlier > 366), "{day:?}");
            assert!(day.weekday() == 0 || daily(day - 1).unwrap().rating <= puzzle.rating);
            let [white, black] = Side::BOTH.map(|side| puzzle.position.counters(side).len());
            assert!(
                white.abs_diff(black) <= 2
                    && (puzzle.length() > 1 || puzzle.goal.name() == "defend")
            );
        }
        // 1 January 2027 is a Friday.
        assert_eq!(Day(20_819).weekday(), 4);
    }
}
