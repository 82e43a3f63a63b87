//! Finding, showing and leaving one's games.

use super::board::{action_button, in_words, snapshot};
use super::live;
use super::notices::{answers, offer_line};
use crate::chat::context::Placement::{Private, Public, Update};
use crate::chat::context::{Answer, Context};
use crate::chat::input::{Control, GameAction, Rsvp};
use crate::chat::picture::{Picture, theme};
use crate::chat::protocol::{Button, Style};
use crate::chat::text::*;
use crate::chat::view::View;
use crate::club::Result;
use crate::model::*;
use crate::rules::{Record, Side};

/// With the challenges, this keeps within the 4,000 characters that Discord allows a message.
const LONGEST_LIST: usize = 2700;
/// A member can begin no more, but tournaments may add to them.
const GAMES_LISTED: usize = 20;
const INVITATIONS_LISTED: usize = 3;

/// Posts a game's board anew; or, where that is not allowed, links to where the outbox updates it.
/// It cannot fail, because the game may already have changed.
pub async fn post_board(cx: &Context, game: &HostedGame) -> Answer {
    if cx.club.games().may_bring_board(&cx.caller, game).await.unwrap_or(false) {
        return Public.board(game);
    }
    done_elsewhere(cx, game).await
}

pub async fn done_elsewhere(cx: &Context, game: &HostedGame) -> Answer {
    let link = cx.board_link(game).await;
    Private.of(say!(cx.private_text, "done-elsewhere", link))
}

pub async fn ask_which(
    cx: &Context,
    ids: &[GameId],
    control: impl Fn(&HostedGame) -> Control,
) -> Result<Answer> {
    let (text, user, games) =
        (cx.private_text, cx.caller.user, cx.club.games().running(&cx.caller).await?);
    let buttons =
        games.iter().filter(|game| ids.contains(&game.id)).take(GAMES_LISTED).map(|game| {
            let waits = game.side_of(user) == Some(game.mover());
            let button = Button::new(&control(game), text.game_label(game, user));
            button.styled(if waits { Style::Primary } else { Style::Secondary })
        });
    Ok(Private.of(View::from(say!(text, "which-game")).with_buttons(buttons)))
}

pub async fn list(cx: &Context) -> Result<Answer> {
    let (text, user) = (cx.private_text, cx.caller.user);
    let games = cx.club.games().running(&cx.caller).await?;
    let challenges = cx.club.challenges().open(&cx.caller).await?.into_iter();
    let (invitations, own): (Vec<_>, Vec<_>) =
        challenges.partition(|challenge| challenge.proposal.opponent == Some(user));
    let mut links = Vec::new();
    for game in games.iter().take(GAMES_LISTED) {
        links.push(cx.board_link(game).await);
    }
    let list = |linked: bool| {
        games
            .iter()
            .zip(&links)
            .map(move |(game, link)| game_line(text, game, user, linked.then_some(link)))
    };
    let linked = list(true).map(|line| line.chars().count()).sum::<usize>() <= LONGEST_LIST;
    let title = if games.is_empty() { "no-running-game" } else { "games-title" };
    let mut lines: Vec<String> = [say!(text, title)].into_iter().chain(list(linked)).collect();
    for Challenge { challenger, card, proposal, .. } in invitations.iter().take(INVITATIONS_LISTED)
    {
        let (challenger, setup) =
            (text.member(challenger.name.as_deref()), setup_name(proposal.terms.setup));
        lines.push(say!(text, "games-invitation", challenger, link = link(card), setup));
    }
    let mut buttons = Vec::new();
    for (number, challenge) in (1..).zip(&own) {
        let (id, proposal) = (challenge.keyed(), challenge.proposal);
        let opponent = proposal.opponent.map_or_else(|| say!(text, "anyone"), mention);
        lines.push(say!(
            text,
            "games-challenge",
            number,
            opponent,
            setup = setup_name(proposal.terms.setup)
        ));
        let label = say!(text, "button-cancel-challenge", number);
        buttons.push(Button::new(&Control::Challenge { rsvp: Rsvp::Cancel, id }, label));
    }
    Ok(Private.of(View::of_lines(lines).with_buttons(buttons)))
}

