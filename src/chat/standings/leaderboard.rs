//! `/dara leaderboard`.

use crate::chat::context::{Answer, Context, Placement};
use crate::chat::input::{Control, table_name};
use crate::chat::protocol::Item;
use crate::chat::text::*;
use crate::chat::view::View;
use crate::club::{Leaderboard, Result};
use crate::model::*;
use crate::rules::Variant;

/// With the variants and the two other tables, these fill a select's 25 places.
const SEASONS_OFFERED: u32 = 15;

pub async fn open(cx: &Context, variant: Option<Variant>) -> Result<Answer> {
    let (settings, (placement, _)) = (cx.settings().await?, cx.openly().await?);
    let table =
        Table::Ratings { variant: variant.unwrap_or(settings.variant), season: settings.season };
    let owner = (placement == Placement::Public).then_some(cx.caller.user);
    Ok(placement.of(page(cx, owner, table, 0).await?))
}

/// A public leaderboard shows its owner's place, so anyone else gets a private one.
pub async fn turn(cx: &Context, owner: Option<UserId>, table: Table, to: u32) -> Result<Answer> {
    Ok(match owner.is_none_or(|owner| owner == cx.caller.user) {
        true => Placement::Update.of(page(cx, owner, table, to).await?),
        false => Placement::Private.of(page(cx, None, table, to).await?),
    })
}

async fn page(cx: &Context, owner: Option<UserId>, table: Table, page: u32) -> Result<View> {
    let text = if owner.is_some() { cx.public_text } else { cx.private_text };
    let board = cx.club.standings().leaderboard(&cx.caller, table, page).await?;
    Ok(view(text, &board, owner, &cx.caller.name, cx.club.now().day()))
}

fn view(
    text: Language,
    board: &Leaderboard,
    owner: Option<UserId>,
    reader: &str,
    today: Day,
) -> View {
    let (table, line) = (board.table, |standing| line(text, standing, today));
    let mut lines = vec![format!("## {}", title(text, table, board.settings.season))];
    lines.extend(board.standings.iter().map(line));
    lines.push(match (board.standings.is_empty(), table, &board.own) {
        (true, Table::Ratings { .. }, _) => say!(text, "leaderboard-empty"),
        (true, Table::Ladder, _) => say!(text, "ladder-empty"),
        (true, Table::Dailies, _) => say!(text, "dailies-empty"),
        (false, _, Some(own)) => format!("\n{}", say!(text, "leaderboard-own", line = line(own))),
        (false, _, None) => {
            format!("\n{}", say!(text, "leaderboard-absent", player = escape(reader)))
        }
    });
    let provisional =
        |it: &Standing| matches!(it.score, Score::Rating(it) if is_provisional(it.strength));
    if board.standings.iter().chain(&board.own).any(provisional) {
        lines.push(say!(text, "leaderboard-provisional"));
    }
    let mut buttons = Vec::new();
    if board.pages > 1 {
        lines.push(say!(text, "leaderboard-page", page = board.page + 1, pages = board.pages));
        let to = |key, page| text.button(key, &Control::Page { owner, table, page });
        buttons
            .push(to("button-previous", board.page.saturating_sub(1)).enabled_if(board.page > 0));
        buttons.push(to("button-next", board.page + 1).enabled_if(board.page + 1 < board.pages));
    }
    let (control, placeholder) = (Control::PickTable { owner }, say!(text, "pick-table"));
    View::of_lines(lines).with_buttons(buttons).with_select(
        &control,
        placeholder,
        tables(text, board),
        table_name(table),
    )
}

fn line(text: Language, standing: &Standing, today: Day) -> String {
    let score = match standing.score {
        Score::Rating(it) => format!("**{}** · {}", rating(it.strength), text.tally(it.tally)),
        Score::Level(level) => text.level(level),
        Score::Dailies(it) => {
            say!(text, "dailies-score", solved = it.solved, streak = it.streak_on(today))
        }
    };
    format!("`{:>2}.` {} · {score}", standing.rank, text.member(standing.name.as_deref()))
}

fn title(text: Language, table: Table, current_season: u32) -> String {
    match table {
        Table::Ratings { variant, season } => {
            let key = if current_season == 1 { "table-ratings" } else { "table-season" };
            say!(text, key, variant = variant_name(variant), season)
        }
        Table::Ladder => say!(text, "table-ladder"),
        Table::Dailies => say!(text, "table-dailies"),
    }
}

/// Every table of this season, and this variant's past seasons around the one on show.
fn tables(text: Language, board: &Leaderboard) -> Vec<Item> {
    let current = board.settings.season;
    let (variant, shown) = match board.table {
        Table::Ratings { variant, season } => (variant, season),
        Table::Ladder | Table::Dailies => (board.settings.variant, current),
    };
    let past = (1..current.min(shown + SEASONS_OFFERED / 2)).rev().take(SEASONS_OFFERED as usize);
    let tables =
        (Variant::ALL.into_iter().map(|variant| Table::Ratings { variant, season: current }))
            .chain([Table::Ladder, Table::Dailies])
            .chain(past.map(|season| Table::Ratings { variant, season }));
    tables.map(|it| Item { label: title(text, it, current), value: table_name(it) }).collect()
}
