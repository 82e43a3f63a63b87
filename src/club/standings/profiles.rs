//! One member's figures, and all their games.

use std::cmp::Reverse;

use super::tables::Standings;
use crate::club::error::{Result, skip_damaged};
use crate::model::*;
use crate::rules::{Level, Variant};

const RECENT_GAMES: u32 = 5;
const GAMES_ON_A_PAGE: u32 = 10;
/// A profile's record, streak, peak and graph look back this many games.
const MOST_RESULTS: u32 = 2000;

#[derive(Default)]
pub struct Profile {
    pub barred: bool,
    /// This season's, the most played first.
    pub ratings: Vec<RankedRating>,
    /// The first of those ratings, before its first game and after each.
    pub history: Vec<f64>,
    pub against_people: Tally,
    pub against_computer: Tally,
    pub against_reader: Tally,
    /// The latest games against people that all ended the same way.
    pub streak: Tally,
    pub best_level: Option<Level>,
    /// Latest first.
    pub titles: Vec<Title>,
    pub puzzle_strength: Option<Strength>,
    pub dailies: Dailies,
    pub recent: Vec<HostedGame>,
}

pub struct RankedRating {
    pub variant: Variant,
    pub rating: ShownRating,
    pub tally: Tally,
    pub rank: Option<u32>,
    /// How many on its table have a rank.
    pub among: u32,
}

/// A page of someone's finished games, latest first.
#[derive(Default)]
pub struct GamePage {
    /// The player's and the opponent's, as this server knows them.
    pub names: [Option<String>; 2],
    pub games: Vec<HostedGame>,
    pub count: u32,
    /// Counted from 0.
    pub page: u32,
    pub pages: u32,
    /// Against the opponent, if one was named.
    pub tally: Option<Tally>,
}

/// Outside servers, people see only themselves.
fn ensure_visible(caller: &Caller, user: UserId) -> Result<(), Refusal> {
    ensure(caller.server() != OUTSIDE_SERVERS || user == caller.user, Refusal::ServersOnly)
}

impl Standings<'_> {
    /// A person as this server knows them.
    pub async fn profile(&self, caller: &Caller, user: UserId) -> Result<Profile> {
        ensure_visible(caller, user)?;
        let (server, day) = (caller.server(), self.services.now().day());
        let mut db = self.services.read().await?;
        let barred = db.is_barred(server, user).await?;
        let player = db.player(server, user).await?.filter(|player| player.name.is_some());
        let Some(player) = player else { return Ok(Profile { barred, ..Profile::default() }) };
        let season = db.server_settings(server).await?.season;
        let mut profile = Profile {
            barred,
            best_level: db.best_level(server, player.id).await?,
            titles: db.titles(server, player.id).await?,
            puzzle_strength: db.puzzle_strength(player.id).await?,
            dailies: db.dailies(server, player.id).await?,
            recent: db.finished_games(&caller.channel()?, user, RECENT_GAMES).await?,
            ..Profile::default()
        };
        for (variant, _) in db.ratings_of(server, season, player.id).await? {
            let ranking = Ranking { server, table: Table::Ratings { variant, season }, day };
            let size = db.table_size(ranking).await?;
            if let Some(Standing { rank, score: Score::Rating(rating, tally), .. }) =
                db.standing_of(ranking, size, player.id).await?
            {
                profile.ratings.push(RankedRating {
                    variant,
                    rating,
                    tally,
                    rank,
                    among: size.ranked(),
                });
            }
        }
        profile.ratings.sort_by_key(|ranked| (Reverse(ranked.tally.games()), ranked.variant));
        if let Some(reader) =
            db.player(server, caller.user).await?.filter(|reader| reader.id != player.id)
        {
            profile.against_reader =
                db.tally_against(&caller.channel()?, player.id, reader.id).await?;
        }
        let graphed = profile.ratings.first().map(|ranked| (ranked.variant, season));
        for result in db.results_of(server, player.id, MOST_RESULTS).await?.iter().rev() {
            profile.add(result, player.id, graphed == Some((result.variant, result.season)));
        }
        Ok(profile)
    }

    /// A page past the end gives the last one.
    pub async fn history(
        &self,
        caller: &Caller,
        user: UserId,
        opponent: Option<UserId>,
        page: u32,
    ) -> Result<GamePage> {
        ensure_visible(caller, user)?;
        let (mut db, here, mut found) =
            (self.services.read().await?, &caller.channel()?, GamePage::default());
        let mut ids = [None; 2];
        for (at, user) in [Some(user), opponent].into_iter().enumerate() {
            if let Some(user) = user
                && let Some(player) = db.player(caller.server(), user).await?
            {
                (ids[at], found.names[at]) = (Some(player.id), player.name);
            }
        }
        let [Some(player), other] = ids else { return Ok(found) };
        if let Some(other) = other {
            found.tally = Some(db.tally_against(here, player, other).await?);
        } else if opponent.is_some() {
            return Ok(found);
        }
        found.count = db.count_history(here, player, other).await?;
        found.pages = found.count.div_ceil(GAMES_ON_A_PAGE);
        found.page = page.min(found.pages.saturating_sub(1));
        for id in
            db.history(here, player, other, found.page * GAMES_ON_A_PAGE, GAMES_ON_A_PAGE).await?
        {
            found.games.extend(skip_damaged(db.game(id).await)?);
        }
        Ok(found)
    }
}

impl Profile {
    /// A rating swings widely in its first games, so once it is past them they make no peak.
    const SETTLING_GAMES: u32 = 10;

    /// The highest that the first rating has been after a game. It is provisional until that has settled.
    pub fn peak(&self) -> Option<ShownRating> {
        let games = self.ratings.first()?.tally.games();
        let is_provisional = games < Profile::SETTLING_GAMES;
        let counted = if is_provisional { games } else { games + 1 - Profile::SETTLING_GAMES };
        let rating = self.history.iter().rev().take(counted as usize).copied().reduce(f64::max)?;
        Some(ShownRating { rating, is_provisional })
    }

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
