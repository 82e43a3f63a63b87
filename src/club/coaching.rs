//! Hints and reviews. Neither ever looks at a running game between people.

use std::sync::Arc;

use super::refusal::ensure;
use super::turns::ensure_current;
use super::{
    Club, ClubError, GameId, Hint, Refusal, Result, Review, StoredGame, Urgency, UserId, Visitor,
    locked,
};
use crate::engine::{Engine, HINT_NODES};

/// A player's one review in the making.
pub struct ReviewTicket {
    club: Club,
    player: UserId,
}

impl Drop for ReviewTicket {
    fn drop(&mut self) {
        locked(&self.club.shared.reviewing).remove(&self.player);
    }
}

impl Club {
    /// A good turn for the visitor. The game no longer counts for the ladder.
    pub async fn hint(&self, visitor: &Visitor, seen: StoredGame) -> Result<(StoredGame, Hint)> {
        ensure(seen.level().is_some(), Refusal::HintsOnlyAgainstComputer)?;
        ensure(visitor.side_in(&seen)? == seen.mover(), Refusal::NotYourTurn)?;
        let think = move |engine: &mut Engine| engine.hint(&seen.play);
        let hint = self.shared.pool.run(Urgency::Live(visitor.user, HINT_NODES), think).await?;
        let (mut tx, mut game, _) = self.sit_down(visitor, seen.id).await?;
        ensure_current(&game, seen.version)?;
        game.assisted = true;
        self.save(&mut tx, &game).await?;
        tx.commit().await?;
        Ok((game, hint.ok_or(ClubError::Search)?))
    }

    /// The review of a finished game, if it has been made.
    pub async fn stored_review(&self, game: &StoredGame) -> Result<Option<Review>> {
        ensure(game.finish.is_some(), Refusal::StillRunning(game.id))?;
        ensure(!game.play.turns().is_empty(), Refusal::NoTurnsPlayed)?;
        let json = self.store.read().await?.review(game.id).await?;
        // One that cannot be read is made again.
        let review = json.and_then(|json| serde_json::from_str::<Review>(&json).ok());
        Ok(review.filter(|review| review.turns().len() == game.play.turns().len()))
    }

    pub fn begin_review(&self, visitor: &Visitor) -> Result<ReviewTicket> {
        ensure(locked(&self.shared.reviewing).insert(visitor.user), Refusal::OneReviewAtATime)?;
        Ok(ReviewTicket { club: self.clone(), player: visitor.user })
    }

    async fn keep_review(&self, game: GameId, review: &Review) -> Result<()> {
        let json = serde_json::to_string(review).map_err(|_| ClubError::Search)?;
        let mut tx = self.store.jot().await?;
        tx.save_review(game, &json).await?;
        Ok(tx.commit().await?)
    }
}

impl ReviewTicket {
    /// Queues one turn at a time, so that a live game never waits for more than one of them.
    pub async fn review(self, game: &StoredGame) -> Result<Review> {
        ensure(game.finish.is_some(), Refusal::StillRunning(game.id))?;
        let play = Arc::new(game.play.clone());
        let mut judgements = Vec::new();
        for index in 0..play.turns().len() {
            let play = Arc::clone(&play);
            let judge = move |engine: &mut Engine| engine.judge(&play, index);
            judgements.push(self.club.shared.pool.run(Urgency::Background, judge).await?);
        }
        let review = Review::new(judgements);
        if let Err(error) = self.club.keep_review(game.id, &review).await {
            tracing::warn!(game = game.id.0, %error, "could not store a review");
        }
        Ok(review)
    }
}
