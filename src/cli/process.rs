//! What every command needs of its process: a runtime, a log, signals and an exit status.

use std::error::Error;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::time::Duration;

use tokio_util::sync::CancellationToken;
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

/// How long a search or a drawing that is still running may hold up the exit.
const UNFINISHED_WORK_WAIT: Duration = Duration::from_millis(500);

/// Any error converts to this with `?`, and its `Display` is what the user reads.
pub type CommandError = Box<dyn Error + Send + Sync>;
pub type Finished = Result<(), CommandError>;

/// Reports an error on stderr. A reader that closed stdout, as `head` does, is no error.
pub fn exit_code(finished: Finished) -> ExitCode {
    match finished {
        Err(error) if !is_closed_stdout(&*error) => {
            // With stderr closed too, the status is all that can be said.
            let _ = writeln!(io::stderr(), "error: {}", explain(&*error));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// An error's message, followed by each cause that it does not already give.
pub fn explain(error: &(dyn Error + 'static)) -> String {
    let causes = std::iter::successors(error.source(), |&cause| cause.source());
    causes.map(ToString::to_string).fold(error.to_string(), |text, cause| {
        if text.contains(&cause) { text } else { format!("{text}: {cause}") }
    })
}

/// Writes to stdout fail with a bare `io::Error`; every other one is wrapped, to say what failed.
fn is_closed_stdout(error: &(dyn Error + 'static)) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// Logs to stderr. Only our own lines pass, because those of the libraries can hold tokens.
pub fn start_logging() {
    // Windows' classic console would print the colours' codes as text.
    let colour = cfg!(unix) && io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none();
    let lines = tracing_subscriber::fmt::layer()
        .with_writer(io::stderr)
        .with_ansi(colour)
        .with_target(false)
        .log_internal_errors(false);
    let ours = Targets::new().with_target(env!("CARGO_CRATE_NAME"), Level::INFO);
    // This fails only in a program that embeds the bot and has a log of its own.
    let _ = tracing_subscriber::registry().with(lines).with(ours).try_init();
}

/// Runs an async command to its end.
pub fn block_on<E>(command: impl Future<Output = Result<(), E>>) -> Finished
where
    E: Into<CommandError>,
{
    let runtime = tokio::runtime::Runtime::new()?;
    let finished = runtime.block_on(command);
    runtime.shutdown_timeout(UNFINISHED_WORK_WAIT);
    finished.map_err(Into::into)
}

/// A token that is cancelled by Ctrl-C, by the system, or when the terminal is closed. It listens
/// from the moment that this returns.
pub fn stop_on_signal() -> io::Result<CancellationToken> {
    let stop = CancellationToken::new();
    macro_rules! stop_on {
        ($signal:expr) => {
            let (mut signal, stop) = ($signal?, stop.clone());
            tokio::spawn(async move {
                signal.recv().await;
                stop.cancel();
            });
        };
    }
    #[cfg(unix)]
    {
        use tokio::signal::unix::{SignalKind, signal};
        stop_on!(signal(SignalKind::interrupt()));
        stop_on!(signal(SignalKind::terminate()));
        if !ignores_hang_up() {
            stop_on!(signal(SignalKind::hangup()));
        }
    }
    #[cfg(windows)]
    {
        use tokio::signal::windows;
        stop_on!(windows::ctrl_c());
        stop_on!(windows::ctrl_break());
        stop_on!(windows::ctrl_close());
        stop_on!(windows::ctrl_shutdown());
    }
    Ok(stop)
}

/// Whether the program was started by `nohup`, and so is meant to outlive its terminal.
#[cfg(unix)]
fn ignores_hang_up() -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(libc::SIGHUP, std::ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}
