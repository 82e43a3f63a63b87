//! A table as a picture. The message's text says all of it too.

use crate::chat::picture::Picture;
use crate::chat::text::{Language, rating, say};
use crate::model::{Day, Score, Standing, Tally};
use crate::render::{self, Sheet, SheetRow, Theme, Tone};

/// The points won or lost in the last seven days, if any were.
pub fn movement(standing: &Standing) -> Option<String> {
    let points = standing.movement.filter(|&points| points != 0)?;
    Some(format!("{}{}", if points > 0 { '▲' } else { '▼' }, points.abs()))
}

/// The index of the first provisional line, if established players rank above it. Where there are
/// none, as between two friends, a heading would only puzzle.
pub fn first_provisional(standings: &[Standing]) -> Option<usize> {
    let first = standings.iter().position(|standing| standing.score.is_provisional())?;
    (first > 0).then_some(first)
}

/// `None` for an empty table.
pub fn picture(
    text: Language,
    title: String,
    standings: &[Standing],
    today: Day,
    theme: Theme,
) -> Option<Picture> {
    let has_moved = standings.iter().any(|standing| movement(standing).is_some());
    let headings: &[&str] = match standings.first()?.score {
        Score::Rating(..) if has_moved => &["column-record", "column-rating", "column-week"],
        Score::Rating(..) => &["column-record", "column-rating"],
        Score::Dailies(_) => &["column-streak", "column-solved"],
        Score::Level(_) => &[],
    };
    let mut headings = Vec::from_iter(headings.iter().map(|key| say!(text, key)));
    headings.resize(headings.len().max(1), String::new());
    let mut rows = Vec::from_iter(standings.iter().map(|standing| SheetRow {
        rank: Some(standing.rank),
        name: standing.name.clone().unwrap_or_else(|| text.member(None)),
        cells: cells(text, standing, today),
    }));
    if let Some(first) = first_provisional(standings) {
        let name = say!(text, "leaderboard-provisional-heading");
        rows.insert(first, SheetRow { rank: None, name, cells: Vec::new() });
    }
    let sheet = Sheet { title, headings, rows };
    Some(Picture::new("table", say!(text, "alt-table"), move || render::sheet(&sheet, theme)))
}

fn cells(text: Language, standing: &Standing, today: Day) -> Vec<(String, Tone)> {
    match standing.score {
        Score::Rating(shown, Tally { wins, draws, losses }) => {
            let tone = if standing.movement > Some(0) { Tone::Good } else { Tone::Bad };
            // Figures are always drawn from the left, but their heading follows its script.
            let (left, right) =
                if text.is_right_to_left() { (losses, wins) } else { (wins, losses) };
            let figures =
                [(format!("{left}–{draws}–{right}"), Tone::Plain), (rating(shown), Tone::Total)];
            figures.into_iter().chain(movement(standing).map(|moved| (moved, tone))).collect()
        }
        Score::Level(level) => vec![(text.level(level), Tone::Total)],
        Score::Dailies(dailies) => {
            vec![
                (dailies.streak_on(today).to_string(), Tone::Plain),
                (dailies.solved.to_string(), Tone::Total),
            ]
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{PlayerId, ShownRating};

    #[test]
    fn wins_stand_under_their_letter_in_either_direction() {
        let shown = ShownRating { rating: 1500.0, is_provisional: false };
        let score = Score::Rating(shown, Tally { wins: 3, draws: 2, losses: 1 });
        let standing = Standing { rank: 1, player: PlayerId(1), name: None, score, movement: None };
        let record = |locale| cells(Language::of(locale), &standing, Day(0)).remove(0).0;
        assert_eq!(["en", "ar"].map(record), ["3–2–1", "1–2–3"]);
    }
}
