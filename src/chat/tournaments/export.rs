//! A tournament's tables as CSV, which is the same in every language.

use super::lines::quarters;
use crate::chat::input::TournamentTable;
use crate::chat::text::{Language, mention};
use crate::model::*;
use crate::rules::Side;

/// Without it, Excel reads the file in the computer's own code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub fn csv(tournament: &TournamentRecord, table: TournamentTable) -> String {
    let mut rows = match table {
        TournamentTable::Standings => standings(tournament),
        TournamentTable::Games => games(tournament),
    };
    let (names, facts): (Vec<_>, Vec<_>) = facts(tournament).into_iter().unzip();
    rows[0].extend(names.into_iter().map(str::to_owned));
    rows[1..].iter_mut().for_each(|row| row.extend_from_slice(&facts));
    let mut writer = csv::Writer::from_writer(Vec::from(BYTE_ORDER_MARK));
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

/// A spreadsheet rounds an id as a number, and keeps this as text.
fn user_mention(seat: &Seat) -> String {
    seat.user().map(mention).unwrap_or_default()
}

fn name(seat: &Seat) -> String {
    let name = seat.person().and_then(|player| player.name.clone());
    as_text(&name.unwrap_or_else(|| Language::english().plain_name(seat)))
}

/// A spreadsheet would run a cell that begins like a formula, so such a one gets an apostrophe first.
fn as_text(text: &str) -> String {
    let guarded = |part: &str| {
        let start = part.trim_start_matches([' ', '"']);
        let is_formula = start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        if is_formula { format!("'{part}") } else { part.to_owned() }
    };
    // Some split a line at semicolons whatever its quotes, which starts a cell in the middle of a name.
    Vec::from_iter(text.split(';').map(guarded)).join(";")
}

fn half_points(halves: u32) -> String {
    quarters(2 * halves).to_string()
}

fn utc(time: Time) -> String {
    jiff::Timestamp::from_second(time.unix_seconds()).unwrap_or_default().to_string()
}

/// An entrant's number in both tables. It also tells apart those who were erased.
fn seed(place: usize) -> String {
    (place + 1).to_string()
}

fn heading(names: &str) -> Vec<String> {
    names.split(',').map(str::to_owned).collect()
}

/// The last columns of every row, which say what the file is of.
fn facts(tournament: &Tournament) -> [(&'static str, String); 10] {
    let TournamentPlan { name, programme, terms, games } = &tournament.plan;
    [
        ("tournament_id", tournament.id.id.to_string()),
        ("tournament", as_text(name)),
        ("format", <&str>::from(programme.format_and_length().0).to_owned()),
        ("games_per_pairing", (*games as u32).to_string()),
        ("variant", terms.setup.variant().to_string()),
        ("board", terms.setup.board().to_string()),
        ("clock", clock_name(terms.clock).to_owned()),
        ("rated", terms.rated.to_string()),
        ("stage", <&str>::from(tournament.stage).to_owned()),
        ("stage_since", utc(tournament.stage_since)),
    ]
}

fn standings(record: &TournamentRecord) -> Vec<Vec<String>> {
    let competition = &record.competition;
    let mut names = heading("rank,user_id,name,points,wins,draws,losses,byes,status");
    names.extend(competition.tie_breaks().iter().map(|&kind| <&str>::from(kind).to_owned()));
    names.extend(heading("mention,seed,medal,came,opponents,game_points,opponent_scores"));
    let counted = competition.counted_games();
    let row = |placing: Placing| {
        let entrant = &record.entrants[placing.entrant];
        let seat = &entrant.seat;
        let mut row =
            vec![placing.rank.to_string(), user_id(seat), name(seat), half_points(placing.points)];
        let counts = [placing.wins, placing.draws, placing.losses, placing.byes];
        row.extend(counts.map(|count| count.to_string()));
        let statuses = [("removed", entrant.is_removed()), ("withdrawn", entrant.has_withdrawn())];
        row.push(statuses.iter().find(|status| status.1).map_or("", |status| status.0).to_owned());
        row.extend(placing.tie_breaks.iter().map(|&count| quarters(count).to_string()));
        let medal =
            ["gold", "silver", "bronze"].get(placing.rank - 1).filter(|_| placing.has_medal);
        // The brackets keep a spreadsheet from reading a short list as a number or a date.
        let list = |item: fn(&CountedGame) -> String| {
            format!("[{}]", Vec::from_iter(counted[placing.entrant].iter().map(item)).join(" "))
        };
        row.extend([
            user_mention(seat),
            seed(placing.entrant),
            medal.copied().unwrap_or_default().to_owned(),
            if placing.is_no_show { "never" } else { "" }.to_owned(),
            list(|game| game.opponent.map_or("bye".to_owned(), seed)),
            list(|game| half_points(game.points)),
            list(|game| half_points(game.opponent_score)),
        ]);
        row
    };
    [names].into_iter().chain(competition.standings().into_iter().map(row)).collect()
}

fn games(record: &TournamentRecord) -> Vec<Vec<String>> {
    let mut rows = vec![heading(
        "round,game,white_id,black_id,winner,white_name,black_name,note,\
        white_mention,black_mention,white_seed,black_seed,white_points,black_points,ended_at",
    )];
    for (pairing, games) in record.competition.pairings().iter().zip(record.games.iter()) {
        // A bye, or a pairing whose first game has yet to begin, has one row too.
        for number in 0..games.len().max(1) {
            rows.push(game_row(record, pairing, number, games.get(number).copied().flatten()));
        }
    }
    rows
}

fn game_row(
    record: &TournamentRecord,
    pairing: &Pairing,
    number: usize,
    game: Option<PairedGame>,
) -> Vec<String> {
    let places = pairing.players(number).map_or([Some(pairing.white), None], |both| both.map(Some));
    let both = |cell: fn(&Seat) -> String| {
        places
            .map(|place| place.map(|place| cell(&record.entrants[place].seat)).unwrap_or_default())
    };
    let status = pairing.games.get(number);
    let (winner, note) = match status {
        _ if pairing.black.is_none() => ("bye", ""),
        None | Some(GameStatus::Running) => ("", ""),
        Some(GameStatus::Won(side)) => (side.name(), ""),
        Some(GameStatus::Drawn) => ("draw", ""),
        Some(GameStatus::WonByForfeit(side)) => (side.name(), "forfeit"),
        Some(GameStatus::BothForfeited) => ("none", "forfeit"),
        Some(GameStatus::Void) => ("none", "void"),
    };
    let points = match pairing.black {
        None => [Some(record.competition.bye_points()), None],
        Some(_) => Side::BOTH.map(|side| status?.points(side)),
    };
    let mut row =
        vec![pairing.round.to_string(), game.map(|game| game.id.to_string()).unwrap_or_default()];
    row.extend(both(user_id));
    row.push(winner.to_owned());
    row.extend(both(name));
    row.push(note.to_owned());
    row.extend(both(user_mention));
    row.extend(places.map(|place| place.map(seed).unwrap_or_default()));
    row.extend(points.map(|points| points.map(half_points).unwrap_or_default()));
    row.push(game.and_then(|game| game.ended_at).map(utc).unwrap_or_default());
    row
}
