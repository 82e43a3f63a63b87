//! What a release left behind: its database, and what Discord and its users held.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::database::Database;
use crate::harness::{Process, Stage};
use crate::standin::{Home, Member, Message, Place};

/// Those who entered every tournament. The first organised them.
pub const ENTRANTS: [&str; 4] = ["Jummai", "Kabiru", "Ladi", "Musa"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Release {
    First,
    Second,
}

impl Release {
    pub const ALL: [Release; 2] = [Release::First, Release::Second];

    pub fn folder(self) -> PathBuf {
        let version = match self {
            Release::First => "0.1",
            Release::Second => "0.2",
        };
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/bot/upgrade").join(version)
    }

    /// SQL that makes young again what would otherwise have lapsed since the files were made.
    /// Games need none, because the bot gives their clocks that time back.
    fn rejuvenation(self) -> String {
        let pause = "(SELECT unixepoch() * 1000 - seen_at FROM uptime)";
        let mut script = format!(
            "UPDATE challenges SET made_at = made_at + {pause};
             UPDATE servers SET left_at = left_at + {pause};"
        );
        if self != Release::First {
            script += &format!(
                "UPDATE tournaments SET stage_since = stage_since + {pause}, next_at = next_at + {pause}
                     WHERE stage IN ('open', 'running');
                 UPDATE schedule SET due_at = due_at + {pause}
                     WHERE task IN ('lapse', 'purge', 'tournament')"
            );
        }
        script
    }
}

#[derive(Serialize, Deserialize)]
pub struct Kept {
    pub channels: BTreeMap<u64, Home>,
    pub members: BTreeMap<String, u64>,
    /// The messages that the tests come back to.
    pub named: BTreeMap<String, u64>,
    pub messages: Vec<Message>,
    pub commands: Vec<Value>,
    /// Each subcommand's `--help`.
    pub help: BTreeMap<String, String>,
    /// Amina's copy of her data.
    pub export: Value,
    /// Other members' copies, by name.
    #[serde(default)]
    pub other_exports: BTreeMap<String, Value>,
    /// The record of game 1.
    pub record: String,
    /// Each tournament's standings and games as CSV, by its name.
    #[serde(default)]
    pub tables: BTreeMap<String, [String; 2]>,
}

pub fn copy_folder(from: &Path, to: &Path) {
    std::fs::create_dir_all(to).unwrap();
    for entry in std::fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() {
            copy_folder(&from, &to);
        } else if from.extension().is_some_and(|ending| ending == "db" || ending == "message") {
            std::fs::write(to, std::fs::read(from).unwrap()).unwrap();
        }
    }
}

/// The program's own help under the name "", and that of each subcommand that it lists.
pub async fn help_pages(stage: &Stage) -> BTreeMap<String, String> {
    let help = async |command: &str| {
        stage.spawn(stage.command().arg("help").args(command.split_whitespace())).ended().await.1
    };
    let overview = help("").await;
    let listed = overview.lines().filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    let mut pages = BTreeMap::new();
    for command in listed.filter(|word| word.starts_with(char::is_lowercase)) {
        pages.insert(command.to_owned(), help(command).await);
    }
    pages.insert(String::new(), overview);
    pages
}

/// Today's program, started on the release's database, in the release's channels.
pub struct Upgraded {
    pub kept: Kept,
    pub database: Database,
    pub bot: Process,
    pub stage: Stage,
}

impl Upgraded {
    pub async fn start(release: Release) -> Upgraded {
        eprintln!("From the {release:?} release");
        let folder = release.folder();
        let kept: Kept =
            serde_json::from_slice(&std::fs::read(folder.join("kept.json")).unwrap()).unwrap();
        let stage = Stage::new().await;
        std::fs::write(stage.database(), std::fs::read(folder.join("dara.db")).unwrap()).unwrap();
        let mut database = Database::of(&stage).await;
        database.execute(&release.rejuvenation()).await;
        // Only a slow level could be caught thinking. Now it would keep every other search waiting.
        database.execute("UPDATE games SET level = 1 WHERE level = 8").await;
        let departed = database.number("SELECT id FROM servers WHERE left_at > 0").await;
        drop(database);
        {
            let mut world = stage.discord.world();
            for (&id, &home) in &kept.channels {
                world.add_channel(id, home);
                let server = home.server.filter(|&server| server != departed.cast_unsigned());
                server.into_iter().for_each(|server| world.join_server(server));
            }
            kept.messages.iter().for_each(|message| drop(world.put(message.clone())));
        }
        let bot = stage.start_bot().await;
        Upgraded { kept, database: Database::of(&stage).await, bot, stage }
    }

    /// A message as the release left it, whatever has become of it since.
    pub fn old(&self, name: &str) -> Arc<Message> {
        let id = self.kept.named[name];
        Arc::new(self.kept.messages.iter().find(|message| message.id == id).unwrap().clone())
    }

    /// The channel of a message.
    pub fn place(&self, message: &str) -> Place {
        Place::of(&self.stage.discord, self.old(message).channel)
    }

    /// A member, in the channel of a message.
    pub fn member(&self, name: &str, message: &str) -> Member {
        Member { id: self.kept.members[name], ..self.place(message).member(name) }
    }
}
