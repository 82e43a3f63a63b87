//! One call to Discord's HTTP API.
//!
//! serenity builds the requests, but they are sent from here: its own sender drops `Retry-After`,
//! and its limiter makes all games wait for one another.

use std::error::Error;
use std::sync::Arc;
use std::time::Duration;

use reqwest::header::{HeaderMap, RETRY_AFTER};
use reqwest::{Client, StatusCode, redirect};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serenity::builder::CreateAttachment;
use serenity::http::{Http, HttpBuilder, LightMethod, Multipart, MultipartUpload, Request, Route};
use tokio::sync::Semaphore;

use super::observer::Observer;
use super::rate_limit::RateLimiter;
use super::upload::FileFetcher;
use crate::chat::{Attachment, retry};

/// How often a call that someone waits for is tried, over about eight seconds.
pub const TRIES: u32 = 6;
const TIMEOUT: Duration = Duration::from_secs(10);
/// Each call in flight holds a socket, and a process commonly gets 1,024.
const MAX_CALLS_AT_ONCE: usize = 512;
/// For a 429 that names no time, and for a bot token that has stopped working.
const DEFAULT_WAIT: Duration = Duration::from_secs(5);
const LONGEST_WAIT: Duration = Duration::from_secs(24 * 60 * 60);

/// Discord's error codes.
pub mod code {
    pub const UNKNOWN_CHANNEL: u32 = 10003;
    pub const UNKNOWN_MESSAGE: u32 = 10008;
    pub const UNKNOWN_WEBHOOK: u32 = 10015;
    pub const UNKNOWN_INTERACTION: u32 = 10062;
    pub const TOO_MANY_EDITS: u32 = 30046;
    pub const REQUEST_TOO_LARGE: u32 = 40005;
    pub const ALREADY_ANSWERED: u32 = 40060;
    pub const MISSING_ACCESS: u32 = 50001;
    pub const MISSING_PERMISSIONS: u32 = 50013;
    pub const INVALID_WEBHOOK_TOKEN: u32 = 50027;
    pub const INVALID_BODY: u32 = 50035;
    pub const FILE_TOO_LARGE: u32 = 50045;
    pub const THREAD_ARCHIVED: u32 = 50083;
    pub const INVALID_FILE: u32 = 50110;
    pub const THREAD_EXISTS: u32 = 160_004;
    pub const UPLOADS_LIMITED: u32 = 400_001;
}

/// Why a call failed. It holds no URL, because an interaction's token is part of its URLs.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ApiError {
    #[error("{0}")]
    Network(String),
    #[error("no answer came in time")]
    TimedOut,
    #[error("the answer, with status {0}, was not the API's")]
    Garbled(u16),
    #[error("rate limited for {0:.1?}")]
    RateLimited(Duration),
    #[error("the bot's token was rejected")]
    Unauthorized,
    #[error("{reason} (code {code})")]
    Refused { code: u32, reason: String },
}

impl ApiError {
    pub fn code(&self) -> Option<u32> {
        match self {
            ApiError::Refused { code, .. } => Some(*code),
            _ => None,
        }
    }

    /// Whether Discord may have carried out the call all the same.
    pub fn may_have_arrived(&self) -> bool {
        matches!(self, ApiError::Network(_) | ApiError::TimedOut | ApiError::Garbled(_))
    }

    /// How long to wait before the next try, unless the answer is final.
    pub fn wait(&self, usual: Duration) -> Option<Duration> {
        match self {
            ApiError::RateLimited(wait) => Some(*wait),
            ApiError::Unauthorized | ApiError::Refused { .. } => None,
            _ => Some(usual),
        }
    }

    fn cause(&self) -> String {
        match self {
            ApiError::Network(_) => "network".to_owned(),
            ApiError::TimedOut => "timeout".to_owned(),
            ApiError::Garbled(status) => status.to_string(),
            ApiError::RateLimited(_) => "429".to_owned(),
            ApiError::Unauthorized => "401".to_owned(),
            ApiError::Refused { code, .. } => code.to_string(),
        }
    }
}

pub struct Body {
    pub json: String,
    pub file: Option<Attachment>,
}

impl From<Value> for Body {
    fn from(json: Value) -> Body {
        Body { json: json.to_string(), file: None }
    }
}

#[derive(Clone, Copy)]
pub struct Call<'a> {
    method: LightMethod,
    route: Route<'a>,
    body: Option<&'a Body>,
    timeout: Duration,
}

