//! What a front end tells the clocks. A clock stands from each turn until the board has been shown.
//!
//! It also stops when Discord loses the board (`club/reach.rs`).

use std::time::Duration;

use crate::club::error::Result;
use crate::club::services::Services;
use crate::model::{GameId, Time};

/// The most that is refunded in one turn, so that tapping to and fro gains no time.
const MOST_REFUNDED: Duration = Duration::from_secs(10);

pub struct Clocks<'a> {
    pub(in crate::club) services: &'a Services,
}

impl Clocks<'_> {
    /// The mover has the board at this version in front of them, and had waited for it since a time.
    /// A clock that stands is started, and one that runs is refunded the wait.
    pub async fn board_shown(&self, game: GameId, version: u32, waited_since: Time) -> Result<()> {
        let mut tx = self.services.begin_unsynced().await?;
        tx.refund_wait(game, version, tx.now.since(waited_since), MOST_REFUNDED).await?;
        tx.start_clock(game, Some(version)).await?;
        Ok(tx.commit().await?)
    }

    /// The board that the mover has waited for since a time did not arrive. Their clock stands as it
    /// did then, until the board is shown.
    pub async fn board_not_shown(
        &self,
        game: GameId,
        version: u32,
        waited_since: Time,
    ) -> Result<()> {
        let mut tx = self.services.begin_unsynced().await?;
        tx.pause_clock(game, version, waited_since).await?;
        Ok(tx.commit().await?)
    }
}
