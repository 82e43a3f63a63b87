//! The results on which separately written implementations of the rules agree.

use dara::rules::{Game, Position, Side};

fn rows<const N: usize>(table: &str) -> Vec<[&str; N]> {
    let fields = |line| str::split(line, '\t').collect::<Vec<_>>().try_into().unwrap();
    let rows: Vec<_> = table.lines().skip(1).map(fields).collect();
    assert!(rows.len() > 50);
    rows
}

#[test]
fn legal_turns() {
    for [position, expected] in rows(include_str!("vectors/turns.tsv")) {
        let turns = position.parse::<Position>().unwrap().turns();
        let mut turns: Vec<String> = turns.iter().map(ToString::to_string).collect();
        turns.sort();
        assert_eq!(turns.join(" "), expected, "{position}");
    }
}

#[test]
fn perft() {
    for [position, depth, expected] in rows(include_str!("vectors/perft.tsv")) {
        let count = position.parse::<Position>().unwrap().perft(depth.parse().unwrap());
        assert_eq!(count.to_string(), expected, "{position}");
    }
}

#[test]
fn whole_games() {
    for [start, turns, last, result] in rows(include_str!("vectors/games.tsv")) {
        let mut game = Game::new(start.parse().unwrap());
        turns.split(' ').for_each(|turn| game.play(turn.parse().unwrap()).unwrap());
        assert_eq!(game.position().to_string(), last);
        let winner = match game.outcome().unwrap().winner {
            Some(Side::White) => "white",
            Some(Side::Black) => "black",
            None => "draw",
        };
        assert_eq!(winner, result, "{last}");
    }
}
