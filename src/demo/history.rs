//! The messages that Discord would keep: the latest few hundred, a file each, so that a game's
//! buttons are still there after a restart.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};
use tokio::fs;
use tokio::sync::{Mutex, watch};

use super::content::MessageBody;
use super::server::CHANNELS;
use crate::chat::{Action, Courier, Delivery, Failure, MessageId};

const MAX_POSTS: usize = 200;
const EXTENSION: &str = "message";

/// A message in a channel.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Post {
    /// Also the time when it was posted, in milliseconds since 1970.
    pub id: u64,
    /// The time of its last change.
    pub revision: u64,
    pub channel: u64,
    pub author: Author,
    /// The name of the thread that starts here, which has this post's id.
    pub thread: Option<String>,
    /// That thread is no longer listed among the channels.
    #[serde(default)]
    pub archived: bool,
    /// It was posted without a notification.
    #[serde(default)]
    pub silent: bool,
    pub content: MessageBody,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Author {
    Member {
        member: u64,
    },
    /// The bot, unasked.
    Bot,
    /// The bot, in answer to a member's command or press.
    Answer {
        member: u64,
        command: Option<String>,
        private: bool,
    },
}

impl Post {
    pub fn is_private(&self) -> bool {
        matches!(self.author, Author::Answer { private: true, .. })
    }

    fn is_shown_to(&self, viewer: u64) -> bool {
        !matches!(self.author, Author::Answer { member, private: true, .. } if member != viewer)
    }

    /// One line of JSON, then the attachment.
    fn to_bytes(&self) -> io::Result<Vec<u8>> {
        let attached = self.content.attachment.as_ref().map_or(&[][..], |file| &file.bytes);
        Ok([&serde_json::to_vec(self)?, &b"\n"[..], attached].concat())
    }

    fn from_bytes(bytes: &[u8]) -> Option<Post> {
        let mut parts = bytes.splitn(2, |&byte| byte == b'\n');
        let mut post: Post = serde_json::from_slice(parts.next()?).ok()?;
        if let Some(file) = &mut post.content.attachment {
            file.bytes = parts.next()?.to_vec().into();
        }
        Some(post)
    }
}

#[derive(Clone)]
pub struct History(Arc<Mutex<Posts>>);

struct Posts {
    by_id: BTreeMap<u64, Post>,
    folder: PathBuf,
    /// The latest revision, which watchers use to learn of changes.
    latest: watch::Sender<u64>,
}

impl History {
    /// A message that cannot be read counts as deleted, which the bot recovers from.
    pub async fn open(folder: &Path) -> io::Result<History> {
        fs::create_dir_all(folder).await?;
        let mut by_id = BTreeMap::new();
        let mut files = fs::read_dir(folder).await?;
        while let Some(file) = files.next_entry().await? {
            let path = file.path();
            if path.extension().is_some_and(|extension| extension == EXTENSION) {
                match Post::from_bytes(&fs::read(&path).await?) {
                    Some(post) => _ = by_id.insert(post.id, post),
                    None => fs::remove_file(&path).await?,
                }
            }
        }
        let latest =
            watch::Sender::new(by_id.values().map(|post| post.revision).max().unwrap_or(0));
        Ok(History(Arc::new(Mutex::new(Posts { by_id, folder: folder.to_owned(), latest }))))
    }

    pub async fn changes(&self) -> watch::Receiver<u64> {
        self.0.lock().await.latest.subscribe()
    }

    /// Oldest first.
    pub async fn shown_to(&self, member: u64) -> Vec<Post> {
        let posts = self.0.lock().await;
        posts.by_id.values().filter(|post| post.is_shown_to(member)).cloned().collect()
    }

    pub async fn find(&self, id: u64, member: u64) -> Option<Post> {
        self.0.lock().await.by_id.get(&id).filter(|post| post.is_shown_to(member)).cloned()
    }

    /// The channel that holds a thread, or nothing for one of the server's own channels.
    pub async fn parent(&self, channel: u64) -> Result<Option<u64>, Failure> {
        Ok(self.0.lock().await.thread_start(channel)?.map(|start| start.channel))
    }

    pub async fn post(
        &self,
        channel: u64,
        author: Author,
        mut content: MessageBody,
    ) -> Result<MessageId, Failure> {
        let mut posts = self.0.lock().await;
        posts.thread_start(channel)?;
        let id = posts.tick();
        // A message that pings goes to Discord in the classic form, with its text above its picture.
        content.picture_first &= content.pings.is_empty();
        let is_public_and_bots =
            matches!(author, Author::Bot | Author::Answer { private: false, .. });
        let (thread, archived, silent) =
            (None, false, is_public_and_bots && content.pings.is_empty());
        posts
            .save(Post { id, revision: id, channel, author, thread, archived, silent, content })
            .await;
        posts.remove_excess().await;
        Ok(MessageId(id))
    }

    /// An unchanged picture is kept, as the bot asks Discord to, and the page does not load it again.
    pub async fn edit(
        &self,
        id: MessageId,
        mut content: MessageBody,
    ) -> Result<MessageId, Failure> {
        self.change(id, |post| {
            if let (Some(old), Some(new)) = (&post.content.attachment, &mut content.attachment)
                && old.bytes == new.bytes
            {
                new.revision = old.revision.or(Some(post.revision));
            }
            post.content = content;
        })
        .await
    }

    pub async fn delete(&self, id: MessageId) -> Result<MessageId, Failure> {
        let mut posts = self.0.lock().await;
        if posts.by_id.get(&id.0).ok_or(Failure::MessageGone)?.thread.is_some() {
            // A thread outlives the message that it started from.
            drop(posts);
            return self.edit(id, MessageBody::default()).await;
        }
        posts.remove(id.0).await;
        Ok(id)
    }

