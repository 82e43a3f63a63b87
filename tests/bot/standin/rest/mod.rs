//! The HTTP API's routes, bodies, the bot's token, the rate limit and injected faults.

mod endpoints;

use std::future::pending;
use std::time::{Duration, Instant};

use axum::body::to_bytes;
use axum::extract::{Request, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use super::message::File;
use super::{BOT_ID, Call, Discord, Fault, INTERACTION_SECRET, Route, World, openapi};

const CALLS_A_SECOND: usize = 50;
/// Discord gives these only in its headers. They are what bots' authors report.
const CALLS_IN_A_CHANNEL: usize = 5;
const CHANNEL_PERIOD: Duration = Duration::from_secs(5);
/// For messages over an hour old. No header warns of this one.
const OLD_EDITS_IN_A_CHANNEL: usize = 3;
const OLD_EDITS_PERIOD: Duration = Duration::from_secs(20);

/// A call that has been read.
struct Incoming {
    route: Route,
    /// The channel's id, or that of the interaction whose token is used.
    target: u64,
    /// `None` for `@original`, and where the route has no message. A new thread member is here too.
    message: Option<u64>,
    with_response: bool,
    authorization: String,
    json: Value,
    file: Option<File>,
}

enum Refusal {
    /// A status and an error code that a faultless bot can meet.
    Code(u16, u32),
    /// A button has a custom emoji that does not exist.
    InvalidEmoji,
    /// A rule that the bot has broken.
    Violation(String),
    RateLimited {
        wait: Duration,
        /// `user`, `shared` or `global`.
        scope: &'static str,
    },
}

impl From<String> for Refusal {
    fn from(rule: String) -> Refusal {
        Refusal::Violation(rule)
    }
}

pub async fn handle(State(discord): State<Discord>, request: Request) -> Response {
    let line = format!("{} {}", request.method(), request.uri());
    let Some(incoming) = route(&request) else {
        discord.world().violations.push(format!("no such route: {line}"));
        return StatusCode::NOT_FOUND.into_response();
    };
    // A body breaks off when the bot is killed.
    let Some(incoming) = read_body(incoming, request).await else {
        return StatusCode::BAD_REQUEST.into_response();
    };
    let has_file = incoming.file.is_some();
    let call = Call { route: incoming.route, at: Instant::now(), has_file, status: 0 };
    let fault = discord.world().injector.as_mut().and_then(|inject| inject(&call));
    let bad_gateway = || (StatusCode::BAD_GATEWAY, "<html>Bad gateway</html>").into_response();
    let instead = match fault {
        Some(Fault::RateLimited(wait)) => {
            Some(Refusal::RateLimited { wait, scope: "user" }.into_response())
        }
        Some(Fault::SharedLimit(wait)) => {
            Some(Refusal::RateLimited { wait, scope: "shared" }.into_response())
        }
        Some(Fault::ServerError) => Some(Refusal::Code(500, 0).into_response()),
        Some(Fault::Rejected) => Some(Refusal::Code(400, 50035).into_response()),
        Some(Fault::BadGateway) => Some(bad_gateway()),
        Some(Fault::Stall) => {
            discord.change(|world| world.record(call));
            pending().await
        }
        _ => None,
    };
    let carry_out = move |discord: Discord| {
        discord.change(|world| {
            let response = instead.unwrap_or_else(|| world.take(incoming));
            world.record(Call { status: response.status().as_u16(), ..call });
            response
        })
    };
    if let Some(Fault::Slow(delay)) = fault {
        let late = tokio::spawn(async move {
            tokio::time::sleep(delay).await;
            carry_out(discord)
        });
        return late.await.unwrap_or_else(|_| bad_gateway());
    }
    let response = carry_out(discord);
    // Members see a message before the bot hears that it is there. This widens the gap.
    if let Ok(lag) = std::env::var("STANDIN_LAG_MS") {
        tokio::time::sleep(Duration::from_millis(lag.parse().unwrap())).await;
    }
    match fault {
        Some(Fault::AnswerLost) => bad_gateway(),
        Some(Fault::AnswerStalled) => pending().await,
        Some(Fault::AnswerEmpty) => StatusCode::NO_CONTENT.into_response(),
        _ => response,
    }
}

fn route(request: &Request) -> Option<Incoming> {
    let path: Vec<_> = request.uri().path().strip_prefix("/api/v10/")?.split('/').collect();
    let id = |text: &str| text.parse::<u64>().ok();
    let token = |text: &str| id(text.strip_prefix(INTERACTION_SECRET)?.trim_matches('-'));
    let is_ours = |application| id(application) == Some(BOT_ID);
    let (route, target, message) = match (request.method().as_str(), &path[..]) {
        ("GET", ["oauth2", "applications", "@me"]) => (Route::Application, 0, None),
        ("GET", ["gateway", "bot"]) => (Route::GatewayBot, 0, None),
        ("GET", ["applications", app, "commands"]) if is_ours(app) => {
            (Route::ListCommands, 0, None)
        }
        ("GET", ["applications", app, "emojis"]) if is_ours(app) => (Route::ListEmoji, 0, None),
        ("POST", ["applications", app, "emojis"]) if is_ours(app) => (Route::CreateEmoji, 0, None),
        ("PATCH", ["channels", thread]) => (Route::EditThread, id(thread)?, None),
        ("PUT", ["channels", thread, "thread-members", user]) => {
            (Route::AddToThread, id(thread)?, Some(id(user)?))
        }
        ("POST", ["users", "@me", "channels"]) => (Route::OpenDirectMessages, 0, None),
        ("GET", ["channels", channel]) => (Route::GetChannel, id(channel)?, None),
        ("GET", ["guilds", server, "roles"]) => (Route::GetRoles, id(server)?, None),
        ("GET", ["guilds", server, "members", user]) if is_ours(user) => {
            (Route::GetOwnMember, id(server)?, None)
        }
        ("PUT", ["applications", app, "commands"]) if is_ours(app) => (Route::Register, 0, None),
        ("POST", ["interactions", of, secret, "callback"]) if id(of) == token(secret) => {
            (Route::Callback, id(of)?, None)
        }
        ("POST", ["webhooks", app, secret]) if is_ours(app) => {
            (Route::FollowUp, token(secret)?, None)
        }
        (method, ["webhooks", app, secret, "messages", message]) if is_ours(app) => {
            let route = match method {
                "GET" => Route::TokenGet,
                "PATCH" => Route::TokenEdit,
                "DELETE" => Route::TokenDelete,
                _ => return None,
            };
            (route, token(secret)?, if *message == "@original" { None } else { Some(id(message)?) })
        }
        ("POST", ["channels", channel, "messages"]) => (Route::Post, id(channel)?, None),
        (method, ["channels", channel, "messages", message, rest @ ..]) => {
            let route = match (method, rest) {
                ("PATCH", []) => Route::Edit,
                ("DELETE", []) => Route::Delete,
                ("POST", ["threads"]) => Route::OpenThread,
                _ => return None,
            };
            (route, id(channel)?, Some(id(message)?))
        }
        _ => return None,
    };
    let authorization = request.headers().get(header::AUTHORIZATION);
    Some(Incoming {
        route,
        target,
        message,
        with_response: request
            .uri()
            .query()
            .is_some_and(|query| query.contains("with_response=true")),
        authorization: authorization.and_then(|value| value.to_str().ok()).unwrap_or("").to_owned(),
        json: Value::Null,
        file: None,
    })
}

/// A body that is not JSON is left null, which no endpoint takes.
async fn read_body(mut incoming: Incoming, request: Request) -> Option<Incoming> {
    let media_type =
        request.headers().get(header::CONTENT_TYPE).and_then(|value| value.to_str().ok());
    let mut json = None;
    if media_type.is_some_and(|name| name == "application/json") {
        json = Some(to_bytes(request.into_body(), usize::MAX).await.ok()?);
    } else if let Some(boundary) = media_type.and_then(|name| multer::parse_boundary(name).ok()) {
        let mut parts = multer::Multipart::new(request.into_body().into_data_stream(), boundary);
        while let Some(part) = parts.next_field().await.ok()? {
            match (part.name(), part.file_name().map(str::to_owned)) {
                (Some("payload_json"), None) => json = Some(part.bytes().await.ok()?),
                (Some("files[0]"), Some(name)) => {
                    incoming.file = Some(File { name, bytes: part.bytes().await.ok()? });
                }
                _ => {}
            }
        }
    }
    incoming.json = json.and_then(|json| serde_json::from_slice(&json).ok()).unwrap_or_default();
    Some(incoming)
}

impl World {
    fn record(&mut self, call: Call) {
        self.rate_limited += u32::from(call.status == 429);
        if self.keeps_records {
            self.calls.push(call);
        }
    }

    fn take(&mut self, incoming: Incoming) -> Response {
        let (route, target) = (incoming.route, incoming.target);
        let mut response = match self.admit(&incoming).and_then(|()| self.carry_out(incoming)) {
            Ok(Some(json)) => ([(header::CONTENT_TYPE, "application/json")], json).into_response(),
            Ok(None) => StatusCode::NO_CONTENT.into_response(),
            Err(refusal) => {
                if let Refusal::Violation(rule) = &refusal {
                    self.violations.push(format!("{route:?}: {rule}"));
                }
                refusal.into_response()
            }
        };
        if let Some((left, wait)) = self.room_in_channel(target, route) {
            let headers = response.headers_mut();
            headers.insert("x-ratelimit-remaining", left.into());
            headers
                .insert("x-ratelimit-reset-after", wait.as_secs_f64().to_string().parse().unwrap());
        }
        response
    }

    fn admit(&mut self, incoming: &Incoming) -> Result<(), Refusal> {
        if !incoming.route.is_by_interaction() {
            if incoming.authorization.strip_prefix("Bot ") != Some(&self.bot_token) {
                return Err(Refusal::Code(401, 0));
            }
            let second = Duration::from_secs(1);
            self.counted_calls.retain(|call| call.elapsed() < second);
            if self.counted_calls.len() >= CALLS_A_SECOND {
                return Err(Refusal::RateLimited { wait: second, scope: "global" });
            }
            self.counted_calls.push_back(Instant::now());
            self.admit_to_channel(incoming)?;
        }
        Ok(openapi::check(incoming.route, &incoming.json)?)
    }

    /// Each route has a limit of its own in each channel, of five calls in five seconds.
    fn admit_to_channel(&mut self, incoming: &Incoming) -> Result<(), Refusal> {
        if self.messages_are_old && incoming.route == Route::Edit {
            let edits = self.old_edits.entry(incoming.target).or_default();
            count_call(edits, OLD_EDITS_IN_A_CHANNEL, OLD_EDITS_PERIOD)?;
        }
        if self.limits_channels && incoming.route.is_by_channel() {
            let calls = self.channel_calls.entry((incoming.target, incoming.route)).or_default();
            count_call(calls, CALLS_IN_A_CHANNEL, CHANNEL_PERIOD)?;
        }
        Ok(())
    }

    /// The calls that a channel's limit still allows, and the time until it allows one more.
    fn room_in_channel(&self, channel: u64, route: Route) -> Option<(usize, Duration)> {
        let calls = self.channel_calls.get(&(channel, route))?;
        Some((
            CALLS_IN_A_CHANNEL - calls.len(),
            CHANNEL_PERIOD.saturating_sub(calls.first()?.elapsed()),
        ))
    }
}

/// Adds a call to the latest ones, unless that would make more than `most` in a `period`.
fn count_call(calls: &mut Vec<Instant>, most: usize, period: Duration) -> Result<(), Refusal> {
    calls.retain(|call| call.elapsed() < period);
    if calls.len() >= most {
        let wait = period.saturating_sub(calls[0].elapsed());
        return Err(Refusal::RateLimited { wait, scope: "user" });
    }
    calls.push(Instant::now());
    Ok(())
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let (status, body) = match &self {
            Refusal::Code(status, code) => (*status, json!({"code": code, "message": "Refused"})),
            Refusal::InvalidEmoji => {
                let error =
                    json!({"code": "BUTTON_COMPONENT_INVALID_EMOJI", "message": "Invalid emoji"});
                let errors = json!({"components": {"0": {"emoji": {"id": {"_errors": [error]}}}}});
                (400, json!({"code": 50035, "message": "Invalid Form Body", "errors": errors}))
            }
            Refusal::Violation(rule) => (400, json!({"code": 50035, "message": rule})),
            Refusal::RateLimited { wait, scope } => {
                let (wait, global) = (wait.as_secs_f64(), *scope == "global");
                (429, json!({"message": "Rate limited", "retry_after": wait, "global": global}))
            }
        };
        let mut response =
            (StatusCode::from_u16(status).unwrap(), axum::Json(body)).into_response();
        if let Refusal::RateLimited { wait, scope } = self {
            let headers = response.headers_mut();
            headers.insert(header::RETRY_AFTER, (wait.as_secs_f64().ceil() as u64).into());
            headers.insert("x-ratelimit-scope", scope.parse().unwrap());
            match scope {
                "global" => headers.insert("x-ratelimit-global", "true".parse().unwrap()),
                "user" => headers.insert("x-ratelimit-bucket", "b1".parse().unwrap()),
                _ => None,
            };
        }
        response
    }
}
