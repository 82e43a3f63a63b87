//! Many people, who play at a given rate whether or not the bot keeps up.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::time::Duration;

use dara::rules::{Setup, Turn};
use futures_util::future::join_all;
use futures_util::stream::{self, FuturesUnordered, StreamExt};
use tokio::time::{Instant, sleep, sleep_until};

use super::figures::{Delays, Run, Usage};
use super::seed;
use crate::board::{Board, next_tap};
use crate::database::Database;
use crate::harness::{Process, Stage};
use crate::standin::{Action, Answer, PATIENCE};
use crate::table::{Table, settled};
use crate::tactics::{Dice, dice, greedy};

const DISCORD_WAITS: Duration = Duration::from_secs(3);

/// What the players have chosen in their settings.
#[derive(PartialEq)]
pub enum Pictures {
    Still,
    Animated,
}

pub struct Crowd {
    pub bot: Process,
    pub stage: Stage,
    /// The games that wait for no answer, longest first.
    ready: RefCell<VecDeque<Sitting>>,
    dice: RefCell<Dice>,
    /// How many more interactions were taps than were typed.
    taps_ahead: Cell<i64>,
    turns_played: Cell<usize>,
}

struct Sitting {
    table: Table,
    /// A turn that is half tapped.
    tapping: Option<Turn>,
}

impl Crowd {
    pub async fn gather(stage: Stage, games: usize, pictures: Pictures) -> Crowd {
        stage.discord.world().keeps_records = false;
        let games = seed::running_games(&stage, games, pictures == Pictures::Animated).await;
        let bot = stage.start_bot().await;
        let sittings = stream::iter(games).map(|(players, game)| async {
            let board = players[0].run("/dara board").await.public();
            Sitting { table: Table::at(players, &board, game), tapping: None }
        });
        let ready = RefCell::new(sittings.buffered(2).collect().await);
        let all_confirmed =
            "SELECT count(*) = 0 FROM cards WHERE topic = 'game' AND shown_revision = 0";
        Database::of(&stage).await.until(all_confirmed).await;
        let (taps_ahead, turns_played) = Default::default();
        Crowd { bot, stage, ready, dice: dice(1).into(), taps_ahead, turns_played }
    }

    pub async fn play(&self, rate: f64, time: Duration) -> Run {
        self.stage.discord.world().answer_within = DISCORD_WAITS;
        let usage = || [self.bot.id(), std::process::id()].map(Usage::of);
        let (before, start) = (usage(), Instant::now());
        let run = RefCell::new(Run { rate, ..Run::default() });
        let mut waiting = FuturesUnordered::new();
        for number in 0..(rate * time.as_secs_f64()) as usize {
            let due = start + Duration::from_secs_f64(number as f64 / rate);
            loop {
                let has_game = !self.ready.borrow().is_empty();
                tokio::select! {
                    biased;
                    Some(()) = waiting.next() => {}
                    () = sleep_until(due), if has_game => break,
                    else => panic!("every game has lost an answer"),
                }
            }
            let sitting = self.ready.borrow_mut().pop_front().unwrap();
            waiting.push(self.act(sitting, due, &run));
        }
        waiting.count().await;
        self.stage.discord.world().answer_within = PATIENCE;
        let mut after = usage();
        after
            .iter_mut()
            .zip(before)
            .for_each(|(after, before)| after.processor -= before.processor);
        Run { bot: after[0], stand_in: after[1], ..run.into_inner() }
    }

    /// Takes one step in a game. A game that loses an answer is out of step, and leaves the crowd.
    async fn act(&self, mut sitting: Sitting, due: Instant, run: &RefCell<Run>) {
        let answer = if sitting.table.is_over() {
            self.play_again(&mut sitting.table, due, run).await
        } else {
            self.take_step(&mut sitting, due, run).await
        };
        if answer.is_some() {
            self.ready.borrow_mut().push_back(sitting);
        }
    }

