//! Draws by agreement, and taking turns back.

use super::finding::{begin_on_game, board_card};
use super::lifecycle::{end_game, save_and_schedule};
use crate::club::error::{ClubError, Result};
use crate::club::fair_play::allow_help;

use crate::club::presence::Presence;
use crate::club::services::Services;
use crate::engine::{DRAW_NODES, Engine};
use crate::model::*;
use crate::rules::Side;
use crate::store::Writer;

pub struct Offers<'a> {
    pub(in crate::club) services: &'a Services,
}

/// What became of an offer.
pub enum Offered {
    /// It is for the opponent to answer, on this card.
    Posted(Subject),
    /// The same in a quick game, whose board shows it.
    InBoard,
    Granted(Box<HostedGame>),
    /// The computer plays on.
    Declined,
}

impl Offers<'_> {
    pub async fn get(&self, game: GameId, number: u32) -> Result<Option<Offer>> {
        let offers = self.services.read().await?.offers(game).await?;
        Ok(offers.into_iter().find(|offer| offer.number == number))
    }

    /// Offers a draw. The computer answers at once, and so does an opponent whose own offer stands.
    pub async fn offer_draw(&self, caller: &Caller, seen: HostedGame) -> Result<Offered> {
        let (id, stamp, is_computer) = (seen.id, seen.stamp(), seen.level().is_some());
        if is_computer && !self.computer_accepts_draw(caller, seen).await? {
            return Ok(Offered::Declined);
        }
        let (tx, game, side) = begin_on_game(self.services, caller, id).await?;
        if is_computer {
            game.ensure_current(stamp)?;
        }
        let is_mutual = |offer: Offer| (offer.kind, offer.by) == (OfferKind::Draw, !side);
        let is_agreed = is_computer || game.standing_offers().any(is_mutual);
        self.conclude(tx, caller, game, OfferKind::Draw, is_agreed).await
    }

    /// Asks to take back the caller's last turn before `stamp`, which the computer always allows.
    pub async fn ask_undo(
        &self,
        caller: &Caller,
        id: GameId,
        stamp: Keyed<u32>,
    ) -> Result<Offered> {
        let (tx, game, side) = begin_on_game(self.services, caller, id).await?;
        game.ensure_current(stamp)?;
        game.allow_undo()?;
        game.last_turn_of(side).ok_or(Refusal::NothingToUndo)?;
        let is_agreed = game.level().is_some();
        self.conclude(tx, caller, game, OfferKind::Undo, is_agreed).await
    }

    async fn computer_accepts_draw(&self, caller: &Caller, seen: HostedGame) -> Result<bool> {
        let side = seen.running_side(caller.user)?;
        // Its answer would tell who stands better.
        allow_help(self.services, &seen).await?;
        let think = move |engine: &mut Engine| engine.accepts_draw(&seen.play, !side);
        self.services.searches.run(caller.user, DRAW_NODES, think).await
    }

    /// Grants what is agreed, and otherwise stores the offer. Its card goes where the caller is.
    async fn conclude(
        &self,
        mut tx: Writer,
        caller: &Caller,
        mut game: HostedGame,
        kind: OfferKind,
        is_agreed: bool,
    ) -> Result<Offered> {
        let (side, board) = (game.running_side(caller.user)?, board_card(&mut tx, game.id).await?);
        let here = caller.place.as_ref().map_or(board.channel.id, |place| place.channel);
        if here != board.channel.id {
            tx.server_settings(caller.server()).await?.allow_games(caller)?;
        }
        let offered = if is_agreed {
            self.grant(&mut tx, &mut game, kind, side).await?;
            Offered::Granted(Box::new(game))
        } else {
            let offer = game.new_offer(kind, side, &tx.offers(game.id).await?)?;
            tx.save_offer(game.id, &offer).await?;
            if game.is_quick() {
                Offered::InBoard
            } else {
                let subject = Subject::Game(game.id, GameCard::Offer(offer.number));
                tx.add_card(subject, &Channel { id: here, ..board.channel }).await?;
                Offered::Posted(subject)
            }
        };
        tx.commit().await?;
        Ok(offered)
    }

    pub async fn answer(
        &self,
        caller: &Caller,
        id: GameId,
        number: u32,
        accept: bool,
    ) -> Result<HostedGame> {
        let (mut tx, mut game, side) = match begin_on_game(self.services, caller, id).await {
            Err(ClubError::Refused(Refusal::GameOver(_))) => {
                return Err(Refusal::OfferLapsed.into());
            }
            begun => begun?,
        };
        let offer = game.standing_offers().find(|offer| offer.number == number);
        let mut offer = offer.ok_or(Refusal::OfferLapsed)?;
        ensure(offer.by != side, Refusal::OwnOffer)?;
        if accept {
            self.grant(&mut tx, &mut game, offer.kind, offer.by).await?;
        }
        (offer.accepted, offer.lapses_at) = (Some(accept), game.version + 1);
        tx.save_offer(id, &offer).await?;
        tx.commit().await?;
        Ok(game)
    }

    async fn grant(
        &self,
        tx: &mut Writer,
        game: &mut HostedGame,
        kind: OfferKind,
        to: Side,
    ) -> Result<()> {
        if kind == OfferKind::Draw {
            return end_game(tx, game, None, Reason::Agreement).await;
        }
        game.take_back(to, Presence { services: self.services }.fair_time(game, tx.now))?;
        game.assisted = true;
        game.advance(tx.now);
        save_and_schedule(tx, game).await
    }
}
