//! Analysis boards: opening one, playing on it, and the engine's view of its position.

use crate::club::error::{ClubError, Result};
use crate::club::fair_play::{allow_analysis, allow_review};
use crate::club::locking::locked;
use crate::club::services::Services;
use crate::engine::{Engine, RatedTurn, STUDY_NODES};
use crate::model::*;
use crate::rules::{Game, Turn};
use crate::store::Reader;

/// Opening one more closes a member's oldest.
const MOST_STUDIES: u32 = 20;

pub struct Studies<'a> {
    pub(in crate::club) services: &'a Services,
}

/// The best turns of a position, or why they are withheld.
pub type Analysis = Result<Vec<RatedTurn>, Refusal>;

impl Studies<'_> {
    pub async fn open(&self, caller: &Caller, game: &Game) -> Result<Study> {
        allow_analysis(self.services, caller, &[*game.position()]).await?;
        self.add(caller, game).await
    }

    async fn add(&self, caller: &Caller, game: &Game) -> Result<Study> {
        let mut tx = self.services.begin_synced().await?;
        let player = tx.enrol_caller(caller).await?.id;
        let study = tx.add_study(caller.server(), player, game, MOST_STUDIES).await?;
        tx.commit().await?;
        Ok(study)
    }

    pub async fn open_hosted(&self, caller: &Caller, game: &HostedGame) -> Result<Study> {
        ensure(!game.is_guarded(), Refusal::NearRatedGame(game.id))?;
        ensure(game.finish.is_some(), Refusal::StillRunning(game.id))?;
        allow_review(self.services, caller, game).await?;
        self.add(caller, &game.play).await
    }

    pub async fn get(&self, caller: &Caller, id: Keyed<StudyId>) -> Result<Study> {
        own_study(&mut self.services.read().await?, caller, id).await
    }

    /// Plays a turn after the first `turns`.
    pub async fn play(
        &self,
        caller: &Caller,
        id: Keyed<StudyId>,
        turns: usize,
        turn: Turn,
    ) -> Result<Study> {
        let mut tx = self.services.begin_synced().await?;
        let mut study = own_study(&mut tx, caller, id).await?;
        study.play(turns, turn)?;
        tx.save_study(&study).await?;
        tx.commit().await?;
        Ok(study)
    }

    /// Brings back the turns that it was opened with, and says after how many it had left them.
    pub async fn restore(&self, caller: &Caller, id: Keyed<StudyId>) -> Result<(Study, usize)> {
        let mut tx = self.services.begin_synced().await?;
        let mut study = own_study(&mut tx, caller, id).await?;
        let fork = study.fork().ok_or(Refusal::Outdated)?;
        study.line.truncate(fork);
        study.source[fork..].iter().try_for_each(|&turn| study.line.play(turn))?;
        tx.save_study(&study).await?;
        tx.commit().await?;
        Ok((study, fork))
    }

    pub async fn analyse(&self, caller: &Caller, game: &Game) -> Result<Analysis> {
        let position = *game.position();
        match allow_analysis(self.services, caller, &[position]).await {
            Err(ClubError::Refused(refusal)) => return Ok(Err(refusal)),
            allowed => allowed?,
        }
        let recent = game.earlier().iter().rev().take(position.quiet_slides().into());
        let key = Vec::from_iter(recent.copied().chain([position]));
        if let Some(known) = locked(&self.services.best_turns).get(&key) {
            return Ok(Ok(known.clone()));
        }
        let game = game.clone();
        let think = move |engine: &mut Engine| engine.best_turns(&game);
        let best = self.services.searches.run(caller.user, STUDY_NODES, think).await?;
        locked(&self.services.best_turns).put(key, best.clone());
        Ok(Ok(best))
    }
}

async fn own_study(db: &mut Reader, caller: &Caller, id: Keyed<StudyId>) -> Result<Study> {
    Ok(db.study(caller.user, id).await?.ok_or(Refusal::NoSuchStudy(MOST_STUDIES as usize))?)
}
