//! A week's recap, and a season's podium.

use super::leaderboard::line;
use crate::chat::context::{Answer, Context, Placement};
use crate::chat::input::{Control, GameAction};
use crate::chat::picture::Picture;
use crate::chat::text::*;
use crate::chat::view::View;
use crate::club::{Podium, Recap};
use crate::model::{Day, Upset};
use crate::render::Theme;

/// With six lines each, this keeps within the 4,000 characters that Discord allows a message.
const MOST_PODIUMS: usize = 4;

pub fn week_so_far(cx: &Context) -> Answer {
    cx.defer_if_slow(Placement::Private, |cx| async move {
        let today = cx.club.now().day();
        let recap = cx.club.standings().recap(&cx.channel, today.monday()).await?;
        Ok(week(cx.private_text, recap, today))
    })
}

pub fn week(text: Language, recap: Recap, today: Day) -> View {
    let Recap { monday, games, players, climb, upset, best_game } = recap;
    let title = if today < monday + 7 { "recap-so-far" } else { "recap-title" };
    let mut lines =
        vec![say!(text, title, date = date(monday)), say!(text, "recap-play", games, players)];
    lines.extend(climb.map(|climb| {
        let (player, variant) = (escape(&climb.name), variant_name(climb.variant));
        say!(text, "recap-climb", player, variant, points = climb.points.round())
    }));
    lines.extend(upset.map(|Upset { game, names, ratings }| {
        let [winner, loser] = [0, 1].map(|at| {
            format!("**{}** ({})", text.member(names[at].as_deref()), ratings[at].before.round())
        });
        say!(text, "recap-upset", winner, loser, game = game.0)
    }));
    let Some(game) = best_game else { return View::of_lines(lines) };
    lines.push(say!(text, "recap-best", game = game.id.0, players = text.players(&game)));
    lines.extend(text.ending(&game));
    let review = text.button("button-review", &Control::action(GameAction::Review, &game));
    let replay = Picture::replay(text, game, Theme::default());
    View::of_lines(lines).with_buttons([review]).with_picture(replay)
}

pub fn podium(text: Language, season: u32, podiums: &[Podium]) -> View {
    let mut lines = vec![say!(text, "podium-title", season)];
    for Podium { variant, players, standings } in podiums.iter().take(MOST_PODIUMS) {
        lines.push(say!(text, "podium-variant", variant = variant_name(*variant), players));
        lines.extend(standings.iter().map(|standing| {
            let medal = ["🥇", "🥈", "🥉"]
                .into_iter()
                .zip(1..)
                .find(|&(_, rank)| standing.rank == Some(rank));
            let medal = medal.map_or("", |(medal, _)| medal);
            format!("{medal} {}", line(text, standing, Day::default()))
        }));
    }
    let mut shown = podiums.iter().take(MOST_PODIUMS).flat_map(|podium| &podium.standings);
    if shown.any(|standing| standing.score.is_provisional()) {
        lines.push(say!(text, "leaderboard-provisional"));
    }
    View::of_lines(lines)
}
