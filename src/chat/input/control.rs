//! The ids of buttons and selects: fields joined by colons.
//!
//! An id may change between releases, since one that cannot be read renews its message. It must
//! only never come to mean something else. Ids carry no authority: anyone can send any id, and
//! `club` checks it as it would a command.

use std::fmt;

use super::draft::Draft;
use super::field::{Field, fields};
use super::options::TournamentTable;
use crate::club::Fallback;
use crate::model::{
    AttemptId, ChallengeId, Day, GameId, GamePace, HostedGame, Keyed, StudyId, Table, Time,
    TournamentId, TurnForm, UserId,
};
use crate::rules::{Level, Position, Side, Variant};

/// Declares an enum that is written as a case's name and then its fields.
macro_rules! written_with_colons {
    ($(#[$about:meta])* $type:ident {
        $($(#[$doc:meta])* $name:literal => $case:ident $({ $($field:ident: $kind:ty),* })?,)*
    }) => {
        $(#[$about])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum $type {
            $($(#[$doc])* $case $({ $($field: $kind),* })?,)*
        }

        impl Field for $type {
            fn write(&self) -> String {
                match self {
                    $($type::$case $({ $($field),* })? => {
                        [$name.to_owned() $($(, $field.write())*)?].join(":")
                    })*
                }
            }

            fn read(parts: &mut std::str::Split<char>) -> Option<$type> {
                let name = parts.next()?;
                // Two cases may share a name, and then their fields tell them apart.
                $(if name == $name {
                    let whole = |rest: &mut std::str::Split<char>| {
                        let read = $type::$case $({ $($field: Field::read(rest)?),* })?;
                        rest.next().is_none().then_some(read)
                    };
                    if let Some(read) = whole(&mut parts.clone()) {
                        parts.for_each(drop);
                        return Some(read);
                    }
                })*
                None
            }
        }
    };
}

written_with_colons! {
    Control {
        /// A tap on a board, with all that has been chosen in this turn.
        "tap" => Tap { game: Keyed<GameId>, version: Keyed<u32>, draft: Draft },
        /// A typed turn, once the player has said which game it was for.
        "typed" => Typed { game: Keyed<GameId>, version: Keyed<u32>, draft: Draft, form: TurnForm },
        "game" => Game { action: GameAction, game: Keyed<GameId> },
        /// It names the version to undo from, so that a second press takes back no second turn.
        "undo" => Undo { game: Keyed<GameId>, version: Keyed<u32> },
        "challenge" => Challenge { rsvp: Rsvp, id: Keyed<ChallengeId> },
        "offer" => Offer { game: Keyed<GameId>, number: u32, accept: bool },
        /// The owner is the one whose place a public leaderboard shows; a private one has none.
        "page" => Page { owner: Option<UserId>, table: Table, page: u32 },
        "table" => PickTable { owner: Option<UserId> },
        "week" => Week,
        "lobby" => Lobby { action: LobbyAction },
        "daily" => Daily { day: Day },
        "share" => ShareDaily { day: Day },
        /// On a profile.
        "versus" => ChallengeMember { member: UserId },
        /// These three challenge a friend step by step.
        "friend" => Friend,
        "whom" => PickFriend,
        "versus" => Invite { member: UserId, pace: GamePace },
        "home" => MakeHome,
        "history" => OpenHistory { player: UserId },
        "history" => History { player: UserId, opponent: Option<UserId>, page: u32 },
        "block" => Block { member: UserId, on: bool },
        "blocks" => Blocks,
        "log" => Log { page: u32 },
        "rules" => Rules { variant: Variant },
        "rules" => PickRules,
        /// Turn 0 is the overview. Two buttons may lead to one turn, and `slot` keeps their ids apart.
        "review" => Review { game: Keyed<GameId>, turn: usize, slot: u8 },
        /// These three are about the error that follows so many of a game's turns.
        "why" => Why { game: Keyed<GameId>, turns: usize },
        "retry" => Retry { game: Keyed<GameId>, turns: usize, drill: Drill, draft: Draft },
        "better" => Better { game: Keyed<GameId>, turns: usize, drill: Drill },
        "mistakes" => Mistakes { in_place: bool },
        "analyse" => AnalyseGame { game: Keyed<GameId>, turns: usize },
        "analyse" => AnalysePosition { position: Position },
        /// An analysis board after so many turns.
        "study" => StudyStep { study: Keyed<StudyId>, turns: usize, slot: u8 },
        /// Afterwards the board has its squares if `tapping`, and otherwise its steps.
        "study" => StudyTap { study: Keyed<StudyId>, turns: usize, tapping: bool, draft: Draft },
        "study" => StudyRestore { study: Keyed<StudyId> },
        "share" => Share { position: Position },
        "play" => PlayFrom { level: Level, position: Position },
        "play" => Play { level: Level },
        /// At the next level of whoever presses it.
        "play" => PlayNext,
        "learn" => Learn,
        "lesson" => Lesson { lesson: u8 },
        "lesson" => LessonTap { lesson: u8, step: usize, draft: Draft },
        "puzzle" => NextPuzzle,
        "puzzle" => PuzzleTap { attempt: Keyed<AttemptId>, turns: usize, draft: Draft },
        "reveal" => Reveal { attempt: Keyed<AttemptId> },
        "set" => Set { switch: Switch, on: bool },
        "theme" => PickTheme,
        "language" => PickLanguage,
        "help" => PickHelp,
        "erase" => Erase { confirmed: bool },
        "admin" => Rule { ruling: Ruling },
        "tournament" => Tournament { action: TournamentAction, id: Keyed<TournamentId> },
        "tournament" => TournamentPage { table: TournamentTable, id: Keyed<TournamentId>, page: usize },
        "organise" => Organise { id: Keyed<TournamentId>, pass: u32, order: Order },
        "postpone" => Postpone { id: Keyed<TournamentId>, pass: u32, to: Time },
        "dismiss" => Dismiss,
        /// A disabled button that keeps another's place.
        "idle" => Idle { slot: u8 },
    }
}

written_with_colons! {
    /// What a moderator confirms.
    #[derive(Copy)]
    Ruling {
        "end" => End { game: Keyed<GameId> },
        "decide" => Decide { game: Keyed<GameId>, winner: Option<Side> },
        "void" => Void { game: Keyed<GameId> },
        /// Voids a game that cannot be read, and so has no key.
        "clear" => Clear { game: GameId },
        "bar" => Bar { member: UserId },
        "season" => Season { ending: u32 },
    }
}

written_with_colons! {
    /// What an organiser confirms.
    #[derive(Copy)]
    Order {
        "cancel" => Cancel,
        "remove" => Remove { member: UserId },
    }
}

/// A control on a tournament's card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum TournamentAction {
    Join,
    Leave,
    Ready,
    Pause,
    Standings,
    Games,
    Start,
    Reschedule,
    /// The organiser's Pause. [`TournamentAction::Pause`] is an arena player's.
    Hold,
    Resume,
    Cancel,
    /// The select that enters a level.
    Computer,
}

written_with_colons! {
    #[derive(Copy)]
    LobbyAction {
        "page" => Page { page: u32 },
        /// Unlike a challenge's own Accept, it is not on the message that becomes the board.
        "accept" => Accept { id: Keyed<ChallengeId> },
        /// The position that a challenge begins from, with Accept.
        "look" => Look { id: Keyed<ChallengeId> },
        "watch" => Watch { game: Keyed<GameId> },
        /// An open challenge on the server's own terms.
        "seek" => Seek,
        "alert" => Alert { on: bool },
        "move" => MoveHere { id: Keyed<ChallengeId> },
    }
}

/// Something to do with a game. One that is also a subcommand has the same name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum GameAction {
    Board,
    More,
    Resign,
    #[strum(serialize = "resign-now")]
    ConfirmResign,
    Draw,
    Undo,
    Claim,
    Hint,
    Export,
    Review,
    Analyse,
    Replay,
    Rematch,
    #[strum(serialize = "next-level")]
    NextLevel,
    Live,
    #[strum(serialize = "relink")]
    ReplaceLinks,
    /// The board in words.
    Describe,
    /// Turns the presser's compact controls on.
    Compact,
    #[strum(serialize = "compact-off")]
    CompactOff,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Rsvp {
    Accept,
    Decline,
    Cancel,
}

/// Why an error is being tried again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drill {
    /// From its review, where nothing is at stake.
    Review,
    /// It is one of the player's own mistakes, which a good turn now would mend. It had been tried
    /// this often when it was opened.
    Fresh { tries: u32 },
    /// The same, after a wrong try.
    Missed,
}

fields!(Drill;
    |&drill| match drill {
        Drill::Review => "review".to_owned(),
        Drill::Fresh { tries } => tries.to_string(),
        Drill::Missed => "missed".to_owned(),
    };
    |text| match text {
        "review" => Some(Drill::Review),
        "missed" => Some(Drill::Missed),
        tries => Some(Drill::Fresh { tries: tries.parse().ok()? }),
    }
);

/// A player's setting that is on or off.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Switch {
    Reminders,
    Challenges,
    Animation,
    Compact,
}

fields!(GameAction, GamePace, TurnForm, Rsvp, Switch, TournamentAction, TournamentTable; Self::to_string; |text| text.parse().ok());

impl Control {
    pub fn read(id: &str) -> Option<Control> {
        Field::read(&mut id.split(':'))
    }

    pub fn action(action: GameAction, game: &HostedGame) -> Control {
        match action {
            GameAction::Undo => Control::Undo { game: game.keyed(), version: game.stamp() },
            _ => Control::Game { action, game: game.keyed() },
        }
    }
}

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.write())
    }
}

