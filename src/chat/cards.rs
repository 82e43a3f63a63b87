//! Each kind of card, and the view that it shows.

use super::home;
use super::play::{challenges, notices};
use super::text::Language;
use super::tournaments;
use super::view::CardView;
use crate::club::{Club, ClubError, Result};
use crate::model::{Card, GameCard, GameId, MessageId, Subject};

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
        Subject::Game(id, part) => of_game(club, card, id, part).await?,
        Subject::Challenge(id) => match club.challenges().by_id(id).await? {
            Some(it) => challenges::card(&club.challenges().invitation(it).await?).into(),
            None => CardView::Gone.into(),
        },
        Subject::Tournament(id, part) => match club.tournaments().by_id(id).await? {
            Some(tournament) => tournaments::card(&tournament, part, club.now()).into(),
            None => CardView::Gone.into(),
        },
        Subject::Home(_, part) => home::card(club, card, part).await?.into(),
        Subject::Superseded | Subject::UnnotedReply | Subject::UnnotedPost(_) => {
            CardView::Gone.into()
        }
        Subject::Unreadable => CardView::AsItIs.into(),
    })
}

async fn of_game(club: &Club, card: &Card, id: GameId, part: GameCard) -> Result<Plan> {
    let game = match club.games().by_id(id).await {
        Ok(Some(game)) => game,
        Err(ClubError::Refused(damaged)) if part == GameCard::Board => {
            let line = Language::of(&card.channel.locale).refusal(&damaged);
            return Ok(CardView::Settled(line.into()).into());
        }
        Ok(None) | Err(ClubError::Refused(_)) => return Ok(CardView::Gone.into()),
        Err(error) => return Err(error),
    };
    let view = match part {
        // A post or an edit would open the thread again.
        GameCard::Archive if club.outbox().has_messages_due(id).await? => CardView::NotYet,
        GameCard::Archive if club.games().is_thread_idle(&game).await? => CardView::ArchivesThread,
        GameCard::Archive => CardView::AsItIs,
        GameCard::Offer(number) => {
            notices::card(&game, part, club.offers().get(id, number).await?, club.now())
        }
        _ => notices::card(&game, part, None, club.now()),
    };
    Ok(Plan { view, thread_name: notices::thread_name(&game), beside: game.board.message })
}
