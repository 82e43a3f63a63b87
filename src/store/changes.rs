//! The one place that knows which cards each change outdates.
//!
//! In every statement here, `$1` is the time and `$2` the first card that this transaction added.
//! The `+` before `card_id` keeps SQLite from searching by that range.

use std::time::Duration;

use sqlx::{query, query_scalar};

use super::columns::ongoing_topics;
use super::connection::Writer;
use super::error::Result;
use super::rows::Statement;
use crate::model::*;

/// After a smaller change, a board goes on showing a deadline that is a few seconds early.
const DELAY_WORTH_SHOWING: Duration = Duration::from_secs(10);
/// Buttons can fail in an archived thread, so it stays open for Review and Replay this long.
const BEFORE_ARCHIVING: Duration = Duration::from_hours(1);
const QUICK_SECONDS: i64 = QUICK_BELOW.as_secs().cast_signed();

/// SQL that marks the cards which meet a condition stale. One that is due already keeps its time, so
/// repeated changes merge. One that rests comes due when its rest is over.
///
/// Nobody waits for the cards of a game that ended over a minute ago, so those join the backlog.
macro_rules! mark_stale {
    ($($condition:expr),+) => {
        concat!(
            "UPDATE cards SET revision = revision + 1, due_at = coalesce(due_at, max($1, rests_until)),
                in_backlog = topic = 'game' AND NOT EXISTS (SELECT 1 FROM games
                    WHERE games.id = topic_id AND coalesce(finished_at, $1) > $1 - 60000)
            WHERE +card_id < $2 AND (", $($condition,)+ ");"
        )
    };
}

