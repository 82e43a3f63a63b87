//! A tournament's cards: the one message that keeps itself true, and the two notices beside it.

use super::lines::*;
use super::pictures::picture;
use crate::chat::input::{Control, TournamentAction};
use crate::chat::play::notices::ENDING_IS_NEWS;
use crate::chat::protocol::{Button, Item, Style};
use crate::chat::text::*;
use crate::chat::view::{CardView, View};
use crate::model::*;
use crate::rules::Level;

pub const ENTRANTS_NAMED: usize = 30;
const LINES_OF_A_TABLE: usize = 10;
/// The characters that the pairings leave for the standings, and those for the lines after them.
const FOR_STANDINGS: usize = 1000;
const FOR_NOTES: usize = 250;

pub fn card(tournament: &Tournament, part: TournamentCard, now: Time) -> CardView {
    match part {
        TournamentCard::Main
            if tournament.stage.is_over() && now.since(tournament.stage_since) > ENDING_IS_NEWS =>
        {
            CardView::Settled(main_view(tournament, now))
        }
        TournamentCard::Main => CardView::Live(main_view(tournament, now)),
        TournamentCard::Call(batch) => {
            call(tournament, batch, now).map_or(CardView::Gone, CardView::Settled)
        }
        TournamentCard::Result => CardView::Settled(result(tournament)),
    }
}

fn language(tournament: &Tournament) -> Language {
    Language::of(&tournament.card.channel.locale)
}

fn main_view(tournament: &Tournament, now: Time) -> View {
    let (text, plan) = (language(tournament), &tournament.plan);
    let mut facts = vec![format_name(text, tournament), text.terms(plan.terms)];
    facts.extend((plan.games == GamesPerPairing::Two).then(|| say!(text, "tournament-two-games")));
    let mut lines = vec![
        format!("## {}", escape(&plan.name)),
        format!("-# #{} · {}", tournament.id.id, facts.join(" · ")),
    ];
    match tournament.stage {
        TournamentStage::Open => add_entrants(text, tournament, &mut lines),
        TournamentStage::Running => add_round(text, tournament, now, &mut lines),
        TournamentStage::Finished => add_podium(text, tournament, &mut lines),
        stage => lines.push(say!(text, format!("tournament-{}", <&str>::from(stage)))),
    }
    let mut view = View::of_lines(lines);
    for row in buttons(text, tournament, now) {
        view = view.with_buttons(row);
    }
    match tournament.stage {
        TournamentStage::Open => with_computers(text, tournament, view),
        TournamentStage::Finished => view.with_picture(picture(text, tournament)),
        _ => view,
    }
}

fn add_entrants(text: Language, tournament: &Tournament, lines: &mut Vec<String>) {
    lines.push(match tournament.next_at {
        Some(at) => say!(text, "tournament-starts", when = date_and_time(at), wait = relative(at)),
        None => say!(text, "tournament-starts-by-hand"),
    });
    let (count, most) = (tournament.field(), tournament.most_entrants());
    lines.push(say!(text, "tournament-entrants", count, most));
    let entrants = tournament
        .entrants
        .iter()
        .filter(|entrant| entrant.absence.is_none() && !entrant.is_barred());
    let mut names = Vec::new();
    let named = add_what_fits(
        &mut names,
        entrants.take(ENTRANTS_NAMED).map(|entrant| text.name(&entrant.seat)),
        FOR_STANDINGS,
    );
    lines.extend((named > 0).then(|| names.join(", ")));
    lines.extend(more(text, count - named));
    lines.extend(repeats_warning(text, tournament));
    lines.push(say!(text, "tournament-newcomer"));
}

fn more(text: Language, count: usize) -> Option<String> {
    (count > 0).then(|| say!(text, "tournament-more", count))
}

fn add_round(text: Language, tournament: &Tournament, now: Time, lines: &mut Vec<String>) {
    let (competition, round) = (&tournament.competition, tournament.competition.round());
    match tournament.arena_ends_at() {
        Some(end) if now < end => lines.push(say!(text, "arena-on", when = relative(end))),
        Some(_) => lines.push(say!(text, "arena-closing")),
        None => lines.push(say!(
            text,
            "tournament-round",
            round = round.max(1),
            rounds = competition.rounds()
        )),
    }
    lines.extend(repeats_warning(text, tournament));
    let is_current = |pairing: &Pairing| {
        pairing.games.contains(&GameStatus::Running)
            || pairing.round == round && !tournament.plan.programme.is_arena()
    };
    let current = Vec::from_iter(
        (0..tournament.games.len()).filter(|&index| is_current(&competition.pairings()[index])),
    );
    let line = |&index: &usize| format!("- {}", pairing(text, tournament, index));
    let shown = current.iter().take(LINES_OF_A_TABLE).map(line);
    let shown = add_what_fits(lines, shown, FOR_STANDINGS + FOR_NOTES);
    lines.extend(more(text, current.len() - shown));
    if let Some(at) = tournament.next_round_at().filter(|_| round > 0) {
        lines.push(say!(text, "tournament-next-round", round = round + 1, when = relative(at)));
    }
    if tournament.plan.programme != Programme::Knockout {
        lines.push(format!("### {}", say!(text, "button-standings")));
        add_standings(text, tournament, &competition.standings(), lines);
    }
}

fn add_standings(
    text: Language,
    tournament: &Tournament,
    standings: &[Placing],
    lines: &mut Vec<String>,
) {
    let shown =
        standings.iter().take(LINES_OF_A_TABLE).map(|placing| standing(text, tournament, placing));
    let shown = add_what_fits(lines, shown, FOR_NOTES);
    lines.extend(more(text, standings.len() - shown));
    lines.push(ranking_note(text, tournament));
}

