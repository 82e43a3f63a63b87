//! Turning a handler's answer into a reply, and recording what became of that.

use tokio::time::timeout;
use tracing::Instrument;

use super::cards;
use super::context::{Answer, CardAnswer, Content, Context, Placement, SlowWork};
use super::holds::{Held, Hold};
use super::input::TurnStep;
use super::reply::{Later, Receipt, Reply, apology};
use super::retry::retry;
use super::service::{Chat, explain, warn_if_failed};
use super::text::say;
use super::view::{CardView, View};
use crate::club::{ClubError, Result};
use crate::model::{Card, Failure, GameCard, MessageId, Subject};

/// A card whose message is not recorded is posted a second time, so recording it is worth a wait.
const TRIES_TO_CONFIRM: u32 = 6;

impl Chat {
    /// `handling` keeps the outbox from the cards that the handler has changed, until it is known
    /// which of them the reply shows.
    pub(super) async fn reply(&self, cx: &Context, answer: Answer, handling: Hold) -> Reply {
        let Answer { placement, content, closes_menu } = answer;
        let closes_menu = closes_menu && self.may_replace(cx.pressed, None).await;
        let reply = match content {
            Content::View(view) => {
                drop(handling);
                self.reply_with(self.place(cx, placement).await, view).await
            }
            Content::Slow(work) => {
                drop(handling);
                self.reply_when_done(cx, self.place(cx, placement).await, work).await
            }
            Content::Card(answer) => {
                let shown = self.reply_with_card(cx, placement, answer, handling).await;
                match warn_if_failed(shown, "show a card in a reply") {
                    Some(reply) => reply,
                    // The handler's change is stored, so this must not read as a refusal.
                    None => self.tell(cx, "card-follows").await,
                }
            }
        };
        Reply { closes_menu, ..reply }
    }

    async fn reply_with(&self, placement: Placement, view: View) -> Reply {
        self.club.sync().await;
        placement.response(self.render(view).await).into()
    }

    async fn tell(&self, cx: &Context, key: &str) -> Reply {
        self.reply_with(Placement::Private, say!(cx.private_text, key).into()).await
    }

    async fn reply_when_done(&self, cx: &Context, placement: Placement, work: SlowWork) -> Reply {
        let (chat, text) = (self.clone(), cx.private_text);
        let finish = async move {
            let view = work.view.await.unwrap_or_else(|error| explain(text, &error).into());
            chat.club.sync().await;
            chat.render(view).await
        };
        let mut task = tokio::spawn(finish.in_current_span());
        match timeout(work.patience, &mut task).await {
            Ok(Ok(message)) => placement.response(message).into(),
            Ok(Err(_)) => apology(text.locale()).into(),
            Err(_) => {
                let placeholder = placement.response((work.progress)().into());
                Reply { later: Some(Later::new(task, work.progress, text)), ..placeholder.into() }
            }
        }
    }

    /// The card is read before its subject, so the view is at least as new as the revision that the
    /// receipt reports.
    async fn reply_with_card(
        &self,
        cx: &Context,
        placement: Placement,
        answer: CardAnswer,
        handling: Hold,
    ) -> Result<Reply> {
        let (CardAnswer { subject, step, awaits_computer, notes }, outbox) =
            (answer, self.club.outbox());
        let Some(mut card) = outbox.card_of(subject).await? else {
            return Ok(self.tell(cx, "card-gone").await);
        };
        let mut holds = vec![self.holds.take(Held::Card(card.id))];
        drop(handling);
        if let (true, Subject::Game(game, GameCard::Board)) = (awaits_computer, subject) {
            timeout(self.patience_for_computer(), self.club.turns().computer_answered(game))
                .await
                .ok();
            card = outbox.card(card.id).await?.unwrap_or(card);
        }
        let (CardView::Live(view) | CardView::Settled(view)) =
            cards::plan(&self.club, &card, step.as_ref()).await?.view
        else {
            outbox.refresh(card.id).await?;
            return Ok(self.tell(cx, "card-gone").await);
        };
        let view = notes.into_iter().fold(view, View::with_line);
        if placement == Placement::Update && !self.may_replace(cx.pressed, Some(&card)).await {
            return Ok(self.reply_with(Placement::Private, view).await);
        }
        card.channel.id = cx.channel.id;
        let mut expected = None;
        if let Some(token) = cx.reply_token.as_deref().filter(|_| placement != Placement::Update) {
            // A message that the database cannot record would stay in the channel for ever.
            let errand = outbox.expect_reply(&card.channel, token).await;
            let Some(errand) = warn_if_failed(errand, "record a reply, which is private instead")
            else {
                return Ok(self.reply_with(Placement::Private, view).await);
            };
            holds.push(self.holds.take(Held::Errand(errand)));
            expected = Some(errand);
        }
        let receipt = Some(Receipt { card, expected, step, _holds: holds });
        Ok(Reply { receipt, ..self.reply_with(placement, view).await })
    }

    /// An update that would replace a card's message with anything else becomes private.
    async fn place(&self, cx: &Context, wanted: Placement) -> Placement {
        let is_barred = wanted == Placement::Update && !self.may_replace(cx.pressed, None).await;
        if is_barred { Placement::Private } else { wanted }
    }

    /// A card's message is replaced only by that card, whatever control is said to be on it.
    async fn may_replace(&self, pressed: Option<MessageId>, by: Option<&Card>) -> bool {
        match pressed {
            Some(_) if by.is_some_and(|card| card.message == pressed) => true,
            // The message may have been confirmed as that card's since the card was read.
            Some(message) => self.club.outbox().card_in(message).await.is_ok_and(|there| {
                there.is_none_or(|there| by.is_some_and(|card| card.id == there.id))
            }),
            None => false,
        }
    }

    /// Records which message a response made or updated, or why it failed.
    pub async fn confirm(&self, receipt: Receipt, result: Result<MessageId, Failure>) {
        let (outbox, clocks, card) = (self.club.outbox(), self.club.clocks(), &receipt.card);
        if let Subject::Game(game, _) = card.subject
            && let Some(TurnStep { version, timed_from: Some(since), .. }) = receipt.step
        {
            let told = match result {
                Ok(_) => clocks.board_shown(game, version, since).await,
                Err(_) => clocks.board_not_shown(game, version, since).await,
            };
            warn_if_failed(told, "refund a clock");
        }
        let record = || async {
            match result {
                Ok(message) => outbox.confirm_reply(card, message, receipt.expected).await,
                Err(_) => outbox.refresh(card.id).await,
            }
        };
        let pause = |error: &ClubError, failures, pause| {
            (error.is_busy() && failures < TRIES_TO_CONFIRM).then_some(pause)
        };
        warn_if_failed(retry(record, pause).await, "record a reply's delivery");
    }
}
