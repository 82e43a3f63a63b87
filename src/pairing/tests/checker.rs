//! Judges a Swiss round in the plainest way, with none of the code that pairs it.

use super::*;

/// What a round does wrong, worst first.
#[derive(Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct RoundFaults {
    pub earlier_byes: usize,
    pub earlier_meetings: usize,
    pub colour_excess: usize,
    pub bye_points: u32,
    pub spread: u32,
}

impl RoundFaults {
    pub fn breaks_no_rule(&self) -> bool {
        self.earlier_byes + self.earlier_meetings + self.colour_excess == 0
    }
}

/// A player's half points, with one game a pairing.
fn score(history: &[Pairing], player: usize) -> u32 {
    let points = |pairing: &Pairing| match pairing.games[..] {
        [] | [WHITE_WINS | BLACK_ABSENT] if pairing.white == player => 2,
        [BLACK_WINS | WHITE_ABSENT] if pairing.black == Some(player) => 2,
        [DRAW] if pairing.white == player || pairing.black == Some(player) => 1,
        _ => 0,
    };
    history.iter().map(points).sum()
}

/// Such as `wbbw`.
pub fn colours(history: &[Pairing], player: usize) -> String {
    let colour = |pairing: &Pairing| match pairing.black? {
        black if black == player => Some('b'),
        _ => (pairing.white == player).then_some('w'),
    };
    history.iter().filter_map(colour).collect()
}

fn colour_excess(history: &[Pairing], player: usize, next: char) -> usize {
    let all = format!("{}{next}", colours(history, player));
    let running = all.len() - all.trim_end_matches(next).len();
    let lead = (2 * all.matches(next).count()).saturating_sub(all.len());
    running.saturating_sub(2) + lead.saturating_sub(2)
}

pub fn judge(history: &[Pairing], round: &[Pairing]) -> RoundFaults {
    let mut faults = RoundFaults::default();
    for &Pairing { white, black, .. } in round {
        let same = |old: &&Pairing| {
            (old.white, old.black) == (white, black)
                || (old.black, Some(old.white)) == (Some(white), black)
        };
        let earlier = history.iter().filter(same).count();
        if let Some(black) = black {
            faults.earlier_meetings += earlier;
            faults.colour_excess +=
                colour_excess(history, white, 'w') + colour_excess(history, black, 'b');
            faults.spread += score(history, white).abs_diff(score(history, black)).pow(2);
        } else {
            faults.earlier_byes += earlier;
            faults.bye_points += score(history, white);
        }
    }
    faults
}

/// Every way to pair the players, with either colours.
pub fn all_rounds(players: &[usize]) -> Vec<Vec<Pairing>> {
    let Some((&first, others)) = players.split_first() else { return vec![Vec::new()] };
    let games = others
        .iter()
        .flat_map(|&other| [[first, other], [other, first]])
        .map(|pair| Pairing::between(1, pair));
    let bye = (players.len() % 2 == 1).then(|| Pairing::bye(1, first));
    let mut rounds = Vec::new();
    for pairing in games.chain(bye) {
        let rest: Vec<usize> = others
            .iter()
            .copied()
            .filter(|&other| pairing.entrants().all(|e| e != other))
            .collect();
        rounds.extend(
            all_rounds(&rest).into_iter().map(|round| [round, vec![pairing.clone()]].concat()),
        );
    }
    rounds
}

/// Everyone in the round, in order, as often as they appear.
pub fn seated(round: &[Pairing]) -> Vec<usize> {
    let mut players: Vec<usize> = round.iter().flat_map(Pairing::entrants).collect();
    players.sort_unstable();
    players
}
