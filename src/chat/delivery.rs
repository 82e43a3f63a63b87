//! One try at making a due card true, whatever its kind.

use std::panic::AssertUnwindSafe;
use std::time::Duration;

use futures_util::FutureExt;

use super::cards::{self, Plan};
use super::errands::{LATER, remove, send};
use super::protocol::{Action, Courier, Message};
use super::service::Chat;

use super::view::CardView;
use crate::club::{ClubError, Delivered, Owed, Result};
use crate::model::{Card, CardId, ChannelId, Failure, HostedGame, MessageId, Seat, Subject};

type Tried = Result<Delivered, Failure>;

/// Players are waiting for their board, so after a longer wait or more failures it gets no thread.
const LONGEST_WAIT_FOR_A_THREAD: Duration = Duration::from_secs(10);
const TRIES_FOR_A_THREAD: u32 = 4;

struct Job<'a, C> {
    chat: &'a Chat,
    courier: &'a C,
    card: &'a Card,
}

impl Chat {
    /// A card that fails is retried after ever longer pauses, so it holds up no other.
    pub(super) async fn deliver(&self, courier: &impl Courier, owed: &Owed) -> Result<()> {
        match owed {
            Owed::Card(card) => self.deliver_card(courier, card).await,
            Owed::Errand(errand) => self.run_errand(courier, errand).await,
        }
    }

    async fn deliver_card(&self, courier: &impl Courier, card: &Card) -> Result<()> {
        let attempt = AssertUnwindSafe(Job { chat: self, courier, card }.attempt()).catch_unwind();
        let tried = match attempt.await.unwrap_or(Err(ClubError::Panic)) {
            Ok(Some(tried)) => tried,
            Ok(None) => return Ok(()),
            Err(error) if error.is_damage() => return self.club.outbox().set_aside(card.id).await,
            Err(error) => {
                if card.tries == 0 {
                    tracing::warn!(subject = ?card.subject, %error, "could not make a message");
                }
                Err(LATER)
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
        // A reply may have shown it since the outbox listed it.
        if self.reread().await?.as_ref() != Some(card) {
            return Ok(None);
        }
        let Plan { view, thread_name, beside } = cards::plan(&chat.club, card, None).await?;
        chat.club.sync().await;
        Ok(Some(match (view, card.in_thread_of) {
            // It may have been given another subject meanwhile, as an accepted challenge's card is.
            (CardView::Gone, _) if self.reread().await?.as_ref() != Some(card) => return Ok(None),
            (CardView::Gone, _) => match card.message {
                Some(message) => {
                    remove(self.courier, &card.channel, message).await.map(|()| Delivered::Removed)
                }
                None => Ok(Delivered::Removed),
            },
            (CardView::AsItIs, _) => Ok(Delivered::Nothing),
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

    async fn send(&self, action: Action) -> Result<MessageId, Failure> {
        send(self.courier, &self.card.channel, action).await
    }

    async fn show(
        &self,
        mut message: Message,
        is_live: bool,
        beside: Option<MessageId>,
    ) -> Result<Tried> {
        message.locale.clone_from(&self.card.channel.locale);
        let is_first = self.card.shown_revision == 0 && self.card.message.is_none();
        let mut is_deleted = false;
        match self.card.message.filter(|_| !self.card.moves_down()) {
            Some(id) => match self.send(Action::Edit(id, message.clone())).await {
                // A reply has given the card a newer message, which a post would only displace.
                Err(Failure::MessageGone)
                    if self.reread().await?.is_some_and(|card| card.message != Some(id)) =>
                {
                    return Ok(Ok(Delivered::Nothing));
                }
                Err(Failure::MessageGone) if is_live => is_deleted = true,
                Err(Failure::Refused) if is_live => {}
                edited => return Ok(edited.map(Delivered::Shown)),
            },
            None if is_live || is_first || self.card.moves_down() => {}
            None => return Ok(Ok(Delivered::Nothing)),
        }
        // A message that only replaces a lost one pings nobody again.
        if !is_first && !self.card.moves_down() {
            message.pings.clear();
        }
        let outbox = self.chat.club.outbox();
        let was_in_doubt = outbox.expect_post(self.card).await?;
        let posted = self.send(Action::post(message, self.card.nonce, beside)).await;
        // A rate limit means that nothing was posted, so there is nothing to look for.
        if matches!(posted, Err(Failure::Passing { retry_after: Some(_) })) && !was_in_doubt {
            outbox.forget_post(self.card).await?;
        }
        Ok(match posted {
            Err(Failure::Refused) if is_deleted => Err(Failure::MessageGone),
            posted => posted.map(|message| Delivered::Posted { message, was_in_doubt }),
        })
    }

    async fn start_thread(&self, host: CardId, name: String) -> Result<Tried> {
        let game = self.game().await?;
        let from = match self.chat.club.outbox().card(host).await? {
            Some(host) if host.due.is_some() => return Ok(Ok(Delivered::Nothing)),
            Some(Card { message: Some(from), .. }) => from,
            // Only the announcement calls a tournament's players, so their board waits for it.
            Some(_) if game.as_ref().is_some_and(|game| game.tournament.is_some()) => {
                return Ok(Ok(Delivered::Nothing));
            }
            _ => return Ok(Ok(Delivered::NoThread)),
        };
        let is_worth_waiting = |wait: Option<Duration>| {
            wait.map_or(self.card.tries + 1 < TRIES_FOR_A_THREAD, |wait| {
                wait <= LONGEST_WAIT_FOR_A_THREAD
            })
        };
        Ok(match self.send(Action::StartThread { from, name }).await {
            Ok(_) => {
                let players = game.iter().flat_map(|game| &game.seats).filter_map(Seat::user);
                self.courier.add_to_thread(ChannelId(from.0), players.collect());
                Ok(Delivered::ThreadStarted(from))
            }
            Err(passing @ Failure::Passing { retry_after }) if is_worth_waiting(retry_after) => {
                Err(passing)
            }
            Err(_) => Ok(Delivered::NoThread),
        })
    }

    async fn game(&self) -> Result<Option<HostedGame>> {
        match self.card.subject {
            Subject::Game(game, _) => self.chat.club.games().by_id(game).await,
            _ => Ok(None),
        }
    }
}
