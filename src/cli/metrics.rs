//! The figures that `/metrics` gives.

use std::time::Duration;

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;

use crate::discord::Observer;

/// In seconds. Discord waits for three.
const LATENCY_BUCKETS: [f64; 10] = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 3.0];

/// Clones share their figures.
#[derive(Clone)]
pub struct Metrics {
    interactions: Family<[(&'static str, &'static str); 2], Counter>,
    latency: Histogram,
    errors: Family<[(&'static str, String); 1], Counter>,
    pub gateway_up: Gauge,
    pub database_up: Gauge,
    pub running_games: Gauge,
    pub queued_searches: Gauge,
}

impl Default for Metrics {
    fn default() -> Metrics {
        Metrics {
            interactions: Family::default(),
            latency: Histogram::new(LATENCY_BUCKETS),
            errors: Family::default(),
            gateway_up: Gauge::default(),
            database_up: Gauge::default(),
            running_games: Gauge::default(),
            queued_searches: Gauge::default(),
        }
    }
}

impl Observer for Metrics {
    fn interaction(&self, kind: &'static str, answered: bool, latency: Duration) {
        let outcome = if answered { "answered" } else { "failed" };
        self.interactions.get_or_create(&[("kind", kind), ("outcome", outcome)]).inc();
        self.latency.observe(latency.as_secs_f64());
    }

    fn failed_call(&self, cause: String) {
        self.errors.get_or_create(&[("cause", cause)]).inc();
    }

    fn gateway(&self, is_up: bool) {
        self.gateway_up.set(is_up.into());
    }
}

impl Metrics {
    /// In the OpenMetrics text format.
    pub fn text(&self) -> Result<String, std::fmt::Error> {
        let figures = self.clone();
        let mut registry = Registry::with_prefix("dara");
        registry.register(
            "interactions",
            "Commands, presses and autocompletes",
            figures.interactions,
        );
        registry.register(
            "interaction_seconds",
            "From an interaction's arrival until Discord has taken its answer",
            figures.latency,
        );
        registry.register(
            "discord_errors",
            "Failed calls to Discord, by its error code, else the HTTP status",
            figures.errors,
        );
        registry.register("gateway_up", "Whether every shard is connected", figures.gateway_up);
        registry.register("database_up", "Whether the database answers", figures.database_up);
        registry.register("running_games", "Games in play", figures.running_games);
        registry.register(
            "queued_searches",
            "Work waiting for the engine",
            figures.queued_searches,
        );
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &registry)?;
        Ok(text)
    }
}