impl<'a> Call<'a> {
    pub fn new(method: LightMethod, route: Route<'a>, body: Option<&'a Body>) -> Call<'a> {
        Call { method, route, body, timeout: TIMEOUT }
    }

    pub fn get(route: Route<'a>) -> Call<'a> {
        Call::new(LightMethod::Get, route, None)
    }

    pub fn within(self, timeout: Duration) -> Call<'a> {
        Call { timeout, ..self }
    }

    /// Calls that use an interaction's token do not count against the bot's rate limits.
    fn is_by_interaction(&self) -> bool {
        matches!(
            self.route,
            Route::InteractionResponse { .. }
                | Route::WebhookOriginalInteractionResponse { .. }
                | Route::WebhookFollowupMessage { .. }
                | Route::WebhookFollowupMessages { .. }
        )
    }

    fn request(&self) -> Request<'a> {
        let mut request = Request::new(self.route, self.method);
        if matches!(self.route, Route::InteractionResponse { .. }) {
            request = request.params(Some(vec![("with_response", "true".to_owned())]));
        } else if matches!((self.route, self.method), (Route::Commands { .. }, LightMethod::Get)) {
            request = request.params(Some(vec![("with_localizations", "true".to_owned())]));
        }
        let Some(Body { json, file }) = self.body else { return request };
        match file.as_ref().map(|file| CreateAttachment::bytes(&*file.bytes, &file.name)) {
            None => request.body(Some(json.clone().into_bytes())),
            Some(file) => request.multipart(Some(Multipart {
                upload: MultipartUpload::Attachments(vec![file]),
                fields: Vec::new(),
                payload_json: Some(json.clone()),
            })),
        }
    }
}

pub struct Api {
    client: Client,
    authorization: String,
    origin: Option<String>,
    limiter: RateLimiter,
    sockets: Semaphore,
    pub observer: Arc<dyn Observer>,
}

impl Api {
    /// With an `origin`, nothing goes to Discord's own hosts.
    pub fn new(
        token: &str,
        origin: Option<&str>,
        observer: Arc<dyn Observer>,
    ) -> Result<Api, ApiError> {
        let token = token.trim();
        Ok(Api {
            client: client(origin)?,
            authorization: format!("Bot {}", token.strip_prefix("Bot ").unwrap_or(token)),
            origin: origin.map(str::to_owned),
            limiter: RateLimiter::default(),
            sockets: Semaphore::new(MAX_CALLS_AT_ONCE),
            observer,
        })
    }

    /// serenity's gateway runner needs one of these, though only for its token.
    pub fn http(&self) -> Http {
        let mut http = HttpBuilder::new(&self.authorization)
            .client(self.client.clone())
            .ratelimiter_disabled(true)
            .build();
        http.proxy.clone_from(&self.origin);
        http
    }

    pub fn file_fetcher(&self) -> FileFetcher {
        FileFetcher { client: self.client.clone(), origin: self.origin.clone() }
    }

    /// Makes the call once.
    pub async fn send<T: DeserializeOwned>(&self, call: Call<'_>) -> Result<T, ApiError> {
        let _turn = match call.is_by_interaction() {
            true => None,
            false => Some(
                self.limiter
                    .take_turn(call.route, call.method)
                    .await
                    .map_err(ApiError::RateLimited)?,
            ),
        };
        let sent = tokio::time::timeout(call.timeout, self.exchange(call)).await;
        sent.unwrap_or(Err(ApiError::TimedOut))
            .inspect_err(|error| self.observer.failed_call(error.cause()))
    }

    /// Tries up to `tries` times, ever more slowly. Only for calls that do no harm when repeated.
    pub async fn send_with_retries<T: DeserializeOwned>(
        &self,
        call: Call<'_>,
        tries: u32,
    ) -> Result<T, ApiError> {
        let pause = |error: &ApiError, failures, usual| {
            let wait = error.wait(usual).filter(|_| failures < tries)?;
            tracing::warn!("A call to Discord failed, and is tried again in {wait:.1?}: {error}");
            Some(wait)
        };
        retry(|| self.send(call), pause).await
    }

    async fn exchange<T: DeserializeOwned>(&self, call: Call<'_>) -> Result<T, ApiError> {
        let _socket = self.sockets.acquire().await;
        let request =
            call.request().build(&self.client, &self.authorization, self.origin.as_deref());
        let request = request.map_err(|error| match error {
            serenity::Error::Http(serenity::http::HttpError::InvalidHeader(_)) => {
                ApiError::Unauthorized
            }
            _ => ApiError::Network("the address is not a URL".to_owned()),
        })?;
        let mut response = request.send().await?;
        let (status, headers) = (response.status(), std::mem::take(response.headers_mut()));
        let body = response.bytes().await?;
        let answer = read(status, &headers, &body);
        if !call.is_by_interaction() {
            self.apply_rate_limits(call, &headers, &body, answer.as_ref().err());
        }
        answer
    }

    /// Holds back the calls that Discord has said it would refuse: too many refusals get a host
    /// blocked.
    fn apply_rate_limits(
        &self,
        call: Call<'_>,
        headers: &HeaderMap,
        body: &[u8],
        error: Option<&ApiError>,
    ) {
        match error {
            Some(ApiError::Unauthorized) => self.limiter.hold_all(DEFAULT_WAIT),
            Some(ApiError::RateLimited(wait)) if is_global(headers, body) => {
                self.limiter.hold_all(*wait);
            }
            Some(ApiError::RateLimited(wait)) => self.limiter.hold(call.route, call.method, *wait),
            _ if headers.get("x-ratelimit-remaining").is_some_and(|left| left == "0") => {
                if let Some(wait) = header_seconds(headers, "x-ratelimit-reset-after") {
                    self.limiter.hold(call.route, call.method, wait);
                }
            }
            _ => {}
        }
    }
}

