//! Many games on the live board, with their onlookers.

use std::time::{Duration, Instant};

use dara::rules::{Game, Setup};
use futures_util::future::join_all;
use futures_util::{StreamExt, stream};
use rand::RngExt;
use rand::seq::IndexedRandom;
use tokio::time::sleep;

use super::figures::{Delays, Usage};
use super::{seconds, setting};
use crate::harness::Stage;
use crate::live::page::{Page, ask_for_link, live_stage};
use crate::table::{Table, options};
use crate::tactics::{Dice, dice};

/// Games are at every stage up to this many turns when the measuring begins.
const MOST_TURNS_BEFORE: usize = 40;
const BETWEEN_LOOKS: Duration = Duration::from_secs(8);

struct Match {
    game: Game,
    /// White's, Black's, and that of all its onlookers.
    secrets: [String; 3],
    dice: Dice,
}

#[derive(Default)]
struct LiveFigures {
    opponents: Delays,
    onlookers: Delays,
    /// The most that one page sent and received from one turn to the next.
    most_bytes: usize,
}

impl Match {
    async fn begin(stage: &Stage, number: usize) -> Match {
        let setup = Setup::all().nth(number % Setup::all().count()).unwrap();
        let place = stage.discord.server().neighbour();
        let [white, black, onlooker] = ["Amina", "Bello", "Chidi"].map(|name| place.member(name));
        let terms = format!("{} clock:15+10", options(setup));
        let table = Table::between([white.clone(), black.clone()], &terms).await;
        let secrets =
            [ask_for_link(&white).await, ask_for_link(&black).await, ask_for_link(&onlooker).await];
        let mut begun = Match { game: table.game, secrets, dice: dice(number as u64) };
        let mut pages = begun.open(stage, 0).await;
        for _ in 0..begun.dice.random_range(2..MOST_TURNS_BEFORE) {
            begun.play_turn(&mut pages).await;
        }
        begun
    }

    async fn open(&self, stage: &Stage, onlookers: usize) -> Vec<Page> {
        let mut pages = Vec::new();
        for at in 0..2 + onlookers {
            pages.push(Page::open(stage, &self.secrets[at.min(2)]).await.unwrap());
        }
        pages
    }

    /// Gives how long it took to reach the opponent's page, and each onlooker's.
    async fn play_turn(&mut self, pages: &mut [Page]) -> Option<(Duration, Vec<Duration>)> {
        let turn = *self.game.position().turns().choose(&mut self.dice)?;
        let mover = self.game.turns().len() % 2;
        self.game.play(turn).ok()?;
        let (count, sent) = (self.game.turns().len(), Instant::now());
        pages[mover].play(turn).await;
        let mut delays = join_all(pages.iter_mut().map(async |page| {
            page.until_turns(count).await;
            sent.elapsed()
        }))
        .await;
        pages[1 - mover].shown().await;
        Some((delays[1 - mover], delays.split_off(2)))
    }

    /// Only turns from `start` on count. Its pages open before that.
    async fn play(
        mut self,
        stage: &Stage,
        onlookers: usize,
        think: Duration,
        start: Instant,
        end: Instant,
    ) -> LiveFigures {
        sleep(
            start
                .saturating_duration_since(Instant::now())
                .mul_f64(self.dice.random_range(0.0..0.7)),
        )
        .await;
        let (mut pages, mut figures) = (self.open(stage, onlookers).await, LiveFigures::default());
        let mut looked = Instant::now();
        loop {
            let before = Vec::from_iter(pages.iter().map(|page| page.bytes));
            sleep(think.mul_f64(self.dice.random_range(0.0..2.0))).await;
            if Instant::now() > end {
                return figures;
            }
            let is_counted = Instant::now() > start;
            if let Some((opponent, onlookers)) =
                self.play_turn(&mut pages).await.filter(|_| is_counted)
            {
                figures.opponents.add(opponent);
                onlookers.into_iter().for_each(|delay| figures.onlookers.add(delay));
                let spent = pages.iter().zip(before).map(|(page, before)| page.bytes - before);
                figures.most_bytes = spent.fold(figures.most_bytes, usize::max);
            }
            if looked.elapsed() > BETWEEN_LOOKS {
                looked = Instant::now();
                join_all(pages.iter_mut().map(Page::look)).await;
            }
        }
    }
}

/// Each player thinks for up to twice `think`. The bot keeps every game's board in Discord true too.
async fn measure(
    games: usize,
    onlookers_each: usize,
    think: Duration,
    time: Duration,
) -> (LiveFigures, Usage) {
    let stage = live_stage().await;
    let bot = stage.start_bot().await;
    stage.discord.world().keeps_records = false;
    let matches: Vec<_> = stream::iter(0..games)
        .map(|number| Match::begin(&stage, number))
        .buffered(8)
        .collect()
        .await;
    let start = Instant::now() + 2 * think;
    let playing = matches
        .into_iter()
        .map(|game| game.play(&stage, onlookers_each, think, start, start + time));
    let mut all = LiveFigures::default();
    for figures in join_all(playing).await {
        all.opponents.join(figures.opponents);
        all.onlookers.join(figures.onlookers);
        all.most_bytes = all.most_bytes.max(figures.most_bytes);
    }
    (all, Usage::of(bot.id()))
}

/// It opens three thousand sockets, so run `ulimit -n 10240` first.
#[tokio::test]
#[ignore = "a benchmark"]
async fn games_and_onlookers() {
    let (games, think) =
        (setting("LOAD_GAMES", 500.0) as usize, setting("LOAD_THINK_SECONDS", 5.0));
    let (figures, usage) = measure(games, 4, Duration::from_secs_f64(think), seconds(45.0)).await;
    println!(
        "{games} games, {} onlookers, {:.0} turns a second\nTo the other player's page: {}\n\
         To an onlooker's: {}\nThe largest turn on one page's wire: {} bytes\nPeak memory: {} MiB",
        4 * games,
        games as f64 / think,
        figures.opponents,
        figures.onlookers,
        figures.most_bytes,
        usage.peak_mebibytes
    );
}

#[tokio::test]
async fn the_benchmark_runs_at_a_small_size() {
    let (figures, _) = measure(2, 2, Duration::from_millis(200), Duration::from_secs(3)).await;
    assert!(figures.opponents.count() > 0);
    assert_eq!(figures.onlookers.count(), 2 * figures.opponents.count());
}
