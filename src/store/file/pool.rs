//! Connections, lent in the order of asking. sqlx's own pool would ping each one after every use.

use std::time::Duration;

use deadpool::unmanaged;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection, SqliteConnection};
use tokio::time::timeout;

use super::tuning;

/// With the wait for SQLite's lock, short enough that a player hears "busy" within Discord's three
/// seconds.
const QUEUE_WAIT: Duration = Duration::from_millis(1200);

pub type Lent = unmanaged::Object<SqliteConnection>;

#[derive(Clone)]
pub struct Pool(unmanaged::Pool<SqliteConnection>);

impl Pool {
    pub async fn connect(options: &SqliteConnectOptions, size: usize) -> sqlx::Result<Pool> {
        let mut connections = Vec::new();
        for _ in 0..size {
            let mut connection = options.connect().await?;
            tuning::keep_query_plans(&mut connection).await?;
            connections.push(connection);
        }
        Ok(Pool(connections.into()))
    }

    pub async fn lend(&self) -> sqlx::Result<Lent> {
        let lent = timeout(QUEUE_WAIT, self.0.get()).await.or(Err(sqlx::Error::PoolTimedOut))?;
        lent.or(Err(sqlx::Error::PoolClosed))
    }

    pub fn lend_if_free(&self) -> Option<Lent> {
        self.0.try_get().ok()
    }

    /// Waits for those that are in use.
    pub async fn close(&self) {
        for _ in 0..self.0.status().size {
            if let Ok(connection) = self.0.remove().await {
                connection.close().await.ok();
            }
        }
        self.0.close();
    }
}
