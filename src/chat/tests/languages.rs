use std::collections::{BTreeMap, BTreeSet};

use fluent_bundle::FluentArgs;
use fluent_syntax::ast::Entry;
use strum::{VariantArray, VariantNames};

use super::world::*;
use crate::chat::input::Switch;
use crate::chat::learning::help::Topic;
use crate::chat::text::{Language, SOURCES, say};
use crate::chat::{OptionKind, Translated, commands};
use crate::club::Lesson;
use crate::engine::Puzzle;
use crate::engine::Verdict::{self, *};
use crate::model::{CLOCKS, Reason, Refusal, RulingKind, Scope, ServerId};
use crate::render::Theme;
use crate::rules::{Level, Variant};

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
                uses.map(|rest| rest.split('"').next().unwrap().to_owned()).collect(),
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

/// `cargo test missing_texts -- --nocapture` lists what falls back to English.
#[test]
fn translations_have_englishs_keys_and_variables_and_missing_texts_are_listed() {
    let english = english();
    assert!(SOURCES.len() >= 2 && english["accepted"].contains("opponent"));
    for (locale, source) in SOURCES {
        assert!(locale.parse::<unic_langid::LanguageIdentifier>().is_ok(), "{locale}");
        let translated = messages(source);
        for (key, variables) in &translated {
            assert_eq!(Some(variables), english.get(key), "{key} in {locale}");
        }
        for key in english.keys().filter(|key| !translated.contains_key(*key)) {
            println!("{locale} lacks {key}");
        }
    }
}

/// Fluent takes a choice's last resort in silence, so a mistyped or missing case would go unseen.
#[test]
fn every_choice_has_englishs_cases_or_the_languages_own_plural_forms() {
    const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
    let cases = |source: &'static str| {
        let entries = fluent_syntax::parser::parse(source).unwrap().body.into_iter();
        BTreeMap::from_iter(entries.filter_map(|entry| {
            let Entry::Message(message) = entry else { return None };
            let tree = format!("{:?}", message.value);
            let keys = tree.split("key: Identifier { name: \"").skip(1);
            let keys = Vec::from_iter(keys.map(|rest| rest.split('"').next().unwrap().to_owned()));
            Some((
                message.id.name,
                keys.into_iter().partition(|key| PLURAL_FORMS.contains(&&**key)),
            ))
        }))
    };
    let english: BTreeMap<_, (BTreeSet<_>, BTreeSet<_>)> =
        cases(SOURCES.iter().find(|(locale, _)| *locale == "en-US").unwrap().1);
    assert!(english["games-line"].1.contains("yours"));
    for (locale, source) in SOURCES {
        let needed: &[&str] = match *locale {
            "ar" => &["two", "few"],
            "ru" => &["few"],
            _ => &[],
        };
        for (key, (plurals, words)) in cases(source) {
            assert_eq!(words, english[key].1, "{key} in {locale}");
            let has_all = needed.iter().all(|&form| plurals.contains(form));
            assert!(has_all || !plurals.contains("one"), "{key} in {locale}");
        }
    }
}

/// The code under a folder, without its tests.
fn code_in(folder: &std::path::Path) -> String {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: std::path::PathBuf| match path.is_dir() {
        true => code_in(&path),
        false => std::fs::read_to_string(path).unwrap(),
    };
    paths.filter(|path| !path.ends_with("tests")).map(read).collect()
}

