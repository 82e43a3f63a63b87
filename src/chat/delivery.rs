//! One try at making a due card true, whatever its kind.

use std::panic::AssertUnwindSafe;

use futures_util::FutureExt;

use super::cards::{self, Plan};
use super::protocol::{Action, Courier, Delivery, Message};
use super::service::Chat;
use super::text::{Language, say};
use super::view::CardView;
use crate::club::{ClubError, Delivered, Result};
use crate::model::{Card, CardId, Failure, MessageId, Subject};

type Tried = Result<Delivered, Failure>;

const LATER: Tried = Err(Failure::Passing { retry_after: None });

struct Job<'a, C> {
    chat: &'a Chat,
    courier: &'a C,
    card: &'a Card,
}

impl Chat {
    /// A card that fails in any way waits ever longer, and so holds up no other.
    pub(super) async fn deliver(&self, courier: &impl Courier, card: &Card) -> Result<()> {
        let attempt = AssertUnwindSafe(Job { chat: self, courier, card }.attempt()).catch_unwind();
        let tried = match attempt.await.unwrap_or(Err(ClubError::Panic)) {
            Ok(Some(tried)) => tried,
            Ok(None) => return Ok(()),
            Err(error) => {
                if card.tries == 0 {
                    tracing::warn!(subject = ?card.subject, %error, "could not make a message");
                }
                LATER
            }
        };
        if let Err(failure @ (Failure::Refused | Failure::ChannelGone)) = tried {
            tracing::info!(subject = ?card.subject, ?failure, "gave up on a message");
        }
        self.club.outbox().settle(card, tried).await
    }
}

impl<C: Courier> Job<'_, C> {
    /// `None` if the card is no longer as it was read.
    async fn attempt(self) -> Result<Option<Tried>> {
        let Job { chat, card, .. } = self;
        let Plan { view, thread_name, beside } = cards::plan(&chat.club, card).await?;
        chat.club.sync().await;
        Ok(Some(match (view, card.in_thread_of) {
            (CardView::Gone, _) => match card.subject {
                Subject::UnnotedReply => self.find_reply().await?,
                Subject::UnnotedPost(of) => self.find_post(of).await?,
                Subject::Superseded => self.remove().await,
                // It may have been given another subject since it was read, as an accepted challenge's is.
                _ if self.reread().await?.as_ref() != Some(card) => return Ok(None),
                _ => self.remove().await,
            },
            (CardView::NotYet, _) => LATER,
            (CardView::AsItIs, _) => Ok(Delivered::Nothing),
            (CardView::ArchivesThread, _) => {
                self.send(Action::ArchiveThread).await.map(|_| Delivered::Nothing)
            }
            (_, Some(host)) => self.start_thread(host, thread_name).await?,
            (CardView::Live(view), None) => {
                self.show(chat.render(view).await, true, beside).await?
            }
            (CardView::Settled(view), None) => {
                self.show(chat.render(view).await, false, beside).await?
            }
        }))
    }

    async fn reread(&self) -> Result<Option<Card>> {
        self.chat.club.outbox().card(self.card.id).await
    }

    async fn find_reply(&self) -> Result<Tried> {
        Ok(match self.chat.club.outbox().reply_token(self.card.id).await? {
            Some(reply_token) => self.find(Action::Find { reply_token }).await,
            None => Ok(Delivered::Removed),
        })
    }

    /// Discord answers a nonce that it has seen with the message that it made of it.
    async fn find_post(&self, of: CardId) -> Result<Tried> {
        let will_find_it = |of: Card| of.nonce == self.card.nonce && of.due.is_some();
        if self.chat.club.outbox().card(of).await?.is_some_and(will_find_it) {
            return Ok(LATER);
        }
        Ok(self.find(self.post(self.stub(), None)).await)
    }

    async fn find(&self, action: Action) -> Tried {
        match self.send(action).await {
            Ok(message) => Ok(Delivered::Found(message)),
            Err(passing @ Failure::Passing { .. }) => Err(passing),
            Err(_) => Ok(Delivered::Removed),
        }
    }

    fn post(&self, message: Message, beside: Option<MessageId>) -> Action {
        Action::Post { message, nonce: format!("{:x}", self.card.nonce), beside }
    }

    fn stub(&self) -> Message {
        say!(Language::of(&self.card.channel.locale), "superseded").into()
    }

    async fn send(&self, action: Action) -> Result<MessageId, Failure> {
        let channel = &self.card.channel;
        let delivery = Delivery { channel: channel.id, guest: channel.scope.is_guest(), action };
        self.courier.deliver(delivery).await
    }

    async fn show(
        &self,
        mut message: Message,
        is_live: bool,
        beside: Option<MessageId>,
    ) -> Result<Tried> {
        let is_first = self.card.shown_revision == 0 && self.card.message.is_none();
        if !is_first {
            message.pings.clear();
        }
        match self.card.message {
            Some(id) => match self.send(Action::Edit(id, message.clone())).await {
                // A reply has given the card a newer message, which a post would only displace.
                Err(Failure::MessageGone)
                    if self.reread().await?.is_some_and(|it| it.message != Some(id)) =>
                {
                    return Ok(Ok(Delivered::Nothing));
                }
                Err(Failure::MessageGone | Failure::Refused) if is_live => {}
                edited => return Ok(edited.map(Delivered::Shown)),
            },
            None if is_live || is_first => {}
            None => return Ok(Ok(Delivered::Nothing)),
        }
        self.chat.club.outbox().expect_post(self.card).await?;
        Ok(self.send(self.post(message, beside)).await.map(Delivered::Posted))
    }

    /// A message that cannot be deleted is edited down to one line, without its buttons.
    async fn remove(&self) -> Tried {
        let Some(id) = self.card.message else { return Ok(Delivered::Removed) };
        let mut removed = self.send(Action::Delete(id)).await;
        if removed == Err(Failure::Refused) {
            removed = self.send(Action::Edit(id, self.stub())).await;
        }
        match removed {
            Err(passing @ Failure::Passing { .. }) => Err(passing),
            _ => Ok(Delivered::Removed),
        }
    }

    async fn start_thread(&self, host: CardId, name: String) -> Result<Tried> {
        Ok(match self.chat.club.outbox().card(host).await? {
            Some(host) if host.due.is_some() => Ok(Delivered::Nothing),
            Some(Card { message: Some(from), .. }) => {
                match self.send(Action::StartThread { from, name }).await {
                    Ok(_) => Ok(Delivered::ThreadStarted(from)),
                    Err(passing @ Failure::Passing { .. }) => Err(passing),
                    Err(_) => Ok(Delivered::NoThread),
                }
            }
            _ => Ok(Delivered::NoThread),
        })
    }
}
