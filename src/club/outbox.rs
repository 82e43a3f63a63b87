//! All that is owed to Discord: the cards and errands that are due, and what each try at one means.
//!
//! Replies and edits can land in any order, so each reports the revision that it showed. If that is
//! not the card's latest, it may have overwritten a newer one, and the card is made stale again.
//! Of two messages for one card, the newer is kept and the older removed.

use std::time::Duration;

use super::error::Result;
use super::home::set_home;
use super::reach::Reach;

use super::services::Services;
use super::tournaments::hold_for_refused;
use crate::model::*;
use crate::store::Writer;

/// About a day of trying.
const MOST_TRIES: u32 = 1500;
/// A reply that has not been confirmed after this long is looked for. Discord allows it 3 seconds.
const TIME_TO_CONFIRM: Duration = Duration::from_secs(5);

/// A board younger than this is taken to be still on screen, so a ping does not move it.
const STILL_NEARBY: Duration = Duration::from_mins(2);

pub struct Outbox<'a> {
    pub(super) services: &'a Services,
}

#[derive(Clone, Debug)]
pub enum Owed {
    Card(Card),
    Errand(Errand),
}

/// What a try at a card achieved.
#[derive(Clone, Copy, Debug)]
pub enum Delivered {
    /// This message shows the card.
    Shown(MessageId),
    /// The card was posted as this message. If an earlier try was in doubt, it may be that try's.
    Posted { message: MessageId, was_in_doubt: bool },
    /// The card has no message any more, and needs none.
    Removed,

    /// Its thread has been started from this message.
    ThreadStarted(MessageId),
    /// Discord refused the thread, so the card takes over the announcement's message.
    NoThread,
    /// Nothing can be done until the card is marked stale again.
    Nothing,
}

