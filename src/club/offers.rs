//! Draws by agreement, and taking turns back.

use super::refusal::ensure;
use super::turns::{Shown, ensure_current};
use super::{Club, GameId, OfferKind, Reason, Refusal, Result, StoredGame, Urgency, Visitor};
use crate::engine::{DRAW_NODES, Engine};
use crate::rules::Side;
use crate::store::{Offer, Writer};

/// What became of an offer.
pub enum Offered {
    /// The opponent of this side has yet to answer.
    Waiting(StoredGame, Side),
    Granted(StoredGame),
    Declined(StoredGame),
}

impl Club {
    /// Offers a draw, or asks to undo from `version`. The computer answers by itself.
    pub async fn offer(
        &self,
        visitor: &Visitor,
        id: GameId,
        version: u32,
        kind: OfferKind,
    ) -> Result<Offered> {
        let (mut tx, mut game, side) = self.sit_down(visitor, id).await?;
        let offer = Offer { kind, by: side };
        if kind == OfferKind::Undo {
            ensure_current(&game, version)?;
            ensure(!game.terms.rated, Refusal::UndoInRatedGame)?;
            last_turn_of(&game, side).ok_or(Refusal::NothingToUndo)?;
        }
        let agreed = match kind {
            OfferKind::Undo => game.level().is_some(),
            OfferKind::Draw => game.offer == Some(Offer { kind, by: !side }),
        };
        if agreed {
            return self.grant(tx, game, offer, Shown::ByReply).await;
        }
        if game.level().is_some() {
            drop(tx);
            return self.offer_computer_a_draw(visitor, game, offer).await;
        }
        let may_offer = game.offered_at_version != Some(game.version) && game.offer != Some(offer);
        ensure(may_offer, Refusal::AlreadyOffered)?;
        (game.offer, game.offered_at_version) = (Some(offer), Some(game.version));
        self.save(&mut tx, &game).await?;
        tx.commit().await?;
        Ok(Offered::Waiting(game, side))
    }

    async fn offer_computer_a_draw(
        &self,
        visitor: &Visitor,
        seen: StoredGame,
        offer: Offer,
    ) -> Result<Offered> {
        let play = seen.play.clone();
        let ponder = move |engine: &mut Engine| engine.accepts_draw(&play, !offer.by);
        if !self.shared.pool.run(Urgency::Live(visitor.user, DRAW_NODES), ponder).await? {
            return Ok(Offered::Declined(seen));
        }
        let (tx, game, _) = self.sit_down(visitor, seen.id).await?;
        ensure_current(&game, seen.version)?;
        self.grant(tx, game, offer, Shown::ByOutbox).await
    }

    /// Answers the offer that was made at `version`. Gives `None` if it no longer stands.
    pub async fn answer_offer(
        &self,
        visitor: &Visitor,
        id: GameId,
        version: u32,
        accept: bool,
    ) -> Result<Option<(OfferKind, Offered)>> {
        let (mut tx, mut game, side) = self.sit_down(visitor, id).await?;
        let Some(offer) = game.offer.take().filter(|_| game.offered_at_version == Some(version))
        else {
            return Ok(None);
        };
        ensure(offer.by != side, Refusal::OwnOffer)?;
        if accept {
            return Ok(Some((offer.kind, self.grant(tx, game, offer, Shown::ByReply).await?)));
        }
        self.save(&mut tx, &game).await?;
        tx.commit().await?;
        Ok(Some((offer.kind, Offered::Declined(game))))
    }

    async fn grant(
        &self,
        mut tx: Writer,
        mut game: StoredGame,
        offer: Offer,
        shown: Shown,
    ) -> Result<Offered> {
        match offer.kind {
            OfferKind::Draw => self.end(&mut tx, &mut game, None, Reason::Agreement).await?,
            OfferKind::Undo => {
                game.play.truncate(last_turn_of(&game, offer.by).ok_or(Refusal::NothingToUndo)?);
                (game.offer, game.assisted) = (None, true);
                self.advance(&mut tx, &mut game).await?;
            }
        }
        Ok(Offered::Granted(self.commit_game(tx, game, shown).await?))
    }
}

fn last_turn_of(game: &StoredGame, side: Side) -> Option<usize> {
    game.play.earlier().iter().rposition(|position| position.mover() == side)
}
