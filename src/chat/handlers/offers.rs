//! Draws and undos. An offer is a message of its own, since a full grid leaves no room for it.

use crate::chat::control::Control;
use crate::chat::draft::Draft;
use crate::chat::phrases::link;
use crate::chat::reply::Sent;
use crate::chat::visit::{Answer, Trouble, Visit, log_game};
use crate::chat::words::{escape, say};
use crate::chat::{Button, Message, Reply, Response, Style, board};
use crate::club::{ClubError, GameId, OfferKind, Offered, Refusal, StoredGame};

fn name(kind: OfferKind) -> &'static str {
    match kind {
        OfferKind::Draw => "draw",
        OfferKind::Undo => "undo",
    }
}

impl Visit {
    pub(in crate::chat) async fn offer_draw(&self, game: &StoredGame) -> Answer {
        if game.level().is_none() {
            return self.offer(game, game.version, OfferKind::Draw).await;
        }
        let (visit, id, version) = (self.clone(), game.id, game.version);
        let work = async move {
            let words = visit.words;
            Ok(match visit.club().offer(&visit.visitor, id, version, OfferKind::Draw).await? {
                Offered::Granted(_) => say!(words, "computer-accepts-draw").into(),
                Offered::Declined(_) | Offered::Waiting(..) => {
                    say!(words, "computer-declines-draw").into()
                }
            })
        };
        Ok(self.soon(Response::Private, work).await)
    }

    pub(in crate::chat) async fn offer(
        &self,
        game: &StoredGame,
        version: u32,
        kind: OfferKind,
    ) -> Answer {
        self.club().may_post_here(&self.visitor, Some(game)).await?;
        let (game, side) = match self.club().offer(&self.visitor, game.id, version, kind).await? {
            Offered::Waiting(game, side) => (game, side),
            Offered::Granted(game) | Offered::Declined(game) => {
                return Ok(self.post_board(&game, &Draft::default()).await);
            }
        };
        let (words, opponent) = (self.aloud, &game.seats[!side]);
        let text = say!(
            words,
            format!("offer-{}", name(kind)),
            player = escape(&self.visitor.name),
            opponent = words.mention(opponent),
            game = game.id.0,
            link = link(&game),
        );
        let answer = |accept| Control::Offer { game: game.id, version: game.version, accept };
        let buttons = [
            Button::new(&answer(true), say!(words, "button-accept")).styled(Style::Success),
            Button::new(&answer(false), say!(words, "button-decline")),
        ];
        Ok(Reply::public(Message::from(text).with_buttons(buttons).pinging(opponent.user())))
    }

    pub(in crate::chat) async fn answer_offer(
        &self,
        id: GameId,
        version: u32,
        accept: bool,
    ) -> Answer {
        log_game(id);
        let (words, player) = (self.aloud, escape(&self.visitor.name));
        let answered = match self.club().answer_offer(&self.visitor, id, version, accept).await {
            Ok(None) | Err(ClubError::Refused(Refusal::GameOver(_))) => {
                return Err(Trouble::Said(say!(self.words, "offer-lapsed")));
            }
            Ok(Some(answered)) => answered,
            Err(error) => return Err(error.into()),
        };
        Ok(match answered {
            (kind, Offered::Granted(game)) => {
                let key = format!("offer-{}-accepted", name(kind));
                let accepted = say!(words, key, player = player, game = id.0, link = link(&game));
                let message =
                    Message::of_lines([accepted].into_iter().chain(board::result(words, &game)));
                self.tracked(Response::Update(message), Sent::NoBoard(id))
            }
            (kind, _) => Reply::update(say!(
                words,
                format!("offer-{}-declined", name(kind)),
                player = player,
                game = id.0
            )),
        })
    }
}
