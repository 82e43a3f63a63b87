//! All that is stored about one person: a copy of it, and its erasure.

use sqlx::{query, query_scalar};

use crate::model::{Change, PlayerId, UserId};

use crate::store::connection::{Reader, Writer};
use crate::store::error::Result;

/// The copy holds the latest games and puzzles up to this many, to fit in an attachment.
const MOST_COPIED: u32 = 5000;

impl Reader {
    /// As JSON. Discord's ids are strings, because many readers round large numbers.
    pub async fn personal_data(&mut self, user: UserId) -> Result<String> {
        let sql = "WITH me AS (SELECT id FROM players WHERE user_id = $1)
             SELECT json_pretty(json_object(
                 'user_id', CAST($1 AS TEXT),
                 'player', json((SELECT json_object('reminders', reminders, 'challenges', challenges,
                     'animation', animation, 'compact_controls', compact, 'theme', theme,
                     'language', language, 'discord_locale', discord_locale,
                     'newcomer', newcomer, 'lessons_done', lessons_done,
                     'puzzle_rating', puzzle_rating, 'puzzle_deviation', puzzle_deviation,
                     'puzzle_volatility', puzzle_volatility) FROM players WHERE id IN me)),
                 'servers', json((SELECT json_group_array(json_object(
                     'server_id', CAST(server_id AS TEXT), 'name', name, 'best_level', best_level,
                     'dailies_solved', dailies_solved, 'daily_streak', daily_streak,
                     'last_daily', date(nullif(last_daily, 0) * 86400, 'unixepoch')))
                     FROM members WHERE player_id IN me)),
                 'barred_in', json((SELECT json_group_array(CAST(server_id AS TEXT))
                     FROM bars WHERE user_id = $1)),
                 'removed_from_tournaments', json((SELECT json_group_array(tournament_id)
                     FROM removals WHERE user_id = $1)),
                 'blocked', json((SELECT json_group_array(CAST(user_id AS TEXT)) FROM blocks WHERE player_id IN me)),
                 'alerts', json((SELECT json_group_array(json_object(
                     'server_id', CAST(server_id AS TEXT), 'channel_id', CAST(channel_id AS TEXT),
                     'last_mention', datetime(nullif(alerted_at, 0) / 1000, 'unixepoch')))
                     FROM alerts WHERE player_id IN me)),
                 'live_board_links', json((SELECT json_group_array(json_object(
                     'game', game_id, 'plays', is_seat, 'discord_locale', locale,
                     'made', datetime(made_at / 1000, 'unixepoch'))) FROM links WHERE owner = $1)),
                 'rulings', json((SELECT json_group_array(json_object(
                     'server_id', CAST(server_id AS TEXT), 'made', datetime(made_at / 1000, 'unixepoch'),
                     'role', iif(moderator IS $1, 'moderator', 'member'), 'kind', kind, 'number', nullif(number, 0)))
                     FROM (SELECT * FROM rulings WHERE moderator = $1 OR member = $1 ORDER BY id DESC LIMIT $2))),
                 'dailies', json((SELECT json_group_array(json_object(
                     'server_id', CAST(server_id AS TEXT), 'day', date(day * 86400, 'unixepoch'),
                     'mistakes', mistakes, 'solved', solved, 'revealed', revealed, 'shared', shared))
                     FROM (SELECT * FROM daily_results WHERE player_id IN me ORDER BY day DESC LIMIT $2))),
                 'ratings', json((SELECT json_group_array(json_object(
                     'server_id', CAST(server_id AS TEXT), 'season', season, 'variant', variant,
                     'rating', rating, 'deviation', deviation, 'volatility', volatility,
                     'wins', wins, 'draws', draws, 'losses', losses,
                     'last_played', date(played_on * 86400, 'unixepoch')))
                     FROM ratings WHERE player_id IN me)),
                 'challenges', json((SELECT json_group_array(json_object(
                     'server_id', CAST(server_id AS TEXT), 'channel_id', CAST(channel_id AS TEXT),
                     'role', iif(challenger IN me, 'challenger', 'opponent'), 'variant', variant,
                     'board', files || 'x6', 'challenger_side', side, 'rated', rated,
                     'clock_seconds', clock_seconds, 'increment_seconds', increment_seconds,
                     'position', start, 'made', datetime(made_at / 1000, 'unixepoch'), 'open', closed IS NULL))
                     FROM challenges JOIN cards USING (server_id)
                     WHERE (challenger IN me OR opponent_user = $1)
                         AND topic_id = id AND topic = 'challenge')),
                 'games', json((SELECT json_group_array(json_object(
                     'number', id, 'server_id', CAST(server_id AS TEXT),
                     'channel_id', CAST(c.channel_id AS TEXT), 'message_id', CAST(message_id AS TEXT),
                     'locale', g.locale, 'variant', variant,
                     'board', files || 'x6', 'side', iif(white IN me, 'white', 'black'),
                     'computer_level', level, 'rated', rated, 'clock_seconds', clock_seconds,
                     'increment_seconds', increment_seconds,
                     'time_left_ms', iif(increment_seconds IS NULL, NULL, iif(white IN me, white_ms, black_ms)),
                     'offers', json((SELECT json_group_array(json_object(
                         'kind', kind, 'by', side, 'accepted', accepted)) FROM offers WHERE game_id = id)),
                     'assisted', assisted, 'started', datetime(started_at / 1000, 'unixepoch'),
                     'finished', datetime(finished_at / 1000, 'unixepoch'), 'winner', winner,
                     'reason', reason, 'void', void, 'season', season,
                     'reviewed', EXISTS (SELECT 1 FROM reviews WHERE game_id = id),
                     'rating_before', iif(white IN me, white_before, black_before),
                     'rating_after', iif(white IN me, white_after, black_after),
                     'last_seen', datetime(nullif(iif(white IN me, white_seen_at, black_seen_at), 0) / 1000, 'unixepoch'),
                     'position', start, 'turns', turns, 'half_entered_turn', nullif(begun, '')))
                     FROM (SELECT * FROM games WHERE white IN me OR black IN me
                           ORDER BY id DESC LIMIT $2) g CROSS JOIN cards c USING (server_id)
                     WHERE topic_id = id AND topic = 'game' AND part = 'board')),
                 'tournaments', json((SELECT json_group_array(json_object(
                     'number', id, 'server_id', CAST(server_id AS TEXT), 'name', name, 'format', format,
                     'entered', datetime(entered_at / 1000, 'unixepoch'), 'seed', iif(stage = 'open', NULL, seed + 1),
                     'absence', absence, 'ready_since', datetime(ready_since / 1000, 'unixepoch'), 'won', has_title))
                     FROM entrants CROSS JOIN tournaments ON id = tournament_id WHERE player_id IN me)),
                 'tournaments_organised', json((SELECT json_group_array(json_object(
                     'number', id, 'server_id', CAST(server_id AS TEXT), 'name', name, 'format', format))
                     FROM tournaments WHERE organiser IN me)),
                 'analyses', json((SELECT json_group_array(json_object(
                     'server_id', CAST(server_id AS TEXT), 'position', start,
                     'opened_with', source_turns, 'turns', turns))
                     FROM studies WHERE player_id IN me)),
                 'mistakes', json((SELECT json_group_array(json_object(
                     'game', game_id, 'turns_before', turn_index, 'mended', mended,
                     'tried', datetime(tried_at / 1000, 'unixepoch')))
                     FROM (SELECT * FROM mistakes WHERE player_id IN me ORDER BY game_id DESC LIMIT $2))),
                 'puzzles', json((SELECT json_group_array(json_object(
                     'puzzle', puzzle_id, 'server_id', CAST(server_id AS TEXT), 'turns', turns,
                     'daily', date(day * 86400, 'unixepoch'), 'finished', finished))
                     FROM (SELECT * FROM puzzle_attempts WHERE player_id IN me
                           ORDER BY id DESC LIMIT $2)))
             ), ' ')";
        Ok(query_scalar(sql).bind(user).bind(MOST_COPIED).fetch_one(self.db()).await?)
    }

