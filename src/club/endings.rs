//! How games end, and what an ending counts for.

use super::refusal::ensure;
use super::timers::{CLAIM_AFTER_DAYS, can_claim};
use super::turns::Shown;
use super::{Club, Finish, GameErrand, GameId, Reason, Refusal, Result, Seat, StoredGame, Visitor};
use crate::rules::Side;
use crate::store::Writer;

/// A game that ends before both have played twice is void.
pub fn is_too_short(game: &StoredGame) -> bool {
    game.play.turns().len() < 4
}

impl Club {
    pub async fn resign(&self, visitor: &Visitor, id: GameId) -> Result<StoredGame> {
        let (mut tx, mut game, side) = self.sit_down(visitor, id).await?;
        self.end(&mut tx, &mut game, Some(!side), Reason::Resignation).await?;
        self.commit_game(tx, game, Shown::ByReply).await
    }

    /// Takes the win from an opponent who has been silent too long.
    pub async fn claim(&self, visitor: &Visitor, id: GameId) -> Result<StoredGame> {
        let (mut tx, mut game, side) = self.sit_down(visitor, id).await?;
        let too_early = Refusal::TooEarlyToClaim { days: CLAIM_AFTER_DAYS };
        ensure(can_claim(&game, side, self.now()), too_early)?;
        self.end(&mut tx, &mut game, Some(side), Reason::Claim).await?;
        self.commit_game(tx, game, Shown::ByReply).await
    }

    /// Ends a game away from its board, and has the players told.
    pub(super) async fn end_unseen(
        &self,
        tx: &mut Writer,
        game: &mut StoredGame,
        winner: Option<Side>,
        reason: Reason,
    ) -> Result<()> {
        self.end(tx, game, winner, reason).await?;
        self.save(tx, game).await?;
        if game.level().is_none() {
            self.owe(tx, game, GameErrand::Ended).await?;
        }
        self.owe(tx, game, GameErrand::Board).await
    }

    /// Stores the result with all that follows from it. The caller saves the rest of the game.
    pub(super) async fn end(
        &self,
        tx: &mut Writer,
        game: &mut StoredGame,
        winner: Option<Side>,
        reason: Reason,
    ) -> Result<()> {
        self.advance(tx, game).await?;
        game.offer = None;
        let venue = game.room.venue;
        let void = is_too_short(game) || matches!(reason, Reason::Idle | Reason::Moderator);
        let season = tx.server_settings(venue).await?.season;
        let mut finish = Finish { at: self.now(), season, winner, reason, void, ratings: None };
        if !void {
            finish.ratings = self.rate(tx, game, &finish).await?;
        }
        tx.save_finish(game, &finish).await?;
        game.finish = Some(finish);
        for player in game.seats.iter().filter_map(Seat::person).filter(|_| !void) {
            if player.newcomer {
                tx.end_newcomer(player.id).await?;
            }
            if game.level().is_some() {
                tx.refresh_ladder(venue, player.id).await?;
            }
        }
        Ok(())
    }
}
