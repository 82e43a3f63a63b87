//! Each player's rating in each league, and their place on the computer's ladder.

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row, query, query_as, query_scalar};

use super::{PlayerId, Reader, Result, ServerId, Venue, Writer, columns};
use crate::rules::Variant;

/// The games that are rated against one another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct League {
    pub server: ServerId,
    pub season: u32,
    pub variant: Variant,
}

/// Glicko-2's three numbers.
#[derive(Clone, Copy, Debug, PartialEq, FromRow)]
pub struct Strength {
    pub rating: f64,
    pub deviation: f64,
    pub volatility: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, FromRow)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, FromRow)]
pub struct Rating {
    #[sqlx(flatten)]
    pub strength: Strength,
    #[sqlx(flatten)]
    pub tally: Tally,
}

impl FromRow<'_, SqliteRow> for League {
    fn from_row(row: &SqliteRow) -> sqlx::Result<League> {
        let (server, season) = (row.try_get("server_id")?, row.try_get("season")?);
        Ok(League { server, season, variant: columns::variant(row)? })
    }
}

impl Reader {
    /// A player's ratings in one season of a server.
    pub async fn ratings_of(
        &mut self,
        player: PlayerId,
        venue: Venue,
        season: u32,
    ) -> Result<Vec<(Variant, Rating)>> {
        let ratings =
            query("SELECT * FROM ratings WHERE player_id = ? AND server_id = ? AND season = ?")
                .bind(player)
                .bind(venue.key())
                .bind(season)
                .try_map(|row| Ok((columns::variant(&row)?, Rating::from_row(&row)?)));
        Ok(ratings.fetch_all(self.sql()).await?)
    }

    /// The leagues of a server in which a player has finished a game that was meant to be rated.
    pub async fn leagues_of(&mut self, server: ServerId, player: PlayerId) -> Result<Vec<League>> {
        let leagues = query_as(
            "SELECT server_id, season, variant FROM games
             WHERE white = ?1 AND server_id = ?2 AND finish_order > 0 AND rated
             UNION SELECT server_id, season, variant FROM games
             WHERE black = ?1 AND server_id = ?2 AND finish_order > 0 AND rated",
        );
        Ok(leagues.bind(player).bind(server).fetch_all(self.sql()).await?)
    }

    pub async fn barred_players(&mut self, server: ServerId) -> Result<Vec<PlayerId>> {
        let players = query_scalar("SELECT player_id FROM members WHERE server_id = ? AND barred");
        Ok(players.bind(server).fetch_all(self.sql()).await?)
    }

    pub async fn players_in(&mut self, league: League) -> Result<Vec<PlayerId>> {
        let players = query_scalar(
            "SELECT player_id FROM ratings WHERE server_id = ? AND season = ? AND variant = ?",
        );
        let players = players.bind(league.server).bind(league.season).bind(league.variant.name());
        Ok(players.fetch_all(self.sql()).await?)
    }

    /// The league that has waited longest to be recomputed, and the number of its mark.
    pub async fn stale_league(&mut self) -> Result<Option<(i64, League)>> {
        let stale = query("SELECT * FROM stale_leagues ORDER BY mark LIMIT 1")
            .try_map(|row: SqliteRow| Ok((row.try_get("mark")?, League::from_row(&row)?)));
        Ok(stale.fetch_optional(self.sql()).await?)
    }

    /// The highest level that a player has beaten here, or 0.
    pub async fn best_level(&mut self, venue: Venue, player: PlayerId) -> Result<u8> {
        let level =
            query_scalar("SELECT best_level FROM members WHERE server_id = ? AND player_id = ?");
        Ok(level.bind(venue.key()).bind(player).fetch_optional(self.sql()).await?.unwrap_or(0))
    }
}

impl Writer {
    /// Marks a league for recomputing, in place of any earlier mark.
    pub async fn mark_stale(&mut self, league: League) -> Result<()> {
        let mark = query("INSERT OR REPLACE INTO stale_leagues VALUES (NULL, ?, ?, ?)");
        let mark = mark.bind(league.server).bind(league.season).bind(league.variant.name());
        mark.execute(self.sql()).await?;
        Ok(())
    }

    pub async fn unmark_stale(&mut self, mark: i64) -> Result<()> {
        query("DELETE FROM stale_leagues WHERE mark = ?").bind(mark).execute(self.sql()).await?;
        Ok(())
    }

    /// `None` takes the player off the table. Someone who was erased is never put on it.
    pub async fn set_rating(
        &mut self,
        league: League,
        player: PlayerId,
        rating: Option<Rating>,
    ) -> Result<()> {
        let keyed = |sql| {
            query(sql)
                .bind(league.server)
                .bind(league.season)
                .bind(league.variant.name())
                .bind(player)
        };
        let change = match rating {
            Some(Rating { strength, tally }) => keyed(
                "INSERT OR REPLACE INTO ratings SELECT ?1, ?2, ?3, id, ?5, ?6, ?7, ?8, ?9, ?10
                 FROM players WHERE id = ?4 AND user_id IS NOT NULL",
            )
            .bind(strength.rating)
            .bind(strength.deviation)
            .bind(strength.volatility)
            .bind(tally.wins)
            .bind(tally.draws)
            .bind(tally.losses),
            None => keyed(
                "DELETE FROM ratings WHERE server_id = ? AND season = ? AND variant = ? AND player_id = ?",
            ),
        };
        change.execute(self.sql()).await?;
        Ok(())
    }

    /// Works out a player's highest unassisted win against the computer again, from their games.
    pub async fn refresh_ladder(&mut self, venue: Venue, player: PlayerId) -> Result<()> {
        query(
            "UPDATE members SET best_level = (SELECT coalesce(max(level), 0) FROM (
                 SELECT level, void, assisted FROM games
                 WHERE white = ?2 AND server_id = ?1 AND winner = 'white'
                 UNION ALL SELECT level, void, assisted FROM games
                 WHERE black = ?2 AND server_id = ?1 AND winner = 'black'
             ) WHERE NOT void AND NOT assisted)
             WHERE server_id = ?1 AND player_id = ?2",
        )
        .bind(venue.key())
        .bind(player)
        .execute(self.sql())
        .await?;
        Ok(())
    }
}
