//! Facts about a member's games, for a moderator to judge by. They come from this server alone.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::error::Result;
use crate::engine::Review;
use crate::model::*;
use crate::rules::GameResult;
use crate::store::Reader;

const MOST_GAMES: u32 = 500;
const MOST_REVIEWS: usize = 20;

/// Every list has the latest game first.
#[derive(Default)]
pub struct Conduct {
    pub is_barred: bool,
    /// How many games were looked at.
    pub games: usize,
    /// The results of the rated ones, which all of the following are about.
    pub rated: Tally,
    /// Those who were met more than once, the most frequent first.
    pub opponents: Vec<(Option<String>, Tally)>,
    pub short_wins: Vec<GameId>,
    pub short_losses: Vec<GameId>,
    /// In percent.
    pub accuracies: Vec<(GameId, f32)>,
    /// A game against the computer, and a rated one that ran at the same time.
    pub overlaps: Vec<[GameId; 2]>,
}

impl Conduct {
    /// A game with fewer turns than this, both sides' together, is very short.
    pub const SHORT_TURNS: u32 = 12;
}

pub async fn inspect(db: &mut Reader, server: ServerId, user: UserId) -> Result<Conduct> {
    let mut conduct =
        Conduct { is_barred: db.is_barred(server, user).await?, ..Conduct::default() };
    let Some(player) = db.player(server, user).await? else { return Ok(conduct) };
    let games = db.game_facts(server, player.id, MOST_GAMES).await?;
    let rated = || games.iter().filter(|game| game.rated && game.result != Some(GameResult::Void));
    let mut opponents = BTreeMap::new();
    for (game, winner) in rated().filter_map(|game| Some((game, game.result?.winner()))) {
        conduct.rated.count(game.side, winner);
        let met = opponents
            .entry(game.opponent)
            .or_insert((game.opponent_name.clone(), Tally::default()));
        met.1.count(game.side, winner);
        match winner.filter(|_| game.turns < Conduct::SHORT_TURNS) {
            Some(winner) if winner == game.side => conduct.short_wins.push(game.game),
            Some(_) => conduct.short_losses.push(game.game),
            None => {}
        }
    }
    for game in rated().filter(|game| game.is_reviewed).take(MOST_REVIEWS) {
        let review = db.review(game.game).await?.and_then(|json| serde_json::from_str(&json).ok());
        conduct
            .accuracies
            .extend(review.map(|review: Review| (game.game, review.accuracy(game.side))));
    }
    for practice in games.iter().filter(|game| game.opponent.is_none()) {
        let is_meanwhile = |game: &&GameFacts| {
            game.played.start() <= practice.played.end()
                && (game.result.is_none() || practice.played.start() < game.played.end())
        };
        conduct.overlaps.extend(rated().find(is_meanwhile).map(|game| [practice.game, game.game]));
    }
    conduct.games = games.len();
    conduct.opponents = opponents.into_values().filter(|(_, tally)| tally.games() > 1).collect();
    conduct.opponents.sort_by_key(|(_, tally)| Reverse(tally.games()));
    Ok(conduct)
}
