//! The controls of a tournament's card.

use super::card::ENTRANTS_NAMED;
use super::commands::question;
use super::lines::linked_name;
use super::pages::page;
use super::starts::offer_later_starts;
use crate::chat::context::Placement::{Private, Update};
use crate::chat::context::{Answer, Context};
use crate::chat::input::{Control, Order, TournamentAction, TournamentTable};
use crate::chat::text::say;
use crate::chat::view::View;
use crate::club::Result;
use crate::model::{ChannelAccess, Keyed, Tournament, TournamentId, TournamentStage};
use crate::rules::Level;

/// `value` is what was chosen in the select.
pub async fn press(
    cx: &Context,
    action: TournamentAction,
    id: Keyed<TournamentId>,
    value: &str,
) -> Result<Answer> {
    let (tournaments, caller, text) = (cx.club.tournaments(), &cx.caller, cx.private_text);
    let redrawn = |tournament: &Tournament| Update.card(tournament.card.subject);
    let told = |key: &str, tournament: &Tournament| {
        View::from(say!(text, key, name = linked_name(tournament)))
    };
    let button = |key, action| text.button(key, &Control::Tournament { action, id });
    // The card itself is answer enough, if it was pressed and it names every entrant.
    let card_shows_change = |tournament: &Tournament| {
        tournament.stage == TournamentStage::Open
            && tournament.card.message == cx.pressed
            && tournament.field() <= ENTRANTS_NAMED
    };
    let opened = async |table| {
        Ok(Private.of(page(text, &tournaments.record(caller, id).await?, table, caller.user, None)))
    };
    match action {
        TournamentAction::Join => {
            let tournament = tournaments.join(caller, id).await?;
            Ok(if card_shows_change(&tournament) {
                redrawn(&tournament)
            } else {
                Private.of(told("tournament-joined", &tournament))
            })
        }
        TournamentAction::Leave => {
            let tournament = tournaments.leave(caller, id).await?;
            let back = [button("button-come-back", TournamentAction::Join)];
            Ok(if card_shows_change(&tournament) {
                redrawn(&tournament)
            } else {
                Private.of(told("tournament-left", &tournament).with_buttons(back))
            })
        }
        TournamentAction::Ready => {
            Ok(Private.of(told("arena-ready", &tournaments.set_ready(caller, id, true).await?)))
        }
        TournamentAction::Pause => {
            Ok(Private.of(told("arena-paused", &tournaments.set_ready(caller, id, false).await?)))
        }
        TournamentAction::Standings => opened(TournamentTable::Standings).await,
        TournamentAction::Games => opened(TournamentTable::Games).await,
        TournamentAction::Computer => Ok(redrawn(
            &tournaments.set_computer(caller, id, value.parse().ok().and_then(Level::new)).await?,
        )),
        TournamentAction::Start => Ok(redrawn(&tournaments.start(caller, id).await?)),
        TournamentAction::Hold => Ok(redrawn(&tournaments.pause(caller, id).await?)),
        TournamentAction::Resume => {
            // If the bot still cannot post here, the tournament is simply held again.
            let here = ChannelAccess::find(&[], cx.channel.id);
            Ok(redrawn(&tournaments.resume(caller, id, &here).await?))
        }
        TournamentAction::Reschedule => offer_later_starts(cx, &tournaments.get(caller, id).await?),
        TournamentAction::Cancel => {
            question(cx, &tournaments.get(caller, id).await?, Order::Cancel)
        }
    }
}

pub async fn turn_page(
    cx: &Context,
    id: Keyed<TournamentId>,
    table: TournamentTable,
    to: usize,
) -> Result<Answer> {
    let tournament = cx.club.tournaments().record(&cx.caller, id).await?;
    Ok(Update.of(page(cx.private_text, &tournament, table, cx.caller.user, Some(to))))
}
