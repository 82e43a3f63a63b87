//! Files that people attach to commands, which Discord serves to anyone who has their address.

use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use super::Discord;

pub const ROUTE: &str = "/ephemeral-attachments/{id}/game.txt";

impl Discord {
    /// Uploads a file, and gives what to type for it in a command: its size, `@`, and its address.
    pub fn attach(&self, bytes: &[u8]) -> String {
        let id = self.world().new_id();
        self.world().attachments.insert(id, bytes.to_vec());
        let path = ROUTE.replace("{id}", &id.to_string());
        format!("{}@{}{path}?ex=1&hm=2", bytes.len(), self.api_url())
    }
}

/// The attachment object among an interaction's resolved data.
pub fn resolved(id: &str, typed: &str) -> Value {
    let (size, url) = typed.split_once('@').expect("a file comes from `Discord::attach`");
    json!({
        "id": id, "filename": "game.txt", "size": size.parse::<u64>().unwrap(), "url": url,
        "proxy_url": url, "content_type": "text/plain; charset=utf-8", "ephemeral": true,
    })
}

pub async fn serve(
    State(discord): State<Discord>,
    Path(id): Path<u64>,
    headers: HeaderMap,
) -> Response {
    let mut world = discord.world();
    if headers.contains_key(header::AUTHORIZATION) {
        world.violations.push("the token went to the host of attachments".to_owned());
    }
    // Each is served once, so that a test can tell whether it was fetched.
    world.attachments.remove(&id).ok_or(StatusCode::NOT_FOUND).into_response()
}
