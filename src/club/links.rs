//! Links to the live board, and what a page that holds one may see.

use sha2::{Digest, Sha256};
use url::Url;

use super::challenges::rematch_offer;
use super::error::Result;
use super::games::{Games, visible_game};
use super::services::Services;
use crate::model::*;
use crate::rules::Side;

/// A secret is not stored, so each request makes another link. Past this many, the oldest ends.
const MOST_LINKS: u32 = 50;

pub struct Links<'a> {
    pub(super) services: &'a Services,
}

/// A game, with all else that its live board shows.
pub struct LiveGame {
    pub game: HostedGame,
    /// The open offer of a rematch.
    pub rematch: Option<Challenge>,
}

impl Links<'_> {
    /// Turns the live board on, at the address by which members reach it.
    pub fn lead_to(&self, page: Url) {
        self.services.live_board.get_or_init(|| page);
    }

    pub fn are_given(&self) -> bool {
        self.services.live_board.get().is_some()
    }

    /// For a caller with no running game of their own, the one that runs in their channel.
    pub async fn game_to_watch(&self, caller: &Caller) -> Result<Option<GameId>> {
        if !(Games { services: self.services }).running(caller).await?.is_empty() {
            return Ok(None);
        }
        Ok(self.services.read().await?.running_game_in(&caller.channel()?).await?)
    }

    /// A new link to the caller's seat in a game that they can see, or else to an onlooker's view.
    /// With `replaces`, all their earlier links end.
    pub async fn give(&self, caller: &Caller, id: GameId, replaces: bool) -> Result<Url> {
        let mut page = self.services.live_board.get().ok_or(Refusal::NoLiveBoard)?.clone();
        let mut tx = self.services.begin_synced().await?;
        let game = visible_game(&mut tx, caller, id).await?;
        // Not the club's own source of chance, whose seed a host may have set.
        let secret = format!("{:032x}", rand::random::<u128>());
        let link = BoardLink {
            hash: hash(&secret),
            owner: caller.user,
            game: id,
            is_seat: game.side_of(caller.user).is_some(),
            locale: caller.locale.clone(),
            made_at: tx.now,
        };
        tx.add_link(&link, if replaces { 1 } else { MOST_LINKS }).await?;
        tx.commit().await?;
        // A browser sends a fragment to nobody, so no proxy, log, referrer or preview sees it.
        page.set_fragment(Some(&secret));
        Ok(page)
    }

    /// The link that has this secret, and the game that it leads to now.
    pub async fn open(&self, secret: &str) -> Result<Option<(BoardLink, GameId)>> {
        let mut db = self.services.read().await?;
        let link = db.link(&hash(secret)).await?;
        let Some(link) = link.filter(|link| !link.has_lapsed(self.services.now())) else {
            return Ok(None);
        };
        Ok(db.game_of_link(&link).await?.map(|game| (link, game)))
    }

    /// Without the check of who may see it, since all of a game's pages share one reading.
    pub async fn live_game(&self, id: GameId) -> Result<Option<LiveGame>> {
        let Some(game) = (Games { services: self.services }).by_id(id).await? else {
            return Ok(None);
        };
        let rematch = match game.allow_rematch() {
            Ok(()) => {
                rematch_offer(&mut self.services.read().await?, &game, self.services.now()).await?
            }
            Err(_) => None,
        };
        Ok(Some(LiveGame { game, rematch }))
    }

    /// Notes that a player is looking at their game, so that they are not pinged for it, and in a league
    /// count as having come.
    pub async fn note_look(&self, id: GameId, side: Side) -> Result<()> {
        let mut tx = self.services.begin_unsynced().await?;
        if let Some(mut game) = tx.game(id).await? {
            game.seen_at[side] = tx.now;
            tx.save_activity(&game).await?;
            if game.seats[side].user().is_some_and(|user| game.waits_for_white(user)) {
                tx.note_black_came(id).await?;
            }
        }
        Ok(tx.commit().await?)
    }
}

fn hash(secret: &str) -> Vec<u8> {
    Sha256::digest(secret).to_vec()
}