fn game_line(text: Language, game: &HostedGame, user: UserId, link: Option<&String>) -> String {
    let side = game.side_of(user).unwrap_or(Side::White);
    let number = say!(text, "board-number", game = game.id.0);
    let number = link.map_or(number.clone(), |link| format!("[{number}]({link})"));
    let turn = if side == game.mover() { "yours" } else { "theirs" };
    let (setup, opponent) = (setup_name(game.terms.setup), text.name(&game.seats[!side]));
    let line = say!(text, "games-line", game = number, setup, opponent, turn);
    line + &game.deadline().map(|at| format!(" · ⏱️ {}", relative(at))).unwrap_or_default()
}

/// Posts the board again. Whoever may not move it gets a private picture and a link.
pub async fn bring_down(cx: &Context, game: &HostedGame) -> Result<Answer> {
    // A new board moves the buttons, so the waiting player could run down a clock.
    let is_harmless = |side| side == game.mover() || game.deadline().is_none();
    if game.side_of(cx.caller.user).is_some_and(is_harmless) {
        if cx.club.games().may_bring_board(&cx.caller, game).await? {
            return Ok(Public.board(game));
        }
        // Refreshing the board where it is also finds out whether it has been lost.
        cx.refresh_board(game.id).await?;
    }
    watch(cx, game).await
}

/// A private picture of the board, with a link to it.
pub async fn watch(cx: &Context, game: &HostedGame) -> Result<Answer> {
    let (viewer, link) = (cx.preferences().await?, cx.board_link(game).await);
    Ok(Private
        .of(snapshot(cx.private_text, game, &viewer, link).with_buttons(live::button(cx, game))))
}

pub async fn more(cx: &Context, game: &HostedGame) -> Result<Answer> {
    let text = cx.private_text;
    let rules =
        text.button("button-rules", &Control::Rules { variant: game.terms.setup.variant() });
    let button = |key, action| text.button(key, &Control::action(action, game));
    let describe = button("button-describe", GameAction::Describe);
    let side = match game.running_side(cx.caller.user) {
        Ok(side) => side,
        Err(refusal) => {
            return Ok(Private.of(View::from(text.refusal(&refusal))
                .with_buttons(live::button(cx, game).into_iter().chain([describe, rules]))));
        }
    };
    // The board's button said "Resign", so for them this menu is the question already.
    let is_asked = game.is_far_behind(side);
    let title = if is_asked {
        resign_question(text, game, side)
    } else {
        format!("{}\n{}", text.players(game), say!(text, "more", game = game.id.0))
    };
    let (resign, others): (Vec<_>, Vec<_>) =
        (game.running_actions(side, cx.club.now()).into_iter())
            .partition(|&action| action == PlayerAction::Resign);
    let buttons =
        |actions: Vec<_>| actions.into_iter().map(|action| action_button(text, game, action));
    let controls = match cx.preferences().await?.compact {
        true => button("button-usual-controls", GameAction::CompactOff),
        false => button("button-compact-controls", GameAction::Compact),
    };
    // A double tap lands on the next message's last row. So a button that confirms is never in
    // that row, and one that asks always is.
    let confirm =
        is_asked.then(|| button("button-resign", GameAction::ConfirmResign).styled(Style::Danger));
    let mut menu = View::from(title);
    if let Some(offer) = game.standing_offers().rfind(|offer| offer.by != side) {
        menu =
            menu.with_line(offer_line(text, game, offer)).with_buttons(answers(text, game, offer));
    }
    let menu = menu
        .with_buttons(confirm.into_iter().chain(buttons(others)))
        .with_buttons([button("button-board", GameAction::Board), rules])
        .with_buttons(live::button(cx, game).into_iter().chain([describe]));
    let last_row = [controls].into_iter().chain(buttons(resign).filter(|_| !is_asked));
    Ok(Private.of(menu.with_buttons(last_row)))
}

