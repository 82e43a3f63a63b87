//! The messages beside a tournament's card, which mention those whom they concern.

use std::collections::HashSet;

use super::lines::{CHAMPIONS_NAMED, champions, linked_name, public_language, verdict};
use crate::chat::input::{Control, TournamentAction};
use crate::chat::protocol::Style;
use crate::chat::text::{date_and_time, mentions, relative, say};
use crate::chat::view::View;
use crate::model::*;

/// The members in a batch of the entrants who take part and meet a condition.
fn members_in(
    tournament: &Tournament,
    batch: u32,
    is_wanted: impl Fn(usize, &Entrant) -> bool,
) -> Vec<UserId> {
    let entrants = tournament.entrants.iter().enumerate();
    let batch = entrants.skip(batch as usize * MENTIONS_IN_A_MESSAGE).take(MENTIONS_IN_A_MESSAGE);
    let wanted =
        batch.filter(|&(place, entrant)| entrant.takes_part() && is_wanted(place, entrant));
    wanted.filter_map(|(_, entrant)| entrant.seat.user()).collect()
}

/// `None` once it has started, or while it is paused.
pub fn reminder(tournament: &Tournament, batch: u32) -> Option<View> {
    let users = members_in(tournament, batch, |_, _| true);
    if users.is_empty() || tournament.stage != TournamentStage::Open || tournament.is_paused() {
        return None;
    }
    let (text, start) = (public_language(tournament), tournament.next_at?);
    let (players, name) = (mentions(&users), linked_name(tournament));
    let (when, wait) = (date_and_time(start), relative(start));
    Some(View::from(say!(text, "tournament-reminder", players, name, when, wait)).pinging(users))
}

/// Asks an arena's entrants to press Ready. `None` once all of them have.
pub fn call(record: &TournamentRecord, batch: u32, now: Time) -> Option<View> {
    let have_played: HashSet<usize> = record.played().flat_map(|(_, players, _)| players).collect();
    let users = members_in(record, batch, |place, entrant| {
        let is_ready =
            entrant.ready_since.is_some_and(|since| record.own_time(now) < since + READY_LASTS);
        entrant.entered_at < record.stage_since && !is_ready && !have_played.contains(&place)
    });
    if users.is_empty() || !record.is_arena_on(now) {
        return None;
    }
    let text = public_language(record);
    let ready = Control::Tournament { action: TournamentAction::Ready, id: record.id };
    let line = say!(text, "arena-call", players = mentions(&users), name = linked_name(record));
    let button = text.button("button-ready", &ready).styled(Style::Success);
    Some(View::from(line).with_buttons([button]).pinging(users))
}

pub fn result(record: &TournamentRecord) -> View {
    let (text, champions) = (public_language(record), champions(record));
    let verdict = verdict(text, &champions, |seat| text.mention(seat));
    View::from(say!(text, "tournament-result", name = linked_name(record), verdict))
        .pinging(champions.into_iter().take(CHAMPIONS_NAMED).filter_map(Seat::user))
}
