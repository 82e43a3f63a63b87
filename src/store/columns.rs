//! The model's types as columns. A value that this version cannot read is an error, never a guess.

use std::time::Duration;

use sqlx::encode::IsNull;
use sqlx::error::BoxDynError;
use sqlx::sqlite::SqliteRow;
use sqlx::{Database, Decode, Encode, FromRow, Row, Sqlite, Type};

use crate::model::*;
use crate::rules::{Game, Level, Position, Setup, Side, Square, Turn, Variant, typed_squares};

/// Implements sqlx's traits for a type, by converting it to and from a simpler one.
macro_rules! stored_as {
    ($simple:ty: $($type:ident),+; $write:expr; $read:expr) => {$(
        impl Type<Sqlite> for $type {
            fn type_info() -> <Sqlite as Database>::TypeInfo {
                <$simple as Type<Sqlite>>::type_info()
            }

            fn compatible(stored: &<Sqlite as Database>::TypeInfo) -> bool {
                <$simple as Type<Sqlite>>::compatible(stored)
            }
        }

        impl Encode<'_, Sqlite> for $type {
            fn encode_by_ref(
                &self,
                buffer: &mut <Sqlite as Database>::ArgumentBuffer,
            ) -> Result<IsNull, BoxDynError> {
                let write: fn(Self) -> $simple = $write;
                Encode::<Sqlite>::encode(write(*self), buffer)
            }
        }

        impl<'r> Decode<'r, Sqlite> for $type {
            fn decode(value: <Sqlite as Database>::ValueRef<'r>) -> Result<Self, BoxDynError> {
                let read: fn($simple) -> Option<Self> = $read;
                Ok(read(Decode::<Sqlite>::decode(value)?).ok_or("an unknown value")?)
            }
        }
    )+};
}

// SQLite's integers are signed, so an id is stored as its bits.
stored_as!(i64: UserId, ServerId, ChannelId, MessageId, PlayerId, GameId, ChallengeId, AttemptId, CardId, ErrandId, TournamentId, StudyId; |id| id.0.cast_signed(); |bits| Some(Self(bits.cast_unsigned())));
stored_as!(i64: Time, Day; |time| time.0; |count| Some(Self(count)));
stored_as!(String: Position; |position| position.to_string(); |text| text.parse().ok());
stored_as!(u8: Level; Level::number; Level::new);
stored_as!(u8: Nudge; |nudge| nudge as u8; Nudge::from_repr);
stored_as!(String: RulingKind, Reason, OfferKind, Closure, Format, TournamentStage, Absence;
    |case| <&str>::from(case).to_owned(); |name| name.parse().ok());

pub(super) fn unreadable(what: &str) -> sqlx::Error {
    sqlx::Error::Decode(format!("a stored {what} cannot be read").into())
}

pub(super) fn side(row: &SqliteRow, column: &str) -> sqlx::Result<Option<Side>> {
    let name: Option<&str> = row.try_get(column)?;
    name.map(|name| Side::named(name).ok_or_else(|| unreadable(column))).transpose()
}

pub(super) fn variant(row: &SqliteRow) -> sqlx::Result<Variant> {
    let name: Option<&str> = row.try_get("variant")?;
    name.map_or(Ok(Variant::default()), str::parse).map_err(|_| unreadable("variant"))
}

/// Replays the column `turns` from a starting position.
pub(super) fn play(row: &SqliteRow, start: Position) -> sqlx::Result<Game> {
    let mut play = Game::new(start);
    turns(row)?.into_iter().try_for_each(|turn| play.play(turn)).map_err(|_| unreadable("game"))?;
    Ok(play)
}

pub(super) fn turns(row: &SqliteRow) -> sqlx::Result<Vec<Turn>> {
    turns_in(row, "turns")
}

pub(super) fn turns_in(row: &SqliteRow, column: &str) -> sqlx::Result<Vec<Turn>> {
    let words = row.try_get::<&str, _>(column)?.split_whitespace();
    words.map(|word| word.parse().map_err(|_| unreadable("turn"))).collect()
}