    pub async fn is_barred_anywhere(&mut self, user: UserId) -> Result<bool> {
        Ok(query_scalar("SELECT EXISTS (SELECT 1 FROM bars WHERE user_id = ?)")
            .bind(user)
            .fetch_one(self.db())
            .await?)
    }
}

impl Writer {
    /// Leaves only a key with no id or name, on the games against other people or in tournaments.
    /// Bars, removals from tournaments and other people's blocks keep the id, or erasing would be a
    /// way around them.
    pub async fn erase(&mut self, user: UserId) -> Result<()> {
        let player: Option<PlayerId> = query_scalar("SELECT id FROM players WHERE user_id = ?")
            .bind(user)
            .fetch_optional(self.db())
            .await?;
        self.changed_tournaments_of(user).await?;
        self.end_links(user, 0).await?;
        let sql = "SELECT server_id FROM members WHERE player_id = ?";
        for server in query_scalar(sql).bind(player).fetch_all(self.db()).await? {
            self.changed(Change::History(server));
        }
        let sql = "DELETE FROM challenges WHERE challenger = ? OR opponent_user = ? RETURNING id";
        for challenge in query_scalar(sql).bind(player).bind(user).fetch_all(self.db()).await? {
            self.changed(Change::Challenge(challenge));
        }
        let sql = "DELETE FROM games WHERE (white = $1 OR black = $1) AND level IS NOT NULL
            AND NOT EXISTS (SELECT 1 FROM pairing_games WHERE game_id = games.id) RETURNING id";
        let games = query_scalar(sql).bind(player).fetch_all(self.db()).await?;
        self.changed(Change::GamesDeleted(games));
        let sql = "DELETE FROM entrants WHERE player_id = $1
                AND NOT EXISTS (SELECT 1 FROM tournaments t WHERE id = entrants.tournament_id
                    AND (stage = 'running' OR EXISTS (SELECT 1 FROM pairings WHERE tournament_id = t.id)));
            UPDATE tournaments SET organiser = NULL WHERE organiser = $1;
             DELETE FROM puzzle_attempts WHERE player_id = $1;
             DELETE FROM studies WHERE player_id = $1;
             DELETE FROM mistakes WHERE player_id = $1;
             DELETE FROM ratings WHERE player_id = $1;
             DELETE FROM daily_results WHERE player_id = $1;
             DELETE FROM alerts WHERE player_id = $1;
             DELETE FROM blocks WHERE player_id = $1;
             UPDATE rulings SET moderator = nullif(moderator, $2), member = nullif(member, $2)
                 WHERE moderator = $2 OR member = $2;
             DELETE FROM members WHERE player_id = $1 AND server_id NOT IN
                 (SELECT server_id FROM games WHERE white = $1 OR black = $1);
             UPDATE members SET name = NULL, best_level = 0, dailies_solved = 0, daily_streak = 0,
                 last_daily = 0 WHERE player_id = $1;
             INSERT OR IGNORE INTO erasures (player_id, tag) SELECT id, tag FROM players WHERE id = $1;
             UPDATE players SET user_id = NULL, reminders = 0, challenges = 0, animation = 0,
                 compact = 0, theme = NULL, language = NULL, discord_locale = NULL,
                newcomer = 0, lessons_done = 0, puzzle_rating = NULL,
                 puzzle_deviation = NULL, puzzle_volatility = NULL WHERE id = $1;
             DELETE FROM players WHERE id = $1
                 AND NOT EXISTS (SELECT 1 FROM members WHERE player_id = $1)";
        query(sql).bind(player).bind(user).execute(self.db()).await?;
        Ok(())
    }
}
