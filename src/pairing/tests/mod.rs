mod arena;
mod checker;
mod fairness;
mod knockout;
mod properties;
mod round_robin;
mod standings;
mod swiss;

use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

use super::GamesPerPairing::{One, Two};
use super::TournamentFormat::{Arena, Knockout, RoundRobin, Swiss};
use super::*;
use crate::rules::Side::{Black, White};

const WHITE_WINS: GameStatus = GameStatus::Won(White);
const BLACK_WINS: GameStatus = GameStatus::Won(Black);
const WHITE_ABSENT: GameStatus = GameStatus::WonByForfeit(Black);
const BLACK_ABSENT: GameStatus = GameStatus::WonByForfeit(White);
const DRAW: GameStatus = GameStatus::Drawn;

fn field(format: TournamentFormat, games: GamesPerPairing, size: usize) -> Competition {
    Competition::new(format, games, vec![Attendance::Active; size], Vec::new().into()).unwrap()
}

fn favourite_wins(game: DueGame) -> GameStatus {
    if game.white < game.black { WHITE_WINS } else { BLACK_WINS }
}

fn random_results(seed: u64) -> impl FnMut(DueGame) -> GameStatus {
    let mut rng = SmallRng::seed_from_u64(seed);
    move |_| [WHITE_WINS, WHITE_WINS, BLACK_WINS, BLACK_WINS, DRAW][rng.random_range(0..5)]
}

/// Who meets whom, whatever the colours.
fn meetings<'a>(pairings: impl IntoIterator<Item = &'a Pairing>) -> Vec<[usize; 2]> {
    let pair = |pairing: &Pairing| pairing.players(0).map(|[a, b]| [a.min(b), a.max(b)]);
    pairings.into_iter().filter_map(pair).collect()
}

fn byes<'a>(pairings: impl IntoIterator<Item = &'a Pairing>) -> Vec<usize> {
    pairings
        .into_iter()
        .filter(|pairing| pairing.black.is_none())
        .map(|pairing| pairing.white)
        .collect()
}

fn repeats<T: Ord>(items: Vec<T>) -> usize {
    items.len() - std::collections::BTreeSet::from_iter(items).len()
}

impl Competition {
    fn record(&mut self, round: u32, players: [usize; 2], games: &[GameStatus]) {
        self.pairings_mut()
            .push(Pairing { games: games.to_vec(), ..Pairing::between(round, players) });
    }

    fn withdraw(&mut self, entrants: impl IntoIterator<Item = usize>) {
        entrants.into_iter().for_each(|entrant| self.entrants[entrant] = Attendance::Withdrawn);
    }

    /// Stores the pairings that are due, and returns them.
    fn pair(&mut self) -> Vec<Pairing> {
        let step = self.next_step();
        let NextStep::Pair(pairings) = step else { panic!("{step:?} in {self:?}") };
        self.pairings_mut().extend(pairings.clone());
        pairings
    }

    /// Gives a result to each game that the pairings so far need.
    fn play(&mut self, mut result: impl FnMut(DueGame) -> GameStatus) {
        while !self.is_idle() {
            let results: Vec<_> = match self.next_step() {
                NextStep::Forfeit(walkovers) => {
                    walkovers.iter().map(|over| (over.game, over.result)).collect()
                }
                NextStep::Play(games) => {
                    games.into_iter().map(|game| (game, result(game))).collect()
                }
                step => panic!("{step:?} in {self:?}"),
            };
            results
                .into_iter()
                .for_each(|(game, result)| self.pairings_mut()[game.pairing].games.push(result));
        }
    }

    fn play_to_the_end(&mut self, mut result: impl FnMut(DueGame) -> GameStatus) {
        self.play(&mut result);
        while let NextStep::Pair(pairings) = self.next_step() {
            self.pairings_mut().extend(pairings);
            self.play(&mut result);
        }
        assert_eq!(self.next_step(), NextStep::Over);
        self.conclude(Vec::new());
    }

    fn ranks(&self) -> Vec<(usize, usize)> {
        self.standings().iter().map(|placing| (placing.rank, placing.entrant)).collect()
    }

