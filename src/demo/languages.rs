//! The page's words in each language, and the language that a request asks for.

use std::collections::BTreeMap;

use axum::http::{HeaderMap, header};
use serde::Serialize;

use super::command_line::Menu;
use crate::chat::{self, Language, Translated, say};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PageLanguage {
    locale: &'static str,
    words: BTreeMap<&'static str, String>,
    /// The commands on a member's own menu, each as its name and its label.
    member_commands: Vec<(String, String)>,
}

/// English first. A variable is left as `{name}`, for the page to fill.
pub fn all() -> Vec<PageLanguage> {
    let keys = Vec::from_iter(Language::keys().filter(|key| key.starts_with("page-")));
    let in_language = |text: Language| {
        let word =
            |key: &'static str| (key, say!(text, key, member = "{member}", command = "{command}"));
        let menu = Menu { commands: &[], locale: text.locale() };
        let labelled = |name: &Translated| (name.english.clone(), menu.translate(name).to_owned());
        let member_commands = chat::member_commands().iter().map(labelled).collect();
        PageLanguage {
            locale: text.locale(),
            words: keys.iter().copied().map(word).collect(),
            member_commands,
        }
    };
    Language::all().map(in_language).collect()
}

/// The page names the one that its visitor chose, and a browser by itself names its own first.
pub fn asked_for(headers: &HeaderMap) -> Language {
    let accepted = headers.get(header::ACCEPT_LANGUAGE);
    let first = accepted.and_then(|list| list.to_str().ok()?.split([',', ';']).next());
    Language::of(first.unwrap_or_default())
}
