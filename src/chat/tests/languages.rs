use std::collections::{BTreeMap, BTreeSet};

use fluent_bundle::FluentArgs;
use fluent_syntax::ast::Entry;

use super::world::*;
use crate::chat::words::{SOURCES, Words};
use crate::chat::{OptionKind, Translated, commands};
use crate::club::Reason;

const DISCORD_LOCALES: &str = "id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi \
    sv-SE vi tr cs el bg ru uk hi th zh-CN ja zh-TW ko";

/// Each message of a file, with the variables that it uses.
fn messages(source: &str) -> BTreeMap<&str, BTreeSet<String>> {
    let entries = fluent_syntax::parser::parse(source).unwrap().body;
    let (mut messages, mut count) = (BTreeMap::new(), 0);
    for entry in entries {
        if let Entry::Message(message) = entry {
            let tree = format!("{:?}", message.value);
            let uses = tree.split("VariableReference { id: Identifier { name: \"").skip(1);
            messages.insert(
                message.id.name,
                uses.map(|it| it.split('"').next().unwrap().to_owned()).collect(),
            );
            count += 1;
        }
    }
    assert_eq!(messages.len(), count, "a key stands twice");
    messages
}

fn english() -> BTreeMap<&'static str, BTreeSet<String>> {
    messages(SOURCES.iter().find(|(locale, _)| *locale == "en-US").unwrap().1)
}

#[test]
fn every_language_has_every_key_with_the_same_variables() {
    let english = english();
    assert!(SOURCES.len() >= 2 && english["accepted"].contains("link"));
    for (locale, source) in SOURCES {
        assert!(DISCORD_LOCALES.split_whitespace().any(|known| known == *locale), "{locale}");
        let translated = messages(source);
        for key in english.keys().chain(translated.keys()) {
            assert_eq!(translated.get(key), english.get(key), "{key} in {locale}");
        }
    }
}

#[test]
fn the_code_and_the_english_file_name_the_same_keys() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/src/chat");
    let files =
        [folder.to_owned(), format!("{folder}/handlers")].map(|it| std::fs::read_dir(it).unwrap());
    let code: String = files
        .into_iter()
        .flatten()
        .filter_map(|it| std::fs::read_to_string(it.unwrap().path()).ok())
        .collect();
    let english = english();
    let calls = code
        .split("say!(")
        .skip(1)
        .filter_map(|call| call.split_once(',')?.1.trim_start().strip_prefix('"'));
    let literal =
        calls.map(|rest| rest.split('"').next().unwrap().to_owned()).filter(|key| key != "key");
    let endings = Reason::ALL.map(|reason| format!("end-{}", reason.name()));
    for key in literal.chain(endings) {
        assert!(english.contains_key(key.as_str()), "{key} is missing");
    }
    for key in english.keys() {
        let is_built = |(at, _)| code.contains(&format!("\"{}-{{", &key[..at]));
        assert!(
            code.contains(&format!("\"{key}\"")) || key.match_indices('-').any(is_built),
            "{key} is unused"
        );
    }
}

#[test]
fn every_text_fits_discords_limits_in_every_language() {
    for (locale, source) in SOURCES {
        for (key, variables) in messages(source) {
            // A name is the longest that Discord allows, and everything else is a large number.
            let value = |name: &str| {
                if ["white", "black", "opponent"].contains(&name) {
                    "n".repeat(32)
                } else {
                    "1".repeat(9)
                }
            };
            let arguments: FluentArgs =
                variables.iter().map(|name| (name.as_str(), value(name))).collect();
            let length = Words::of(locale).format(key, &arguments).chars().count();
            let limit = match key.split('-').next().unwrap() {
                "button" | "switch" => 80,
                _ if key == "game-label" => 80,
                "command" | "option" | "pick" | "pairing" | "table" | "theme" | "level"
                | "clock" | "side" | "alt" => 100,
                _ => 1200,
            };
            assert!((1..=limit).contains(&length), "{key} in {locale} has {length} characters");
        }
    }
}

#[test]
fn the_commands_fit_discords_limits() {
    let longest = |text: &Translated| {
        text.others
            .iter()
            .map(|(_, text)| text)
            .chain([&text.english])
            .map(|it| it.chars().count())
            .max()
            .unwrap()
    };
    for command in commands() {
        let mut total = command.name.len() + longest(&command.description);
        assert!(command.subcommands.len() <= 25);
        for subcommand in &command.subcommands {
            total += subcommand.name.len() + longest(&subcommand.description);
            for option in &subcommand.options {
                total += option.name.len() + longest(&option.description);
                total += match &option.kind {
                    OptionKind::OneOf(choices) => {
                        choices.iter().map(|(it, value)| longest(it) + value.len()).sum()
                    }
                    OptionKind::Integer(choices) => {
                        choices.iter().map(|(it, _)| longest(it) + 1).sum()
                    }
                    _ => 0,
                };
            }
        }
        assert!(total <= 8000, "/{} has {total} characters", command.name);
    }
}

#[tokio::test]
async fn private_replies_follow_the_player_and_public_ones_the_server() {
    let (world, [mut amina, mut bello, _]) = (World::new().await, members());
    amina.place.locale = Some("fr".to_owned());
    bello.place.locale = Some("fr".to_owned());
    bello.caller.locale = "fr".to_owned();
    let invitation = world.run(&amina, "challenge side:white").await;
    world.press(&amina, &invitation, "Accepter").await.refuses("your own challenge");
    let board = world.press(&bello, &invitation, "Accepter").await;
    world.press(&bello, board.says("Partie 1"), "c3").await.refuses("pas encore à vous");
    world.wait(MINUTE * 5).await;
    assert_eq!(world.containing("c'est à vous dans").len(), 1);
    bello.caller.locale = "ja".to_owned();
    world.press(&bello, &board, "c3").await.refuses("not your turn");
}

#[tokio::test]
async fn the_longest_pages_fit_in_every_language() {
    let (world, [mut amina, ..]) = (World::new().await, members());
    for (locale, _) in SOURCES {
        world.skip(MINUTE);
        amina.caller.locale = (*locale).to_owned();
        for variant in crate::rules::Variant::ALL {
            let page = world.run(&amina, &format!("rules variant:{variant}")).await;
            assert!((500..=4000).contains(&page.message.text.chars().count()), "{locale}");
        }
    }
}
