//! What has reached the channel and what has not: the rules that leave a game one true board.
//!
//! Messages can land in any order, so every report says which version a message now shows. If that
//! is not the game's version, or the message is not the live board, the outbox is owed a repair.

use std::time::Duration;

use super::refusal::ensure;
use super::turns::REPLY_GRACE;
use super::{
    Challenge, ChallengeId, ChannelId, Club, Errand, GameErrand, GameId, Location, MessageId,
    Nudges, Owed, Refusal, Result, StoredGame,
};
use crate::rules::Side;
use crate::store::Writer;

const FIRST_RETRY: Duration = Duration::from_secs(1);
const SLOWEST_RETRY: Duration = Duration::from_mins(1);
/// About a day of trying.
const MOST_TRIES: u32 = 1500;

/// Why a message was not delivered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// The message has been deleted.
    MessageGone,
    /// The channel or thread has been deleted.
    ChannelGone,
    /// The answer is final: no access, an archived thread, a bad payload.
    Refused,
    /// It may or may not have arrived, and a later try may work.
    Passing { retry_after: Option<Duration> },
}

/// What an errand is about, as it stood when the errand was run.
pub enum Subject {
    Game(Box<StoredGame>, GameErrand),
    Challenge(Box<Challenge>),
}

impl Club {
    /// Returns when an errand may have come due.
    pub async fn outbox_woken(&self) {
        self.shared.errands_due.notified().await;
    }

    pub async fn errands_due(&self, most: u32) -> Result<Vec<Owed>> {
        Ok(self.store.read().await?.errands_due(self.now(), most).await?)
    }

    /// `None` if the subject is gone.
    pub async fn subject(&self, errand: Errand) -> Result<Option<Subject>> {
        let mut db = self.store.read().await?;
        Ok(match errand {
            Errand::Game(id, errand) => {
                db.game(id).await?.map(|it| Subject::Game(Box::new(it), errand))
            }
            Errand::Invitation(id) => {
                db.challenge(id).await?.map(|it| Subject::Challenge(Box::new(it)))
            }
        })
    }

    /// Keeps a forged control from having a board or an invitation replaced by something else.
    pub async fn may_replace(&self, message: MessageId, own: Option<ChallengeId>) -> Result<()> {
        let in_use = self.store.read().await?.is_in_use(message, own).await?;
        let refusal = if own.is_some() { Refusal::ChallengeClosed } else { Refusal::Outdated };
        Ok(ensure(!in_use, refusal)?)
    }

    /// Whether the live board is stuck behind the game, so that a tap on it should bring it up to date.
    pub fn board_is_stuck(&self, game: &StoredGame) -> bool {
        game.shown_version != Some(game.version) && self.now().since(game.turn_since) > REPLY_GRACE
    }

    /// A crash between a reply and its receipt leaves a board that only a tap on it can reveal.
    pub async fn retire_if_stray(&self, game: &StoredGame, tapped: Location) -> Result<()> {
        if game.board().is_none_or(|board| board == tapped) {
            return Ok(());
        }
        let mut tx = self.store.jot().await?;
        self.owe(&mut tx, game, GameErrand::Retire(tapped)).await?;
        self.commit_errands(tx).await
    }

    /// A reply has shown a game, as it was at `version`, in this message.
    pub async fn board_replied(&self, id: GameId, version: u32, at: Location) -> Result<()> {
        let mut tx = self.store.jot().await?;
        let Some(mut game) = tx.game(id).await? else { return Ok(()) };
        let overtaken = version < game.version && game.message > Some(at.message);
        let mut owes =
            game.board() != Some(at) || game.shown_version.is_none() || version != game.version;
        if overtaken {
            self.owe(&mut tx, &game, GameErrand::Retire(at)).await?;
        } else {
            if !tx.strike_replied(id, version).await? {
                // What gave it another cause may have landed after this reply.
                owes |= tx.hasten(Errand::Game(id, GameErrand::Board), self.now()).await?;
            }
            self.adopt(&mut tx, &mut game, at, version).await?;
        }
        if owes { self.commit_errands(tx).await } else { Ok(tx.commit().await?) }
    }

    /// Like `board_replied`, for a reply that stored nothing, and so usually changes nothing.
    pub async fn choice_replied(&self, id: GameId, version: u32, at: Location) -> Result<()> {
        let game = self.store.read().await?.game(id).await?;
        let as_known = |game: StoredGame| {
            (game.version, game.shown_version, game.board()) == (version, Some(version), Some(at))
        };
        if game.is_none_or(as_known) { Ok(()) } else { self.board_replied(id, version, at).await }
    }

    /// A reply has announced a game whose board belongs in a thread on this message.
    pub async fn announced(&self, id: GameId, at: Location) -> Result<()> {
        let mut tx = self.store.jot().await?;
        if let Some(mut game) = tx.game(id).await?.filter(|game| game.shown_version.is_none()) {
            game.message = None;
            tx.save_board(&game).await?;
            self.owe(&mut tx, &game, GameErrand::Thread(at)).await?;
        }
        self.commit_errands(tx).await
    }

