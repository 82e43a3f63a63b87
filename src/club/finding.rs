//! Which game a player means, and what they are in it.

use super::refusal::ensure;
use super::{Challenge, Club, GameId, Refusal, Result, ServerSettings, StoredGame, Venue, Visitor};
use crate::rules::Side;
use crate::store::Reader;

/// What a command means when it names no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fallback {
    Running,
    RunningOrFinished,
    Finished,
}

impl Visitor {
    /// A game that can be seen from here. Other servers' games do not exist for a visitor.
    pub(super) async fn load(&self, db: &mut Reader, id: GameId) -> Result<StoredGame> {
        let game = db.game(id).await?.filter(|game| self.room.sees(&game.room));
        Ok(game.ok_or(Refusal::NoSuchGame(id))?)
    }

    /// The visitor's side in a game that is still running.
    pub fn side_in(&self, game: &StoredGame) -> Result<Side, Refusal> {
        ensure(game.finish.is_none(), Refusal::GameOver(game.id))?;
        game.side_of(self.user).ok_or(Refusal::NotAPlayer)
    }

    pub(super) fn may_play_here(&self, settings: &ServerSettings) -> Result<(), Refusal> {
        let here = |channel: &_| *channel == self.room.channel || Some(*channel) == self.parent;
        let allowed = settings.channels.is_empty() || settings.channels.iter().any(here);
        ensure(allowed, Refusal::WrongChannel(settings.channels.clone()))
    }
}

impl Club {
    pub async fn game(&self, visitor: &Visitor, id: GameId) -> Result<StoredGame> {
        visitor.load(&mut self.store.read().await?, id).await
    }

    /// The named game; else the visitor's only running one in this channel, or in this server.
    pub async fn find_game(
        &self,
        visitor: &Visitor,
        named: Option<GameId>,
        fallback: Fallback,
    ) -> Result<StoredGame> {
        if let Some(id) = named {
            return self.game(visitor, id).await;
        }
        if fallback != Fallback::Finished {
            let mut games = self.running_games(visitor).await?;
            let is_here = |game: &StoredGame| game.room.channel == visitor.room.channel;
            if games.iter().any(is_here) {
                games.retain(is_here);
            }
            let ids = games.iter().map(|game| game.id).collect();
            ensure(games.len() < 2, Refusal::WhichGame(ids))?;
            if let Some(game) = games.pop() {
                return Ok(game);
            }
            ensure(fallback != Fallback::Running, Refusal::NoRunningGame)?;
        }
        Ok(self.finished_games(visitor, 1).await?.pop().ok_or(Refusal::NoFinishedGame)?)
    }

    /// The visitor's running games here, those waiting on them first.
    pub async fn running_games(&self, visitor: &Visitor) -> Result<Vec<StoredGame>> {
        let mut games = self.store.read().await?.running_games(visitor.user).await?;
        games.retain(|game| visitor.room.sees(&game.room));
        games.sort_by_key(|game| game.side_of(visitor.user) != Some(game.mover()));
        Ok(games)
    }

    /// Latest first.
    pub async fn finished_games(&self, visitor: &Visitor, most: u32) -> Result<Vec<StoredGame>> {
        Ok(self.store.read().await?.finished_games(&visitor.room, visitor.user, most).await?)
    }

    /// The open challenges here that name the visitor, and then their own.
    pub async fn open_challenges(&self, visitor: &Visitor) -> Result<Vec<Challenge>> {
        let mut db = self.store.read().await?;
        let mut challenges = db.challenges_to(visitor.user).await?;
        if let Some(player) = db.player(visitor.room.venue, visitor.user).await? {
            challenges.extend(db.challenges_by(player.id).await?);
        }
        challenges.retain(|it| self.is_open(it) && visitor.room.sees(&it.details.room));
        Ok(challenges)
    }

    pub async fn server_settings(&self, visitor: &Visitor) -> Result<ServerSettings> {
        Ok(self.store.read().await?.server_settings(visitor.room.venue).await?)
    }

    /// Whether a player's reply may become the live board here. A board stays where the opponent
    /// can be sure to see it when there is a clock, and in its thread, unless it has been lost.
    pub async fn may_bring_board(&self, visitor: &Visitor, game: &StoredGame) -> Result<bool> {
        if visitor.room.channel == game.room.channel {
            return Ok(
                game.level().is_some() || visitor.room.venue != Venue::Guest { public: false }
            );
        }
        let settings = self.server_settings(visitor).await?;
        let stays =
            (settings.threads || game.terms.clock.is_some()) && game.shown_version.is_some();
        Ok(!stays && visitor.may_play_here(&settings).is_ok())
    }

    /// Refuses where the moderators have ruled out games, unless this game is there already.
    pub async fn may_post_here(&self, visitor: &Visitor, game: Option<&StoredGame>) -> Result<()> {
        if game.is_none_or(|game| game.room.channel != visitor.room.channel) {
            visitor.may_play_here(&self.server_settings(visitor).await?)?;
        }
        Ok(())
    }
}