impl Outbox<'_> {
    /// Returns when something may have come due.
    pub async fn woken(&self) {
        self.services.store.until_delivery_is_due().await;
    }

    /// At most this many cards, and as many errands. A row that cannot be read is set aside.
    pub async fn due(&self, most: u32) -> Result<Vec<Owed>> {
        let (mut db, now) = (self.services.read_via_writer().await?, self.services.now());
        let (cards, errands) = (db.cards_due(now, most).await?, db.errands_due(now, most).await?);
        drop(db);
        if cards.iter().any(Result::is_err) || errands.iter().any(Result::is_err) {
            let mut tx = self.services.begin_unsynced().await?;
            for &card in cards.iter().filter_map(|card| card.as_ref().err()) {
                tx.postpone_card(card, now + WHILE_DAMAGED).await?;
            }
            for &errand in errands.iter().filter_map(|errand| errand.as_ref().err()) {
                tx.postpone_errand(errand, now + WHILE_DAMAGED).await?;
            }
            tx.commit().await?;
        }
        let errands = errands.into_iter().flatten().map(Owed::Errand);
        Ok(cards.into_iter().flatten().map(Owed::Card).chain(errands).collect())
    }

    pub async fn card(&self, id: CardId) -> Result<Option<Card>> {
        Ok(self.services.read_via_writer().await?.card(id).await?)
    }

    pub async fn card_of(&self, subject: Subject) -> Result<Option<Card>> {
        Ok(self.services.read_via_writer().await?.card_of(subject).await?)
    }

    pub async fn card_in(&self, message: MessageId) -> Result<Option<Card>> {
        Ok(self.services.read().await?.card_in(message).await?)
    }

    pub async fn has_messages_due(&self, game: GameId) -> Result<bool> {
        Ok(self.services.read().await?.has_messages_due(game).await?)
    }

    /// Has a message removed, unless it is a card's.
    pub async fn remove_stray(&self, channel: &Channel, message: MessageId) -> Result<()> {
        let mut tx = self.services.begin_unsynced().await?;
        remove_stray(&mut tx, channel, message).await?;
        Ok(tx.commit().await?)
    }

    /// Has a card delivered again now, although its subject has not changed.
    pub async fn refresh(&self, id: CardId) -> Result<()> {
        let mut tx = self.services.begin_unsynced().await?;
        tx.refresh_card(id).await?;
        Ok(tx.commit().await?)
    }

    /// Notes that a reply is about to post a card. If it is never confirmed, the errand that this
    /// gives finds its message by the token, so that no duplicate stays in the channel.
    pub async fn expect_reply(&self, channel: &Channel, token: &str) -> Result<ErrandId> {
        let mut tx = self.services.begin_unsynced().await?;
        let find = Chore::FindUnconfirmedReply { token: token.to_owned() };
        let errand = tx.add_errand(&find, channel, tx.now + TIME_TO_CONFIRM).await?;
        tx.commit().await?;
        Ok(errand)
    }

    /// The same for a post of the outbox's own, whose answer can also be lost. Returns whether an
    /// earlier try at it is still unconfirmed.
    pub async fn expect_post(&self, card: &Card) -> Result<bool> {
        let mut tx = self.services.begin_unsynced().await?;
        let was_in_doubt = tx.delete_search_for_post(card).await?;
        let find = Chore::FindUnconfirmedPost { card: card.id, nonce: card.nonce };
        tx.add_errand(&find, &card.channel, tx.now + LONGEST_FLIGHT).await?;
        tx.commit().await?;
        Ok(was_in_doubt)
    }

    /// Takes back [`Outbox::expect_post`], for a post that Discord certainly did not make.
    pub async fn forget_post(&self, card: &Card) -> Result<()> {
        let mut tx = self.services.begin_unsynced().await?;
        tx.delete_search_for_post(card).await?;
        Ok(tx.commit().await?)
    }

    /// Records that a reply has shown a card, as it is in `sent`, in this message. `expected` is
    /// what [`Outbox::expect_reply`] gave.
    pub async fn confirm_reply(
        &self,
        sent: &Card,
        message: MessageId,
        expected: Option<ErrandId>,
    ) -> Result<()> {
        // A reply that showed what was already shown needs no transaction.
        let is_known = !sent.is_behind() && sent.message == Some(message);
        if is_known && expected.is_none() && self.card(sent.id).await?.as_ref() == Some(sent) {
            return Ok(());
        }
        let mut tx = self.services.begin_unsynced().await?;
        self.record(&mut tx, sent, Ok(Delivered::Shown(message))).await?;
        if let Some(errand) = expected {
            tx.delete_errand(errand).await?;
        }
        Ok(tx.commit().await?)
    }

    /// Records how a try at a card went. `sent` is the card as it was then.
    pub async fn settle(&self, sent: &Card, result: Result<Delivered, Failure>) -> Result<()> {
        let mut tx = self.services.begin_unsynced().await?;
        self.record(&mut tx, sent, result).await?;
        Ok(tx.commit().await?)
    }

    /// Records how a try at an errand went, with any unconfirmed message that it found.
    pub async fn settle_errand(
        &self,
        errand: &Errand,
        result: Result<Option<MessageId>, Failure>,
    ) -> Result<()> {
        let mut tx = self.services.begin_unsynced().await?;
        match result {
            Err(Failure::Passing { retry_after }) if errand.tries < MOST_TRIES => {
                tx.postpone_errand(errand.id, tx.now + pause_after(errand.tries + 1, retry_after))
                    .await?;
            }
            _ => tx.delete_errand(errand.id).await?,
        }
        if let Ok(Some(found)) = result {
            remove_stray(&mut tx, &errand.channel, found).await?;
        }
        Ok(tx.commit().await?)
    }

    async fn record(
        &self,
        tx: &mut Writer,
        sent: &Card,
        result: Result<Delivered, Failure>,
    ) -> Result<()> {
        use Failure::{ChannelGone, MessageGone, Refused};
        if matches!(result, Ok(Delivered::Posted { .. }) | Err(Refused | MessageGone | ChannelGone))
        {
            tx.delete_search_for_post(sent).await?;
        }
        let (server, reach) = (sent.channel.server(), Reach { services: self.services });
        match (tx.card(sent.id).await?, result) {
            (Some(card), _) => apply(tx, &reach, card, sent, result).await?,
            (None, Ok(Delivered::Shown(message) | Delivered::Posted { message, .. })) => {
                remove_stray(tx, &sent.channel, message).await?;
            }
            (None, _) => {}
        }
        match result {
            Err(ChannelGone) => reach.cut_off(tx, server, Some(sent.channel.id)).await,
            Err(Refused) => hold_for_refused(tx, sent).await,
            Err(Failure::Passing { retry_after: Some(wait) }) => {
                Ok(tx.postpone_backlog(&sent.channel, tx.now + wait).await?)
            }
            _ => Ok(()),
        }
    }

    /// Puts off a card whose subject cannot be read, and leaves its message as it is.
    pub async fn set_aside(&self, card: CardId) -> Result<()> {
        let mut tx = self.services.begin_unsynced().await?;
        tx.postpone_card(card, tx.now + WHILE_DAMAGED).await?;
        Ok(tx.commit().await?)
    }
}

/// The first pause is a whole second, since nobody waits for the outbox as they do for a reply.
fn pause_after(failures: u32, asked: Option<Duration>) -> Duration {
    asked.map_or(backoff(failures + 2), |asked| asked.max(backoff(3)))
}

async fn remove_stray(tx: &mut Writer, channel: &Channel, message: MessageId) -> Result<()> {
    if tx.card_in(message).await?.is_none() {
        tx.add_errand(&Chore::Remove(message), channel, tx.now).await?;
    }
    Ok(())
}

