//! What a host's monitoring is told.

use std::time::Duration;

pub trait Observer: Send + Sync {
    /// `latency` is from the interaction's arrival until Discord has taken its answer.
    fn interaction(&self, _kind: &'static str, _answered: bool, _latency: Duration) {}

    /// `cause` is Discord's error code, else the HTTP status, `timeout` or `network`.
    fn failed_call(&self, _cause: String) {}

    /// Whether every shard is connected.
    fn gateway(&self, _is_up: bool) {}
}

/// Ignores everything.
impl Observer for () {}
