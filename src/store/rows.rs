//! Fetching a row that may be damaged.

use sqlx::query::Query;
use sqlx::sqlite::{SqliteArguments, SqliteRow};
use sqlx::{FromRow, Sqlite};

use super::connection::Reader;
use super::error::{Result, read};

pub(super) type Statement = Query<'static, Sqlite, SqliteArguments>;

impl Reader {
    /// A statement's first row. One that is damaged is reported, and is an error.
    pub(super) async fn first_row<T>(&mut self, statement: Statement) -> Result<Option<T>>
    where
        T: for<'r> FromRow<'r, SqliteRow>,
    {
        statement.fetch_optional(self.db()).await?.map(read).transpose()
    }
}
