//! `/dara challenge` and `/dara play`, and the buttons that begin games.

use super::board::language;
use crate::chat::context::{Answer, CardAnswer, Content, Context, Placement};
use crate::chat::input::{Control, LobbyAction, Rsvp};
use crate::chat::picture::Picture;
use crate::chat::protocol::Style;
use crate::chat::text::{
    Language, link, link_to, mention, mentions, points, rating, relative, say,
};
use crate::chat::view::{CardView, View};
use crate::club::{GameOptions, Invitation, Proposed, Result, Started};
use crate::model::*;
use crate::render::Scene;

pub async fn challenge(
    cx: &Context,
    opponent: Option<User>,
    options: &GameOptions,
) -> Result<Answer> {
    Ok(proposed(cx, cx.club.challenges().make(&cx.caller, opponent.as_ref(), options).await?).await)
}

/// On the server's own terms, but for any `pace`.
pub async fn challenge_member(
    cx: &Context,
    member: UserId,
    pace: Option<GamePace>,
) -> Result<Answer> {
    Ok(proposed(cx, cx.club.challenges().seek(&cx.caller, Some(member), pace).await?).await)
}

pub async fn rematch(cx: &Context, game: GameId) -> Result<Answer> {
    Ok(proposed(cx, cx.club.challenges().rematch(&cx.caller, game).await?).await)
}

pub async fn proposed(cx: &Context, proposed: Proposed) -> Answer {
    match proposed {
        Proposed::Started(started) => begin(cx, *started).await,
        Proposed::Offered(challenge) if challenge.card.channel.id != cx.channel.id => {
            Placement::Private.of(say!(
                cx.private_text,
                "challenge-elsewhere",
                link = link(&challenge.card)
            ))
        }
        Proposed::Offered(challenge) => Placement::Public.card(challenge.card.subject),
    }
}

pub async fn answer(cx: &Context, rsvp: Rsvp, id: Keyed<ChallengeId>) -> Result<Answer> {
    let (challenges, caller) = (cx.club.challenges(), &cx.caller);
    match rsvp {
        Rsvp::Accept => {
            return Ok(show(cx, challenges.accept(caller, id).await?, Placement::Update).await);
        }
        Rsvp::Decline => challenges.close(caller, id, Closure::Declined).await?,
        Rsvp::Cancel => challenges.close(caller, id, Closure::Cancelled).await?,
    }
    Ok(Placement::Update.card(Subject::Challenge(id.id)))
}

/// Posts a game that has just begun.
pub async fn begin(cx: &Context, started: Started) -> Answer {
    show(cx, started, Placement::Public).await
}

async fn show(cx: &Context, Started { game, first_card }: Started, placement: Placement) -> Answer {
    let origin = &game.origin;
    if origin.id != cx.channel.id {
        let card = cx.club.outbox().card_of(first_card).await.ok().flatten();
        let link = link_to(origin.scope, origin.id, card.and_then(|card| card.message));
        return Placement::Private.of(say!(
            cx.private_text,
            "started-elsewhere",
            game = game.id.0,
            link
        ));
    }
    let is_hidden = game.level().is_some() && cx.caller.scope.is_muted();
    let notes = [
        game.is_over_daily_limit().then(|| say!(language(&game), "over-daily-limit")),
        is_hidden.then(|| say!(cx.private_text, "board-private")),
    ];
    let notes = notes.into_iter().flatten().collect();
    placement.with(Content::Card(CardAnswer { notes, ..CardAnswer::of_game(&game, first_card) }))
}

pub fn card(invitation: &Invitation) -> CardView {
    let Challenge { closed, card, .. } = &invitation.challenge;
    let was_never_seen = closed.is_some() && card.message.is_none();
    if was_never_seen { CardView::Gone } else { CardView::Settled(view(invitation)) }
}

fn view(invitation: &Invitation) -> View {
    let Invitation { challenge, ratings, score, is_barred, alerted, may_move } = invitation;
    let (text, proposal) = (Language::of(&challenge.card.channel.locale), challenge.proposal);
    let challenger = &text.member(challenge.challenger.name.as_deref());
    let opponent = &proposal.opponent.map(mention).unwrap_or_default();
    let is_asking = challenge.matched.is_some();
    if is_asking && matches!(challenge.closed, Some(Closure::Declined | Closure::Lapsed)) {
        return say!(text, "challenge-not-ready", challenger, opponent).into();
    } else if let Some(how) = challenge.closed {
        return say!(text, format!("challenge-{}", <&str>::from(how)), challenger, opponent).into();
    }
    let headline = match (proposal.opponent, proposal.rematch_of) {
        (None, _) => say!(text, "challenge-open", challenger),
        (Some(_), None) if is_asking => say!(text, "challenge-still-there", challenger, opponent),
        (Some(_), None) => say!(text, "challenge-named", challenger, opponent),
        (Some(_), Some(_)) => say!(text, "challenge-rematch", challenger, opponent),
    };
    let sides = match proposal.side {
        Some(side) => say!(text, "challenge-side", challenger, side = text.side(side)),
        None => say!(text, "challenge-random-side"),
    };
    let rated = proposal.terms.rated && !is_barred;
    let mut terms = format!("{} · {sides}", text.terms(Terms { rated, ..proposal.terms }));
    let sheet = [challenger, opponent].into_iter().zip(ratings);
    let sheet = Vec::from_iter(
        sheet.filter_map(|(name, shown)| Some(format!("{name} {}", rating((*shown)?)))),
    );
    if !sheet.is_empty() {
        terms += &format!("\n{}", say!(text, "board-ratings", changes = sheet.join(" · ")));
    }
    if let Some([own, other]) = score.map(|score| score.map(points)) {
        terms += &format!("\n{}", say!(text, "challenge-series", challenger, own, other));
    }
    let mut lapse = say!(text, "challenge-lapses", when = relative(challenge.lapses_at()));
    if proposal.rematch_of.is_none() && !is_asking {
        lapse += &format!(" {}", say!(text, "challenge-newcomer"));
    }
    let button = |key, rsvp| text.button(key, &Control::Challenge { rsvp, id: challenge.keyed() });
    let mut buttons = vec![button("button-accept", Rsvp::Accept).styled(Style::Success)];
    buttons.extend(proposal.opponent.map(|_| button("button-decline", Rsvp::Decline)));
    buttons.push(button("button-cancel", Rsvp::Cancel));
    let viewer = &challenge.challenger.preferences;
    let picture = proposal.terms.start.map(|start| Picture::board(text, Scene::new(start), viewer));
    let mut view =
        View::of_lines([headline, terms, lapse]).with_picture(picture).with_buttons(buttons);
    if proposal.opponent.is_none() && challenge.card.channel.scope.server().is_some() {
        let action = LobbyAction::MoveHere { id: challenge.keyed() };
        let to_lobby =
            may_move.then(|| text.button("button-lobby-move", &Control::Lobby { action }));
        let meanwhile = text.button("button-play-meanwhile", &Control::PlayNext);
        view = view.with_buttons(to_lobby.into_iter().chain([meanwhile]));
    }
    if !alerted.is_empty() {
        view = view.with_line(say!(text, "challenge-alerts", members = mentions(alerted)));
    }
    view.pinging(proposal.opponent.into_iter().chain(alerted.iter().copied()))
}
