use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use rand::SeedableRng;

use super::*;
use crate::rules::GameResult::{Draw, Win};
use crate::rules::{SeededRng, Setup, random_game};

const SAMPLE: &str = "[Variant \"dara\"]\n[Board \"5x6\"]\n[White \"Amina\"]\n\
    [Black \"Dara bot, level 3\"]\n[Result \"*\"]\n\n1. c3 c4 2. b3 d3\n";

fn error(text: &str) -> String {
    text.parse::<Record>().unwrap_err().to_string()
}

#[test]
fn a_record_is_written_as_it_was_read() {
    assert_eq!(SAMPLE.parse::<Record>().unwrap().to_string(), SAMPLE);
}

#[test]
fn line_ends_case_wrapping_and_numbers_do_not_matter() {
    let game = SAMPLE.parse::<Record>().unwrap().game;
    for text in [
        SAMPLE.replace('\n', "\r\n"),
        SAMPLE.replace('\n', "\r"),
        SAMPLE.replace('\n', " "),
        SAMPLE.replace(' ', "\n"),
        SAMPLE.to_uppercase(),
        SAMPLE.to_lowercase(),
        SAMPLE.replace(". ", "."),
        SAMPLE.replace("1. ", "").replace("2. ", ""),
        format!("\u{feff}{SAMPLE} *"),
        "c3 c4 b3 d3".to_owned(),
    ] {
        assert_eq!(text.parse::<Record>().unwrap().game, game, "{text}");
    }
}

#[test]
fn a_turn_may_be_broken_at_its_signs() {
    let start = "[Position \"dara bb.../b..../...../...../..w../ww... w 0 0 0\"]";
    let whole = format!("{start} 1. c2-c1xa5 1-0").parse::<Record>().unwrap();
    for turns in ["1. c2-\nc1xa5 1-\n0", "c2 - c1 X a5", "c2-c1\r\nxa5"] {
        assert_eq!(format!("{start} {turns}").parse().as_ref(), Ok(&whole), "{turns}");
    }
}

#[test]
fn names_stay_inside_their_tags() {
    let record = Record::new(Game::new(Setup::default().start()))
        .with_tag("White", "a\"]\n[Result \"1-0\"] \\");
    assert_eq!(record.to_string().lines().filter(|line| line.starts_with('[')).count(), 4);
    assert_eq!(record.to_string().parse(), Ok(record));
}

#[test]
fn an_export_opens_whatever_its_players_are_called() {
    for name in ["```", "> c3", "{ (", "a; 1. c3", "% #", "[Variant “wari”]", "\\", "* 1-0"] {
        let record = read(TURNS).with_tag("White", name).with_tag("Black", name);
        assert_eq!(record.to_string().parse(), Ok(record), "{name}");
    }
}

#[test]
fn a_void_game_has_no_result_even_if_its_turns_end_it() {
    const WON: &str = "[Position \"dara bb.../b..../...../...../..w../ww... w 0 0 0\"] c2-c1xa5";
    let result = |text: &str| text.parse::<Record>().unwrap().result();
    assert_eq!([result(SAMPLE), result(WON)], [None, Some(Win(Side::White))]);
    for text in [SAMPLE, WON] {
        let record = text.parse::<Record>().unwrap();
        let void = record.with_tag("Termination", "moderator").with_result(Void);
        let written = void.to_string();
        assert!(written.contains("[Termination \"void\"]\n[Result \"*\"]\n"), "{written}");
        assert!(!written.contains("moderator"), "{written}");
        assert_eq!(written.parse(), Ok(void));
    }
    // The first release wrote the result of the turns beside the tag.
    assert_eq!(result(&format!("[termination \"VOID\"] [Result \"1-0\"] {WON}")), Some(Void));
}

#[test]
fn a_moderators_ruling_is_read_back_even_against_the_turns() {
    let won: Record =
        "[Position \"dara bb.../b..../...../...../..w../ww... w 0 0 0\"] c2-c1xa5".parse().unwrap();
    for result in [Draw, Win(Side::Black)] {
        let ruled = won.clone().with_tag("Termination", "adjudication").with_result(result);
        assert_eq!(ruled.to_string().parse(), Ok(ruled));
    }
}