/// The same for a change that nobody is waiting for. A card that is due already stays in its queue.
macro_rules! mark_stale_in_backlog {
    ($condition:literal) => {
        concat!(
            "UPDATE cards SET revision = revision + 1, due_at = coalesce(due_at, $1),
                in_backlog = in_backlog OR due_at IS NULL
            WHERE +card_id < $2 AND (",
            $condition,
            ");"
        )
    };
}

/// SQL for the condition that a card is the lobby in the channel of a card that meets another.
macro_rules! lobby_beside {
    ($condition:literal) => {
        concat!(
            "topic = 'home' AND part = 'lobby' AND (topic_id, channel_id) IN
                (SELECT server_id, channel_id FROM cards WHERE ",
            $condition,
            ")"
        )
    };
}

const GAME: &str = mark_stale!("topic = 'game' AND topic_id = $3 AND part != 'announcement'");
/// Those that link to the board, or wait for it.
const NOTICES: &str = mark_stale!(
    "topic = 'game' AND topic_id = $3 AND part NOT IN ('board', 'announcement')
    AND (part != 'accepted' OR message_id IS NULL)"
);
const LOBBY_OF_GAME: &str = mark_stale!(lobby_beside!(
    "topic = 'game' AND topic_id = $3 AND part IN ('board', 'announcement')"
));
const LOBBY_IN: &str =
    mark_stale!("topic = 'home' AND topic_id = $3 AND part = 'lobby' AND channel_id = $4");

impl Writer {
    pub(super) async fn mark_stale(&mut self, change: &Change) -> Result<()> {
        let statement = match *change {
            Change::GameBegun(game) => self.statement(LOBBY_OF_GAME).bind(game),
            Change::Game(game) => self.statement(GAME).bind(game),
            Change::Offer(game) | Change::Nudge(game) => {
                // Only a quick game has these in its board.
                let sql = mark_stale!(
                    "topic = 'game' AND topic_id = $3 AND part != 'announcement'
                    AND (part != 'board' OR (SELECT clock_seconds FROM games WHERE id = $3) < $4)"
                );
                self.statement(sql).bind(game).bind(QUICK_SECONDS)
            }
            Change::Result(game) => return self.after_result(game).await,
            Change::GamesDeleted(ref games) => {
                let sql =
                    mark_stale!("topic = 'game' AND topic_id IN (SELECT value FROM json_each($3))");
                let ids = serde_json::Value::from_iter(games.iter().map(|id| id.0));
                self.statement(sql).bind(ids.to_string())
            }
            Change::Clock { by, .. } | Change::Clocks { by, .. } if by < DELAY_WORTH_SHOWING => {
                return Ok(());
            }
            Change::Clock { game, .. } => {
                // A card that the outbox has given up on is not tried again for this.
                let sql = mark_stale!(
                    "topic = 'game' AND topic_id = $3 AND part IN ('board', 'reminder', 'warning')
                    AND (revision = shown_revision OR due_at IS NOT NULL)"
                );
                self.statement(sql).bind(game)
            }
            Change::Clocks { shard, .. } => {
                // The players of a short clock are looking at its deadline.
                let sql = concat!(
                    mark_stale!(
                        "topic = 'game' AND part IN ('board', 'reminder', 'warning') AND topic_id IN
                        (SELECT id FROM games INDEXED BY games_running_white WHERE finish_order IS NULL
                            AND clock_seconds < $5 AND (server_id >> 22) % $3 = $4)"
                    ),
                    mark_stale_in_backlog!(
                        "topic = 'game' AND part IN ('board', 'reminder', 'warning') AND topic_id IN
                        (SELECT id FROM games INDEXED BY games_running_white WHERE finish_order IS NULL
                            AND clock_seconds >= $5 AND (server_id >> 22) % $3 = $4)"
                    )
                );
                self.statement(sql).bind(shard.count.get()).bind(shard.index).bind(QUICK_SECONDS)
            }
            Change::Challenge(id) => {
                // A lobby lists no challenge that names its opponent.
                let sql = concat!(
                    mark_stale!("topic = 'challenge' AND topic_id = $3"),
                    mark_stale!(lobby_beside!(
                        "topic = 'challenge' AND topic_id = $3 AND NOT EXISTS (SELECT 1 FROM challenges
                            WHERE id = $3 AND opponent_user IS NOT NULL AND matched IS NULL)"
                    ))
                );
                self.statement(sql).bind(id)
            }
            Change::Tournament(id) => return self.after_tournament(id).await,
            Change::ArenaClosed(id) => return self.after_arena(id).await,
            Change::Ratings(server) => {
                let sql = mark_stale!(
                    "topic = 'home' AND topic_id = $3 AND part IN ('lobby', 'leaderboard')"
                );
                self.statement(sql).bind(server)
            }
            Change::History(server) => {
                let sql = mark_stale!("topic = 'home' AND topic_id = $3 AND part != 'daily'");
                self.statement(sql).bind(server)
            }
            Change::Bar { server, user } => {
                let sql = mark_stale!(
                    "server_id = $3 AND (topic = 'game' AND part IN ('board', 'announcement') AND topic_id IN
                        (SELECT g.id FROM players p JOIN games g ON white = p.id OR black = p.id
                        WHERE user_id = $4 AND finish_order IS NULL AND rated)
                    OR topic = 'challenge' AND topic_id IN (SELECT id FROM challenges WHERE closed IS NULL
                        AND (opponent_user = $4 OR challenger = (SELECT id FROM players WHERE user_id = $4))))"
                );
                self.statement(sql).bind(server).bind(user)
            }
            Change::LinksEnded(_) => return Ok(()),
            Change::Language(server) => {
                let sql = mark_stale!(
                    "part IN ('', 'board', 'lobby', 'leaderboard') AND (topic_id, topic) IN (",
                    ongoing_topics!("$3"),
                    ")"
                );
                self.statement(sql).bind(server)
            }
            Change::DailySolved { server, day } => {
                let sql = mark_stale!(
                    "topic = 'home' AND topic_id = $3 AND part = 'daily' AND detail = $4"
                );
                self.statement(sql).bind(server).bind(day)
            }
            Change::DayEnded { server, day } => {
                // The week's movement, and who is provisional, change with the day.
                let sql = mark_stale!(
                    "topic = 'home' AND topic_id = $3
                    AND (part = 'leaderboard' OR part = 'daily' AND detail = $4)"
                );
                self.statement(sql).bind(server).bind(day)
            }
            Change::Posted { subject, ref from, ref to, is_first } => {
                return self.after_post(subject, from, to, is_first).await;
            }
        };
        self.mark(statement).await
    }

    fn statement(&self, sql: &'static str) -> Statement {
        query(sql).bind(self.now).bind(self.first_new_card.unwrap_or(CardId(i64::MAX as u64)))
    }

    async fn mark(&mut self, statement: Statement) -> Result<()> {
        self.made_delivery_due |= statement.execute(self.db()).await?.rows_affected() > 0;
        Ok(())
    }

    async fn after_result(&mut self, game: GameId) -> Result<()> {
        self.mark(self.statement(mark_stale!("topic = 'game' AND topic_id = $3")).bind(game))
            .await?;
        self.mark(self.statement(LOBBY_OF_GAME).bind(game)).await?;
        self.archive_thread(game).await?;
        let sql = "SELECT tournament_id FROM pairing_games WHERE game_id = ?";
        match query_scalar(sql).bind(game).fetch_optional(self.db()).await? {
            Some(tournament) => self.after_tournament(tournament).await,
            None => Ok(()),
        }
    }

    /// Also has the tournament take its next step.
    async fn after_tournament(&mut self, id: TournamentId) -> Result<()> {
        let sql = concat!(
            mark_stale!("topic = 'tournament' AND topic_id = $3"),
            mark_stale!(lobby_beside!("topic = 'tournament' AND topic_id = $3 AND part = ''")),
            "INSERT OR REPLACE INTO schedule (subject, task, server_id, due_at)
            SELECT id, 'tournament', server_id, $1 FROM tournaments WHERE id = $3"
        );
        // The outbox is not woken, so that the steps which follow at once make no edits of their own.
        self.statement(sql).bind(id).execute(self.db()).await?;
        self.made_task_due = true;
        Ok(())
    }

    /// Its finished boards lose their Ready buttons, and then their threads are archived.
    async fn after_arena(&mut self, id: TournamentId) -> Result<()> {
        let sql = concat!(
            mark_stale_in_backlog!(
                "topic = 'game' AND part = 'board' AND topic_id IN (SELECT g.id
                FROM pairing_games JOIN games g ON g.id = game_id WHERE tournament_id = $3 AND reason IS NOT NULL)"
            ),
            "INSERT OR IGNORE INTO errands (chore, target, server_id, guest, channel_id, locale, due_at)
            SELECT 'archive', game_id, c.server_id, c.guest, c.channel_id, c.locale,
                $1 + $4 + 1000 * row_number() OVER ()
            FROM pairing_games JOIN games g ON g.id = game_id
            CROSS JOIN cards c ON topic = 'game' AND topic_id = game_id AND part = 'board'
            WHERE tournament_id = $3 AND reason IS NOT NULL"
        );
        self.mark(self.statement(sql).bind(id).bind(millis(BEFORE_ARCHIVING))).await
    }

    /// Other cards link to a board and to a tournament's card, and a lobby lists its channel's boards.
    async fn after_post(
        &mut self,
        subject: Subject,
        from: &Channel,
        to: &Channel,
        is_first: bool,
    ) -> Result<()> {
        let has_moved = from.id != to.id;
        if has_moved {
            self.mark(self.statement(LOBBY_IN).bind(from.server()).bind(from.id)).await?;
        }
        if has_moved || matches!(subject, Subject::Tournament(_, TournamentCard::Main)) {
            self.mark(self.statement(LOBBY_IN).bind(to.server()).bind(to.id)).await?;
        }
        let Subject::Game(game, GameCard::Board) = subject else { return Ok(()) };
        self.mark(self.statement(NOTICES).bind(game)).await?;
        // A tournament's card links to a board's thread, or in its own channel to the message.
        let sql = mark_stale!(
            "topic = 'tournament' AND part = '' AND ($5 OR channel_id = $4)
            AND topic_id = (SELECT tournament_id FROM pairing_games WHERE game_id = $3)"
        );
        self.mark(self.statement(sql).bind(game).bind(to.id).bind(is_first || has_moved)).await?;
        self.archive_thread(game).await
    }

    /// Does nothing unless the game is over, and its board is in a thread that the bot starts.
    async fn archive_thread(&mut self, game: GameId) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO errands (chore, target, server_id, guest, channel_id, locale, due_at)
            SELECT 'archive', g.id, c.server_id, c.guest, c.channel_id, c.locale, ?
            FROM games g CROSS JOIN cards c ON topic = 'game' AND topic_id = g.id AND part = 'board'
            WHERE g.id = ? AND reason IS NOT NULL AND (in_thread_of IS NOT NULL OR EXISTS
                (SELECT 1 FROM cards WHERE message_id = c.channel_id AND part = 'announcement'))";
        query(sql).bind(self.now + BEFORE_ARCHIVING).bind(game).execute(self.db()).await?;
        Ok(())
    }

    /// Marks the boards that have had a turn since `turns` stale. Also marks the boards that have
    /// ended since `others`, and the tournaments' and home channels' cards edited since then.
    pub async fn refresh_latest_cards(&mut self, turns: Time, others: Time) -> Result<()> {
        let sql = concat!(
            mark_stale_in_backlog!(
                "topic = 'game' AND part = 'board' AND message_id IS NOT NULL AND revision = shown_revision
                AND topic_id IN (SELECT g.id FROM servers s CROSS JOIN games g
                        ON server_id = s.id AND finished_at >= $4
                    UNION ALL SELECT id FROM games INDEXED BY games_running_white
                    WHERE finish_order IS NULL AND turn_since >= $3)"
            ),
            mark_stale!(
                "topic IN ('tournament', 'home')
                AND topic_id IN (SELECT id FROM tournaments UNION SELECT id FROM servers)
                AND rests_until >= $4 AND message_id IS NOT NULL"
            )
        );
        self.mark(self.statement(sql).bind(turns).bind(others)).await
    }
}
