//! The page's files, its words and its socket.

use std::sync::Arc;

use axum::extract::{Path, Request, State, WebSocketUpgrade};
use axum::http::{HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Json, Router};

use super::limits::{Arrival, MOST_MESSAGE_BYTES};
use super::site::Site;
use super::texts::PageWords;
use super::visit::visit;
use crate::words::Language;

macro_rules! files {
    ($($media_type:literal: $($name:literal),+;)+) => {
        &[$($((concat!("/", $name), $media_type, include_str!(concat!("../../assets/web/", $name)))),+),+]
    };
}

const PAGE: &str = include_str!("../../assets/web/index.html");
const FILES: &[(&str, &str, &str)] = files! {
    "image/svg+xml": "icon.svg", "icon-turn.svg";
    "text/css; charset=utf-8": "board.css", "page.css";
    "text/javascript; charset=utf-8": "actions.js", "board.js", "dom.js", "drag.js", "entry.js",
        "main.js", "players.js", "socket.js", "sound.js", "status.js", "turns.js", "words.js";
};

const HEADERS: [(HeaderName, &str); 4] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'",
    ),
    (header::REFERRER_POLICY, "no-referrer"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::CACHE_CONTROL, "no-cache"),
];

pub fn router(site: Arc<Site>) -> Router {
    let files = FILES.iter().fold(Router::new(), |router, &(path, media_type, text)| {
        router.route(path, get(([(header::CONTENT_TYPE, media_type)], text)))
    });
    files
        .route("/", get(axum::response::Html(PAGE)))
        .route("/words/{locale}", get(words))
        .route("/socket", get(socket))
        .layer(middleware::from_fn_with_state(Arc::clone(&site), guard))
        .with_state(site)
}

async fn guard(State(site): State<Arc<Site>>, request: Request, next: Next) -> Response {
    // A proxy may take plain HTTP from the internet as well, and says so.
    let scheme = request.headers().get("x-forwarded-proto");
    let mut response = if site.is_https && scheme.is_some_and(|scheme| scheme == "http") {
        (StatusCode::FORBIDDEN, "The live board needs HTTPS.\n").into_response()
    } else {
        next.run(request).await
    };
    let headers = response.headers_mut();
    headers.extend(HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value))));
    // An idle connection would keep a place from those who are arriving.
    headers.entry(header::CONNECTION).or_insert(HeaderValue::from_static("close"));
    response
}

/// For what the page says before it knows whose it is.
async fn words(Path(locale): Path<String>) -> Json<PageWords> {
    Json(PageWords::of(Language::of(&locale)))
}

async fn socket(
    State(site): State<Arc<Site>>,
    arrival: Option<Extension<Arrival>>,
    upgrade: WebSocketUpgrade,
) -> Response {
    upgrade
        .read_buffer_size(MOST_MESSAGE_BYTES)
        .max_frame_size(MOST_MESSAGE_BYTES)
        .max_message_size(MOST_MESSAGE_BYTES)
        .on_upgrade(|socket| visit(site, socket, arrival.map(|arrival| arrival.0)))
}
