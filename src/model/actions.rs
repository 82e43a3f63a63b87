//! What a game lets its players do beside playing turns. Front ends offer these, and `club` checks
//! them by the same rules.

use super::game::HostedGame;
use super::ids::{Keyed, TournamentId};
use super::refusal::{Refusal, ensure};
use super::time::Time;
use crate::rules::{GameResult, Level, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerAction {
    Claim,
    Hint,
    Undo,
    Draw,
    Resign,
    /// A game against the level above the one that was just beaten.
    NextLevel(Level),
    /// Asking for the next game in this arena.
    Ready(Keyed<TournamentId>),
    Standings(Keyed<TournamentId>),
    Rematch,
    Review,
    Replay,
}

impl HostedGame {
    /// What a side is offered while the game runs.
    pub fn running_actions(&self, side: Side, now: Time) -> Vec<PlayerAction> {
        let offered = [
            self.can_claim(side, now).then_some(PlayerAction::Claim),
            self.allow_hint().is_ok().then_some(PlayerAction::Hint),
            self.allow_undo().is_ok().then_some(PlayerAction::Undo),
            Some(PlayerAction::Draw),
            Some(PlayerAction::Resign),
        ];
        offered.into_iter().flatten().collect()
    }

    /// What is offered once it is over.
    pub fn closing_actions(&self) -> Vec<PlayerAction> {
        let is_worth_a_look = !self.is_too_short();
        let offered = [
            self.next_level().map(PlayerAction::NextLevel),
            self.arena().map(PlayerAction::Ready),
            self.tournament.as_ref().map(|tournament| PlayerAction::Standings(tournament.id)),
            self.allow_rematch().is_ok().then_some(PlayerAction::Rematch),
            is_worth_a_look.then_some(PlayerAction::Review),
            is_worth_a_look.then_some(PlayerAction::Replay),
        ];
        offered.into_iter().flatten().collect()
    }

    pub fn allow_hint(&self) -> Result<(), Refusal> {
        ensure(self.level().is_some(), Refusal::HintsOnlyAgainstComputer)?;
        ensure(self.tournament.is_none(), Refusal::NoHelpInTournament)
    }

    pub fn allow_undo(&self) -> Result<(), Refusal> {
        ensure(self.tournament.is_none(), Refusal::NoHelpInTournament)?;
        ensure(!self.terms.rated, Refusal::UndoInRatedGame)
    }

    pub fn allow_rematch(&self) -> Result<(), Refusal> {
        ensure(self.finish.is_some(), Refusal::StillRunning(self.id))?;
        ensure(!self.rematched, Refusal::Rematched)?;
        ensure(self.tournament.is_none(), Refusal::UnknownInput)?;
        ensure(self.people().all(|player| player.user.is_some()), Refusal::OpponentErased)
    }

    /// The level above the one that a person has beaten in this game.
    pub fn next_level(&self) -> Option<Level> {
        let GameResult::Win(winner) = self.result().filter(|_| self.tournament.is_none())? else {
            return None;
        };
        Level::new(self.seats[!winner].level()?.number() + 1)
    }
}
