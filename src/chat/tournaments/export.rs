//! A tournament's tables as CSV, which is the same in every language.

use super::lines::quarters;
use crate::chat::input::TournamentTable;
use crate::chat::text::Language;
use crate::model::*;

pub fn csv(tournament: &Tournament, table: TournamentTable) -> String {
    let rows = match table {
        TournamentTable::Standings => standings(tournament),
        TournamentTable::Games => games(tournament),
    };
    let mut writer = csv::Writer::from_writer(Vec::new());
    // Writing to memory fails only for rows of different lengths, which a test rules out.
    rows.iter().try_for_each(|row| writer.write_record(row)).ok();
    String::from_utf8(writer.into_inner().unwrap_or_default()).unwrap_or_default()
}

/// Someone who was erased has none.
fn user_id(seat: &Seat) -> String {
    match seat {
        Seat::Person(player) => player.user.map(|user| user.to_string()).unwrap_or_default(),
        Seat::Computer(_) => "computer".to_owned(),
    }
}

/// A spreadsheet would run a cell that begins like a formula, so such a name gets an apostrophe first.
fn name(seat: &Seat) -> String {
    let name = seat
        .person()
        .and_then(|player| player.name.clone())
        .unwrap_or_else(|| Language::of("en").plain_name(seat));
    // Some split a line at semicolons whatever its quotes, which starts a cell in the middle of a name.
    let guarded = |part: &str| match part
        .trim_start_matches([' ', '"'])
        .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
    {
        true => format!("'{part}"),
        false => part.to_owned(),
    };
    Vec::from_iter(name.split(';').map(guarded)).join(";")
}

fn heading(names: &str) -> Vec<String> {
    names.split(',').map(str::to_owned).collect()
}

fn standings(tournament: &Tournament) -> Vec<Vec<String>> {
    let mut names = heading("rank,user_id,name,points,wins,draws,losses,byes,status");
    names.extend(
        tournament.competition.tie_breaks().iter().map(|&kind| <&str>::from(kind).to_owned()),
    );
    let row = |placing: Placing| {
        let Entrant { seat, absence, .. } = &tournament.entrants[placing.entrant];
        let mut row = vec![
            placing.rank.to_string(),
            user_id(seat),
            name(seat),
            quarters(2 * placing.points).to_string(),
        ];
        row.extend(
            [placing.wins, placing.draws, placing.losses, placing.byes]
                .map(|count| count.to_string()),
        );
        row.push(absence.map_or("", <&str>::from).to_owned());
        row.extend(placing.tie_breaks.iter().map(|&count| quarters(count).to_string()));
        row
    };
    [names].into_iter().chain(tournament.competition.standings().into_iter().map(row)).collect()
}

fn games(tournament: &Tournament) -> Vec<Vec<String>> {
    let mut rows = vec![heading("round,game,white_id,black_id,winner,white_name,black_name,note")];
    for (pairing, games) in tournament.competition.pairings().iter().zip(&tournament.games) {
        // A bye, or a pairing whose first game has yet to begin, has one row too.
        for number in 0..games.len().max(1) {
            let players =
                pairing.players(number).map_or([Some(pairing.white), None], |both| both.map(Some));
            let seats = players.map(|place| place.map(|place| &tournament.entrants[place].seat));
            let (winner, note) = match pairing.games.get(number) {
                _ if pairing.black.is_none() => ("bye", ""),
                None | Some(GameStatus::Running) => ("", ""),
                Some(GameStatus::Won(side)) => (side.name(), ""),
                Some(GameStatus::Drawn) => ("draw", ""),
                Some(GameStatus::WonByForfeit(side)) => (side.name(), "forfeit"),
                Some(GameStatus::BothForfeited) => ("none", "forfeit"),
                Some(GameStatus::Void) => ("none", "void"),
            };
            let game = games
                .get(number)
                .copied()
                .flatten()
                .map(|game| game.id.to_string())
                .unwrap_or_default();
            let [white_id, black_id] = seats.map(|seat| seat.map(user_id).unwrap_or_default());
            let [white, black] = seats.map(|seat| seat.map(name).unwrap_or_default());
            rows.push(vec![
                pairing.round.to_string(),
                game,
                white_id,
                black_id,
                winner.into(),
                white,
                black,
                note.into(),
            ]);
        }
    }
    rows
}
