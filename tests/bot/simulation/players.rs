//! Impatient players, who know only what they see in their channel, and meddle with it too.

use std::cell::RefCell;
use std::sync::Arc;
use std::time::Duration;

use dara::rules::{Setup, Side, Turn};
use futures_util::stream::{FuturesUnordered, StreamExt};
use rand::RngExt;
use rand::seq::IteratorRandom;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::audit::{Attempt, Ledger};
use super::pages::play_on_page;
use super::reach;
use crate::board::{Board, next_tap, taps};
use crate::harness::Stage;
use crate::quirks::decorate;
use crate::standin::{Action, Event, Member, Message, Place};
use crate::table::options;
use crate::tactics::{Dice, dice, greedy};

/// Two people with a channel to themselves. Every third pair is one person and the computer.
pub struct Pair {
    /// The first is always White.
    pub players: [Member; 2],
    faces_computer: bool,
    clock: &'static str,
    /// Every other pair has its messages deleted, and its channel forbidden, archived or deleted.
    pub is_meddled_with: bool,
    dice: Dice,
    /// The turn that is being tapped, and its board.
    plan: Option<(Board, Turn)>,
    /// What a client that is behind still shows.
    earlier: Vec<Board>,
    /// How often they have looked and found nothing to do.
    idle_looks: u32,
}

impl Pair {
    pub fn new(server: &Place, number: u64, seed: u64) -> Pair {
        let place = if number % 4 == 1 || number % 8 == 7 {
            server.neighbour().thread()
        } else {
            server.neighbour()
        };
        Pair {
            players: place.pair(),
            faces_computer: number % 3 == 2,
            clock: if number % 4 == 3 || number.is_multiple_of(6) { "5m" } else { "none" },
            is_meddled_with: number % 2 == 1,
            dice: dice(seed),
            plan: None,
            earlier: Vec::new(),
            idle_looks: 0,
        }
    }

    /// They act again after a moment, answered or not, so their inputs overlap.
    pub async fn play(
        &mut self,
        stage: &Stage,
        ledger: &RefCell<Ledger>,
        faults_ended: &CancellationToken,
    ) {
        let (mut waiting, mut pages) = (FuturesUnordered::new(), FuturesUnordered::new());
        while !faults_ended.is_cancelled() {
            if self.is_meddled_with && self.dice.random_bool(0.03) {
                // Their earlier inputs go on being answered meanwhile.
                let mut meddling = std::pin::pin!(self.meddle(stage, ledger));
                loop {
                    tokio::select! {
                        () = &mut meddling => break,
                        Some(_) = pages.next() => {}
                        Some(()) = waiting.next() => {}
                    }
                }
            }
            if let Some(board) = self.look().as_ref().and_then(Board::find)
                && !board.is_over
                && self.dice.random_bool(0.15)
            {
                let mover = self.mover(&board).clone();
                pages.push(play_on_page(stage, mover, board, dice(self.dice.random()), ledger));
            } else if let Some((mut event, attempt)) = self.act() {
                if self.dice.random_bool(0.2) {
                    let mut json: serde_json::Value = event.json.parse().unwrap();
                    decorate(&mut json["member"]["user"]);
                    event.json = json.to_string();
                }
                let delay =
                    self.dice.random_range(0..2500) * u64::from(self.dice.random_bool(0.05));
                let is_repeated = self.dice.random_bool(0.05);
                waiting.push(async move {
                    sleep(Duration::from_millis(delay)).await;
                    (0..=u8::from(is_repeated)).for_each(|_| event.deliver());
                    let reply = event.answer().await.map(|answer| answer.reply);
                    ledger.borrow_mut().note(attempt, reply);
                });
            }
            let pause = self.dice.random_range(60..300) * u64::from(self.dice.random_bool(0.9));
            let mut pause = std::pin::pin!(sleep(Duration::from_millis(pause)));
            loop {
                tokio::select! {
                    () = &mut pause => break,
                    Some(()) = waiting.next() => {}
                    Some(_) = pages.next() => {}
                }
            }
        }
        tokio::join!(waiting.count(), pages.count());
    }

