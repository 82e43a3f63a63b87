//! Leaderboards and profiles.

use super::ratings::count;
use super::refusal::ensure;
use super::{
    Club, Level, Refusal, Result, ServerSettings, Standing, StoredGame, Table, UserId, Visitor,
};
use crate::rules::{Side, Variant};
use crate::store::{Dailies, Day, PastResult, PlayerId, Rating, Strength, Tally};

const PAGE_SIZE: u32 = 10;
const RECENT_GAMES: u32 = 5;
/// A profile's record, streak and graph look back this many games.
const MOST_RESULTS: u32 = 2000;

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
    pub puzzle_strength: Option<Strength>,
    pub dailies: Dailies,
    pub recent: Vec<StoredGame>,
}

impl Dailies {
    /// A streak stands until a whole day has been missed.
    pub fn streak_on(self, today: Day) -> u32 {
        if today.0 - self.last.0 <= 1 { self.streak } else { 0 }
    }
}

impl Club {
    /// A page past the end gives the last one.
    pub async fn leaderboard(
        &self,
        visitor: &Visitor,
        table: Table,
        page: u32,
    ) -> Result<Leaderboard> {
        let venue = visitor.room.venue;
        let server = venue.server().ok_or(Refusal::ServersOnly)?;
        let mut db = self.store.read().await?;
        let settings = db.server_settings(venue).await?;
        if let Table::Ratings { season, .. } = table {
            ensure((1..=settings.season).contains(&season), Refusal::NoSuchSeason)?;
        }
        let own = match db.player(venue, visitor.user).await? {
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
    pub async fn profile(&self, visitor: &Visitor, user: UserId) -> Result<Profile> {
        let venue = visitor.room.venue;
        ensure(venue.server().is_some() || user == visitor.user, Refusal::ServersOnly)?;
        let mut db = self.store.read().await?;
        let Some(player) = db.player(venue, user).await?.filter(|player| player.name.is_some())
        else {
            return Ok(Profile::default());
        };
        let season = db.server_settings(venue).await?.season;
        let mut ratings = db.ratings_of(player.id, venue, season).await?;
        let games = |tally: Tally| tally.wins + tally.draws + tally.losses;
        ratings.sort_by_key(|&(variant, rating)| (std::cmp::Reverse(games(rating.tally)), variant));
        let results = db.results_of(venue, player.id, MOST_RESULTS).await?;
        let mut profile = Profile {
            barred: player.barred,
            history: ratings.first().map_or_else(Vec::new, |&(variant, _)| {
                let league =
                    results.iter().filter(|it| (it.variant, it.season) == (variant, season));
                rating_history(league, player.id)
            }),
            ratings,
            best_level: Level::new(db.best_level(venue, player.id).await?),
            puzzle_strength: db.puzzle_strength(player.id).await?,
            dailies: db.dailies(venue, player.id).await?,
            recent: db.finished_games(&visitor.room, user, RECENT_GAMES).await?,
            ..Profile::default()
        };
        for result in results.iter().rev() {
            let side = side_of(result, player.id);
            if result.players.contains(&None) {
                count(&mut profile.against_computer, side, result.winner);
                continue;
            }
            count(&mut profile.against_people, side, result.winner);
            count(&mut profile.streak, side, result.winner);
            let Tally { wins, draws, losses } = profile.streak;
            if wins.max(draws).max(losses) < games(profile.streak) {
                profile.streak = Tally::default();
                count(&mut profile.streak, side, result.winner);
            }
        }
        Ok(profile)
    }
}

fn side_of(result: &PastResult, player: PlayerId) -> Side {
    if result.players[Side::White] == Some(player) { Side::White } else { Side::Black }
}

fn rating_history<'a>(
    latest_first: impl DoubleEndedIterator<Item = &'a PastResult>,
    player: PlayerId,
) -> Vec<f64> {
    let mut changes =
        latest_first.rev().filter_map(|it| Some(it.ratings?[side_of(it, player)])).peekable();
    let start = changes.peek().map(|first| first.before);
    start.into_iter().chain(changes.map(|change| change.after)).collect()
}
