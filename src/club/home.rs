//! The home channel: which cards it gets, and when.

use super::error::Result;
use super::services::Services;
use crate::model::*;
use crate::store::Writer;

/// A daily puzzle or a recap that is older than this is no longer kept true.
const DAYS_KEPT: i64 = 28;

/// Makes a channel the server's home, or with `None` stops the bot's posts. A channel that is the
/// home already keeps its messages, which may be pinned.
pub async fn set_home(tx: &mut Writer, server: ServerId, to: Option<&Channel>) -> Result<()> {
    let cards = tx.home_cards(server).await?;
    let latest_daily = cards.iter().filter_map(day_of_puzzle).max();
    for card in cards {
        let Subject::Home(_, part) = card.subject else { continue };
        let is_live = matches!(part, HomeCard::Lobby | HomeCard::Leaderboard)
            || latest_daily.is_some_and(|day| part == HomeCard::Daily(day));
        match to.filter(|to| to.id == card.channel.id) {
            Some(to) if is_live => {
                tx.save_card(&Card { channel: to.clone(), ..card }).await?;
                tx.refresh_card(card.id).await?;
            }
            Some(_) => {}
            None => {
                tx.delete_card(card.id).await?;
                if let Some(message) = card.message.filter(|_| is_live) {
                    tx.add_errand(&Chore::Remove(message), &card.channel, tx.now).await?;
                }
            }
        }
    }
    if let Some(home) = to {
        tx.add_server(server).await?;
        for part in [HomeCard::Leaderboard, HomeCard::Lobby] {
            add_once(tx, home, part).await?;
        }
    }
    begin_day(tx, server).await
}

/// Posts the podium of a season that has just ended.
pub async fn post_podium(tx: &mut Writer, server: ServerId, season: u32) -> Result<()> {
    match tx.home_channel(server).await? {
        Some(home) => add_once(tx, &home, HomeCard::Podium(season)).await,
        None => Ok(()),
    }
}

pub async fn begin_home_day(services: &Services, server: ServerId) -> Result<()> {
    let mut tx = services.begin_unsynced().await?;
    begin_day(&mut tx, server).await?;
    Ok(tx.commit().await?)
}

/// It looks only at today and at the last whole week, however many days the bot has missed.
async fn begin_day(tx: &mut Writer, server: ServerId) -> Result<()> {
    let Some(home) = tx.home_channel(server).await? else {
        return Ok(tx.unschedule(Task::Home(server)).await?);
    };
    let (today, cards) = (tx.now.day(), tx.home_cards(server).await?);
    let last_day = cards.iter().filter_map(day_of_puzzle).max();
    for card in cards.iter().filter(|card| card.due.is_none()) {
        if let Subject::Home(_, HomeCard::Daily(day) | HomeCard::Recap(day)) = card.subject
            && day < today - DAYS_KEPT
            && Some(day) != last_day
        {
            tx.delete_card(card.id).await?;
        }
    }
    if let Some(last_day) = last_day.filter(|&day| day < today) {
        tx.changed(Change::DayEnded { server, day: last_day });
        let monday = today.monday();
        if last_day < monday
            && tx.has_games_in(server, &((monday - 7).start()..monday.start())).await?
        {
            add_once(tx, &home, HomeCard::Recap(monday - 7)).await?;
        }
    }
    add_once(tx, &home, HomeCard::Daily(today)).await?;
    Ok(tx.schedule(Task::Home(server), server, (today + 1).start()).await?)
}

fn day_of_puzzle(card: &Card) -> Option<Day> {
    if let Subject::Home(_, HomeCard::Daily(day)) = card.subject { Some(day) } else { None }
}

async fn add_once(tx: &mut Writer, home: &Channel, part: HomeCard) -> Result<()> {
    let subject = Subject::Home(home.server(), part);
    if tx.card_of(subject).await?.is_none() {
        tx.add_card(subject, home).await?;
    }
    Ok(())
}
