//! What the schedule holds.

use super::ids::{ChallengeId, GameId, ServerId, TournamentId};
use super::time::Time;

/// Something that is due at a time. The schedule holds each once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::EnumDiscriminants)]
#[strum_discriminants(
    name(TaskKind),
    derive(strum::EnumString, strum::IntoStaticStr, strum::VariantNames),
    strum(serialize_all = "kebab-case")
)]
pub enum Task {
    /// A running game's next reminder or deadline.
    Alarm(GameId),
    ComputerTurn(GameId),
    /// The end of a challenge's life.
    Lapse(ChallengeId),
    /// A tournament's next step.
    Tournament(TournamentId),
    /// Deleting the data of a server that has removed the bot.
    Purge(ServerId),
    /// Rating a server's games again after a moderator's ruling.
    Recompute(ServerId),
    /// A new day in a server's home channel: the daily puzzle, and once a week the recap.
    Home(ServerId),
    /// Overwriting what the write-ahead log still holds of erased data.
    Scrub,
    /// Showing again the cards that have changed since this time, which was just before a restart.
    /// An edit that the stopped process had sent may have landed on a newer one.
    Reshow(Time),
}

#[derive(Clone, Copy, Debug)]
pub struct DueTask {
    pub task: Task,
    /// How often in a row it has failed.
    pub tries: u32,
}
