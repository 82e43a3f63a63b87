//! What is due in a game that has waited: a reminder, the offer of a claim, or its end.

use super::lifecycle::{end_game, schedule_game};
use crate::club::error::Result;
use crate::club::presence::Presence;
use crate::club::services::Services;
use crate::model::*;
use crate::store::{StoreError, Writer};

pub async fn ring_alarm(services: &Services, id: GameId) -> Result<()> {
    let mut tx = services.begin_synced().await?;
    match tx.game(id).await {
        Ok(Some(mut game)) => {
            let refunded_until = Presence { services }.refunded_until_in(&game);
            ring(&mut tx, &mut game, refunded_until).await?;
        }
        Ok(None) => tx.unschedule(Task::Alarm(id)).await?,
        Err(StoreError::Unreadable) => {
            tx.postpone(Task::Alarm(id), tx.now + WHILE_DAMAGED).await?;
            tx.changed(Change::Game(id));
        }
        Err(error) => return Err(error.into()),
    }
    Ok(tx.commit().await?)
}

/// `refunded_until` is the latest time at which the players are known to have had the bot in reach.
async fn ring(tx: &mut Writer, game: &mut HostedGame, refunded_until: Time) -> Result<()> {
    if let Some(paused_at) = game.timing.paused_at.filter(|_| game.finish.is_none()) {
        // Starting the clock brings this alarm back.
        let close_at = paused_at + CLOSE_AFTER;
        return match close_at <= refunded_until {
            true => end_game(tx, game, None, Reason::Idle).await,
            false => Ok(tx.schedule(Task::Alarm(game.id), game.server(), close_at).await?),
        };
    }
    match game.next_alarm().filter(|&(at, _)| at <= refunded_until).map(|(_, alarm)| alarm) {
        Some(Alarm::Timeout) => {
            let (winner, reason) = game.result_on_time();
            end_game(tx, game, winner, reason).await
        }
        Some(Alarm::Close) => end_game(tx, game, None, Reason::Idle).await,
        Some(Alarm::Nudge(nudge)) => {
            game.nudge = nudge;
            tx.set_nudge(game.id, nudge).await?;
            let accepted = Subject::Game(game.id, GameCard::Accepted(game.mover()));
            let card = match nudge {
                Nudge::Claim => Some(GameCard::Claim(game.version)),
                // The news that the game is on has already rung the mover's phone.
                Nudge::Reminder
                    if game.play.turns().is_empty() && tx.card_of(accepted).await?.is_some() =>
                {
                    None
                }
                _ if game.is_quick() || game.pingable(game.mover()).is_none() => None,
                Nudge::Warning => Some(GameCard::Warning(game.version)),
                _ => Some(GameCard::Reminder(game.version)),
            };
            if let Some(card) = card {
                tx.add_notice(game.id, card).await?;
            }
            schedule_game(tx, game).await
        }
        None => schedule_game(tx, game).await,
    }
}
