//! Sends a message without its file where Discord refuses the file.

use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use lru::LruCache;

use super::api::{ApiError, code};
use super::payload::Payload;
use crate::chat::{ChannelId, locked};

/// Until then no picture is tried there, since too many refusals get a host blocked.
const TRY_AGAIN_AFTER: Duration = Duration::from_mins(2);
const REMEMBERED: NonZeroUsize = NonZeroUsize::new(10_000).unwrap();

/// Discord can refuse a file on one of these and take it on the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SentAs {
    Reply,
    Edit,
    Post,
}

/// When a file was last refused in each channel.
pub struct RefusedFiles(Mutex<LruCache<(ChannelId, SentAs), Instant>>);

impl Default for RefusedFiles {
    fn default() -> RefusedFiles {
        RefusedFiles(Mutex::new(LruCache::new(REMEMBERED)))
    }
}

impl RefusedFiles {
    /// Calls `send` with the message, and if its file is refused, again with its plain form.
    pub async fn send<T, F: Future<Output = Result<T, ApiError>>>(
        &self,
        channel: ChannelId,
        sent_as: SentAs,
        message: &Payload,
        send: impl Fn(Payload) -> F,
    ) -> Result<T, ApiError> {
        if !message.has_file() {
            return send(message.clone()).await;
        }
        let key = (channel, sent_as);
        let refused_at = locked(&self.0).get(&key).copied();
        if refused_at.is_some_and(|at| at.elapsed() < TRY_AGAIN_AFTER) {
            return send(message.without_file(false)).await;
        }
        match send(message.clone()).await {
            Err(refusal) if may_be_about_the_file(&refusal) => {
                let sent = send(message.without_file(refused_at.is_none())).await?;
                if locked(&self.0).put(key, Instant::now()).is_none() {
                    tracing::warn!(%channel, ?sent_as, "Discord refuses files here, so boards are sent as text: {refusal}");
                }
                Ok(sent)
            }
            sent => {
                if sent.is_ok() && refused_at.is_some() {
                    locked(&self.0).pop(&key);
                }
                sent
            }
        }
    }
}

fn may_be_about_the_file(error: &ApiError) -> bool {
    use code::*;
    matches!(
        error.code(),
        Some(
            UPLOADS_LIMITED
                | MISSING_PERMISSIONS
                | INVALID_BODY
                | REQUEST_TOO_LARGE
                | FILE_TOO_LARGE
                | INVALID_FILE
        )
    )
}
