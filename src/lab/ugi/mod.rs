//! The engine's side of UGI, the line protocol of match runners.

mod command;
#[cfg(test)]
mod tests;

use std::fmt::Display;
use std::io::{self, BufRead, Read, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};
use std::thread::{self, Scope, ScopedJoinHandle};
use std::time::{Duration, Instant};

use self::command::{Go, MOST_HASH_MIB, UgiCommand, UgiError};
use crate::engine::eval::{WIN, is_decided};
use crate::engine::network::Network;
use crate::engine::{Engine, Limits, SLOTS_PER_MIB, SearchResult};
use crate::rules::{Game, GameResult, Level, Setup, Side, Turn, Variant};

pub(super) const MOST_LINE_BYTES: usize = 1 << 20;
pub(super) const DEFAULT_HASH_MIB: usize = 16;
/// For a `go` that names no limit, when no level gives one either.
const DEFAULT_TIME: Duration = Duration::from_secs(1);

/// Answers lines until `quit` or the end of the input. `seed` varies the levels' play.
pub fn serve(mut input: impl BufRead, output: impl Write + Send, seed: u64) -> io::Result<()> {
    let shared = SearchState {
        output: Mutex::new(output),
        engine: Mutex::new(Engine::new()),
        stop: AtomicBool::new(false),
    };
    thread::scope(|scope| {
        let mut session = UgiSession {
            shared: &shared,
            scope,
            search: None,
            setup: Setup::default(),
            game: Game::new(Setup::default().start()),
            level: None,
            hash_mib: DEFAULT_HASH_MIB,
            seed,
        };
        session.reset_engine(DEFAULT_HASH_MIB)?;
        let served = session.answer_all(&mut input);
        served.and(session.stop())
    })
}

/// What the session shares with the thread that searches.
struct SearchState<W> {
    output: Mutex<W>,
    engine: Mutex<Engine>,
    stop: AtomicBool,
}

impl<W: Write> SearchState<W> {
    fn say(&self, line: impl Display) -> io::Result<()> {
        let mut output = self.output.lock().unwrap_or_else(PoisonError::into_inner);
        writeln!(output, "{line}").and_then(|()| output.flush())
    }

