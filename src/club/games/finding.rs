//! Which game a caller means, and where its board may go.

use crate::club::error::Result;
use crate::club::presence::Presence;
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

/// Other servers' games do not exist for a caller. One who is in no channel sees all their own.
pub async fn visible_game(db: &mut Reader, caller: &Caller, id: GameId) -> Result<HostedGame> {
    let is_visible = |game: &HostedGame| {
        caller.sees(&game.origin) || caller.place.is_none() && game.side_of(caller.user).is_some()
    };
    match db.game(id).await {
        Err(StoreError::Unreadable) => {
            let board = db.card_of(Subject::Game(id, GameCard::Board)).await?;
            ensure(
                board.is_some_and(|board| caller.sees(&board.channel)),
                Refusal::NoSuchGame(id),
            )?;
            Err(Refusal::DamagedGame(id).into())
        }
        game => Ok(game?.filter(is_visible).ok_or(Refusal::NoSuchGame(id))?),
    }
}

/// The card of a game's board. Every game has one.
pub async fn board_card(db: &mut Reader, game: GameId) -> Result<Card> {
    Ok(db.card_of(Subject::Game(game, GameCard::Board)).await?.ok_or(Refusal::NoSuchGame(game))?)
}

/// The caller where they are or, if they are in no channel, in that of a game's board.
pub async fn at_the_board(db: &mut Reader, caller: &Caller, game: &HostedGame) -> Result<Caller> {
    if caller.place.is_some() {
        return Ok(caller.clone());
    }
    let Channel { scope, id, locale } = board_card(db, game.id).await?.channel;
    // A board that has left its game's channel is taken to be in a thread there.
    let parent = game.origin_parent.or((id != game.origin.id).then_some(game.origin.id));
    Ok(Caller { scope, place: Some(Place { channel: id, parent, locale }), ..caller.clone() })
}

/// Begins a transaction on a running game of the caller's whose time is not up, and gives their side.
pub async fn begin_on_game(
    services: &Services,
    caller: &Caller,
    id: GameId,
) -> Result<(Writer, HostedGame, Side)> {
    let mut tx = services.begin_synced().await?;
    let mut game = visible_game(&mut tx, caller, id).await?;
    let side = game.running_side(caller.user)?;
    game.ensure_in_time(Presence { services }.fair_time(&game, tx.now))?;
    game.seen_at[side] = tx.now;
    tx.save_activity(&game).await?;
    Ok((tx, game, side))
}

impl Games<'_> {
    /// Without the check of who may see it, for the view of a card.
    pub async fn by_id(&self, id: GameId) -> Result<Option<HostedGame>> {
        match self.services.read().await?.game(id).await {
            Err(StoreError::Unreadable) => Err(Refusal::DamagedGame(id).into()),
            game => Ok(game?),
        }
    }

    pub async fn get(&self, caller: &Caller, id: GameId) -> Result<HostedGame> {
        visible_game(&mut self.services.read_via_writer().await?, caller, id).await
    }

    /// The game that a control names, unless it was made for another game of that number.
    pub async fn keyed(&self, caller: &Caller, keyed: Keyed<GameId>) -> Result<HostedGame> {
        let game = self.get(caller, keyed.id).await?;
        ensure(game.keyed() == keyed, Refusal::OtherGame)?;
        Ok(game)
    }

    pub async fn board_card(&self, game: GameId) -> Result<Card> {
        board_card(&mut self.services.read_via_writer().await?, game).await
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
            if let Some(place) = caller.place.as_ref().filter(|_| games.len() > 1) {
                let here = self
                    .services
                    .read()
                    .await?
                    .running_games_shown_in(place.channel, caller.user)
                    .await?;
                let is_here = |game: &HostedGame| here.contains(&game.id);
                if games.iter().any(is_here) {
                    games.retain(is_here);
                }
            }
            let ids = games.iter().map(|game| game.id).collect();
            ensure(games.len() < 2, Refusal::WhichGame(ids))?;
            if let Some(game) = games.pop() {
                return Ok(game);
            }
            ensure(fallback == Fallback::RunningOrFinished, Refusal::NoRunningGame)?;
        }
        let refusal = if fallback == Fallback::Finished {
            Refusal::NoFinishedGame
        } else {
            Refusal::NoRunningGame
        };
        Ok(self.finished(caller, 1).await?.pop().ok_or(refusal)?)
    }

    /// The caller's running games here, those waiting on them first, and then by their deadlines.
    pub async fn running(&self, caller: &Caller) -> Result<Vec<HostedGame>> {
        let mut games = self.services.read_via_writer().await?.running_games(caller.user).await?;
        games.retain(|game| caller.sees(&game.origin));
        games.sort_by_key(|game| {
            let deadline = game.deadline();
            (game.side_of(caller.user) != Some(game.mover()), deadline.is_none(), deadline)
        });
        Ok(games)
    }

    /// Latest first.
    pub async fn finished(&self, caller: &Caller, most: u32) -> Result<Vec<HostedGame>> {
        Ok(self
            .services
            .read()
            .await?
            .finished_games(&caller.channel()?, caller.user, most)
            .await?)
    }

    pub async fn count_running(&self) -> Result<u64> {
        Ok(self.services.read().await?.count_running_games().await?)
    }

    /// Whether a finished game's board is in a thread that the bot started, and its players have no
    /// other game or challenge there.
    pub async fn is_thread_idle(&self, game: &HostedGame, thread: ChannelId) -> Result<bool> {
        let mut db = self.services.read().await?;
        // A thread has the id of the message that it was started from.
        let start = db.card_in(MessageId(thread.0)).await?.map(|card| card.subject);
        let mut is_idle = matches!(start, Some(Subject::Game(_, GameCard::Announcement)))
            && game.arena().is_none();
        for (player, user) in game.people().filter_map(|player| Some((player.id, player.user?))) {
            let is_open_there = |challenge: &Challenge| {
                challenge.closed.is_none() && challenge.card.channel.id == thread
            };
            is_idle &= db.running_games_shown_in(thread, user).await?.is_empty()
                && !db.challenges_by(player).await?.iter().any(is_open_there);
        }
        Ok(is_idle)
    }

    /// Whether the board may be posted anew where a player is. It stays in its thread, and with a
    /// clock it stays where the opponent is sure to see it, unless it has been lost.
    pub async fn may_bring_board(&self, caller: &Caller, game: &HostedGame) -> Result<bool> {
        let board = self.board_card(game.id).await?;
        if board.in_thread_of.is_some() {
            return Ok(false);
        } else if caller.is_in(board.channel.id) {
            return Ok(game.level().is_some() || !caller.scope.is_muted());
        }
        let settings = self.services.read().await?.server_settings(caller.server()).await?;
        let stays = (settings.threads || game.terms.clock.is_some()) && !board.is_lost();
        Ok(!stays && settings.allow_games(caller).is_ok())
    }
}
