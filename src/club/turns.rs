//! Playing a turn, and storing any change to a game.

use std::time::Duration;

use super::refusal::ensure;
use super::{
    Club, Errand, GameErrand, GameId, Nudges, OfferKind, Reason, Refusal, Result, Seat, StoredGame,
    Visitor, timers,
};
use crate::rules::{Entry, Side, Square, Turn};
use crate::store::Writer;

/// How long the outbox leaves a board to the reply that carries it. Discord allows 3 seconds.
pub(super) const REPLY_GRACE: Duration = Duration::from_secs(5);

/// What a player's squares came to.
pub enum Played {
    /// They begin a turn, and nothing is stored yet.
    Begun(StoredGame),
    Stored(StoredGame),
}

/// Who shows a change on the board. The outbox stands behind a reply too, in case it fails.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shown {
    ByReply,
    ByOutbox,
}

/// The check that makes two taps one turn, and a late search no turn at all.
pub(super) fn ensure_current(game: &StoredGame, version: u32) -> Result<(), Refusal> {
    ensure(game.version == version, Refusal::Outdated)
}

impl Club {
    /// Enters squares in a game as the visitor saw it, at `version`.
    pub async fn enter(
        &self,
        visitor: &Visitor,
        seen: StoredGame,
        version: u32,
        squares: &[Square],
    ) -> Result<Played> {
        let entry = |game: &StoredGame| -> Result<Entry> {
            let side = visitor.side_in(game)?;
            ensure_current(game, version)?;
            ensure(side == game.mover(), Refusal::NotYourTurn)?;
            Ok(game.play.position().enter(squares)?)
        };
        if let Entry::Open(_) = entry(&seen)? {
            return Ok(Played::Begun(seen));
        }
        let mut tx = self.store.write().await?;
        let mut game = visitor.load(&mut tx, seen.id).await?;
        let Entry::Complete(turn) = entry(&game)? else { return Err(Refusal::Outdated.into()) };
        let mover = game.mover();
        if game.seats[mover].person().is_some_and(|it| it.name.as_ref() != Some(&visitor.name)) {
            game.seats[mover] =
                Seat::Person(tx.enrol(game.room.venue, visitor.user, &visitor.name).await?);
        }
        if visitor.room.venue.server().is_some() {
            game.room.locale.clone_from(&visitor.room.locale);
        }
        self.play(&mut tx, &mut game, turn).await?;
        Ok(Played::Stored(self.commit_game(tx, game, Shown::ByReply).await?))
    }

    /// Plays the mover's turn, and ends the game if the rules do.
    pub(super) async fn play(
        &self,
        tx: &mut Writer,
        game: &mut StoredGame,
        turn: Turn,
    ) -> Result<()> {
        let mover = game.mover();
        game.play.play(turn)?;
        // Playing on declines a draw; one's own offer of it still stands.
        game.offer.take_if(|offer| offer.kind == OfferKind::Undo || offer.by != mover);
        match game.play.outcome() {
            Some(outcome) => {
                self.end(tx, game, outcome.winner, Reason::Rules(outcome.ending)).await
            }
            None => self.advance(tx, game).await,
        }
    }

    /// Outdates the game's controls, and starts the wait for the next turn afresh.
    pub(super) async fn advance(&self, tx: &mut Writer, game: &mut StoredGame) -> Result<()> {
        game.version += 1;
        game.turn_since = self.now();
        game.nudges = Nudges::None;
        self.remove_nudge(tx, game).await
    }

    pub(super) async fn save(&self, tx: &mut Writer, game: &StoredGame) -> Result<()> {
        Ok(tx.save_game(game, timers::next_alarm(game).map(|(at, _)| at)).await?)
    }

    /// Stores a game whose board has changed.
    pub(super) async fn commit_game(
        &self,
        mut tx: Writer,
        game: StoredGame,
        shown: Shown,
    ) -> Result<StoredGame> {
        self.save(&mut tx, &game).await?;
        if shown == Shown::ByReply {
            tx.owe_unless_replied(game.id, game.version, self.now() + REPLY_GRACE).await?;
            tx.commit().await?;
        } else {
            self.owe(&mut tx, &game, GameErrand::Board).await?;
            self.commit_errands(tx).await?;
        }
        if game.computer_owes_turn() {
            self.shared.computer_owes.notify_one();
        }
        Ok(game)
    }

    pub(super) async fn owe(
        &self,
        tx: &mut Writer,
        game: &StoredGame,
        errand: GameErrand,
    ) -> Result<()> {
        Ok(tx.owe(Errand::Game(game.id, errand), game.version, self.now()).await?)
    }

    pub(super) async fn commit_errands(&self, tx: Writer) -> Result<()> {
        tx.commit().await?;
        self.shared.errands_due.notify_one();
        Ok(())
    }

    /// Begins a transaction on a running game of the visitor's, and gives their side.
    pub(super) async fn sit_down(
        &self,
        visitor: &Visitor,
        id: GameId,
    ) -> Result<(Writer, StoredGame, Side)> {
        let mut tx = self.store.write().await?;
        let game = visitor.load(&mut tx, id).await?;
        let side = visitor.side_in(&game)?;
        Ok((tx, game, side))
    }
}