    /// A reply did not carry the board after all, so the outbox need not wait for it.
    pub async fn board_not_replied(&self, id: GameId) -> Result<()> {
        let mut tx = self.store.jot().await?;
        if let Some(game) = tx.game(id).await? {
            self.owe_board_now(&mut tx, &game).await?;
        }
        self.commit_errands(tx).await
    }

    async fn owe_board_now(&self, tx: &mut Writer, game: &StoredGame) -> Result<()> {
        self.owe(tx, game, GameErrand::Board).await?;
        tx.hasten(Errand::Game(game.id, GameErrand::Board), self.now()).await?;
        Ok(())
    }

    /// Makes a message that shows `version` the live board.
    async fn adopt(
        &self,
        tx: &mut Writer,
        game: &mut StoredGame,
        at: Location,
        version: u32,
    ) -> Result<()> {
        if let Some(old) = game.board().filter(|&old| old != at) {
            self.owe(tx, game, GameErrand::Retire(old)).await?;
        }
        if game.shown_version.is_none() {
            // The challenger's ping waits for a board to point to.
            for side in Side::BOTH {
                tx.hasten(Errand::Game(game.id, GameErrand::Accepted(side)), self.now()).await?;
            }
        }
        // An older message may have been retired since the reply that showed it.
        let in_doubt = game.message > Some(at.message);
        game.room.channel = at.channel;
        (game.message, game.shown_version) = (Some(at.message), Some(version));
        tx.save_board(game).await?;
        if in_doubt || version != game.version {
            self.owe(tx, game, GameErrand::Board).await?;
        }
        Ok(())
    }

    /// Strikes an errand that there is no longer any cause for.
    pub async fn drop_errand(&self, owed: &Owed) -> Result<()> {
        let mut tx = self.store.jot().await?;
        tx.strike(owed).await?;
        Ok(tx.commit().await?)
    }

    /// Takes in how an errand went.
    pub async fn settle(
        &self,
        owed: &Owed,
        sent: &Subject,
        result: Result<MessageId, Failure>,
    ) -> Result<()> {
        let mut tx = self.store.jot().await?;
        match result {
            Err(Failure::Passing { retry_after }) if owed.tries < MOST_TRIES => {
                let backoff = (FIRST_RETRY * (1 << owed.tries.min(16))).min(SLOWEST_RETRY);
                tx.postpone(owed, self.now() + backoff.max(retry_after.unwrap_or_default()))
                    .await?;
            }
            _ => {
                tx.strike(owed).await?;
                if let Subject::Game(sent, errand) = sent
                    && let Some(mut game) = tx.game(sent.id).await?
                {
                    self.follow_up(&mut tx, &mut game, sent, *errand, owed, result).await?;
                }
            }
        }
        self.commit_errands(tx).await
    }

    /// `sent` is the game as it was when the errand was run.
    async fn follow_up(
        &self,
        tx: &mut Writer,
        game: &mut StoredGame,
        sent: &StoredGame,
        errand: GameErrand,
        owed: &Owed,
        result: Result<MessageId, Failure>,
    ) -> Result<()> {
        let result = result.map(|message| Location { channel: sent.room.channel, message });
        let same_board = game.board() == sent.board();
        match (errand, result) {
            (GameErrand::Board, Ok(at)) if same_board => {
                // A repeated post gives back the first try's message, which may be that old.
                let version = if sent.message.is_some() { sent.version } else { owed.version };
                self.adopt(tx, game, at, version).await?;
            }
            (GameErrand::Board, Err(Failure::MessageGone))
                if same_board && game.message.is_some() =>
            {
                game.message = None;
                tx.save_board(game).await?;
                self.owe(tx, game, GameErrand::Board).await?;
            }
            (GameErrand::Board, Err(_)) if same_board => {
                game.shown_version = None;
                tx.save_board(game).await?;
            }
            (GameErrand::Board, result) => {
                if let Ok(at) = result {
                    self.owe(tx, game, GameErrand::Retire(at)).await?;
                }
                if game.shown_version != Some(game.version) {
                    self.owe(tx, game, GameErrand::Board).await?;
                }
            }
            (GameErrand::Retire(at), _) if game.board() == Some(at) => {
                self.owe(tx, game, GameErrand::Board).await?;
            }
            (GameErrand::Thread(at), result) if game.message.is_none() => {
                match result {
                    Ok(_) => game.room.channel = ChannelId(at.message.0),
                    // With no thread, the announcement itself becomes the board.
                    Err(_) => game.message = Some(at.message),
                }
                tx.save_board(game).await?;
                self.owe_board_now(tx, game).await?;
            }
            (GameErrand::Nudge, Ok(at)) => {
                self.remove_nudge(tx, game).await?;
                game.nudge = Some(at);
                if game.version != sent.version || game.nudges == Nudges::None {
                    self.remove_nudge(tx, game).await?;
                }
                self.save(tx, game).await?;
            }
            _ => {}
        }
        Ok(())
    }
}
