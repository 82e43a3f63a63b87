//! `/dara leaderboard` and `/dara profile`.

use crate::chat::control::{Control, table_name};
use crate::chat::phrases::{rating, rating_change, setup_name, variant_name};
use crate::chat::picture::theme;
use crate::chat::visit::{Answer, Trouble, Visit};
use crate::chat::words::{Words, escape, say, tidy_name};
use crate::chat::{Button, Item, Message, Reply, Select, User, UserId, UserKind};
use crate::club::{
    Leaderboard, Level, Profile, Score, Standing, StoredGame, Table, Tally, is_provisional,
};
use crate::render;
use crate::rules::{Side, Variant};

/// With the variants and the two other tables, these fill a select's 25 places.
const SEASONS_OFFERED: u32 = 15;

impl Visit {
    pub(in crate::chat) async fn leaderboard(&self, variant: Option<Variant>) -> Answer {
        let settings = self.club().server_settings(&self.visitor).await?;
        let table = Table::Ratings {
            variant: variant.unwrap_or(settings.variant),
            season: settings.season,
        };
        Ok(match self.is_public(None).await? {
            true => Reply::public(self.page(Some(self.visitor.user), table, 0).await?),
            false => Reply::private(self.page(None, table, 0).await?),
        })
    }

    /// A public leaderboard shows its owner's place, so anyone else gets a private one.
    pub(in crate::chat) async fn turn_page(
        &self,
        owner: Option<UserId>,
        table: Table,
        page: u32,
    ) -> Answer {
        Ok(match owner.is_none_or(|owner| owner == self.visitor.user) {
            true => Reply::update(self.page(owner, table, page).await?),
            false => Reply::private(self.page(None, table, page).await?),
        })
    }

    async fn page(&self, owner: Option<UserId>, table: Table, page: u32) -> Answer<Message> {
        let words = if owner.is_some() { self.aloud } else { self.words };
        let board = self.club().leaderboard(&self.visitor, table, page).await?;
        let mut lines = vec![format!("## {}", title(words, table, board.settings.season))];
        lines.extend(board.standings.iter().map(|standing| self.line(words, standing)));
        if board.standings.is_empty() {
            lines.push(match table {
                Table::Ratings { .. } => say!(words, "leaderboard-empty"),
                Table::Ladder => say!(words, "ladder-empty"),
                Table::Dailies => say!(words, "dailies-empty"),
            });
        } else {
            lines.push(String::new());
            lines.push(match &board.own {
                Some(own) => say!(words, "leaderboard-own", line = self.line(words, own)),
                None => say!(words, "leaderboard-absent", player = escape(&self.visitor.name)),
            });
        }
        let provisional =
            |it: &Standing| matches!(it.score, Score::Rating(it) if is_provisional(it.strength));
        if board.standings.iter().chain(&board.own).any(provisional) {
            lines.push(say!(words, "leaderboard-provisional"));
        }
        let mut buttons = Vec::new();
        if board.pages > 1 {
            lines.push(say!(words, "leaderboard-page", page = board.page + 1, pages = board.pages));
            let to = |page, label| Button::new(&Control::Page { owner, table, page }, label);
            buttons.push(
                to(board.page.saturating_sub(1), say!(words, "button-previous"))
                    .enabled_if(board.page > 0),
            );
            buttons.push(
                to(board.page + 1, say!(words, "button-next"))
                    .enabled_if(board.page + 1 < board.pages),
            );
        }
        Ok(Message::of_lines(lines).with_buttons(buttons).with_select(tables(words, &board, owner)))
    }

    fn line(&self, words: Words, standing: &Standing) -> String {
        let score = match standing.score {
            Score::Rating(it) => {
                format!("**{}** · {}", rating(it.strength), tally(words, it.tally))
            }
            Score::Level(level) => words.level(Level::new(level).unwrap_or_default()),
            Score::Dailies(dailies) => {
                let streak = dailies.streak_on(self.club().now().day());
                say!(words, "dailies-score", solved = dailies.solved, streak = streak)
            }
        };
        let name = standing.name.as_deref().map_or_else(|| say!(words, "anonymous"), escape);
        format!("`{:>2}.` {name} · {score}", standing.rank)
    }

