//! What is due in a game that has waited: a reminder, the offer of a claim, or its end.

use std::time::Duration;

use super::lifecycle::{end_game, schedule_game};
use crate::club::error::Result;
use crate::club::presence::Presence;
use crate::club::services::Services;
use crate::model::*;
use crate::store::{StoreError, Writer};

/// How soon to look again at a clock that waits for its board.
const WHILE_PAUSED: Duration = Duration::from_secs(1);

pub async fn ring_alarm(services: &Services, id: GameId) -> Result<()> {
    let mut tx = services.begin_synced().await?;
    match tx.game(id).await {
        Ok(Some(mut game)) => {
            let refunded_until = Presence { services }.refunded_until_in(game.server());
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
    if game.timing.paused_at.is_some() && game.finish.is_none() {
        return Ok(tx.schedule(Task::Alarm(game.id), game.server(), tx.now + WHILE_PAUSED).await?);
    }
    match game.next_alarm().filter(|&(at, _)| at <= refunded_until).map(|(_, alarm)| alarm) {
        Some(Alarm::Timeout) => {
            let reason = match game.tournament {
                _ if !game.is_first_turn() => Reason::Timeout,
                Some(_) => Reason::Forfeit,
                None => Reason::NoShow,
            };
            end_game(tx, game, Some(!game.mover()), reason).await
        }
        Some(Alarm::Close) => end_game(tx, game, None, Reason::Idle).await,
        Some(Alarm::Nudge(nudge)) => {
            game.nudge = nudge;
            tx.set_nudge(game.id, nudge).await?;
            let card = match nudge {
                Nudge::Claim => Some(GameCard::Claim(game.version)),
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
