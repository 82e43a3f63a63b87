//! One reading of each game that has a page open, kept fresh for all its pages.
//!
//! A feed holds only the latest reading. So a slow page skips to it, and queues nothing.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::{Notify, Semaphore, broadcast, watch};
use tokio_util::sync::CancellationToken;

use crate::club::{Club, ClubError, LiveGame, Result, locked};
use crate::model::{Change, GameId, HostedGame, UserId};

/// The database's other readers stay free for Discord.
const READS_AT_ONCE: usize = 2;
const BEFORE_READING_AGAIN: Duration = Duration::from_secs(1);
/// A page that misses more than this many looks its own link up again.
const ENDINGS_KEPT: usize = 64;

#[derive(Clone, Default)]
pub enum GameReading {
    #[default]
    Pending,
    /// It has been deleted, or is damaged.
    Gone,
    Read(Arc<LiveGame>),
}

#[derive(Default)]
struct Feed {
    latest: watch::Sender<GameReading>,
    stale: Notify,
}

pub struct Feeds {
    club: Club,
    games: Mutex<HashMap<GameId, Arc<Feed>>>,
    reads: Semaphore,
    ended_links: broadcast::Sender<Option<UserId>>,
}

impl Feeds {
    pub fn start(club: Club, stop: CancellationToken) -> Arc<Feeds> {
        let changes = club.changes();
        let feeds = Arc::new(Feeds {
            club,
            games: Mutex::default(),
            reads: Semaphore::new(READS_AT_ONCE),
            ended_links: broadcast::Sender::new(ENDINGS_KEPT),
        });
        tokio::spawn(stop.run_until_cancelled_owned(Arc::clone(&feeds).listen(changes)));
        feeds
    }

    /// The present reading counts as a change.
    pub fn follow(self: &Arc<Self>, id: GameId) -> watch::Receiver<GameReading> {
        let mut games = locked(&self.games);
        let feed = games.entry(id).or_insert_with(|| {
            let feed = Arc::<Feed>::default();
            tokio::spawn(Arc::clone(self).keep_fresh(id, Arc::clone(&feed)));
            feed
        });
        let mut readings = feed.latest.subscribe();
        readings.mark_changed();
        readings
    }

    /// From now on, each member some of whose links have ended. `None` may be anyone.
    pub fn ended_links(&self) -> broadcast::Receiver<Option<UserId>> {
        self.ended_links.subscribe()
    }

    async fn listen(self: Arc<Self>, mut changes: broadcast::Receiver<Change>) {
        loop {
            let is_passed_on = match changes.recv().await {
                Ok(change) => self.pass_on(change).await.is_ok(),
                Err(broadcast::error::RecvError::Closed) => return,
                Err(broadcast::error::RecvError::Lagged(_)) => {
                    self.ended_links.send(None).ok();
                    false
                }
            };
            if !is_passed_on {
                self.refresh_where(|_| true);
            }
        }
    }

    async fn pass_on(&self, change: Change) -> Result<()> {
        match change {
            Change::LinksEnded(owner) => _ = self.ended_links.send(Some(owner)),
            _ if locked(&self.games).is_empty() => {}
            Change::Game(game)
            | Change::Offer(game)
            | Change::Result(game)
            | Change::Clock { game, .. } => {
                self.refresh(game);
            }
            Change::GamesDeleted(games) => games.into_iter().for_each(|game| self.refresh(game)),
            Change::Clocks { shard, .. } => self.refresh_where(|game| shard.serves(game.server())),
            Change::History(server) | Change::Bar { server, .. } => {
                self.refresh_where(|game| game.server() == server);
            }
            Change::ArenaClosed(id) => {
                self.refresh_where(|game| game.arena().is_some_and(|arena| arena.id == id));
            }
            // Its players' pages may be waiting at their last game.
            Change::GameBegun(id) => {
                let Some(begun) = self.club.games().by_id(id).await? else { return Ok(()) };
                let plays_in_it = |user| begun.side_of(user).is_some();
                self.refresh_where(|game| {
                    game.people().filter_map(|player| player.user).any(plays_in_it)
                });
            }
            Change::Challenge(id) => {
                let challenge = self.club.challenges().by_id(id).await?;
                if let Some(game) = challenge.and_then(|challenge| challenge.proposal.rematch_of) {
                    self.refresh(game);
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn refresh(&self, id: GameId) {
        if let Some(feed) = locked(&self.games).get(&id) {
            feed.stale.notify_one();
        }
    }

    fn refresh_where(&self, is_stale: impl Fn(&HostedGame) -> bool) {
        for feed in locked(&self.games).values() {
            if !matches!(&*feed.latest.borrow(), GameReading::Read(live) if !is_stale(&live.game)) {
                feed.stale.notify_one();
            }
        }
    }

    /// Reads a game whenever it is stale, until its last page has gone.
    async fn keep_fresh(self: Arc<Self>, id: GameId, feed: Arc<Feed>) {
        feed.stale.notify_one();
        loop {
            tokio::select! {
                () = feed.stale.notified() => match self.read(id).await {
                    Ok(reading) => _ = feed.latest.send_replace(reading),
                    Err(error) => {
                        tracing::warn!(%error, game = id.0, "could not read a game for its live board");
                        tokio::time::sleep(BEFORE_READING_AGAIN).await;
                        feed.stale.notify_one();
                    }
                },
                () = feed.latest.closed() => {
                    let mut games = locked(&self.games);
                    if feed.latest.is_closed() {
                        games.remove(&id);
                        return;
                    }
                }
            }
        }
    }

    async fn read(&self, id: GameId) -> Result<GameReading> {
        let permit = self.reads.acquire().await;
        let reading = match self.club.links().live_game(id).await {
            Ok(Some(live)) => GameReading::Read(Arc::new(live)),
            Ok(None) | Err(ClubError::Refused(_)) => GameReading::Gone,
            Err(error) => return Err(error),
        };
        drop(permit);
        self.club.sync().await;
        Ok(reading)
    }
}
