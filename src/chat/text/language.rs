//! The language files, and choosing among them.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use unic_langid::LanguageIdentifier;

use crate::chat::protocol::Translated;

/// Each file's Discord locale and its text.
pub const SOURCES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));
const ENGLISH: &str = "en-US";

struct LanguageFile {
    locale: &'static str,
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
    let load = |&(locale, source): &(&'static str, &str)| {
        let mut bundle = FluentBundle::new_concurrent(vec![locale.parse().unwrap_or_default()]);
        // The marks that isolate a value would break the markdown around it.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source.into()).unwrap_or_else(|(sound, _)| sound);
        bundle.add_resource_overriding(resource);
        LanguageFile { locale, bundle }
    };
    let mut files: Vec<LanguageFile> = SOURCES.iter().map(load).collect();
    files.sort_by_key(|file| file.locale != ENGLISH);
    files
});

#[derive(Clone, Copy)]
pub struct Language(&'static LanguageFile);

impl Language {
    /// The nearest to a locale, or else English.
    pub fn of(locale: &str) -> Language {
        let wanted: Vec<LanguageIdentifier> = locale.parse().into_iter().collect();
        let nearest = negotiate_languages(&wanted, &FILES, None, NegotiationStrategy::Matching);
        Language(nearest.first().copied().unwrap_or(&FILES[0]))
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
        text.unwrap_or_else(|| key.to_owned())
    }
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

impl Translated {
    pub(in crate::chat) fn by(text: impl Fn(Language) -> String) -> Translated {
        let others = FILES[1..].iter().map(|file| (file.locale, text(Language(file))));
        Translated { english: text(Language(&FILES[0])), others: others.collect() }
    }
}
