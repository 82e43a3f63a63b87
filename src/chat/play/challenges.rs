//! `/dara challenge` and `/dara play`, and the buttons that begin games.

use super::board::{board, language, next_level};
use super::notices::announcement;
use crate::chat::context::{Answer, Context, Placement};
use crate::chat::input::{Control, Draft, LobbyAction, Rsvp};
use crate::chat::picture::Picture;
use crate::chat::protocol::{Style, User, UserKind};
use crate::chat::text::{Language, link, mention, points, rating, relative, say};
use crate::chat::view::{CardView, View};
use crate::club::{GameOptions, Invitation, Proposed, Result, Started};
use crate::model::*;
use crate::render::Scene;
use crate::rules::{Level, Side};

pub async fn challenge(
    cx: &Context,
    opponent: Option<User>,
    options: &GameOptions,
    rated: bool,
    clock: Option<Option<TimeControl>>,
) -> Result<Answer> {
    let kind = opponent.as_ref().map_or(UserKind::Person, |user| user.kind);
    ensure(kind != UserKind::OtherBot, Refusal::BotChallenge)?;
    if kind == UserKind::ThisBot {
        ensure(clock.flatten().is_none(), Refusal::NoClockAgainstComputer)?;
        return play(cx, Level::default(), options).await;
    }
    let opponent = opponent.map(|user| user.id);
    proposed(cx, cx.club.challenges().make(&cx.caller, opponent, options, rated, clock).await?)
        .await
}

/// From a profile, on the server's own terms.
pub async fn challenge_member(cx: &Context, member: UserId) -> Result<Answer> {
    proposed(cx, cx.club.challenges().seek(&cx.caller, Some(member)).await?).await
}

pub async fn proposed(cx: &Context, proposed: Proposed) -> Result<Answer> {
    match proposed {
        Proposed::Started(started) => Ok(begin(cx, &started, Placement::Public)),
        Proposed::Offered(challenge) if challenge.card.channel.id != cx.caller.channel.id => {
            let line = say!(cx.private_text, "challenge-elsewhere", link = link(&challenge.card));
            Ok(Placement::Private.of(line))
        }
        Proposed::Offered(challenge) => show(cx, *challenge, Placement::Public).await,
    }
}

async fn show(cx: &Context, challenge: Challenge, placement: Placement) -> Result<Answer> {
    let invitation = cx.club.challenges().invitation(challenge).await?;
    Ok(placement.card(&invitation.challenge.card, view(&invitation)))
}

pub async fn answer(cx: &Context, rsvp: Rsvp, id: Keyed<ChallengeId>) -> Result<Answer> {
    let (challenges, caller) = (cx.club.challenges(), &cx.caller);
    let closed = match rsvp {
        Rsvp::Accept => {
            return Ok(begin(cx, &challenges.accept(caller, id).await?, Placement::Update));
        }
        Rsvp::Decline => challenges.close(caller, id, Closure::Declined).await?,
        Rsvp::Cancel => challenges.close(caller, id, Closure::Cancelled).await?,
    };
    show(cx, closed, Placement::Update).await
}

pub async fn play(cx: &Context, level: Level, options: &GameOptions) -> Result<Answer> {
    let started = cx.club.games().play_computer(&cx.caller, level, options).await?;
    Ok(begin(cx, &started, Placement::Public))
}

/// For a button.
pub async fn play_once(
    cx: &Context,
    level: Level,
    terms: Terms,
    side: Option<Side>,
) -> Result<Answer> {
    let started = cx.club.games().play_computer_once(&cx.caller, level, terms, side).await?;
    Ok(begin(cx, &started, Placement::Public))
}

pub async fn play_next_level(cx: &Context, game: &HostedGame) -> Result<Answer> {
    let side = game.side_of(cx.caller.user).ok_or(Refusal::NotAPlayer)?;
    play_once(cx, next_level(game).ok_or(Refusal::Outdated)?, game.terms, Some(side)).await
}

pub async fn rematch(cx: &Context, game: GameId) -> Result<Answer> {
    proposed(cx, cx.club.challenges().rematch(&cx.caller, game).await?).await
}

pub fn begin(
    cx: &Context,
    Started { game, card, over_daily_limit }: &Started,
    placement: Placement,
) -> Answer {
    if card.channel.id != cx.caller.channel.id {
        let line = say!(cx.private_text, "started-elsewhere", game = game.id.0, link = link(card));
        return Placement::Private.of(line);
    }
    let mut view =
        if card.id == game.board.id { board(game, &Draft::default()) } else { announcement(game) };
    if *over_daily_limit {
        view = view.with_line(say!(language(game), "over-daily-limit"));
    }
    if game.level().is_some() && cx.caller.channel.scope.is_muted() {
        view = view.with_line(say!(cx.private_text, "board-private"));
    }
    placement.card(card, view)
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
    let sheet =
        Vec::from_iter(sheet.filter_map(|(name, it)| Some(format!("{name} {}", rating((*it)?)))));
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
    let picture = proposal.terms.start.map(|it| Picture::board(text, Scene::new(it), viewer));
    let mut view =
        View::of_lines([headline, terms, lapse]).with_picture(picture).with_buttons(buttons);
    if proposal.opponent.is_none() && challenge.card.channel.scope.server().is_some() {
        let action = LobbyAction::MoveHere { id: challenge.keyed() };
        let to_lobby =
            may_move.then(|| text.button("button-lobby-move", &Control::Lobby { action }));
        let meanwhile =
            text.button("button-play-meanwhile", &Control::Play { level: Level::default() });
        view = view.with_buttons(to_lobby.into_iter().chain([meanwhile]));
    }
    if !alerted.is_empty() {
        let members = Vec::from_iter(alerted.iter().copied().map(mention)).join(" ");
        view = view.with_line(say!(text, "challenge-alerts", members));
    }
    view.pinging(proposal.opponent.into_iter().chain(alerted.iter().copied()))
}
