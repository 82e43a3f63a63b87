//! Turns, people's and the computer's, and giving a game up.

use std::time::Duration;

use super::finding::{begin_on_game, visible_game};
use super::lifecycle::{end_game, save_change};
use crate::club::error::{ClubError, Result};
use crate::club::fair_play::{hold_computer, holder_of};
use crate::club::presence::Presence;
use crate::club::services::Services;
use crate::engine::Engine;
use crate::model::*;
use crate::rules::{Entry, Square, Turn};
use crate::store::{StoreError, Writer};

/// The most that one turn's round trips are given back, so that tapping to and fro gains no time.
const MOST_SPARED: Duration = Duration::from_secs(10);

pub struct Turns<'a> {
    pub(in crate::club) services: &'a Services,
}

/// What a player's squares came to.
pub enum Played {
    /// They begin a turn, and nothing is stored yet.
    Begun(HostedGame),
    Stored(HostedGame),
}

impl Turns<'_> {
    /// Enters squares in a game as the caller saw it, at `version`. Their clock stops at `acted_at`.
    /// With a `reply_token`, storing the turn also [expects that reply](crate::club::outbox::Outbox::expect_reply).
    pub async fn enter(
        &self,
        caller: &Caller,
        seen: HostedGame,
        version: u32,
        squares: &[Square],
        acted_at: Time,
        reply_token: Option<&str>,
    ) -> Result<Played> {
        let side = seen.running_side(caller.user)?;
        seen.ensure_current(version)?;
        ensure(side == seen.mover(), Refusal::NotYourTurn)?;
        let Entry::Complete(turn) = seen.play.position().enter(squares)? else {
            return Ok(Played::Begun(seen));
        };
        let (mut tx, mut game) = (self.services.begin_synced().await?, seen);
        if !tx.is_unchanged(&game).await? {
            game = visible_game(&mut tx, caller, game.id).await?;
            game.running_side(caller.user)?;
            game.ensure_current(version)?;
        }
        if game.seats[side].person().is_some_and(|it| !it.is_known_as(caller)) {
            game.seats[side] = Seat::Person(tx.enrol(game.server(), caller).await?);
        }
        let locale = &caller.channel.locale;
        if caller.channel.scope.server().is_some() && game.board.channel.locale != *locale {
            game.board.channel.locale.clone_from(locale);
            tx.save_card(&game.board).await?;
        }
        let presence = Presence { services: self.services };
        game.charge_mover(presence.fair_time(game.server(), acted_at), true);
        play(&mut tx, &mut game, turn, ShownBy::Reply).await?;
        if let Some(token) = reply_token {
            tx.add_unnoted_reply(&caller.channel, token).await?;
        }
        tx.commit().await?;
        Ok(Played::Stored(game))
    }

    /// Spares a clock the wait for the answer to a half-entered turn. If that answer has failed, the
    /// clock stands until the outbox has delivered the board.
    pub async fn spare_wait(
        &self,
        game: GameId,
        version: u32,
        acted_at: Time,
        was_answered: bool,
    ) -> Result<()> {
        let mut tx = self.services.begin_unsynced().await?;
        if was_answered {
            tx.spare_time(game, version, tx.now.since(acted_at), MOST_SPARED).await?;
        } else {
            tx.pause_clock(game, version, acted_at).await?;
        }
        Ok(tx.commit().await?)
    }

    /// Thinks and plays, unless the game has moved on meanwhile.
    pub(in crate::club) async fn play_for_computer(&self, id: GameId) -> Result<()> {
        let seen = match self.services.read().await?.game(id).await {
            // Its alarm attends to a damaged game, and brings this task back once it is mended.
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
            let think = move |engine: &mut Engine| engine.choose(&seen.play, level, seed);
            let turn = self.services.searches.run(player, level.nodes(), think);
            choice = Some((seen.version, turn.await?.ok_or(ClubError::Search)?));
        }
        let mut tx = self.services.begin_synced().await?;
        match (tx.game(id).await?.filter(HostedGame::waits_for_computer), choice) {
            (Some(mut game), Some((version, turn))) if game.version == version => {
                play(&mut tx, &mut game, turn, ShownBy::Outbox).await?;
            }
            (Some(_), _) => {}
            (None, _) => tx.unschedule(Task::ComputerTurn(id)).await?,
        }
        Ok(tx.commit().await?)
    }

    pub async fn resign(&self, caller: &Caller, id: GameId) -> Result<HostedGame> {
        let (mut tx, mut game, side) = begin_on_game(self.services, caller, id).await?;
        end_game(&mut tx, &mut game, Some(!side), Reason::Resignation, ShownBy::Reply).await?;
        tx.commit().await?;
        Ok(game)
    }

    /// Takes the win from an opponent who has been silent too long.
    pub async fn claim(&self, caller: &Caller, id: GameId) -> Result<HostedGame> {
        let (mut tx, mut game, side) = begin_on_game(self.services, caller, id).await?;
        ensure(game.can_claim(side, tx.now), Refusal::TooEarlyToClaim)?;
        end_game(&mut tx, &mut game, Some(side), Reason::Claim, ShownBy::Reply).await?;
        tx.commit().await?;
        Ok(game)
    }
}

/// Plays the mover's turn, and ends the game if the rules do.
async fn play(tx: &mut Writer, game: &mut HostedGame, turn: Turn, shown_by: ShownBy) -> Result<()> {
    game.play.play(turn)?;
    if let Some(outcome) = game.play.outcome() {
        return end_game(tx, game, outcome.winner, outcome.ending.into(), shown_by).await;
    }
    game.advance(tx.now);
    save_change(tx, game, shown_by).await
}
