//! Who may begin a game, and games against the computer.

use super::finding::{Games, at_the_board};
use super::lifecycle::{NewGame, Started, start_game};
use crate::club::error::Result;
use crate::model::*;
use crate::rules::{Level, Position, Setup, Side, Variant};
use crate::store::{Reader, Writer};

const MOST_RUNNING_GAMES: usize = 20;

/// The game that a player asks for. What is left out has its default.
#[derive(Clone, Debug, Default)]
pub struct GameOptions {
    pub variant: Option<Variant>,
    pub board: Option<String>,
    /// `Some(None)` asks for a random side.
    pub side: Option<Option<Side>>,
    pub position: Option<Position>,
    pub rated: Option<bool>,
    /// `Some(None)` asks for no clock.
    pub clock: Option<Option<TimeControl>>,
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
        let fits =
            variant == start.setup().variant() && named.is_none_or(|named| named == start.setup());
        ensure(fits, Refusal::PositionOfOtherSetup)?;
        Ok(Terms::from_position(start)?)
    }

    /// Between people, a game is rated unless it begins from a position, and has the server's clock.
    pub fn terms_between_people(&self, settings: &ServerSettings) -> Result<Terms> {
        let rated = self.rated.unwrap_or(self.position.is_none());
        ensure(!rated || self.position.is_none(), Refusal::PositionNotRated)?;
        Ok(Terms { rated, clock: self.clock.unwrap_or(settings.clock), ..self.terms(settings)? })
    }
}

impl Games<'_> {
    /// From a position, the caller has the side to move unless they ask for another.
    pub async fn play_computer(
        &self,
        caller: &Caller,
        level: Option<Level>,
        options: &GameOptions,
    ) -> Result<Started> {
        ensure(options.clock.flatten().is_none(), Refusal::NoClockAgainstComputer)?;
        let mut tx = self.services.begin_synced().await?;
        let terms = options.terms(&tx.server_settings(caller.server()).await?)?;
        let side = options.side.unwrap_or(options.position.map(|start| start.mover()));
        let side = side.unwrap_or_else(|| self.services.random_side());
        let level = level_or_next(&mut tx, caller, level).await?;
        let started = start_against_computer(&mut tx, caller, level, terms, side, None).await?;
        tx.commit().await?;
        Ok(started)
    }

    /// The game and the side that the lessons teach, whatever the server's default.
    pub async fn play_taught_game(&self, caller: &Caller, level: Option<Level>) -> Result<Started> {
        let level = level_or_next(&mut self.services.read().await?, caller, level).await?;
        self.play_once(caller, level, Terms::casual(Variant::Dara.into()), Side::White).await
    }

    pub async fn play_from(
        &self,
        caller: &Caller,
        level: Level,
        start: Position,
    ) -> Result<Started> {
        self.play_once(caller, level, Terms::from_position(start)?, start.mover()).await
    }

    /// The same game again, against the level above the one that it beat. The caller's live board
    /// follows, unless a rematch has already taken it on.
    pub async fn play_next_level(&self, caller: &Caller, won: &HostedGame) -> Result<Started> {
        let side = won.side_of(caller.user).ok_or(Refusal::NotAPlayer)?;
        let level = won.next_level().ok_or(Refusal::Outdated)?;
        let mut tx = self.services.begin_synced().await?;
        let caller = &at_the_board(&mut tx, caller, won).await?;
        let started = start_once(&mut tx, caller, level, won.terms, side).await?;
        if !won.rematched {
            tx.move_seat_links(caller.user, won.id, started.game.id).await?;
        }
        tx.commit().await?;
        Ok(started)
    }

    async fn play_once(
        &self,
        caller: &Caller,
        level: Level,
        terms: Terms,
        side: Side,
    ) -> Result<Started> {
        let mut tx = self.services.begin_synced().await?;
        let started = start_once(&mut tx, caller, level, terms, side).await?;
        tx.commit().await?;
        Ok(started)
    }
}

/// For a button, which may be pressed twice. It refuses while the caller has begun such a game
/// here, and has yet to play a turn in it.
async fn start_once(
    tx: &mut Writer,
    caller: &Caller,
    level: Level,
    terms: Terms,
    side: Side,
) -> Result<Started> {
    let is_untouched = |game: &HostedGame| {
        (game.level(), game.terms) == (Some(level), terms)
            && caller.is_in(game.origin.id)
            && game.side_of(caller.user).is_some_and(|side| game.last_turn_of(side).is_none())
    };
    if let Some(game) = tx.running_games(caller.user).await?.into_iter().find(is_untouched) {
        return Err(Refusal::AlreadyStarted(game.id).into());
    }
    start_against_computer(tx, caller, level, terms, side, None).await
}

/// The default is the lowest level that the caller has not beaten, or else the strongest.
async fn level_or_next(db: &mut Reader, caller: &Caller, level: Option<Level>) -> Result<Level> {
    if let Some(level) = level {
        return Ok(level);
    }
    let beaten = match db.player(caller.server(), caller.user).await? {
        Some(player) => db.beaten_levels(caller.server(), player.id).await?,
        None => Vec::new(),
    };
    Ok(Level::all().find(|level| !beaten.contains(level)).unwrap_or(Level::TOP))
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
    let (channel, parent, replaces) = (&caller.channel()?, caller.parent(), None);
    let new =
        NewGame { channel, parent, terms, seats, in_thread, replaces, rematch_of, pairing: None };
    start_game(tx, new).await
}

/// Enrols a caller who may begin a game where they are, and says whether it would get a thread.
pub async fn admit(tx: &mut Writer, caller: &Caller) -> Result<(Player, bool)> {
    let settings = tx.server_settings(caller.server()).await?;
    settings.allow_games(caller)?;
    ensure(has_room(tx, caller.user).await?, Refusal::TooManyGames(MOST_RUNNING_GAMES))?;
    Ok((tx.enrol_caller(caller).await?, settings.threads && caller.parent().is_none()))
}

pub async fn has_room(tx: &mut Writer, user: UserId) -> Result<bool> {
    Ok(tx.running_games(user).await?.len() < MOST_RUNNING_GAMES)
}
