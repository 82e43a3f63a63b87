//! A tournament's whole standings and pairings, in private pages.

use std::ops::Range;

use super::lines::{LONGEST_TEXT, add_what_fits, linked_name, pairing, ranking_note, standing};
use crate::chat::input::{Control, TournamentTable};
use crate::chat::text::{Language, say};
use crate::chat::view::View;
use crate::model::{TournamentRecord, UserId};

const MOST_LINES: usize = 20;
/// For the lines around a page's own.
const RESERVE: usize = 600;
/// The most that a pairing's line needs beside its names, and for each of its games.
const PAIRING_CHARS: usize = 50;
const GAME_CHARS: usize = 130;

/// One page of a table.
struct Page {
    lines: Vec<String>,
    /// From 0.
    number: usize,
    count: usize,
}

/// Without a `number`, it is the page on which the reader first stands.
pub fn page(
    text: Language,
    record: &TournamentRecord,
    table: TournamentTable,
    reader: UserId,
    number: Option<usize>,
) -> View {
    let (reader, is_paired) = (record.place_of(reader), !record.games.is_empty());
    let Page { mut lines, number, count } = match table {
        TournamentTable::Standings => standings_page(text, record, reader, number),
        TournamentTable::Games => games_page(text, record, reader, number),
    };
    if lines.is_empty() {
        lines.push(say!(text, "tournament-nothing-yet"));
    } else if table == TournamentTable::Standings && is_paired {
        lines.push(ranking_note(text, record));
    }
    let title = say!(text, format!("button-{table}"));
    lines.insert(0, format!("### {}", text.dotted([linked_name(record), title])));
    let to = |page| Control::TournamentPage { table, id: record.id, page: page as usize };
    View::of_lines(lines).with_pages(text, number as u32, count as u32, to)
}

/// Before the first pairing, it lists the entrants.
fn standings_page(
    text: Language,
    record: &TournamentRecord,
    reader: Option<usize>,
    number: Option<usize>,
) -> Page {
    let (lines, own): (Vec<String>, _) = if record.games.is_empty() {
        let entrants = record.entrants.iter().filter(|entrant| entrant.takes_part());
        (entrants.map(|entrant| format!("- {}", text.name(&entrant.seat))).collect(), None)
    } else {
        let standings = record.competition.standings();
        let own = standings.iter().position(|placing| Some(placing.entrant) == reader);
        (standings.iter().map(|placing| standing(text, record, placing)).collect(), own)
    };
    let pages = split_into_pages(&lines);
    let own_page = pages.iter().position(|page| own.is_some_and(|own| page.contains(&own)));
    let number = number.or(own_page).unwrap_or(0).min(pages.len() - 1);
    Page { lines: lines[pages[number].clone()].to_vec(), number, count: pages.len() }
}

/// Long names make a page shorter. There is always at least one.
fn split_into_pages(lines: &[String]) -> Vec<Range<usize>> {
    let page_from = |start: usize| {
        let candidates = lines[start..].iter().take(MOST_LINES).cloned();
        let fitting = add_what_fits(&mut Vec::new(), candidates, RESERVE).max(1);
        start..lines.len().min(start + fitting)
    };
    let next = |page: &Range<usize>| (page.end < lines.len()).then(|| page_from(page.end));
    std::iter::successors(Some(page_from(0)), next).collect()
}

/// Latest round first. An arena can have thousands, so only one page's lines are written, and every
/// page has as many as the longest line would allow.
fn games_page(
    text: Language,
    record: &TournamentRecord,
    reader: Option<usize>,
    number: Option<usize>,
) -> Page {
    let pairings = record.competition.pairings();
    let names =
        record.entrants.iter().map(|entrant| text.name(&entrant.seat).encode_utf16().count());
    let most_games = record.games.iter().map(Vec::len).max().unwrap_or(0);
    let longest = PAIRING_CHARS + 2 * names.max().unwrap_or(0) + GAME_CHARS * most_games;
    let size = ((LONGEST_TEXT - RESERVE) / longest).clamp(1, MOST_LINES);
    let mut order = Vec::from_iter(0..pairings.len());
    order.sort_by_key(|&index| std::cmp::Reverse(pairings[index].round));
    let is_own = |&index: &usize| pairings[index].entrants().any(|place| Some(place) == reader);
    let own_page = || order.iter().position(is_own).map(|position| position / size);
    let count = order.len().div_ceil(size).max(1);
    let number = number.or_else(own_page).unwrap_or(0).min(count - 1);
    let line = |&index: &usize| {
        let line = pairing(text, record, index);
        if record.plan.programme.is_arena() {
            return format!("- {line}");
        }
        format!("- `{}` {line}", say!(text, "pairing-round", round = pairings[index].round))
    };
    Page { lines: order.iter().skip(number * size).take(size).map(line).collect(), number, count }
}
