//! What can be done with a reviewed error: asking why, trying again, and "My mistakes".

use super::reasons::reason;
use crate::chat::context::Placement::{self, Update};
use crate::chat::context::{Answer, Context};
use crate::chat::input::{Control, Draft, Drill};
use crate::chat::picture::{Picture, scene};
use crate::chat::play::{Pad, Taps};
use crate::chat::protocol::{Button, Style};
use crate::chat::text::{Language, numbered_turn, percent, say};
use crate::chat::view::View;
use crate::club::{Refutation, Result, ReviewedError};
use crate::model::{GameId, HostedGame, Keyed, Preferences};
use crate::render::Scene;
use crate::rules::{Entry, Turn};

pub fn why_button(text: Language, game: &HostedGame, turns: usize) -> Button {
    text.button("button-why", &Control::Why { game: game.keyed(), turns }).styled(Style::Primary)
}

pub fn retry_button(text: Language, game: &HostedGame, turns: usize) -> Button {
    let (game, drill, draft) = (game.keyed(), Drill::Review, Draft::default());
    text.button("button-retry", &Control::Retry { game, turns, drill, draft })
        .styled(Style::Primary)
}

pub fn better_button(text: Language, game: &HostedGame, turns: usize) -> Button {
    let (game, drill) = (game.keyed(), Drill::Review);
    text.button("button-better", &Control::Better { game, turns, drill })
}

/// Against the same level, from the position before the turn.
pub fn play_from_button(text: Language, game: &HostedGame, turns: usize) -> Button {
    let (level, position) = (game.level().unwrap_or_default(), game.play.earlier()[turns]);
    text.button("button-play-from", &Control::PlayFrom { level, position })
}

pub async fn why(cx: &Context, game: Keyed<GameId>, turns: usize) -> Result<Answer> {
    let page = ErrorPage::of(cx, game, turns, Drill::Review).await?;
    Ok(cx.defer_if_slow(Update, |cx| async move {
        Ok(page.refutation(&cx.club.coach().refute(cx.caller.user, &page.error).await?))
    }))
}

pub async fn retry(
    cx: &Context,
    game: Keyed<GameId>,
    turns: usize,
    drill: Drill,
    draft: Draft,
) -> Result<Answer> {
    let mut page = ErrorPage::of(cx, game, turns, drill).await?;
    let Entry::Complete(turn) = page.error.before.position().enter(&draft.squares)? else {
        return Ok(Update.of(page.exercise(&draft, None)));
    };
    Ok(cx.defer_if_slow(Update, |cx| async move {
        let (coach, text) = (cx.club.coach(), page.text);
        let mends = coach.mends(cx.caller.user, &page.error, turn).await?;
        let tries = if let Drill::Fresh { tries } = drill { Some(tries) } else { None };
        let is_mended =
            coach.note_try(cx.caller.user, &page.error, tries.filter(|_| mends)).await?;
        if tries.is_some() && !is_mended {
            page.drill = Drill::Missed;
        }
        let wrong = say!(text, "retry-wrong", turn = turn.to_string());
        Ok(if mends { page.solved(turn) } else { page.exercise(&Draft::default(), Some(wrong)) })
    }))
}

pub async fn better(
    cx: &Context,
    game: Keyed<GameId>,
    turns: usize,
    drill: Drill,
) -> Result<Answer> {
    let mut page = ErrorPage::of(cx, game, turns, drill).await?;
    cx.club.coach().note_try(cx.caller.user, &page.error, None).await?;
    if drill != Drill::Review {
        page.drill = Drill::Missed;
    }
    let scene = Scene { arrow: Some(page.error.judged.best), ..scene(&page.error.before) };
    Ok(Update.of(page.ending(vec![page.best_turn()], scene)))
}

pub async fn next(cx: &Context, placement: Placement) -> Result<Answer> {
    let (error, tries, count) = cx.club.coach().next_mistake(&cx.caller).await?;
    let (text, viewer) = (cx.private_text, cx.preferences().await?);
    let page = ErrorPage { text, viewer, error, drill: Drill::Fresh { tries } };
    Ok(placement.of(page.exercise(&Draft::default(), Some(say!(text, "mistakes-left", count)))))
}

/// One error, as one member sees it.
struct ErrorPage {
    text: Language,
    viewer: Preferences,
    error: ReviewedError,
    drill: Drill,
}

