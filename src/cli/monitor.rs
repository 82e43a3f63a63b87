//! `/healthz` and `/metrics`.

use std::time::Duration;

use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use tokio::net::TcpListener;

use super::metrics::Metrics;
use crate::chat::Chat;

const DATABASE_ANSWERS_WITHIN: Duration = Duration::from_secs(3);
const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

pub async fn serve(listener: TcpListener, chat: Chat, metrics: Metrics) {
    let routes = Router::new().route("/healthz", get(health)).route("/metrics", get(figures));
    if let Err(error) = axum::serve(listener, routes.with_state((chat, metrics))).await {
        tracing::error!("/healthz and /metrics are no longer served: {error}");
    }
}

async fn health(State((chat, metrics)): State<(Chat, Metrics)>) -> (StatusCode, String) {
    let database = ask_database(&chat, &metrics).await;
    let gateway = metrics.gateway_up.get() == 1;
    let status = if gateway && database { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    let word = |up| if up { "up" } else { "down" };
    (status, format!("gateway {}\ndatabase {}\n", word(gateway), word(database)))
}

async fn figures(State((chat, metrics)): State<(Chat, Metrics)>) -> Response {
    ask_database(&chat, &metrics).await;
    match metrics.text() {
        Ok(text) => ([(header::CONTENT_TYPE, OPEN_METRICS)], text).into_response(),
        Err(_) => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
    }
}

/// Brings the gauges up to date, and says whether the database answered.
async fn ask_database(chat: &Chat, metrics: &Metrics) -> bool {
    let vitals = tokio::time::timeout(DATABASE_ANSWERS_WITHIN, chat.vitals()).await.ok().flatten();
    metrics.database_up.set(vitals.is_some().into());
    let Some(vitals) = vitals else { return false };
    metrics.running_games.set(vitals.running_games.try_into().unwrap_or(i64::MAX));
    metrics.queued_searches.set(vitals.queued_searches.try_into().unwrap_or(i64::MAX));
    true
}
