//! The language files, and choosing among them.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use unic_langid::LanguageIdentifier;
use unicode_bidi::Direction;

/// Each file's locale and its text.
pub const SOURCES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));
const ENGLISH: &str = "en-US";
/// Between these, text has a direction of its own.
const ISOLATES: [char; 2] = ['\u{2068}', '\u{2069}'];
/// A name with its rating and their change is no longer than this.
const LONGEST_UNBROKEN: usize = 64;

struct LanguageFile {
    locale: &'static str,
    is_right_to_left: bool,
    bundle: FluentBundle<FluentResource>,
}

impl AsRef<LanguageIdentifier> for LanguageFile {
    fn as_ref(&self) -> &LanguageIdentifier {
        &self.bundle.locales[0]
    }
}

impl PartialEq for LanguageFile {
    fn eq(&self, other: &LanguageFile) -> bool {
        self.locale == other.locale
    }
}

/// English first.
static FILES: LazyLock<Vec<LanguageFile>> = LazyLock::new(|| {
    let mut files = Vec::from_iter(SOURCES.iter().map(|&(locale, source)| load(locale, source)));
    files.sort_by_key(|file| file.locale != ENGLISH);
    files
});

fn load(locale: &'static str, source: &str) -> LanguageFile {
    let identifier: LanguageIdentifier = locale.parse().unwrap_or_default();
    let is_arabic = identifier.language == "ar";
    let source = if is_arabic { with_arabic_plurals(source) } else { source.to_owned() };
    let mut bundle = FluentBundle::new_concurrent(vec![identifier]);
    bundle.add_function("PLURAL", |arguments, _| reduced_for_plural(arguments)).ok();
    // Direction goes by the script, and not the language: Hausa has been written in two.
    let name = source.lines().find_map(|line| line.strip_prefix("language-name ="));
    let direction = unicode_bidi::get_base_direction(name.unwrap_or_default());
    let is_right_to_left = direction == Direction::Rtl;
    // Such text would reorder the parts of a turn, a clock or a date that stands in it.
    bundle.set_use_isolating(is_right_to_left);
    bundle.add_resource_overriding(
        FluentResource::try_new(source).unwrap_or_else(|(sound, _)| sound),
    );
    LanguageFile { locale, is_right_to_left, bundle }
}

/// Arabic's plural goes by a number's last two digits, and Fluent's rules look at the whole number.
/// So each choice is made through [`reduced_for_plural`].
fn with_arabic_plurals(source: &str) -> String {
    let rewritten = |line: &str| {
        let (before, variable) = line.strip_suffix(" ->")?.rsplit_once("{ $")?;
        Some(format!("{before}{{ PLURAL(${variable}) ->"))
    };
    source.lines().map(|line| rewritten(line).unwrap_or_else(|| line.to_owned()) + "\n").collect()
}

