//! People, their settings and their puzzles, and what moderators have set.

use std::collections::HashMap;

use super::caller::Caller;
use super::ids::{AttemptId, ChannelId, Keyed, PlayerId, ServerId, UserId};
use super::refusal::{Refusal, ensure};
use super::time::Day;
use super::timing::TimeControl;
use crate::rules::{Turn, Variant};

/// A person, as one server knows them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: PlayerId,
    /// `None`, like the name, once the person has been erased.
    pub user: Option<UserId>,
    pub name: Option<String>,
    /// The language of their Discord when they last played.
    pub locale: Option<String>,
    pub barred: bool,
    /// Has finished neither a game nor the course.
    pub newcomer: bool,
    pub preferences: Preferences,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preferences {
    pub reminders: bool,
    pub challenges: bool,
    pub animation: bool,
    /// Step-by-step controls, even where the grid would fit.
    pub compact: bool,
    pub theme: Option<String>,
    /// `None` follows their Discord.
    pub language: Option<String>,
}

impl Player {
    /// Stands for someone whose row has been deleted.
    pub fn erased() -> Player {
        let preferences = Preferences::default();
        Player {
            id: PlayerId(0),
            user: None,
            name: None,
            locale: None,
            barred: false,
            newcomer: false,
            preferences,
        }
    }

    /// Whether a name is stored, and the stored locale is still the caller's.
    pub fn is_known_as(&self, caller: &Caller) -> bool {
        self.name.is_some() && self.locale.as_ref() == Some(&caller.locale)
    }

    pub fn language(&self) -> Option<&str> {
        self.preferences.language.as_deref().or(self.locale.as_deref())
    }
}

impl Default for Preferences {
    fn default() -> Preferences {
        let (reminders, challenges, animation) = (true, true, true);
        Preferences {
            reminders,
            challenges,
            animation,
            compact: false,
            theme: None,
            language: None,
        }
    }
}

/// Everyone who has chosen a language, with its locale.
#[derive(Debug, Default)]
pub struct ChosenLanguages {
    pub people: HashMap<UserId, String>,
    pub servers: HashMap<ServerId, String>,
}

/// A try at a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub id: Keyed<AttemptId>,
    pub puzzle: u32,
    /// Set if this is that day's daily puzzle.
    pub day: Option<Day>,
    /// Both sides' turns so far.
    pub turns: Vec<Turn>,
    /// The solver's rating has yet to be changed by this try.
    pub at_stake: bool,
    pub finished: bool,
}

/// How a member has fared with one day's puzzle in one server.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DailyResult {
    pub mistakes: u32,
    /// On its day, and without having seen the solution anywhere.
    pub solved: bool,
    /// They have seen its solution, here or anywhere else.
    pub revealed: bool,
    pub shared: bool,
}

/// A member's daily puzzles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Dailies {
    pub solved: u32,
    /// The days in a row that ended with `last`.
    pub streak: u32,
    pub last: Day,
}

impl Dailies {
    /// A streak stands until a whole day has been missed, or a day's solution has been shown.
    pub fn streak_on(self, today: Day) -> u32 {
        if today.0 - self.last.0 <= 1 { self.streak } else { 0 }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ServerSettings {
    pub season: u32,
    pub variant: Variant,
    /// For challenges that name none.
    pub clock: Option<TimeControl>,
    /// Of public messages. With `None`, a board follows its players, and the rest follows Discord.
    pub language: Option<String>,
    /// The name of the zone of times that are typed without one. `None` is UTC.
    pub zone: Option<String>,
    /// Each game gets a thread of its own.
    pub threads: bool,
    /// Where games may be played; empty means anywhere.
    pub channels: Vec<ChannelId>,
}

impl Default for ServerSettings {
    fn default() -> ServerSettings {
        ServerSettings {
            season: 1,
            variant: Variant::default(),
            clock: None,
            language: None,
            zone: None,
            threads: false,
            channels: vec![],
        }
    }
}

impl ServerSettings {
    pub fn has_games_in(&self, channel: ChannelId) -> bool {
        self.channels.is_empty() || self.channels.contains(&channel)
    }

    /// Refuses a caller who is where the moderators have ruled out games.
    pub fn allow_games(&self, caller: &Caller) -> Result<(), Refusal> {
        let allowed =
            self.channels.is_empty() || self.channels.iter().any(|&id| caller.is_within(id));
        ensure(allowed, Refusal::WrongChannel(self.channels.clone()))
    }
}