    async fn meddle(&mut self, stage: &Stage, ledger: &RefCell<Ledger>) {
        let place = self.players[0].place.clone();
        let what = match self.dice.random_range(0..8) {
            0 => {
                let elsewhere = place.neighbour();
                reach::delete_channel(stage, ledger, &place).await;
                self.players = self.players.each_ref().map(|player| player.at(&elsewhere));
                "channels deleted"
            }
            1 | 2 => {
                place.discord.world().channel(place.channel).forbidden ^= true;
                "permissions changed"
            }
            3 => {
                place.discord.world().channel(place.channel).archived = true;
                "threads archived"
            }
            _ => {
                if let Some(last) = place.messages().last() {
                    place.discord.world().delete_message(last.id);
                }
                "messages deleted"
            }
        };
        *ledger.borrow_mut().meddling.entry(what).or_default() += 1;
    }

    /// The latest board or invitation in the channel.
    fn look(&self) -> Option<Arc<Message>> {
        let place = &self.players[0].place;
        let world = place.discord.world();
        world.messages_in(place.channel).rfind(|message| !message.rows.is_empty()).cloned()
    }

    fn act(&mut self) -> Option<(Event, Option<Attempt>)> {
        let [white, black] = self.players.clone();
        if let Some(board) = self.earlier.iter().choose(&mut self.dice).cloned()
            && self.dice.random_bool(0.1)
            && let Some((_, button)) = taps(&board.message).choose(&mut self.dice)
        {
            return Some(self.tap(&board, &button.id));
        }
        let seen = self.look();
        let board = seen.as_ref().and_then(Board::find);
        let is_waiting = |board: &Board| taps(&board.message).next().is_none();
        if let Some(board) = board.clone().filter(|board| !is_waiting(board)) {
            self.idle_looks = 0;
            return Some(self.play_on(board));
        }
        if let Some(accept) =
            seen.as_ref().and_then(|message| Some((message, message.control("Accept")?)))
            && self.dice.random_bool(0.8)
        {
            return Some((black.event(Action::Press(accept.0, &accept.1.id)), None));
        }
        self.idle_looks += 1;
        let setup = options(Setup::all().choose(&mut self.dice).unwrap());
        let is_over = board.as_ref().is_some_and(|board| board.is_over);
        let command = match self.earlier.last() {
            _ if !self.idle_looks.is_multiple_of(4) => return None,
            Some(last) if !is_over => format!("/dara board game:{}", last.game),
            _ if self.faces_computer => format!("/dara play level:2 side:white {setup}"),
            _ => format!("/dara challenge side:white {setup} clock:{}", self.clock),
        };
        // Only the mover may bring a board with a clock to another channel, so they take turns to ask.
        let is_blacks_go = !is_over
            && !self.earlier.is_empty()
            && !self.faces_computer
            && self.idle_looks.is_multiple_of(8);
        Some((if is_blacks_go { black } else { white }.event(Action::Command(&command)), None))
    }

    fn mover(&self, board: &Board) -> &Member {
        &self.players[usize::from(board.position.mover() == Side::Black)]
    }

    fn play_on(&mut self, board: Board) -> (Event, Option<Attempt>) {
        let is_planned =
            |plan: &(Board, Turn)| (plan.0.game, plan.0.position) == (board.game, board.position);
        let planned = self.plan.take().filter(is_planned).map(|plan| plan.1);
        let turn = planned.unwrap_or_else(|| greedy(&board.position, &mut self.dice));
        if planned.is_none() {
            self.earlier.drain(..self.earlier.len().saturating_sub(4));
            self.earlier.push(board.clone());
        }
        let roll = self.dice.random_range(0..100);
        let (mover, game) = (self.mover(&board), board.game);
        match roll {
            0 => (
                mover.event(Action::Press(
                    &board.message,
                    &format!("game:resign-now:{}", board.keyed()),
                )),
                None,
            ),
            1..40 => {
                let event =
                    mover.event(Action::Command(&format!("/dara move turn:{turn} game:{game}")));
                (event, Some(Attempt::typed(&board, turn)))
            }
            _ => {
                self.plan = Some((board.clone(), turn));
                self.tap(&board, &next_tap(&board.message, turn).1.id)
            }
        }
    }

    fn tap(&self, board: &Board, button: &str) -> (Event, Option<Attempt>) {
        let event = self.mover(board).event(Action::Press(&board.message, button));
        (event, Attempt::tapped(board, button))
    }
}
