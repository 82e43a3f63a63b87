//! How each kind of value is written in a control's id.

use super::draft::Draft;
use crate::model::{AttemptId, ChallengeId, GameId, Table, UserId};
use crate::rules::{Level, Variant};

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

fields!(bool, u8, u32, usize, GameId, ChallengeId, AttemptId, UserId, Variant;
    Self::to_string; |text| text.parse().ok());
fields!(Draft; Self::to_string; Draft::read);
fields!(Level; |level| level.number().to_string(); |text| Level::new(text.parse().ok()?));
fields!(Table; |&table| table_name(table); read_table);
fields!(Option<UserId>; |user| user.unwrap_or(UserId(0)).to_string();
    |text| text.parse().ok().map(|user| (user != UserId(0)).then_some(user)));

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
        return [Table::Ladder, Table::Dailies].into_iter().find(|&it| table_name(it) == name);
    };
    Some(Table::Ratings { variant: variant.parse().ok()?, season: season.parse().ok()? })
}