fn champions(tournament: &Tournament) -> Vec<&Seat> {
    let winners =
        tournament.competition.winners().into_iter().map(|place| &tournament.entrants[place]);
    winners.filter(|entrant| !entrant.is_barred()).map(|entrant| &entrant.seat).collect()
}

/// `name` gives each winner's, and the line names a few at most.
fn verdict(text: Language, tournament: &Tournament, name: impl Fn(&Seat) -> String) -> String {
    let champions = champions(tournament);
    let mut names = Vec::from_iter(champions.iter().take(5).map(|seat| name(seat)));
    names.extend((champions.len() > names.len()).then(|| "…".to_owned()));
    say!(text, "tournament-won", count = champions.len(), winners = names.join(", "))
}

fn add_podium(text: Language, tournament: &Tournament, lines: &mut Vec<String>) {
    lines.push(format!("### {}", verdict(text, tournament, |seat| text.name(seat))));
    add_standings(text, tournament, &tournament.competition.standings(), lines);
    if matches!(tournament.plan.programme, Programme::Swiss { .. }) && !tournament.games.is_empty()
    {
        lines.push(say!(text, "tournament-small-figures"));
    }
    if !champions(tournament).is_empty() {
        for line in lines {
            for (rank, medal) in [("` 1.`", "🥇"), ("` 2.`", "🥈"), ("` 3.`", "🥉")] {
                *line = line
                    .strip_prefix(rank)
                    .map_or_else(|| line.clone(), |rest| format!("{medal}{rest}"));
            }
        }
    }
}

/// The members' row, and then the row for reading and for the organiser.
fn buttons(text: Language, tournament: &Tournament, now: Time) -> [Vec<Button>; 2] {
    use TournamentAction::*;
    let (is_open, is_on) = (tournament.stage == TournamentStage::Open, !tournament.stage.is_over());
    let (is_paired, is_arena_on) = (!tournament.games.is_empty(), tournament.is_arena_on(now));
    let takes_entries = tournament.takes_entries(now);
    let button = |(is_shown, key, action, style): (bool, &str, TournamentAction, Style)| {
        is_shown.then(|| {
            text.button(key, &Control::Tournament { action, id: tournament.id }).styled(style)
        })
    };
    let taking_part = [
        (is_arena_on, "button-ready", Ready, Style::Success),
        (is_arena_on, "button-pause", Pause, Style::Secondary),
        (takes_entries, "button-join", Join, Style::Success),
        (
            !takes_entries && tournament.awaits_a_return(),
            "button-come-back",
            Join,
            Style::Secondary,
        ),
        (is_on, "button-leave", Leave, Style::Secondary),
    ];
    let others = [
        (
            is_open && tournament.field() > ENTRANTS_NAMED,
            "button-entrants",
            Standings,
            Style::Secondary,
        ),
        (is_paired, "button-standings", Standings, Style::Secondary),
        (is_paired, "button-games", Games, Style::Secondary),
        (is_open, "button-start", Start, Style::Primary),
        (is_on, "button-cancel", Cancel, Style::Secondary),
    ];
    [
        taking_part.into_iter().filter_map(button).collect(),
        others.into_iter().filter_map(button).collect(),
    ]
}

fn with_computers(text: Language, tournament: &Tournament, view: View) -> View {
    let item = |level: Option<Level>| Item {
        label: level.map_or_else(
            || say!(text, "pick-no-computer"),
            |level| say!(text, "pick-computer", level = text.level(level)),
        ),
        value: level.map_or(0, Level::number).to_string(),
    };
    let chosen = item(tournament.entrants.iter().find_map(|entrant| entrant.seat.level())).value;
    let items = [None].into_iter().chain(Level::all().map(Some)).map(item).collect();
    let control = Control::Tournament { action: TournamentAction::Computer, id: tournament.id };
    view.with_select(&control, say!(text, "pick-no-computer"), items, chosen)
}

/// `None` once all of its entrants have come.
fn call(tournament: &Tournament, batch: u32, now: Time) -> Option<View> {
    let has_played = |place| tournament.played().any(|(_, players, _)| players.contains(&place));
    let entrants = tournament
        .entrants
        .iter()
        .enumerate()
        .skip(batch as usize * CALLED_AT_ONCE)
        .take(CALLED_AT_ONCE);
    let awaited = entrants.filter(|&(place, entrant)| {
        let is_ready = entrant.ready_since.is_some_and(|since| now < since + READY_LASTS);
        entrant.entered_at < tournament.stage_since
            && entrant.absence.is_none()
            && !is_ready
            && !has_played(place)
    });
    let users = Vec::from_iter(awaited.filter_map(|(_, entrant)| entrant.seat.user()));
    if users.is_empty() || !tournament.is_arena_on(now) {
        return None;
    }
    let (text, players) =
        (language(tournament), Vec::from_iter(users.iter().copied().map(mention)).join(" "));
    let ready = Control::Tournament { action: TournamentAction::Ready, id: tournament.id };
    let view = View::from(say!(text, "arena-call", players, name = linked_name(tournament)));
    Some(
        view.with_buttons([text.button("button-ready", &ready).styled(Style::Success)])
            .pinging(users),
    )
}

fn result(tournament: &Tournament) -> View {
    let text = language(tournament);
    let verdict = verdict(text, tournament, |seat| text.mention(seat));
    let pinged = champions(tournament).into_iter().take(5).filter_map(Seat::user);
    View::from(say!(text, "tournament-result", name = linked_name(tournament), verdict))
        .pinging(pinged)
}
