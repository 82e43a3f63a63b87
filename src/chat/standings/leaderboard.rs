//! `/dara leaderboard`, and the leaderboard in the home channel.

use crate::chat::context::{Answer, Context, Placement};
use crate::chat::input::{Control, table_name};

use crate::chat::protocol::{Item, MOST_ITEMS};
use crate::chat::text::*;
use crate::chat::view::View;
use crate::club::{Leaderboard, Result};
use crate::model::*;

use crate::rules::{Level, Variant};

pub async fn open(cx: &Context, variant: Option<Variant>) -> Result<Answer> {
    let (settings, (placement, _)) = (cx.settings().await?, cx.public_if_allowed().await?);
    let table = match variant {
        Some(variant) => Table::Ratings { variant, season: settings.season },
        None => cx.club.standings().main_table(cx.caller.server()).await?,
    };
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
    let (Caller { user, name, .. }, today) = (&cx.caller, cx.club.now().day());
    let board = cx.club.standings().leaderboard(&cx.channel, Some(*user), table, page).await?;
    let own = match &board.own {
        Some(own) if board.standings.contains(own) && board.pages == 1 => None,
        Some(own) => Some(say!(text, "leaderboard-own", line = line(text, own, today))),
        None if board.is_reader_barred => {
            Some(say!(text, "leaderboard-barred", player = escape(name)))
        }
        None if is_past(&board) && !board.standings.is_empty() => {
            Some(say!(text, "leaderboard-missed", player = escape(name)))
        }
        None if matches!(table, Table::Ratings { .. }) && !is_past(&board) => {
            let (key, level) = match board.own_level {
                Some(level) => ("leaderboard-ladder", level),
                None => ("leaderboard-ladder-unbegun", Level::BOTTOM),
            };
            Some(say!(text, key, player = escape(name), level = text.level(level)))
        }
        None if board.standings.is_empty() => None,
        None => Some(say!(text, "leaderboard-absent", player = escape(name))),
    };
    let to = |page| Control::Page { owner, table, page };
    let view = listing(text, &board, own, today);
    let view = view.with_pages(text, board.page, board.pages, to);
    Ok(with_tables(text, view, &board, owner))
}

/// Its controls answer in private, as all that would replace a card do.
pub fn at_home(text: Language, board: &Leaderboard, today: Day) -> View {
    let own = Control::Page { owner: None, table: board.table, page: 0 };
    listing(text, board, None, today).with_buttons([
        text.button("button-my-place", &own),
        text.button("button-week", &Control::Week),
    ])
}

fn is_past(board: &Leaderboard) -> bool {
    matches!(board.table, Table::Ratings { season, .. } if season < board.season)
}

fn listing(text: Language, board: &Leaderboard, own: Option<String>, today: Day) -> View {
    let mut lines = vec![format!("## {}", title(text, board.table, board.season))];
    let mut above = None;
    for standing in &board.standings {
        match (above.replace(standing.score.tier()), standing.score.tier()) {
            // Where nobody is established, as between a few friends, this heading would only puzzle.
            (Some(Tier::Established), Tier::Provisional) => {
                lines.push(format!("**{}**", say!(text, "leaderboard-provisional-heading")));
            }
            (None | Some(Tier::Established | Tier::Provisional), Tier::Unranked) => {
                lines.push(say!(text, "leaderboard-unranked", games = GAMES_FOR_A_RANK));
            }
            _ => {}
        }
        lines.push(line(text, standing, today));
    }
    lines.extend(board.standings.is_empty().then(|| match board.table {
        Table::Ratings { .. } if is_past(board) => say!(text, "leaderboard-unplayed"),
        Table::Ratings { .. } => say!(text, "leaderboard-empty"),
        Table::Ladder => say!(text, "ladder-empty"),
        Table::Dailies => say!(text, "dailies-empty"),
    }));
    lines.extend(own.map(|own| format!("\n{own}")));
    if board.standings.iter().chain(&board.own).any(|standing| standing.score.is_provisional()) {
        lines.push(say!(text, "leaderboard-provisional"));
    }
    View::of_lines(lines)
}

pub fn line(text: Language, standing: &Standing, today: Day) -> String {
    let score = match standing.score {
        Score::Rating(shown, tally) => vec![format!("**{}**", rating(shown)), text.tally(tally)],
        Score::Level(level) => vec![text.level(level)],
        Score::Dailies(dailies) => {
            vec![say!(
                text,
                "dailies-score",
                solved = dailies.solved,
                streak = dailies.streak_on(today)
            )]
        }
    };
    let name = text.member(standing.name.as_deref());
    let moved = standing.movement.filter(|&points| points != 0);
    let moved = moved.map(|points| say!(text, "leaderboard-week", points = format!("{points:+}")));
    // Alone on a line, its number would look like a rank.
    let moved = moved.map(|moved| moved.replace(' ', "\u{a0}"));
    let facts = text.dotted([name].into_iter().chain(score).chain(moved));
    standing.rank.map_or(facts.clone(), |rank| format!("`{rank:>2}.` {facts}"))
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

/// Offers the other tables that list anyone, if there are any.
fn with_tables(text: Language, view: View, board: &Leaderboard, owner: Option<UserId>) -> View {
    if board.filled.iter().all(|&table| table == board.table) {
        return view;
    }
    let item =
        |&table: &Table| Item { label: title(text, table, board.season), value: table_name(table) };
    let items = board.filled.iter().take(MOST_ITEMS).map(item).collect();
    let (control, placeholder) = (Control::PickTable { owner }, say!(text, "pick-table"));
    view.with_select(&control, placeholder, items, table_name(board.table))
}
