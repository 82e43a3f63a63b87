//! Hints and reviews. Neither ever looks at a running game between people.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::club::error::{ClubError, Result};
use crate::club::games::begin_on_game;
use crate::club::search_pool::locked;
use crate::club::services::Services;
use crate::engine::{Engine, HINT_NODES, Hint, Review};
use crate::model::*;

pub struct Coach<'a> {
    pub(in crate::club) services: &'a Arc<Services>,
}

/// A player's one review in the making.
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
        ensure(seen.level().is_some(), Refusal::HintsOnlyAgainstComputer)?;
        ensure(seen.tournament.is_none(), Refusal::NoHelpInTournament)?;
        ensure(seen.running_side(caller.user)? == seen.mover(), Refusal::NotYourTurn)?;
        let think = move |engine: &mut Engine| engine.hint(&seen.play);
        let hint = self.services.searches.run(caller.user, HINT_NODES, think).await?;
        let (mut tx, mut game, _) = begin_on_game(self.services, caller, seen.id).await?;
        game.ensure_current(seen.version)?;
        game.assisted = true;
        tx.save_game(&game).await?;
        tx.commit().await?;
        Ok((game, hint.ok_or(ClubError::Search)?))
    }

    /// The review of a finished game, if it has been made.
    pub async fn stored_review(&self, game: &HostedGame) -> Result<Option<Review>> {
        ensure(game.finish.is_some(), Refusal::StillRunning(game.id))?;
        ensure(!game.play.turns().is_empty(), Refusal::NoTurnsPlayed)?;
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
        let (play, progress, mut judgements) =
            (game.play.clone(), Arc::clone(&self.progress), vec![]);
        let step = move |engine: &mut Engine| {
            judgements.push(engine.judge(&play, judgements.len()));
            progress.store(100 * judgements.len() / play.turns().len(), Ordering::Relaxed);
            (judgements.len() == play.turns().len()).then(|| Review::new(judgements.clone()))
        };
        let review = self.services.searches.run_steps(self.player, HINT_NODES, step).await?;
        if let Err(error) = self.keep(game.id, &review).await {
            tracing::warn!(game = game.id.0, %error, "could not store a review");
        }
        Ok(review)
    }

    async fn keep(&self, game: GameId, review: &Review) -> Result<()> {
        let json = serde_json::to_string(review).map_err(|_| ClubError::Search)?;
        let mut tx = self.services.begin_unsynced().await?;
        tx.save_review(game, &json).await?;
        Ok(tx.commit().await?)
    }
}
