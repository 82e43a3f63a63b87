//! Hints and reviews. Neither ever looks at a running game between people.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::club::error::{ClubError, Result};
use crate::club::fair_play::{allow_help, allow_review};
use crate::club::games::begin_on_game;
use crate::club::locking::locked;
use crate::club::services::Services;
use crate::engine::{Engine, HINT_NODES, Hint, REVIEW_STEP_NODES, Review, ReviewJob, Verdict};
use crate::model::*;

pub struct Coach<'a> {
    pub(in crate::club) services: &'a Arc<Services>,
}

/// Held while a player's review is being made, so that they have one at a time.
pub struct ReviewTicket {
    services: Arc<Services>,
    player: UserId,
    /// How many percent are done.
    pub progress: Arc<AtomicUsize>,
}

impl Drop for ReviewTicket {
    fn drop(&mut self) {
        locked(&self.services.reviewing).remove(&self.player);
    }
}

impl Coach<'_> {
    /// A good turn for the caller. The game no longer counts for the ladder.
    pub async fn hint(&self, caller: &Caller, seen: HostedGame) -> Result<(HostedGame, Hint)> {
        seen.allow_hint()?;
        ensure(seen.running_side(caller.user)? == seen.mover(), Refusal::NotYourTurn)?;
        allow_help(self.services, &seen).await?;
        let stamp = seen.stamp();
        let think = move |engine: &mut Engine| engine.hint(&seen.play);
        let hint = self.services.searches.run(caller.user, HINT_NODES, think).await?;
        let (mut tx, mut game, _) = begin_on_game(self.services, caller, seen.id).await?;
        game.ensure_current(stamp)?;
        game.assisted = true;
        tx.save_game(&game).await?;
        tx.commit().await?;
        Ok((game, hint.ok_or(ClubError::Search)?))
    }

    /// The review of a finished game, if it has been made. It refuses a caller who may not have one.
    pub async fn stored_review(
        &self,
        caller: &Caller,
        game: &HostedGame,
    ) -> Result<Option<Review>> {
        ensure(game.finish.is_some(), Refusal::StillRunning(game.id))?;
        ensure(!game.play.turns().is_empty(), Refusal::NoTurnsPlayed)?;
        allow_review(self.services, caller, game).await?;
        let json = self.services.read().await?.review(game.id).await?;
        // One that cannot be read is made again.
        let review = json.and_then(|json| serde_json::from_str::<Review>(&json).ok());
        Ok(review.filter(|review| review.turns().len() == game.play.turns().len()))
    }

    pub fn begin_review(&self, player: UserId) -> Result<ReviewTicket> {
        ensure(locked(&self.services.reviewing).insert(player), Refusal::OneReviewAtATime)?;
        Ok(ReviewTicket { services: Arc::clone(self.services), player, progress: Arc::default() })
    }
}

impl ReviewTicket {
    pub async fn review(self, game: &HostedGame) -> Result<Review> {
        let (mut job, progress) = (ReviewJob::new(&game.play), Arc::clone(&self.progress));
        let step = move |engine: &mut Engine| {
            job.step(engine);
            let (done, total) = job.progress();
            progress.store(100 * done / total, Ordering::Relaxed);
            job.finish()
        };
        let review = self.services.searches.run_steps(self.player, REVIEW_STEP_NODES, step).await?;
        if let Err(error) = self.keep(game.id, &review).await {
            tracing::warn!(game = game.id.0, %error, "could not store a review");
        }
        Ok(review)
    }

    async fn keep(&self, game: GameId, review: &Review) -> Result<()> {
        let json = serde_json::to_string(review).map_err(|_| ClubError::Search)?;
        let mut tx = self.services.begin_unsynced().await?;
        tx.save_review(game, &json).await?;
        for (index, judged) in (0..).zip(review.turns()) {
            if judged.verdict == Verdict::Blunder {
                tx.add_mistake(game, judged.side, index).await?;
            }
        }
        Ok(tx.commit().await?)
    }
}
