//! A tournament with all its pairings and results.

use std::ops::Deref;
use std::sync::Arc;

use super::plan::Programme;
use super::state::{Absence, Entrant, Tournament, TournamentStage};
use crate::model::ids::{ChannelId, GameId, MessageId};
use crate::model::time::{DAY, Time};
use crate::pairing::{BadPairing, Competition, GameStatus, Pairing};
use crate::rules::{GameResult, Side};

#[derive(Clone, Debug)]
pub struct TournamentRecord {
    pub tournament: Tournament,
    pub competition: Competition,
    /// For each of the competition's pairings, its games. A walkover has none.
    pub games: Arc<Vec<Vec<Option<PairedGame>>>>,
}

#[derive(Clone, Copy, Debug)]
pub struct PairedGame {
    pub id: GameId,
    /// Where its board is.
    pub channel: ChannelId,
    pub message: Option<MessageId>,
    /// For each side, whether they played a turn or otherwise showed that they were there.
    pub came: [bool; 2],
    /// Both have played twice.
    pub is_under_way: bool,
    pub ended_at: Option<Time>,
}

/// A tournament's pairings as they were last read, so that only changes need reading next time.
#[derive(Debug, Default)]
pub struct PairingHistory {
    /// The highest revision among them.
    pub revision: i64,
    pub pairings: Arc<Vec<Pairing>>,
    pub games: Arc<Vec<Vec<Option<PairedGame>>>>,
}

/// What a moderator's ruling on one of its games would do to a tournament.
#[derive(Debug)]
pub enum RulingEffect {
    /// It is finished, and would then stand like this.
    FinalStandings(Box<TournamentRecord>),
    /// In a knock-out, the next round has been paired.
    RoundStands,
    /// In a knock-out, it counts toward who goes on.
    DecidesPairing,
    ChangesStandings,
}

impl Deref for TournamentRecord {
    type Target = Tournament;

    fn deref(&self) -> &Tournament {
        &self.tournament
    }
}

impl TournamentRecord {
    pub fn new(tournament: Tournament, history: &PairingHistory) -> Result<Self, BadPairing> {
        let Tournament { plan, entrants, .. } = &tournament;
        let competition = Competition::new(
            plan.programme.pairing(entrants.len()),
            plan.games,
            entrants.iter().map(Entrant::attendance).collect(),
            Arc::clone(&history.pairings),
        )?;
        let record =
            TournamentRecord { tournament, competition, games: Arc::clone(&history.games) };
        Ok(if record.stage == TournamentStage::Finished { record.finished() } else { record })
    }

    /// The same tournament, finished as it stands.
    pub fn finished(mut self) -> TournamentRecord {
        self.tournament.stage = TournamentStage::Finished;
        let no_shows = self.no_shows();
        self.competition.conclude(no_shows);
        self
    }

    /// Those who were never paired, and those who came to none of their forfeited games and played no
    /// other. Black did not have to come to a game whose White has chosen to leave.
    fn no_shows(&self) -> Vec<usize> {
        let count = self.entrants.len();
        let (mut is_paired, mut came, mut missed) =
            (vec![false; count], vec![false; count], vec![false; count]);
        let paired = self.competition.pairings().iter().flat_map(Pairing::entrants);
        paired.for_each(|place| is_paired[place] = true);
        for (game, players, status) in self.played() {
            let white_left =
                self.entrants[players[Side::White]].absence == Some(Absence::Withdrawn);
            for side in Side::BOTH {
                let is_excused = side == Side::Black && white_left && !game.came[Side::White];
                came[players[side]] |= game.came[side] || status.was_played();
                missed[players[side]] |= status.is_forfeit() && !is_excused;
            }
        }
        let is_no_show = |&place: &usize| {
            let is_person = self.entrants[place].seat.person().is_some();
            !is_paired[place] || is_person && missed[place] && !came[place]
        };
        (0..count).filter(is_no_show).collect()
    }

    /// When the next round of a running tournament opens, if that is known.
    pub fn next_round_at(&self) -> Option<Time> {
        let Programme::League { days } = self.plan.programme else { return self.next_at };
        let round = self.competition.round();
        (Some(round) < self.competition.rounds()).then(|| self.stage_since + DAY * days * round)
    }

    /// Each game that was begun, with the places of its White and its Black, and how it stands.
    pub fn played(&self) -> impl Iterator<Item = (PairedGame, [usize; 2], GameStatus)> {
        self.competition.pairings().iter().zip(self.games.iter()).flat_map(|(pairing, games)| {
            let games = games.iter().zip(&pairing.games).enumerate();
            games.filter_map(|(number, (&game, &status))| {
                Some((game?, pairing.players(number)?, status))
            })
        })
    }

    /// `None` if the game is not one of this tournament's.
    pub fn effect_of_ruling(mut self, id: GameId, result: GameResult) -> Option<RulingEffect> {
        let (pairing, number) = self.games.iter().enumerate().find_map(|(pairing, games)| {
            Some((pairing, games.iter().position(|game| game.is_some_and(|game| game.id == id))?))
        })?;
        let status = match result {
            GameResult::Win(side) => GameStatus::Won(side),
            GameResult::Draw => GameStatus::Drawn,
            GameResult::Void => GameStatus::Void,
        };
        self.competition.set_result(pairing, number, status);
        let is_latest = self.competition.pairings()[pairing].round == self.competition.round();
        Some(match (self.stage, self.plan.programme) {
            (TournamentStage::Finished, _) => {
                RulingEffect::FinalStandings(Box::new(self.finished()))
            }
            (TournamentStage::Running, Programme::Knockout) if is_latest => {
                RulingEffect::DecidesPairing
            }
            (_, Programme::Knockout) => RulingEffect::RoundStands,
            _ => RulingEffect::ChangesStandings,
        })
    }
}
