//! `/dara-tournament`.

use super::export::csv;
use super::lines::{linked_name, repeats_warning};
use super::starts::read_typed_start;
use crate::chat::context::Placement::{Private, Public, Update};
use crate::chat::context::{Answer, Context};
use crate::chat::input::{Control, Order, TournamentTable, normalise};
use crate::chat::protocol::{Invocation, Item, MOST_ITEMS};
use crate::chat::text::{date_and_time, escape, isolate, mention, say};
use crate::chat::view::View;
use crate::club::{GameOptions, Result};
use crate::model::*;

pub async fn create(
    cx: &Context,
    game: &GameOptions,
    options: &TournamentOptions,
    starts: Option<&str>,
) -> Result<Answer> {
    let starts = match starts {
        Some(typed) => Some(read_typed_start(cx, typed).await?),
        None => None,
    };
    let tournament = cx.club.tournaments().create(&cx.caller, game, options, starts).await?;
    Ok(Public.card(tournament.card.subject))
}

pub async fn start(cx: &Context, named: Option<&str>) -> Result<Answer> {
    let (tournaments, text) = (cx.club.tournaments(), cx.private_text);
    let tournament =
        tournaments.start(&cx.caller, tournaments.find(&cx.caller, named).await?.id).await?;
    let started = say!(text, "tournament-started", name = linked_name(&tournament));
    Ok(Private.of(View::of_lines([started].into_iter().chain(repeats_warning(text, &tournament)))))
}

pub async fn reschedule(cx: &Context, named: Option<&str>, starts: &str) -> Result<Answer> {
    let (tournaments, caller) = (cx.club.tournaments(), &cx.caller);
    let (found, starts) =
        (tournaments.find(caller, named).await?, read_typed_start(cx, starts).await?);
    let moved = tournaments.reschedule(caller, found.id, found.pass_for(caller)?, starts).await?;
    Ok(Private.of(rescheduled(cx, &moved)))
}

fn rescheduled(cx: &Context, tournament: &Tournament) -> String {
    let (name, when) = (linked_name(tournament), tournament.next_at.map(date_and_time));
    say!(cx.private_text, "tournament-rescheduled", name, when)
}

pub async fn pause(cx: &Context, named: Option<&str>) -> Result<Answer> {
    let (tournaments, caller) = (cx.club.tournaments(), &cx.caller);
    let paused = tournaments.pause(caller, tournaments.find(caller, named).await?.id).await?;
    Ok(Private.of(say!(cx.private_text, "tournament-pause-done", name = linked_name(&paused))))
}

pub async fn resume(cx: &Context, named: Option<&str>, here: &ChannelAccess) -> Result<Answer> {
    let (tournaments, caller) = (cx.club.tournaments(), &cx.caller);
    let resumed =
        tournaments.resume(caller, tournaments.find(caller, named).await?.id, here).await?;
    Ok(Private.of(say!(cx.private_text, "tournament-resume-done", name = linked_name(&resumed))))
}

pub async fn readmit(cx: &Context, named: Option<&str>, member: UserId) -> Result<Answer> {
    let (tournaments, caller) = (cx.club.tournaments(), &cx.caller);
    let tournament =
        tournaments.readmit(caller, tournaments.find(caller, named).await?.id, member).await?;
    let is_back = tournament.entrant(member).is_some_and(Entrant::takes_part);
    let key = if is_back { "tournament-readmitted" } else { "tournament-removal-lifted" };
    let name = linked_name(&tournament);
    Ok(Private.of(say!(cx.private_text, key, name, member = mention(member))))
}

pub async fn ask(cx: &Context, named: Option<&str>, order: Order) -> Result<Answer> {
    question(cx, &cx.club.tournaments().find(&cx.caller, named).await?, order)
}

pub(super) fn question(cx: &Context, tournament: &Tournament, order: Order) -> Result<Answer> {
    let (text, name) = (cx.private_text, escape(&tournament.plan.name));
    let pass = tournament.pass_for(&cx.caller)?;
    tournament.ensure_unfinished()?;
    let (question, label) = match order {
        Order::Cancel => {
            (say!(text, "tournament-cancel-question", name), "button-cancel-tournament")
        }
        Order::Remove { member } => {
            tournament.removable(member)?;
            (
                say!(text, "tournament-remove-question", name, member = mention(member)),
                "button-remove-entrant",
            )
        }
    };
    let confirm = text.button(label, &Control::Organise { id: tournament.id, pass, order });
    Ok(Private.of(View::question(text, question, confirm)))
}

pub async fn confirm(
    cx: &Context,
    id: Keyed<TournamentId>,
    pass: u32,
    order: Order,
) -> Result<Answer> {
    let (tournaments, text) = (cx.club.tournaments(), cx.private_text);
    Ok(Update.of(match order {
        Order::Cancel => {
            say!(
                text,
                "tournament-cancel-done",
                name = linked_name(&tournaments.cancel(&cx.caller, id, pass).await?)
            )
        }
        Order::Remove { member } => {
            let name = linked_name(&tournaments.remove(&cx.caller, id, pass, member).await?);
            say!(text, "tournament-remove-done", name, member = mention(member))
        }
    }))
}

/// For one of the later starts that the card's Reschedule offers.
pub async fn postpone(
    cx: &Context,
    id: Keyed<TournamentId>,
    pass: u32,
    to: Time,
) -> Result<Answer> {
    let moved = cx.club.tournaments().reschedule(&cx.caller, id, pass, StartTime::At(to)).await?;
    Ok(Update.of(rescheduled(cx, &moved)))
}

pub async fn export(cx: &Context, named: Option<&str>, table: TournamentTable) -> Result<Answer> {
    let (tournaments, caller) = (cx.club.tournaments(), &cx.caller);
    let tournament = tournaments.record(caller, tournaments.find(caller, named).await?.id).await?;
    let view =
        View::from(say!(cx.private_text, "tournament-export", name = linked_name(&tournament)));
    let file = format!("dara-tournament-{}-{table}.csv", tournament.id.id);
    Ok(Private.of(view.with_file(file, "text/csv", csv(&tournament, table))))
}

pub async fn suggest(cx: &Context, invocation: &Invocation, typed: &str) -> Result<Vec<Item>> {
    let suits = |tournament: &ListedTournament| match invocation.subcommand.as_str() {
        "start" | "reschedule" => tournament.stage == TournamentStage::Open,
        "export" => true,
        _ => !tournament.stage.is_over(),
    };
    let item = |tournament: ListedTournament| Item {
        label: format!("#{} · {}", tournament.id, isolate(&tournament.name)),
        value: format!("#{}", tournament.id),
    };
    let listed = cx.club.tournaments().list(cx.caller.server()).await?.into_iter().filter(suits);
    let typed = normalise(typed).to_lowercase();
    let fits = |item: &Item| normalise(&item.label).to_lowercase().contains(&typed);
    Ok(listed.map(item).filter(fits).take(MOST_ITEMS).collect())
}
