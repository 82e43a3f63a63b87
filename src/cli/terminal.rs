//! Talking to the host: questions, and the words for paths, counts and times.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::path::{self, Path};

use jiff::Timestamp;

use crate::model::Time;

/// Far more than any token.
const LONGEST_ANSWER_BYTES: u64 = 4096;

/// Whether someone is there to see a question and answer it.
pub fn is_attended() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Prints a line. The work goes on, and the exit status tells, even if nobody reads it.
pub fn say(line: impl AsRef<str>) {
    let _ = writeln!(io::stdout(), "{}", line.as_ref());
}

/// One line of standard input, which is empty at its end.
fn ask(question: &str) -> io::Result<String> {
    let _ = write!(io::stdout(), "{question} ").and_then(|()| io::stdout().flush());
    let mut line = Vec::new();
    io::stdin().lock().take(LONGEST_ANSWER_BYTES).read_until(b'\n', &mut line)?;
    if !io::stdin().is_terminal() {
        say("");
    }
    Ok(String::from_utf8_lossy(&line).into_owned())
}

/// A terminal does not show what is typed.
pub fn ask_secret(question: &str) -> io::Result<String> {
    if io::stdin().is_terminal() {
        rpassword::prompt_password(format!("{question} "))
    } else {
        ask(question)
    }
}

/// Anything but yes is no.
pub fn confirm(question: &str) -> io::Result<bool> {
    let answer = ask(&format!("{question} Type yes or no:"))?;
    Ok(["y", "yes"].contains(&&*answer.trim().to_lowercase()))
}

/// Windows closes the window of a program that was double-clicked as soon as it ends, error and all.
pub fn keep_window_open() {
    #[cfg(windows)]
    {
        #[link(name = "kernel32")]
        unsafe extern "system" {
            fn GetConsoleProcessList(ids: *mut u32, room: u32) -> u32;
        }
        // SAFETY: the pointer is to one id, and room is claimed for one.
        let is_alone_in_window = unsafe { GetConsoleProcessList(&mut 0, 1) } == 1;
        if is_alone_in_window && is_attended() {
            ask("\nPress Enter to close this window.").ok();
        }
    }
}

/// A host who double-clicked does not know which folder the program is in.
pub fn full_path(path: &Path) -> String {
    path::absolute(path).as_deref().unwrap_or(path).display().to_string()
}

pub fn games(count: u64) -> String {
    if count == 1 { "1 game".to_owned() } else { format!("{count} games") }
}

pub fn moment(time: Time) -> String {
    Timestamp::from_millisecond(time.0)
        .unwrap_or_default()
        .strftime("%Y-%m-%d %H:%M UTC")
        .to_string()
}
