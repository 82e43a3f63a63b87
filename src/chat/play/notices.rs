//! A game's cards: its board, and what the bot says beside it.

use std::time::Duration;

use super::board::{board, clock, language, result};
use crate::chat::input::{Control, Draft, GameAction};
use crate::chat::protocol::Style;
use crate::chat::text::{mention, say};
use crate::chat::view::{CardView, View};
use crate::model::*;
use crate::rules::Side;

/// For this long after its end, a game whose board was deleted gets another.
pub const ENDING_IS_NEWS: Duration = Duration::from_hours(1);

pub fn board_card(game: &HostedGame, draft: &Draft, now: Time) -> CardView {
    match game.finish.is_some_and(|finish| now.since(finish.at) > ENDING_IS_NEWS || game.rematched)
    {
        true => CardView::Settled(board(game, draft)),
        false => CardView::Live(board(game, draft)),
    }
}

/// Any of a game's cards but its board, to which `link` leads.
pub fn card(game: &HostedGame, card: GameCard, offer: Option<Offer>, link: &str) -> CardView {
    let is_waiting = |version, nudge| (game.version, game.nudge) == (version, nudge);
    match (card, offer) {
        (GameCard::Announcement, _) => CardView::Settled(announcement(game)),
        (GameCard::Offer(_), Some(offer))
            if offer.stands(game) || offer.accepted.is_some() && game.version < offer.lapses_at =>
        {
            CardView::Settled(self::offer(game, offer, link))
        }
        (GameCard::Accepted(side), _)
            if game.finish.is_none() && game.last_turn_of(side).is_none() =>
        {
            CardView::Settled(accepted(game, side, link))
        }
        (GameCard::Reminder(version), _) if is_waiting(version, Nudge::Reminder) => {
            CardView::Settled(reminder(game, "turn-reminder", link))
        }
        (GameCard::Warning(version), _) if is_waiting(version, Nudge::Warning) => {
            CardView::Settled(reminder(game, "time-warning", link))
        }
        (GameCard::Claim(version), _) if is_waiting(version, Nudge::Claim) => {
            CardView::Settled(claim(game, link))
        }
        (GameCard::Ended, _) => CardView::Settled(ended(game, link)),
        _ => CardView::Gone,
    }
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
        None => say!(
            text,
            "tournament-call",
            occasion,
            players = Vec::from_iter(called.iter().copied().map(mention)).join(" ")
        ),
    });
    View::of_lines([line].into_iter().chain(call).chain(result(text, game))).pinging(called)
}

/// An offer is a message of its own, since a full grid leaves no room for it.
fn offer(game: &HostedGame, offer: Offer, link: &str) -> View {
    let (text, kind) = (language(game), <&str>::from(offer.kind));
    let (number, opponent) = (game.id.0, &game.seats[!offer.by]);
    if let Some(accepted) = offer.accepted {
        let key = format!("offer-{kind}-{}", if accepted { "accepted" } else { "declined" });
        let answer = say!(text, key, player = text.name(opponent), game = number, link);
        return View::of_lines([answer].into_iter().chain(result(text, game)));
    }
    let (player, key) = (text.name(&game.seats[offer.by]), format!("offer-{kind}"));
    let line = say!(text, key, player, opponent = text.mention(opponent), game = number, link);
    let answer = |accept| Control::Offer { game: game.keyed(), number: offer.number, accept };
    let accept = text.button("button-accept", &answer(true)).styled(Style::Success);
    let buttons = [accept, text.button("button-decline", &answer(false))];
    View::from(line).with_buttons(buttons).pinging(opponent.user())
}

fn accepted(game: &HostedGame, side: Side, link: &str) -> View {
    let text = language(game);
    let (challenger, opponent) = (text.mention(&game.seats[side]), text.name(&game.seats[!side]));
    let line = say!(text, "accepted", challenger, opponent, game = game.id.0, link);
    View::from(line).pinging(game.seats[side].user())
}

fn reminder(game: &HostedGame, key: &str, link: &str) -> View {
    let (text, mover) = (language(game), &game.seats[game.mover()]);
    let line = say!(text, key, player = text.mention(mover), game = game.id.0, link);
    View::of_lines([line].into_iter().chain(clock(text, game))).pinging(mover.user())
}

fn claim(game: &HostedGame, link: &str) -> View {
    let (text, waiting) = (language(game), &game.seats[!game.mover()]);
    let (player, opponent) = (text.mention(waiting), text.name(&game.seats[game.mover()]));
    let line = say!(text, "claim-offer", player, opponent, game = game.id.0, link);
    let claim = text.button("button-claim", &Control::action(GameAction::Claim, game));
    View::from(line).with_buttons([claim.styled(Style::Primary)]).pinging(if_reminded(waiting))
}

fn ended(game: &HostedGame, link: &str) -> View {
    let text = language(game);
    let players = game.seats.each_ref().map(|seat| text.mention(seat)).join(" ");
    let over = say!(text, "ended", players, game = game.id.0, link);
    let lines = [over].into_iter().chain(result(text, game));
    View::of_lines(lines).pinging(game.seats.iter().filter_map(if_reminded))
}

fn if_reminded(seat: &Seat) -> Option<UserId> {
    seat.person().filter(|player| player.preferences.reminders)?.user
}
