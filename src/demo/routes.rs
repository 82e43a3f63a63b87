//! The page's files, and the requests that its script makes.

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, FromRequestParts, Path, Query, State};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use axum::response::sse::{Event, Sse};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use futures_util::{StreamExt, stream};
use serde::Deserialize;
use serde_json::json;
use tokio_util::sync::CancellationToken;

use super::completion::Completion;
use super::conversation::{Conversation, PageError, Viewer};
use super::guard;
use super::server::{BOT, CHANNELS, MEMBERS, Member};

const MAX_BODY_BYTES: usize = 64 << 10;

/// More than the bot takes, so that the refusal is its own.
const MAX_UPLOAD_BYTES: usize = 2 << 20;
const HTML: &str = "text/html; charset=utf-8";
const CSS: &str = "text/css; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";
const FILES: [(&str, &str, &str); 14] = [
    ("/", HTML, include_str!("../../assets/demo/index.html")),
    ("/icon.svg", "image/svg+xml", include_str!("../../assets/demo/icon.svg")),
    ("/page.css", CSS, include_str!("../../assets/demo/page.css")),
    ("/message.css", CSS, include_str!("../../assets/demo/message.css")),
    ("/composer.css", CSS, include_str!("../../assets/demo/composer.css")),
    ("/api.js", SCRIPT, include_str!("../../assets/demo/api.js")),
    ("/composer.js", SCRIPT, include_str!("../../assets/demo/composer.js")),
    ("/controls.js", SCRIPT, include_str!("../../assets/demo/controls.js")),
    ("/dom.js", SCRIPT, include_str!("../../assets/demo/dom.js")),
    ("/feed.js", SCRIPT, include_str!("../../assets/demo/feed.js")),
    ("/main.js", SCRIPT, include_str!("../../assets/demo/main.js")),
    ("/markdown.js", SCRIPT, include_str!("../../assets/demo/markdown.js")),
    ("/message.js", SCRIPT, include_str!("../../assets/demo/message.js")),
    ("/picture.js", SCRIPT, include_str!("../../assets/demo/picture.js")),
];

pub fn router(conversation: Conversation, stop: CancellationToken) -> Router {
    let files = FILES.into_iter().fold(Router::new(), |router, (path, media_type, text)| {
        router.route(path, get(([(header::CONTENT_TYPE, media_type)], text)))
    });
    let server = json!({ "bot": BOT, "members": MEMBERS, "channels": CHANNELS });
    files
        .route("/api/server", get(Json(server)))
        .route("/api/posts", get(move |state, viewer| posts(state, viewer, stop)))
        .route("/api/attachments/{message}", get(attachment))
        .route("/api/send", post(send))
        .route("/api/upload", post(upload).layer(DefaultBodyLimit::max(MAX_UPLOAD_BYTES)))
        .route("/api/complete", post(complete))
        .route("/api/press", post(press))
        .route("/api/dismiss", post(dismiss))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(middleware::from_fn(guard::own_page_only))
        .with_state(conversation)
}

/// All that the member can see, at once and again after every change.
async fn posts(
    State(conversation): State<Conversation>,
    viewer: Viewer,
    stop: CancellationToken,
) -> impl IntoResponse {
    let (history, member) = (conversation.history, viewer.member.id);
    let mut changes = history.changes().await;
    changes.mark_changed();
    let events = stream::unfold((history, changes), move |(history, mut changes)| async move {
        changes.changed().await.ok()?;
        let event = Event::default().json_data(history.shown_to(member).await);
        Some((event, (history, changes)))
    });
    Sse::new(events.take_until(stop.cancelled_owned()))
}

async fn attachment(
    State(conversation): State<Conversation>,
    viewer: Viewer,
    Path(message): Path<u64>,
) -> Result<impl IntoResponse, PageError> {
    let post = conversation.history.find(message, viewer.member.id).await;
    let file = post.and_then(|post| post.content.attachment).ok_or(PageError::Gone)?;
    // The page puts the post's revision in the address, so what is there never changes.
    let cache = (header::CACHE_CONTROL, "private, max-age=3600".to_owned());
    Ok(([(header::CONTENT_TYPE, file.media_type), cache], file.bytes))
}

#[derive(Deserialize)]
struct Typed {
    channel: u64,
    text: String,
}

async fn send(
    State(conversation): State<Conversation>,
    viewer: Viewer,
    Json(Typed { channel, text }): Json<Typed>,
) -> Result<Json<u64>, PageError> {
    Ok(Json(conversation.send(&viewer, channel, &text, None).await?.0))
}

/// A command in the address, and its file in the body.
async fn upload(
    State(conversation): State<Conversation>,
    viewer: Viewer,
    Query(Typed { channel, text }): Query<Typed>,
    file: Bytes,
) -> Result<Json<u64>, PageError> {
    Ok(Json(conversation.send(&viewer, channel, &text, Some(file.into())).await?.0))
}

async fn complete(
    State(conversation): State<Conversation>,
    viewer: Viewer,
    Json(Typed { channel, text }): Json<Typed>,
) -> Result<Json<Completion>, PageError> {
    Ok(Json(conversation.complete(&viewer, channel, &text).await?))
}

#[derive(Deserialize)]
struct Press {
    message: u64,
    control: String,
    value: Option<String>,
}

async fn press(
    State(conversation): State<Conversation>,
    viewer: Viewer,
    Json(Press { message, control, value }): Json<Press>,
) -> Result<Json<u64>, PageError> {
    Ok(Json(conversation.press(&viewer, message, control, value).await?.0))
}

async fn dismiss(
    State(conversation): State<Conversation>,
    viewer: Viewer,
    Json(message): Json<u64>,
) -> Result<Json<u64>, PageError> {
    Ok(Json(conversation.dismiss(&viewer, message).await?.0))
}

/// The member is named in the address, as `?member=11`.
impl FromRequestParts<Conversation> for Viewer {
    type Rejection = PageError;

    async fn from_request_parts(parts: &mut Parts, _: &Conversation) -> Result<Viewer, PageError> {
        #[derive(Deserialize)]
        struct Who {
            member: u64,
        }
        let who = Query::<Who>::try_from_uri(&parts.uri).ok();
        let member =
            who.and_then(|who| Member::find(who.member)).ok_or(PageError::UnknownMember)?;
        let accepted = parts.headers.get(header::ACCEPT_LANGUAGE);
        let first = accepted.and_then(|list| list.to_str().ok()?.split([',', ';']).next());
        Ok(Viewer { member, language: first.unwrap_or_default().to_owned() })
    }
}

impl IntoResponse for PageError {
    fn into_response(self) -> Response {
        let status = match self {
            PageError::NotOffered
            | PageError::Line(_)
            | PageError::Length
            | PageError::NoFile
            | PageError::UnknownMember => StatusCode::BAD_REQUEST,
            PageError::Gone => StatusCode::NOT_FOUND,
            PageError::Broke => StatusCode::INTERNAL_SERVER_ERROR,
        };
        (status, self.to_string()).into_response()
    }
}