    async fn change(
        &self,
        id: MessageId,
        change: impl FnOnce(&mut Post),
    ) -> Result<MessageId, Failure> {
        let mut posts = self.0.lock().await;
        let mut post = posts.by_id.get(&id.0).cloned().ok_or(Failure::MessageGone)?;
        change(&mut post);
        post.revision = posts.tick();
        posts.save(post).await;
        Ok(id)
    }
}

impl Posts {
    /// The time, but always later than the last one given.
    fn tick(&mut self) -> u64 {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis();
        self.latest.send_modify(|latest| *latest = (now as u64).max(latest.saturating_add(1)));
        *self.latest.borrow()
    }

    fn thread_start(&self, channel: u64) -> Result<Option<&Post>, Failure> {
        if CHANNELS.iter().any(|known| known.id == channel) {
            return Ok(None);
        }
        let start = self.by_id.get(&channel).filter(|post| post.thread.is_some());
        start.map(Some).ok_or(Failure::ChannelGone)
    }

    fn path(&self, id: u64) -> PathBuf {
        self.folder.join(format!("{id}.{EXTENSION}"))
    }

    async fn save(&mut self, post: Post) {
        let saved = async {
            let draft = self.folder.join("draft");
            fs::write(&draft, post.to_bytes()?).await?;
            fs::rename(&draft, self.path(post.id)).await
        };
        if let Err(error) = saved.await {
            tracing::warn!(%error, "a message could not be saved, and will be gone after a restart");
        }
        self.by_id.insert(post.id, post);
    }

    async fn remove(&mut self, id: u64) {
        self.by_id.remove(&id);
        self.tick();
        if let Err(error) = fs::remove_file(self.path(id)).await {
            tracing::warn!(%error, "a message's file could not be removed");
        }
    }

    /// Removes the posts that changed longest ago, so a board in play stays. So does the start of
    /// a thread that still holds posts.
    async fn remove_excess(&mut self) {
        while self.by_id.len() > MAX_POSTS {
            let holds_posts = |start: &Post| {
                start.thread.is_some() && self.by_id.values().any(|post| post.channel == start.id)
            };
            let loose = self.by_id.values().filter(|post| !holds_posts(post));
            let Some(stalest) = loose.min_by_key(|post| post.revision) else { break };
            self.remove(stalest.id).await;
        }
    }
}

impl Courier for History {
    async fn deliver(&self, delivery: Delivery) -> Result<MessageId, Failure> {
        match delivery.action {
            Action::Post { message, .. } => {
                self.post(delivery.channel.0, Author::Bot, message.into()).await
            }
            Action::Edit(id, message) => self.edit(id, message.into()).await,
            Action::Delete(id) => self.delete(id).await,
            // The demo gives out no tokens.
            Action::Find { .. } => Err(Failure::MessageGone),
            Action::ArchiveThread => {
                self.change(MessageId(delivery.channel.0), |post| post.archived = true).await
            }
            Action::StartThread { from, name } => {
                self.change(from, |post| post.thread = Some(name)).await
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chat::ChannelId;
    use crate::demo::content::PostAttachment;

    const CHANNEL: u64 = CHANNELS[0].id;

    async fn post(history: &History, channel: u64) -> MessageId {
        history.post(channel, Author::Bot, MessageBody::default()).await.unwrap()
    }

    #[tokio::test]
    async fn messages_outlive_a_restart_and_ids_keep_growing() {
        let folder = tempfile::tempdir().unwrap();
        let history = History::open(folder.path()).await.unwrap();
        let (kept, deleted) = (post(&history, CHANNEL).await, post(&history, CHANNEL).await);
        history.delete(deleted).await.unwrap();
        let attachment = Some(PostAttachment {
            name: "game.txt".into(),
            media_type: "text/plain".into(),
            alt_text: None,
            size: None,
            revision: None,
            bytes: "two\nlines".into(),
        });
        history.edit(kept, MessageBody { attachment, ..MessageBody::default() }).await.unwrap();
        std::fs::write(folder.path().join("5.message"), "{\"id\":").unwrap();

        let reopened = History::open(folder.path()).await.unwrap();
        assert_eq!(reopened.shown_to(1).await, history.shown_to(1).await);
        assert!(post(&reopened, CHANNEL).await > deleted);
        assert_eq!(reopened.edit(deleted, MessageBody::default()).await, Err(Failure::MessageGone));
    }

    #[tokio::test]
    async fn old_messages_go_but_a_board_in_play_and_its_thread_stay() {
        let folder = tempfile::tempdir().unwrap();
        let history = History::open(folder.path()).await.unwrap();
        let (idle, start) = (post(&history, CHANNEL).await, post(&history, CHANNEL).await);
        assert_eq!(history.parent(start.0).await, Err(Failure::ChannelGone));
        let action = Action::StartThread { from: start, name: "Game 1".into() };
        history
            .deliver(Delivery { channel: ChannelId(CHANNEL), guest: false, action })
            .await
            .unwrap();
        let board = post(&history, start.0).await;

        for _ in 0..MAX_POSTS + 10 {
            post(&history, CHANNEL).await;
            history.edit(board, MessageBody::default()).await.unwrap();
        }
        assert_eq!(history.find(idle.0, 1).await, None);
        assert_eq!(history.parent(start.0).await, Ok(Some(CHANNEL)));
        assert_eq!(history.shown_to(1).await.len(), MAX_POSTS);
        assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), MAX_POSTS);
    }
}
