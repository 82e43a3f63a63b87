//! Limits that keep a crowd, or one page, from slowing the bot. `docs/live.md` states them.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::OwnedSemaphorePermit;

use super::messages::Parting;
use crate::club::locked;
use crate::model::UserId;

/// Connections that are fetching a file, or have yet to show a link.
pub const MOST_ARRIVING: usize = 512;
pub const TIME_TO_SHOW_LINK: Duration = Duration::from_secs(10);
pub const MOST_MESSAGE_BYTES: usize = 1024;
/// A page that takes no message for this long is dropped, and catches up when it comes back.
pub const TIME_TO_SEND: Duration = Duration::from_secs(10);
/// A page reports every 10 seconds.
pub const SILENCE_IN_VIEW: Duration = Duration::from_secs(25);
/// Browsers wake a hidden page once a minute.
pub const SILENCE_OUT_OF_VIEW: Duration = Duration::from_secs(90);

/// Seats and onlookers are counted apart, so that no audience can keep a player out.
const MOST_SEATS: usize = 2000;
const MOST_ONLOOKERS: usize = 4000;
const MOST_PAGES_EACH: usize = 20;

const MOST_MESSAGES: u32 = 200;
const MESSAGES_COUNTED_FOR: Duration = Duration::from_secs(10);

/// A connection counts as arriving until this is dropped.
pub type Arrival = Arc<OwnedSemaphorePermit>;

/// The pages of onlookers, and then of seats.
#[derive(Default)]
pub struct OpenPages([Mutex<PageCounts>; 2]);

#[derive(Default)]
struct PageCounts {
    all: usize,
    by_owner: HashMap<UserId, usize>,
}

/// A page counts as open until this is dropped.
pub struct OpenPage<'a> {
    counts: &'a Mutex<PageCounts>,
    owner: UserId,
}

impl OpenPages {
    pub fn admit(&self, owner: UserId, is_seat: bool) -> Result<OpenPage<'_>, Parting> {
        let counts = &self.0[usize::from(is_seat)];
        let PageCounts { all, by_owner } = &mut *locked(counts);
        if by_owner.get(&owner) == Some(&MOST_PAGES_EACH) {
            return Err(Parting::TooManyPages);
        } else if *all == if is_seat { MOST_SEATS } else { MOST_ONLOOKERS } {
            return Err(Parting::Crowded);
        }
        *all += 1;
        *by_owner.entry(owner).or_default() += 1;
        Ok(OpenPage { counts, owner })
    }
}

impl Drop for OpenPage<'_> {
    fn drop(&mut self) {
        let PageCounts { all, by_owner } = &mut *locked(self.counts);
        *all -= 1;
        if let Some(own @ 2..) = by_owner.remove(&self.owner) {
            by_owner.insert(self.owner, own - 1);
        }
    }
}

/// Counts one page's messages.
#[derive(Default)]
pub struct MessageRate {
    until: Duration,
    count: u32,
}

impl MessageRate {
    /// `now` is on the monotonic clock.
    pub fn count(&mut self, now: Duration) -> Result<(), Parting> {
        if now >= self.until {
            *self = MessageRate { until: now + MESSAGES_COUNTED_FOR, count: 0 };
        }
        self.count += 1;
        if self.count > MOST_MESSAGES { Err(Parting::TooFast) } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_audience_keeps_no_player_out_and_a_closed_page_makes_room() {
        let pages = OpenPages::default();
        let watch = |number: usize| pages.admit(UserId((number / MOST_PAGES_EACH) as u64), false);
        let mut audience = Vec::from_iter((0..MOST_ONLOOKERS).map(|number| watch(number).unwrap()));
        assert_eq!(watch(0).err(), Some(Parting::TooManyPages));
        assert_eq!(watch(MOST_ONLOOKERS).err(), Some(Parting::Crowded));
        assert!(pages.admit(UserId(0), true).is_ok());
        audience.swap_remove(0);
        assert!(watch(0).is_ok());
        audience.clear();
        assert!(locked(&pages.0[0]).by_owner.is_empty());
    }

    #[test]
    fn the_count_of_messages_begins_again() {
        let mut rate = MessageRate::default();
        (0..MOST_MESSAGES).for_each(|_| rate.count(Duration::ZERO).unwrap());
        assert_eq!(rate.count(MESSAGES_COUNTED_FOR / 2), Err(Parting::TooFast));
        assert_eq!(rate.count(MESSAGES_COUNTED_FOR), Ok(()));
    }
}