fn client(origin: Option<&str>) -> reqwest::Result<Client> {
    let client = Client::builder().timeout(TIMEOUT).redirect(redirect::Policy::none());
    if origin.is_some() { client.no_proxy() } else { client }.build()
}

impl From<reqwest::Error> for ApiError {
    fn from(error: reqwest::Error) -> ApiError {
        if error.is_timeout() {
            return ApiError::TimedOut;
        }
        let error = error.without_url();
        let causes = std::iter::successors(Some(&error as &dyn Error), |&error| error.source());
        ApiError::Network(causes.last().map(ToString::to_string).unwrap_or_default())
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ErrorBody {
    code: Option<u32>,
    message: String,
    errors: Option<Value>,
    retry_after: Option<f64>,
    global: bool,
}

fn read<T: DeserializeOwned>(
    status: StatusCode,
    headers: &HeaderMap,
    body: &[u8],
) -> Result<T, ApiError> {
    let garbled = ApiError::Garbled(status.as_u16());
    if status.is_success() {
        let body = if status == StatusCode::NO_CONTENT { b"{}" } else { body };
        return serde_json::from_slice(body).map_err(|_| garbled);
    }
    let ErrorBody { code, message, errors, retry_after, .. } =
        serde_json::from_slice(body).unwrap_or_default();
    Err(match (status, code) {
        (StatusCode::TOO_MANY_REQUESTS, _) | (_, Some(code::TOO_MANY_EDITS)) => {
            let wait = retry_after.and_then(seconds);
            let wait = wait.or_else(|| header_seconds(headers, RETRY_AFTER.as_str()));
            ApiError::RateLimited(wait.unwrap_or(DEFAULT_WAIT))
        }
        (StatusCode::UNAUTHORIZED, None | Some(0)) => ApiError::Unauthorized,
        (_, Some(code)) if status.is_client_error() => {
            let details = errors.map(|errors| format!(": {errors}")).unwrap_or_default();
            ApiError::Refused { code, reason: message + &details }
        }
        _ => garbled,
    })
}

/// Whether a 429 holds up every route. One that is not the API's comes from Discord's firewall.
fn is_global(headers: &HeaderMap, body: &[u8]) -> bool {
    match headers.get("x-ratelimit-scope") {
        Some(scope) => scope == "global",
        None => serde_json::from_slice::<ErrorBody>(body).ok().is_none_or(|body| body.global),
    }
}

fn header_seconds(headers: &HeaderMap, name: &str) -> Option<Duration> {
    seconds(headers.get(name)?.to_str().ok()?.parse().ok()?)
}

fn seconds(count: f64) -> Option<Duration> {
    Duration::try_from_secs_f64(count).ok().map(|wait| wait.min(LONGEST_WAIT))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn error(status: u16, retry_after: Option<&str>, body: &str) -> ApiError {
        let headers = retry_after.map(|wait| (RETRY_AFTER, wait.parse().unwrap()));
        let status = StatusCode::from_u16(status).unwrap();
        read::<Value>(status, &headers.into_iter().collect(), body.as_bytes()).unwrap_err()
    }

    #[test]
    fn a_wait_comes_from_the_body_else_the_header() {
        let limited = |millis| ApiError::RateLimited(Duration::from_millis(millis));
        assert_eq!(error(429, Some("2"), r#"{"retry_after": 1.5}"#), limited(1500));
        assert_eq!(error(429, Some("2"), "<html>"), limited(2000));
        assert_eq!(error(429, Some("-1"), "<html>"), ApiError::RateLimited(DEFAULT_WAIT));
        assert_eq!(error(429, Some("1e18"), ""), ApiError::RateLimited(LONGEST_WAIT));
    }

    #[test]
    fn a_429_holds_every_route_only_if_it_says_so_or_is_the_firewalls() {
        let is_global = |scope: Option<&str>, body: &str| {
            let header =
                scope.map(|scope| ("x-ratelimit-scope".parse().unwrap(), scope.parse().unwrap()));
            is_global(&header.into_iter().collect(), body.as_bytes())
        };
        assert!(is_global(Some("global"), "{}") && is_global(None, r#"{"global": true}"#));
        assert!(is_global(None, "<html>"));
        assert!(!is_global(Some("shared"), "{}") && !is_global(Some("user"), "{}"));
        assert!(!is_global(None, r#"{"code": 30046, "retry_after": 5}"#));
    }

    #[test]
    fn only_the_api_itself_can_give_a_final_answer() {
        assert_eq!(error(403, None, r#"{"code": 50001}"#).code(), Some(50001));
        assert_eq!(error(403, None, "<html>"), ApiError::Garbled(403));
        assert_eq!(error(500, None, r#"{"code": 0}"#), ApiError::Garbled(500));
        assert_eq!(error(200, None, "<html>"), ApiError::Garbled(200));
    }

    #[test]
    fn a_dead_interaction_is_not_a_dead_bot() {
        assert_eq!(error(401, None, r#"{"code": 50027}"#).code(), Some(50027));
        assert_eq!(error(401, None, r#"{"code": 0}"#), ApiError::Unauthorized);
    }
}
