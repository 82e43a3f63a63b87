//! The ids of buttons and selects: fields joined by colons.
//!
//! Ids stay in channels for ever, so a released one must always be read. They carry no authority:
//! anyone can send any id, and `club` checks it as it would a command.

use std::fmt;

use super::draft::Draft;
use crate::club::{AttemptId, ChallengeId, GameId, Level, Table, UserId};
use crate::rules::Variant;

/// An enum whose cases have fixed names.
macro_rules! named {
    ($(#[$doc:meta])* $type:ident { $($case:ident = $name:literal),* $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(super) enum $type { $($case),* }

        impl $type {
            pub(super) const ALL: &[$type] = &[$($type::$case),*];

            pub(super) fn name(self) -> &'static str {
                match self { $($type::$case => $name),* }
            }

            pub(super) fn named(name: &str) -> Option<$type> {
                $type::ALL.iter().copied().find(|case| case.name() == name)
            }
        }
    };
}

named! {
    /// Something to do with a game. One that is also a subcommand has the same name.
    Deed {
        Board = "board", More = "more", Resign = "resign", ConfirmResign = "resign-now",
        Draw = "draw", Undo = "undo", Claim = "claim", Hint = "hint", Export = "export",
        Review = "review", Replay = "replay", Rematch = "rematch",
    }
}

named!(Rsvp { Accept = "accept", Decline = "decline", Cancel = "cancel" });

named! {
    /// A player's setting that is on or off.
    Switch { Reminders = "reminders", Challenges = "challenges", Animation = "animation", Compact = "compact" }
}

named! {
    /// What a moderator confirms; it comes with a game's number, a user's id or a season.
    Ruling { End = "end", Void = "void", Bar = "bar", Season = "season" }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Control {
    /// A tap on a board, with all that has been chosen in this turn.
    Tap {
        game: GameId,
        version: u32,
        draft: Draft,
    },
    /// A typed turn, once the player has said which game it was for.
    Typed {
        game: GameId,
        version: u32,
        draft: Draft,
    },
    Game(Deed, GameId),
    /// Unlike a deed it could be done twice over, so it names the version to undo from.
    Undo {
        game: GameId,
        version: u32,
    },
    Challenge(Rsvp, ChallengeId),
    Offer {
        game: GameId,
        version: u32,
        accept: bool,
    },
    /// The owner is the one whose place a public leaderboard shows; a private one has none.
    Page {
        owner: Option<UserId>,
        table: Table,
        page: u32,
    },
    PickTable {
        owner: Option<UserId>,
    },
    Rules(Variant),
    PickRules,
    /// Turn 0 is the overview. Two buttons may lead to one turn, so each has its own `slot`.
    Review {
        game: GameId,
        turn: usize,
        slot: u8,
    },
    Play(Level),
    Learn,
    Lesson(u8),
    LessonTap {
        lesson: u8,
        step: usize,
        draft: Draft,
    },
    NextPuzzle,
    PuzzleTap {
        attempt: AttemptId,
        turns: usize,
        draft: Draft,
    },
    Reveal(AttemptId),
    Set(Switch, bool),
    PickTheme,
    Erase {
        confirmed: bool,
    },
    Rule(Ruling, u64),
    Dismiss,
}

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let id = |owner: &Option<UserId>| owner.map_or(0, |user| user.0);
        match self {
            Control::Tap { game, version, draft } => write!(f, "tap:{game}:{version}:{draft}"),
            Control::Typed { game, version, draft } => write!(f, "typed:{game}:{version}:{draft}"),
            Control::Game(deed, game) => write!(f, "game:{}:{game}", deed.name()),
            Control::Undo { game, version } => write!(f, "undo:{game}:{version}"),
            Control::Challenge(rsvp, id) => write!(f, "challenge:{}:{id}", rsvp.name()),
            Control::Offer { game, version, accept } => {
                write!(f, "offer:{game}:{version}:{accept}")
            }
            Control::Page { owner, table, page } => {
                write!(f, "page:{}:{}:{page}", id(owner), table_name(*table))
            }
            Control::PickTable { owner } => write!(f, "table:{}", id(owner)),
            Control::Rules(variant) => write!(f, "rules:{variant}"),
            Control::PickRules => write!(f, "rules"),
            Control::Review { game, turn, slot } => write!(f, "review:{game}:{turn}:{slot}"),
            Control::Play(level) => write!(f, "play:{}", level.number()),
            Control::Learn => write!(f, "learn"),
            Control::Lesson(lesson) => write!(f, "lesson:{lesson}"),
            Control::LessonTap { lesson, step, draft } => {
                write!(f, "lesson:{lesson}:{step}:{draft}")
            }
            Control::NextPuzzle => write!(f, "puzzle"),
            Control::PuzzleTap { attempt, turns, draft } => {
                write!(f, "puzzle:{attempt}:{turns}:{draft}")
            }
            Control::Reveal(attempt) => write!(f, "reveal:{attempt}"),
            Control::Set(switch, on) => write!(f, "set:{}:{on}", switch.name()),
            Control::PickTheme => write!(f, "theme"),
            Control::Erase { confirmed } => write!(f, "erase:{confirmed}"),
            Control::Rule(ruling, subject) => write!(f, "admin:{}:{subject}", ruling.name()),
            Control::Dismiss => write!(f, "dismiss"),
        }
    }
}

