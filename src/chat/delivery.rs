//! One try at making a due card true, whatever its kind.

use super::cards::{self, Plan};
use super::protocol::{Action, Courier, Delivery, Message};
use super::service::Chat;
use super::text::{Language, say};
use super::view::CardView;
use crate::club::{Delivered, Result};
use crate::model::{Card, CardId, Failure, MessageId};

type Tried = Result<Delivered, Failure>;

struct Job<'a, C> {
    chat: &'a Chat,
    courier: &'a C,
    card: &'a Card,
}

impl Chat {
    pub(super) async fn deliver(&self, courier: &impl Courier, card: &Card) -> Result<()> {
        let (outbox, job) = (self.club.outbox(), Job { chat: self, courier, card });
        let Plan { view, thread_name, beside } = cards::plan(&self.club, card).await?;
        self.club.sync().await;
        let tried = match (view, card.in_thread_of) {
            // It may have been given another subject since it was read, as an accepted challenge's is.
            (CardView::Gone, _)
                if !card.is_superseded() && outbox.card(card.id).await?.as_ref() != Some(card) =>
            {
                return Ok(());
            }
            (CardView::Gone, _) => job.remove().await,
            (_, Some(host)) => job.start_thread(host, thread_name).await?,
            (CardView::Live(view), None) => job.show(self.render(view).await, true, beside).await,
            (CardView::Settled(view), None) => {
                job.show(self.render(view).await, false, beside).await
            }
        };
        if let Err(failure @ (Failure::Refused | Failure::ChannelGone)) = tried {
            tracing::info!(subject = ?card.subject, ?failure, "gave up on a message");
        }
        outbox.settle(card, tried).await
    }
}

impl<C: Courier> Job<'_, C> {
    async fn send(&self, action: Action) -> Result<MessageId, Failure> {
        let channel = &self.card.channel;
        let delivery = Delivery { channel: channel.id, guest: channel.scope.is_guest(), action };
        self.courier.deliver(delivery).await
    }

    async fn show(&self, mut message: Message, is_live: bool, beside: Option<MessageId>) -> Tried {
        let is_first = self.card.shown_revision == 0 && self.card.message.is_none();
        if !is_first {
            message.pings.clear();
        }
        match self.card.message {
            Some(id) => match self.send(Action::Edit(id, message.clone())).await {
                Err(Failure::MessageGone | Failure::Refused) if is_live => {}
                edited => return edited.map(Delivered::Shown),
            },
            None if is_live || is_first => {}
            None => return Ok(Delivered::Nothing),
        }
        let nonce = format!("{:x}", self.card.nonce);
        self.send(Action::Post { message, nonce, beside }).await.map(Delivered::Posted)
    }

    /// Where it cannot be deleted, the least that is true is left.
    async fn remove(&self) -> Tried {
        let Some(id) = self.card.message else { return Ok(Delivered::Removed) };
        let mut removed = self.send(Action::Delete(id)).await;
        if removed == Err(Failure::Refused) {
            let stub = say!(Language::of(&self.card.channel.locale), "superseded");
            removed = self.send(Action::Edit(id, stub.into())).await;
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
