//! One try at an errand: removing a message, finding one that was never confirmed, archiving a
//! thread, or telling an organiser that their tournament is held.

use super::protocol::{Action, Courier, Delivery, Message};
use super::service::{Chat, warn_if_failed};
use super::text::{Language, channel_list, escape, say};
use crate::club::{ClubError, Result};
use crate::model::{
    Card, Channel, Chore, Errand, Failure, GameId, HoldCause, MessageId, TournamentId,
};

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
            Chore::TellOrganiser(id, cause) => {
                self.tell_organiser(courier, errand, id, cause).await?
            }
        })
    }

    async fn tell_organiser(
        &self,
        courier: &impl Courier,
        errand: &Errand,
        id: TournamentId,
        cause: HoldCause,
    ) -> Result<ErrandResult> {
        let held = self
            .club
            .tournaments()
            .by_id(id)
            .await?
            .filter(|held| held.is_paused() && !held.stage.is_over());
        let Some((tournament, organiser)) =
            held.and_then(|held| held.organiser.map(|organiser| (held, organiser)))
        else {
            return Ok(Ok(None));
        };
        let (name, channel) = (escape(&tournament.plan.name), channel_list(&[errand.channel.id]));
        let text = Language::of(&errand.channel.locale);
        let line = say!(
            text,
            "tournament-held",
            name,
            channel,
            number = id.0,
            cause = <&str>::from(cause)
        );
        let message = Message { pings: vec![organiser], ..line.into() };
        let action = Action::post(message, errand.id.0.cast_signed(), None);
        Ok(match courier.direct_channel(organiser).await {
            Ok(channel) => {
                courier.deliver(Delivery { channel, guest: false, action }).await.map(|_| None)
            }
            Err(failure) => Err(failure),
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
