//! `/dara lobby`, and the lobby in the home channel.

use super::board::snapshot;
use super::challenges;
use crate::chat::context::Placement::{Private, Public, Update};
use crate::chat::context::{Answer, Context};
use crate::chat::input::{Control, LobbyAction};
use crate::chat::protocol::{Button, Style};
use crate::chat::text::*;
use crate::chat::view::View;
use crate::club::{GameOptions, Lobby, Result};
use crate::model::*;
use crate::rules::Level;

pub async fn open(cx: &Context) -> Result<Answer> {
    Ok(Private.of(page(cx, 0).await?))
}

/// An update of the home channel's lobby becomes a private answer, as any card's does.
pub async fn act(cx: &Context, action: LobbyAction) -> Result<Answer> {
    let (text, caller) = (cx.private_text, &cx.caller);
    Ok(match action {
        LobbyAction::Page { page: to } => Update.of(page(cx, to).await?),
        LobbyAction::Accept { id } => {
            let started = cx.club.challenges().accept(caller, id).await?;
            Answer { closes_menu: true, ..challenges::begin(cx, &started, Public) }
        }
        LobbyAction::Watch { game } => {
            Private.of(snapshot(text, &cx.keyed_game(game).await?, &cx.preferences().await?))
        }
        LobbyAction::Seek => {
            let answer =
                challenges::challenge(cx, None, &GameOptions::default(), true, None).await?;
            Answer { closes_menu: true, ..answer }
        }
        LobbyAction::Alert { on } => {
            cx.club.lobbies().set_alert(caller, on).await?;
            let note = say!(text, if on { "alert-on" } else { "alert-off" });
            Update.of(page(cx, 0).await?.with_line(note))
        }
        LobbyAction::MoveHere { id } => {
            challenges::proposed(cx, cx.club.challenges().move_to_lobby(caller, id).await?).await?
        }
    })
}

async fn page(cx: &Context, page: u32) -> Result<View> {
    let (text, lobby) = (cx.private_text, cx.club.lobbies().of(&cx.caller, page).await?);
    let to = |page| Control::Lobby { action: LobbyAction::Page { page } };
    let view = listing(text, &lobby).with_line(say!(text, "lobby-reach"));
    Ok(view.with_pages(text, lobby.page, lobby.pages, to))
}

pub fn at_home(text: Language, lobby: &Lobby) -> View {
    let view = listing(text, lobby).with_line(say!(text, "lobby-reach-home"));
    view.with_buttons(
        (lobby.pages > 1).then(|| button(text, "button-lobby-more", LobbyAction::Page { page: 1 })),
    )
}

fn button(text: Language, key: &str, action: LobbyAction) -> Button {
    text.button(key, &Control::Lobby { action })
}

/// It says nothing that a turn would change.
fn listing(text: Language, lobby: &Lobby) -> View {
    let mut lines = vec![say!(text, "lobby-title"), say!(text, "lobby-challenges")];
    let (mut accept, mut watch) = (Vec::new(), Vec::new());
    for (number, (challenge, shown)) in (lobby.skipped + 1..).zip(&lobby.challenges) {
        let (Challenge { challenger, proposal, .. }, id) = (challenge, challenge.keyed());
        let name = text.member(challenger.name.as_deref());
        let rated = proposal.terms.rated && !challenger.barred;
        let mut facts = vec![format!("`{number}.` **{name}** ({})", rating(*shown))];
        facts.push(text.terms(Terms { rated, ..proposal.terms }));
        facts.extend(proposal.side.map(|side| say!(text, "lobby-side", side = text.side(side))));
        facts.push(relative(challenge.made_at));
        lines.push(facts.join(" · "));
        let opponent = text.plain_name(&Seat::Person(challenger.clone()));
        let label = say!(text, "button-lobby-accept", number, opponent);
        let control = Control::Lobby { action: LobbyAction::Accept { id } };
        accept.push(Button::new(&control, label).styled(Style::Success));
    }
    lines.extend(accept.is_empty().then(|| say!(text, "lobby-no-challenges")));
    lines.extend((!lobby.games.is_empty()).then(|| say!(text, "lobby-games")));
    for game in &lobby.games {
        let number = say!(text, "board-number", game = game.id.0);
        lines.push(format!(
            "- {number} · {} · {}",
            text.players(game),
            text.terms(game.terms_now())
        ));
        let control = Control::Lobby { action: LobbyAction::Watch { game: game.keyed() } };
        watch.push(Button::new(&control, say!(text, "button-lobby-watch", game = game.id.0)));
    }
    let alert = if lobby.is_alerted { "button-alert-off" } else { "button-alert-on" };
    View::of_lines(lines).with_buttons(accept).with_buttons(watch).with_buttons([
        button(text, "button-lobby-seek", LobbyAction::Seek).styled(Style::Primary),
        text.button("button-play", &Control::Play { level: Level::default() }),
        button(text, alert, LobbyAction::Alert { on: !lobby.is_alerted }),
    ])
}
