//! `/dara history`.

use crate::chat::context::{Answer, Context, Placement};
use crate::chat::input::{Control, GameAction};
use crate::chat::protocol::Button;
use crate::chat::text::*;
use crate::chat::view::View;
use crate::club::{GamePage, Result};
use crate::model::*;
use crate::rules::GameResult;

pub async fn open(cx: &Context, player: Option<User>, opponent: Option<User>) -> Result<Answer> {
    let player = player.map_or(Ok(cx.caller.user), |user| user.person())?;
    let opponent = opponent.map(|user| user.person()).transpose()?;
    Ok(Placement::Private.of(page(cx, player, opponent, 0).await?))
}

pub async fn page(
    cx: &Context,
    player: UserId,
    opponent: Option<UserId>,
    page: u32,
) -> Result<View> {
    let text = cx.private_text;
    let GamePage { names, games, count, page, pages, tally } =
        cx.club.standings().history(&cx.caller, player, opponent, page).await?;
    let name = |at: usize, user| names[at].as_deref().map_or_else(|| mention(user), escape);
    let mut lines = vec![match opponent.map(|user| name(1, user)) {
        Some(opponent) => say!(text, "history-against", player = name(0, player), opponent),
        None => say!(text, "history-title", player = name(0, player)),
    }];
    let tally = tally.filter(|_| count > 0).map(|tally| format!(" · {}", text.tally(tally)));
    lines.push(say!(text, "history-count", count) + &tally.unwrap_or_default());
    lines.extend(games.iter().filter_map(|game| {
        Some(format!("{} · <t:{}:d>", line(text, game, player)?, game.finish?.at.unix_seconds()))
    }));
    let review = |game: &HostedGame| {
        let label = say!(text, "button-review-game", game = game.id.0);
        Button::new(&Control::action(GameAction::Review, game), label)
            .enabled_if(!game.play.turns().is_empty())
    };
    let view = View::of_lines(lines).with_buttons(games.iter().map(review));
    Ok(view.with_pages(text, page, pages, |page| Control::History { player, opponent, page }))
}

/// A finished game, as one of its players had it.
pub fn line(text: Language, game: &HostedGame, user: UserId) -> Option<String> {
    let (finish, side) = (game.finish?, game.side_of(user)?);
    let result = match finish.result() {
        GameResult::Void => "void",
        GameResult::Draw => "draw",
        GameResult::Win(winner) if winner == side => "win",
        GameResult::Win(_) => "loss",
    };
    let (setup, opponent) = (setup_name(game.terms.setup), text.name(&game.seats[!side]));
    let line = say!(text, "profile-game", game = game.id.0, setup, result, opponent);
    let change = finish.ratings.map(|changes| text.apart(&rating_change(changes[side])));
    Some(line + &change.map(|change| format!(" · {change}")).unwrap_or_default())
}
