//! Attending to a game that has waited: a reminder, the offer of a claim, or its end.

use super::lifecycle::{end_unseen, schedule_game};
use crate::club::error::Result;
use crate::club::services::Services;
use crate::model::*;
use crate::store::Writer;

pub async fn ring_alarm(services: &Services, id: GameId) -> Result<()> {
    let mut tx = services.begin_synced().await?;
    match tx.game(id).await? {
        Some(mut game) => ring(&mut tx, &mut game).await?,
        None => tx.unschedule(Task::Alarm(id)).await?,
    }
    Ok(tx.commit().await?)
}

async fn ring(tx: &mut Writer, game: &mut HostedGame) -> Result<()> {
    match game.next_alarm().filter(|&(at, _)| at <= tx.now).map(|(_, alarm)| alarm) {
        Some(Alarm::Timeout) => end_unseen(tx, game, Some(!game.mover()), Reason::Timeout).await,
        Some(Alarm::Close) => end_unseen(tx, game, None, Reason::Idle).await,
        Some(Alarm::Nudge(nudge)) => {
            game.nudge = nudge;
            tx.save_game(game).await?;
            tx.mark_notices_stale(game.id).await?;
            let wants_it =
                game.seats[game.mover()].person().is_some_and(|it| it.preferences.reminders);
            let card = match nudge {
                Nudge::Claim => Some(GameCard::Claim(game.version)),
                _ => wants_it.then_some(GameCard::Reminder(game.version)),
            };
            if let Some(card) = card {
                tx.add_card(Subject::Game(game.id, card), &game.board.channel, ShownBy::Outbox)
                    .await?;
            }
            schedule_game(tx, game).await
        }
        None => schedule_game(tx, game).await,
    }
}