    async fn take_step(
        &self,
        sitting: &mut Sitting,
        due: Instant,
        run: &RefCell<Run>,
    ) -> Option<()> {
        let Sitting { table, tapping } = sitting;
        let turn =
            tapping.unwrap_or_else(|| greedy(table.game.position(), &mut self.dice.borrow_mut()));
        let is_tap = tapping.is_some() || self.taps_ahead.get() < 0;
        self.taps_ahead.update(|ahead| if is_tap { ahead + 1 } else { ahead - 1 });
        let (board, typed) = (table.board.clone(), format!("/dara move turn:{turn}"));
        let action = if is_tap {
            Action::Press(&board.message, &next_tap(&board.message, turn).1.id)
        } else {
            Action::Command(&typed)
        };
        let answer = note(run, due.elapsed(), table.mover().attempt(action).await)?;
        if !answer.reply.is_busy() {
            table.board = Board::read(answer.reply.message().unwrap());
            let is_played = table.board.position != board.position;
            *tapping = (!is_played).then_some(turn);
            if is_played {
                table.played(turn);
                self.turns_played.update(|count| count + 1);
            }
        }
        Some(())
    }

    /// A rematch keeps the number of running games the same.
    async fn play_again(&self, table: &mut Table, due: Instant, run: &RefCell<Run>) -> Option<()> {
        let (mut message, mut behind) = (table.board.message.clone(), due.elapsed());
        for (player, face) in table.players.iter().zip(["Rematch", "Accept"]) {
            message = loop {
                let press = Action::Press(&message, &message.control(face).unwrap().id);
                let reply =
                    note(run, std::mem::take(&mut behind), player.attempt(press).await)?.reply;
                if !reply.is_busy() {
                    break reply.message().unwrap().clone();
                }
                sleep(Duration::from_secs(1)).await;
            };
        }
        let [white, black] = table.players.clone();
        let game = dara::rules::Game::new(table.game.position().setup().start());
        let board = settled(&white.place, message).await;
        *table = Table::at([black, white], &board, game);
        Some(())
    }

    /// Keeps games waiting on the computer for a time, and gives how long each of its turns took.
    /// A search that is starved never ends, and neither does this.
    pub async fn face_the_computer(&self, games: usize, level: u8, time: Duration) -> Delays {
        let (end, waits) = (Instant::now() + time, RefCell::new(Delays::default()));
        let game = |_| async {
            let player = self.stage.discord.server().member("Chidi");
            while Instant::now() < end {
                let mut table = Table::against_computer(&player, Setup::default(), level).await;
                while !table.is_over() && Instant::now() < end {
                    let turn = greedy(table.game.position(), &mut self.dice.borrow_mut());
                    table.type_turn(turn).await;
                    let asked = Instant::now();
                    while !table.is_over() && !table.see_computer() {
                        sleep(Duration::from_millis(10).max(asked.elapsed() / 20)).await;
                    }
                    waits.borrow_mut().add(asked.elapsed());
                    sleep(Duration::from_secs(1)).await;
                }
            }
        };
        join_all((0..games).map(game)).await;
        waits.into_inner()
    }

    /// How long the bot takes to exit, with answers and searches in hand.
    pub async fn time_a_stop(self) -> Duration {
        let player = self.stage.discord.server().member("Dauda");
        for _ in 0..10 {
            player.run("/dara play level:8 side:black").await;
        }
        for Sitting { table, .. } in self.ready.borrow().iter().take(200) {
            table.mover().event(Action::Command("/dara board")).deliver();
        }
        let asked = Instant::now();
        self.bot.stop().await;
        asked.elapsed()
    }

    pub fn turns_played(&self) -> usize {
        self.turns_played.get()
    }

    /// Every game that has had all its answers is stored as its players saw it.
    pub async fn assert_nothing_lost(&self) {
        let mut database = Database::of(&self.stage).await;
        let ready = self.ready.take();
        for Sitting { table, .. } in &ready {
            assert_eq!(database.game(table.board.game).await.replay().turns(), table.game.turns());
        }
        self.ready.replace(ready);
    }
}

/// `behind` is how late the stand-in was in sending the interaction, which counts as waiting too.
fn note(run: &RefCell<Run>, behind: Duration, answer: Option<Answer>) -> Option<Answer> {
    let mut run = run.borrow_mut();
    run.sent += 1;
    let Some(answer) = answer else {
        run.unanswered += 1;
        return None;
    };
    run.delays.add(behind + answer.delay);
    run.busy += usize::from(answer.reply.is_busy());
    match answer.reply.message().and_then(|message| message.file.as_ref()) {
        Some(file) if file.name.ends_with(".gif") => run.animations += 1,
        Some(_) => run.stills += 1,
        None => {}
    }
    Some(answer)
}
