//! A finished tournament's picture: its bracket, or its cross-table.

use crate::chat::picture::Picture;
use crate::chat::text::{Language, points, say};
use crate::model::*;
use crate::render::{self, BracketLine, Rank, Sheet, SheetRow, Theme, Tone};

/// More could not be read on a phone. The card's pages and the export have them all.
const MOST_ROWS: usize = 24;
const MOST_ROUNDS: usize = 12;
const MOST_BRACKET_ROUNDS: usize = 4;

pub fn picture(text: Language, tournament: &TournamentRecord) -> Option<Picture> {
    if tournament.games.is_empty() {
        return None;
    }
    let (standings, title) = (tournament.competition.standings(), tournament.plan.name.clone());
    let mut ranks = vec![Rank::default(); tournament.entrants.len()];
    for placing in &standings {
        ranks[placing.entrant] = Rank { number: placing.rank as u32, has_medal: placing.has_medal };
    }
    let table = Results { text, tournament, ranks };
    Some(if tournament.plan.programme == Programme::Knockout {
        let rounds = table.bracket();
        Picture::new("bracket", say!(text, "alt-bracket"), move || {
            render::bracket(&title, &rounds, Theme::default())
        })
    } else {
        let sheet = table.cross_table(title, &standings[..standings.len().min(MOST_ROWS)]);
        Picture::new("cross-table", say!(text, "alt-cross-table"), move || {
            render::sheet(&sheet, Theme::default())
        })
    })
}

struct Results<'a> {
    text: Language,
    tournament: &'a TournamentRecord,
    /// By entrant.
    ranks: Vec<Rank>,
}

impl Results<'_> {
    fn name(&self, entrant: usize) -> String {
        match &self.tournament.entrants[entrant].seat {
            Seat::Person(Player { name: Some(name), .. }) => name.clone(),
            seat => self.text.plain_name(seat),
        }
    }

    /// A round robin has a column for each opponent, a Swiss for each round, and an arena for each of a player's pairings.
    fn cross_table(&self, title: String, rows: &[Placing]) -> Sheet {
        let competition = &self.tournament.competition;
        let format = self.tournament.plan.programme.format_and_length().0;
        let met = |entrant: usize| {
            let is_theirs = |pairing: &&Pairing| pairing.entrants().any(|place| place == entrant);
            Vec::from_iter(competition.pairings().iter().filter(is_theirs))
        };
        let columns = match format {
            Format::RoundRobin => 0..rows.len(),
            Format::Arena => {
                0..rows.iter().map(|row| met(row.entrant).len()).max().unwrap_or(0).min(MOST_ROUNDS)
            }
            _ => {
                (competition.round() as usize).saturating_sub(MOST_ROUNDS)
                    ..competition.round() as usize
            }
        };
        let row = |placing: &Placing| {
            let (entrant, met) = (placing.entrant, met(placing.entrant));
            let cell = |column: usize| {
                let pairing = match format {
                    Format::RoundRobin => met
                        .iter()
                        .find(|pairing| opponent(pairing, entrant) == Some(rows[column].entrant)),
                    Format::Arena => met.get(met.len().saturating_sub(MOST_ROUNDS) + column),
                    _ => met.iter().find(|pairing| pairing.round as usize == column + 1),
                };
                pairing.map_or(("·".to_owned(), Tone::Plain), |pairing| {
                    self.cell(pairing, entrant, format == Format::Swiss)
                })
            };
            let cells =
                columns.clone().map(cell).chain([(points(placing.points), Tone::Total)]).collect();
            SheetRow { rank: self.ranks[entrant], name: self.name(entrant), cells }
        };
        let heading = |column: usize| match format {
            Format::RoundRobin => rows[column].rank.to_string(),
            Format::Arena => String::new(),
            _ => (column + 1).to_string(),
        };
        let headings = columns.clone().map(heading).chain([String::new()]).collect();
        Sheet { title, headings, rows: rows.iter().map(row).collect() }
    }

    /// The points that an entrant took. In a Swiss, the opponent's rank follows in small figures.
    fn cell(&self, pairing: &Pairing, entrant: usize, names_opponent: bool) -> (String, Tone) {
        let Some(opponent) = opponent(pairing, entrant) else {
            return (points(self.tournament.competition.bye_points()), Tone::Good);
        };
        let [own, other] = [entrant, opponent].map(|place| pairing.points(place));
        let lowered = |digit: char| char::from_u32('₀' as u32 + digit.to_digit(10)?);
        let rank = String::from_iter(
            self.ranks[opponent]
                .number
                .to_string()
                .chars()
                .filter_map(lowered)
                .filter(|_| names_opponent),
        );
        (
            points(own) + &rank,
            if own > other {
                Tone::Good
            } else if own < other {
                Tone::Bad
            } else {
                Tone::Plain
            },
        )
    }

    fn bracket(&self) -> Vec<Vec<[Option<BracketLine>; 2]>> {
        let (competition, rounds) =
            (&self.tournament.competition, self.tournament.competition.bracket());
        let shown = rounds[rounds.len().saturating_sub(MOST_BRACKET_ROUNDS)..].iter();
        let boxes = shown.map(|slots| {
            Vec::from_iter(slots.iter().map(|slot| {
                let pairing = slot
                    .pairing
                    .map(|index| &competition.pairings()[index])
                    .filter(|pairing| pairing.black.is_some());
                let line = |entrant: usize| BracketLine {
                    rank: self.ranks[entrant],
                    name: self.name(entrant),
                    score: pairing
                        .map(|pairing| points(pairing.points(entrant)))
                        .unwrap_or_default(),
                    went_on: slot.winner == Some(entrant),
                };
                slot.entrants.map(|entrant| entrant.map(line))
            }))
        });
        boxes.collect()
    }
}

fn opponent(pairing: &Pairing, entrant: usize) -> Option<usize> {
    pairing.black.map(|black| if black == entrant { pairing.white } else { black })
}
