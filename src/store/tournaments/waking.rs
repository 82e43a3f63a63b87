//! After a change, a tournament is asked for its next step and its cards are edited.

use std::time::Duration;

use crate::model::*;
use crate::store::batch::Parameter;
use crate::store::cards::stale_where;
use crate::store::connection::{Reader, Writer};
use crate::store::error::Result;

/// SQL that wakes the tournaments whose ids a query gives, with `?1` as the time. It marks their
/// cards stale, and any lobby that lists them.
macro_rules! wake {
    ($ids:literal) => {
        concat!(
            stale_where!("topic = 'tournament' AND topic_id IN (", $ids, ");"),
            stale_where!(
                "topic = 'home' AND part = 'lobby' AND (topic_id, channel_id) IN (SELECT server_id, channel_id
                    FROM cards WHERE topic = 'tournament' AND part = '' AND topic_id IN (",
                $ids,
                "));"
            ),
            "INSERT OR REPLACE INTO schedule (subject, task, server_id, due_at)
             SELECT id, 'tournament', server_id, ?1 FROM tournaments WHERE id IN (",
            $ids,
            ")"
        )
    };
}

impl Reader {
    /// When the last of the games that wait to be announced in a channel is due.
    pub async fn announcements_due(&mut self, channel: ChannelId) -> Result<(u32, Option<Time>)> {
        let sql = "SELECT count(*), max(due_at) FROM cards INDEXED BY cards_due
            WHERE due_at IS NOT NULL AND topic != 'home' AND channel_id = ? AND part = 'announcement' AND message_id IS NULL";
        self.one(sql, &[&channel]).await
    }
}

impl Writer {
    async fn wake(&mut self, sql: &str, whose: &dyn Parameter) -> Result<()> {
        // The outbox is not woken, so that the steps which follow at once make no edits of their own.
        let now = self.now;
        self.made_task_due |= self.execute(sql, &[&now, whose]).await? > 0;
        Ok(())
    }

    pub async fn wake_tournament(&mut self, id: TournamentId) -> Result<()> {
        self.wake(wake!("?2"), &id).await
    }

    /// Does nothing for a game that is in no tournament.
    pub async fn wake_tournament_of(&mut self, game: GameId) -> Result<()> {
        self.wake(wake!("SELECT tournament_id FROM pairing_games WHERE game_id = ?2"), &game).await
    }

    /// Wakes every tournament that shows a person's name.
    pub async fn wake_tournaments_with(&mut self, user: UserId) -> Result<()> {
        let sql = wake!(
            "SELECT tournament_id FROM entrants JOIN players p ON p.id = player_id WHERE user_id = ?2"
        );
        self.wake(sql, &user).await
    }

    /// A tournament's card links to a board's thread, or in its own channel to the board's message.
    pub async fn mark_links_stale(
        &mut self,
        game: GameId,
        board: ChannelId,
        is_new_there: bool,
    ) -> Result<()> {
        let sql = stale_where!(
            "topic = 'tournament' AND part = '' AND (?4 OR channel_id = ?3)
            AND topic_id = (SELECT tournament_id FROM pairing_games WHERE game_id = ?2)"
        );
        let now = self.now;
        self.run(sql, &[&now, &game, &board, &is_new_there]).await
    }

    /// Has an arena's finished boards lose their Ready buttons, and their threads archived, one `gap` apart.
    pub async fn close_arena_boards(&mut self, id: TournamentId, gap: Duration) -> Result<()> {
        let now = self.now;
        self.run(
            "UPDATE cards SET revision = revision + 1, due_at = coalesce(due_at, ?1 + ?2 * place)
            FROM (SELECT game_id, row_number() OVER (ORDER BY game_id DESC) - 1 AS place
                FROM pairing_games JOIN games g ON g.id = game_id WHERE tournament_id = ?3 AND reason IS NOT NULL)
            WHERE topic = 'game' AND topic_id = game_id AND part = 'board';
            INSERT INTO cards (topic, topic_id, part, server_id, guest, channel_id, locale, due_at)
            SELECT topic, topic_id, 'archive', c.server_id, guest, channel_id, locale, due_at + ?2
            FROM pairing_games JOIN games g ON g.id = game_id
            CROSS JOIN cards c ON topic = 'game' AND topic_id = game_id AND part = 'board'
            WHERE tournament_id = ?3 AND reason IS NOT NULL",
            &[&now, &millis(gap), &id],
        )
        .await
    }
}
