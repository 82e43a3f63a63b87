//! What worked keeps working: commands, flags, settings, the data export and game records.

use dara::rules::Record;
use serde_json::Value;

use super::kept::{ENTRANTS, Release, Upgraded, help_pages};

fn items<'a>(json: &'a Value, list: &str) -> &'a [Value] {
    json[list].as_array().map_or(&[], Vec::as_slice)
}

/// Whatever could be typed into a command, subcommand or option still can.
fn assert_still_takes(old: &Value, new: &Value) {
    let name = &old["name"];
    for field in ["type", "default_member_permissions", "contexts", "integration_types"] {
        assert_eq!(old[field], new[field], "{field} of {name}");
    }
    assert_eq!(old["channel_types"], new["channel_types"], "channel types of {name}");
    assert!(old["autocomplete"] != true || new["autocomplete"] == true, "{name} suggests nothing");
    assert!(old["max_length"].as_u64() <= new["max_length"].as_u64(), "{name} is shorter");
    for choice in items(old, "choices") {
        let is_kept = items(new, "choices").iter().any(|kept| kept["value"] == choice["value"]);
        assert!(is_kept, "{name} has lost {choice}");
    }
    let find = |within: &'_ Value, option: &Value| {
        items(within, "options").iter().find(|other| other["name"] == option["name"]).cloned()
    };
    for option in items(old, "options") {
        assert_still_takes(option, &find(new, option).unwrap_or_else(|| panic!("lost {option}")));
    }
    for option in items(new, "options").iter().filter(|option| option["required"] == true) {
        assert!(find(old, option).is_some_and(|was| was["required"] == true), "now needs {option}");
    }
}

#[tokio::test]
async fn every_slash_command_is_still_there() {
    for release in Release::ALL {
        let old = Upgraded::start(release).await;
        let commands = old.stage.discord.world().commands.clone();
        assert!(old.kept.commands.len() >= 2);
        for command in &old.kept.commands {
            let now = commands.iter().find(|new| new["name"] == command["name"]);
            assert_still_takes(command, now.unwrap());
        }
    }
}

#[tokio::test]
async fn every_subcommand_flag_and_setting_is_still_there() {
    for release in Release::ALL {
        let old = Upgraded::start(release).await;
        let pages = help_pages(&old.stage).await;
        let words = |page: &str| {
            let words = page.split(|sign: char| sign.is_whitespace() || ",[]".contains(sign));
            Vec::from_iter(words.map(str::to_owned))
        };
        let is_name = |word: &String| word.starts_with(['-', '<']) || word.contains('_');
        let mut checked = 0;
        for (command, page) in &old.kept.help {
            let now = words(&pages[command]);
            for name in words(page).into_iter().filter(is_name) {
                assert!(now.contains(&name), "`dara {command}` has lost {name}");
                checked += 1;
            }
        }
        assert!(checked > 50, "{checked}");
    }
}

/// Every field of `old` is in `new` with the same value, and every item of a list has its match.
fn holds(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => old.iter().all(|(field, old)| {
            // The test has moved the challenges in time, and a board that was owed gets its message.
            let may_differ = field == "made" || field == "message_id" && old.is_null();
            new.get(field).is_some_and(|new| may_differ || holds(new, old))
        }),
        (Value::Array(new), Value::Array(old)) => {
            old.iter().all(|old| new.iter().any(|new| holds(new, old)))
        }
        _ => new == old,
    }
}

#[tokio::test]
async fn the_data_export_and_the_record_hold_all_that_they_held() {
    for release in Release::ALL {
        let old = Upgraded::start(release).await;
        let amina = old.member("Amina", "finished");
        let others = old.kept.other_exports.iter().map(|(name, export)| (name.as_str(), export));
        for (name, kept) in others.chain([("Amina", &old.kept.export)]) {
            let copy = old.member(name, "finished").run("/dara privacy").await.private();
            let export: Value = copy.file_text().parse().unwrap();
            for (field, was) in kept.as_object().unwrap() {
                assert!(
                    holds(&export[field], was),
                    "{name}'s {field} was {was}, and is {}",
                    export[field]
                );
            }
        }

        let record = amina.run("/dara export game:1").await.private();
        for line in old.kept.record.lines() {
            assert!(record.file_text().lines().any(|new| new == line), "{line}");
        }
        assert_eq!(old.kept.record.parse::<Record>().unwrap().to_string(), old.kept.record);
    }
}

#[tokio::test]
async fn every_tournaments_tables_hold_all_that_they_held() {
    let old = Upgraded::start(Release::Second).await;
    assert_eq!(old.kept.tables.len(), 19);
    for (name, tables) in &old.kept.tables {
        let organiser = old.member(ENTRANTS[0], name);
        for (table, was) in ["standings", "games"].into_iter().zip(tables) {
            let export = format!("/dara-tournament export table:{table}");
            let file = organiser.run(&export).await.private().file.clone().unwrap();
            let (now, _) = encoding_rs::UTF_8.decode_with_bom_removal(&file.bytes);
            // Columns may be added at the right.
            let is_kept = |(now, was): (&str, &str)| now.starts_with(was);
            let is_whole = now.lines().count() == was.lines().count();
            assert!(is_whole && now.lines().zip(was.lines()).all(is_kept), "{name}:\n{was}\n{now}");
        }
    }
}
