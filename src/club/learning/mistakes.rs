//! Learning from the errors that a review has found.

use super::coach::Coach;
use super::refutation::{REFUTATION_NODES, Refutation};
use crate::club::error::{ClubError, Result};
use crate::club::fair_play::allow_line;
use crate::club::games::visible_game;
use crate::engine::{Engine, HintReason, Judgement, STUDY_NODES, Verdict};
use crate::model::*;
use crate::rules::{Game, Turn};

/// How many blunders are passed over, at most, because their games cannot be shown now.
const MOST_SKIPPED: usize = 20;

/// A turn that a review blames.
#[derive(Clone)]
pub struct ReviewedError {
    pub game: HostedGame,
    pub index: usize,
    pub judged: Judgement,
    /// The game up to that turn.
    pub before: Game,
}

impl ReviewedError {
    /// What is true of the turn that the review wanted.
    pub fn reason_for_best(&self) -> HintReason {
        HintReason::of(&self.before, self.judged.best)
    }
}

impl Coach<'_> {
    pub async fn error(
        &self,
        caller: &Caller,
        game: HostedGame,
        index: usize,
    ) -> Result<ReviewedError> {
        let review = self.stored_review(caller, &game).await?;
        let judged = review.and_then(|review| review.turns().get(index).copied());
        let mut before = game.play.clone();
        before.truncate(index);
        let is_error = |judged: &Judgement| {
            judged.verdict > Verdict::Good && before.position().play(judged.best).is_ok()
        };
        let judged = judged.filter(is_error).ok_or(Refusal::Outdated)?;
        allow_line(self.services, caller.user, &[*before.position()]).await?;
        Ok(ReviewedError { game, index, judged, before })
    }

    pub async fn refute(&self, user: UserId, error: &ReviewedError) -> Result<Refutation> {
        let (before, judged) = (error.before.clone(), error.judged);
        let think = move |engine: &mut Engine| Refutation::find(engine, &before, &judged);
        let refutation = self.services.searches.run(user, REFUTATION_NODES, think).await?;
        allow_line(self.services, user, &refutation.positions).await?;
        Ok(refutation)
    }

    /// Whether a legal turn is good enough to stand in an error's place.
    pub async fn mends(&self, user: UserId, error: &ReviewedError, tried: Turn) -> Result<bool> {
        let (before, judged) = (error.before.clone(), error.judged);
        let think = move |engine: &mut Engine| engine.mends(&before, &judged, tried);
        self.services.searches.run(user, STUDY_NODES, think).await
    }

    /// The caller's next blunder to mend here, how often it has been tried, and how many there are.
    pub async fn next_mistake(&self, caller: &Caller) -> Result<(ReviewedError, u32, usize)> {
        let open =
            self.services.read().await?.open_mistakes(&caller.channel()?, caller.user).await?;
        let mut refusal = Refusal::NoMistakesLeft;
        for &(id, index, tries) in open.iter().take(MOST_SKIPPED) {
            let error = async {
                let game = visible_game(&mut self.services.read().await?, caller, id).await?;
                self.error(caller, game, index as usize).await
            };
            match error.await {
                Err(ClubError::Refused(cause)) => refusal = cause,
                error => return Ok((error?, tries, open.len())),
            }
        }
        Err(refusal.into())
    }

    /// Notes a try at one of a member's own blunders, or that its answer was shown. `mended_after` is
    /// set for a good turn, to the number of tries when its copy was opened: it counts only if no
    /// other copy has been tried or shown since. Says whether it counted. One that is not mended
    /// comes back after the others.
    pub async fn note_try(
        &self,
        user: UserId,
        error: &ReviewedError,
        mended_after: Option<u32>,
    ) -> Result<bool> {
        let mut tx = self.services.begin_synced().await?;
        let is_mended =
            tx.note_try_at_mistake(user, error.game.id, error.index as u32, mended_after).await?;
        tx.commit().await?;
        Ok(is_mended)
    }
}
