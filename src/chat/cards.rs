//! Each kind of card, and the view that it shows.

use super::home;
use super::input::{Draft, TurnStep};
use super::learning::help;
use super::play::{challenges, notices};
use super::text::{Language, link};
use super::tournaments;
use super::view::CardView;
use crate::club::{Club, ClubError, Result};
use crate::model::{Card, GameCard, GameId, MessageId, Subject};

/// A card's view, with what the courier may need beside it.
pub struct Plan {
    pub view: CardView,
    /// The name of the thread that the card belongs in.
    pub thread_name: String,
    /// Where the bot may not post, the card goes as a follow-up to this message's interaction.
    pub beside: Option<MessageId>,
}

impl From<CardView> for Plan {
    fn from(view: CardView) -> Plan {
        Plan { view, thread_name: String::new(), beside: None }
    }
}

pub async fn plan(club: &Club, card: &Card, step: Option<&TurnStep>) -> Result<Plan> {
    Ok(match card.subject {
        Subject::Game(id, part) => of_game(club, card, id, part, step).await?,
        Subject::Challenge(id) => match club.challenges().by_id(id).await? {
            Some(challenge) => {
                challenges::card(&club.challenges().invitation(challenge).await?).into()
            }
            None => CardView::Gone.into(),
        },
        Subject::Tournament(id, part) => match club.tournaments().by_id(id).await? {
            Some(tournament) => tournaments::card(&tournament, part, club.now()).into(),
            None => CardView::Gone.into(),
        },
        Subject::Welcome(_) => {
            CardView::Settled(help::welcome(Language::of(&card.channel.locale))).into()
        }
        Subject::Home(_, part) => home::card(club, card, part).await?.into(),
    })
}

async fn of_game(
    club: &Club,
    card: &Card,
    id: GameId,
    part: GameCard,
    step: Option<&TurnStep>,
) -> Result<Plan> {
    let game = match club.games().by_id(id).await {
        Ok(Some(game)) => game,
        Ok(None) => return Ok(CardView::Gone.into()),
        Err(ClubError::Refused(damaged)) if part == GameCard::Board => {
            let line = Language::of(&card.channel.locale).refusal(&damaged);
            return Ok(CardView::Settled(line.into()).into());
        }
        Err(ClubError::Refused(_)) => return Ok(CardView::AsItIs.into()),
        Err(error) => return Err(error),
    };
    let (view, beside) = if part == GameCard::Board {
        let draft = step.filter(|step| step.version == game.version).map(|step| step.draft.clone());
        let draft = draft.unwrap_or_else(|| Draft::of(&game.begun));
        (notices::board_card(&game, &draft, card.moves_down(), club.now()), card.message)
    } else {
        let offer = match part {
            GameCard::Offer(number) => club.offers().get(id, number).await?,
            _ => None,
        };
        let board = club.games().board_card(id).await?;
        (notices::card(&game, part, offer, &link(&board), club.now()), board.message)
    };
    Ok(Plan { view, thread_name: notices::thread_name(&game), beside })
}
