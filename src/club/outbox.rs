//! All that is owed to Discord: which cards are due, and what each try at one means.
//!
//! Replies and edits can land in any order, so each reports the revision that it showed. If that is
//! not the card's latest, it may have overwritten a newer one, and the card is made stale again.
//! Of two messages for one card, the newer is kept and the older removed.

use super::error::Result;
use super::home::set_home;
use super::locking::locked;
use super::presence::DELAY_WORTH_SHOWING;
use super::services::Services;
use crate::model::*;
use crate::store::Writer;

/// About a day of trying.
const MOST_TRIES: u32 = 1500;

pub struct Outbox<'a> {
    pub(super) services: &'a Services,
}

/// What a try at a card achieved.
#[derive(Clone, Copy, Debug)]
pub enum Delivered {
    /// This message shows the card.
    Shown(MessageId),
    /// The card was posted as this message, perhaps by an earlier try with the same nonce.
    Posted(MessageId),
    /// The card has no message any more, and needs none.
    Removed,
    /// The reply or post that was never noted had made this message.
    Found(MessageId),
    /// Its thread has been started from this message.
    ThreadStarted(MessageId),
    /// It can have no thread, so it takes the message that the thread would have started from.
    NoThread,
    /// Nothing can be done until the card is marked stale again.
    Nothing,
}

impl Outbox<'_> {
    /// Returns when a card may have come due.
    pub async fn woken(&self) {
        self.services.store.until_card_is_due().await;
    }

    pub async fn due(&self, most: u32) -> Result<Vec<Card>> {
        let removed = locked(&self.services.removed).clone();
        if !removed.is_empty() {
            let mut tx = self.services.begin_unsynced().await?;
            tx.delete_cards(&removed).await?;
            tx.commit().await?;
            locked(&self.services.removed).retain(|id| !removed.contains(id));
        }
        Ok(self.services.glance().await?.cards_due(self.services.now(), most).await?)
    }

    pub async fn card(&self, id: CardId) -> Result<Option<Card>> {
        Ok(self.services.glance().await?.card(id).await?)
    }

    pub async fn card_in(&self, message: MessageId) -> Result<Option<Card>> {
        Ok(self.services.read().await?.card_in(message).await?)
    }

    /// Has a message removed, unless it is a card's.
    pub async fn supersede(&self, channel: &Channel, message: MessageId) -> Result<()> {
        let mut tx = self.services.begin_unsynced().await?;
        tx.supersede(channel, message).await?;
        Ok(tx.commit().await?)
    }

    /// Has a card shown afresh now, because no reply will show it.
    pub async fn refresh(&self, id: CardId) -> Result<()> {
        let mut tx = self.services.begin_unsynced().await?;
        if let Some(card) = tx.card(id).await? {
            tx.save_card(&Card { revision: card.revision + 1, due: Some(tx.now), ..card }).await?;
        }
        Ok(tx.commit().await?)
    }

    /// Notes that a reply is about to post a card. If the bot stops before it hears of the message,
    /// the outbox finds that by the token, so that no twin of the card stays in the channel.
    pub async fn expect_reply(&self, channel: &Channel, token: &str) -> Result<()> {
        let mut tx = self.services.begin_unsynced().await?;
        tx.add_unnoted_reply(channel, token).await?;
        Ok(tx.commit().await?)
    }

    /// The same for a post of the outbox's own, whose answer can also be lost.
    pub async fn expect_post(&self, card: &Card) -> Result<()> {
        let mut tx = self.services.begin_unsynced().await?;
        tx.add_unnoted_post(card).await?;
        Ok(tx.commit().await?)
    }

    pub async fn reply_token(&self, unnoted: CardId) -> Result<Option<String>> {
        Ok(self.services.read().await?.reply_token(unnoted).await?)
    }

    pub async fn has_messages_due(&self, game: GameId) -> Result<bool> {
        Ok(self.services.read().await?.has_messages_due(game).await?)
    }

    /// Takes in that a reply has shown a card, as it is in `sent`, in this message.
    pub async fn replied(
        &self,
        sent: &Card,
        message: MessageId,
        unnoted: Option<CardId>,
    ) -> Result<()> {
        // A half-entered turn changes nothing, so its reply usually needs no transaction.
        let is_known = !sent.is_behind() && sent.message == Some(message);
        if is_known && unnoted.is_none() && self.card(sent.id).await?.as_ref() == Some(sent) {
            return Ok(());
        }
        let mut tx = self.services.begin_unsynced().await?;
        settle(&mut tx, sent, Ok(Delivered::Shown(message))).await?;
        if let Some(unnoted) = unnoted {
            tx.delete_card(unnoted).await?;
        }
        Ok(tx.commit().await?)
    }

    /// Takes in how a try went. `sent` is the card as it was then.
    pub async fn settle(&self, sent: &Card, result: Result<Delivered, Failure>) -> Result<()> {
        // Nothing changes such a card, so it need not be read again.
        if sent.is_superseded() && matches!(result, Ok(Delivered::Removed)) {
            locked(&self.services.removed).push(sent.id);
            return Ok(());
        }
        let mut tx = self.services.begin_unsynced().await?;
        settle(&mut tx, sent, result).await?;
        Ok(tx.commit().await?)
    }
}