async fn apply(
    tx: &mut Writer,
    reach: &Reach<'_>,
    mut card: Card,
    sent: &Card,
    result: Result<Delivered, Failure>,
) -> Result<()> {
    match result {
        Ok(Delivered::Shown(message)) => {
            landed(tx, &mut card, sent, message, sent.revision).await?
        }
        Ok(Delivered::Posted { message, was_in_doubt }) => {
            // An earlier try may have been made at any revision since the last that was shown.
            let revision = if was_in_doubt { sent.shown_revision + 1 } else { sent.revision };
            landed(tx, &mut card, sent, message, revision).await?;
        }
        Ok(Delivered::Removed) if card.message == sent.message => {
            return Ok(tx.delete_card(card.id).await?);
        }
        Ok(Delivered::Removed) => {}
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
            card.due = Some(tx.now + pause_after(card.tries, retry_after));
            card.revision += u32::from(!card.is_behind());
        }
        // It cannot be posted anew, so it is edited where it is.
        Err(Failure::Refused) if sent.moves_down() => {
            (card.moves_owed, card.tries, card.due) = (0, 0, Some(tx.now));
        }
        Ok(Delivered::Nothing) | Err(_) => {
            card.tries = 0;
            card.due = card.due.filter(|_| card.revision != sent.revision);
            wake_thread(tx, &card).await?;
        }
    }
    let is_new = card.message != sent.message;
    if is_new {
        tx.note_posted(card.id).await?;
    }
    if let Some(rest) = card.subject.rest() {
        // Discord limits posts and edits separately, so a fresh post can be edited at once.
        if !is_new || card.is_behind() {
            let rested = tx.rest_card(card.id, rest).await?;
            card.due = card.due.map(|due| due.max(rested));
        }
    }
    if let Subject::Game(game, GameCard::Board) = card.subject {
        let is_deleted =
            matches!(result, Err(Failure::MessageGone)) && card.message == sent.message;
        if is_deleted || reach.has_removed_bot(card.channel.server()) {
            reach.board_lost(tx, game).await?;
        } else if !card.is_behind() {
            tx.start_clock(game, None).await?;
        }
    }
    Ok(tx.save_card(&card).await?)
}

/// Records that a message shows a card at a revision.
async fn landed(
    tx: &mut Writer,
    card: &mut Card,
    sent: &Card,
    message: MessageId,
    revision: u32,
) -> Result<()> {
    let is_known = card.message == Some(message);
    let is_newest =
        is_known || card.message < Some(message) && !tx.is_to_be_removed(message).await?;
    if !is_newest {
        remove_stray(tx, &sent.channel, message).await?;
    } else if !is_known || card.shown_revision == 0 {
        let (from, old) = (card.channel.clone(), card.message.replace(message));
        (card.channel.id, card.in_thread_of) = (sent.channel.id, None);
        if !is_known {
            card.moves_owed = card.moves_owed.saturating_sub(sent.moves_owed);
        }
        if let Some(old) = old.filter(|_| !is_known) {
            tx.add_errand(&Chore::Remove(old), &from, tx.now).await?;
        }
        if let Subject::Game(game, GameCard::Board) = card.subject
            && (old.is_none() || from.id != card.channel.id)
        {
            tx.move_notices(game, card.channel.id).await?;
        }
        // A push notification leads to the ping, so the board has to be beside it.
        match card.subject {
            Subject::Game(game, GameCard::Reminder(_) | GameCard::Warning(_)) => {
                tx.move_board_down(game, tx.now - STILL_NEARBY).await?;
            }
            // Under a board in play, this one would hide its picture, and move its buttons by going.
            Subject::Game(game, GameCard::Accepted(_)) => tx.move_board_down(game, tx.now).await?,
            _ => {}
        }
        let (subject, to) = (card.subject, card.channel.clone());
        tx.changed(Change::Posted { subject, from, to, is_first: old.is_none() });
    }
    if is_newest {
        wake_thread(tx, card).await?;
        (card.shown_revision, card.tries) = (revision, 0);
        card.revision += u32::from(card.shown_revision != card.revision);
    }
    card.due = card.is_behind().then_some(tx.now);
    Ok(())
}

/// A board that is to have a thread waits until the announcement is up to date, or given up.
async fn wake_thread(tx: &mut Writer, host: &Card) -> Result<()> {
    if let Subject::Game(game, GameCard::Announcement) = host.subject
        && let Some(board) = tx.card_of(Subject::Game(game, GameCard::Board)).await?
        && board.in_thread_of.is_some()
    {
        tx.refresh_card(board.id).await?;
    }
    Ok(())
}
