//! Choosing a tournament's start: reading a typed one, suggesting its readings, and offering later ones.

use std::time::Duration;

use super::lines::linked_name;
use crate::chat::context::{Answer, Context, Placement};
use crate::chat::input::{Control, StartReader, server_zone};
use crate::chat::protocol::{Button, Item, MOST_ITEM_CHARS};
use crate::chat::text::{date_and_time, say};
use crate::chat::view::View;
use crate::club::Result;
use crate::model::*;

const DELAYS: [(&str, Duration); 4] = [
    ("button-later-quarter", Duration::from_mins(15)),
    ("button-later-hour", Duration::from_hours(1)),
    ("button-later-day", DAY),
    ("button-later-week", DAY.saturating_mul(7)),
];

async fn reader(cx: &Context) -> Result<StartReader> {
    let zone = server_zone(&cx.settings().await?);
    Ok(StartReader { zone, now: cx.club.now(), text: cx.private_text })
}

pub async fn read_typed_start(cx: &Context, typed: &str) -> Result<StartTime> {
    Ok(reader(cx).await?.read(typed)?)
}

/// Each way to read what has been typed so far, or else why it cannot be read.
pub async fn suggest_starts(cx: &Context, typed: &str) -> Result<Vec<Item>> {
    let (reader, text) = (reader(cx).await?, cx.private_text);
    let item = |start: StartTime| {
        let at = start.resolve(reader.now)?;
        let value = match start {
            StartTime::In(delay) => format!("{}s", delay.as_secs()),
            StartTime::At(_) => date_and_time(at),
        };
        Ok(Item { label: reader.describe(at), value })
    };
    let examples = ["15m", "1h", "tomorrow 19:00"];
    let texts = if typed.trim().is_empty() { &examples[..] } else { &[typed] };
    let mut readings: Vec<Result<Item, Refusal>> = Vec::new();
    for typed in texts {
        match reader.readings(typed) {
            Ok(starts) => readings.extend(starts.into_iter().map(item)),
            Err(refusal) => readings.push(Err(refusal)),
        }
    }
    let explained = |reading: Result<Item, Refusal>| {
        reading.unwrap_or_else(|refusal| {
            let cause = match refusal {
                // A suggestion cannot show Discord's timestamps.
                Refusal::StartInPast(at) => say!(text, "start-passed", when = reader.describe(at)),
                Refusal::BadStart => say!(text, "start-examples"),
                other => text.refusal(&other).replace(['`', '\\'], ""),
            };
            Item { label: cause.chars().take(MOST_ITEM_CHARS).collect(), value: typed.to_owned() }
        })
    };
    Ok(readings.into_iter().map(explained).collect())
}

/// A card cannot ask for text, so its Reschedule offers a few delays and names the command.
pub fn offer_later_starts(cx: &Context, tournament: &Tournament) -> Result<Answer> {
    let (text, now, pass) = (cx.private_text, cx.club.now(), tournament.pass_for(&cx.caller)?);
    tournament.ensure_open()?;
    let from = tournament.next_at.map_or(now, |start| start.max(now));
    let button = |(key, delay): (&str, Duration)| -> Button {
        text.button(key, &Control::Postpone { id: tournament.id, pass, to: from + delay })
    };
    let (name, when) = (linked_name(tournament), date_and_time(from));
    let question = View::from(say!(text, "tournament-reschedule-question", name, when));
    Ok(Placement::Private.of(question.with_buttons(DELAYS.map(button))))
}
