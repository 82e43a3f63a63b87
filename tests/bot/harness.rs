//! Runs the real program against the stand-in.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{ExitStatus, Stdio};
use std::sync::{Arc, Mutex};

use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, AsyncRead, BufReader};
use tokio::process::{Child, Command};
use tokio::sync::Notify;
use tokio::task::JoinSet;
use tokio::time::timeout;

use crate::standin::{BOT_TOKEN, Discord, INTERACTION_SECRET, PATIENCE};

/// A stand-in, and a folder for the bot to run in. When it is dropped, it fails the test if the
/// bot has broken a rule of Discord's, has panicked, or has printed a token.
pub struct Stage {
    pub discord: Discord,
    /// The one that cargo built with the tests, unless `DARA_PROGRAM` names another build.
    pub program: OsString,
    /// Further settings, for every start.
    pub settings: Vec<(&'static str, String)>,
    folder: TempDir,
    /// Of every process that has run here.
    outputs: Mutex<Vec<Arc<Output>>>,
}

/// A running program, which is killed when this is dropped.
pub struct Process {
    child: Child,
    output: Arc<Output>,
    readers: JoinSet<()>,
}

#[derive(Default)]
struct Output {
    text: Mutex<String>,
    grown: Notify,
}

impl Stage {
    pub async fn new() -> Stage {
        let folder = tempfile::tempdir().unwrap();
        let program = std::env::var_os("DARA_PROGRAM").unwrap_or(env!("CARGO_BIN_EXE_dara").into());
        Stage {
            discord: Discord::start().await,
            program,
            settings: Vec::new(),
            folder,
            outputs: Mutex::default(),
        }
    }

    /// A stage with the bot connected.
    pub async fn with_bot() -> (Stage, Process) {
        let stage = Stage::new().await;
        let bot = stage.start_bot().await;
        (stage, bot)
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn database(&self) -> PathBuf {
        self.folder().join("dara.db")
    }

    /// `dara` in this folder, with a good token, the stand-in's address and a fixed seed.
    pub fn command(&self) -> Command {
        self.with_settings(Command::new(&self.program))
    }

    /// Like [`Stage::command`], on a disk that has room for no file over `kibibytes`.
    pub fn command_on_small_disk(&self, kibibytes: u64) -> Command {
        let script = format!("trap '' XFSZ; ulimit -f {}; exec \"$0\"", 2 * kibibytes);
        let mut shell = Command::new("/bin/sh");
        shell.arg("-c").arg(script).arg(&self.program);
        self.with_settings(shell)
    }

    /// Like [`Stage::command`], in a terminal at which nothing is typed.
    pub fn command_in_terminal(&self) -> Command {
        let mut script = Command::new("/usr/bin/script");
        script.args(["--quiet", "--command", "exec \"$PROGRAM\"", "/dev/null"]);
        let mut command = self.with_settings(script);
        command.env("PROGRAM", &self.program);
        command
    }

    fn with_settings(&self, mut command: Command) -> Command {
        command.current_dir(self.folder()).env_clear().envs(self.settings.clone());
        // Each start has a seed of its own, and the same one in every run of the test.
        command.env("DARA_SEED", self.outputs.lock().unwrap().len().to_string());
        command.env("DISCORD_TOKEN", BOT_TOKEN).env("DISCORD_API_URL", self.discord.api_url());
        command
    }

    pub fn spawn(&self, command: &mut Command) -> Process {
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.kill_on_drop(true).spawn().unwrap();
        let output = Arc::<Output>::default();
        let mut readers = JoinSet::new();
        readers.spawn(output.clone().collect(child.stdout.take().unwrap()));
        readers.spawn(output.clone().collect(child.stderr.take().unwrap()));
        self.outputs.lock().unwrap().push(output.clone());
        Process { child, output, readers }
    }

    /// The rest of the latest line that holds `words`, whichever process wrote it.
    pub fn last_logged(&self, words: &str) -> Option<String> {
        self.outputs.lock().unwrap().iter().rev().find_map(|output| {
            Some(output.text.lock().unwrap().rsplit_once(words)?.1.lines().next()?.to_owned())
        })
    }

    pub async fn start_bot(&self) -> Process {
        self.start(&mut self.command()).await
    }

    /// Waits until the bot has connected.
    pub async fn start(&self, command: &mut Command) -> Process {
        let bot = self.spawn(command);
        bot.until_logged("Connected to Discord").await;
        bot
    }
}

impl Drop for Stage {
    fn drop(&mut self) {
        let output: String = self.outputs.lock().unwrap().iter().map(|it| it.text()).collect();
        let violations = std::mem::take(&mut self.discord.world().violations);
        if std::thread::panicking() {
            let lines: Vec<_> = output.lines().collect();
            let latest = lines[lines.len().saturating_sub(60)..].join("\n");
            return eprintln!("The bot's last output:\n{latest}\nIts violations: {violations:#?}");
        }
        assert!(violations.is_empty(), "{violations:#?}");
        for banned in [
            BOT_TOKEN,
            INTERACTION_SECRET,
            "panicked",
            "was not sent",
            "was not finished",
            "text is faulty",
        ] {
            assert_eq!(output.lines().find(|line| line.contains(banned)), None);
        }
    }
}

impl Output {
    async fn collect(self: Arc<Output>, pipe: impl AsyncRead + Unpin) {
        let mut lines = BufReader::new(pipe).lines();
        while let Ok(Some(line)) = lines.next_line().await {
            self.text.lock().unwrap().extend([&line, "\n"]);
            self.grown.notify_waiters();
        }
    }

    fn text(&self) -> String {
        self.text.lock().unwrap().clone()
    }
}

impl Process {
    pub fn id(&self) -> u32 {
        self.child.id().expect("it has ended")
    }

    /// What it has written so far, on stdout and stderr.
    pub fn output(&self) -> String {
        self.output.text()
    }

    /// Waits for a line that holds `words`, and gives the rest of that line.
    pub async fn until_logged(&self, words: &str) -> String {
        let search = async {
            loop {
                let grown = self.output.grown.notified();
                if let Some((_, rest)) = self.output().split_once(words) {
                    return rest.lines().next().unwrap_or_default().to_owned();
                }
                grown.await;
            }
        };
        timeout(PATIENCE, search).await.unwrap_or_else(|_| panic!("{words:?} was never logged"))
    }

    /// Waits for its end, and gives its status and all that it wrote.
    pub async fn ended(mut self) -> (ExitStatus, String) {
        let status = timeout(PATIENCE, self.child.wait()).await.expect("it never ended").unwrap();
        self.readers.join_all().await;
        (status, self.output.text())
    }

    /// `kill -9`.
    pub async fn kill(mut self) {
        self.child.start_kill().unwrap();
        self.ended().await;
    }

    /// Sends a signal such as `TERM`.
    pub async fn signal(&self, name: &str) {
        let kill = format!("kill -s {name} {}", self.id());
        assert!(Command::new("/bin/sh").args(["-c", &kill]).status().await.unwrap().success());
    }

    /// Stops it as a host would, which must succeed.
    pub async fn stop(self) {
        self.signal("TERM").await;
        let (status, output) = self.ended().await;
        assert!(status.success(), "{status}: {output}");
    }
}
