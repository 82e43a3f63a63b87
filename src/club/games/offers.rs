//! Draws by agreement, and taking turns back.

use super::finding::begin_on_game;
use super::lifecycle::{end_game, save_change};
use crate::club::error::Result;
use crate::club::fair_play::allow_help;
use crate::club::locking::locked;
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
    /// It is for the opponent to answer on this card.
    Waiting(HostedGame, Offer, Card),
    Granted(HostedGame),
}

impl Offers<'_> {
    pub async fn get(&self, game: GameId, number: u32) -> Result<Option<Offer>> {
        let offers = self.services.read().await?.offers(game).await?;
        Ok(offers.into_iter().find(|offer| offer.number == number))
    }

    pub fn is_first_undo_from(&self, menu: MessageId) -> bool {
        locked(&self.services.undone_from).insert(menu)
    }

    /// Offers a person a draw, or asks to undo from `version`, which the computer always allows.
    pub async fn make(
        &self,
        caller: &Caller,
        id: GameId,
        version: u32,
        kind: OfferKind,
    ) -> Result<Offered> {
        let (mut tx, mut game, side) = begin_on_game(self.services, caller, id).await?;
        if caller.channel.id != game.board.channel.id {
            tx.server_settings(caller.server()).await?.allow_games(caller)?;
        }
        let earlier = tx.offers(id).await?;
        let stands =
            |by| earlier.iter().any(|it| (it.kind, it.by) == (kind, by) && it.stands(&game));
        let is_agreed = match kind {
            OfferKind::Draw => stands(!side),
            OfferKind::Undo => {
                game.ensure_current(version)?;
                ensure(game.tournament.is_none(), Refusal::NoHelpInTournament)?;
                ensure(!game.terms.rated, Refusal::UndoInRatedGame)?;
                game.last_turn_of(side).ok_or(Refusal::NothingToUndo)?;
                game.level().is_some()
            }
        };
        if is_agreed {
            self.grant(&mut tx, &mut game, kind, side, ShownBy::Reply).await?;
            tx.commit().await?;
            return Ok(Offered::Granted(game));
        }
        let offer = Offer::new(&game, kind, side, &earlier)?;
        tx.save_offer(id, &offer).await?;
        let channel = Channel { id: caller.channel.id, ..game.board.channel.clone() };
        let subject = Subject::Game(id, GameCard::Offer(offer.number));
        let card = tx.add_card(subject, &channel, ShownBy::Reply).await?;
        tx.commit().await?;
        Ok(Offered::Waiting(game, offer, card))
    }

    /// Says whether the computer accepts.
    pub async fn offer_computer_a_draw(&self, caller: &Caller, seen: HostedGame) -> Result<bool> {
        let side = seen.running_side(caller.user)?;
        // Its answer would tell who stands better.
        allow_help(self.services, &seen).await?;
        let ponder = move |engine: &mut Engine| engine.accepts_draw(&seen.play, !side);
        if !self.services.searches.run(caller.user, DRAW_NODES, ponder).await? {
            return Ok(false);
        }
        let (mut tx, mut game, _) = begin_on_game(self.services, caller, seen.id).await?;
        game.ensure_current(seen.version)?;
        self.grant(&mut tx, &mut game, OfferKind::Draw, side, ShownBy::Outbox).await?;
        tx.commit().await?;
        Ok(true)
    }

    /// Gives the game and the offer as they are afterwards, and the offer's card.
    pub async fn answer(
        &self,
        caller: &Caller,
        id: GameId,
        number: u32,
        accept: bool,
    ) -> Result<(HostedGame, Offer, Card)> {
        let (mut tx, mut game, side) = begin_on_game(self.services, caller, id).await?;
        let is_it = |offer: &Offer| offer.number == number && offer.stands(&game);
        let mut offer = tx.offers(id).await?.into_iter().find(is_it).ok_or(Refusal::OfferLapsed)?;
        ensure(offer.by != side, Refusal::OwnOffer)?;
        let card = tx.card_of(Subject::Game(id, GameCard::Offer(number))).await?;
        let mut card = card.ok_or(Refusal::OfferLapsed)?;
        // First, so that the change to the game leaves this card to the reply.
        tx.mark_stale(&mut card, ShownBy::Reply).await?;
        if accept {
            self.grant(&mut tx, &mut game, offer.kind, offer.by, ShownBy::Outbox).await?;
        }
        (offer.accepted, offer.lapses_at) = (Some(accept), game.version + 1);
        tx.save_offer(id, &offer).await?;
        let card = tx.card(card.id).await?.unwrap_or(card);
        tx.commit().await?;
        Ok((game, offer, card))
    }

    async fn grant(
        &self,
        tx: &mut Writer,
        game: &mut HostedGame,
        kind: OfferKind,
        to: Side,
        shown_by: ShownBy,
    ) -> Result<()> {
        if kind == OfferKind::Draw {
            return end_game(tx, game, None, Reason::Agreement, shown_by).await;
        }
        game.charge_mover(
            Presence { services: self.services }.fair_time(game.server(), tx.now),
            false,
        );
        game.play.truncate(game.last_turn_of(to).ok_or(Refusal::NothingToUndo)?);
        game.assisted = true;
        game.advance(tx.now);
        save_change(tx, game, shown_by).await
    }
}
