//! Several statements as one. sqlx runs SQLite on a thread of its own, and a trip there and back
//! costs more than most statements do.

use std::fmt::Write;

use sqlx::error::BoxDynError;
use sqlx::query::Query;
use sqlx::sqlite::SqliteArguments;
use sqlx::{Arguments, AssertSqlSafe, Encode, Sqlite, Type};

/// A loop's statements would otherwise make ever longer texts, each to be compiled anew.
const MOST_STATEMENTS: usize = 12;

/// A value for a statement. sqlx's own generic builders would be compiled anew for each statement.
pub(super) trait Parameter: Sync {
    fn add_to(&self, arguments: &mut SqliteArguments) -> Result<(), BoxDynError>;
}

impl<T: for<'q> Encode<'q, Sqlite> + Type<Sqlite> + Sync> Parameter for T {
    fn add_to(&self, arguments: &mut SqliteArguments) -> Result<(), BoxDynError> {
        arguments.add(self)
    }
}

pub(super) type Parameters<'a> = &'a [&'a dyn Parameter];

#[derive(Default)]
pub(super) struct Batch {
    sql: String,
    arguments: SqliteArguments,
    statements: usize,
}

impl Batch {
    /// Each `?` or `?N` in `sql` is renumbered, so that it still names one of these `values`.
    pub fn add(&mut self, sql: &str, values: Parameters) -> sqlx::Result<()> {
        let (earlier, mut unnumbered) = (self.arguments.len(), 0);
        for value in values {
            value.add_to(&mut self.arguments).map_err(sqlx::Error::Encode)?;
        }
        self.sql.reserve(sql.len() + 2 * values.len() + 1);
        let mut pieces = sql.split('?');
        self.sql.extend(pieces.next());
        for piece in pieces {
            let rest = piece.trim_start_matches(|it: char| it.is_ascii_digit());
            let number = piece[..piece.len() - rest.len()].parse().unwrap_or_else(|_| {
                unnumbered += 1;
                unnumbered
            });
            // With `?N`, sqlx would bind the wrong values wherever a statement skips a number.
            _ = write!(self.sql, "${}{rest}", earlier + number);
        }
        self.sql.push(';');
        self.statements += 1;
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.statements == 0
    }

    pub fn is_full(&self) -> bool {
        self.statements >= MOST_STATEMENTS
    }

    /// Every statement is made of `store`'s own literals. Values reach it only as parameters.
    pub fn into_query(self) -> Query<'static, Sqlite, SqliteArguments> {
        sqlx::query_with(AssertSqlSafe(self.sql), self.arguments)
    }
}

#[cfg(test)]
mod tests {
    use sqlx::{Connection, Row, SqliteConnection};

    use super::*;

    #[tokio::test]
    async fn each_statement_gets_its_own_values() {
        let mut batch = Batch::default();
        batch.add("SELECT ? || ?", &[&"a", &"b"]).unwrap();
        batch.add("SELECT ?3 || ?1 || ?3; SELECT ?2", &[&"c", &"d", &"e?"]).unwrap();
        batch.add("SELECT ?; SELECT ?", &[&"f", &"g"]).unwrap();
        let mut memory = SqliteConnection::connect("sqlite::memory:").await.unwrap();
        let rows = batch.into_query().fetch_all(&mut memory).await.unwrap();
        let texts = Vec::from_iter(rows.iter().map(|row| row.get::<&str, _>(0)));
        assert_eq!(texts, ["ab", "e?ce?", "d", "f", "g"]);
    }
}