#[test]
fn cyrillic_letters_that_look_like_a_turns_are_read_as_them() {
    let (typed, meant) = ("\u{421}3-\u{441}4\u{445}\u{435}5 \u{430}1", "c3-c4xe5 a1");
    assert_eq!(crate::rules::typed_squares(typed), crate::rules::typed_squares(meant));
    let record = "[White \"Саша\"] 1. \u{441}3 \u{430}1 {хорошо} 2. \u{415}5".parse::<Record>();
    assert_eq!(record.unwrap(), "[White \"Саша\"] 1. c3 a1 2. e5".parse().unwrap());
}

#[test]
fn faults_are_named() {
    assert!(error("{\\rtf1\\ansi 1. c3 c4}").contains("is not plain text"));
    assert_eq!(error("1. c3 c4 2. b3 c3"), "Black's turn 2, c3, is illegal: c3 is occupied");
    assert!(error("1. c3 what").starts_with("Black's turn 1, \"what\", cannot be read"));
    assert_eq!(error("[Board \"7x6\"]"), "dara is played on 5x6 only");
    assert_eq!(error("[Board \"5x6\"] [White Amina]"), "tag 2 is not written as [Name \"value\"]");
    assert_eq!(error(&" ".repeat(MAX_RECORD_BYTES + 1)), "a game record has at most 1 MiB");
    assert_eq!(
        error("[Result \"0-1\"] [Position \"dara bb.../...../...../...../...../www.. w 0 0 0\"]"),
        "the turns end the game 1-0, but the record gives another result"
    );
}

const TURNS: &str = "1. c3 c4 2. b3 d3";
const BLACK_SLIDES: &str = "[Position \"dara bb.../b..../...../...../..w../ww... b 0 0 0\"]";

