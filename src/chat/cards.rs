//! Each kind of card, and the view that it shows.

use super::play::{challenges, notices};
use super::view::CardView;
use crate::club::{Club, Result};
use crate::model::{Card, GameCard, MessageId, Subject};

/// A card's view, with what the courier may need beside it.
pub struct Plan {
    pub view: CardView,
    /// The name of the thread that the card belongs in.
    pub thread_name: String,
    /// A message whose interaction can post the card where the bot itself may not.
    pub beside: Option<MessageId>,
}

impl From<CardView> for Plan {
    fn from(view: CardView) -> Plan {
        Plan { view, thread_name: String::new(), beside: None }
    }
}

pub async fn plan(club: &Club, card: &Card) -> Result<Plan> {
    Ok(match card.subject {
        Subject::Game(id, part) => {
            let Some(game) = club.games().by_id(id).await? else {
                return Ok(CardView::Gone.into());
            };
            let offer = match part {
                GameCard::Offer(number) => club.offers().get(id, number).await?,
                _ => None,
            };
            let view = notices::card(&game, part, offer, club.now());
            Plan { view, thread_name: notices::thread_name(&game), beside: game.board.message }
        }
        Subject::Challenge(id) => {
            let challenge = club.challenges().by_id(id).await?;
            challenge.as_ref().map_or(CardView::Gone, challenges::card).into()
        }
        Subject::Superseded => CardView::Gone.into(),
    })
}
