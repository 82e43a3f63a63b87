//! Whether a game's mover can still reach it, by any front end.
//!
//! Discord loses a game when its channel is deleted, or its server removes the bot. Unless the mover
//! has the board open elsewhere, the clock then stops, with the time of their turn given back.
//! It starts again as after any turn, when
//! a front end has shown the board. A game that is never shown again is closed without a result.

use std::sync::Arc;
use std::time::Duration;

use super::error::Result;
use super::locking::locked;
use super::open_boards::OpenBoard;
use super::presence::Presence;
use super::services::Services;
use super::tournaments::{cut_off_tournaments, unfinished};
use crate::model::*;
use crate::rules::Side;
use crate::store::Writer;

/// A request can arrive this long after its server has removed the bot.
const LATEST_REQUEST: Duration = Duration::from_secs(10);

pub struct Reach<'a> {
    pub(super) services: &'a Services,
}

impl Reach<'_> {
    /// For a front end that keeps a board open in front of a player, without Discord.
    pub fn board_open(&self, game: GameId, side: Side) -> OpenBoard {
        let boards = Arc::clone(&self.services.open_boards);
        OpenBoard::new(boards, (game, side), self.services.now())
    }

    /// The time at which the mover's clock stands, or `None` if it runs.
    pub fn charged_until(&self, game: &HostedGame) -> Option<Time> {
        let now = self.services.now();
        let fair = Presence { services: self.services }.fair_time(game, now);
        game.timing.paused_at.or((fair < now).then_some(fair))
    }

    /// Stops the games and tournaments of a server, or of one of its channels.
    pub(super) async fn cut_off(
        &self,
        tx: &mut Writer,
        server: ServerId,
        channel: Option<ChannelId>,
    ) -> Result<()> {
        for game in tx.running_games_in(server, channel).await? {
            self.board_lost(tx, game).await?;
            // A board that is lost may be posted in another channel.
            tx.give_up_card(Subject::Game(game, GameCard::Board)).await?;
        }
        cut_off_tournaments(tx, server, channel).await
    }

    /// Stops a clock whose board Discord has lost, unless its mover has it open elsewhere.
    pub(super) async fn board_lost(&self, tx: &mut Writer, id: GameId) -> Result<()> {
        let is_open = |side| locked(&self.services.open_boards).since(id, side).is_some();
        if Side::BOTH.into_iter().any(is_open)
            && tx.game(id).await.ok().flatten().is_some_and(|game| is_open(game.mover()))
        {
            return Ok(());
        }
        Ok(tx.pause_clock_from_start(id).await?)
    }

    /// Stops the clocks that ran only because their movers had a board open, and have closed it.
    pub(super) async fn stop_abandoned(&self) -> Result<()> {
        let closed = locked(&self.services.open_boards).take_closed();
        for (id, side) in closed {
            let mut tx = self.services.begin_unsynced().await?;
            let board = tx.card_of(Subject::Game(id, GameCard::Board)).await.ok().flatten();
            let is_lost =
                |board: Card| board.is_lost() || self.has_removed_bot(board.channel.server());
            if board.is_some_and(is_lost)
                && locked(&self.services.open_boards).since(id, side).is_none()
                && let Ok(Some(game)) = tx.game(id).await
                && game.finish.is_none()
                && game.mover() == side
            {
                tx.pause_clock(id, game.version, tx.now).await?;
            }
            tx.commit().await?;
        }
        Ok(())
    }

    /// The channels of a server whose deletion would have to stop a clock.
    pub async fn channels_with_clocks(&self, server: ServerId) -> Result<Vec<ChannelId>> {
        Ok(self.services.read().await?.channels_with_clocks(server).await?)
    }

    pub async fn channel_deleted(&self, server: ServerId, channel: ChannelId) -> Result<()> {
        let mut tx = self.services.begin_synced().await?;
        self.cut_off(&mut tx, server, Some(channel)).await?;
        Ok(tx.commit().await?)
    }

    /// Replies can still edit a board in a server that has removed the bot, but nobody can play on it.
    pub(super) fn has_removed_bot(&self, server: ServerId) -> bool {
        locked(&self.services.removed_from).contains_key(&server)
    }

    /// A server can add the commands again without the bot's user. Only a request then tells of it.
    pub(super) fn note_request(&self, server: ServerId) {
        let mut removed_from = locked(&self.services.removed_from);
        if removed_from
            .get(&server)
            .is_some_and(|&at| self.services.now().since(at) > LATEST_REQUEST)
        {
            removed_from.remove(&server);
        }
    }

    pub(super) async fn bot_removed(&self, tx: &mut Writer, server: ServerId) -> Result<()> {
        locked(&self.services.removed_from).insert(server, tx.now);
        self.cut_off(tx, server, None).await
    }

    /// Delivers the server's boards again, which starts their clocks, and its tournaments' cards.
    pub(super) async fn bot_added(&self, tx: &mut Writer, server: ServerId) -> Result<()> {
        locked(&self.services.removed_from).remove(&server);
        for game in tx.running_games_in(server, None).await? {
            tx.changed(Change::Game(game));
        }
        for listed in unfinished(tx, server).await? {
            tx.changed(Change::Tournament(listed.id));
        }
        Ok(())
    }
}
