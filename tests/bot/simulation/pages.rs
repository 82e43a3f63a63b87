//! Turns that a player makes on the live board, in between those in Discord.

use std::cell::RefCell;

use rand::RngExt;

use super::audit::{Attempt, Ledger};
use crate::board::Board;
use crate::harness::Stage;
use crate::live::page::{Page, secret_in};
use crate::standin::{Action, Member};
use crate::tactics::{Dice, greedy};

/// Asks for a link, and plays if the page says that it is their turn. Any step may fail.
pub async fn play_on_page(
    stage: &Stage,
    member: Member,
    board: Board,
    mut dice: Dice,
    ledger: &RefCell<Ledger>,
) -> Option<()> {
    let answer =
        member.attempt(Action::Command(&format!("/dara live game:{}", board.game))).await?;
    // A page in view would keep a clock running, of which the audit of outages knows nothing.
    let mut page = Page::connect(stage, &secret_in(answer.reply.message()?)?, false).await.ok()?;
    // An onlooker has no side, and a finished game no mover.
    if page.view["mover"].is_null() || page.view["mover"] != page.view["you"] {
        return None;
    }
    let (game, stamp) = (page.replay(board.position.setup()), page.view["stamp"].clone());
    let (number, turn) = (game.turns().len(), greedy(game.position(), &mut dice));
    let after = game.position().play(turn).unwrap();
    // A page that has lost its answer sends the turn again.
    let sent = dice.random_range(1..=2);
    for _ in 0..sent {
        page.play(turn).await;
    }
    let answered =
        page.wait(|page| page.view["stamp"] != stamp || page.notices.len() == sent).await;
    let (attempt, mut ledger) =
        (Attempt::on_page(board.game, number, turn, after), ledger.borrow_mut());
    match answered {
        Err(_) => ledger.note(Some(attempt), None),
        Ok(()) if page.turns.get(number) == Some(&turn) => ledger.note_on_page(attempt, Ok(after)),
        Ok(()) => ledger.note_on_page(attempt, Err(page.notices.concat())),
    }
    Some(())
}
