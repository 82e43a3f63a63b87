//! Which game a caller means, and where its board may go.

use crate::club::error::Result;
use crate::club::services::Services;
use crate::model::*;
use crate::rules::Side;
use crate::store::{Reader, StoreError, Writer};

pub struct Games<'a> {
    pub(in crate::club) services: &'a Services,
}

/// What a command means when it names no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fallback {
    Running,
    /// A running one, and against the computer if there is such a one.
    AgainstComputer,
    RunningOrFinished,
    Finished,
}

/// Other servers' games do not exist for a caller.
pub async fn visible_game(db: &mut Reader, caller: &Caller, id: GameId) -> Result<HostedGame> {
    let sees = |board: &Card| caller.channel.sees(&board.channel);
    match db.game(id).await {
        Err(StoreError::Unreadable) => {
            let board = db.card_of(Subject::Game(id, GameCard::Board)).await?;
            ensure(board.as_ref().is_some_and(sees), Refusal::NoSuchGame(id))?;
            Err(Refusal::DamagedGame(id).into())
        }
        game => Ok(game?.filter(|game| sees(&game.board)).ok_or(Refusal::NoSuchGame(id))?),
    }
}

/// A thread has the id of the message that it was started from.
pub async fn is_own_thread(db: &mut Reader, channel: ChannelId) -> Result<bool> {
    let start = db.card_in(MessageId(channel.0)).await?;
    Ok(start.is_some_and(|it| matches!(it.subject, Subject::Game(_, GameCard::Announcement))))
}

/// Begins a transaction on a running game of the caller's, and gives their side.
pub async fn begin_on_game(
    services: &Services,
    caller: &Caller,
    id: GameId,
) -> Result<(Writer, HostedGame, Side)> {
    let mut tx = services.begin_synced().await?;
    let game = visible_game(&mut tx, caller, id).await?;
    let side = game.running_side(caller.user)?;
    Ok((tx, game, side))
}

impl Games<'_> {
    /// For a card, which nobody has asked for.
    pub async fn by_id(&self, id: GameId) -> Result<Option<HostedGame>> {
        match self.services.read().await?.game(id).await {
            Err(StoreError::Unreadable) => Err(Refusal::DamagedGame(id).into()),
            game => Ok(game?),
        }
    }

    pub async fn get(&self, caller: &Caller, id: GameId) -> Result<HostedGame> {
        visible_game(&mut self.services.glance().await?, caller, id).await
    }

    /// The named game; else the caller's only running one in this channel, or in this server.
    pub async fn find(
        &self,
        caller: &Caller,
        named: Option<GameId>,
        fallback: Fallback,
    ) -> Result<HostedGame> {
        if let Some(id) = named {
            return self.get(caller, id).await;
        }
        if fallback != Fallback::Finished {
            let mut games = self.running(caller).await?;
            let is_practice = |game: &HostedGame| game.level().is_some();
            if fallback == Fallback::AgainstComputer && games.iter().any(is_practice) {
                games.retain(is_practice);
            }
            let is_here = |game: &HostedGame| game.board.channel.id == caller.channel.id;
            if games.iter().any(is_here) {
                games.retain(is_here);
            }
            let ids = games.iter().map(|game| game.id).collect();
            ensure(games.len() < 2, Refusal::WhichGame(ids))?;
            if let Some(game) = games.pop() {
                return Ok(game);
            }
            ensure(fallback == Fallback::RunningOrFinished, Refusal::NoRunningGame)?;
        }
        Ok(self.finished(caller, 1).await?.pop().ok_or(Refusal::NoFinishedGame)?)
    }

    /// The caller's running games here, those waiting on them first, and then by their deadlines.
    pub async fn running(&self, caller: &Caller) -> Result<Vec<HostedGame>> {
        let mut games = self.services.glance().await?.running_games(caller.user).await?;
        games.retain(|game| caller.channel.sees(&game.board.channel));
        games.sort_by_key(|game| {
            let deadline = game.deadline();
            (game.side_of(caller.user) != Some(game.mover()), deadline.is_none(), deadline)
        });
        Ok(games)
    }

    /// Latest first.
    pub async fn finished(&self, caller: &Caller, most: u32) -> Result<Vec<HostedGame>> {
        Ok(self.services.read().await?.finished_games(&caller.channel, caller.user, most).await?)
    }

    pub async fn count_running(&self) -> Result<u64> {
        Ok(self.services.read().await?.count_running_games().await?)
    }

    /// Whether a finished game's thread is one that the bot started, and its players have left.
    pub async fn is_thread_idle(&self, game: &HostedGame) -> Result<bool> {
        let (mut db, thread) = (self.services.read().await?, game.board.channel.id);
        let mut is_idle = is_own_thread(&mut db, thread).await?;
        for (player, user) in game.people().filter_map(|it| Some((it.id, it.user?))) {
            let games = db.running_games(user).await?.into_iter().map(|it| it.board);
            let challenges = db.challenges_by(player).await?.into_iter();
            let open = challenges.filter(|it| it.closed.is_none()).map(|it| it.card);
            is_idle &= games.chain(open).all(|card| card.channel.id != thread);
        }
        Ok(is_idle)
    }

    /// Whether a player's reply may become the board here. A board stays where the opponent can be
    /// sure to see it when there is a clock, and in its thread, unless it has been lost.
    pub async fn may_bring_board(&self, caller: &Caller, game: &HostedGame) -> Result<bool> {
        if game.board.in_thread_of.is_some() {
            return Ok(false);
        } else if caller.channel.id == game.board.channel.id {
            return Ok(game.level().is_some() || !caller.channel.scope.is_muted());
        }
        let settings = self.services.read().await?.server_settings(caller.server()).await?;
        let stays = (settings.threads || game.terms.clock.is_some()) && !game.board.is_lost();
        Ok(!stays && settings.allow_games(caller).is_ok())
    }
}
