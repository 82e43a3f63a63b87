//! The live board in the real program. `tests/browser` has the page itself.

mod hosting;
mod links;
pub mod page;
mod playing;

use crate::harness::{Process, Stage};
use crate::table::Table;
use page::{Page, live_stage};

/// Amina and Bello at a game in Discord, each with their page open.
async fn seated(options: &str) -> (Stage, Process, Table, [Page; 2]) {
    let stage = live_stage().await;
    let (bot, place) = (stage.start_bot().await, stage.discord.server());
    let table = Table::between(place.pair(), options).await;
    let pages =
        [Page::of(&stage, &table.players[0]).await, Page::of(&stage, &table.players[1]).await];
    (stage, bot, table, pages)
}

/// Plays turns on both pages, and waits until both show them.
async fn play(pages: &mut [Page; 2], turns: impl IntoIterator<Item = impl ToString>) {
    for turn in turns {
        let count = pages[0].turns.len() + 1;
        let mover = usize::from(pages[0].view["mover"] != pages[0].view["you"]);
        pages[mover].play(turn).await;
        for page in &mut *pages {
            page.until_turns(count).await;
        }
    }
}
