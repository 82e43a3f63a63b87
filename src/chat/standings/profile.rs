//! `/dara profile`.

use super::history;
use crate::chat::context::{Answer, Context, Placement};
use crate::chat::input::Control;
use crate::chat::picture::{Picture, theme};
use crate::chat::protocol::Style;
use crate::chat::text::*;
use crate::chat::view::View;
use crate::club::{Profile, Result};
use crate::model::*;
use crate::render::{self, Theme};

const TITLES_NAMED: usize = 3;

pub async fn show(cx: &Context, player: Option<User>) -> Result<Answer> {
    let (user, name) = match player {
        Some(player) => (player.person()?, tidy_name(&player.name)),
        None => (cx.caller.user, cx.caller.name.clone()),
    };
    // Outside servers a profile gathers games from many places, so it is not for the channel.
    let (placement, text) = match cx.channel.scope {
        Scope::Server(_) => cx.public_if_allowed().await?,
        _ => (Placement::Private, cx.private_text),
    };
    let profile = cx.club.standings().profile(&cx.caller, user).await?;
    let facts = facts(text, &profile, user, &cx.caller.name, cx.club.now().day());
    // Anyone in the channel may press these, so a public profile has them even if it is one's own.
    let is_for_others = placement == Placement::Public || user != cx.caller.user;
    let buttons = [
        is_for_others.then(|| {
            text.button("button-challenge", &Control::ChallengeMember { member: user })
                .styled(Style::Primary)
        }),
        (!profile.recent.is_empty())
            .then(|| text.button("button-history", &Control::OpenHistory { player: user })),
        (user != cx.caller.user)
            .then(|| text.button("button-block", &Control::Block { member: user, on: true })),
    ];
    let view = View::of_lines([format!("## {}", escape(&name))].into_iter().chain(facts))
        .with_buttons(buttons.into_iter().flatten());
    Ok(placement.of(view.with_picture(graph(text, &profile, theme(&cx.preferences().await?)))))
}

fn graph(text: Language, profile: &Profile, theme: Theme) -> Option<Picture> {
    let (variant, rating) =
        (variant_name(profile.ratings.first()?.variant), profile.history.last()?.round());
    let alt_text = say!(text, "alt-ratings", variant, games = profile.history.len() - 1, rating);
    let points: Vec<f32> = profile.history.iter().map(|&rating| rating as f32).collect();
    Some(Picture::new("ratings", alt_text, move || render::rating_graph(&points, theme)))
}

fn facts(text: Language, profile: &Profile, user: UserId, reader: &str, today: Day) -> Vec<String> {
    let mut lines = Vec::from_iter(profile.barred.then(|| say!(text, "profile-barred")));
    let mut peak = profile.peak().map(|peak| {
        // The graph and the recent games may show a higher figure from the games that do not count.
        let was_higher =
            profile.history.iter().skip(1).any(|past| past.round() > peak.rating.round());
        let key = if was_higher { "profile-peak-settled" } else { "profile-peak" };
        say!(text, key, rating = rating(peak))
    });
    lines.extend(profile.ratings.iter().map(|ranked| {
        let rating = format!("{} **{}**", variant_name(ranked.variant), rating(ranked.rating));
        let rank = match ranked.rank {
            Some(rank) => say!(text, "profile-rank", rank, players = ranked.among),
            None => say!(text, "profile-unranked", games = GAMES_FOR_A_RANK),
        };
        text.dotted([rating, text.tally(ranked.tally), rank].into_iter().chain(peak.take()))
    }));
    let title = |title: &Title| {
        say!(
            text,
            "profile-title",
            name = escape(&title.name),
            when = format!("<t:{}:D>", title.at.unix_seconds())
        )
    };
    lines.extend(profile.titles.iter().take(TITLES_NAMED).map(title));
    if profile.titles.len() > TITLES_NAMED {
        lines.push(say!(text, "profile-more-titles", count = profile.titles.len() - TITLES_NAMED));
    }
    if profile.against_reader.games() > 0 {
        let record = text.tally(profile.against_reader);
        lines.push(say!(text, "profile-reader", reader = escape(reader), record));
    }
    if profile.against_people.games() > 0 {
        if profile.ratings.iter().all(|rating| rating.tally != profile.against_people) {
            lines.push(say!(text, "profile-people", record = text.tally(profile.against_people)));
        }
        let streak = match profile.streak {
            Tally { wins: 1.., .. } => "profile-streak-wins",
            Tally { draws: 1.., .. } => "profile-streak-draws",
            _ => "profile-streak-losses",
        };
        lines.push(say!(text, streak, count = profile.streak.games()));
    }
    if profile.against_computer.games() > 0 {
        lines.push(say!(text, "profile-computer", record = text.tally(profile.against_computer)));
    }
    lines.extend(
        profile.best_level.map(|level| say!(text, "profile-ladder", level = text.level(level))),
    );
    if let Some(strength) = profile.puzzle_strength {
        let streak = profile.dailies.streak_on(today);
        lines.push(say!(text, "profile-puzzles", rating = rating(strength), streak));
    }
    if !profile.recent.is_empty() {
        lines.push(say!(text, "profile-recent"));
        lines.extend(profile.recent.iter().filter_map(|game| history::line(text, game, user)));
    }
    if lines.is_empty() {
        lines.push(say!(text, "profile-empty"));
    }
    lines
}
