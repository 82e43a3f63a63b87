//! The types of commands' options. Clients enforce them, but nothing here relies on that.

use super::field::read_winner;
use super::keyboards::{normalise, normalise_turn};
use crate::chat::protocol::{Invocation, OptionKind, Translated, Upload, Value};
use crate::chat::text::{Language, on_one_line, say, variant_name};
use crate::model::*;
use crate::rules::{Level, MAX_TYPED_CHARS, Position, Setup, Side, Square, Variant, typed_squares};
use std::collections::BTreeSet;
use std::sync::Arc;
use strum::VariantNames;

const AUTOCOMPLETED: OptionKind =
    OptionKind::Text { max_chars: MAX_TYPED_CHARS as u16, autocomplete: true };

pub trait OptionValue: Sized {
    fn kind() -> OptionKind;

    /// `Ok(None)` for a value that the option does not take, where there is no more to say.
    fn read(value: &Value) -> Result<Option<Self>, Refusal>;

    /// What it means to leave the option out, if that is allowed.
    fn absent() -> Option<Self> {
        None
    }

    fn given(invocation: &Invocation, name: &str) -> Result<Self, Refusal> {
        let given = invocation.options.iter().find(|(option, _)| option == name);
        match given.filter(|(_, value)| value.text() != Some("")) {
            Some((_, value)) => Self::read(value)?.ok_or_else(|| Refusal::BadOption(name.into())),
            None => Self::absent().ok_or_else(|| Refusal::MissingOption(name.into())),
        }
    }
}

impl<T: OptionValue> OptionValue for Option<T> {
    fn kind() -> OptionKind {
        T::kind()
    }

    fn read(value: &Value) -> Result<Option<Self>, Refusal> {
        Ok(T::read(value)?.map(Some))
    }

    fn absent() -> Option<Self> {
        Some(None)
    }
}

/// `option!(type, how Discord offers it, the value that it comes as => what that means)`
macro_rules! option {
    ($type:ty, $kind:expr, $value:pat => $meaning:expr) => {
        impl OptionValue for $type {
            fn kind() -> OptionKind {
                $kind
            }

            fn read(value: &Value) -> Result<Option<Self>, Refusal> {
                Ok(if let $value = value { $meaning } else { None })
            }
        }
    };
}

/// Autocomplete names the game after the turn if there are several: `c3 #12 Bello`.
pub struct TypedTurn {
    pub squares: Vec<Square>,
    pub form: TurnForm,
    pub game: Option<GameId>,
}
/// `None` is a draw.
pub struct Winner(pub Option<Side>);
pub struct BoardSize(pub String);
/// `None` is random.
pub struct SideChoice(pub Option<Side>);
pub struct ClockChoice(pub Option<TimeControl>);

/// `None` is `auto`.
pub struct LanguageChoice(pub Option<Language>);

impl LanguageChoice {
    pub fn all() -> impl Iterator<Item = LanguageChoice> {
        [None].into_iter().chain(Language::all().map(Some)).map(LanguageChoice)
    }

    pub fn named(name: &str) -> Option<LanguageChoice> {
        LanguageChoice::all().find(|choice| choice.name() == name)
    }

    pub fn name(&self) -> &'static str {
        self.0.map_or("auto", Language::locale)
    }
}

/// A whole number from 1 to `MOST`.
pub struct Count<const MOST: u32>(pub u32);

pub struct TournamentName(pub String);

/// The days of a league's round.
pub struct Every(pub u32);

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum TournamentTable {
    Standings,
    Games,
}

impl<const MOST: u32> OptionValue for Count<MOST> {
    fn kind() -> OptionKind {
        OptionKind::Count { least: 1, most: MOST }
    }

    fn read(value: &Value) -> Result<Option<Self>, Refusal> {
        let &Value::Integer(number) = value else { return Ok(None) };
        let count = number.try_into().ok().filter(|count| (1..=MOST).contains(count));
        Ok(Some(Count(count.ok_or(Refusal::OutOfRange { least: 1, most: MOST })?)))
    }
}

option!(TournamentName, OptionKind::Text { max_chars: MOST_TOURNAMENT_NAME_CHARS as u16, autocomplete: false },
    Value::Text(name) => Some(TournamentName(on_one_line(name))));
