//! The rules' types as columns. A value that this version cannot read is an error, never a guess.

use std::time::Duration;

use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use crate::rules::{Setup, Side, Turn, Variant};

pub(super) fn unreadable(what: &str) -> sqlx::Error {
    sqlx::Error::Decode(format!("a stored {what} cannot be read").into())
}

/// Reads a text column that may be NULL.
pub(super) fn named<T>(
    row: &SqliteRow,
    column: &str,
    read: impl FnOnce(&str) -> Option<T>,
) -> sqlx::Result<Option<T>> {
    let text: Option<&str> = row.try_get(column)?;
    text.map(|text| read(text).ok_or_else(|| unreadable(column))).transpose()
}

pub(super) fn side(row: &SqliteRow, column: &str) -> sqlx::Result<Option<Side>> {
    named(row, column, Side::named)
}

pub(super) fn variant(row: &SqliteRow) -> sqlx::Result<Variant> {
    Ok(named(row, "variant", |name| name.parse().ok())?.unwrap_or_default())
}

pub(super) fn setup(row: &SqliteRow) -> sqlx::Result<Setup> {
    let files: u8 = row.try_get("files")?;
    Setup::with_files(variant(row)?, files.into()).map_err(|_| unreadable("board"))
}

pub(super) fn turns(row: &SqliteRow) -> sqlx::Result<Vec<Turn>> {
    let words = row.try_get::<&str, _>("turns")?.split_whitespace();
    words.map(|word| word.parse().map_err(|_| unreadable("turn"))).collect()
}

pub(super) fn turns_text(turns: &[Turn]) -> String {
    turns.iter().map(Turn::to_string).collect::<Vec<_>>().join(" ")
}

pub(super) fn clock(row: &SqliteRow) -> sqlx::Result<Option<Duration>> {
    Ok(row.try_get::<Option<u64>, _>("clock_seconds")?.map(Duration::from_secs))
}

pub(super) fn clock_seconds(clock: Option<Duration>) -> Option<i64> {
    clock.map(|clock| clock.as_secs().cast_signed())
}
