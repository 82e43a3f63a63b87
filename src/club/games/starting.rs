//! Who may begin a game, and games against the computer.

use super::finding::Games;
use super::lifecycle::{NewGame, Started, start_game};
use crate::club::error::Result;
use crate::model::*;
use crate::rules::{Level, Position, Setup, Side, Variant};
use crate::store::Writer;

const MOST_RUNNING_GAMES: usize = 20;

/// The game that a player asks for. What is left out has its default.
#[derive(Clone, Debug, Default)]
pub struct GameOptions {
    pub variant: Option<Variant>,
    pub board: Option<String>,
    pub side: Option<Side>,
    pub position: Option<Position>,
}

impl GameOptions {
    /// Unrated, and without a clock.
    pub fn terms(&self, settings: &ServerSettings) -> Result<Terms> {
        let given = self.position.map(|position| position.setup());
        let variant = self.variant.or(given.map(Setup::variant)).unwrap_or(settings.variant);
        let named = self.board.as_ref().map(|board| Setup::new(variant, board)).transpose()?;
        let Some(start) = self.position else {
            return Ok(Terms::casual(named.unwrap_or(variant.into())));
        };
        let fits = variant == start.setup().variant() && named.is_none_or(|it| it == start.setup());
        ensure(fits, Refusal::PositionOfOtherSetup)?;
        Ok(Terms::from_position(start)?)
    }
}

impl Games<'_> {
    /// For a button, which may be pressed twice. It refuses while the caller has such a game here,
    /// and has yet to play a turn in it.
    pub async fn play_computer_once(
        &self,
        caller: &Caller,
        level: Level,
        terms: Terms,
        side: Option<Side>,
    ) -> Result<Started> {
        let mut tx = self.services.begin_synced().await?;
        let is_untouched = |game: &HostedGame| {
            (game.level(), game.terms) == (Some(level), terms)
                && game.side_of(caller.user).is_some_and(|side| game.last_turn_of(side).is_none())
        };
        for game in tx.running_games(caller.user).await?.into_iter().filter(is_untouched) {
            let start = tx.card_of(Subject::Game(game.id, GameCard::Announcement)).await?;
            let card = start.unwrap_or_else(|| game.board.clone());
            if card.channel.id == caller.channel.id {
                return Err(Refusal::AlreadyStarted(game.id).into());
            }
        }
        let side = side.unwrap_or_else(|| self.services.random_side());
        let started = start_against_computer(&mut tx, caller, level, terms, side, None).await?;
        tx.commit().await?;
        Ok(started)
    }

    pub async fn play_computer(
        &self,
        caller: &Caller,
        level: Level,
        options: &GameOptions,
    ) -> Result<Started> {
        let mut tx = self.services.begin_synced().await?;
        let terms = options.terms(&tx.server_settings(caller.server()).await?)?;
        let side = options.side.unwrap_or_else(|| self.services.random_side());
        let started = start_against_computer(&mut tx, caller, level, terms, side, None).await?;
        tx.commit().await?;
        Ok(started)
    }
}

pub async fn start_against_computer(
    tx: &mut Writer,
    caller: &Caller,
    level: Level,
    terms: Terms,
    side: Side,
    rematch_of: Option<GameId>,
) -> Result<Started> {
    let (player, in_thread) = admit(tx, caller).await?;
    let seats = Seat::Person(player).against(Seat::Computer(level), side);
    let (channel, replaces, shown_by) = (&caller.channel, None, ShownBy::Reply);
    start_game(
        tx,
        NewGame { channel, terms, seats, in_thread, replaces, rematch_of, pairing: None, shown_by },
    )
    .await
}

/// Enrols a caller who may begin a game where they are, and says whether it would get a thread.
pub async fn admit(tx: &mut Writer, caller: &Caller) -> Result<(Player, bool)> {
    let settings = tx.server_settings(caller.server()).await?;
    settings.allow_games(caller)?;
    ensure(has_room(tx, caller.user).await?, Refusal::TooManyGames(MOST_RUNNING_GAMES))?;
    Ok((tx.enrol_caller(caller).await?, settings.threads && caller.parent.is_none()))
}

pub async fn has_room(tx: &mut Writer, user: UserId) -> Result<bool> {
    Ok(tx.running_games(user).await?.len() < MOST_RUNNING_GAMES)
}
