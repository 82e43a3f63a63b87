//! Giving out links to the live board.

use crate::chat::context::Placement::{Private, Update};
use crate::chat::context::{Answer, Context};
use crate::chat::input::{Control, GameAction};
use crate::chat::protocol::{Button, Style};
use crate::chat::text::say;
use crate::chat::view::View;
use crate::club::Result;
use crate::model::{GameId, HostedGame, LINK_DAYS, Refusal, ensure};

/// `None` while the live board is off.
pub fn button(cx: &Context, game: &HostedGame) -> Option<Button> {
    let key = if is_player(cx, game) { "button-live" } else { "button-watch" };
    let button = cx.private_text.button(key, &Control::action(GameAction::Live, game));
    cx.club.links().are_given().then(|| button.styled(Style::Primary))
}

/// `None` leaves the choice to the caller's own games.
pub async fn game_meant(cx: &Context, named: Option<GameId>) -> Result<Option<GameId>> {
    ensure(cx.club.links().are_given(), Refusal::NoLiveBoard)?;
    if named.is_some() { Ok(named) } else { cx.club.links().game_to_watch(&cx.caller).await }
}

pub async fn give_link(cx: &Context, game: &HostedGame) -> Result<Answer> {
    let url = cx.club.links().give(&cx.caller, game.id, false).await?;
    Ok(Private.of(view(cx, game, url.as_str(), None)))
}

pub async fn replace_links(cx: &Context, game: &HostedGame) -> Result<Answer> {
    let url = cx.club.links().give(&cx.caller, game.id, true).await?;
    Ok(Update.of(view(cx, game, url.as_str(), Some(say!(cx.private_text, "live-replaced")))))
}

fn view(cx: &Context, game: &HostedGame, link: &str, note: Option<String>) -> View {
    let (text, key) =
        (cx.private_text, if is_player(cx, game) { "live-seat" } else { "live-watch" });
    let offer = say!(text, key, game = game.id.0, link, days = LINK_DAYS);
    let replace =
        text.button("button-replace-links", &Control::action(GameAction::ReplaceLinks, game));
    View::of_lines([offer].into_iter().chain(note)).with_buttons([replace])
}

fn is_player(cx: &Context, game: &HostedGame) -> bool {
    game.side_of(cx.caller.user).is_some()
}
