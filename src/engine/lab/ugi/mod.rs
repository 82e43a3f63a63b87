//! The engine's side of UGI, the line protocol of match runners.

mod request;
#[cfg(test)]
mod tests;

use std::fmt::Display;
use std::io::{self, BufRead, Read, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};
use std::thread::{self, Scope, ScopedJoinHandle};
use std::time::{Duration, Instant};

use self::request::{BadLine, Go, MOST_HASH_MIB, Request};
use crate::engine::limits::{Found, Limits};
use crate::engine::network::Network;
use crate::engine::score::{WIN, is_decided};
use crate::engine::table::Table;
use crate::engine::{Engine, Level};
use crate::rules::{Game, Setup, Side, Turn, Variant};

pub(super) const MOST_LINE_BYTES: usize = 1 << 20;
pub(super) const DEFAULT_HASH_MIB: usize = 16;
/// For a `go` that names no limit, when no level gives one either.
const DEFAULT_TIME: Duration = Duration::from_secs(1);

/// Answers lines until `quit` or the end of the input. `seed` varies the levels' play.
pub fn serve(mut input: impl BufRead, output: impl Write + Send, seed: u64) -> io::Result<()> {
    let shared = Shared {
        output: Mutex::new(output),
        engine: Mutex::new(Engine::new()),
        stop: AtomicBool::new(false),
    };
    thread::scope(|scope| {
        let mut session = Session {
            shared: &shared,
            scope,
            search: None,
            setup: Setup::default(),
            game: Game::new(Setup::default().start()),
            level: None,
            hash_mib: DEFAULT_HASH_MIB,
            seed,
        };
        session.forget();
        let served = session.answer_all(&mut input);
        served.and(session.stop())
    })
}

/// What the session shares with the thread that searches.
struct Shared<W> {
    output: Mutex<W>,
    engine: Mutex<Engine>,
    stop: AtomicBool,
}

impl<W: Write> Shared<W> {
    fn say(&self, line: impl Display) -> io::Result<()> {
        let mut output = self.output.lock().unwrap_or_else(PoisonError::into_inner);
        writeln!(output, "{line}").and_then(|()| output.flush())
    }

    fn search(&self, game: &Game, level: Option<Level>, seed: u64, go: Go) -> io::Result<()> {
        let mut engine = self.engine.lock().unwrap_or_else(PoisonError::into_inner);
        let (started, limits) = (Instant::now(), Limits { stop: Some(&self.stop), ..go.limits });
        let inform = |found: &Found, line: &[Turn]| {
            if self.say(info(found, line, started.elapsed())).is_err() {
                self.stop.store(true, Ordering::Relaxed);
            }
        };
        let found = match level {
            Some(level) => engine
                .think(game, level, seed, limits)
                .inspect(|found| inform(found, &[found.turn])),
            None => engine.search(game, limits).run_reporting(|found, table| {
                inform(found, &table.line(game.position(), found.turn, found.depth.into()));
            }),
        };
        while go.infinite && !self.stop.load(Ordering::Relaxed) {
            thread::park();
        }
        match found {
            Some(found) => self.say(format_args!("bestmove {}", found.turn)),
            None => self.say("info string the game is over\nbestmove none"),
        }
    }
}

struct Running<'scope> {
    thread: ScopedJoinHandle<'scope, io::Result<()>>,
    infinite: bool,
}

struct Session<'scope, 'env, W> {
    shared: &'env Shared<W>,
    scope: &'scope Scope<'scope, 'env>,
    search: Option<Running<'scope>>,
    setup: Setup,
    game: Game,
    level: Option<Level>,
    hash_mib: usize,
    seed: u64,
}

impl<W: Write + Send> Session<'_, '_, W> {
    fn answer_all(&mut self, input: &mut impl BufRead) -> io::Result<()> {
        loop {
            let mut bytes = Vec::new();
            if input.take(MOST_LINE_BYTES as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
                // A script that ends with `go` still wants its answer.
                return if self.is_infinite() { Ok(()) } else { self.wait() };
            }
            let text = String::from_utf8_lossy(&bytes);
            let words: Vec<&str> = text.trim_start_matches('\u{feff}').split_whitespace().collect();
            let request = if bytes.len() > MOST_LINE_BYTES && !bytes.ends_with(b"\n") {
                input.skip_until(b'\n')?;
                Err(BadLine::TooLong(MOST_LINE_BYTES))
            } else if words.is_empty() {
                continue;
            } else {
                Request::parse(&words, self.setup, self.game.position().mover())
            };
            match request {
                Ok(Request::Quit) => return Ok(()),
                Ok(request) => self.answer(request)?,
                Err(bad) => self.refuse(&bad)?,
            }
        }
    }

    fn refuse(&self, bad: &BadLine) -> io::Result<()> {
        self.shared.say(format_args!("info string {bad}"))
    }