impl ErrorPage {
    async fn of(
        cx: &Context,
        game: Keyed<GameId>,
        turns: usize,
        drill: Drill,
    ) -> Result<ErrorPage> {
        let error = cx.club.coach().error(&cx.caller, cx.keyed_game(game).await?, turns).await?;
        Ok(ErrorPage { text: cx.private_text, viewer: cx.preferences().await?, error, drill })
    }

    fn title(&self) -> String {
        let key = if self.drill == Drill::Review { "review-step" } else { "mistakes-title" };
        say!(self.text, key, game = self.error.game.id.0)
    }

    fn played(&self) -> String {
        numbered_turn(&self.error.game.play, self.error.index)
    }

    fn best_turn(&self) -> String {
        let (text, judged) = (self.text, self.error.judged);
        let [kept, after] = [judged.white_chance_before(), judged.white_chance].map(percent);
        let (best, reason) = (judged.best.to_string(), reason(text, self.error.reason_for_best()));
        say!(text, "retry-best", best, reason, turn = self.played(), kept, after)
    }

    fn back_button(&self) -> Button {
        let (game, turn) = (self.error.game.keyed(), self.error.index + 1);
        self.text.button("button-back-to-review", &Control::Review { game, turn, slot: 0 })
    }

    fn exercise(&self, draft: &Draft, remark: Option<String>) -> View {
        let ErrorPage { text, drill, ref error, .. } = *self;
        let (game, turns, position) = (error.game.keyed(), error.index, error.before.position());
        let pad = Pad {
            text,
            position,
            draft,
            compact: self.viewer.compact,
            taps: Taps::Legal,
            control: &|draft| Control::Retry { game, turns, drill, draft },
        };
        let side = text.side_with_disc(position.mover());
        let task = [self.title(), say!(text, "retry-task", side, turn = self.played())];
        let lines = task.into_iter().chain(remark).chain([format!("-# {}", pad.prompt())]);
        let reveal = text.button("button-reveal", &Control::Better { game, turns, drill });
        pad.show(View::of_lines(lines), reveal, scene(&error.before), &self.viewer)
    }

    fn solved(&self, turn: Turn) -> View {
        let key = if turn == self.error.judged.best { "retry-found" } else { "retry-as-good" };
        let lines = vec![say!(self.text, key, turn = turn.to_string()), self.best_turn()];
        self.ending(lines, Scene { choice: None, ..scene(&self.error.before.after(turn)) })
    }

    fn ending(&self, mut lines: Vec<String>, scene: Scene) -> View {
        let (text, ReviewedError { game, index, .. }) = (self.text, &self.error);
        lines.insert(0, self.title());
        lines.extend((self.drill == Drill::Missed).then(|| say!(text, "mistakes-comes-back")));
        let onward = match self.drill {
            Drill::Review => self.back_button(),
            _ => text.button("button-next-mistake", &Control::Mistakes { in_place: true }),
        };
        let why = why_button(text, game, *index).styled(Style::Secondary);
        View::of_lines(lines)
            .with_buttons([
                onward.styled(Style::Primary),
                why,
                play_from_button(text, game, *index),
            ])
            .with_picture(Picture::board(text, scene, &self.viewer))
    }

    fn refutation(&self, refutation: &Refutation) -> View {
        let (text, ReviewedError { game, index, judged, before }) = (self.text, &self.error);
        let (turn, side) = (self.played(), text.side(!judged.side));
        let turns = &refutation.turns;
        let mut lines = vec![self.title()];
        if let Some((reply, answer)) = turns.get(1).zip(refutation.reason) {
            let (reply, reason) = (reply.to_string(), reason(text, answer));
            lines.push(say!(text, "why-allowed", turn, side, reply, reason));
            let steps = ('①'..).zip(turns).map(|(number, turn)| format!("{number}\u{a0}`{turn}`"));
            lines.push(say!(text, "why-line", turns = Vec::from_iter(steps).join(" ")));
            let (side, count) = (text.side(judged.side), refutation.counters_behind);
            lines.extend((count > 0).then(|| say!(text, "why-behind", side, count)));
        } else {
            lines.push(say!(text, "why-ended", turn));
        }
        let [was, after] = [judged.white_chance_before(), judged.white_chance].map(percent);
        lines.push(say!(text, "review-chance", before = was, after));
        let buttons = [retry_button, better_button, play_from_button];
        let scene = Scene::of_line(*before.position(), turns);
        View::of_lines(lines)
            .with_buttons(buttons.map(|button| button(text, game, *index)))
            .with_buttons([
                self.back_button(),
                text.button("button-mistakes", &Control::Mistakes { in_place: true }),
            ])
            .with_picture(Picture::board(text, scene, &self.viewer))
    }
}
