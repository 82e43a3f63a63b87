//! A tournament's card: the one message that shows how it stands.

use super::lines::*;
use super::notices::{call, reminder, result};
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

pub fn card(tournament: &TournamentRecord, part: TournamentCard, now: Time) -> CardView {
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
        TournamentCard::Reminder(batch) => {
            reminder(tournament, batch).map_or(CardView::Gone, CardView::Settled)
        }
        TournamentCard::Result => CardView::Settled(result(tournament)),
    }
}

fn main_view(tournament: &TournamentRecord, now: Time) -> View {
    let (text, plan) = (public_language(tournament), &tournament.plan);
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
    let [taking_part, reading, organising] = buttons(text, tournament, now);
    let view = View::of_lines(lines).with_buttons(taking_part).with_buttons(reading);
    let view = match tournament.stage {
        TournamentStage::Open => with_computers(text, tournament, view),
        TournamentStage::Finished => view.with_picture(picture(text, tournament)),
        _ => view,
    };
    // Cancel is in the last row, so that a double tap on it cannot land on its confirmation.
    view.with_buttons(organising)
}

fn add_entrants(text: Language, tournament: &Tournament, lines: &mut Vec<String>) {
    lines.push(match tournament.next_at {
        _ if tournament.is_paused() => say!(text, "tournament-paused-open"),
        Some(at) => say!(text, "tournament-starts", when = date_and_time(at), wait = relative(at)),
        None => say!(text, "tournament-starts-by-hand"),
    });
    let (count, most) = (tournament.field(), tournament.most_entrants());
    lines.push(say!(text, "tournament-entrants", count, most));
    let entrants = tournament.entrants.iter().filter(|entrant| entrant.takes_part());
    let mut names = Vec::new();
    let named = add_what_fits(
        &mut names,
        entrants.take(ENTRANTS_NAMED).map(|entrant| text.name(&entrant.seat)),
        FOR_STANDINGS,
    );
    lines.extend((named > 0).then(|| text.listed(names)));
    lines.extend(more(text, count - named));
    lines.extend(repeats_warning(text, tournament));
    lines.push(say!(text, "tournament-newcomer"));
}

fn more(text: Language, count: usize) -> Option<String> {
    (count > 0).then(|| say!(text, "tournament-more", count))
}

fn add_round(text: Language, tournament: &TournamentRecord, now: Time, lines: &mut Vec<String>) {
    let (competition, round) = (&tournament.competition, tournament.competition.round());
    match tournament.arena_ends_at() {
        Some(_) if tournament.is_paused() => {}
        Some(end) if tournament.is_arena_on(now) => {
            lines.push(say!(text, "arena-on", when = relative(end)))
        }
        Some(_) => lines.push(say!(text, "arena-closing")),
        None => lines.push(say!(
            text,
            "tournament-round",
            round = round.max(1),
            rounds = competition.rounds()
        )),
    }
    lines.extend(tournament.is_paused().then(|| say!(text, "tournament-paused-running")));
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
    if let Some(at) = tournament.next_round_at().filter(|_| round > 0 && !tournament.is_paused()) {
        lines.push(say!(text, "tournament-next-round", round = round + 1, when = relative(at)));
    }
    if tournament.plan.programme != Programme::Knockout {
        lines.push(format!("### {}", say!(text, "button-standings")));
        add_standings(text, tournament, &competition.standings(), lines);
    }
}

fn add_standings(
    text: Language,
    tournament: &TournamentRecord,
    standings: &[Placing],
    lines: &mut Vec<String>,
) {
    let shown =
        standings.iter().take(LINES_OF_A_TABLE).map(|placing| standing(text, tournament, placing));
    let shown = add_what_fits(lines, shown, FOR_NOTES);
    lines.extend(more(text, standings.len() - shown));
    lines.push(ranking_note(text, tournament));
}

fn add_podium(text: Language, tournament: &TournamentRecord, lines: &mut Vec<String>) {
    lines.push(format!("### {}", verdict(text, &champions(tournament), |seat| text.name(seat))));
    add_standings(text, tournament, &tournament.competition.standings(), lines);
    if matches!(tournament.plan.programme, Programme::Swiss { .. }) && !tournament.games.is_empty()
    {
        lines.push(say!(text, "tournament-small-figures"));
    }
}

/// A row for taking part, one for reading, and one for the organiser.
fn buttons(text: Language, tournament: &Tournament, now: Time) -> [Vec<Button>; 3] {
    use TournamentAction::*;
    let (is_open, is_on) = (tournament.stage == TournamentStage::Open, !tournament.stage.is_over());
    let (is_paired, is_arena_on) = (tournament.round > 0, tournament.is_arena_on(now));
    let is_paused = tournament.is_paused();
    let may_pause = is_on && !is_paused && (!is_open || tournament.next_at.is_some());
    // An arena's players have a Pause of their own.
    let pause = if is_arena_on { "button-pause-arena" } else { "button-pause-tournament" };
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
    let reading = [
        (
            is_open && tournament.field() > ENTRANTS_NAMED,
            "button-entrants",
            Standings,
            Style::Secondary,
        ),
        (is_paired, "button-standings", Standings, Style::Secondary),
        (is_paired, "button-games", Games, Style::Secondary),
    ];
    let organising = [
        (is_open && !is_paused, "button-start", Start, Style::Primary),
        (is_paused, "button-resume", Resume, Style::Primary),
        (is_open, "button-reschedule", Reschedule, Style::Secondary),
        (may_pause, pause, Hold, Style::Secondary),
        (is_on, "button-cancel", Cancel, Style::Secondary),
    ];
    [
        taking_part.into_iter().filter_map(button).collect(),
        reading.into_iter().filter_map(button).collect(),
        organising.into_iter().filter_map(button).collect(),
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
