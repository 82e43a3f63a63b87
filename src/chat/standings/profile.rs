//! `/dara profile`.

use crate::chat::context::{Answer, Context, Placement};
use crate::chat::picture::{Picture, theme};
use crate::chat::protocol::{User, UserKind};
use crate::chat::text::*;
use crate::chat::view::View;
use crate::club::{Profile, Result};
use crate::model::*;
use crate::render::{self, Theme};
use crate::rules::GameResult;

const TITLES_NAMED: usize = 3;

pub async fn show(cx: &Context, player: Option<User>) -> Result<Answer> {
    ensure(player.as_ref().is_none_or(|it| it.kind == UserKind::Person), Refusal::BotProfile)?;
    let (user, name) =
        player.map_or((cx.caller.user, cx.caller.name.clone()), |it| (it.id, tidy_name(&it.name)));
    // Outside servers a profile gathers games from many places, so it is not for the channel.
    let (placement, text) = match cx.caller.channel.scope {
        Scope::Server(_) => cx.openly().await?,
        _ => (Placement::Private, cx.private_text),
    };
    let profile = cx.club.standings().profile(&cx.caller, user).await?;
    let facts = facts(text, &profile, user, cx.club.now().day());
    let view = View::of_lines([format!("## {}", escape(&name))].into_iter().chain(facts));
    Ok(placement.of(view.with_picture(graph(text, &profile, theme(&cx.preferences().await?)))))
}

fn graph(text: Language, profile: &Profile, theme: Theme) -> Option<Picture> {
    let (variant, rating) =
        (variant_name(profile.ratings.first()?.0), profile.history.last()?.round());
    let alt_text = say!(text, "alt-ratings", variant, games = profile.history.len() - 1, rating);
    let points: Vec<f32> = profile.history.iter().map(|&rating| rating as f32).collect();
    Some(Picture::new("ratings", alt_text, move || render::rating_graph(&points, theme)))
}

fn facts(text: Language, profile: &Profile, user: UserId, today: Day) -> Vec<String> {
    let mut lines = Vec::from_iter(profile.barred.then(|| say!(text, "profile-barred")));
    lines.extend(profile.ratings.iter().map(|&(variant, it)| {
        format!("{} **{}** · {}", variant_name(variant), rating(it.strength), text.tally(it.tally))
    }));
    let title = |it: &Title| {
        say!(
            text,
            "profile-title",
            name = escape(&it.name),
            when = format!("<t:{}:D>", it.at.unix_seconds())
        )
    };
    lines.extend(profile.titles.iter().take(TITLES_NAMED).map(title));
    if profile.titles.len() > TITLES_NAMED {
        lines.push(say!(text, "profile-more-titles", count = profile.titles.len() - TITLES_NAMED));
    }
    if profile.against_people.games() > 0 {
        if profile.ratings.iter().all(|(_, rating)| rating.tally != profile.against_people) {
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
    lines.extend(profile.best_level.map(|it| say!(text, "profile-ladder", level = text.level(it))));
    if let Some(strength) = profile.puzzle_strength {
        let streak = profile.dailies.streak_on(today);
        lines.push(say!(text, "profile-puzzles", rating = rating(strength), streak));
    }
    if !profile.recent.is_empty() {
        lines.push(say!(text, "profile-recent"));
        lines.extend(profile.recent.iter().filter_map(|game| recent_game(text, game, user)));
    }
    if lines.is_empty() {
        lines.push(say!(text, "profile-empty"));
    }
    lines
}

fn recent_game(text: Language, game: &HostedGame, user: UserId) -> Option<String> {
    let (finish, side) = (game.finish?, game.side_of(user)?);
    let result = match finish.result() {
        GameResult::Void => "void",
        GameResult::Draw => "draw",
        GameResult::Win(winner) if winner == side => "win",
        GameResult::Win(_) => "loss",
    };
    let (setup, opponent) = (setup_name(game.terms.setup), text.name(&game.seats[!side]));
    let line = say!(text, "profile-game", game = game.id.0, setup, result, opponent);
    let change = finish.ratings.map(|changes| format!(" · {}", rating_change(changes[side])));
    Some(line + &change.unwrap_or_default())
}
