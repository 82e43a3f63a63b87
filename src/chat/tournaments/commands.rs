//! `/dara-tournament`.

use super::export::csv;
use super::lines::{linked_name, repeats_warning};
use crate::chat::context::Placement::{Private, Public, Update};
use crate::chat::context::{Answer, Context};
use crate::chat::input::{Control, Order, TournamentTable};
use crate::chat::protocol::{Invocation, Item};
use crate::chat::text::{escape, isolate, mention, say};
use crate::chat::view::View;
use crate::club::{GameOptions, Result};
use crate::model::*;

const MOST_SUGGESTIONS: usize = 25;

pub async fn create(
    cx: &Context,
    game: &GameOptions,
    options: &TournamentOptions,
) -> Result<Answer> {
    let tournament = cx.club.tournaments().create(&cx.caller, game, options).await?;
    Ok(Public.card(tournament.card.subject))
}

pub async fn start(cx: &Context, named: Option<&str>) -> Result<Answer> {
    let (tournaments, text) = (cx.club.tournaments(), cx.private_text);
    let tournament =
        tournaments.start(&cx.caller, tournaments.find(&cx.caller, named).await?.id).await?;
    let started = say!(text, "tournament-started", name = linked_name(&tournament));
    Ok(Private.of(View::of_lines([started].into_iter().chain(repeats_warning(text, &tournament)))))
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

pub async fn export(cx: &Context, named: Option<&str>, table: TournamentTable) -> Result<Answer> {
    let tournament = cx.club.tournaments().find(&cx.caller, named).await?;
    let view =
        View::from(say!(cx.private_text, "tournament-export", name = linked_name(&tournament)));
    let file = format!("dara-tournament-{}-{table}.csv", tournament.id.id);
    Ok(Private.of(view.with_file(file, "text/csv", csv(&tournament, table))))
}

pub async fn suggest(cx: &Context, invocation: &Invocation, typed: &str) -> Result<Vec<Item>> {
    let suits = |tournament: &ListedTournament| match invocation.subcommand.as_str() {
        "start" => tournament.stage == TournamentStage::Open,
        "export" => true,
        _ => !tournament.stage.is_over(),
    };
    let item = |tournament: ListedTournament| Item {
        label: format!("#{} · {}", tournament.id, isolate(&tournament.name)),
        value: format!("#{}", tournament.id),
    };
    let listed = cx.club.tournaments().list(cx.caller.server()).await?.into_iter().filter(suits);
    let fits = |item: &Item| item.label.to_lowercase().contains(&typed.trim().to_lowercase());
    Ok(listed.map(item).filter(fits).take(MOST_SUGGESTIONS).collect())
}
