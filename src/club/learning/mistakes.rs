//! Learning from the errors that a review has found.

use super::coach::Coach;
use crate::club::error::{ClubError, Result};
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
        Ok(ReviewedError { game, index, judged, before })
    }

    /// Both sides' best turns after an error, and what is true of the first.
    pub async fn refute(
        &self,
        user: UserId,
        error: &ReviewedError,
    ) -> Result<(Vec<Turn>, Option<HintReason>)> {
        let mut after = error.game.play.clone();
        after.truncate(error.index + 1);
        let think = move |engine: &mut Engine| {
            let line = engine.best_line(&after);
            let reason = line.first().map(|&reply| HintReason::of(&after, reply));
            (line, reason)
        };
        self.services.searches.run(user, STUDY_NODES, think).await
    }

    /// Whether a legal turn is good enough to stand in an error's place.
    pub async fn mends(&self, user: UserId, error: &ReviewedError, tried: Turn) -> Result<bool> {
        let (before, judged) = (error.before.clone(), error.judged);
        let think = move |engine: &mut Engine| engine.mends(&before, &judged, tried);
        self.services.searches.run(user, STUDY_NODES, think).await
    }

    /// The caller's next blunder to mend here, and how many there are.
    pub async fn next_mistake(&self, caller: &Caller) -> Result<(ReviewedError, usize)> {
        let open =
            self.services.read().await?.open_mistakes(&caller.channel()?, caller.user).await?;
        let mut refusal = Refusal::NoMistakesLeft;
        for &(id, index) in open.iter().take(MOST_SKIPPED) {
            let error = async {
                let game = visible_game(&mut self.services.read().await?, caller, id).await?;
                self.error(caller, game, index as usize).await
            };
            match error.await {
                Err(ClubError::Refused(cause)) => refusal = cause,
                error => return Ok((error?, open.len())),
            }
        }
        Err(refusal.into())
    }

    /// One that is not mended comes back after the others.
    pub async fn note_try(&self, user: UserId, error: &ReviewedError, mended: bool) -> Result<()> {
        let mut tx = self.services.begin_synced().await?;
        tx.note_try_at_mistake(user, error.game.id, error.index as u32, mended).await?;
        Ok(tx.commit().await?)
    }
}
