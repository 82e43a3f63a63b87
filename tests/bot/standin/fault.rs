//! Calls to the HTTP API, and what can go wrong with them.

use std::time::{Duration, Instant};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Route {
    Application,
    GatewayBot,
    ListCommands,
    Register,
    ListEmoji,
    CreateEmoji,
    /// An interaction's first answer.
    Callback,
    TokenGet,
    TokenEdit,
    TokenDelete,
    FollowUp,
    Post,
    Edit,
    Delete,
    OpenThread,
    EditThread,
    AddToThread,
    OpenDirectMessages,
    GetChannel,
    GetRoles,
    GetOwnMember,
}

impl Route {
    /// Whether the call rests on an interaction's token, and not on the bot's.
    pub fn is_by_interaction(self) -> bool {
        use Route::*;
        matches!(self, Callback | TokenGet | TokenEdit | TokenDelete | FollowUp)
    }

    pub fn is_by_channel(self) -> bool {
        use Route::*;
        matches!(self, Post | Edit | Delete | OpenThread | EditThread | AddToThread)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Call {
    pub route: Route,
    pub at: Instant,
    pub has_file: bool,
    /// Of the answer; 0 until there is one, and for a call that was never carried out.
    pub status: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// 429, with this `Retry-After`.
    RateLimited(Duration),
    /// 429 for a resource that others use too. It names no bucket.
    SharedLimit(Duration),
    /// 500, in JSON.
    ServerError,
    /// 502, in HTML.
    BadGateway,
    /// 400, as for a payload that Discord has a new objection to.
    Rejected,
    /// The call is neither carried out nor answered.
    Stall,
    /// It is carried out after a while, even if the caller has gone.
    Slow(Duration),
    /// It is carried out, but the answer is a 502.
    AnswerLost,
    /// It is carried out, and never answered.
    AnswerStalled,
    /// It is carried out, and answered with 204, as by a proxy that drops the query.
    AnswerEmpty,
}
