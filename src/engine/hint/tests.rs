//! Every reason is held to its English sentence, on a grid of letters with no bitboards.

use std::collections::HashSet;
use std::mem::discriminant;

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::*;
use crate::engine::tests::played;
use crate::rules::{SeededRng, Setup, Variant};

/// A file and a rank, which may be off the board.
type Spot = (i8, i8);

/// The letters of a position's text, by rank and then file.
#[derive(Clone, Copy)]
struct LetterGrid {
    letters: [[u8; 7]; 6],
    variant: Variant,
}

impl LetterGrid {
    const OFF_BOARD: u8 = b'#';

    fn of(position: &Position) -> LetterGrid {
        let (text, mut letters) = (position.to_string(), [[LetterGrid::OFF_BOARD; 7]; 6]);
        for (rank, text) in letters.iter_mut().zip(text.split(' ').nth(1).unwrap().rsplit('/')) {
            rank[..text.len()].copy_from_slice(text.as_bytes());
        }
        LetterGrid { letters, variant: position.setup().variant() }
    }

    fn at(&self, (file, rank): Spot) -> u8 {
        let letter = self.letters.get(rank as usize).and_then(|rank| rank.get(file as usize));
        letter.copied().unwrap_or(LetterGrid::OFF_BOARD)
    }

    fn with(mut self, (file, rank): Spot, letter: u8) -> LetterGrid {
        self.letters[rank as usize][file as usize] = letter;
        self
    }

    /// Frozen counters are found only by their capital letters.
    fn find(&self, letter: u8) -> Vec<Spot> {
        let spots = (0..7).flat_map(|file| (0..6).map(move |rank| (file, rank)));
        spots.filter(|&spot| self.at(spot) == letter).collect()
    }

    /// The unbroken run of `letter` through a spot, in the direction of a line.
    fn run(&self, letter: u8, spot: Spot, line: Line) -> Vec<Spot> {
        let is_own = |&step: &i8| self.at(along(spot, line, step)).to_ascii_lowercase() == letter;
        let first = 1 - (0..).map(|step| -step).take_while(is_own).count() as i8;
        (first.min(0)..).take_while(is_own).map(|step| along(spot, line, step)).collect()
    }

    /// The rows that sliding would make, each with its line and the spot that is slid to.
    fn rows_in_reach(&self, letter: u8) -> Vec<(Line, Spot)> {
        let (rules, mut found) = (self.variant.rules(), Vec::new());
        for from in self.find(letter) {
            for to in beside(from).into_iter().filter(|&to| self.at(to) == b'.') {
                let slid = self.with(from, b'.').with(to, letter);
                let is_four = lines(to).iter().any(|&line| slid.run(letter, to, line).len() > 3);
                if is_four && !rules.slide_may_join_four {
                    continue;
                }
                let touched = beside(from).into_iter();
                for spot in touched.filter(|&spot| spot == to || rules.shrinking_makes_rows) {
                    for line in lines(spot) {
                        let run = slid.run(letter, spot, line);
                        if run.len() == 3 && run != self.run(letter, spot, line) {
                            found.push((line, to));
                        }
                    }
                }
            }
        }
        found
    }

    /// The empty spots on a line that would make a row which holds all of `counters`.
    fn completions(&self, letter: u8, counters: &[Spot], line: Line) -> Vec<Spot> {
        let mut spots = self.find(b'.');
        spots.retain(|&spot| {
            let run = self.with(spot, letter).run(letter, spot, line);
            lines(spot).contains(&line)
                && run.len() == 3
                && counters.iter().all(|counter| run.contains(counter))
        });
        spots
    }

    fn rows_touching(&self, spot: Spot) -> usize {
        let is_on_board = |line, step| self.at(along(spot, line, step)) != LetterGrid::OFF_BOARD;
        let fits = |line, first| is_on_board(line, first) && is_on_board(line, first + 2);
        lines(spot).map(|line| (-2..=0).filter(|&first| fits(line, first)).count()).iter().sum()
    }
}

fn along((file, rank): Spot, line: Line, step: i8) -> Spot {
    if matches!(line, Line::File(_)) { (file, rank + step) } else { (file + step, rank) }
}

