//! What a match showed.

use std::fmt;

use crate::rules::{GameResult, Setup, Side};

/// Nineteen results in twenty fall within this many standard errors of the truth.
const STANDARD_ERRORS: f64 = 1.96;

pub struct MatchReport {
    pub(super) names: [String; 2],
    pub(super) setup: Setup,
    /// The two games of an opening stand together.
    pub(super) games: Vec<MatchGame>,
}

/// One game of a match.
pub struct MatchGame {
    /// The first player's colour.
    pub first: Side,
    pub result: GameResult,
    pub turns: usize,
    /// For each player, its turns and their nodes.
    pub effort: [(u64, u64); 2],
    pub white_chances: Vec<f32>,
}

impl MatchGame {
    fn points(&self, side: Side) -> f64 {
        self.result.winner().map_or(0.5, |winner| f64::from(u8::from(winner == side)))
    }
}

impl MatchReport {
    /// The first player's share of the points, and its margin of error.
    pub(super) fn share(&self) -> (f64, f64) {
        // The two games of an opening are not independent, so each pair is one sample.
        let pair_share =
            |pair: &[MatchGame]| pair.iter().map(|game| game.points(game.first)).sum::<f64>() / 2.0;
        mean_and_margin(&self.games.chunks(2).map(pair_share).collect::<Vec<_>>())
    }

    fn count(&self, test: impl Fn(&MatchGame) -> bool) -> usize {
        self.games.iter().filter(|game| test(game)).count()
    }

    /// Each reviewed position counts for the side that it favours.
    fn write_chances(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut bands = [const { (Vec::new(), Vec::new()) }; 6];
        for game in &self.games {
            for &white_chance in &game.white_chances {
                let side = if white_chance >= 0.5 { Side::White } else { Side::Black };
                let chance = f64::from(white_chance.max(1.0 - white_chance));
                let (rated, won) = &mut bands[(chance * 10.0).round() as usize - 5];
                rated.push(chance);
                won.push(game.points(side));
            }
        }
        for (rated, won) in bands.iter().filter(|(rated, _)| !rated.is_empty()) {
            let (positions, (share, margin)) = (rated.len(), mean_and_margin(won));
            let [rated, share, margin] =
                [mean_and_margin(rated).0, share, margin].map(|x| 100.0 * x);
            writeln!(
                f,
                "rated {rated:.0}%: won {share:.0}% ± {margin:.0} in {positions} positions"
            )?;
        }
        Ok(())
    }
}

impl fmt::Display for MatchReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([first, second], games) = (&self.names, self.games.len());
        let wins = self.count(|game| game.result.winner() == Some(game.first));
        let draws = self.count(|game| game.result.winner().is_none());
        let losses = games - wins - draws;
        writeln!(
            f,
            "{first} against {second} on {}: {wins} won, {draws} drawn, {losses} lost",
            self.setup
        )?;

        let (share, margin) = self.share();
        let [low, middle, high] = [share - margin, share, share + margin].map(elo);
        writeln!(
            f,
            "score {:.1}% ± {:.1}, Elo {middle:+.0} ({low:+.0} to {high:+.0}), at 95% confidence",
            100.0 * share,
            100.0 * margin
        )?;

        let [white, black, nobody] = [Some(Side::White), Some(Side::Black), None].map(|winner| {
            100.0 * self.count(|game| game.result.winner() == winner) as f64 / games as f64
        });
        let turns = self.games.iter().map(|game| game.turns).sum::<usize>() / games;
        writeln!(
            f,
            "White won {white:.0}%, Black {black:.0}%, nobody {nobody:.0}%, in {turns} turns a game"
        )?;

        for (player, name) in self.names.iter().enumerate() {
            let efforts = self.games.iter().map(|game| game.effort[player]);
            let (turns, nodes) = efforts.fold((0, 0), |sum, game| (sum.0 + game.0, sum.1 + game.1));
            if nodes > 0 {
                writeln!(f, "{name} searched {} nodes a turn", nodes / turns)?;
            }
        }
        self.write_chances(f)
    }
}

fn mean_and_margin(samples: &[f64]) -> (f64, f64) {
    let count = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / count;
    let squares: f64 = samples.iter().map(|sample| (sample - mean).powi(2)).sum();
    // One sample says nothing of its spread, so the margin is then everything.
    let margin = STANDARD_ERRORS * (squares / (count - 1.0) / count).sqrt();
    (mean, if samples.len() > 1 { margin } else { 1.0 })
}

fn elo(share: f64) -> f64 {
    let share = share.clamp(0.0, 1.0);
    400.0 * (share / (1.0 - share)).log10()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_statistics_match_a_worked_example() {
        let (mean, margin) = mean_and_margin(&[1.0, 1.0, 0.5, 0.5]);
        assert_eq!(format!("{mean:.2} {margin:.3} {:.0}", elo(mean)), "0.75 0.283 191");
    }
}
