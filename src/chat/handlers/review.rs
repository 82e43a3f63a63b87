//! `/dara hint` and `/dara review`.

use crate::chat::control::Control;
use crate::chat::phrases::disc;
use crate::chat::picture::{scene, theme};
use crate::chat::visit::{Answer, Visit, log_game};
use crate::chat::words::{Words, say};
use crate::chat::{Button, Message, Reply, Response, Style, board};
use crate::club::{GameId, Hint, HintReason, Line, Review, StoredGame, Verdict};
use crate::render::{self, Scene};
use crate::rules::Side;

impl Visit {
    pub(in crate::chat) async fn hint(&self, game: StoredGame) -> Reply {
        let (visit, words) = (self.clone(), self.words);
        let work = async move {
            let (game, Hint { turn, reason }) = visit.club().hint(&visit.visitor, game).await?;
            let viewer = visit.club().preferences(&visit.visitor).await?;
            let scene = Scene { arrow: Some(turn), ..scene(&game.play) };
            let text =
                say!(words, "hint", turn = turn.to_string(), reason = hint_reason(words, reason));
            Ok(Message::from(text)
                .with_attachment(visit.chat.draw_board(words, scene, &viewer).await))
        };
        self.soon(Response::Private, work).await
    }

    pub(in crate::chat) async fn review(&self, game: StoredGame) -> Answer {
        if let Some(review) = self.club().stored_review(&game).await? {
            return Ok(Reply::private(self.overview(&game, &review).await?));
        }
        let (visit, ticket) = (self.clone(), self.club().begin_review(&self.visitor)?);
        let working = say!(self.words, "review-working", game = game.id.0);
        let later =
            self.later(async move { visit.overview(&game, &ticket.review(&game).await?).await });
        Ok(Reply { later: Some(later), ..Reply::private(working) })
    }

    /// Turns count from 1, and 0 is the overview.
    pub(in crate::chat) async fn step_review(&self, id: GameId, turn: usize) -> Answer {
        log_game(id);
        let game = self.club().game(&self.visitor, id).await?;
        let Some(review) = self.club().stored_review(&game).await? else {
            return self.review(game).await;
        };
        Ok(Reply::update(match turn.checked_sub(1).filter(|&index| index < review.turns().len()) {
            Some(index) => self.reviewed_turn(&game, &review, index).await?,
            None => self.overview(&game, &review).await?,
        }))
    }

    async fn overview(&self, game: &StoredGame, review: &Review) -> Answer<Message> {
        let (words, points) = (self.words, review.turning_points());
        let mut lines = vec![say!(
            words,
            "review-title",
            game = game.id.0,
            players = board::players(words, game)
        )];
        lines.extend(words.ending(game));
        lines.extend(Side::BOTH.map(|side| {
            let player = format!("{} {}", disc(side), words.name(&game.seats[side]));
            say!(words, "review-accuracy", player = player, percent = review.accuracy(side).round())
        }));
        lines.push(if points.is_empty() {
            say!(words, "review-steady")
        } else {
            say!(words, "review-turning-points")
        });
        lines.extend(
            points.iter().map(|&index| format!("- {}", verdict(words, game, review, index))),
        );
        let to =
            |turn, slot, label| Button::new(&Control::Review { game: game.id, turn, slot }, label);
        let buttons = points.iter().map(|&index| {
            to(index + 1, 0, say!(words, "button-turn", number = index + 1)).styled(Style::Primary)
        });
        let message = Message::of_lines(lines).with_buttons(buttons);
        let message = message.with_buttons([to(1, 1, say!(words, "button-step-through"))]);
        let chances: Vec<f32> = review.turns().iter().map(|it| it.white_chance).collect();
        let theme = theme(&self.club().preferences(&self.visitor).await?);
        let alt_text = say!(words, "alt-chances", turns = chances.len());
        let draw = move || render::chance_graph(&chances, &points, theme);
        Ok(message.with_attachment(self.chat.easel.draw("chances", alt_text, draw).await))
    }

    async fn reviewed_turn(
        &self,
        game: &StoredGame,
        review: &Review,
        index: usize,
    ) -> Answer<Message> {
        let (words, turns, judged) = (self.words, review.turns().len(), &review.turns()[index]);
        let mut play = game.play.clone();
        play.truncate(index + usize::from(!is_error(judged.verdict)));
        let arrow = is_error(judged.verdict).then_some(judged.best);
        let percent = |chance: f32| (100.0 * chance).round();
        let before =
            index.checked_sub(1).map_or(0.5, |earlier| review.turns()[earlier].white_chance);
        let mut lines = vec![
            say!(words, "review-step", game = game.id.0, turns = turns),
            verdict(words, game, review, index),
            say!(
                words,
                "review-chance",
                before = percent(before),
                after = percent(judged.white_chance)
            ),
        ];
        lines.extend(arrow.map(|_| say!(words, "review-arrow")));
        let to =
            |turn, slot, label| Button::new(&Control::Review { game: game.id, turn, slot }, label);
        let next_point = review.turning_points().into_iter().find(|&point| point > index);
        let buttons = [
            to(index, 0, say!(words, "button-previous")).enabled_if(index > 0),
            to(index + 2, 1, say!(words, "button-next")).enabled_if(index + 1 < turns),
            to(next_point.map_or(0, |point| point + 1), 2, say!(words, "button-turning-point"))
                .enabled_if(next_point.is_some()),
            to(0, 3, say!(words, "button-overview")),
        ];
        let viewer = self.club().preferences(&self.visitor).await?;
        let picture = self.chat.draw_board(words, Scene { arrow, ..scene(&play) }, &viewer).await;
        Ok(Message::of_lines(lines).with_buttons(buttons).with_attachment(picture))
    }
}

fn is_error(verdict: Verdict) -> bool {
    !matches!(verdict, Verdict::Best | Verdict::Good)
}

fn verdict(words: Words, game: &StoredGame, review: &Review, index: usize) -> String {
    let judged = &review.turns()[index];
    say!(
        words,
        format!("verdict-{}", judged.verdict.name()),
        number = index + 1,
        player = words.name(&game.seats[judged.side]),
        turn = judged.turn.to_string(),
        best = judged.best.to_string(),
    )
}

fn hint_reason(words: Words, reason: HintReason) -> String {
    let on = |key: &str, line| {
        let line = match line {
            Line::File(file) => {
                say!(words, "line-file", file = char::from(b'a' + file).to_string())
            }
            Line::Rank(rank) => say!(words, "line-rank", rank = rank + 1),
        };
        say!(words, key, line = line)
    };
    match reason {
        HintReason::Wins => say!(words, "hint-wins"),
        HintReason::WinsNextTurn => say!(words, "hint-wins-next-turn"),
        HintReason::Captures => say!(words, "hint-captures"),
        HintReason::OnlyTurn => say!(words, "hint-only-turn"),
        HintReason::BlocksRow(line) => on("hint-blocks", line),
        HintReason::DoubleThreat => say!(words, "hint-double-threat"),
        HintReason::Threatens(line) => on("hint-threatens", line),
        HintReason::Prepares(line) => on("hint-prepares", line),
        HintReason::Spoils(line) => on("hint-spoils", line),
        HintReason::Pairs(line) => on("hint-pairs", line),
        HintReason::Centre => say!(words, "hint-centre"),
        HintReason::Position => say!(words, "hint-position"),
    }
}
