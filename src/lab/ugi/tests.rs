use super::*;

fn answers(script: impl AsRef<[u8]>) -> Vec<String> {
    let mut output = Vec::new();
    serve(script.as_ref(), &mut output, 0).unwrap();
    String::from_utf8(output).unwrap().lines().map(str::to_owned).collect()
}

fn best_turn(answers: &[String]) -> Turn {
    answers.last().unwrap().strip_prefix("bestmove ").unwrap().parse().unwrap()
}

#[test]
fn the_greeting_lists_the_options() {
    let lines = answers("\u{feff}ugi\r\n\r\nisready\r\nquit\r\nisready\r\n");
    assert!(lines[0].starts_with("id name dara"));
    assert_eq!(lines.iter().filter(|line| line.starts_with("option name ")).count(), 4);
    assert_eq!(lines[lines.len() - 2..], ["ugiok", "readyok"]);
}

#[test]
fn every_limit_gives_a_legal_turn_on_every_setup() {
    let limits = [
        "depth 2",
        "nodes 0",
        "movetime 1",
        "p1time -3 p2time 9 p1inc 0 p2inc 0",
        "infinite\nstop",
    ];
    for (setup, limit) in Setup::all().zip(limits.iter().cycle()) {
        let (variant, board) = (setup.variant(), setup.board());
        let lines = answers(format!(
            "setoption name Variant value {variant}\nsetoption name Board value {board}\n\
             position startpos\ngo {limit}\n"
        ));
        assert!(lines[0].starts_with("info depth 1 score cp "), "{lines:?}");
        assert!(setup.start().turns().contains(&best_turn(&lines)), "{setup}");
    }
}

#[test]
fn a_level_plays_as_it_does_in_the_bot() {
    let game = Game::new(Setup::default().start());
    let expected = Engine::new().choose(&game, Level::default(), 1);
    assert_eq!(Some(best_turn(&answers("setoption name Level value 3\ngo\n"))), expected);
}

#[test]
fn a_win_is_announced_and_then_reported() {
    let position = "position fen dara bbb.w/www../...../...../...../..... w 0 0 0";
    let lines = answers(format!("{position}\ngo depth 5\n"));
    assert!(lines[0].starts_with("info depth 1 score mate 1 "), "{lines:?}");
    let queries = "query p1turn\nquery gameover\nquery result";
    assert_eq!(
        answers(format!("{position}\n{queries}\n{position} moves e6-d6\n{queries}\ngo\n"))
            .join(", "),
        "response true, response false, response none, response false, response true, \
         response p1win, info string the game is over, bestmove none"
    );
}

#[test]
fn a_bad_line_is_named_and_changes_nothing() {
    let too_long = "go ".repeat(MOST_LINE_BYTES);
    let bad_lines: [&[u8]; 12] = [
        b"hello",
        b"\xff\xfe",
        b"position",
        b"position fen dara",
        b"position startpos moves c3 c4 c3",
        b"position startpos moves c3 c4 z",
        b"setoption name Level value 9",
        b"setoption name Hash value 0",
        b"setoption name Board value 7x6",
        b"go depth -1",
        b"query",
        too_long.as_bytes(),
    ];
    for bad in bad_lines {
        let lines = answers([b"position startpos moves c3\n", bad, b"\nquery p1turn\n"].concat());
        assert!(lines[0].starts_with("info string "), "{lines:?}");
        assert_eq!(lines[1..], ["response false"]);
    }
}

#[test]
fn an_infinite_search_answers_only_when_stopped() {
    let lines = answers("go infinite depth 1\nisready\nuginewgame\nstop\n");
    assert!(lines.contains(&"readyok".to_owned()));
    assert!(lines.contains(&format!("info string {}", UgiError::Searching)));
    best_turn(&lines);
}