fn read(text: &str) -> Record {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

#[test]
fn annotations_and_layout_leave_the_turns_alone() {
    for turns in [
        "1. c3! c4? 2. b3!? d3?!",
        "1. c3+ c4# 2. b3 !! d3 ‼ +/- ± = +- -+ ∞ 👍🏿 ⚠️",
        "1. c3 $1 c4$14 2. b3 d3",
        "{Before} 1. {a} c3 {1. a1 1-0 :) ; [White \"A\"]\nmore} 1... c4{b {c}}2. b3 d3 {[%clk 0:05]}",
        "1. c3 ; a1 is bad :) {\n1... c4 ; or a2\n; 2. a1 a2\n% 2. a1 (\n## Later\n2. b3 d3;",
        "1. c3 (1. a1 a2 (1... b1 {:)} (1... e1)) 2. e5 0-1) c4 (risky; see below) 2. b3 d3",
        "1. c3 1. … c4 2. b3 2… d3",
        "1.\u{a0}c3\u{202f}c4\u{2028}2.\u{200b} b\u{ad}3\u{200e} d3\u{1a}",
        "1) c3 c4 2 ) b3 d3.",
        "1. c3, c4, 2. b3, d3",
        "1\tc3\tc4\n2\tb3\td3\n3\n4",
        "1. c3 2. c4 3. b3 4. d3",
        "c3 c4 2. b3 ... d3",
        "**1.** **c3** `c4` ||2\\. b3|| __d3__",
        "- 1. c3 c4\n- 2. b3 d3",
        "| 1 | c3 | c4 |\n|---|---|---|\n| 2 | b3 | d3 |",
        "“1. c3 c4 2. b3 d3”",
        "```\n1. c3 c4\n```\n```pgn\n2. b3 d3\n```",
        "1. c3 c4 2. b3 d3 * to go on tomorrow",
    ] {
        assert_eq!(read(turns), read(TURNS), "{turns}");
        assert_eq!(read(&SAMPLE.replace(TURNS, turns)), read(SAMPLE), "{turns}");
    }
}

#[test]
fn what_a_paste_puts_around_a_record_is_dropped() {
    let quoted = |mark: &str| SAMPLE.lines().map(|line| format!("{mark}{line}\n")).collect();
    let requoted = |open: &str, close: &str| SAMPLE.replace(" \"", open).replace("\"]", close);
    for text in [
        format!("```\n{SAMPLE}```"),
        format!("```text\n{SAMPLE}```"),
        format!("```{}```", SAMPLE.trim()),
        format!("`{}`", SAMPLE.replace('\n', " ")),
        format!("\"{SAMPLE}\""),
        format!(">>> {SAMPLE}"),
        quoted("> "),
        quoted(" > > "),
        format!("Amina's final (round 1;\n=====\n\n{SAMPLE}"),
        format!("2026-12-26\n[12:03] Amina: 1-0 at last\nBoard 1: Dara on 5x6\n{SAMPLE}"),
        format!("Result: none yet, and not Wari\n{SAMPLE}"),
        format!("% saved\n; [Variant \"wari\"]\n{{[Variant \"wari\"]}}\n{SAMPLE}"),
        SAMPLE.replace("]\n", "] ; checked\n"),
        requoted(" “", "”]"),
        requoted(" „", "“]"),
        requoted(" « ", " »]"),
        SAMPLE.replace("5x6", "5 × 6"),
        SAMPLE.replace('*', "?"),
    ] {
        assert_eq!(read(&text), read(SAMPLE), "{text}");
    }
}

#[test]
fn typography_is_undone_everywhere_but_in_names() {
    let whole = format!("{BLACK_SLIDES} 1... a5-a4 2. c2-c1xa4 1-0");
    let typeset = whole.replace("...", "…").replace('x', "×");
    for dash in ["–", "—", "\u{2011}", "−", "--", " – ", "-\n> "] {
        let text = typeset.replace("a5-", &format!("a5{dash}"));
        assert_eq!(read(&text), read(&whole), "{text}");
    }

    let name = "“A”] – … {½} (;) 👩\u{200d}🚀";
    assert_eq!(read(&format!("[White \"{name}\"]")).tags, [("White".into(), name.into())]);
    assert_eq!(read("[White “[GM] O’Neil”]").tags[0].1, "[GM] O’Neil");
}

#[test]
fn results_are_read_in_every_spelling() {
    for (spellings, result) in [
        (&["1-0", "1–0", "1 - 0"][..], Win(Side::White)),
        (&["0-1", "0—1"], Win(Side::Black)),
        (&["1/2-1/2", "½-½", "½–½", "0.5-0.5"], Draw),
    ] {
        for text in spellings {
            for record in [
                format!("[Result \"{text}\"] {TURNS} *"),
                format!("[Result \"*\"] {TURNS} **{text}**. {{agreed}}"),
                format!("{TURNS} 3. {text} after a long think\nWell played!"),
            ] {
                assert_eq!(read(&record), read(TURNS).with_result(result), "{record}");
            }
        }
    }
    assert_eq!("c3 1-0 0-1".parse::<Record>(), Err(RecordError::Conflict("Result")));
    assert_eq!("[Result \"1-0\"] c3 ½-½".parse::<Record>(), Err(RecordError::Conflict("Result")));
    assert_eq!("[Result \"1-1\"]".parse::<Record>(), Err(RecordError::UnknownResult));
}

#[test]
fn a_game_from_a_position_may_be_numbered_from_anywhere() {
    let game = read(&format!("{BLACK_SLIDES} a5-a4 c2-c3 a4-a5"));
    for turns in
        ["4. … a5-a4 5. c2-c3 a4-a5", "... a5-a4 15. c2-c3 a4-a5", "28. a5-a4 29. c2-c3 30. a4-a5"]
    {
        assert_eq!(read(&format!("{BLACK_SLIDES} {turns}")), game, "{turns}");
    }
}

#[test]
fn a_comma_makes_a_pair_only_where_it_can() {
    let dala = |turns: &str| read(&format!("[Variant \"dala\"] {turns}"));
    assert_eq!(dala("1. c3, d4, c4 ,\nd3"), dala("1. c3,d4 c4,d3"));
    assert!(error("c3,d4 c4,d3").starts_with("White's turn 1, c3,d4, is illegal"));
}

#[test]
fn joined_games_are_named() {
    for (text, line, sign) in [
        (format!("{SAMPLE}\n{SAMPLE}"), 9, "a tag stands below the turns"),
        (format!("{TURNS} *\nThe rematch\n{SAMPLE}"), 3, "a tag stands below the turns"),
        (format!("{SAMPLE}1. a1 a2"), 8, "the numbering starts again"),
        (format!("{TURNS} 3. e1\r\n\r\n1. a1"), 3, "the numbering starts again"),
        ("c3 c4\r1. a1 a2".into(), 2, "the numbering starts again"),
        ("1. c3 2. c4 3. b3\n1. a1 2. a2".into(), 2, "the numbering starts again"),
        (format!("{TURNS} 1-0\nGame 2: 1. a1"), 2, "turns follow the result"),
        ("c3 c4 *\na1 a2 *".into(), 2, "turns follow the result"),
    ] {
        assert_eq!(text.parse::<Record>(), Err(RecordError::SeveralGames { line, sign }), "{text}");
    }
}

#[test]
fn what_could_be_misread_is_refused_with_its_cause() {
    for (text, says) in [
        ("1. c3\n{oops c4\n2. b3 {good} d3", "the { on line 2 is never closed"),
        ("1. c3\n(1. a1 (1. a2) c4", "the ( on line 2 is never closed"),
        ("1. c3 (1. a1\n{oops) c4", "the ( on line 1 is never closed"),
        ("1. c3\n1... a1 a2) c4", "the ) on line 2 closes nothing"),
        ("1. c3 } c4", "the } on line 1 closes nothing"),
        ("1. c3\n2. b3 d3", "on line 2, the numbering does not fit White's turn 2, d3;"),
        ("1. c3 c4 3. b3 d3", "the numbering does not fit White's turn 2, b3;"),
        ("1. c3 c4 a1 2. b3", "the numbering does not fit Black's turn 2, b3;"),
        ("5. c3 c4 6. b3", "the numbering does not fit White's turn 1, c3;"),
        ("1... c4", "the numbering does not fit White's turn 1, c4;"),
        ("1. c3 c4 99999999999999999999999. b3", "the numbering does not fit"),
        ("1. c3 c4; 2. b3! d3; 3. a1", "on line 1, a ; would make a comment"),
        ("c3;c4;b3", "a ; would"),
        ("1. c3 c4; 0-1", "a ; would"),
        ("[White \"A\"]; [Variant \"wari\"]", "a ; would"),
        ("Wari, the final\n1. c3", "\"Wari\", cannot be read"),
        ("[Variant \"derrah\"]\nOn 6×6\n1. c3", "other words go in {braces}"),
        ("Game one: 1. c3 c4\n[White \"A\"] c3", "\"Game\", cannot be read"),
        ("dara ...../...../..w../...../...../..... b 11 12 0\n1. a1", "\"dara\", cannot be read"),
        ("Variant \"wari\"]\n[White \"A\"]", "\"Variant\", cannot be read"),
        ("[Variant wari]\n[White \"A\"]", "tag 1 is not written as"),
        ("[White “A]\n[Variant “wari”]", "tag 1 is not written as"),
        ("1. cc3 c4\n2. b3 d3", "White's turn 1, \"cc3\", cannot be read"),
        ("cc3 c4\nb3 d3", "White's turn 1, \"cc3\", cannot be read"),
        ("1. c3 nice 1... c4", "Black's turn 1, \"nice\", cannot be read"),
        ("1. c3 ~~a1~~ c4", "\"~~a1~~\", cannot be read"),
        ("1. c3 c4 0-0", "\"0-0\", cannot be read"),
        ("```1. c3 c4``` ```b33 d3```", "\"b33\", cannot be read"),
        ("1. c3\n1\u{fffd} c4", "\"1\u{fffd}\", cannot be read"),
        ("```\n{1. c3 c4}\n```", "the game record is empty"),
    ] {
        assert!(error(text).contains(says), "{text}: {}", error(text));
    }
}

#[test]
fn deep_nesting_and_long_repeats_are_answered() {
    let half = MAX_RECORD_BYTES / 2 - 2;
    let nested = format!("c3 {}{}", "(".repeat(half), ")".repeat(half));
    assert_eq!(read(&nested), read("c3"));
    for piece in ["(", "{", "a\n", "1 ", ".\n", "[a ", "a [b 'c']", "c3-", "c3 ", "; 1", "* "] {
        let text = piece.repeat(50_000);
        let turns = text.parse::<Record>().map_or(0, |record| record.game.turns().len());
        assert_eq!(turns, 0, "{piece}");
    }
}

proptest! {
    #![proptest_config(crate::seeded(128))]

    #[test]
    fn asides_between_any_words_change_no_game(
        setup in select(Setup::all().collect::<Vec<_>>()),
        seed: u64,
        asides in vec(select(&[
            " ", "\n", "\u{a0}", "!? ", "+ ", " $3 ", " +- ", " {a1 (} ", " (1. a1 (a2) {)}) ",
            " ; not a1\n", "\n% a1\n", "\n> ",
        ][..]), 1..9),
    ) {
        let record = Record::new(random_game(setup, 80, &mut SeededRng::seed_from_u64(seed)));
        let written = record.to_string();
        let (tags, turns) = written.split_once("\n\n").unwrap();
        let words = turns.split_whitespace().zip(asides.iter().cycle());
        let turns: String = words.map(|(word, aside)| format!("{word}{aside}")).collect();
        prop_assert_eq!(format!("{tags}\n{turns}").parse(), Ok(record));
    }
}
