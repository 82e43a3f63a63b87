//! What all the live board's connections share.

use std::sync::Arc;

use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;
use url::Url;

use super::feeds::Feeds;
use super::limits::OpenPages;
use crate::club::Club;

pub struct Site {
    pub(super) club: Club,
    pub(super) feeds: Arc<Feeds>,
    pub(super) pages: OpenPages,
    /// Links are looked up one at a time, so that a crowd that arrives takes one database reader.
    pub(super) lookups: Semaphore,
    pub(super) is_https: bool,
    pub(super) stop: CancellationToken,
}

impl Site {
    /// From now on `club` gives links to `page`, the address by which members reach the live board.
    pub fn open(club: Club, page: Url, stop: CancellationToken) -> Arc<Site> {
        let is_https = page.scheme() == "https";
        club.links().lead_to(page);
        let feeds = Feeds::start(club.clone(), stop.clone());
        let (pages, lookups) = (OpenPages::default(), Semaphore::new(1));
        Arc::new(Site { club, feeds, pages, lookups, is_https, stop })
    }
}