impl GameAction {
    /// Which game its command means when it names none.
    pub fn fallback(self) -> Fallback {
        match self {
            GameAction::Review | GameAction::Analyse => Fallback::Finished,
            GameAction::Export | GameAction::Replay | GameAction::Live => {
                Fallback::RunningOrFinished
            }
            GameAction::Hint => Fallback::AgainstComputer,
            _ => Fallback::Running,
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::{Index, select};

    use super::*;

    /// Ids with each kind of field.
    const EXAMPLES: &[&str] = &[
        "tap:12.a0f3:30.0:",
        "tap:12.a0f3:30.9c1:c3c4e5",
        "typed:12.a0f3:3.9c1:c3d:unmarked",
        "game:resign-now:12.a0f3",
        "challenge:accept:3.f",
        "offer:12.a0f3:30:true",
        "page:18446744073709551615:dara.2:4",
        "page:0:ladder:0",
        "rules:shiva",
        "rules",
        "review:12.a0f3:9:1",
        "lesson:2",
        "lesson:2:0:c2",
        "puzzle:5.1b:2:c3c4",
        "set:reminders:false",
        "admin:bar:7",
        "admin:decide:12.a0f3:draw",
        "idle:3",
    ];

    #[test]
    fn ids_are_read_and_written_unchanged() {
        for &id in EXAMPLES {
            assert_eq!(Control::read(id).map(|control| control.to_string()).as_deref(), Some(id));
        }
    }

    proptest! {
        #![proptest_config(crate::seeded(5000))]

        #[test]
        fn a_damaged_id_is_refused_or_read_consistently(
            id in select(EXAMPLES),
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
