//! What release 0.1 left behind: its database, and what Discord and its users held.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::database::Database;
use crate::harness::{Process, Stage};
use crate::standin::{Home, Member, Message, Place};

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
    /// The record of game 1.
    pub record: String,
}

pub fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/bot/upgrade/0.1")
}

pub fn copy_folder(from: &Path, to: &Path) {
    std::fs::create_dir_all(to).unwrap();
    for entry in std::fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() {
            copy_folder(&from, &to);
        } else if from.extension().is_some_and(|it| it == "db" || it == "message") {
            std::fs::write(to, std::fs::read(from).unwrap()).unwrap();
        }
    }
}

/// The program's own help under the name "", and that of each subcommand that it lists.
pub async fn help_pages(stage: &Stage) -> BTreeMap<String, String> {
    let help = async |command: &str| {
        stage.spawn(stage.command().arg("help").args(command.split_whitespace())).ended().await.1
    };
    let mut pages = BTreeMap::from([(String::new(), help("").await)]);
    let list = pages[""].split("Commands:\n").nth(1).unwrap().split("\n\n").next().unwrap();
    for line in list.to_owned().lines() {
        let command = line.split_whitespace().next().unwrap();
        pages.insert(command.to_owned(), help(command).await);
    }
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
    pub async fn start() -> Upgraded {
        let kept: Kept =
            serde_json::from_slice(&std::fs::read(folder().join("kept.json")).unwrap()).unwrap();
        let stage = Stage::new().await;
        std::fs::write(stage.database(), std::fs::read(folder().join("dara.db")).unwrap()).unwrap();
        let mut database = Database::of(&stage).await;
        // Games are given the time since back. These two would simply have run out.
        let pause = "(SELECT unixepoch() * 1000 - seen_at FROM uptime)";
        database.execute(&format!("UPDATE challenges SET made_at = made_at + {pause}")).await;
        database.execute(&format!("UPDATE servers SET left_at = left_at + {pause}")).await;
        let departed = database.number("SELECT id FROM servers WHERE left_at > 0").await;
        drop(database);
        {
            let mut world = stage.discord.world();
            for (&id, &home) in &kept.channels {
                world.add_channel(id, home);
                let server = home.server.filter(|&it| it != departed.cast_unsigned());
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