fn beside((file, rank): Spot) -> [Spot; 4] {
    [(file - 1, rank), (file + 1, rank), (file, rank - 1), (file, rank + 1)]
}

fn lines((file, rank): Spot) -> [Line; 2] {
    [Line::File(file as u8), Line::Rank(rank as u8)]
}

fn is_true(reason: HintReason, game: &Game, turn: Turn) -> bool {
    let then = |game: &Game, turn: Turn| {
        let mut next = game.clone();
        next.play(turn).map(|()| next)
    };
    let (mover, next) = (game.position().mover(), then(game, turn).unwrap());
    let is_won = |game: &Game| game.outcome().is_some_and(|end| end.winner == Some(mover));
    let [own, enemy] = [mover, !mover].map(|side| [b'w', b'b'][side]);
    let [before, after] = [game, &next].map(|game| LetterGrid::of(game.position()));
    let mut taken = before.find(b'.');
    taken.retain(|&spot| after.at(spot) != b'.');
    let (is_drop, slides_next) =
        (game.position().hand(mover) > 0, next.position().hand(mover) == 0);
    let is_new = |line| {
        let old = before.rows_in_reach(own);
        after.rows_in_reach(own).iter().any(|row| row.0 == line && !old.contains(row))
    };
    match reason {
        HintReason::Wins => is_won(&next),
        HintReason::OnlyTurn => game.position().turns() == [turn],
        HintReason::Position => true,
        _ if next.outcome().is_some() => false,
        HintReason::WinsNextTurn => next.position().turns().into_iter().all(|reply| {
            let next = then(&next, reply).unwrap();
            let mut answers = next.position().turns().into_iter();
            answers.any(|answer| then(&next, answer).is_ok_and(|end| is_won(&end)))
        }),
        HintReason::Captures => {
            let count = |grid: LetterGrid| {
                grid.find(enemy).len() + grid.find(enemy.to_ascii_uppercase()).len()
            };
            before.rows_in_reach(own).iter().any(|row| taken == [row.1])
                && count(after) < count(before)
        }
        HintReason::BlocksRow(line) => {
            taken.iter().any(|&spot| before.rows_in_reach(enemy).contains(&(line, spot)))
                && after.rows_in_reach(enemy).iter().all(|row| row.0 != line)
        }
        HintReason::DoubleThreat => {
            let rows = after.rows_in_reach(own);
            let differ =
                |one: &(Line, Spot)| rows.iter().any(|other| other.0 != one.0 && other.1 != one.1);
            slides_next && rows.iter().any(differ)
        }
        HintReason::Threatens(line) => slides_next && is_new(line),
        HintReason::Prepares(line) => !slides_next && is_new(line),
        _ if !is_drop => false,
        HintReason::Spoils(line) => taken.iter().any(|&spot| {
            let mut two = after.with(spot, enemy).run(enemy, spot, line);
            two.retain(|&other| other != spot);
            lines(spot).contains(&line)
                && two.len() == 2
                && after.completions(enemy, &two, line).is_empty()
        }),
        HintReason::Pairs(line) => {
            taken.iter().any(|&spot| !after.completions(own, &[spot], line).is_empty())
        }
        HintReason::Centre => {
            let most = before.find(b'.').into_iter().map(|spot| before.rows_touching(spot)).max();
            let middle = (game.position().setup().files() as i8 / 2, 3);
            most == Some(before.rows_touching(middle))
                && taken.iter().any(|&spot| Some(before.rows_touching(spot)) == most)
        }
    }
}

#[test]
fn every_reason_is_true_on_every_setup() {
    const POSITIONS: usize = 3_000;
    const REASONS: usize = 12;
    let (mut rng, mut given) = (SeededRng::seed_from_u64(0), HashSet::new());
    for setup in Setup::all() {
        let mut game = Game::new(setup.start());
        for index in 0..POSITIONS {
            // The drops have the most reasons, so the later games stop soon after them.
            if game.outcome().is_some() || index > POSITIONS / 2 && game.turns().len() > 26 {
                game = Game::new(setup.start());
            }
            let turn = *game.position().turns().choose(&mut rng).unwrap();
            let reason = HintReason::of(&game, turn);
            assert!(is_true(reason, &game, turn), "{}: {turn} {reason:?}", game.position());
            given.insert(discriminant(&reason));
            game.play(turn).unwrap();
        }
    }
    assert_eq!(given.len(), REASONS);
}

