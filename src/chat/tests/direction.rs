//! The order in which a line's parts are shown, by Unicode's own algorithm.

use unicode_bidi::ParagraphBidiInfo;

use super::world::*;
use crate::chat::text::{Language, as_label, say};
use crate::model::{Seat, Terms, TimeControl};
use crate::rules::{Level, Setup};

const ISOLATES: [char; 2] = ['\u{2068}', '\u{2069}'];

/// A line as Discord lays it out, without its markup. A mention or a time has a direction of its own.
fn without_markup(line: &str) -> String {
    let line = line.trim_start_matches(['#', '-', ' ']).replace("**", "").replace(['`', '\\'], "");
    let (mut plain, mut rest) = (String::new(), line.as_str());
    while let Some(start) = rest.find(['<', ']']) {
        let (closer, shown) =
            if rest[start..].starts_with('<') { ('>', "\u{2068}@\u{2069}") } else { (')', "") };
        let Some(end) = rest[start..].find(closer) else { break };
        plain.extend([&rest[..start], shown]);
        rest = &rest[start + end + 1..];
    }
    plain + rest
}

/// From left to right, as it is seen.
fn seen(line: &str) -> String {
    let plain = without_markup(line);
    if plain.is_empty() {
        return plain;
    }
    let shown = ParagraphBidiInfo::new(&plain, None).reorder_line(0..plain.len());
    shown.replace(ISOLATES, "").replace('\u{200f}', "").replace('\u{a0}', " ")
}

/// What must be seen as it is written: code, and words such as `10+5`, `5x6` and `1662?`.
fn wholes(line: &str) -> Vec<String> {
    let code =
        line.split('`').skip(1).step_by(2).filter(|code| code.is_ascii() && !code.ends_with('.'));
    let plain = without_markup(line);
    let words = plain.split(|symbol: char| !symbol.is_ascii_graphic() && symbol != '–');
    let words = words.map(|word| {
        word.trim_matches(|symbol: char| !symbol.is_ascii_alphanumeric() && symbol != '?')
    });
    code.chain(words).map(str::to_owned).collect()
}

/// Goes through the screens in a language, and gives the text of each.
async fn screens(locale: &str) -> Vec<String> {
    let (world, mut people) = (World::new().await, members());
    people[2].caller.name = "سلمى".to_owned();
    let [amina, bello, salma] = &people;
    world.beat(amina, bello).await;
    world.beat(amina, salma).await;
    world.run(&amina.moderator(), &format!("admin language language:{locale}")).await;
    let people = people.clone().map(|mut person| {
        person.caller.locale = locale.to_owned();
        person.moderator()
    });
    let [amina, bello, salma] = &people;
    let mut texts = Vec::new();
    let press = async |member, on: &Posted, part: &str| {
        let button = on.buttons().into_iter().find(|button| button.id.starts_with(part));
        world.send(member, on, &button.unwrap_or_else(|| panic!("no {part}")).id, None).await
    };
    let challenge = world.run(amina, "challenge side:white clock:10+5").await;
    press(salma, &challenge, "challenge:accept").await;
    let board = world.board(3).await;
    texts.extend([challenge, board.clone()]);
    for (square, player) in OPENING.into_iter().zip([amina, salma].into_iter().cycle()) {
        texts.push(world.tap(player, &board, square).await);
    }
    let card = world.run(amina, "tournament create name:Cup format:round-robin starts:1h").await;
    for member in &people {
        texts.push(press(member, &card, "tournament:join").await);
    }
    for line in [
        "lobby",
        "games",
        "leaderboard",
        "profile",
        "history",
        "help",
        "rules",
        "learn",
        "puzzle",
        "settings",
        "privacy",
        "admin channels",
        "admin inspect member:@1",
        "admin void game:1",
        "move turn:z",
    ] {
        texts.push(world.run(amina, line).await);
    }
    let question = world.run(salma, "resign").await;
    texts.push(world.send(salma, &question, &question.buttons()[0].id, None).await);
    let review = world.run(amina, "review game:1").await;
    let step = press(amina, &review, "review").await;
    texts.extend([review, step, world.run(amina, "analyse game:1").await]);
    world.run(amina, "tournament start").await;
    for game in 4..=6 {
        world.wait(25 * SECOND).await;
        texts.push(world.message(card.id));
        world.rule(&format!("end game:{game} winner:white")).await;
        world.wait(SECOND).await;
    }
    world.wait(25 * SECOND).await;
    texts.extend([
        press(bello, &world.message(card.id), "tournament:games").await,
        world.run(amina, "admin log").await,
    ]);
    texts.extend(world.containing(""));
    texts.into_iter().map(|posted| posted.message.text).collect()
}

#[tokio::test]
async fn figures_turns_and_names_keep_their_order_in_arabic() {
    let screens = screens("ar").await;
    let lines = Vec::from_iter(screens.iter().flat_map(|text| text.lines()));
    let mut scrambled = Vec::new();
    for line in &lines {
        let seen = seen(line);
        scrambled.extend(
            wholes(line)
                .into_iter()
                .filter(|whole| !seen.contains(whole))
                .map(|whole| (whole, line)),
        );
    }
    assert_eq!(scrambled, []);
    let all = Vec::from_iter(lines.iter().map(|line| seen(line))).join("\n");
    for whole in ["10+5", "1. a1", "1500 → 1662 (+162)", "Dara 5x6"] {
        assert!(all.contains(whole), "{whole}");
    }
    // A line cannot break between a name and its rating.
    let all = screens.join("\n");
    assert!(all.contains("Amina\u{a0}(1") && all.contains("Amina\u{a0}\u{2068}1"));
}

#[tokio::test]
async fn hausa_runs_from_the_left() {
    for line in screens("ha").await.iter().flat_map(|text| text.lines()) {
        let has_marks = line.contains(ISOLATES) || line.contains('\u{200f}');
        assert!(!has_marks || line.contains("سلمى"), "{line}");
        let name_as_seen = String::from_iter("سلمى".chars().rev());
        let written = without_markup(line).replace(ISOLATES, "").replace('\u{a0}', " ");
        assert_eq!(seen(line), written.replace("سلمى", &name_as_seen));
    }
}

#[test]
fn lists_terms_and_labels_follow_the_languages_direction() {
    let (text, goat) = (Language::of("ar"), Seat::Computer(Level::new(2).unwrap()));
    let name = text.name(&goat);
    let list = seen(&text.listed(["Amina".to_owned(), "Bello".to_owned(), name.clone()]));
    assert_eq!(list, format!("{} ،Bello ،Amina", seen(&text.level(Level::new(2).unwrap()))));
    let terms = Terms { clock: TimeControl::named("10+5"), ..Terms::casual(Setup::default()) };
    let terms = seen(&text.terms(terms));
    assert!(terms.starts_with("10+5") && terms.ends_with("Dara 5x6"), "{terms}");
    let label = as_label(say!(text, "button-lobby-join", name = "Cup"));
    assert!(seen(&format!("x{label}")).starts_with("xCup"), "{label}");
}
