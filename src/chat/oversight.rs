//! `/dara-admin inspect` and `/dara-admin log`: facts for moderators, and no verdict.

use super::context::{Answer, Context, Placement};
use super::input::Control;

use super::text::{Language, mention, say};
use super::view::View;
use crate::club::{Conduct, Result, RulingLog};
use crate::model::{GameId, LoggedRuling, User, UserId};

/// How many of each list are named.
const MOST_NAMED: usize = 5;

pub fn inspect(cx: &Context, member: User) -> Result<Answer> {
    cx.club.moderation(&cx.caller)?;

    Ok(cx.defer_if_slow(Placement::Private, move |cx| async move {
        let conduct = cx.club.moderation(&cx.caller)?.inspect(&member).await?;
        Ok(View::of_lines(facts(cx.private_text, member.id, &conduct)))
    }))
}

fn facts(text: Language, member: UserId, conduct: &Conduct) -> Vec<String> {
    let Conduct { rated, opponents, short_wins, short_losses, accuracies, overlaps, .. } = conduct;
    let mut lines = vec![say!(text, "inspect-title", member = mention(member))];
    lines.extend(conduct.is_barred.then(|| say!(text, "profile-barred")));
    lines.push(say!(text, "inspect-games", count = conduct.games, record = text.tally(*rated)));

    lines.push(say!(text, "inspect-opponents", count = opponents.len()));
    lines.extend(opponents.iter().take(MOST_NAMED).map(|(name, tally)| {
        let (opponent, record) = (text.member(name.as_deref()), text.tally(*tally));
        say!(text, "inspect-opponent", opponent, count = tally.games(), record)
    }));

    let count = short_wins.len() + short_losses.len();
    lines.push(say!(text, "inspect-short", turns = Conduct::SHORT_TURNS, count));
    for (key, games) in [("inspect-short-wins", short_wins), ("inspect-short-losses", short_losses)]
    {
        let named = listed(games, |game| format!("#{game}"));
        lines.extend(named.map(|named| say!(text, key, count = games.len(), games = named)));
    }

    lines.push(say!(text, "inspect-reviews", count = accuracies.len()));
    lines.extend(listed(accuracies, |(game, percent)| format!("#{game} {percent:.0}%")).map(
        |games| {
            let mean =
                accuracies.iter().map(|accuracy| accuracy.1).sum::<f32>() / accuracies.len() as f32;
            say!(text, "inspect-accuracy", percent = mean.round(), games)
        },
    ));

    lines.push(say!(text, "inspect-overlaps", count = overlaps.len()));
    let overlap = |&[GameId(computer), GameId(rated)]: &[GameId; 2]| {
        say!(text, "inspect-overlap", computer, rated)
    };
    lines.extend(overlaps.iter().take(MOST_NAMED).map(overlap));
    lines.push(say!(text, "inspect-caution"));
    lines
}

/// The first few, if there are any.
fn listed<T>(items: &[T], name: impl Fn(&T) -> String) -> Option<String> {
    let more = (items.len() > MOST_NAMED).then(|| "…".to_owned());
    let names = Vec::from_iter(items.iter().take(MOST_NAMED).map(name).chain(more));
    (!names.is_empty()).then(|| names.join(", "))
}

pub async fn log(cx: &Context, page: u32) -> Result<View> {
    let text = cx.private_text;
    let RulingLog { rulings, page, pages } = cx.club.moderation(&cx.caller)?.rulings(page).await?;
    let title = say!(text, if rulings.is_empty() { "log-empty" } else { "log-title" });
    let line = |&LoggedRuling { at, moderator, kind, member, number }: &LoggedRuling| {
        let [moderator, member] =
            [moderator, member].map(|person| person.map_or_else(|| text.member(None), mention));
        let ruling = say!(text, format!("log-{}", <&str>::from(kind)), moderator, member, number);
        format!("- <t:{}:f> · {ruling}", at.unix_seconds())
    };
    let view = View::of_lines([title].into_iter().chain(rulings.iter().map(line)));
    Ok(view.with_pages(text, page, pages, |page| Control::Log { page }))
}
