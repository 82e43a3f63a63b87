//! What the outbox leaves alone for now, because a reply is about to show it.
//!
//! A change makes its cards due at once, whoever made it. Without a hold, the outbox would race the
//! reply, and send the same message a second time.

use std::sync::{Arc, Mutex};

use tokio::sync::Notify;

use crate::club::{Owed, locked};
use crate::model::{CardId, ChannelId, ErrandId, Time};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Held {
    /// The cards that come due in a channel while a handler runs. It may answer with any of them.
    Channel { id: ChannelId, since: Time },
    /// A card whose reply is on its way, however slow that is.
    Card(CardId),
    /// The errand that would look for that reply's message.
    Errand(ErrandId),
}

#[derive(Default)]
pub struct Holds {
    /// The flag says that the outbox skipped something for this hold, and must be woken at its end.
    held: Mutex<Vec<(Held, bool)>>,
    released: Notify,
}

/// Holds something until it is dropped.
pub struct Hold {
    holds: Arc<Holds>,
    held: Held,
}

impl Held {
    fn covers(self, owed: &Owed) -> bool {
        match (self, owed) {
            (Held::Channel { id, since }, Owed::Card(card)) => {
                card.channel.id == id && card.due >= Some(since)
            }
            (Held::Card(id), Owed::Card(card)) => card.id == id,
            (Held::Errand(id), Owed::Errand(errand)) => errand.id == id,
            _ => false,
        }
    }
}

impl Holds {
    pub fn take(self: &Arc<Holds>, held: Held) -> Hold {
        locked(&self.held).push((held, false));
        Hold { holds: Arc::clone(self), held }
    }

    /// Whether the outbox must pass this over. If so, [`Holds::released`] says when to look again.
    pub fn covers(&self, owed: &Owed) -> bool {
        let mut held = locked(&self.held);
        let found = held.iter_mut().find(|(held, _)| held.covers(owed));
        found.map(|(_, is_awaited)| *is_awaited = true).is_some()
    }

    pub async fn released(&self) {
        self.released.notified().await;
    }

    /// How many replies with a card are on their way.
    pub fn replies(&self) -> usize {
        locked(&self.held).iter().filter(|(held, _)| matches!(held, Held::Card(_))).count()
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        let mut held = locked(&self.holds.held);
        if let Some(at) = held.iter().position(|&(held, _)| held == self.held)
            && let (_, true) = held.swap_remove(at)
        {
            self.holds.released.notify_one();
        }
    }
}