    pub(in crate::chat) async fn profile(&self, player: Option<&User>) -> Answer {
        if player.is_some_and(|player| player.kind != UserKind::Person) {
            return Err(Trouble::Said(say!(self.words, "bot-profile")));
        }
        let user = player.map_or(self.visitor.user, |player| player.id);
        let name =
            player.map_or_else(|| self.visitor.name.clone(), |player| tidy_name(&player.name));
        // Outside servers a profile gathers games from many places, so it is not for the channel.
        let public = self.visitor.room.venue.server().is_some() && self.is_public(None).await?;
        let words = if public { self.aloud } else { self.words };
        let profile = self.club().profile(&self.visitor, user).await?;
        let lines =
            [format!("## {}", escape(&name))].into_iter().chain(self.facts(words, &profile, user));
        let mut message = Message::of_lines(lines);
        if let (Some(&(variant, _)), Some(last)) = (profile.ratings.first(), profile.history.last())
        {
            let games = profile.history.len() - 1;
            let alt_text = say!(
                words,
                "alt-ratings",
                variant = variant_name(variant),
                games = games,
                rating = last.round()
            );
            let theme = theme(&self.club().preferences(&self.visitor).await?);
            let points: Vec<f32> = profile.history.iter().map(|&rating| rating as f32).collect();
            let draw = move || render::rating_graph(&points, theme);
            message.attachment = self.chat.easel.draw("ratings", alt_text, draw).await;
        }
        Ok(if public { Reply::public(message) } else { Reply::private(message) })
    }

    fn facts(&self, words: Words, profile: &Profile, user: UserId) -> Vec<String> {
        let mut lines = Vec::from_iter(profile.barred.then(|| say!(words, "profile-barred")));
        lines.extend(profile.ratings.iter().map(|&(variant, it)| {
            format!(
                "{} **{}** · {}",
                variant_name(variant),
                rating(it.strength),
                tally(words, it.tally)
            )
        }));
        if profile.against_people != Tally::default() {
            let Tally { wins, draws, losses } = profile.streak;
            let kind = if wins > 0 {
                "wins"
            } else if draws > 0 {
                "draws"
            } else {
                "losses"
            };
            if profile.ratings.iter().all(|(_, rating)| rating.tally != profile.against_people) {
                lines.push(say!(
                    words,
                    "profile-people",
                    record = tally(words, profile.against_people)
                ));
            }
            lines.push(say!(
                words,
                format!("profile-streak-{kind}"),
                count = wins + draws + losses
            ));
        }
        if profile.against_computer != Tally::default() {
            lines.push(say!(
                words,
                "profile-computer",
                record = tally(words, profile.against_computer)
            ));
        }
        lines.extend(
            profile.best_level.map(|it| say!(words, "profile-ladder", level = words.level(it))),
        );
        if let Some(strength) = profile.puzzle_strength {
            let streak = profile.dailies.streak_on(self.club().now().day());
            lines.push(say!(words, "profile-puzzles", rating = rating(strength), streak = streak));
        }
        if !profile.recent.is_empty() {
            lines.push(say!(words, "profile-recent"));
            lines.extend(profile.recent.iter().filter_map(|game| recent_game(words, game, user)));
        }
        if lines.is_empty() {
            lines.push(say!(words, "profile-empty"));
        }
        lines
    }
}

fn tally(words: Words, Tally { wins, draws, losses }: Tally) -> String {
    say!(words, "tally", wins = wins, draws = draws, losses = losses)
}

fn title(words: Words, table: Table, current_season: u32) -> String {
    match table {
        Table::Ratings { variant, .. } if current_season == 1 => {
            say!(words, "table-ratings", variant = variant_name(variant))
        }
        Table::Ratings { variant, season } => {
            say!(words, "table-season", variant = variant_name(variant), season = season)
        }
        Table::Ladder => say!(words, "table-ladder"),
        Table::Dailies => say!(words, "table-dailies"),
    }
}

/// Every table of this season, and this variant's past seasons around the one on show.
fn tables(words: Words, board: &Leaderboard, owner: Option<UserId>) -> Select {
    let current = board.settings.season;
    let (variant, shown) = match board.table {
        Table::Ratings { variant, season } => (variant, season),
        Table::Ladder | Table::Dailies => (board.settings.variant, current),
    };
    let past = (1..current.min(shown + SEASONS_OFFERED / 2)).rev().take(SEASONS_OFFERED as usize);
    let tables =
        (Variant::ALL.into_iter().map(|variant| Table::Ratings { variant, season: current }))
            .chain([Table::Ladder, Table::Dailies])
            .chain(past.map(|season| Table::Ratings { variant, season }));
    Select {
        id: Control::PickTable { owner }.to_string(),
        placeholder: say!(words, "pick-table"),
        items: tables
            .map(|it| Item { label: title(words, it, current), value: table_name(it) })
            .collect(),
        chosen: Some(table_name(board.table)),
    }
}

fn recent_game(words: Words, game: &StoredGame, user: UserId) -> Option<String> {
    let (finish, side): (_, Side) = (game.finish?, game.side_of(user)?);
    let result = match finish.winner {
        _ if finish.void => "void",
        None => "draw",
        Some(winner) if winner == side => "win",
        Some(_) => "loss",
    };
    let (setup, opponent) = (setup_name(game.terms.setup), words.name(&game.seats[!side]));
    let line = say!(
        words,
        "profile-game",
        game = game.id.0,
        setup = setup,
        result = result,
        opponent = opponent
    );
    let change = finish.ratings.map(|changes| format!(" · {}", rating_change(changes[side])));
    Some(line + &change.unwrap_or_default())
}
