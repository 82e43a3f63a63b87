//! A game's cards: its board, and what the bot says beside it.

use std::time::Duration;

use super::board::{board_at, language, result};
use crate::chat::input::{Control, Draft, GameAction};
use crate::chat::protocol::{Button, Style};
use crate::chat::text::{Language, mentions, relative, say};
use crate::chat::view::{CardView, View};
use crate::model::*;
use crate::rules::{GameResult, Side};

/// For this long after its end, a game whose board was deleted gets another.
pub const ENDING_IS_NEWS: Duration = Duration::from_hours(1);

/// `is_posted_anew` lets a finished board ping the players who missed the end.
pub fn board_card(game: &HostedGame, draft: &Draft, is_posted_anew: bool, now: Time) -> CardView {
    let (mut view, absent) = (board_at(game, draft, now), game.absent_at_the_end());
    if is_posted_anew && !absent.is_empty() {
        let text = language(game);
        let players = mentions(&absent);
        let ending = plain_ending(text, game);
        let ping = say!(text, "game-ended", players, game = game.id.0, ending);
        view.message.text.insert_str(0, &format!("{ping}\n"));
        return CardView::Live(view.pinging(absent));
    }
    match game.finish.is_some_and(|finish| now.since(finish.at) > ENDING_IS_NEWS || game.rematched)
    {
        true => CardView::Settled(view),
        false => CardView::Live(view),
    }
}

/// Any of a game's cards but its board, to which `link` leads. One that pings begins with a line
/// without markup, since a locked phone shows that as it is.
pub fn card(
    game: &HostedGame,
    card: GameCard,
    offer: Option<Offer>,
    link: &str,
    now: Time,
) -> CardView {
    let is_waiting = |version, nudge| (game.version, game.nudge) == (version, nudge);
    let is_shown = |offer: &Offer| {
        let is_just_answered = offer.accepted.is_some() && game.version < offer.lapses_at;
        game.stands(offer) || is_just_answered && game.finish.is_none()
    };
    let is_news = |side| {
        // Before the first turn it stands in for the reminder.
        let last_outlived = if game.play.turns().is_empty() && side == game.mover() {
            Nudge::Reminder
        } else {
            Nudge::None
        };
        game.last_turn_of(side).is_none() && game.nudge <= last_outlived
    };
    CardView::Settled(match (card, offer) {
        (GameCard::Announcement, _) => announcement(game),
        (GameCard::Offer(_), Some(offer)) if is_shown(&offer) => self::offer(game, offer, link),
        (GameCard::Accepted(side), _) if game.finish.is_none() && is_news(side) => {
            accepted(game, side)
        }
        (GameCard::Reminder(version), _) if is_waiting(version, Nudge::Reminder) => {
            reminder(game, link, now)
        }
        (GameCard::Warning(version), _) if is_waiting(version, Nudge::Warning) => {
            warning(game, link, now)
        }
        (GameCard::Claim(version), _) if is_waiting(version, Nudge::Claim) => claim(game, link),
        (GameCard::Ruling, _) => ruling(game, link),
        _ => return CardView::Gone,
    })
}

pub fn thread_name(game: &HostedGame) -> String {
    language(game).pairing(game)
}

/// What stands in the channel when a game goes into a thread.
fn announcement(game: &HostedGame) -> View {
    let text = language(game);
    let (players, terms) = (text.players(game), text.terms(game.terms_now()));
    let line = say!(text, "game-in-thread", game = game.id.0, players, terms);
    // Nobody asked for a tournament's game just now, so its players have to be called.
    let called = Vec::from_iter(
        game.seats.iter().filter_map(Seat::user).filter(|_| game.tournament.is_some()),
    );
    let call = text.occasion(game).map(|occasion| match game.finish {
        Some(_) => format!("-# {occasion}"),
        None => {
            let players = mentions(&called);
            say!(text, "tournament-call", occasion, players)
        }
    });
    let mut lines = Vec::from_iter([line].into_iter().chain(call));
    // The call is what a locked phone should show.
    lines.rotate_left((game.finish.is_none() && game.tournament.is_some()).into());
    View::of_lines(lines.into_iter().chain(result(text, game))).pinging(called)
}

/// In a slow game an offer is a message of its own, since a full grid leaves no room for its buttons.
fn offer(game: &HostedGame, offer: Offer, link: &str) -> View {
    let (text, opponent) = (language(game), &game.seats[!offer.by]);
    if let Some(accepted) = offer.accepted {
        let key = format!(
            "offer-{}-{}",
            <&str>::from(offer.kind),
            if accepted { "accepted" } else { "declined" }
        );
        let answer = say!(text, key, player = text.name(opponent), game = game.id.0, link);
        return answer.into();
    }
    let line = format!("{} {}", text.mention(opponent), offer_line(text, game, offer));
    View::of_lines([line, footer(game, None, link)])
        .with_buttons(answers(text, game, offer))
        .pinging(opponent.user())
}

