//! What each of the home channel's cards shows.

use super::learning::daily;
use super::lobby;
use super::standings::{leaderboard, recap};
use super::text::Language;
use super::view::CardView;
use crate::club::{Club, Result};
use crate::model::{Card, HomeCard};

pub async fn card(club: &Club, card: &Card, part: HomeCard) -> Result<CardView> {
    let (home, today) = (&card.channel, club.now().day());
    let (text, server, standings) = (Language::of(&home.locale), home.server(), club.standings());
    Ok(match part {
        HomeCard::Lobby => {
            CardView::Live(lobby::at_home(text, &club.lobbies().at_home(home).await?, club.now()))
        }
        HomeCard::Leaderboard => {
            let table = standings.main_table(server).await?;
            let board = standings.leaderboard(home, None, table, 0).await?;
            CardView::Live(leaderboard::at_home(text, &board, today))
        }
        // Their time went by before they could be posted.
        HomeCard::Daily(day) if day < today && card.message.is_none() => CardView::AsItIs,
        HomeCard::Recap(monday) if monday + 14 <= today && card.message.is_none() => {
            CardView::AsItIs
        }
        HomeCard::Daily(day) => CardView::Settled(daily::post(
            text,
            &club.puzzles().daily_post(server, day).await?,
            today,
        )),
        HomeCard::Recap(monday) => match standings.recap(home, monday).await? {
            week if week.games == 0 => CardView::Gone,
            week => CardView::Settled(recap::week(text, week, today)),
        },
        HomeCard::Podium(season) => match standings.podiums(server, season).await? {
            podiums if podiums.is_empty() => CardView::Gone,
            podiums => CardView::Settled(recap::podium(text, season, &podiums)),
        },
    })
}