/// Every key that the code puts together from a name, made from the same names.
fn built_keys() -> BTreeSet<String> {
    fn each<T: ToString>(pattern: &str, names: impl IntoIterator<Item = T>) -> Vec<String> {
        let patterns = |name: T| {
            Vec::from_iter(pattern.split(' ').map(|key| key.replace('*', &name.to_string())))
        };
        names.into_iter().flat_map(patterns).collect()
    }
    let has_no_key = ["setup", "illegal", "unreadable-turn"];
    let mut keys = vec![
        each("*", Refusal::VARIANTS.iter().filter(|name| !has_no_key.contains(name))),
        each("end-*", Reason::VARIANTS),
        each("log-*", RulingKind::VARIANTS),
        each("side-*", ["white", "black", "random", "draw"]),
        each("level-*", Level::all()),
        each("clock-*", CLOCKS.map(|clock| clock.0).into_iter().filter(|name| !name.contains('+'))),
        each("switch-*", Switch::VARIANTS),
        each("help-* topic-*", Topic::VARIANTS),
        each("theme-*", Theme::all().map(Theme::name)),
        each("rules-origin-* rules-own-* rules-picture-*", Variant::ALL),
        each("offer-*", ["undo-accepted", "undo-declined", "draw-declined"]),
        each("challenge-*", ["declined", "cancelled", "lapsed"]),
        each("format-*", crate::model::Format::VARIANTS),
        each("tournament-*", ["cancelled", "too-few", "lapsed"]),
        each("goal-*", Puzzle::all().iter().map(|puzzle| puzzle.goal.name())),
        each("verdict-*", [Best, Good, Inaccuracy, Mistake, Blunder].map(Verdict::name)),
    ];
    for lesson in Lesson::all() {
        let (name, steps) =
            (&lesson.name, (1..).take_while(|step| lesson.game_at(step - 1).is_some()));
        keys.push(each("lesson-* lesson-*-done", [name]));
        keys.push(each(&format!("lesson-{name}-task-* lesson-{name}-wrong-*"), steps));
    }
    for command in commands() {
        keys.push(each("command-*", [command.name]));
        for subcommand in command.subcommands {
            keys.push(each(&format!("command-{}-*", command.name), [subcommand.name]));
            keys.push(each("option-*", subcommand.options.iter().map(|option| option.name)));
        }
    }
    keys.into_iter().flatten().collect()
}

