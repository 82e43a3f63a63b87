//! `/dara-admin check`: a sample board, and the report on what Discord did with it.
//!
//! The reply holds the sample. A carrier that has something to try takes the [`Check`] that comes
//! with it, and sends the report in its place.

use super::context::{Answer, Context, Placement};
use super::input::{Control, Draft};
use super::picture::scene;
use super::play::{Pad, Taps};
use super::protocol::{Input, Message, Response};
use super::text::{Language, mention, say};
use super::view::View;
use crate::club::Result;
use crate::model::{BotPermission, ChannelAccess, UserId};
use crate::rules::{Game, Setup};

const SAMPLE_TURNS: [&str; 6] = ["c3", "c4", "b2", "d4", "d3", "b5"];
/// Discord's account of a fault can list every component of a message.
const MOST_DETAIL_CHARS: usize = 120;

/// One thing that the bot relies on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Probe {
    Reply,
    EditReply,
    KeepPicture,
    Emoji,
    Post,
    EditPost,
    Ping,
    Thread,
    Delete,
}

pub enum Finding {
    Worked,
    /// With Discord's own words.
    Failed(Cause, String),
    /// It needs something else that failed.
    NotTried,
}

#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Cause {
    Permission,
    UploadsLimited,
    /// Discord did not answer, or asked for a wait.
    Passing,
    /// The bot's emoji have not been registered.
    NoEmoji,
    Other,
}

pub struct Check {
    pub sample: Message,
    pub ping: Message,
    pub thread_name: String,
    pub caller: UserId,
    pub access: ChannelAccess,
    text: Language,
}

pub async fn sample(cx: &Context) -> Result<Answer> {
    cx.club.moderation(&cx.caller)?;
    let (text, mut game) = (cx.private_text, Game::new(Setup::default().start()));
    for turn in SAMPLE_TURNS.iter().filter_map(|turn| turn.parse().ok()) {
        game.play(turn)?;
    }
    let idle = |draft: Draft| Control::Idle {
        slot: draft.squares.last().map_or(0, |square| square.index() as u8),
    };
    let (position, draft) = (game.position(), &Draft::default());
    let pad = Pad { text, position, draft, compact: false, taps: Taps::Legal, control: &idle };
    let more = text.button("button-more", &Control::Idle { slot: u8::MAX }).enabled_if(false);
    let view = View::from(say!(text, "check-no-discord"));
    Ok(Placement::Private.of(pad.show(view, more, scene(&game), &cx.preferences().await?)))
}

impl Check {
    /// `None` unless `response` is the answer to `/dara-admin check`.
    pub(super) fn of(
        cx: &Context,
        input: &Input,
        access: &[ChannelAccess],
        response: &Response,
    ) -> Option<Box<Check>> {
        if !matches!(input, Input::Command(given) if given.subcommand == "check") {
            return None;
        }
        let (text, caller) = (cx.private_text, cx.caller.user);
        let ping = say!(text, "check-ping", name = mention(caller));
        Some(Box::new(Check {
            sample: Message { text: say!(text, "check-running"), ..response.message()?.clone() },
            ping: Message { pings: vec![caller], ..ping.into() },
            thread_name: say!(text, "check-thread-name"),
            caller,
            access: ChannelAccess::find(access, cx.channel.id),
            text,
        }))
    }

    /// The sample board, with the findings in a code block that can be copied whole.
    pub fn report(&self, findings: &[(Probe, Finding)]) -> Message {
        let text = self.text;
        let lacks = match self.access.lacks.as_slice() {
            [] => say!(text, "check-lacks-nothing"),
            lacks => say!(text, "check-lacks", permissions = text.permissions(lacks)),
        };
        let heading = [format!("dara {}", env!("CARGO_PKG_VERSION")), lacks];
        let lines = findings.iter().map(|(probe, finding)| self.describe(*probe, finding));
        let lines = Vec::from_iter(heading.into_iter().chain(lines)).join("\n");
        let report = format!("```\n{}\n```\n{}", lines.replace('`', "'"), say!(text, "check-look"));
        // Without its picture the report has to fit beside the diagram, and the grid shows the board.
        Message { text: report, attachment_as_text: Some(String::new()), ..self.sample.clone() }
    }

    fn describe(&self, probe: Probe, finding: &Finding) -> String {
        let (text, name) = (self.text, <&str>::from(probe));
        let what = say!(text, "check-probe", probe = name);
        match finding {
            Finding::Worked => format!("✅ {what}"),
            Finding::NotTried => format!("➖ {}", say!(text, "check-not-tried", what)),
            Finding::Failed(cause, detail) => {
                let detail = String::from_iter(detail.chars().take(MOST_DETAIL_CHARS));
                let instead = say!(text, "check-instead", probe = name);
                let permissions = text.permissions(&self.to_allow(probe));
                let mend = say!(text, "check-mend", cause = <&str>::from(cause), permissions);
                format!("❌ {what}: {detail}\n   {instead}\n   {mend}")
            }
        }
    }

    /// The permissions that a probe needs and the bot is known to lack, or else all that it needs.
    fn to_allow(&self, probe: Probe) -> Vec<BotPermission> {
        use BotPermission::*;
        let sending = self.access.sending();
        let needed = match probe {
            Probe::Post => vec![ViewChannel, sending, AttachFiles],
            Probe::Ping => vec![ViewChannel, sending],
            Probe::Thread => vec![ViewChannel, CreatePublicThreads, SendMessagesInThreads],
            Probe::Delete => vec![ViewChannel],
            _ => vec![ViewChannel, AttachFiles],
        };
        let lacking = self.access.missing(&needed);
        if lacking.is_empty() { needed } else { lacking }
    }
}
