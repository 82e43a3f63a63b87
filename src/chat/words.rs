//! The bot's words, from `assets/locales`, and people's own kept from becoming markup.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::Translated;

/// Each file's Discord locale and its text.
pub(super) const SOURCES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));
const ENGLISH: &str = "en-US";
/// Discord's own limit on a name.
const MOST_NAME_CHARS: usize = 32;

struct Language {
    locale: &'static str,
    bundle: FluentBundle<FluentResource>,
}

/// English first.
static LANGUAGES: LazyLock<Vec<Language>> = LazyLock::new(|| {
    let load = |&(locale, source): &(&'static str, &str)| {
        let mut bundle = FluentBundle::new_concurrent(vec![locale.parse().unwrap_or_default()]);
        // The marks that isolate a value would break the markdown around it.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source.into()).unwrap_or_else(|(sound, _)| sound);
        bundle.add_resource_overriding(resource);
        Language { locale, bundle }
    };
    let mut languages: Vec<Language> = SOURCES.iter().map(load).collect();
    languages.sort_by_key(|language| language.locale != ENGLISH);
    languages
});

/// One language.
#[derive(Clone, Copy)]
pub(super) struct Words(&'static Language);

impl Words {
    /// The file for a Discord locale, else one in the same language, else English.
    pub(super) fn of(locale: &str) -> Words {
        let language = |locale: &str| locale.split('-').next().map(str::to_ascii_lowercase);
        let exact = LANGUAGES.iter().find(|known| known.locale == locale);
        let near = || LANGUAGES.iter().find(|known| language(known.locale) == language(locale));
        Words(exact.or_else(near).unwrap_or(&LANGUAGES[0]))
    }

    pub(super) fn locale(self) -> &'static str {
        self.0.locale
    }

    /// Use [`say!`].
    pub(super) fn format(self, key: &str, arguments: &FluentArgs<'_>) -> String {
        let mut errors = Vec::new();
        let text = [self.0, &LANGUAGES[0]].into_iter().find_map(|Language { bundle, .. }| {
            let pattern = bundle.get_message(key)?.value()?;
            Some(bundle.format_pattern(pattern, Some(arguments), &mut errors).into_owned())
        });
        debug_assert!(text.is_some() && errors.is_empty(), "{key}: {errors:?}");
        text.unwrap_or_else(|| key.to_owned())
    }
}

/// `say!(words, "key", name = value)` is that message of the language files, filled in.
macro_rules! say {
    ($words:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.format(&$key, &fluent_bundle::FluentArgs::from_iter(
            <[(&str, fluent_bundle::FluentValue); _]>::into_iter([$((stringify!($name), $value.into())),*])
        ))
    };
}
pub(super) use say;

impl Translated {
    pub(super) fn by(text: impl Fn(Words) -> String) -> Translated {
        let others = LANGUAGES[1..].iter().map(|language| (language.locale, text(Words(language))));
        Translated { english: text(Words(&LANGUAGES[0])), others: others.collect() }
    }
}

/// A name on one line and of bounded length, without the marks that reorder the text around it.
pub(super) fn tidy_name(name: &str) -> String {
    let reorders = |symbol| matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let kept = name.chars().filter(|&symbol| !symbol.is_control() && !reorders(symbol));
    kept.take(MOST_NAME_CHARS).collect::<String>().trim().to_owned()
}

/// Text that shows as written: no markdown, no link and no mention.
pub(super) fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for symbol in text.chars() {
        if symbol.is_ascii_punctuation() && !"',!?&+=%$^;\"".contains(symbol) {
            escaped.push('\\');
        }
        escaped.push(symbol);
        if symbol == '@' {
            // A backslash does not stop @everyone.
            escaped.push('\u{200b}');
        }
    }
    escaped
}