    fn placing(&self, entrant: usize) -> Placing {
        self.standings().into_iter().find(|placing| placing.entrant == entrant).unwrap()
    }
}

#[test]
fn the_last_one_left_gets_every_remaining_point_and_the_title() {
    for format in [Swiss { rounds: 3 }, RoundRobin, Knockout] {
        let mut competition = field(format, One, 4);
        competition.pair();
        competition.play(favourite_wins);
        let stays = if format == Knockout { 1 } else { 3 };
        competition.withdraw((0..4).filter(|&entrant| entrant != stays));
        competition.play_to_the_end(|game| panic!("{game:?} was started"));
        assert_eq!(competition.winners(), [stays], "{format:?}");
        assert!(format == Knockout || competition.placing(stays).points == 4);
    }
}

#[test]
fn nobody_is_paired_once_all_have_withdrawn() {
    for format in [Swiss { rounds: 5 }, RoundRobin, Knockout] {
        let mut competition = field(format, Two, 8);
        competition.pair();
        competition.withdraw(0..8);
        competition.play_to_the_end(|game| panic!("{game:?} was started"));
        assert_eq!((competition.round(), competition.next_league_round()), (1, None));
    }
}

#[test]
fn a_field_of_fewer_than_two_is_over_at_once() {
    for format in [Swiss { rounds: 5 }, RoundRobin, Knockout] {
        for size in [0, 1] {
            let competition = field(format, One, size);
            assert_eq!((competition.next_step(), competition.winners()), (NextStep::Over, vec![]));
        }
    }
}

#[test]
fn the_second_game_follows_the_first_with_colours_swapped_or_is_forfeited() {
    let mut competition = field(RoundRobin, Two, 2);
    competition.record(1, [0, 1], &[GameStatus::Running]);
    assert_eq!(competition.next_step(), NextStep::Wait);
    competition.pairings_mut()[0].games[0] = WHITE_WINS;
    let game = DueGame { pairing: 0, white: 1, black: 0 };
    assert_eq!(competition.next_step(), NextStep::Play(vec![game]));
    competition.withdraw([0]);
    assert_eq!(
        competition.next_step(),
        NextStep::Forfeit(vec![Walkover { game, result: BLACK_ABSENT }])
    );
}

#[test]
fn two_forfeits_are_in_a_row_unless_the_entrant_came_between_them() {
    // Entrant 0 is White in the first game and the third, and Black in the second.
    for (between, in_a_row) in
        [(WHITE_ABSENT, true), (GameStatus::Void, true), (DRAW, false), (WHITE_WINS, false)]
    {
        let mut competition = field(Swiss { rounds: 5 }, One, 4);
        competition.record(1, [0, 1], &[WHITE_ABSENT]);
        assert!(!competition.forfeited_twice()[0]);
        competition.record(2, [2, 0], &[between]);
        competition.pairings_mut().push(Pairing::bye(3, 0));
        competition.record(4, [0, 3], &[GameStatus::BothForfeited]);
        assert_eq!(competition.forfeited_twice()[0], in_a_row, "{between:?}");
        assert!(!competition.forfeited_twice()[3]);
    }
}

#[test]
fn impossible_pairings_are_refused() {
    for pairing in [Pairing::between(1, [0, 2]), Pairing::between(1, [1, 1]), Pairing::bye(0, 0)] {
        assert!(
            Competition::new(Arena, One, vec![Attendance::Active; 2], vec![pairing].into())
                .is_err()
        );
    }
}

#[test]
fn the_number_of_rounds_follows_the_field() {
    let fields = [2, 3, 4, 5, 8, 9, 24];
    assert_eq!(fields.map(|size| RoundRobin.rounds(size).unwrap()), [1, 3, 3, 5, 7, 9, 23]);
    assert_eq!(fields.map(|size| Knockout.rounds(size).unwrap()), [1, 2, 2, 3, 3, 4, 5]);
    assert_eq!(fields.map(default_swiss_rounds), [1, 3, 3, 4, 4, 5, 6]);
    assert_eq!([RoundRobin, Arena].map(TournamentFormat::max_entrants), [24, 256]);
}
