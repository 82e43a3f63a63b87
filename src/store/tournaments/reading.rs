//! Reading a tournament whole, and finding one.

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row, query};

use crate::model::*;
use crate::store::columns;
use crate::store::connection::Reader;
use crate::store::error::{Result, readable, report};
use crate::store::members::{player_columns, read_player};

fn read_entrant(row: &SqliteRow) -> sqlx::Result<Entrant> {
    let seat = match row.try_get("level")? {
        Some(level) => Seat::Computer(level),
        None => Seat::Person(read_player(row, "player_")?.unwrap_or_else(Player::erased)),
    };
    Ok(Entrant {
        seed: row.try_get("seed")?,
        seat,
        entered_at: row.try_get("entered_at")?,
        absence: row.try_get("absence")?,
        ready_since: row.try_get("ready_since")?,
        has_title: row.try_get("has_title")?,
    })
}

fn read_game(row: &SqliteRow) -> sqlx::Result<(GameStatus, Option<PairedGame>)> {
    let Some(id) = row.try_get("game_id")? else {
        let winner = columns::side(row, "walkover_to")?;
        return Ok((winner.map_or(GameStatus::BothForfeited, GameStatus::WonByForfeit), None));
    };
    let status = match (row.try_get("reason")?, columns::side(row, "winner")?) {
        (None, _) => GameStatus::Running,
        _ if row.try_get("void")? => GameStatus::Void,
        (Some(Reason::Forfeit | Reason::Removal), Some(winner)) => GameStatus::WonByForfeit(winner),
        (_, winner) => winner.map_or(GameStatus::Drawn, GameStatus::Won),
    };
    let (channel, message) = (row.try_get("channel_id")?, row.try_get("message_id")?);
    let (is_under_way, ended_at) = (row.try_get("is_under_way")?, row.try_get("finished_at")?);
    Ok((status, Some(PairedGame { id, channel, message, is_under_way, ended_at })))
}

/// `games` has a row for each game of each pairing, and one for a pairing that has none.
fn read_tournament(
    row: &SqliteRow,
    entrants: &[SqliteRow],
    games: &[SqliteRow],
) -> sqlx::Result<Tournament> {
    let entrants = entrants.iter().map(read_entrant).collect::<sqlx::Result<Vec<_>>>()?;
    let (mut pairings, mut played) = (Vec::<Pairing>::new(), Vec::new());
    for row in games {
        let seed = |column| row.try_get::<Option<u16>, _>(column).map(|seed| seed.map(usize::from));
        if row.try_get::<u32, _>("pairing")? as usize >= pairings.len() {
            let (white, black) = (seed("first_seed")?.unwrap_or(usize::MAX), seed("second_seed")?);
            pairings.push(Pairing {
                round: row.try_get("round")?,
                white,
                black,
                games: Vec::new(),
            });
            played.push(Vec::new());
        }
        if let (Some(pairing), Some(played), true) =
            (pairings.last_mut(), played.last_mut(), row.try_get("has_game")?)
        {
            let (status, game) = read_game(row)?;
            pairing.games.push(status);
            played.push(game);
        }
    }
    let plan = TournamentPlan {
        name: row.try_get("name")?,
        programme: Programme::new(
            row.try_get("format")?,
            row.try_get::<Option<u16>, _>("length")?.map(u32::from),
        ),
        terms: Terms::from_row(row)?,
        games: if row.try_get::<u8, _>("games")? == 2 {
            GamesPerPairing::Two
        } else {
            GamesPerPairing::One
        },
    };
    let attendance = entrants.iter().map(Entrant::attendance).collect();
    let competition =
        Competition::new(plan.programme.pairing(entrants.len()), plan.games, attendance, pairings);
    Ok(Tournament {
        id: Keyed { id: row.try_get("id")?, key: row.try_get("key")? },
        pass: row.try_get("pass")?,
        plan,
        card: Card::from_row(row)?,
        organiser: row.try_get("organiser_user")?,
        stage: row.try_get("stage")?,
        stage_since: row.try_get("stage_since")?,
        next_at: row.try_get("next_at")?,
        entrants,
        competition: competition.map_err(|bad: BadPairing| sqlx::Error::Decode(bad.into()))?,
        games: played,
    })
}

