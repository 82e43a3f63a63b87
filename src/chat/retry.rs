//! Trying again while someone waits. What must outlast a restart is in the outbox or the schedule.

use std::time::Duration;

use crate::model::backoff;

/// Tries until it works or `pause` gives `None`. That is told the error, the failures so far, and
/// the usual pause after so many.
pub async fn retry<T, E, F: Future<Output = Result<T, E>>>(
    mut attempt: impl FnMut() -> F,
    mut pause: impl FnMut(&E, u32, Duration) -> Option<Duration>,
) -> Result<T, E> {
    let mut failures = 0;
    loop {
        failures += 1;
        let pause = match attempt().await {
            Ok(done) => return Ok(done),
            Err(error) => pause(&error, failures, backoff(failures)).ok_or(error)?,
        };
        tokio::time::sleep(pause).await;
    }
}
