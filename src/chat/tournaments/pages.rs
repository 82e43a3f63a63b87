//! A tournament's whole standings and pairings, in private pages.

use super::lines::{add_what_fits, linked_name, pairing, ranking_note, standing};
use crate::chat::input::{Control, TournamentTable};
use crate::chat::text::{Language, say};
use crate::chat::view::View;
use crate::model::{Tournament, UserId};

const MOST_LINES: usize = 20;
/// For the lines around a page's own.
const RESERVE: usize = 600;

/// Without a `number`, it is the page on which the reader first stands.
pub fn page(
    text: Language,
    tournament: &Tournament,
    table: TournamentTable,
    reader: UserId,
    number: Option<usize>,
) -> View {
    let (reader, pairings) = (tournament.place_of(reader), tournament.competition.pairings());
    let (lines, own): (Vec<String>, Option<usize>) = match table {
        TournamentTable::Standings if pairings.is_empty() => {
            let entrants = tournament.entrants.iter().filter(|entrant| entrant.absence.is_none());
            (entrants.map(|entrant| format!("- {}", text.name(&entrant.seat))).collect(), None)
        }
        TournamentTable::Standings => {
            let standings = tournament.competition.standings();
            let own = standings.iter().position(|placing| Some(placing.entrant) == reader);
            (standings.iter().map(|placing| standing(text, tournament, placing)).collect(), own)
        }
        TournamentTable::Games => {
            let mut order = Vec::from_iter(0..pairings.len());
            order.sort_by_key(|&index| std::cmp::Reverse(pairings[index].round));
            let is_own = |&index: &usize| {
                reader.is_some_and(|place| {
                    pairings[index].white == place || pairings[index].black == Some(place)
                })
            };
            let line = |&index: &usize| {
                let round = say!(text, "pairing-round", round = pairings[index].round);
                match pairing(text, tournament, index) {
                    line if tournament.plan.programme.is_arena() => format!("- {line}"),
                    line => format!("- `{round}` {line}"),
                }
            };
            (order.iter().map(line).collect(), order.iter().position(is_own))
        }
    };
    let starts = page_starts(&lines);
    let own_page = starts.iter().rposition(|&start| Some(start) <= own).unwrap_or(0);
    let number = number.unwrap_or(own_page).min(starts.len() - 1);
    let shown = &lines[starts[number]..starts.get(number + 1).copied().unwrap_or(lines.len())];
    let heading =
        format!("### {} · {}", linked_name(tournament), say!(text, format!("button-{table}")));
    let mut page = [&[heading], shown].concat();
    if shown.is_empty() {
        page.push(say!(text, "tournament-nothing-yet"));
    } else if table == TournamentTable::Standings && !pairings.is_empty() {
        page.push(ranking_note(text, tournament));
    }
    if starts.len() == 1 {
        return View::of_lines(page);
    }
    page.push(say!(text, "leaderboard-page", page = number + 1, pages = starts.len()));
    let to =
        |key, page| text.button(key, &Control::TournamentPage { table, id: tournament.id, page });
    View::of_lines(page).with_buttons([
        to("button-previous", number.saturating_sub(1)).enabled_if(number > 0),
        to("button-next", number + 1).enabled_if(number + 1 < starts.len()),
    ])
}

/// The line at which each page begins. Long names and many links make a page shorter.
fn page_starts(lines: &[String]) -> Vec<usize> {
    let next = |&start: &usize| {
        let fitting = add_what_fits(
            &mut Vec::new(),
            lines[start..].iter().take(MOST_LINES).cloned(),
            RESERVE,
        );
        Some(start + fitting.max(1)).filter(|&next| next < lines.len())
    };
    std::iter::successors(Some(0), next).collect()
}