impl FromRow<'_, SqliteRow> for ListedTournament {
    fn from_row(row: &SqliteRow) -> sqlx::Result<ListedTournament> {
        let (id, name) = (row.try_get("id")?, row.try_get("name")?);
        Ok(ListedTournament {
            id,
            name,
            channel: row.try_get("channel_id")?,
            stage: row.try_get("stage")?,
        })
    }
}

impl Reader {
    /// Outside a transaction its parts may be of different moments. Its card's revision is then out of date.
    pub async fn tournament(&mut self, id: TournamentId) -> Result<Option<Tournament>> {
        // Its terms have no `start`: every game begins on the empty board.
        let sql = "SELECT t.*, cards.*, NULL AS start, (SELECT user_id FROM players WHERE id = organiser) AS organiser_user
            FROM tournaments t CROSS JOIN cards ON topic_id = t.id AND topic = 'tournament' AND part = '' WHERE t.id = ?";
        let Some(row) = query(sql).bind(id).fetch_optional(self.db()).await? else {
            return Ok(None);
        };
        // Before the entrants, so that every seed that is named is among them.
        let sql = "SELECT p.*, pg.id IS NOT NULL AS has_game, game_id, walkover_to, winner, reason, void, finished_at,
                turns LIKE '% % % %' AS is_under_way, cards.channel_id, message_id
            FROM pairings p LEFT JOIN pairing_games pg USING (tournament_id, pairing)
            LEFT JOIN games g ON g.id = game_id
            LEFT JOIN cards ON topic_id = game_id AND topic = 'game' AND part = 'board'
            WHERE tournament_id = ? ORDER BY pairing, pg.id";
        let games = query(sql).bind(id).fetch_all(self.db()).await?;
        let sql = concat!(
            "SELECT seed, level, entered_at, absence, ready_since, has_title, ",
            player_columns!("p", "m", "player_"),
            "FROM entrants e JOIN tournaments t ON t.id = tournament_id LEFT JOIN players p ON p.id = e.player_id
            LEFT JOIN members m ON m.server_id = t.server_id AND m.player_id = p.id
            WHERE tournament_id = ? ORDER BY seed"
        );
        let entrants = query(sql).bind(id).fetch_all(self.db()).await?;
        read_tournament(&row, &entrants, &games)
            .map(Some)
            .map_err(|cause| report("Tournament", &row, &cause))
    }

    /// A server's unfinished tournaments, and then its others, latest first.
    pub async fn tournaments(
        &mut self,
        server: ServerId,
        most: u32,
    ) -> Result<Vec<ListedTournament>> {
        let sql = "SELECT id, name, stage, channel_id FROM tournaments t
            CROSS JOIN cards ON topic_id = id AND topic = 'tournament' AND part = ''
            WHERE t.server_id = ? ORDER BY stage NOT IN ('open', 'running'), id DESC LIMIT ?";
        Ok(readable(query(sql).bind(server).bind(most).fetch_all(self.db()).await?))
    }

    /// Latest first.
    pub async fn titles(&mut self, server: ServerId, player: PlayerId) -> Result<Vec<Title>> {
        let sql =
            "SELECT name, stage_since FROM entrants CROSS JOIN tournaments ON id = tournament_id
            WHERE player_id = ? AND has_title AND server_id = ? ORDER BY stage_since DESC";
        let titles = readable(query(sql).bind(player).bind(server).fetch_all(self.db()).await?);
        Ok(titles.into_iter().map(|(name, at)| Title { name, at }).collect())
    }
}
