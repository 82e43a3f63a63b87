//! The page's files, and the requests that its script makes.

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, FromRequestParts, Path, Query, State};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::sse::{Event, Sse};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use futures_util::{StreamExt, stream};
use serde::{Deserialize, Serialize};
use serde_json::json;
use tokio_util::sync::CancellationToken;

use super::conversation::{Conversation, PageError, Viewer};
use super::server::{BOT, CHANNELS, MEMBERS, Member};
use super::{guard, languages};
use crate::chat::{self, Language, say};

const MAX_BODY_BYTES: usize = 64 << 10;

/// More than the bot takes, so that the refusal is its own.
const MAX_UPLOAD_BYTES: usize = 2 << 20;
const HTML: &str = "text/html; charset=utf-8";
const CSS: &str = "text/css; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";
const FILES: [(&str, &str, &str); 17] = [
    ("/", HTML, include_str!("../../assets/demo/index.html")),
    ("/icon.svg", "image/svg+xml", include_str!("../../assets/demo/icon.svg")),
    ("/page.css", CSS, include_str!("../../assets/demo/page.css")),
    ("/message.css", CSS, include_str!("../../assets/demo/message.css")),
    ("/composer.css", CSS, include_str!("../../assets/demo/composer.css")),
    ("/api.js", SCRIPT, include_str!("../../assets/demo/api.js")),
    ("/composer.js", SCRIPT, include_str!("../../assets/demo/composer.js")),
    ("/controls.js", SCRIPT, include_str!("../../assets/demo/controls.js")),
    ("/dom.js", SCRIPT, include_str!("../../assets/demo/dom.js")),
    ("/emoji.js", SCRIPT, include_str!("../../assets/demo/emoji.js")),
    ("/feed.js", SCRIPT, include_str!("../../assets/demo/feed.js")),
    ("/hold.js", SCRIPT, include_str!("../../assets/demo/hold.js")),
    ("/language.js", SCRIPT, include_str!("../../assets/demo/language.js")),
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
        .route("/no-script", get(no_script))
        .route("/api/server", get(Json(server)))
        .route("/api/languages", get(Json(json!(languages::all()))))
        .route("/api/posts", get(move |state, viewer| posts(state, viewer, stop)))
        .route("/api/attachments/{message}", get(attachment))
        .route("/api/emoji/{name}", get(emoji))
        .route("/api/send", post(send))
        .route("/api/upload", post(upload).layer(DefaultBodyLimit::max(MAX_UPLOAD_BYTES)))
        .route("/api/complete", post(complete))
        .route("/api/press", post(press))
        .route("/api/member-command", post(member_command))
        .route("/api/dismiss", post(dismiss))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(middleware::from_fn(guard::own_page_only))
        .with_state(conversation)
}

async fn no_script(headers: HeaderMap) -> String {
    say!(languages::asked_for(&headers), "demo-needs-script")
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
) -> Response {
    let post = conversation.history.find(message, viewer.member.id).await;
    let Some(file) = post.and_then(|post| post.content.attachment) else {
        return refusal(viewer.language, PageError::Gone);
    };
    // The page puts the post's revision in the address, so what is there never changes.
    let cache = (header::CACHE_CONTROL, "private, max-age=3600".to_owned());
    ([(header::CONTENT_TYPE, file.media_type), cache], file.bytes).into_response()
}

async fn emoji(Path(name): Path<String>) -> Response {
    let pictures = tokio::task::spawn_blocking(chat::emoji_pictures).await.unwrap_or_default();
    let Some((_, image)) = pictures.iter().find(|(emoji, _)| emoji.name() == name) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let headers =
        [(header::CONTENT_TYPE, image.media_type), (header::CACHE_CONTROL, "max-age=3600")];
    (headers, &image.bytes[..]).into_response()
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
) -> Response {
    answer(&viewer, conversation.send(&viewer, channel, &text, None).await.map(|id| id.0))
}

/// A command in the address, and its file in the body.
async fn upload(
    State(conversation): State<Conversation>,
    viewer: Viewer,
    Query(Typed { channel, text }): Query<Typed>,
    file: Bytes,
) -> Response {
    let sent = conversation.send(&viewer, channel, &text, Some(file.into())).await;
    answer(&viewer, sent.map(|id| id.0))
}

async fn complete(
    State(conversation): State<Conversation>,
    viewer: Viewer,
    Json(Typed { channel, text }): Json<Typed>,
) -> Response {
    answer(&viewer, conversation.complete(&viewer, channel, &text).await)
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
) -> Response {
    answer(&viewer, conversation.press(&viewer, message, control, value).await.map(|id| id.0))
}

#[derive(Deserialize)]
struct MemberMenuChoice {
    channel: u64,
    command: String,
    target: u64,
}

async fn member_command(
    State(conversation): State<Conversation>,
    viewer: Viewer,
    Json(MemberMenuChoice { channel, command, target }): Json<MemberMenuChoice>,
) -> Response {
    let used = conversation.use_on_member(&viewer, channel, &command, target).await;
    answer(&viewer, used.map(|id| id.0))
}

async fn dismiss(
    State(conversation): State<Conversation>,
    viewer: Viewer,
    Json(message): Json<u64>,
) -> Response {
    answer(&viewer, conversation.dismiss(&viewer, message).await.map(|id| id.0))
}

/// The member is named in the address, as `?member=11`.
impl FromRequestParts<Conversation> for Viewer {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, _: &Conversation) -> Result<Viewer, Response> {
        #[derive(Deserialize)]
        struct Who {
            member: u64,
        }
        let who = Query::<Who>::try_from_uri(&parts.uri).ok();
        let language = languages::asked_for(&parts.headers);
        match who.and_then(|who| Member::find(who.member)) {
            Some(member) => Ok(Viewer { member, language }),
            None => Err(refusal(language, PageError::UnknownMember)),
        }
    }
}

fn answer(viewer: &Viewer, result: Result<impl Serialize, PageError>) -> Response {
    match result {
        Ok(value) => Json(value).into_response(),
        Err(error) => refusal(viewer.language, error),
    }
}

fn refusal(text: Language, error: PageError) -> Response {
    let status = match error {
        PageError::Line(_) | PageError::Length | PageError::NoFile | PageError::UnknownMember => {
            StatusCode::BAD_REQUEST
        }
        PageError::Gone => StatusCode::NOT_FOUND,
        PageError::Broke => StatusCode::INTERNAL_SERVER_ERROR,
    };
    (status, error.explain(text)).into_response()
}