impl Control {
    pub(super) fn read(id: &str) -> Option<Control> {
        fn value<T: std::str::FromStr>(text: &str) -> Option<T> {
            text.parse().ok()
        }
        let game = |text| value(text).map(GameId);
        let owner = |text| value(text).map(|id: u64| (id != 0).then_some(UserId(id)));
        Some(match *id.splitn(5, ':').collect::<Vec<_>>() {
            ["tap", id, version, draft] => Control::Tap {
                game: game(id)?,
                version: value(version)?,
                draft: Draft::read(draft)?,
            },
            ["typed", id, version, draft] => Control::Typed {
                game: game(id)?,
                version: value(version)?,
                draft: Draft::read(draft)?,
            },
            ["game", deed, id] => Control::Game(Deed::named(deed)?, game(id)?),
            ["undo", id, version] => Control::Undo { game: game(id)?, version: value(version)? },
            ["challenge", rsvp, id] => {
                Control::Challenge(Rsvp::named(rsvp)?, ChallengeId(value(id)?))
            }
            ["offer", id, version, accept] => {
                Control::Offer { game: game(id)?, version: value(version)?, accept: value(accept)? }
            }
            ["page", user, table, page] => {
                Control::Page { owner: owner(user)?, table: read_table(table)?, page: value(page)? }
            }
            ["table", user] => Control::PickTable { owner: owner(user)? },
            ["rules", variant] => Control::Rules(value(variant)?),
            ["rules"] => Control::PickRules,
            ["review", id, turn, slot] => {
                Control::Review { game: game(id)?, turn: value(turn)?, slot: value(slot)? }
            }
            ["play", level] => Control::Play(Level::new(value(level)?)?),
            ["learn"] => Control::Learn,
            ["lesson", lesson] => Control::Lesson(value(lesson)?),
            ["lesson", lesson, step, draft] => Control::LessonTap {
                lesson: value(lesson)?,
                step: value(step)?,
                draft: Draft::read(draft)?,
            },
            ["puzzle"] => Control::NextPuzzle,
            ["puzzle", attempt, turns, draft] => Control::PuzzleTap {
                attempt: AttemptId(value(attempt)?),
                turns: value(turns)?,
                draft: Draft::read(draft)?,
            },
            ["reveal", attempt] => Control::Reveal(AttemptId(value(attempt)?)),
            ["set", switch, on] => Control::Set(Switch::named(switch)?, value(on)?),
            ["theme"] => Control::PickTheme,
            ["erase", confirmed] => Control::Erase { confirmed: value(confirmed)? },
            ["admin", ruling, subject] => Control::Rule(Ruling::named(ruling)?, value(subject)?),
            ["dismiss"] => Control::Dismiss,
            _ => return None,
        })
    }
}

/// `ladder`, `dailies`, or a variant and a season such as `dara.1`.
pub(super) fn table_name(table: Table) -> String {
    match table {
        Table::Ratings { variant, season } => format!("{variant}.{season}"),
        Table::Ladder => "ladder".to_owned(),
        Table::Dailies => "dailies".to_owned(),
    }
}

pub(super) fn read_table(name: &str) -> Option<Table> {
    match name.split_once('.') {
        Some((variant, season)) => {
            Some(Table::Ratings { variant: variant.parse().ok()?, season: season.parse().ok()? })
        }
        None => {
            [Table::Ladder, Table::Dailies].into_iter().find(|&table| table_name(table) == name)
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::{Index, select};

    use super::*;

    /// One id of every kind. These are in people's channels: add to the list, and never change it.
    const RELEASED: &[&str] = &[
        "tap:12:30:",
        "tap:12:30:c3c4e5",
        "tap:12:3:c3d",
        "typed:12:30:c3c4",
        "game:board:12",
        "game:more:12",
        "game:resign:12",
        "game:resign-now:12",
        "game:draw:12",
        "game:undo:12",
        "game:claim:12",
        "game:hint:12",
        "game:export:12",
        "game:review:12",
        "game:replay:12",
        "game:rematch:12",
        "undo:12:30",
        "challenge:accept:3",
        "challenge:decline:3",
        "challenge:cancel:3",
        "offer:12:30:true",
        "page:18446744073709551615:dara.2:4",
        "page:0:ladder:0",
        "page:0:dailies:1",
        "table:7",
        "rules:shiva",
        "rules",
        "review:12:9:1",
        "play:1",
        "learn",
        "lesson:2",
        "lesson:2:0:c2",
        "puzzle",
        "puzzle:5:2:c3c4",
        "reveal:5",
        "set:reminders:false",
        "set:challenges:true",
        "set:animation:true",
        "set:compact:true",
        "theme",
        "erase:true",
        "admin:end:12",
        "admin:void:12",
        "admin:bar:7",
        "admin:season:1",
        "dismiss",
    ];

    #[test]
    fn released_ids_are_read_and_written_unchanged() {
        for &id in RELEASED {
            assert_eq!(Control::read(id).map(|control| control.to_string()).as_deref(), Some(id));
        }
    }

    proptest! {
        #![proptest_config(crate::seeded(5000))]

        #[test]
        fn a_damaged_id_is_refused_or_read_consistently(
            id in select(RELEASED),
            at in any::<Index>(),
            junk in "[0-9a-h:.]{0,3}|\\PC{0,2}",
        ) {
            let at = at.index(id.len());
            if let Some(control) = Control::read(&format!("{}{junk}{}", &id[..at], &id[at + 1..])) {
                prop_assert_eq!(Control::read(&control.to_string()), Some(control));
            }
        }
    }
}