/// For a phone on which five buttons do not fit in a row.
pub async fn set_compact(cx: &Context, game: &HostedGame, compact: bool) -> Result<Answer> {
    cx.club.members().change_preferences(&cx.caller, |chosen| chosen.compact = compact).await?;
    // A board has its mover's controls, and redrawing it would drop their half-entered turn.
    if game.side_of(cx.caller.user) == Some(game.mover()) {
        cx.refresh_board(game.id).await?;
    }
    Ok(Update.of(say!(cx.private_text, "controls-changed")))
}

pub fn describe(cx: &Context, game: &HostedGame) -> Answer {
    Private.of(in_words(cx.private_text, game))
}

fn resign_question(text: Language, game: &HostedGame, side: Side) -> String {
    let is_void = game.is_too_short_to_count(Reason::Resignation);
    let key = if is_void { "resign-question-void" } else { "resign-question" };
    say!(text, key, game = game.id.0, opponent = text.name(&game.seats[!side]))
}

pub fn ask_to_resign(cx: &Context, game: &HostedGame) -> Result<Answer> {
    let text = cx.private_text;
    let question = resign_question(text, game, game.running_side(cx.caller.user)?);
    let confirm = text.button("button-resign", &Control::action(GameAction::ConfirmResign, game));
    Ok(Private.of(View::question(text, question, confirm)))
}

pub async fn resign(cx: &Context, id: GameId) -> Result<Answer> {
    let game = cx.club.turns().resign(&cx.caller, id).await?;
    Ok(Answer { closes_menu: true, ..post_board(cx, &game).await })
}

pub async fn claim(cx: &Context, id: GameId) -> Result<Answer> {
    let game = cx.club.turns().claim(&cx.caller, id).await?;
    Ok(Answer { closes_menu: true, ..post_board(cx, &game).await })
}

pub fn export(cx: &Context, game: &HostedGame) -> Answer {
    let view = View::from(say!(cx.private_text, "export", game = game.id.0));
    Private.of(view.with_file(
        format!("dara-game-{}.txt", game.id),
        "text/plain",
        record(game).to_string(),
    ))
}

pub async fn replay(cx: &Context, game: HostedGame) -> Result<Answer> {
    ensure(!game.play.turns().is_empty(), Refusal::NoTurnsPlayed)?;
    let theme = theme(&cx.preferences().await?);
    let is_at_home = cx.club.games().board_card(game.id).await?.channel.id == cx.channel.id;
    let (placement, text) =
        if is_at_home { (Public, cx.public_text) } else { cx.public_if_allowed().await? };
    let title = say!(text, "replay", game = game.id.0, players = text.players(&game));
    let view = View::of_lines([title].into_iter().chain(text.ending(&game)));
    let view = view.with_picture(Picture::replay(text, game, theme));
    Ok(cx.defer_if_slow(placement, |_| async { Ok(view) }))
}

/// A record is the same in every language.
fn record(game: &HostedGame) -> Record {
    let [white, black] = game.seats.each_ref().map(|seat| match seat {
        Seat::Computer(level) => format!("Dara bot, level {}", level.number()),
        Seat::Person(player) => {
            player.name.clone().unwrap_or_else(|| Language::english().member(None))
        }
    });
    let record = Record::new(game.play.clone()).with_tag("White", &white).with_tag("Black", &black);
    let began = game.started_at.timestamp();
    let record = record.with_tag("Date", &began.strftime("%Y.%m.%d").to_string());
    let record = record.with_tag("Game", &game.id.to_string());
    let Some(finish) = game.finish else { return record };
    record.with_tag("Termination", finish.reason.into()).with_result(finish.result())
}
