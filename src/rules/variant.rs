use std::fmt;
use std::str::FromStr;

use super::{Bitboard, RANKS};

/// Dara, or one of its relatives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// Rows protect their counters.
    #[default]
    Dara,
    /// Rows may be dropped, and a slide may capture twice.
    Derrah,
    /// Derrah, on a square board by default.
    Wari,
    /// Counters are dropped in pairs, and shrinking a run to three captures.
    Dala,
    /// Derrah with thirteen counters.
    Alkarhat,
    /// Rows freeze, and three unanswered rows win.
    Shiva,
    /// No runs of four, and no protection.
    Dra,
    /// Dara where a row may be dropped, and a run of four is forbidden.
    Doki,
}

/// All that differs between variants.
#[derive(Debug)]
pub(crate) struct Rules {
    name: &'static str,
    other_names: &'static [&'static str],
    /// The boards' widths, the default first.
    files: &'static [u8],
    pub(crate) counters: u8,
    pub(crate) drop_may_join_three: bool,
    pub(crate) drop_may_join_four: bool,
    pub(crate) slide_may_join_four: bool,
    pub(crate) most_captures: u8,
    pub(crate) rows_protect: bool,
    /// Drops come in pairs, and fill the centre first.
    pub(crate) paired_drops: bool,
    pub(crate) shrinking_makes_rows: bool,
    /// Made rows freeze and are counted, and three unanswered ones win.
    pub(crate) rows_freeze: bool,
}

const DERRAH: Rules = Rules {
    name: "derrah",
    other_names: &[],
    files: &[7, 6, 5],
    counters: 12,
    drop_may_join_three: true,
    drop_may_join_four: true,
    slide_may_join_four: true,
    most_captures: 2,
    rows_protect: false,
    paired_drops: false,
    shrinking_makes_rows: false,
    rows_freeze: false,
};

const DRA: Rules = Rules {
    name: "dra",
    other_names: &["dili", "wali", "kyoti"],
    files: &[5],
    drop_may_join_three: false,
    drop_may_join_four: false,
    slide_may_join_four: false,
    most_captures: 1,
    ..DERRAH
};

/// In the order of [`Variant`].
static RULES: [Rules; 8] = [
    Rules { name: "dara", other_names: &[], slide_may_join_four: true, rows_protect: true, ..DRA },
    DERRAH,
    Rules { name: "wari", files: &[6, 5, 7], ..DERRAH },
    Rules { name: "dala", files: &[6], paired_drops: true, shrinking_makes_rows: true, ..DERRAH },
    Rules { name: "alkarhat", files: &[6], counters: 13, ..DERRAH },
    Rules {
        name: "shiva",
        other_names: &["kare", "karnun"],
        files: &[5, 6],
        most_captures: 2,
        rows_freeze: true,
        ..DRA
    },
    DRA,
    Rules { name: "doki", other_names: &[], drop_may_join_three: true, rows_protect: true, ..DRA },
];

impl Variant {
    pub(crate) const ALL: [Variant; 8] = [
        Variant::Dara,
        Variant::Derrah,
        Variant::Wari,
        Variant::Dala,
        Variant::Alkarhat,
        Variant::Shiva,
        Variant::Dra,
        Variant::Doki,
    ];

    #[inline]
    pub(crate) fn rules(self) -> &'static Rules {
        &RULES[self as usize]
    }

    pub(crate) fn name(self) -> &'static str {
        self.rules().name
    }

    /// The variant on each of its boards, the default first.
    pub(crate) fn setups(self) -> impl Iterator<Item = Setup> {
        self.rules().files.iter().map(move |&files| Setup { variant: self, files })
    }

    /// The variant's boards as a list for people, such as `5x6, 6x6`.
    pub(crate) fn boards(self) -> String {
        self.setups().map(Setup::board).collect::<Vec<_>>().join(", ")
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Variant {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Variant, SetupError> {
        let is_text = |name: &&str| name.eq_ignore_ascii_case(text.trim());
        Variant::ALL
            .into_iter()
            .find(|variant| {
                is_text(&variant.name()) || variant.rules().other_names.iter().any(is_text)
            })
            .ok_or(SetupError::UnknownVariant)
    }
}

/// A variant on one of its boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    variant: Variant,
    files: u8,
}

impl Setup {
    /// The variant on a board such as `6x6`.
    pub fn new(variant: Variant, board: &str) -> Result<Setup, SetupError> {
        variant
            .setups()
            .find(|setup| setup.board().eq_ignore_ascii_case(board.trim()))
            .ok_or(SetupError::NoSuchBoard(variant))
    }

    pub(crate) fn with_files(variant: Variant, files: usize) -> Result<Setup, SetupError> {
        variant
            .setups()
            .find(|setup| usize::from(setup.files) == files)
            .ok_or(SetupError::NoSuchBoard(variant))
    }

    /// Every variant on every board that it has.
    pub fn all() -> impl Iterator<Item = Setup> {
        Variant::ALL.into_iter().flat_map(Variant::setups)
    }

    /// Whose rules apply.
    #[inline]
    pub const fn variant(self) -> Variant {
        self.variant
    }

    /// The board's width.
    #[inline]
    pub const fn files(self) -> u8 {
        self.files
    }

    /// The board's name, such as `5x6`.
    pub fn board(self) -> String {
        format!("{}x{RANKS}", self.files)
    }

    #[inline]
    pub(crate) fn rules(self) -> &'static Rules {
        self.variant.rules()
    }

    #[inline]
    pub(crate) const fn squares(self) -> Bitboard {
        Bitboard::board(self.files)
    }
}

/// The variant on its default board.
impl From<Variant> for Setup {
    fn from(variant: Variant) -> Setup {
        Setup { variant, files: variant.rules().files[0] }
    }
}

impl Default for Setup {
    fn default() -> Setup {
        Variant::default().into()
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{} {}", self.variant, self.board()))
    }
}

/// Why a name is not a variant, or not one of its boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// No variant has the name.
    #[error("the variant must be one of {}", Variant::ALL.map(Variant::name).join(", "))]
    UnknownVariant,
    /// The variant is not played on that board.
    #[error("{} is played on {} only", .0, .0.boards())]
    NoSuchBoard(Variant),
}