async fn settle(tx: &mut Writer, sent: &Card, result: Result<Delivered, Failure>) -> Result<()> {
    if matches!(result, Ok(Delivered::Posted(_)) | Err(Failure::Refused | Failure::ChannelGone)) {
        tx.delete_unnoted_post(sent).await?;
    }
    match (tx.card_and_pause(sent.id).await?, result) {
        (Some((card, paused_at)), result) => apply(tx, card, paused_at, sent, result).await,
        (None, Ok(Delivered::Shown(message) | Delivered::Posted(message))) => {
            Ok(tx.supersede(&sent.channel, message).await?)
        }
        (None, _) => Ok(()),
    }
}

async fn apply(
    tx: &mut Writer,
    mut card: Card,
    paused_at: Option<Time>,
    sent: &Card,
    result: Result<Delivered, Failure>,
) -> Result<()> {
    match result {
        Ok(Delivered::Shown(message)) => {
            landed(tx, &mut card, sent, message, sent.revision).await?
        }
        // The first try may have been made at any revision since the last that was shown.
        Ok(Delivered::Posted(message)) => {
            landed(tx, &mut card, sent, message, sent.shown_revision + 1).await?;
        }
        Ok(Delivered::Removed) if card.message == sent.message => {
            return Ok(tx.delete_card(card.id).await?);
        }
        Ok(Delivered::Removed) => {}
        Ok(Delivered::Found(message)) => {
            tx.delete_card(card.id).await?;
            return Ok(tx.supersede(&card.channel, message).await?);
        }
        Ok(Delivered::ThreadStarted(from)) if card.in_thread_of.is_some() => {
            (card.channel.id, card.in_thread_of, card.tries) = (ChannelId(from.0), None, 0);
        }
        Ok(Delivered::ThreadStarted(_)) => {}
        Ok(Delivered::NoThread) => {
            if let Some(host) = card.in_thread_of.take() {
                card.message = tx.card(host).await?.and_then(|host| host.message);
                tx.delete_card(host).await?;
            }
        }
        Err(Failure::ChannelGone) if matches!(card.subject, Subject::Home(..)) => {
            return set_home(tx, card.channel.server(), None).await;
        }
        Err(Failure::Passing { retry_after }) if card.tries < MOST_TRIES => {
            card.tries += 1;
            // The first pause is a whole second, since nobody waits for this as they do for a reply.
            let wait = retry_after.map_or(backoff(card.tries + 2), |asked| asked.max(backoff(3)));
            card.due = Some(tx.now + wait);
            card.revision += u32::from(!card.is_behind());
        }
        Ok(Delivered::Nothing) | Err(_) => {
            card.tries = 0;
            card.due = card.due.filter(|_| card.revision != sent.revision);
            wake_thread(tx, &card).await?;
        }
    }
    if let Some(rest) = card.subject.rest() {
        let is_new = card.message != sent.message;
        if is_new {
            tx.note_posted(card.id).await?;
        }
        // Posts are limited apart from edits, so a new message that is true needs no rest.
        if !is_new || card.is_behind() {
            let rested = tx.rest_card(card.id, rest).await?;
            card.due = card.due.map(|due| due.max(rested));
        }
    }
    // A clock starts once its board is up to date, or cannot be brought there.
    if let (Subject::Game(game, GameCard::Board), None, None) =
        (card.subject, card.due, card.in_thread_of)
        && let Some(paused_at) = paused_at
    {
        tx.resume_clock(game).await?;
        if tx.now.since(paused_at) >= DELAY_WORTH_SHOWING && !card.is_behind() {
            (card.revision, card.due) = (card.revision + 1, Some(tx.now));
        }
    }
    Ok(tx.save_card(&card).await?)
}

async fn landed(
    tx: &mut Writer,
    card: &mut Card,
    sent: &Card,
    message: MessageId,
    revision: u32,
) -> Result<()> {
    let is_newest = card.message <= Some(message);
    if !is_newest {
        tx.supersede(&sent.channel, message).await?;
    } else if card.message != Some(message) || card.shown_revision == 0 {
        let old = (card.channel.clone(), card.message.replace(message));
        (card.channel.id, card.in_thread_of) = (sent.channel.id, None);
        tx.save_card(card).await?;
        let is_new_there = old.1.is_none() || old.0.id != card.channel.id;
        if old.0.id != card.channel.id {
            tx.mark_lobby_stale(&old.0).await?;
        }
        // A lobby lists the boards in its channel, and links to the tournaments' cards.
        if old.0.id != card.channel.id
            || matches!(card.subject, Subject::Tournament(_, TournamentCard::Main))
        {
            tx.mark_lobby_stale(&card.channel).await?;
        }
        if let (channel, Some(old)) = old {
            tx.supersede(&channel, old).await?;
        }
        if let Subject::Game(game, GameCard::Board) = card.subject {
            if is_new_there {
                tx.move_notices(game, card.channel.id).await?;
            }
            tx.mark_notices_stale(game).await?;
            tx.mark_links_stale(game, card.channel.id, is_new_there).await?;
        }
        wake_thread(tx, card).await?;
    }
    if is_newest {
        (card.shown_revision, card.tries) = (revision, 0);
        card.revision += u32::from(card.is_behind());
    }
    card.due = card.is_behind().then_some(tx.now);
    Ok(())
}

/// A board that is to have a thread waits until the announcement has been posted, or given up.
async fn wake_thread(tx: &mut Writer, host: &Card) -> Result<()> {
    if let Subject::Game(game, GameCard::Announcement) = host.subject
        && let Some(mut board) = tx.card_of(Subject::Game(game, GameCard::Board)).await?
        && board.in_thread_of.is_some()
    {
        board.due = Some(tx.now);
        tx.save_card(&Card { revision: board.revision + 1, ..board }).await?;
    }
    Ok(())
}