#[test]
fn the_code_and_the_english_file_name_the_same_keys() {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let code = code_in(&root.join("src/chat")) + &code_in(&root.join("src/words"));
    let code = String::from_iter(code.lines().filter(|line| !line.trim_start().starts_with("//")));
    let english = english();
    let mut used = built_keys();
    let said = code.split("say!(").skip(1).filter_map(|call| Some(call.split_once(',')?.1));
    let said = said.filter_map(|rest| rest.trim_start().strip_prefix('"')?.split('"').next());
    used.extend(said.map(str::to_owned));
    // A key that is chosen first and said later begins as one of the file's keys does.
    let is_key = |word: &&str| {
        let (family, rest) = word.split_once('-').unwrap_or_default();
        rest.ends_with(char::is_alphanumeric)
            && rest.chars().all(|symbol| symbol.is_ascii_lowercase() || symbol == '-')
            && english.keys().any(|key| key.starts_with(&format!("{family}-")))
    };
    used.extend(
        code.split('"').filter(is_key).filter(|&word| word != "resign-now").map(str::to_owned),
    );
    let pages = [
        ("src/demo", "demo-"),
        ("assets/demo", "page-"),
        ("src/web", "web-"),
        ("assets/web", "web-"),
    ];
    for (folder, family) in pages {
        let code = code_in(&root.join(folder));
        let is_key = |word: &&str| word.starts_with(family) && *word != family;
        used.extend(code.split('"').filter(is_key).map(str::to_owned));
    }
    let known = BTreeSet::from_iter(english.keys().map(|&key| key.to_owned()));
    assert_eq!(Vec::from_iter(used.difference(&known)), [""; 0], "missing");
    assert_eq!(Vec::from_iter(known.difference(&used)), [""; 0], "unused");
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
            let length = Language::of(locale).format(key, &arguments).chars().count();
            let limit = match key.split('-').next().unwrap() {
                "button" | "switch" => 80,
                _ if key == "game-label" => 80,
                "pairing" if key != "pairing" => 1200,
                "command" | "option" | "pick" | "pairing" | "table" | "theme" | "level"
                | "clock" | "side" | "topic" | "language" => 100,
                // A picture's 1,024 characters are made of five of these at most.
                "alt" => 200,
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
            .map(|text| text.chars().count())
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
                        choices.iter().map(|(label, value)| longest(label) + value.len()).sum()
                    }
                    OptionKind::Integer(choices) => {
                        choices.iter().map(|(label, _)| longest(label) + 1).sum()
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
    amina.place().locale = "fr".to_owned();
    bello.place().locale = "fr".to_owned();
    bello.caller.locale = "fr".to_owned();
    let invitation = world.run(&amina, "challenge side:white").await;
    world.press(&amina, &invitation, "Accepter").await.refuses("your own challenge");
    let board = world.press(&bello, &invitation, "Accepter").await;
    world.press(&bello, board.says("Partie 1"), "c3").await.refuses("pas encore à vous");
    world.only("a accepté votre défi");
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

async fn choose_language(world: &World, member: &Person, language: &str) -> Posted {
    world.send(member, &world.run(member, "settings").await, "language", Some(language)).await
}

#[tokio::test]
async fn a_members_choice_outranks_their_discord_until_it_is_taken_back() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    assert!(choose_language(&world, &amina, "fr").await.offers("Rappels : oui"));
    world.run(&amina, "board").await.refuses("pas de partie en cours");
    world.run(&amina.at(Scope::Direct, 30), "board").await.refuses("pas de partie en cours");
    world.run(&bello, "board").await.refuses("no running game");
    assert!(world.run(&amina, "privacy").await.file().contains(r#""language": "fr""#));

    choose_language(&world, &amina, "tlh").await.refuses("ne connais pas");
    choose_language(&world, &amina, "auto").await.says("Your settings");
    choose_language(&world, &amina, "fr").await;
    world.send(&amina, &world.run(&amina, "privacy").await, "erase:true", None).await;
    world.run(&amina, "board").await.refuses("no running game");
}

#[tokio::test]
async fn a_board_follows_its_players_when_they_share_a_language() {
    let (world, [mut amina, mut bello, mut chidi]) = (World::new().await, members());
    amina.caller.locale = "fr".to_owned();
    choose_language(&world, &bello, "fr").await;
    world.open(&amina, &bello, "").await.says("Partie 1");
    world.open(&amina, &chidi, "").await.says("Game 2");
    world.run(&amina, "play side:white").await.says("Partie 3");

    // A language that the bot lacks is none to share.
    choose_language(&world, &bello, "auto").await;
    for member in [&mut bello, &mut chidi] {
        (member.caller.locale, member.place().locale) = ("ja".to_owned(), "fr".to_owned());
    }
    let invitation = world.run(&bello, "challenge opponent:@3").await;
    world.press(&chidi, &invitation, "Accepter").await.says("Partie 4");
}

#[tokio::test]
async fn a_servers_language_holds_for_all_that_is_public_and_still_going_on() {
    let (world, [amina, bello, chidi]) = (World::new().await, members());
    let moderator = amina.moderator();
    let board = world.open(&amina, &bello, "").await;
    let invitation = world.run(&chidi, "challenge opponent:@1").await;
    world.run(&chidi, "admin language language:fr").await.refuses("Manage Server");
    world.run(&moderator, "admin language language:xx").await.refuses("Choose one from its list");

    world.run(&moderator, "admin language language:fr").await.says("Français");
    world.message(board.id).says("Partie 1");
    assert!(world.message(invitation.id).offers("Accepter"));
    world.tap(&amina, &board, "e1").await.says("Partie 1");
    world.run(&chidi, "board").await.refuses("no running game");
    world.run(&chidi.at(Scope::Server(ServerId(2)), 20), "play side:white").await.says("Game 2");

    world.run(&moderator, "admin language language:auto").await.says("follows its players");
    world.message(board.id).says("Game 1");
    assert!(world.message(invitation.id).offers("Accept"));
}

#[tokio::test]
async fn help_starts_a_first_game_in_one_tap_and_its_topics_name_every_command() {
    let (world, [amina, ..]) = (World::new().await, members());
    let help = world.run(&amina, "help").await;
    world.press(&amina, &help, "Play the computer").await.says("(level 1)");
    let mut pages = String::new();
    for topic in Topic::VARIANTS {
        pages += &world.choose(&amina, &help, &topic.to_string()).await.message.text;
    }
    for command in commands() {
        for subcommand in command.subcommands.iter().filter(|subcommand| subcommand.name != "help")
        {
            let name = format!("`/{} {}", command.name, subcommand.name);
            assert!(pages.contains(&name), "{name}");
        }
    }
}

#[test]
fn arabic_plurals_go_by_the_last_two_digits() {
    let form = |count: u32| {
        say!(Language::of("ar"), "lobby-entrants", count)
            .replace(|digit: char| digit.is_ascii_digit(), "")
    };
    assert!(form(3) != form(11) && form(3) != form(100) && form(1) != form(101));
    for (count, like) in
        [(103, 3), (110, 3), (203, 3), (111, 11), (199, 11), (102, 100), (200, 100)]
    {
        assert_eq!(form(count), form(like), "{count}");
    }
}

#[test]
fn one_turn_and_one_counter_are_singular() {
    let (text, position, setup) = (Language::of("en"), "", "");
    for said in
        [say!(text, "alt-replay", turns = 1, position), say!(text, "alt-chances", turns = 1)]
    {
        assert!(said.contains("only turn"), "{said}");
    }
    for key in ["alt-to-play", "alt-over"] {
        let said = say!(text, key, side = "Black", setup, white = 1, black = 0);
        assert!(said.contains("1 counter and"), "{said}");
    }
}