pub(super) fn squares(row: &SqliteRow, column: &str) -> sqlx::Result<Vec<Square>> {
    match row.try_get(column)? {
        "" => Ok(Vec::new()),
        text => typed_squares(text).map_err(|_| unreadable("square")),
    }
}

pub(super) fn squares_text(squares: &[Square]) -> String {
    Vec::from_iter(squares.iter().map(Square::to_string)).join(" ")
}

pub(super) fn turns_text(turns: &[Turn]) -> String {
    turns.iter().map(Turn::to_string).collect::<Vec<_>>().join(" ")
}

/// A list as a JSON array, which a query reads with `json_each`.
pub(super) fn id_list(channels: &[ChannelId]) -> String {
    serde_json::Value::from_iter(channels.iter().map(|id| id.0.cast_signed())).to_string()
}

/// SQL for a new row's key.
macro_rules! new_key {
    () => {
        "(random() & 0xfffffff) + 1"
    };
}
pub(super) use new_key;

/// SQL for the `(topic_id, topic)` of the cards of all that is still going on in a server.
macro_rules! ongoing_topics {
    ($server:literal) => {
        concat!(
            concat!("SELECT ", $server, ", 'home'"),
            " UNION ALL SELECT id, 'game' FROM games WHERE finish_order IS NULL AND server_id = ",
            $server,
            " UNION ALL SELECT id, 'challenge' FROM challenges WHERE closed IS NULL AND server_id = ",
            $server,
            " UNION ALL SELECT id, 'tournament' FROM tournaments
                WHERE stage IN ('open', 'running') AND server_id = ",
            $server
        )
    };
}
pub(super) use ongoing_topics;

/// The columns `clock_seconds` and `increment_seconds`.
pub(super) fn clock(terms: Terms) -> (Option<i64>, Option<i64>) {
    let seconds = |time: Duration| time.as_secs().cast_signed();
    let (full, increment) = terms.clock.map(|clock| (clock.full(), clock.increment())).unzip();
    (full.map(seconds), increment.flatten().map(seconds))
}

fn read_clock(row: &SqliteRow) -> sqlx::Result<Option<TimeControl>> {
    let seconds = |column| row.try_get::<Option<u32>, _>(column).map(|count| count.map(u64::from));
    let Some(base) = seconds("clock_seconds")?.map(Duration::from_secs) else { return Ok(None) };
    Ok(Some(match seconds("increment_seconds")?.map(Duration::from_secs) {
        Some(increment) => TimeControl::Total { base, increment },
        None => TimeControl::PerTurn(base),
    }))
}

impl FromRow<'_, SqliteRow> for Channel {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Channel> {
        let scope = match (row.try_get("server_id")?, row.try_get("guest")?) {
            (OUTSIDE_SERVERS, true) => Scope::Guest { public: true },
            (OUTSIDE_SERVERS, false) => Scope::Direct,
            (server, _) => Scope::Server(server),
        };
        Ok(Channel { scope, id: row.try_get("channel_id")?, locale: row.try_get("locale")? })
    }
}

impl FromRow<'_, SqliteRow> for Terms {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Terms> {
        let setup = Setup::with_files(variant(row)?, row.try_get::<u8, _>("files")?.into());
        Ok(Terms {
            setup: setup.map_err(|_| unreadable("board"))?,
            rated: row.try_get("rated")?,
            clock: read_clock(row)?,
            start: row.try_get("start")?,
        })
    }
}

/// Glicko-2's three numbers, from columns whose names begin with `prefix`.
pub(super) fn strength(row: &SqliteRow, prefix: &str) -> sqlx::Result<Strength> {
    let number = |name| row.try_get(&*format!("{prefix}{name}"));
    let (rating, deviation) = (number("rating")?, number("deviation")?);
    Ok(Strength { rating, deviation, volatility: number("volatility")? })
}

pub(super) fn rating_changes(row: &SqliteRow) -> sqlx::Result<Option<[RatingChange; 2]>> {
    let change = |before, after| -> sqlx::Result<_> {
        let both = Option::zip(row.try_get(before)?, row.try_get(after)?);
        Ok(both.map(|(before, after)| RatingChange { before, after }))
    };
    let both = change("white_before", "white_after")?.zip(change("black_before", "black_after")?);
    Ok(both.map(Into::into))
}
