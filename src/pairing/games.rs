//! A pairing, and the results of its games.

use crate::rules::Side;

/// A win, in half points.
pub(super) const WIN: u32 = 2;

/// How a game stands. A side is a colour in that game, which need not be the entrant's colour in the pairing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameStatus {
    Running,
    Won(Side),
    Drawn,
    /// The other side missed their first turn, or had withdrawn.
    WonByForfeit(Side),
    BothForfeited,
    /// Counts for nobody.
    Void,
}

impl GameStatus {
    /// A side's half points, if the game counts.
    pub fn points(self, side: Side) -> Option<u32> {
        match self {
            Self::Won(winner) | Self::WonByForfeit(winner) => {
                Some(if winner == side { WIN } else { 0 })
            }
            Self::Drawn => Some(WIN / 2),
            Self::BothForfeited => Some(0),
            Self::Running | Self::Void => None,
        }
    }

    /// Whether the game was decided on the board.
    pub fn was_played(self) -> bool {
        matches!(self, Self::Won(_) | Self::Drawn)
    }

    pub fn is_forfeit(self) -> bool {
        matches!(self, Self::WonByForfeit(_) | Self::BothForfeited)
    }

    /// Whether a side came to play, if the result tells. When White forfeits, Black has had no turn to miss.
    pub(super) fn came(self, side: Side) -> Option<bool> {
        match self {
            Self::Won(_) | Self::Drawn => Some(true),
            Self::WonByForfeit(Side::White) => Some(side == Side::White),
            Self::WonByForfeit(Side::Black) => (side == Side::White).then_some(false),
            Self::BothForfeited => Some(false),
            Self::Running | Self::Void => None,
        }
    }
}

/// Two entrants who meet in a round, or one who has a bye.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pairing {
    /// In an arena, the pairings that are made together share a round.
    pub round: u32,
    /// White in the first game. Colours alternate from there.
    pub white: usize,
    /// `None` for a bye.
    pub black: Option<usize>,
    /// The games begun or forfeited so far, in order.
    pub games: Vec<GameStatus>,
}

impl Pairing {
    pub(super) fn between(round: u32, [white, black]: [usize; 2]) -> Self {
        Self { round, white, black: Some(black), games: Vec::new() }
    }

    pub(super) fn bye(round: u32, entrant: usize) -> Self {
        Self { round, white: entrant, black: None, games: Vec::new() }
    }

    /// White and Black in a game, counted from 0. A bye has no games.
    pub fn players(&self, game: usize) -> Option<[usize; 2]> {
        let black = self.black?;
        Some(if game.is_multiple_of(2) { [self.white, black] } else { [black, self.white] })
    }

    /// An entrant's half points from the games of this pairing.
    pub fn points(&self, entrant: usize) -> u32 {
        self.games_of(entrant).filter_map(|(result, side)| result.points(side)).sum()
    }

    pub fn entrants(&self) -> impl Iterator<Item = usize> + use<> {
        [self.white].into_iter().chain(self.black)
    }

    /// Each game's result, with the colour that the entrant had in it.
    pub(super) fn games_of(&self, entrant: usize) -> impl Iterator<Item = (GameStatus, Side)> {
        self.games.iter().enumerate().filter_map(move |(game, &result)| {
            let players = self.players(game)?;
            Some((result, Side::BOTH.into_iter().find(|&side| players[side] == entrant)?))
        })
    }

    /// Whether the entrant came, for each game that tells.
    pub(super) fn appearances(&self, entrant: usize) -> impl Iterator<Item = bool> {
        self.games_of(entrant).filter_map(|(result, side)| result.came(side))
    }

    pub fn is_running(&self) -> bool {
        self.games.contains(&GameStatus::Running)
    }
}
