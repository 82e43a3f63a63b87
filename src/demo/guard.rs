//! Keeps other sites' pages out, although the browser that shows them can reach the demo.

use axum::extract::Request;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::languages;
use crate::chat::say;

const LOCAL_HOSTS: [&str; 3] = ["127.0.0.1", "localhost", "[::1]"];
const CONTENT_POLICY: &str =
    "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub async fn own_page_only(request: Request, next: Next) -> Response {
    if !is_own(request.headers(), request.uri().path()) {
        let refusal = say!(languages::asked_for(request.headers()), "demo-own-page-only");
        return (StatusCode::FORBIDDEN, refusal).into_response();
    }
    let mut response = next.run(request).await;
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(CONTENT_POLICY));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-cache"));
    response
}

fn is_own(headers: &HeaderMap, path: &str) -> bool {
    let text = |name: &str| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let host = text("host").unwrap_or_default();
    // A site that points its own name at 127.0.0.1 still sends that name. Any port will do, so
    // that the page works through an SSH tunnel.
    let local = host.parse::<Authority>().is_ok_and(|host| LOCAL_HOSTS.contains(&host.host()));
    let own_origin =
        text("origin").is_none_or(|origin| origin.strip_prefix("http://") == Some(host));
    // Pictures and scripts are fetched with no Origin. A link to the page itself is harmless.
    let own_fetch = matches!(text("sec-fetch-site"), None | Some("same-origin" | "none"));
    local && own_origin && (own_fetch || path == "/")
}
