//! Turns, people's and the computer's, and giving a game up.

use super::finding::{begin_on_game, visible_game};
use super::lifecycle::{end_game, save_and_schedule};
use crate::club::error::{ClubError, Result};
use crate::club::fair_play::{hold_computer, holder_of};
use crate::club::presence::Presence;
use crate::club::services::Services;
use crate::engine::Engine;
use crate::model::*;
use crate::rules::{Entry, Side, Square, Turn};
use crate::store::{StoreError, Writer};

pub struct Turns<'a> {
    pub(in crate::club) services: &'a Services,
}

/// What a player's squares came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Played {
    /// They only begin a turn.
    Begun,
    Stored,
}

impl Turns<'_> {
    /// Enters squares in a game as the caller saw it, at `stamp`. They are judged by `acted_at`,
    /// however late they arrive.
    pub async fn enter(
        &self,
        caller: &Caller,
        seen: &HostedGame,
        stamp: Keyed<u32>,
        squares: &[Square],
        acted_at: Time,
    ) -> Result<Played> {
        if seen.waits_for_white(caller.user) {
            let mut tx = self.services.begin_synced().await?;
            tx.note_black_came(seen.id).await?;
            tx.commit().await?;
            return Err(Refusal::WaitForWhite.into());
        }
        let made_at = Presence { services: self.services }.fair_time(seen, acted_at);
        let side = allow_turn(caller, seen, stamp, made_at)?;
        let Entry::Complete(turn) = seen.play.position().enter(squares)? else {
            let (mut tx, mut game) = (self.services.begin_unsynced().await?, seen.clone());
            (game.begun, game.seen_at[side]) = (squares.to_vec(), tx.now);
            tx.save_activity(&game).await?;
            tx.commit().await?;
            return Ok(Played::Begun);
        };
        let mut tx = self.services.begin_synced().await?;
        let mut game = visible_game(&mut tx, caller, seen.id).await?;
        let made_at = Presence { services: self.services }.fair_time(&game, acted_at);
        allow_turn(caller, &game, stamp, made_at)?;
        game.seen_at[side] = tx.now;
        if game.seats[side].person().is_some_and(|player| !player.is_known_as(caller)) {
            game.seats[side] = Seat::Person(tx.enrol(game.server(), caller).await?);
        }
        if let Some(place) = caller.place.as_ref().filter(|_| caller.scope.server().is_some()) {
            game.origin.locale.clone_from(&place.locale);
        }
        game.charge_mover(made_at, true);
        play(&mut tx, &mut game, turn).await?;
        tx.commit().await?;
        Ok(Played::Stored)
    }

    /// Returns when a game is not, or no longer, waiting for a search of the computer's.
    pub async fn computer_answered(&self, id: GameId) -> Result<()> {
        let mut changes = self.services.store.changes();
        let is_thinking = |game: HostedGame| game.waits_for_computer() && game.held_by.is_none();
        while self.services.read_via_writer().await?.game(id).await?.is_some_and(is_thinking) {
            // An error means that changes were missed, and this one may be among them.
            while changes.recv().await.is_ok_and(|change| change != Change::Game(id)) {}
        }
        Ok(())
    }

    /// Thinks and plays, unless the game has moved on meanwhile.
    pub(in crate::club) async fn play_for_computer(&self, id: GameId) -> Result<()> {
        let seen = match self.services.read().await?.game(id).await {
            // The game's alarm keeps looking at it, and brings this task back once it is mended.
            Err(StoreError::Unreadable) => {
                let mut tx = self.services.begin_unsynced().await?;
                tx.unschedule(Task::ComputerTurn(id)).await?;
                tx.postpone(Task::Alarm(id), tx.now).await?;
                return Ok(tx.commit().await?);
            }
            seen => seen?,
        };
        let mut choice = None;
        if let Some(seen) = seen.filter(HostedGame::waits_for_computer) {
            if holder_of(&mut self.services.read().await?, &seen).await?.is_some() {
                return hold_computer(self.services, id).await;
            }
            let (level, seed) = (seen.level().unwrap_or_default(), self.services.random());
            let player = seen.seats.iter().find_map(Seat::user).ok_or(ClubError::Search)?;
            let stamp = seen.stamp();
            let think = move |engine: &mut Engine| engine.choose(&seen.play, level, seed);
            let turn = self.services.searches.run(player, level.nodes(), think);
            choice = Some((stamp, turn.await?.ok_or(ClubError::Search)?));
        }
        let mut tx = self.services.begin_synced().await?;
        match (tx.game(id).await?.filter(HostedGame::waits_for_computer), choice) {
            (Some(mut game), Some((stamp, turn))) if game.stamp() == stamp => {
                play(&mut tx, &mut game, turn).await?;
            }
            (Some(_), _) => {}
            (None, _) => tx.unschedule(Task::ComputerTurn(id)).await?,
        }
        Ok(tx.commit().await?)
    }

    pub async fn resign(&self, caller: &Caller, id: GameId) -> Result<HostedGame> {
        let (mut tx, mut game, side) = begin_on_game(self.services, caller, id).await?;
        end_game(&mut tx, &mut game, Some(!side), Reason::Resignation).await?;
        tx.commit().await?;
        Ok(game)
    }

    /// Takes the win from an opponent who has been silent too long.
    pub async fn claim(&self, caller: &Caller, id: GameId) -> Result<HostedGame> {
        let (mut tx, mut game, side) = begin_on_game(self.services, caller, id).await?;
        ensure(game.can_claim(side, tx.now), Refusal::TooEarlyToClaim)?;
        end_game(&mut tx, &mut game, Some(side), Reason::Claim).await?;
        tx.commit().await?;
        Ok(game)
    }
}

/// Gives the caller's side, if they may play at this stamp and time.
fn allow_turn(
    caller: &Caller,
    game: &HostedGame,
    stamp: Keyed<u32>,
    at: Time,
) -> Result<Side, Refusal> {
    let side = game.ensure_to_play(caller.user, stamp)?;
    game.ensure_in_time(at).map(|()| side)
}

/// Plays the mover's turn, and ends the game if the rules do.
async fn play(tx: &mut Writer, game: &mut HostedGame, turn: Turn) -> Result<()> {
    game.play.play(turn)?;
    if let Some(outcome) = game.play.outcome() {
        return end_game(tx, game, outcome.winner, outcome.ending.into()).await;
    }
    game.advance(tx.now);
    save_and_schedule(tx, game).await
}
