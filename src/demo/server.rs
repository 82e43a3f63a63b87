//! The make-believe server: its members and its channels.

use serde::Serialize;

use crate::chat::{self, ServerId, UserId, UserKind};

pub const ID: ServerId = ServerId(1);

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Member {
    pub id: u64,
    pub name: &'static str,
    /// Has Manage Server.
    pub moderator: bool,
}

pub const BOT: Member = Member { id: 10, name: "Dara", moderator: false };
pub const MODERATOR: Member = Member { id: 11, name: "Amina", moderator: true };
pub const MEMBERS: [Member; 3] = [
    MODERATOR,
    Member { id: 12, name: "Bello", moderator: false },
    Member { id: 13, name: "Chidi", moderator: false },
];

impl Member {
    pub fn find(id: u64) -> Option<Member> {
        MEMBERS.into_iter().find(|member| member.id == id)
    }

    /// A member or the bot, as a command's target.
    pub fn user(id: u64) -> Option<chat::User> {
        Member::find(id).or((id == BOT.id).then_some(BOT)).map(Member::as_user)
    }

    pub fn as_user(self) -> chat::User {
        let kind = if self.id == BOT.id { UserKind::ThisBot } else { UserKind::Person };
        chat::User { id: UserId(self.id), name: self.name.to_owned(), kind }
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct DemoChannel {
    pub id: u64,
    pub name: &'static str,
}

pub const CHANNELS: [DemoChannel; 2] =
    [DemoChannel { id: 21, name: "dara" }, DemoChannel { id: 22, name: "general" }];