    fn search(&self, game: &Game, level: Option<Level>, seed: u64, go: Go) -> io::Result<()> {
        let mut engine = self.engine.lock().unwrap_or_else(PoisonError::into_inner);
        let (started, limits) = (Instant::now(), Limits { stop: Some(&self.stop), ..go.limits });
        let inform = |found: &SearchResult, line: &[Turn]| {
            if self.say(info(found, line, started.elapsed())).is_err() {
                self.stop.store(true, Ordering::Relaxed);
            }
        };
        let found = match level {
            Some(level) => engine
                .search_as(game, level, seed, limits)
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

struct SearchThread<'scope> {
    thread: ScopedJoinHandle<'scope, io::Result<()>>,
    infinite: bool,
}

struct UgiSession<'scope, 'env, W> {
    shared: &'env SearchState<W>,
    scope: &'scope Scope<'scope, 'env>,
    search: Option<SearchThread<'scope>>,
    setup: Setup,
    game: Game,
    level: Option<Level>,
    hash_mib: usize,
    seed: u64,
}

impl<W: Write + Send> UgiSession<'_, '_, W> {
    fn answer_all(&mut self, input: &mut impl BufRead) -> io::Result<()> {
        loop {
            let mut bytes = Vec::new();
            if input.take(MOST_LINE_BYTES as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
                // A script that ends with `go` still wants its answer.
                return if self.is_infinite() { Ok(()) } else { self.wait() };
            }
            let text = String::from_utf8_lossy(&bytes);
            let words: Vec<&str> = text.trim_start_matches('\u{feff}').split_whitespace().collect();
            let command = if bytes.len() > MOST_LINE_BYTES && !bytes.ends_with(b"\n") {
                input.skip_until(b'\n')?;
                Err(UgiError::TooLong(MOST_LINE_BYTES))
            } else if words.is_empty() {
                continue;
            } else {
                UgiCommand::parse(&words, self.setup, self.game.position().mover())
            };
            match command {
                Ok(UgiCommand::Quit) => return Ok(()),
                Ok(command) => self.answer(command)?,
                Err(bad) => self.refuse(&bad)?,
            }
        }
    }

    fn refuse(&self, bad: &UgiError) -> io::Result<()> {
        self.shared.say(format_args!("info string {bad}"))
    }

    fn answer(&mut self, command: UgiCommand) -> io::Result<()> {
        let (shared, result) = (self.shared, self.game.result());
        let respond = |answer: &dyn Display| shared.say(format_args!("response {answer}"));
        match command {
            UgiCommand::Ugi => shared.say(identity()),
            UgiCommand::IsReady => shared.say("readyok"),
            UgiCommand::Stop | UgiCommand::Quit => self.stop(),
            UgiCommand::FirstPlayersTurn => respond(&(self.game.position().mover() == Side::White)),
            UgiCommand::GameOver => respond(&result.is_some()),
            UgiCommand::Result => respond(&match result {
                Some(GameResult::Win(Side::White)) => "p1win",
                Some(GameResult::Win(Side::Black)) => "p2win",
                Some(GameResult::Draw) => "draw",
                Some(GameResult::Void) | None => "none",
            }),
            _ if self.is_infinite() => self.refuse(&UgiError::Searching),
            UgiCommand::NewGame(setup) => self.wait().and_then(|()| {
                (self.setup, self.game) = (setup, Game::new(setup.start()));
                self.reset_engine(self.hash_mib)
            }),
            UgiCommand::Level(level) => self.wait().and_then(|()| {
                self.level = level;
                self.reset_engine(self.hash_mib)
            }),
            UgiCommand::Hash(mib) => self.wait().and_then(|()| self.reset_engine(mib)),
            UgiCommand::Position(game) => self.wait().and_then(|()| {
                let earlier = std::mem::replace(&mut self.game, game);
                let is_same = earlier.position().setup() == self.game.position().setup();
                if is_same { Ok(()) } else { self.reset_engine(self.hash_mib) }
            }),
            UgiCommand::Go(go) => self.wait().and_then(|()| self.go(go)),
        }
    }

    /// Empties the table and loads the network, so that the next search spends no time on either.
    fn reset_engine(&mut self, hash_mib: usize) -> io::Result<()> {
        Network::shipped(self.game.position().setup());
        let mut engine = self.shared.engine.lock().unwrap_or_else(PoisonError::into_inner);
        if engine.resize_table(hash_mib * SLOTS_PER_MIB).is_err() {
            return self.refuse(&UgiError::NoMemory(hash_mib));
        }
        self.hash_mib = hash_mib;
        Ok(())
    }

    fn go(&mut self, mut go: Go) -> io::Result<()> {
        let Limits { depth, nodes, time, .. } = go.limits;
        if (depth, nodes, time, self.level) == (None, None, None, None) && !go.infinite {
            go.limits.time = Some(DEFAULT_TIME);
        }
        self.seed = self.seed.wrapping_add(1);
        let (shared, game, level, seed) = (self.shared, self.game.clone(), self.level, self.seed);
        shared.stop.store(false, Ordering::Relaxed);
        let search = move || shared.search(&game, level, seed, go);
        match thread::Builder::new().spawn_scoped(self.scope, search) {
            Ok(thread) => self.search = Some(SearchThread { thread, infinite: go.infinite }),
            Err(cause) => self.refuse(&UgiError::NoThread(cause))?,
        }
        Ok(())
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
        format!("option name Level type spin default 0 min 0 max {}", Level::TOP),
        format!("option name Hash type spin default {DEFAULT_HASH_MIB} min 1 max {MOST_HASH_MIB}"),
        "ugiok".to_owned(),
    ]
    .join("\n")
}

fn info(found: &SearchResult, line: &[Turn], elapsed: Duration) -> String {
    let SearchResult { depth, score, nodes, .. } = *found;
    let score = if is_decided(score) {
        format!("mate {}", score.signum() * ((WIN - score.abs() + 1) / 2))
    } else {
        format!("cp {score}")
    };
    let (time, line) = (elapsed.as_millis(), line.iter().map(|turn| format!(" {turn}")));
    format!(
        "info depth {depth} score {score} nodes {nodes} time {time} pv{}",
        String::from_iter(line)
    )
}

/// Whether a line is understood. It is not carried out, because a search would take its time.
#[cfg(any(test, fuzzing))]
pub fn reads_as_ugi(line: &str) -> bool {
    let words: Vec<&str> = line.split_whitespace().collect();
    Side::BOTH.into_iter().all(|mover| UgiCommand::parse(&words, Setup::default(), mover).is_ok())
}
