//! The loops that find what is owed in the database: errands, the computer's turns, alarms, chores.

use std::collections::HashSet;
use std::hash::Hash;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::{Chat, Courier, Failure, warn_if_failed};
use crate::club::{ClubError, Errand, GameErrand, GameId, Owed};

/// How often each loop looks by itself, and how long a failed task waits before its next try.
const POLL: Duration = Duration::from_secs(1);
const ERRANDS_AT_ONCE: usize = 32;
/// Under load, one look at the outbox then serves many errands.
const BETWEEN_LOOKS: Duration = Duration::from_millis(20);
/// At most this much of a clock's time is given back wrongly after a crash.
const HEARTBEAT: Duration = Duration::from_secs(5);
/// A longer silence means that the machine slept or the database was out of reach.
const ABSENCE: Duration = Duration::from_secs(20);
const CHORES: Duration = Duration::from_secs(30);
const LAST_DELIVERIES: Duration = Duration::from_secs(2);

/// Tasks of which only one runs for each key.
struct Crew<K> {
    tasks: JoinSet<K>,
    busy: HashSet<K>,
}

impl<K: Copy + Eq + Hash + Send + 'static> Crew<K> {
    fn new() -> Crew<K> {
        Crew { tasks: JoinSet::new(), busy: HashSet::new() }
    }

    fn start(
        &mut self,
        key: K,
        game: Option<GameId>,
        task: impl Future<Output = Result<(), ClubError>> + Send + 'static,
    ) {
        if !self.busy.insert(key) {
            return;
        }
        self.tasks.spawn(async move {
            let game = game.map(|game| game.0);
            match AssertUnwindSafe(task).catch_unwind().await {
                Ok(Ok(())) => return key,
                Ok(Err(error)) => tracing::warn!(game, %error, "owed work will be tried again"),
                Err(_) => tracing::error!(game, "owed work panicked, and will be tried again"),
            }
            sleep(POLL).await;
            key
        });
    }

    /// Waits until a task ends, `woken` returns, or it is time to look anyway.
    async fn rest(&mut self, woken: impl Future<Output = ()>) {
        let mut ended = tokio::select! {
            Some(ended) = self.tasks.join_next() => Some(ended),
            _ = timeout(POLL, woken) => self.tasks.try_join_next(),
        };
        while let Some(Ok(key)) = ended {
            self.busy.remove(&key);
            ended = self.tasks.try_join_next();
        }
    }
}

impl Chat {
    /// Does all that the bot does unasked, until `stop`.
    pub async fn run(&self, courier: impl Courier, stop: CancellationToken) {
        let mut deliveries = Crew::new();
        let loops = async {
            tokio::join!(
                self.run_outbox(courier, &mut deliveries),
                self.run_computer(),
                self.run_alarms(),
                self.run_chores()
            )
        };
        stop.run_until_cancelled(loops).await;
        // A search is simply made again after a restart, but a message in the air is worth noting.
        timeout(LAST_DELIVERIES, deliveries.tasks.join_all()).await.ok();
    }

    async fn run_outbox(&self, courier: impl Courier, crew: &mut Crew<Errand>) {
        let (courier, mut online) = (Arc::new(courier), self.online.subscribe());
        loop {
            online.wait_for(|&online| online).await.ok();
            let due = self.club.errands_due(2 * ERRANDS_AT_ONCE as u32).await;
            for owed in warn_if_failed(due, "read the outbox").unwrap_or_default() {
                if crew.busy.len() >= ERRANDS_AT_ONCE {
                    break;
                }
                let (chat, courier) = (self.clone(), Arc::clone(&courier));
                let (key, game) = match owed.errand {
                    // Both decide where the board goes, so they must not run together.
                    Errand::Game(game, GameErrand::Thread(_)) => {
                        (Errand::Game(game, GameErrand::Board), Some(game))
                    }
                    Errand::Game(game, _) => (owed.errand, Some(game)),
                    Errand::Invitation(_) => (owed.errand, None),
                };
                crew.start(key, game, async move { chat.run_errand(&*courier, owed).await });
            }
            sleep(BETWEEN_LOOKS).await;
            crew.rest(self.club.outbox_woken()).await;
        }
    }

    pub(super) async fn run_errand(
        &self,
        courier: &impl Courier,
        owed: Owed,
    ) -> Result<(), ClubError> {
        let subject = self.club.subject(owed.errand).await?;
        let parcel = match &subject {
            Some(subject) => self.parcel(&owed, subject).await,
            None => None,
        };
        let (Some(subject), Some(parcel)) = (subject, parcel) else {
            // The message is the live board again, and an earlier try may have retired it after all.
            if let Errand::Game(game, GameErrand::Retire(_)) = owed.errand {
                self.club.board_not_replied(game).await?;
            }
            return self.club.drop_errand(&owed).await;
        };
        self.club.catch_up().await;
        let result = courier.deliver(parcel).await;
        if let (
            Errand::Game(game, errand),
            Err(failure @ (Failure::Refused | Failure::ChannelGone)),
        ) = (owed.errand, result)
        {
            tracing::info!(game = game.0, ?errand, ?failure, "gave up on a message");
        }
        self.club.settle(&owed, &subject, result).await
    }

    async fn run_computer(&self) {
        let mut crew = Crew::new();
        loop {
            let owed = self.club.games_owed_by_computer().await;
            for game in warn_if_failed(owed, "find the computer's turns").unwrap_or_default() {
                let club = self.club.clone();
                crew.start(game, Some(game), async move { club.play_for_computer(game).await });
            }
            crew.rest(self.club.computer_woken()).await;
        }
    }

    /// Finishes what a moderator or an erasure began, if a crash or a busy database cut it short.
    async fn run_chores(&self) {
        loop {
            warn_if_failed(self.club.recompute_ratings().await, "recompute ratings");
            warn_if_failed(self.club.scrub().await, "overwrite erased data");
            sleep(CHORES).await;
        }
    }

    async fn run_alarms(&self) {
        let mut online = self.online.subscribe();
        let mut last_beat = None;
        loop {
            if online.has_changed().unwrap_or(false) {
                last_beat = None;
            }
            online.wait_for(|&online| online).await.ok();
            let now = self.club.now();
            let beat = match last_beat.map(|beat| now.since(beat)) {
                Some(silence) if silence < HEARTBEAT => None,
                Some(silence) if silence < ABSENCE => Some(self.club.still_here().await),
                _ => Some(self.club.back_again().await),
            };
            if let Some(beat) = beat {
                last_beat = warn_if_failed(beat, "keep the clocks").map(|()| now);
            }
            // While turns cannot be stored, nobody loses on time.
            if last_beat.is_some() {
                warn_if_failed(self.club.ring_alarms().await, "attend to waiting games");
            }
            sleep(POLL).await;
        }
    }
}
