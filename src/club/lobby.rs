//! Who wants a game, the games to watch, and the tournaments to join.
//!
//! The bot cannot tell who may see a channel. So a lobby lists only the channel that it is read in,
//! that one's parent, and the home channel, which the moderators have made the server's own.

use super::error::{Result, skip_damaged};
use super::services::Services;
use super::tournaments::unfinished;
use crate::model::*;

/// How many challenges, and how many games, a page lists. Each list gets one row of buttons.
const PAGE_SIZE: usize = 5;
/// Their lines are long, and a message has 4,000 characters.
const TOURNAMENTS_ON_A_PAGE: usize = 2;

pub struct Lobbies<'a> {
    pub(super) services: &'a Services,
}

pub struct Lobby {
    /// Each with its maker's rating.
    pub challenges: Vec<(Challenge, ShownRating)>,
    pub games: Vec<HostedGame>,
    /// Those that are unfinished, latest first.
    pub tournaments: Vec<Tournament>,
    /// Counted from 0.
    pub page: u32,
    pub pages: u32,
    /// The challenges on earlier pages.
    pub skipped: usize,
    /// The reader has asked to hear of challenges here.
    pub is_alerted: bool,
}

impl Lobbies<'_> {
    /// A page past the end gives the last one.
    pub async fn of(&self, caller: &Caller, page: u32) -> Result<Lobby> {
        let server = caller.in_server()?;
        let mut db = self.services.read().await?;
        let home = db.home_channel(server).await?.map(|home| home.id);
        let asked_in = db.alert_channel(server, caller.user).await?;
        drop(db);
        let here = caller.channel()?.id;
        let channels = Vec::from_iter([Some(here), caller.parent(), home].into_iter().flatten());
        let lobby = self.list(server, &channels, Some(caller.user), page).await?;
        let is_alerted = asked_in.is_some_and(|channel| channel == here || home == Some(here));
        Ok(Lobby { is_alerted, ..lobby })
    }

    /// As everyone sees it in the home channel.
    pub async fn at_home(&self, home: &Channel) -> Result<Lobby> {
        self.list(home.server(), &[home.id], None, 0).await
    }

    async fn list(
        &self,
        server: ServerId,
        channels: &[ChannelId],
        reader: Option<UserId>,
        page: u32,
    ) -> Result<Lobby> {
        let (mut db, now) = (self.services.read().await?, self.services.now());
        let season = db.server_settings(server).await?.season;
        let waiting = db.waiting_challenges(server, channels, reader, now).await?;
        let running = db.running_in(server, channels).await?;
        let mut listed = unfinished(&mut db, server).await?;
        listed.retain(|tournament| channels.contains(&tournament.channel));
        let pages = waiting.len().max(running.len()).div_ceil(PAGE_SIZE);
        let pages = pages.max(listed.len().div_ceil(TOURNAMENTS_ON_A_PAGE)).max(1) as u32;
        let page = page.min(pages - 1);
        let (skipped, mut challenges, mut games) = (page as usize * PAGE_SIZE, vec![], vec![]);
        for challenge in waiting.into_iter().skip(skipped).take(PAGE_SIZE) {
            let pool =
                RatingPool { server, season, variant: challenge.proposal.terms.setup.variant() };
            let rating =
                skip_damaged(db.rating(pool, challenge.challenger.id).await)?.unwrap_or_default();
            challenges.push((challenge, rating.shown_on(now.day())));
        }
        for id in running.into_iter().skip(skipped).take(PAGE_SIZE) {
            games.extend(skip_damaged(db.game(id).await)?);
        }
        let mut tournaments = Vec::new();
        for listed in listed.chunks(TOURNAMENTS_ON_A_PAGE).nth(page as usize).unwrap_or_default() {
            tournaments.extend(skip_damaged(db.tournament(listed.id).await)?);
        }
        Ok(Lobby { challenges, games, tournaments, page, pages, skipped, is_alerted: false })
    }

    /// Has the caller mentioned when someone wants a game here or in the home channel, or no longer.
    pub async fn set_alert(&self, caller: &Caller, on: bool) -> Result<()> {
        let server = caller.in_server()?;
        let mut tx = self.services.begin_synced().await?;
        let player = tx.enrol_caller(caller).await?;
        tx.set_alert(server, player.id, on.then_some(caller.channel()?.id)).await?;
        Ok(tx.commit().await?)
    }
}