/// What an offer asks for.
pub fn offer_line(text: Language, game: &HostedGame, offer: Offer) -> String {
    let key = match offer.kind {
        OfferKind::Draw => "offer-draw",
        OfferKind::Undo if game.undo_removes_both(offer.by) => "offer-undo-both",
        OfferKind::Undo => "offer-undo",
    };
    say!(text, key, player = text.name(&game.seats[offer.by]))
}

/// Accept and Decline.
pub fn answers(text: Language, game: &HostedGame, offer: Offer) -> [Button; 2] {
    let answer = |accept| Control::Offer { game: game.keyed(), number: offer.number, accept };
    let accept = text.button("button-accept", &answer(true)).styled(Style::Success);
    [accept, text.button("button-decline", &answer(false))]
}

/// It needs no link, since the board follows it.
fn accepted(game: &HostedGame, side: Side) -> View {
    let text = language(game);
    let (challenger, opponent) = (text.mention(&game.seats[side]), text.name(&game.seats[!side]));
    let mut line = say!(text, "accepted", challenger, opponent);
    if let Some(clock) = game.terms.clock {
        line +=
            &format!(" {}", say!(text, "ping-first-turn", time = span(text, clock.first_turn())));
    }
    View::from(line).pinging(game.seats[side].user())
}

fn reminder(game: &HostedGame, link: &str, now: Time) -> View {
    let text = language(game);
    let (player, opponent) =
        (text.mention(&game.seats[game.mover()]), text.name(&game.seats[!game.mover()]));
    let mut line = match game.play.turns().last() {
        Some(turn) => say!(text, "turn-reminder", player, opponent, turn = turn.to_string()),
        None => say!(text, "turn-reminder-first", player, opponent),
    };
    if let Some(deadline) = game.deadline() {
        line +=
            &format!(" {}", say!(text, "ping-time-left", time = span(text, deadline.since(now))));
    }
    View::of_lines([line, footer(game, game.deadline(), link)]).pinging(game.pingable(game.mover()))
}

fn warning(game: &HostedGame, link: &str, now: Time) -> View {
    let (text, end) = (language(game), game.deadline().or(game.claimable_from()));
    let (player, opponent) =
        (text.mention(&game.seats[game.mover()]), text.name(&game.seats[!game.mover()]));
    let key = if game.deadline().is_some() { "time-warning" } else { "claim-warning" };
    let line = say!(text, key, player, opponent, time = span(text, end.unwrap_or(now).since(now)));
    View::of_lines([line, footer(game, end, link)]).pinging(game.pingable(game.mover()))
}

fn claim(game: &HostedGame, link: &str) -> View {
    let text = language(game);
    let (player, opponent) =
        (text.mention(&game.seats[!game.mover()]), text.name(&game.seats[game.mover()]));
    let lines = [say!(text, "claim-offer", player, opponent), footer(game, None, link)];
    let claim = text.button("button-claim", &Control::action(GameAction::Claim, game));
    View::of_lines(lines)
        .with_buttons([claim.styled(Style::Primary)])
        .pinging(game.pingable(!game.mover()))
}

/// Who won, without markup.
fn plain_ending(text: Language, game: &HostedGame) -> String {
    match game.result() {
        Some(GameResult::Win(side)) => say!(
            text,
            "ping-winner",
            winner = text.name(&game.seats[side]),
            loser = text.name(&game.seats[!side])
        ),
        Some(GameResult::Draw) => say!(text, "ping-draw"),
        _ => say!(text, "ping-no-result"),
    }
}

/// The small print under a ping: its game's link, and any deadline.
fn footer(game: &HostedGame, deadline: Option<Time>, link: &str) -> String {
    let text = language(game);
    let number = format!("[{}]({link})", say!(text, "board-number", game = game.id.0));
    let deadline = deadline.map(|at| format!("⏱️ {}", relative(at)));
    format!("-# {}", text.dotted([number].into_iter().chain(deadline)))
}

/// Rounded up, so that "at most" this much stays true however late it is read.
fn span(text: Language, time: Duration) -> String {
    let minutes = time.as_secs().div_ceil(60).max(1);
    match minutes.div_ceil(60) {
        _ if minutes < 60 => say!(text, "span-minutes", count = minutes),
        hours @ ..24 => say!(text, "span-hours", count = hours),
        hours => say!(text, "span-days", count = hours.div_ceil(24)),
    }
}

fn ruling(game: &HostedGame, link: &str) -> View {
    let text = language(game);
    let players = game.seats.each_ref().map(|seat| text.mention(seat)).join(" ");
    let ruled = say!(text, "ruled", players, game = game.id.0, link);
    let standings = text.occasion(game).map(|occasion| say!(text, "ruled-in-tournament", occasion));
    View::of_lines([ruled].into_iter().chain(result(text, game)).chain(standings))
        .pinging(game.seats.iter().filter_map(Seat::user))
}