option!(Format, one_of(Format::VARIANTS.iter().copied(), |text, name| say!(text, format!("format-{name}"))),
    Value::Text(name) => name.parse().ok());
option!(TournamentTable,
    one_of(TournamentTable::VARIANTS.iter().copied(), |text, name| say!(text, format!("button-{name}"))),
    Value::Text(name) => name.parse().ok());
option!(Every, one_of(["1d", "3d", "7d"], |text, every| say!(text, "every-days", days = days_in(every))),
    Value::Text(every) => days_in(every).map(Every));

fn days_in(every: &str) -> Option<u32> {
    every.strip_suffix('d')?.parse().ok().filter(|days| [1, 3, 7].contains(days))
}

option!(bool, OptionKind::Boolean, &Value::Boolean(truth) => Some(truth));
option!(User, OptionKind::User, Value::User(user) => Some(user.clone()));
option!(ChannelId, OptionKind::Channel, &Value::Channel(channel) => Some(channel));
option!(Arc<dyn Upload>, OptionKind::File, Value::File(file) => Some(Arc::clone(file)));
// One that is copied from a message may come with its backticks.
option!(Position, OptionKind::Text { max_chars: 200, autocomplete: false }, Value::Text(text) =>
    Some(normalise(text).replace('`', "").parse().map_err(Refusal::BadPosition)?));
option!(String, AUTOCOMPLETED, Value::Text(text) => Some(text.clone()));
option!(TypedTurn, AUTOCOMPLETED,
    Value::Text(text) => {
    let text = normalise(text);
    let (turn, game) = text.split_once('#').unwrap_or((&text, ""));
    let turn = normalise_turn(turn);
    let squares = typed_squares(&turn).map_err(Refusal::UnreadableTurn)?;
    Some(TypedTurn { squares, form: TurnForm::of(&turn), game: number_in(game).map(GameId) })
});
option!(Winner, one_of(["white", "black", "draw"], |text, side| say!(text, format!("side-{side}"))),
    Value::Text(name) => read_winner(name).map(Winner));
option!(GameId, AUTOCOMPLETED,
    Value::Text(text) => Some(GameId(number_in(&normalise(text)).ok_or(Refusal::BadGameNumber)?)));
option!(Level,
    OptionKind::Integer(Vec::from_iter(
        Level::all().map(|level| (Translated::by(|text| text.level(level)), level.number().into())))),
    &Value::Integer(number) => number.try_into().ok().and_then(Level::new));
option!(Variant,
    one_of(Variant::ALL.map(Variant::name), |_, name| variant_name(name.parse().unwrap_or_default())),
    Value::Text(name) => Some(name.parse().map_err(Refusal::Setup)?));
option!(BoardSize,
    one_of(BTreeSet::from_iter(Setup::all().map(Setup::board)), |_, board| board.to_owned()),
    Value::Text(board) => Some(BoardSize(board.clone())));
option!(SideChoice,
    one_of(["white", "black", "random"], |text, side| say!(text, format!("side-{side}"))),
    Value::Text(name) => Some(SideChoice(Side::named(name))).filter(|choice| choice.0.is_some() || name == "random"));
option!(ClockChoice,
    one_of(CLOCKS.map(|(name, _)| name), |text, name| text.clock(TimeControl::named(name))),
    Value::Text(name) => CLOCKS.iter().find(|clock| clock.0 == name).map(|clock| ClockChoice(clock.1)));

option!(LanguageChoice,
    one_of(LanguageChoice::all().map(|choice| choice.name()), |text, name| text.language(Language::named(name))),
    Value::Text(name) => LanguageChoice::named(name));

fn one_of(
    values: impl IntoIterator<Item = impl Into<String>>,
    label: impl Fn(Language, &str) -> String,
) -> OptionKind {
    let labelled = |value: String| (Translated::by(|text| label(text, &value)), value);
    OptionKind::OneOf(values.into_iter().map(Into::into).map(labelled).collect())
}

/// `12`, `#12`, or a label that autocomplete offered, such as `Game 12: Amina v Bello`.
fn number_in(text: &str) -> Option<u64> {
    let word = text.split_whitespace().take(3).find(|word| word.contains(char::is_numeric))?;
    word.trim_matches(|symbol: char| !symbol.is_alphanumeric()).parse().ok()
}
