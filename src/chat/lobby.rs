//! `/dara lobby`, and the lobby in the home channel. It says nothing that a turn would change.

use super::context::Placement::{Private, Update};
use super::context::{Answer, Context};
use super::input::{Control, LobbyAction, TournamentAction};
use super::picture::Picture;
use super::play::{challenges, games};
use super::protocol::{Button, Style};
use super::text::*;
use super::tournaments::{format_name, linked_name};
use super::view::View;
use crate::club::{Lobby, Result};
use crate::model::*;
use crate::render::Scene;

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
            Answer { closes_menu: true, ..challenges::begin(cx, started).await }
        }
        LobbyAction::Look { id } => Private.of(position(cx, id).await?),
        LobbyAction::Watch { game } => games::watch(cx, &cx.keyed_game(game).await?).await?,
        LobbyAction::Seek => {
            let answer =
                challenges::proposed(cx, cx.club.challenges().seek(caller, None, None).await?)
                    .await;
            Answer { closes_menu: true, ..answer }
        }
        LobbyAction::Alert { on } => {
            cx.club.lobbies().set_alert(caller, on).await?;
            let note = say!(text, if on { "alert-on" } else { "alert-off" });
            Update.of(page(cx, 0).await?.with_line(note))
        }
        LobbyAction::MoveHere { id } => {
            challenges::proposed(cx, cx.club.challenges().move_to_lobby(caller, id).await?).await
        }
    })
}

async fn page(cx: &Context, page: u32) -> Result<View> {
    let (text, lobby) = (cx.private_text, cx.club.lobbies().of(&cx.caller, page).await?);
    let to = |page| Control::Lobby { action: LobbyAction::Page { page } };
    let view = listing(text, &lobby, cx.club.now()).with_line(say!(text, "lobby-reach"));
    Ok(view.with_pages(text, lobby.page, lobby.pages, to))
}

pub fn at_home(text: Language, lobby: &Lobby, now: Time) -> View {
    let more = button(text, "button-lobby-more", LobbyAction::Page { page: 1 });
    let view = listing(text, lobby, now).with_line(say!(text, "lobby-reach-home"));
    view.with_buttons((lobby.pages > 1).then_some(more))
}

/// Nobody should accept a position that they have not seen.
async fn position(cx: &Context, id: Keyed<ChallengeId>) -> Result<View> {
    let (text, challenge) = (cx.private_text, cx.club.challenges().get(&cx.caller, id).await?);
    let start = challenge.proposal.terms.start.ok_or(Refusal::UnknownInput)?;
    let name = text.member(challenge.challenger.name.as_deref());
    let accept = button(text, "button-accept", LobbyAction::Accept { id }).styled(Style::Success);
    let to_play = say!(text, "analysis-to-play", side = text.side(start.mover()));
    Ok(View::of_lines([format!("**{name}** · {}", wanted(text, &challenge)), to_play])
        .with_picture(Picture::board(text, Scene::new(start), &cx.preferences().await?))
        .with_buttons([accept]))
}

fn button(text: Language, key: &str, action: LobbyAction) -> Button {
    text.button(key, &Control::Lobby { action })
}

/// A line of one of the lobby's lists, with its button.
type Listing = (String, Option<Button>);

fn listing(text: Language, lobby: &Lobby, now: Time) -> View {
    let numbered = (lobby.skipped + 1..).zip(&lobby.challenges);
    let mut waiting =
        Vec::from_iter(numbered.map(|(number, waiting)| challenge(text, number, waiting)));
    if waiting.is_empty() && lobby.page == 0 {
        waiting.push((say!(text, "lobby-no-challenges"), None));
    }
    let lists = [
        ("lobby-challenges", waiting),
        ("lobby-games", lobby.games.iter().map(|running| game(text, running)).collect()),
        (
            "lobby-tournaments",
            lobby.tournaments.iter().map(|listed| tournament(text, listed, now)).collect(),
        ),
    ];
    let mut view = View::from(say!(text, "lobby-title"));
    for (heading, entries) in lists.into_iter().filter(|(_, entries)| !entries.is_empty()) {
        let (lines, buttons): (Vec<_>, Vec<_>) = entries.into_iter().unzip();
        view = view.with_line(say!(text, heading)).with_line(lines.join("\n"));
        view = view.with_buttons(buttons.into_iter().flatten());
    }
    let alert = if lobby.is_alerted { "button-alert-off" } else { "button-alert-on" };
    view.with_buttons([
        button(text, "button-lobby-seek", LobbyAction::Seek).styled(Style::Primary),
        text.button("button-play", &Control::PlayNext),
        button(text, alert, LobbyAction::Alert { on: !lobby.is_alerted }),
    ])
}

/// The game that a challenge asks for.
fn wanted(text: Language, Challenge { challenger, proposal, .. }: &Challenge) -> String {
    let terms =
        text.terms(Terms { rated: proposal.terms.rated && !challenger.barred, ..proposal.terms });
    match proposal.side {
        Some(side) => format!("{terms} · {}", say!(text, "lobby-side", side = text.side(side))),
        None => terms,
    }
}

fn challenge(
    text: Language,
    number: usize,
    (challenge, shown): &(Challenge, ShownRating),
) -> Listing {
    let (name, id) = (text.member(challenge.challenger.name.as_deref()), challenge.keyed());
    let (wanted, since) = (wanted(text, challenge), relative(challenge.made_at));
    let line = format!("`{number}.` **{name}** ({}) · {wanted} · {since}", rating(*shown));
    let (key, action, style) = match challenge.proposal.terms.start {
        Some(_) => ("button-lobby-position", LobbyAction::Look { id }, Style::Secondary),
        None => ("button-lobby-accept", LobbyAction::Accept { id }, Style::Success),
    };
    let opponent = text.plain_name(&Seat::Person(challenge.challenger.clone()));
    let button = Button::new(&Control::Lobby { action }, say!(text, key, number, opponent));
    (line, Some(button.styled(style)))
}

fn game(text: Language, game: &HostedGame) -> Listing {
    let number = say!(text, "board-number", game = game.id.0);
    let line = format!("- {number} · {} · {}", text.players(game), text.terms(game.terms_now()));
    let control = Control::Lobby { action: LobbyAction::Watch { game: game.keyed() } };
    (line, Some(Button::new(&control, say!(text, "button-lobby-watch", game = game.id.0))))
}

fn tournament(text: Language, tournament: &Tournament, now: Time) -> Listing {
    let mut facts = vec![
        linked_name(tournament),
        format_name(text, tournament),
        text.terms(tournament.plan.terms),
        say!(text, "lobby-entrants", count = tournament.field()),
    ];
    facts.extend(match tournament.stage {
        TournamentStage::Open => {
            tournament.next_at.map(|at| say!(text, "lobby-starts", when = relative(at)))
        }
        _ => Some(say!(text, "lobby-under-way")),
    });
    let control = Control::Tournament { action: TournamentAction::Join, id: tournament.id };
    let label = say!(text, "button-lobby-join", name = isolate(&tidy_name(&tournament.plan.name)));
    let join =
        tournament.takes_entries(now).then(|| Button::new(&control, label).styled(Style::Success));
    (format!("- {}", facts.join(" · ")), join)
}
