//! The runner's side of UGI: another program, as a player in a match.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use crate::engine::Limits;
use crate::lab::ugi::MOST_LINE_BYTES;
use crate::rules::{Game, Setup, Turn};

/// How long past its own time a program may stay silent before the match gives up.
const GRACE: Duration = Duration::from_secs(30);

pub struct Program {
    child: Child,
    input: ChildStdin,
    lines: Receiver<String>,
}

/// Each message follows the program's command.
#[derive(Debug, thiserror::Error)]
pub enum ProgramFault {
    #[error("cannot be started: {0}")]
    Start(io::Error),
    #[error("ended before the game did")]
    Ended,
    #[error("did not say {0} in time")]
    Silent(&'static str),
    #[error("played {0:?}, which is not legal in {1}")]
    Illegal(String, String),
}

impl Program {
    /// `command` is a program and its arguments, separated by spaces.
    pub fn start(command: &str, setup: Setup) -> Result<Program, ProgramFault> {
        let mut words = command.split_whitespace();
        let mut child = Command::new(words.next().unwrap_or_default())
            .args(words)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .map_err(ProgramFault::Start)?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let (sender, lines) = mpsc::sync_channel(64);
        std::thread::spawn(move || {
            let (mut output, mut line) = (BufReader::new(output), Vec::new());
            while matches!(
                (&mut output).take(MOST_LINE_BYTES as u64).read_until(b'\n', &mut line),
                Ok(1..)
            ) && sender.send(String::from_utf8_lossy(&line).into_owned()).is_ok()
            {
                line.clear();
            }
        });
        let mut program = Program { child, input, lines };
        program.ask("ugi", "ugiok", GRACE)?;
        let (variant, board) = (setup.variant(), setup.board());
        let options =
            format!("setoption name Variant value {variant}\nsetoption name Board value {board}");
        program.ask(&format!("{options}\nuginewgame\nisready"), "readyok", GRACE)?;
        Ok(program)
    }

    pub fn choose(&mut self, game: &Game, limits: Limits) -> Result<Turn, ProgramFault> {
        let turns: String = game.turns().iter().map(|turn| format!(" {turn}")).collect();
        let moves = if turns.is_empty() { "" } else { " moves" };
        let time = limits.time.unwrap_or_default();
        let limit = match limits.nodes {
            Some(nodes) => format!("nodes {nodes}"),
            None => format!("movetime {}", time.as_millis()),
        };
        let question = format!("position startpos{moves}{turns}\ngo {limit}");
        let answer = self.ask(&question, "bestmove", time + GRACE)?;
        let turn = answer.parse().ok().filter(|&turn| game.position().play(turn).is_ok());
        turn.ok_or_else(|| ProgramFault::Illegal(answer, game.position().to_string()))
    }

    /// Sends lines, waits for one that begins with `reply`, and returns its second word.
    fn ask(
        &mut self,
        question: &str,
        reply: &'static str,
        wait: Duration,
    ) -> Result<String, ProgramFault> {
        let question = format!("{question}\n");
        self.input.write_all(question.as_bytes()).map_err(|_| ProgramFault::Ended)?;
        let deadline = Instant::now() + wait;
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            let line = match self.lines.recv_timeout(left) {
                Ok(line) => line,
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => return Err(ProgramFault::Ended),
            };
            let mut words = line.split_whitespace();
            if words.next() == Some(reply) {
                return Ok(words.next().unwrap_or_default().chars().take(40).collect());
            }
        }
        Err(ProgramFault::Silent(reply))
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // Each of these fails only if the program has gone already.
        let _ = self.input.write_all(b"quit\n");
        let _ = self.lines.recv_timeout(Duration::from_millis(200));
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