#[test]
fn a_longer_run_is_not_called_two() {
    for (position, turn, false_reason) in [
        (
            "wari b.b.b./w.w.b./.bwwb./wb.w../wbw.b./.w.... w 3 3 0",
            "b5",
            HintReason::Spoils(Line::File(1)),
        ),
        (
            "alkarhat ..w.../.w.wb./b.b.../.w.ww./.w.bbb/.b.... w 6 6 0",
            "d4",
            HintReason::Pairs(Line::File(3)),
        ),
        (
            "dala ....../...w../..bww./..wb../....../b..b.. w 8 8 0",
            "e2,e3",
            HintReason::Pairs(Line::File(4)),
        ),
    ] {
        let (game, turn) = (played(position, ""), turn.parse().unwrap());
        assert!(!is_true(false_reason, &game, turn), "{position}");
        assert!(is_true(HintReason::of(&game, turn), &game, turn), "{position}");
    }
}

#[test]
fn no_win_is_promised_where_a_repetition_draws() {
    let start = "dara b.b.b/...../...../...../..w../ww... w 0 0 0";
    let reason = |turns| HintReason::of(&played(start, turns), "d2-c2".parse().unwrap());
    assert_eq!(reason("c2-d2 a6-a5"), HintReason::WinsNextTurn);
    assert_eq!(reason("c2-d2 a6-a5 d2-c2 a5-a6 c2-d2 a6-a5"), HintReason::Threatens(Line::Rank(0)));
}

#[test]
fn each_reason_is_given_where_it_is_true() {
    for (position, turn, reason) in [
        ("bbb.w/www../...../...../...../..... w 0 0 0", "e6-d6", HintReason::Wins),
        ("b.b.b/...../...../...../...w./ww... w 0 0 0", "d2-c2", HintReason::WinsNextTurn),
        ("b.b.b/b..../...../...../..w../ww... w 0 0 0", "c2-c1xa6", HintReason::Captures),
        (
            "bb.w./..b../...../...../...../w...w w 0 0 0",
            "d6-c6",
            HintReason::BlocksRow(Line::Rank(5)),
        ),
        (
            "b.b.b/b..../...../...../...w./ww... w 0 0 0",
            "d2-c2",
            HintReason::Threatens(Line::Rank(0)),
        ),
        (
            "b.b.b/....b/...../..w../..w../w...w w 0 0 0",
            "e1-d1",
            HintReason::Threatens(Line::File(2)),
        ),
        ("b.b.b/....b/...../w..../w..../...ww w 0 0 0", "a3-a4", HintReason::Position),
        (
            "b.b.b/....b/...../w.w../w..../...ww w 0 0 0",
            "c3-c2",
            HintReason::Threatens(Line::Rank(0)),
        ),
        ("b.b.b/....b/...../w..../ww.../...ww w 0 0 0", "b2-b1", HintReason::DoubleThreat),
        (
            "b.b../...../...../...../w..../w.... w 10 10 0",
            "b3",
            HintReason::Prepares(Line::File(0)),
        ),
        ("b.b../...../...../...../w..../w.... w 10 10 0", "e3", HintReason::Position),
        ("b.b../...../...../...../w..../w.... w 10 10 0", "b6", HintReason::Spoils(Line::Rank(5))),
        ("b..../...../...../...../...../w.... w 11 11 0", "c1", HintReason::Pairs(Line::Rank(0))),
        ("b..../...../...../...../...../w.... w 11 11 0", "c3", HintReason::Centre),
    ] {
        let game = played(&format!("dara {position}"), "");
        let turn = turn.parse().unwrap();
        game.position().play(turn).unwrap();
        assert_eq!(HintReason::of(&game, turn), reason, "{position} {turn}");
    }
}
