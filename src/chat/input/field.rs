//! How each kind of value is written in a control's id.

use super::draft::Draft;
use crate::model::{
    AttemptId, ChallengeId, Day, GameId, Keyed, StudyId, Table, Time, TournamentId, UserId,
};
use crate::rules::{Level, Position, Side, Variant};

pub trait Field: Sized {
    fn write(&self) -> String;

    /// Takes as many of the id's parts as it needs.
    fn read(parts: &mut std::str::Split<char>) -> Option<Self>;
}

/// `fields!(types; how one is written; how a text is read)`
macro_rules! fields {
    ($($type:ty),+; $write:expr; $read:expr) => {$(
        impl Field for $type {
            fn write(&self) -> String {
                let write: fn(&Self) -> String = $write;
                write(self)
            }

            fn read(parts: &mut std::str::Split<char>) -> Option<Self> {
                let read: fn(&str) -> Option<Self> = $read;
                read(parts.next()?)
            }
        }
    )+};
}
pub(super) use fields;

fields!(bool, u8, u32, usize, UserId, GameId, Variant, Keyed<u32>, Position, Keyed<GameId>,
    Keyed<ChallengeId>, Keyed<AttemptId>, Keyed<TournamentId>, Keyed<StudyId>;
    Self::to_string; |text| text.parse().ok());
fields!(Day; |day| day.0.to_string(); |text| text.parse().ok().map(Day));
fields!(Time; |time| time.0.to_string(); |text| text.parse().ok().map(Time));
fields!(Draft; Self::to_string; Draft::read);
fields!(Level; |level| level.number().to_string(); |text| Level::new(text.parse().ok()?));
fields!(Option<Side>; |&winner| winner_name(winner).to_owned(); read_winner);
fields!(Table; |&table| table_name(table); read_table);
fields!(Option<UserId>; |user| user.unwrap_or(UserId(0)).to_string();
    |text| text.parse().ok().map(|user| (user != UserId(0)).then_some(user)));

fn winner_name(winner: Option<Side>) -> &'static str {
    winner.map_or("draw", Side::name)
}

pub fn read_winner(name: &str) -> Option<Option<Side>> {
    Some(Side::named(name)).filter(|&winner| winner_name(winner) == name)
}

/// `ladder`, `dailies`, or a variant and a season such as `dara.1`.
pub fn table_name(table: Table) -> String {
    match table {
        Table::Ratings { variant, season } => format!("{variant}.{season}"),
        Table::Ladder => "ladder".to_owned(),
        Table::Dailies => "dailies".to_owned(),
    }
}

pub fn read_table(name: &str) -> Option<Table> {
    let Some((variant, season)) = name.split_once('.') else {
        return [Table::Ladder, Table::Dailies]
            .into_iter()
            .find(|&table| table_name(table) == name);
    };
    Some(Table::Ratings { variant: variant.parse().ok()?, season: season.parse().ok()? })
}