/// 103 becomes 3, while 100 to 102 keep the form of the hundreds.
fn reduced_for_plural<'a>(arguments: &[FluentValue<'a>]) -> FluentValue<'a> {
    match arguments {
        [FluentValue::Number(number)] if number.value % 100.0 >= 3.0 => {
            (number.value % 100.0).into()
        }
        [other] => other.clone(),
        _ => FluentValue::Error,
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Language(&'static LanguageFile);

impl Language {
    /// The one with exactly this locale.
    pub fn named(locale: &str) -> Option<Language> {
        Language::all().find(|language| language.locale() == locale)
    }

    /// The same language as a locale's, whatever its region.
    pub fn near(locale: &str) -> Option<Language> {
        Language::named(locale).or_else(|| {
            let wanted: LanguageIdentifier = locale.parse().ok()?;
            let near = negotiate_languages(&[wanted], &FILES, None, NegotiationStrategy::Matching);
            near.first().copied().map(Language)
        })
    }

    /// The nearest to a locale, or else English.
    pub fn of(locale: &str) -> Language {
        Language::near(locale).unwrap_or(Language::english())
    }

    pub fn english() -> Language {
        Language(&FILES[0])
    }

    /// English first.
    pub fn all() -> impl Iterator<Item = Language> {
        FILES.iter().map(Language)
    }

    /// The key of every text.
    pub fn keys() -> impl Iterator<Item = &'static str> {
        let english = SOURCES.iter().filter(|(locale, _)| *locale == ENGLISH);
        let lines = english.flat_map(|(_, source)| source.lines());
        lines
            .filter(|line| line.starts_with(char::is_alphabetic))
            .filter_map(|line| line.split(' ').next())
    }

    pub fn locale(self) -> &'static str {
        self.0.locale
    }

    pub fn is_right_to_left(self) -> bool {
        self.0.is_right_to_left
    }

    /// Keeps a name, or figures such as `10+5`, whole and in order beside this language's words.
    /// Where those run from the right, a line break inside it would scatter its parts.
    pub fn apart(self, part: &str) -> String {
        if !self.0.is_right_to_left {
            return part.to_owned();
        }
        let [open, close] = ISOLATES;
        let space = if part.chars().count() <= LONGEST_UNBROKEN { "\u{a0}" } else { " " };
        format!("{open}{}{close}", part.replace(' ', space))
    }

    /// Facts with dots between them, which follow each other in this language's direction.
    pub fn dotted(self, facts: impl IntoIterator<Item = String>) -> String {
        self.joined(facts, " · ")
    }

    /// The same for names, with commas.
    pub fn listed(self, names: impl IntoIterator<Item = String>) -> String {
        self.joined(names, if self.0.is_right_to_left { "، " } else { ", " })
    }

    fn joined(self, parts: impl IntoIterator<Item = String>, separator: &str) -> String {
        // Isolated parts have no say in a line's direction, so a mark gives it.
        let mark = if self.0.is_right_to_left { "\u{200f}" } else { "" };
        mark.to_owned()
            + &Vec::from_iter(parts.into_iter().map(|part| self.apart(&part))).join(separator)
    }

    /// Use [`say!`].
    pub fn format(self, key: &str, arguments: &FluentArgs<'_>) -> String {
        let mut errors = Vec::new();
        let text = [self.0, &FILES[0]].into_iter().find_map(|LanguageFile { bundle, .. }| {
            let pattern = bundle.get_message(key)?.value()?;
            Some(bundle.format_pattern(pattern, Some(arguments), &mut errors).into_owned())
        });
        if text.is_none() || !errors.is_empty() {
            tracing::error!(key, ?errors, "a text is faulty");
            #[cfg(test)]
            panic!("{key}: {errors:?}");
        }
        let text = text.unwrap_or_else(|| key.to_owned());
        if self.0.is_right_to_left { with_isolates_around_markup(&text) } else { text }
    }
}

/// Isolating marks would break a link's address, and would be copied along with code. So they are
/// taken out of both, and code is isolated from the outside.
fn with_isolates_around_markup(text: &str) -> String {
    let [open, close] = ISOLATES;
    let (mut kept, mut closer) = (String::with_capacity(text.len()), None);
    for symbol in text.chars() {
        match closer {
            Some(_) if ISOLATES.contains(&symbol) => {}
            Some(end) if symbol == end => {
                closer = None;
                kept.extend([symbol].into_iter().chain((end == '`').then_some(close)));
            }
            None if symbol == '`' && !kept.ends_with('\\') => {
                closer = Some('`');
                kept.extend([open, symbol]);
            }
            None if symbol == '(' && kept.ends_with(']') => {
                closer = Some(')');
                kept.push(symbol);
            }
            _ => kept.push(symbol),
        }
    }
    kept
}

/// `say!(text, "key", game = 12, link)` is that message of the language files, filled in.
macro_rules! say {
    ($text:expr, $key:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        #[allow(unused_mut)]
        let mut arguments = fluent_bundle::FluentArgs::new();
        $(arguments.set(stringify!($name), say!(@value $name $($value)?));)*
        $text.format(&$key, &arguments)
    }};
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use say;
