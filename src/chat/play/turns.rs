//! Turns, tapped and typed.

use super::games::{ask_which, done_elsewhere};
use crate::chat::context::Placement::{self, Private, Public, Update};
use crate::chat::context::{Answer, CardAnswer, Content, Context, log_game};
use crate::chat::input::{Control, Draft, TurnStep};
use crate::chat::text::say;
use crate::club::{ClubError, Fallback, Played, Result};
use crate::model::{GameCard, GameId, HostedGame, Keyed, Refusal, Subject, TurnForm};
use crate::rules::Square;

/// Updates the board in place.
pub async fn tap(
    cx: &Context,
    game: HostedGame,
    stamp: Keyed<u32>,
    draft: &Draft,
) -> Result<Answer> {
    if stamp != game.stamp() && game.side_of(cx.caller.user).is_some() {
        let board = cx.club.games().board_card(game.id).await?;
        // A board that shows what never happened is from after a backup that has been restored.
        if board.is_stuck() || !game.has_reached(stamp) {
            return Ok(Update.board(&game));
        }
        // A board whose post was never confirmed may come to light only when it is tapped.
        if let Some(pressed) = cx.pressed.filter(|_| !board.is_behind()) {
            cx.club.outbox().remove_stray(&cx.channel, pressed).await?;
        }
    }
    Ok(match cx.club.turns().enter(&cx.caller, &game, stamp, &draft.squares, cx.acted_at).await? {
        Played::Begun => begun(cx, Update, &game, draft),
        Played::Stored => Update.board(&game),
    })
}

pub async fn type_turn(
    cx: &Context,
    squares: &[Square],
    form: TurnForm,
    named: Option<GameId>,
) -> Result<Answer> {
    let draft = Draft::of(squares);
    match cx.club.games().find(&cx.caller, named, Fallback::Running).await {
        Ok(game) => play_typed(cx, game.stamp(), game, &draft, form).await,
        Err(ClubError::Refused(Refusal::WhichGame(ids))) => {
            let control = |game: &HostedGame| Control::Typed {
                game: game.keyed(),
                version: game.stamp(),
                form,
                draft: draft.clone(),
            };
            ask_which(cx, &ids, control).await
        }
        Err(error) => Err(error),
    }
}

/// Posts the board anew, asking for the rest if the turn is not whole.
pub async fn play_typed(
    cx: &Context,
    stamp: Keyed<u32>,
    game: HostedGame,
    typed: &Draft,
    form: TurnForm,
) -> Result<Answer> {
    log_game(game.id);
    if game.waits_for_white(cx.caller.user) {
        // This notes that Black is there, and refuses the turn.
        cx.club.turns().enter(&cx.caller, &game, stamp, &typed.squares, cx.acted_at).await?;
    }
    game.ensure_to_play(cx.caller.user, stamp)?;
    let draft = &Draft::of(&game.read_typed(&typed.squares, form)?);
    let brings_board = cx.club.games().may_bring_board(&cx.caller, &game).await?;
    Ok(match cx.club.turns().enter(&cx.caller, &game, stamp, &draft.squares, cx.acted_at).await? {
        Played::Begun if brings_board => begun(cx, Public, &game, draft),
        Played::Begun => {
            cx.refresh_board(game.id).await?;
            let link = cx.board_link(&game).await;
            Private.of(say!(cx.private_text, "turn-incomplete", link))
        }
        Played::Stored if brings_board => Public.board(&game),
        Played::Stored => done_elsewhere(cx, &game).await,
    })
}

fn begun(cx: &Context, placement: Placement, game: &HostedGame, draft: &Draft) -> Answer {
    let timed_from = game.terms.clock.map(|_| cx.acted_at);
    let step = Some(TurnStep { version: game.version, draft: draft.clone(), timed_from });
    let subject = Subject::Game(game.id, GameCard::Board);
    placement.with(Content::Card(CardAnswer { step, ..CardAnswer::of(subject) }))
}
