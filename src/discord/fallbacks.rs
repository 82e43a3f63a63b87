//! Sends a message in its best form, and in a plainer one if Discord refuses that.

use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering};

use lru::LruCache;

use super::api::{ApiError, code};
use super::emoji::AppEmoji;
use super::payload::Payload;
use super::refused_files::{RefusedFiles, SentAs};
use crate::chat::{ChannelId, MessageId, locked};

/// More than the boards that are played on at one time.
const REMEMBERED_PICTURES: NonZeroUsize = NonZeroUsize::new(50_000).unwrap();
/// After this many refusals in a row, every picture is uploaded until the bot is restarted.
const MOST_REFUSALS_TO_KEEP: u32 = 3;

pub struct Fallbacks {
    pub emoji: AppEmoji,
    files: RefusedFiles,
    /// A checksum of the file that each recent message holds.
    pictures: Mutex<LruCache<MessageId, u32>>,
    refusals_to_keep: AtomicU32,
}

/// Where a message goes, and how.
#[derive(Clone, Copy)]
pub struct Destination {
    pub channel: ChannelId,
    pub sent_as: SentAs,
    /// The message that it replaces.
    pub replaces: Option<MessageId>,
}

impl Default for Fallbacks {
    fn default() -> Fallbacks {
        let (emoji, files, refusals_to_keep) = Default::default();
        let pictures = Mutex::new(LruCache::sparse(REMEMBERED_PICTURES));
        Fallbacks { emoji, files, pictures, refusals_to_keep }
    }
}

impl Fallbacks {
    /// Calls `send` until Discord takes a form of the message. `send` gives the message's id.
    ///
    /// The answer to a press leaves out a picture that its message already holds. The outbox always
    /// uploads, because it also repairs messages whose edits landed out of order.
    pub async fn send<Id, F>(
        &self,
        Destination { channel, sent_as, replaces }: Destination,
        message: &Payload,
        send: impl Fn(Payload) -> F,
    ) -> Result<Id, ApiError>
    where
        Id: Copy + Into<Option<MessageId>>,
        F: Future<Output = Result<Id, ApiError>>,
    {
        let held = replaces.and_then(|id| locked(&self.pictures).pop(&id));
        let send = |form| self.send_form(form, replaces, &send);
        let may_keep = sent_as == SentAs::Reply
            && self.refusals_to_keep.load(Ordering::Relaxed) < MOST_REFUSALS_TO_KEEP;
        if may_keep && held.is_some() && held == message.file_checksum() {
            match send(message.keeping_file()).await {
                Err(refusal) if refusal.code() == Some(code::INVALID_BODY) => {
                    if self.refusals_to_keep.fetch_add(1, Ordering::Relaxed) + 1
                        == MOST_REFUSALS_TO_KEEP
                    {
                        tracing::info!(
                            "Discord keeps no picture in an edit, so each is uploaded: {refusal}"
                        );
                    }
                }
                sent => return sent.inspect(|_| self.refusals_to_keep.store(0, Ordering::Relaxed)),
            }
        }
        self.files.send(channel, sent_as, message, send).await
    }

    async fn send_form<Id, F>(
        &self,
        form: Payload,
        replaces: Option<MessageId>,
        send: &impl Fn(Payload) -> F,
    ) -> Result<Id, ApiError>
    where
        Id: Copy + Into<Option<MessageId>>,
        F: Future<Output = Result<Id, ApiError>>,
    {
        let (checksum, emoji) = (form.file_checksum(), self.emoji.current());
        let id = match send(form.with_emoji(emoji.clone())).await {
            Err(error) if emoji.is_some() && self.emoji.note_refusal(&error) => send(form).await?,
            sent => sent?,
        };
        match (replaces.or(id.into()), checksum) {
            (Some(message), Some(checksum)) => _ = locked(&self.pictures).put(message, checksum),
            (Some(message), None) => _ = locked(&self.pictures).pop(&message),
            (None, _) => {}
        }
        Ok(id)
    }
}