    fn answer(&mut self, request: Request) -> io::Result<()> {
        let (shared, outcome) = (self.shared, self.game.outcome());
        let respond = |answer: &dyn Display| shared.say(format_args!("response {answer}"));
        match request {
            Request::Ugi => shared.say(identity()),
            Request::IsReady => shared.say("readyok"),
            Request::Stop | Request::Quit => self.stop(),
            Request::FirstPlayersTurn => respond(&(self.game.position().mover() == Side::White)),
            Request::GameOver => respond(&outcome.is_some()),
            Request::Result => respond(&match outcome.map(|outcome| outcome.winner) {
                Some(Some(Side::White)) => "p1win",
                Some(Some(Side::Black)) => "p2win",
                Some(None) => "draw",
                None => "none",
            }),
            _ if self.is_infinite() => self.refuse(&BadLine::Searching),
            Request::NewGame => self.begin(self.setup),
            Request::Variant(variant) => self.begin(variant.into()),
            Request::Board(setup) => self.begin(setup),
            Request::Level(level) => self.wait().map(|()| {
                self.level = level;
                self.forget();
            }),
            Request::Hash(mib) => self.wait().map(|()| {
                self.hash_mib = mib;
                self.forget();
            }),
            Request::Position(game) => self.wait().map(|()| {
                let earlier = std::mem::replace(&mut self.game, game);
                if earlier.position().setup() != self.game.position().setup() {
                    self.forget();
                }
            }),
            Request::Go(go) => self.wait().map(|()| self.go(go)),
        }
    }

    fn begin(&mut self, setup: Setup) -> io::Result<()> {
        self.wait()?;
        (self.setup, self.game) = (setup, Game::new(setup.start()));
        self.forget();
        Ok(())
    }

    /// Empties the table and loads the network, so that the next search spends no time on either.
    fn forget(&mut self) {
        let mut engine = self.shared.engine.lock().unwrap_or_else(PoisonError::into_inner);
        engine.table.reset(self.hash_mib * Table::SLOTS_PER_MIB);
        Network::shipped(self.game.position().setup());
    }

    fn go(&mut self, mut go: Go) {
        let Limits { depth, nodes, time, .. } = go.limits;
        if depth.is_none()
            && nodes.is_none()
            && time.is_none()
            && !go.infinite
            && self.level.is_none()
        {
            go.limits.time = Some(DEFAULT_TIME);
        }
        self.seed = self.seed.wrapping_add(1);
        let (shared, game, level, seed) = (self.shared, self.game.clone(), self.level, self.seed);
        shared.stop.store(false, Ordering::Relaxed);
        let thread = self.scope.spawn(move || shared.search(&game, level, seed, go));
        self.search = Some(Running { thread, infinite: go.infinite });
    }

    fn is_infinite(&self) -> bool {
        self.search.as_ref().is_some_and(|search| search.infinite)
    }

    fn stop(&mut self) -> io::Result<()> {
        self.shared.stop.store(true, Ordering::Relaxed);
        if let Some(search) = &self.search {
            search.thread.thread().unpark();
        }
        self.wait()
    }

    fn wait(&mut self) -> io::Result<()> {
        self.search.take().map_or(Ok(()), |search| {
            search.thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    }
}

fn identity() -> String {
    let default = Setup::default();
    let variants = Variant::ALL.map(Variant::name).join(" var ");
    [
        format!("id name dara {}", env!("CARGO_PKG_VERSION")),
        "id author the dara project".to_owned(),
        format!("option name Variant type combo default {} var {variants}", default.variant()),
        format!("option name Board type combo default {} var 5x6 var 6x6 var 7x6", default.board()),
        format!("option name Level type spin default 0 min 0 max {}", Level::all().count()),
        format!("option name Hash type spin default {DEFAULT_HASH_MIB} min 1 max {MOST_HASH_MIB}"),
        "ugiok".to_owned(),
    ]
    .join("\n")
}

fn info(found: &Found, line: &[Turn], elapsed: Duration) -> String {
    let Found { depth, score, nodes, .. } = *found;
    let score = if is_decided(score) {
        format!("mate {}", score.signum() * ((WIN - score.abs() + 1) / 2))
    } else {
        format!("cp {score}")
    };
    let line: Vec<String> = line.iter().map(Turn::to_string).collect();
    format!(
        "info depth {depth} score {score} nodes {nodes} time {} pv {}",
        elapsed.as_millis(),
        line.join(" ")
    )
}

/// Whether a line is understood. It is not carried out, because a search would take its time.
#[cfg(any(test, fuzzing))]
pub fn reads_as_ugi(line: &str) -> bool {
    let words: Vec<&str> = line.split_whitespace().collect();
    Side::BOTH.into_iter().all(|mover| Request::parse(&words, Setup::default(), mover).is_ok())
}
