//! The rules for registering commands, and a client's way of typing one.

use serde_json::{Map, Value, json};

use super::message::{are_distinct, require, sized};
use super::{BOT_ID, attachments};

const LOCALES: &str = "id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi sv-SE \
                       vi tr cs el bg ru uk hi th zh-CN ja zh-TW ko";
/// A user option with this id names a bot that is not ours.
pub const OTHER_BOT_ID: u64 = 100_000_000_000_000_002;

/// Commands are numbered from this, in the order of their registration.
pub const FIRST_ID: u64 = 900;

fn list<'a>(json: &'a Value, field: &str) -> &'a [Value] {
    json[field].as_array().map_or(&[], Vec::as_slice)
}

fn name(json: &Value) -> &str {
    json["name"].as_str().unwrap_or_default()
}

pub fn check(commands: &[Value], user_install: bool) -> Result<(), String> {
    commands.iter().try_for_each(|command| {
        let for_people = list(command, "integration_types").contains(&json!(1));
        require(user_install || !for_people, "the application allows no user install")?;
        if command["type"] == 2 {
            require(
                command["description"].is_null() && command["options"].is_null(),
                "a user command is only a name",
            )?;
            return longest(command, "name", 32).map(drop);
        }
        require(check_part(command)? <= 8000, "a command has 8,000 characters in all")
    })
}

/// A command's size if every translation counts, and not only the longest.
pub fn size_with_translations(json: &Value) -> usize {
    match json {
        Value::String(text) => text.chars().count(),
        Value::Array(items) => items.iter().map(size_with_translations).sum(),
        Value::Object(fields) => fields.values().map(size_with_translations).sum(),
        _ => 0,
    }
}

/// Checks a command, subcommand or option, and gives the characters that it counts for.
fn check_part(part: &Value) -> Result<usize, String> {
    let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "-_".contains(c);
    require(name(part).chars().all(is_plain), "a name is in lower case")?;
    let mut size = longest(part, "name", 32)? + longest(part, "description", 100)?;

    let (options, choices) = (list(part, "options"), list(part, "choices"));
    require(options.len() <= 25 && choices.len() <= 25, "25 options, and 25 choices")?;
    require(are_distinct(options.iter().map(name)), "options have distinct names")?;
    require(options.is_sorted_by_key(|option| option["required"] != true), "required first")?;
    require(choices.is_empty() || part["autocomplete"] != true, "choices or autocomplete")?;
    for choice in choices {
        let value = &choice["value"];
        size += longest(choice, "name", 100)? + value.to_string().trim_matches('"').len();
    }
    options.iter().try_fold(size, |size, option| Ok(size + check_part(option)?))
}

/// Checks a field in every language, and gives its greatest length.
fn longest(part: &Value, field: &str, most: usize) -> Result<usize, String> {
    let translations = part[format!("{field}_localizations")].as_object();
    let mut longest = 0;
    for (locale, text) in
        translations.into_iter().flatten().chain([(&"en-US".into(), &part[field])])
    {
        require(LOCALES.split(' ').any(|known| known == locale), "a locale is one of Discord's")?;
        let text = text.as_str().unwrap_or_default();
        sized(field, text, most)?;
        longest = text.chars().count().max(longest);
    }
    Ok(longest)
}

/// The `data` of the interaction for a line such as `/dara move turn:c3 to c4 game:7`. It panics
/// on what Discord's client would not send. While `unfinished`, the last option has the cursor.
pub fn type_in(commands: &[Value], line: &str, unfinished: bool) -> Value {
    let mut words = line.strip_prefix('/').expect("a command begins with /").split(' ');
    let find = |parts: &'_ [Value], word: &str| parts.iter().position(|part| name(part) == word);
    let mut next = |parts| find(parts, words.next().unwrap_or_default());
    let command = &commands[next(commands).unwrap_or_else(|| panic!("not registered: {line}"))];
    let subcommands = list(command, "options");
    let subcommand = &subcommands[next(subcommands).unwrap_or_else(|| panic!("unknown: {line}"))];
    let known = list(subcommand, "options");

    let mut given: Vec<(&Value, String)> = Vec::new();
    for word in words {
        match word.split_once(':').and_then(|(key, text)| Some((find(known, key)?, text))) {
            Some((option, text)) => given.push((&known[option], text.to_owned())),
            None => given.last_mut().unwrap_or_else(|| panic!("{line}")).1 += &format!(" {word}"),
        }
    }
    for option in known.iter().filter(|option| option["required"] == true && !unfinished) {
        assert!(given.iter().any(|(given, _)| *given == option), "{line} lacks {}", name(option));
    }

    let mut resolved = Map::new();
    let mut options: Vec<_> =
        given.iter().map(|(option, text)| fill_in(option, text, &mut resolved)).collect();
    if unfinished {
        assert_eq!(given.last().unwrap().0["autocomplete"], true, "{line}");
        options.last_mut().unwrap()["focused"] = true.into();
    }
    json!({
        "id": "1", "type": 1, "name": command["name"], "resolved": resolved,
        "options": [{"type": 1, "name": subcommand["name"], "options": options}],
    })
}

fn fill_in(option: &Value, text: &str, resolved: &mut Map<String, Value>) -> Value {
    let kind = option["type"].as_u64().unwrap();
    let value: Value = match kind {
        4 | 5 => text.parse().unwrap(),
        11 => {
            resolved.insert("attachments".into(), json!({"7": attachments::resolved("7", text)}));
            "7".into()
        }
        _ => text.into(),
    };
    let choices = list(option, "choices");
    let is_offered = choices.is_empty() || choices.iter().any(|choice| choice["value"] == value);
    let fits = text.chars().count() as u64 <= option["max_length"].as_u64().unwrap_or(6000);
    assert!(is_offered && fits, "{} cannot be {text}", name(option));
    if kind == 6 {
        resolved.entry("users").or_insert(json!({}))[text] = user(text.parse().unwrap());
    } else if kind == 7 {
        resolved.entry("channels").or_insert(json!({}))[text] = json!({"id": text, "type": 0});
    }
    json!({"type": kind, "name": option["name"], "value": value})
}

/// An account, as an interaction's `resolved` gives it.
pub fn user(id: u64) -> Value {
    json!({"id": id.to_string(), "username": "someone", "bot": ([BOT_ID, OTHER_BOT_ID].contains(&id))})
}
