//! One try at an errand: removing a message, finding one that was never confirmed, archiving a thread.

use super::protocol::{Action, Courier, Delivery, Message};
use super::service::{Chat, warn_if_failed};
use super::text::{Language, say};
use crate::club::{ClubError, Result};
use crate::model::{Card, Channel, Chore, Errand, Failure, GameId, MessageId};

pub const LATER: Failure = Failure::Passing { retry_after: None };

/// With the unconfirmed message that was found, if any.
type ErrandResult = Result<Option<MessageId>, Failure>;

impl Chat {
    pub(super) async fn run_errand(&self, courier: &impl Courier, errand: &Errand) -> Result<()> {
        let tried = warn_if_failed(self.try_errand(courier, errand).await, "run an errand");
        self.club.outbox().settle_errand(errand, tried.unwrap_or(Err(LATER))).await
    }

    async fn try_errand(&self, courier: &impl Courier, errand: &Errand) -> Result<ErrandResult> {
        let channel = &errand.channel;
        Ok(match errand.chore {
            Chore::Remove(message) => {
                // The message that replaced it must outlast a power cut first.
                self.club.sync().await;
                remove(courier, channel, message).await.map(|()| None)
            }
            Chore::FindUnconfirmedReply { ref token } => {
                send(courier, channel, Action::Find { reply_token: token.clone() }).await.map(Some)
            }
            // Discord answers a nonce that it has seen with the message that it made of it.
            Chore::FindUnconfirmedPost { card, nonce } => {
                let will_find_it = |card: Card| card.nonce == nonce && card.due.is_some();
                if self.club.outbox().card(card).await?.is_some_and(will_find_it) {
                    return Ok(Err(LATER));
                }
                send(courier, channel, Action::post(stub(channel), nonce, None)).await.map(Some)
            }
            Chore::ArchiveThread(game) => self.archive_thread(courier, game).await?,
        })
    }

    async fn archive_thread(&self, courier: &impl Courier, id: GameId) -> Result<ErrandResult> {
        let games = self.club.games();
        let game = match games.by_id(id).await {
            Ok(Some(game)) => game,
            Ok(None) | Err(ClubError::Refused(_)) => return Ok(Ok(None)),
            Err(error) => return Err(error),
        };
        // A post or an edit would open the thread again.
        if self.club.outbox().has_messages_due(id).await? {
            return Ok(Err(LATER));
        }
        let thread = games.board_card(id).await?.channel;
        Ok(match games.is_thread_idle(&game, thread.id).await? {
            true => send(courier, &thread, Action::ArchiveThread).await.map(|_| None),
            false => Ok(None),
        })
    }
}

pub async fn send(
    courier: &impl Courier,
    to: &Channel,
    action: Action,
) -> Result<MessageId, Failure> {
    courier.deliver(Delivery { channel: to.id, guest: to.scope.is_guest(), action }).await
}

/// A message that cannot be deleted is edited down to one line, without its buttons. It fails only
/// if a later try may work.
pub async fn remove(
    courier: &impl Courier,
    channel: &Channel,
    message: MessageId,
) -> Result<(), Failure> {
    let mut removed = send(courier, channel, Action::Delete(message)).await;
    if removed == Err(Failure::Refused) {
        removed = send(courier, channel, Action::Edit(message, stub(channel))).await;
    }
    match removed {
        Err(passing @ Failure::Passing { .. }) => Err(passing),
        _ => Ok(()),
    }
}

fn stub(channel: &Channel) -> Message {
    say!(Language::of(&channel.locale), "superseded").into()
}
