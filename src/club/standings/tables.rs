//! Leaderboards and profiles.

use std::cmp::Reverse;

use crate::club::error::Result;
use crate::club::services::Services;
use crate::model::*;
use crate::rules::{Level, Variant};

const PAGE_SIZE: u32 = 10;
const RECENT_GAMES: u32 = 5;
/// A profile's record, streak and graph look back this many games.
const MOST_RESULTS: u32 = 2000;

pub struct Standings<'a> {
    pub(in crate::club) services: &'a Services,
}

pub struct Leaderboard {
    pub table: Table,
    /// Counted from 0.
    pub page: u32,
    pub pages: u32,
    pub standings: Vec<Standing>,
    pub own: Option<Standing>,
    pub settings: ServerSettings,
}

#[derive(Default)]
pub struct Profile {
    pub barred: bool,
    /// This season's, the most played first.
    pub ratings: Vec<(Variant, Rating)>,
    /// The first of those ratings, before its first game and after each.
    pub history: Vec<f64>,
    pub against_people: Tally,
    pub against_computer: Tally,
    /// The latest games against people that all ended the same way.
    pub streak: Tally,
    pub best_level: Option<Level>,
    /// Latest first.
    pub titles: Vec<Title>,
    pub puzzle_strength: Option<Strength>,
    pub dailies: Dailies,
    pub recent: Vec<HostedGame>,
}

impl Standings<'_> {
    /// A page past the end gives the last one.
    pub async fn leaderboard(
        &self,
        caller: &Caller,
        table: Table,
        page: u32,
    ) -> Result<Leaderboard> {
        let server = caller.channel.scope.server().ok_or(Refusal::ServersOnly)?;
        let mut db = self.services.read().await?;
        let settings = db.server_settings(server).await?;
        if let Table::Ratings { season, .. } = table {
            ensure((1..=settings.season).contains(&season), Refusal::NoSuchSeason)?;
        }
        let own = match db.player(server, caller.user).await? {
            Some(player) => db.standing_of(server, table, player.id).await?,
            None => None,
        };
        let (own, listed) = match own {
            Some((own, listed)) => (Some(own), listed),
            None => (None, db.count_standings(server, table).await?),
        };
        let pages = listed.div_ceil(PAGE_SIZE).max(1);
        let page = page.min(pages - 1);
        let standings = db.standings(server, table, page * PAGE_SIZE, PAGE_SIZE).await?;
        Ok(Leaderboard { table, page, pages, standings, own, settings })
    }

    /// A person as this server knows them. Outside servers, only oneself.
    pub async fn profile(&self, caller: &Caller, user: UserId) -> Result<Profile> {
        let server = caller.server();
        ensure(server != OUTSIDE_SERVERS || user == caller.user, Refusal::ServersOnly)?;
        let mut db = self.services.read().await?;
        let player = db.player(server, user).await?.filter(|player| player.name.is_some());
        let Some(player) = player else { return Ok(Profile::default()) };
        let season = db.server_settings(server).await?.season;
        let mut ratings = db.ratings_of(server, season, player.id).await?;
        ratings.sort_by_key(|&(variant, rating)| (Reverse(rating.tally.games()), variant));
        let graphed = ratings.first().map(|&(variant, _)| (variant, season));
        let mut profile = Profile {
            barred: player.barred,
            ratings,
            best_level: db.best_level(server, player.id).await?,
            titles: db.titles(server, player.id).await?,
            puzzle_strength: db.puzzle_strength(player.id).await?,
            dailies: db.dailies(server, player.id).await?,
            recent: db.finished_games(&caller.channel, user, RECENT_GAMES).await?,
            ..Profile::default()
        };
        for result in db.results_of(server, player.id, MOST_RESULTS).await?.iter().rev() {
            profile.add(result, player.id, graphed == Some((result.variant, result.season)));
        }
        Ok(profile)
    }
}

impl Profile {
    fn add(&mut self, result: &PastResult, player: PlayerId, is_graphed: bool) {
        let side = result.side_of(player);
        if result.players.contains(&None) {
            return self.against_computer.count(side, result.winner);
        }
        self.against_people.count(side, result.winner);
        self.streak.count(side, result.winner);
        let Tally { wins, draws, losses } = self.streak;
        if wins.max(draws).max(losses) < self.streak.games() {
            self.streak = Tally::default();
            self.streak.count(side, result.winner);
        }
        if let Some(changes) = result.ratings.filter(|_| is_graphed) {
            let start = self.history.is_empty().then_some(changes[side].before);
            self.history.extend(start.into_iter().chain([changes[side].after]));
        }
    }
}
