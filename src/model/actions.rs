//! What a game lets its players do besides playing turns. Front ends offer these, and `club` checks
//! them by the same rules.

use super::game::HostedGame;
use super::ids::{Keyed, TournamentId};
use super::offer::{Offer, OfferKind};
use super::refusal::{Refusal, ensure};
use super::time::Time;
use crate::rules::{GameResult, Level, Side};

/// A player offers a draw again only after this many turns of their own.
pub const TURNS_BETWEEN_DRAWS: u32 = 10;
/// After this many requests to undo that were not granted, a player makes no more in that game.
pub const MOST_REFUSED_UNDOS: usize = 3;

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
        let is_draw_offered = self.standing_offers().any(|offer| offer.kind == OfferKind::Draw);
        let offered = [
            self.can_claim(side, now).then_some(PlayerAction::Claim),
            self.allow_hint().is_ok().then_some(PlayerAction::Hint),
            self.allow_undo().is_ok().then_some(PlayerAction::Undo),
            (!is_draw_offered).then_some(PlayerAction::Draw),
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
        ensure(self.tournament.is_none(), Refusal::NoHelpInTournament)
    }

    /// Whether taking back a side's last turn also takes back the opponent's answer to it.
    pub fn undo_removes_both(&self, side: Side) -> bool {
        self.mover() == side
    }

    /// Refuses a repeat that would only pester the opponent. `earlier` is all the game's offers.
    pub fn new_offer(
        &self,
        kind: OfferKind,
        by: Side,
        earlier: &[Offer],
    ) -> Result<Offer, Refusal> {
        let own = || earlier.iter().filter(move |offer| (offer.kind, offer.by) == (kind, by));
        ensure(!own().any(|offer| self.stands(offer)), Refusal::AlreadyOffered)?;
        if kind == OfferKind::Draw {
            let is_recent = |offer: &Offer| self.version < offer.made_at + 2 * TURNS_BETWEEN_DRAWS;
            ensure(!own().any(is_recent), Refusal::DrawTooSoon)?;
        } else {
            let refused = || own().filter(|offer| offer.accepted != Some(true));
            ensure(refused().all(|offer| offer.made_at < self.version), Refusal::UndoDeclined)?;
            ensure(refused().count() < MOST_REFUSED_UNDOS, Refusal::TooManyUndos)?;
        }
        let number = earlier.last().map_or(1, |last| last.number + 1);
        // The opponent declines a draw by playing on, so an offer outlasts its maker's own turn.
        let life = if kind == OfferKind::Draw && self.mover() == by { 2 } else { 1 };
        let (made_at, lapses_at) = (self.version, self.version + life);
        Ok(Offer { number, kind, by, made_at, lapses_at, accepted: None })
    }

    pub fn stands(&self, offer: &Offer) -> bool {
        offer.accepted.is_none() && self.version < offer.lapses_at && self.finish.is_none()
    }

    /// The offers that wait for an answer, oldest first.
    pub fn standing_offers(&self) -> impl DoubleEndedIterator<Item = Offer> {
        self.open_offers.iter().copied().filter(|offer| self.stands(offer))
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
