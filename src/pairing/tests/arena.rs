use super::checker::{colours, seated};
use super::*;

impl Competition {
    /// Only these entrants are ready, and have waited these seconds.
    fn set_ready(&mut self, ready: impl IntoIterator<Item = (usize, u32)>) {
        self.entrants.fill(Attendance::Active);
        ready
            .into_iter()
            .for_each(|(entrant, waited)| self.entrants[entrant] = Attendance::Ready { waited });
    }
}

/// An arena in which everyone is ready at the same moment after each game.
fn in_step(size: usize, rounds: u32) -> Competition {
    let mut arena = field(Arena, One, size);
    arena.set_ready((0..size).map(|entrant| (entrant, 0)));
    for _ in 0..rounds {
        arena.pair();
        arena.play(favourite_wins);
    }
    arena
}

#[test]
fn players_are_paired_near_their_score() {
    let mut arena = field(Arena, One, 6);
    for (round, players) in (1..).zip([[0, 4], [4, 3], [5, 0], [3, 5]]) {
        arena.record(round, players, &[if players[0] < 4 { WHITE_WINS } else { BLACK_WINS }]);
    }
    arena.set_ready([(0, 0), (1, 0), (2, 0), (3, 0)]);
    assert_eq!(meetings(&arena.pair()), [[1, 2], [0, 3]]);
}

#[test]
fn two_who_have_just_met_wait_only_while_another_is_about_to_be_free() {
    let mut arena = field(Arena, One, 4);
    arena.record(1, [0, 1], &[DRAW]);
    arena.record(1, [2, 3], &[GameStatus::Running]);
    arena.set_ready([(0, 1), (1, 3)]);
    assert_eq!(arena.next_step(), NextStep::WaitSeconds(72));
    arena.pairings_mut()[1].games[0] = DRAW;
    arena.set_attendance(2, Attendance::Expected);
    assert_eq!(arena.next_step(), NextStep::WaitSeconds(72));
    let rematch = NextStep::Pair(vec![Pairing::between(2, [1, 0])]);
    arena.set_attendance(1, Attendance::Ready { waited: 75 });
    assert_eq!(arena.next_step(), rematch);
    arena.set_ready([(0, 1), (1, 3)]);
    assert_eq!(arena.next_step(), rematch);
}

#[test]
fn the_same_two_do_not_meet_again_while_others_wait() {
    for size in 3..=7 {
        let arena = in_step(size, 20);
        for round in 1..20 {
            assert_eq!(
                repeats(meetings(arena.pairings_of(round).chain(arena.pairings_of(round + 1)))),
                0
            );
        }
    }
}

#[test]
fn nobody_is_always_the_one_left_over() {
    for size in [3, 5, 7] {
        let games = seated(&in_step(size, 3 * size as u32).pairings);
        assert!(
            (0..size)
                .all(|entrant| games.iter().filter(|&&e| e == entrant).count() == 3 * (size - 1)),
            "{games:?}"
        );
    }
}

#[test]
fn the_longest_wait_comes_before_a_near_score() {
    let mut arena = field(Arena, One, 4);
    arena.record(1, [2, 3], &[WHITE_WINS]);
    arena.set_ready([(0, 1), (1, 0), (2, 30)]);
    assert_eq!(meetings(&arena.pair()), [[0, 2]]);
}

#[test]
fn absent_paused_and_playing_entrants_are_not_paired() {
    let mut arena = field(Arena, One, 5);
    arena.record(1, [0, 1], &[GameStatus::Running]);
    arena.set_ready([(0, 60), (2, 60)]);
    arena.withdraw([4]);
    assert_eq!(arena.next_step(), NextStep::Wait);
}

#[test]
fn colours_stay_balanced() {
    for size in 2..=9 {
        let arena = in_step(size, 40);
        for colours in (0..size).map(|entrant| colours(arena.pairings(), entrant)) {
            assert!(
                colours.matches('w').count().abs_diff(colours.matches('b').count()) <= 2,
                "{colours}"
            );
        }
    }
}
