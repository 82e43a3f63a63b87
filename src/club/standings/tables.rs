//! Leaderboards and podiums.

use std::cmp::Reverse;

use crate::club::error::Result;
use crate::club::services::Services;
use crate::model::*;
use crate::rules::{Level, Variant};
use crate::store::Reader;

const PAGE_SIZE: u32 = 10;
const PODIUM_PLACES: u32 = 3;
/// A table's movement counts today and the days before it, so that it changes only at midnight.
const DAYS_OF_MOVEMENT: i64 = 7;
/// How far back from the season on show other tables are looked for.
const SEASONS_OFFERED: usize = 25;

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
    pub is_reader_barred: bool,
    /// The highest level of the computer that the reader has beaten.
    pub own_level: Option<Level>,
    /// The tables that list anyone: this season's, and those of the seasons up to the one on show.
    pub filled: Vec<Table>,
    /// The server's present season.
    pub season: u32,
}

/// The first three ranks of one variant's table.
pub struct Podium {
    pub variant: Variant,
    pub players: u32,
    pub standings: Vec<Standing>,
}

impl Standings<'_> {
    /// This season's table of the server's own variant, or else the first that lists anyone.
    pub async fn main_table(&self, server: ServerId) -> Result<Table> {
        let mut db = self.services.read().await?;
        let ServerSettings { season, variant, .. } = db.server_settings(server).await?;
        let variants = [variant].into_iter().chain(Variant::ALL);
        let ratings = variants.map(|variant| Table::Ratings { variant, season });
        let tables = Vec::from_iter(ratings.chain([Table::Ladder]));
        Ok(db.filled_tables(server, &tables).await?.first().copied().unwrap_or(tables[0]))
    }

    /// A page past the end gives the last one.
    pub async fn leaderboard(
        &self,
        channel: &Channel,
        reader: Option<UserId>,
        table: Table,
        page: u32,
    ) -> Result<Leaderboard> {
        let server = channel.scope.server().ok_or(Refusal::ServersOnly)?;
        let (mut db, today) = (self.services.read().await?, self.services.now().day());
        let current = db.server_settings(server).await?.season;
        let shown = if let Table::Ratings { season, .. } = table { season } else { current };
        ensure((1..=current).contains(&shown), Refusal::NoSuchSeason)?;
        let day = if shown == current { today } else { last_day(&mut db, server, shown).await? };
        let ranking = Ranking { server, table, day };
        let size = db.table_size(ranking).await?;
        let pages = size.all().div_ceil(PAGE_SIZE).max(1);
        let page = page.min(pages - 1);
        let mut standings = db.standings(ranking, size, page * PAGE_SIZE, PAGE_SIZE).await?;
        let (mut own, mut own_level, mut is_reader_barred) = (None, None, false);
        if let Some(user) = reader {
            is_reader_barred = db.is_barred(server, user).await?;
            if let Some(player) = db.player(server, user).await? {
                own = db.standing_of(ranking, size, player.id).await?;
                own_level = db.best_level(server, player.id).await?;
            }
        }
        for standing in standings.iter_mut().chain(&mut own).filter(|_| shown == current) {
            standing.movement = movement(&mut db, ranking, standing).await?;
        }
        let past = (1..current.min(shown + 2)).rev().take(SEASONS_OFFERED).flat_map(tables_of);
        let tables =
            tables_of(current).into_iter().chain([Table::Ladder, Table::Dailies]).chain(past);
        let filled = db.filled_tables(server, &Vec::from_iter(tables)).await?;
        Ok(Leaderboard {
            table,
            page,
            pages,
            standings,
            own,
            own_level,
            is_reader_barred,
            filled,
            season: current,
        })
    }

    /// Of a season that has ended, the most played variant first.
    pub async fn podiums(&self, server: ServerId, season: u32) -> Result<Vec<Podium>> {
        let (mut db, mut podiums) = (self.services.read().await?, Vec::new());
        let day = last_day(&mut db, server, season).await?;
        for variant in Variant::ALL {
            let ranking = Ranking { server, table: Table::Ratings { variant, season }, day };
            let size = db.table_size(ranking).await?;
            // Those who share the third rank all stand on it.
            let mut standings = db.standings(ranking, size, 0, 2 * PODIUM_PLACES).await?;
            standings.retain(|standing| standing.rank.is_some_and(|rank| rank <= PODIUM_PLACES));
            podiums.extend((size.ranked() > 0).then_some(Podium {
                variant,
                players: size.all(),
                standings,
            }));
        }
        podiums.sort_by_key(|podium| Reverse(podium.players));
        Ok(podiums)
    }
}

fn tables_of(season: u32) -> Vec<Table> {
    Variant::ALL.map(|variant| Table::Ratings { variant, season }).into()
}

/// Where that is not known, the earliest day serves, on which no rating has aged.
async fn last_day(db: &mut Reader, server: ServerId, season: u32) -> Result<Day> {
    Ok(db.season_end(server, season).await?.unwrap_or_default())
}

async fn movement(db: &mut Reader, ranking: Ranking, standing: &Standing) -> Result<Option<i32>> {
    let Ranking { server, table: Table::Ratings { variant, season }, day } = ranking else {
        return Ok(None);
    };
    let (pool, since) = (RatingPool { server, season, variant }, day + 1 - DAYS_OF_MOVEMENT);
    let before = db.rating_before(pool, standing.player, since.start()).await?;
    Ok(before.map(|before| (standing.score.figure() - before.round()) as i32))
}
