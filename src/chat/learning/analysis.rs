//! `/dara analyse`.
//!
//! A grid of squares leaves room for one more button only. So the board has either its squares, or
//! its steps and best turns.

use std::sync::Arc;

use super::reasons::first_drop_note;
use crate::chat::context::Placement::{self, Private, Update};
use crate::chat::context::{Answer, Context};
use crate::chat::input::{Control, Draft};
use crate::chat::picture::{Picture, scene};
use crate::chat::play::{Pad, Taps};
use crate::chat::protocol::{Button, Style, Upload, UploadFault};
use crate::chat::text::{Language, percent, say, setup_name};
use crate::chat::view::View;
use crate::club::{Analysis, GameOptions, RatedTurn, Result};
use crate::model::*;
use crate::render::Scene;
use crate::rules::{Entry, Game, Level, MAX_RECORD_BYTES, Position, Record, Side, decode_text};

/// How many turns are listed before the board's position, and after it.
const TURNS_AROUND: usize = 4;

pub async fn open(
    cx: &Context,
    game: Option<GameId>,
    file: Option<Arc<dyn Upload>>,
    options: &GameOptions,
) -> Result<Answer> {
    match (game, file, options.position, options.variant.is_some() || options.board.is_some()) {
        (Some(game), None, None, false) => open_hosted(cx, &cx.game(game).await?, usize::MAX).await,
        (None, Some(file), None, false) => Ok(cx.defer_if_slow(Private, |cx| async move {
            let record = read_record(&*file).await?;
            let study = cx.club.studies().open(&cx.caller, record.game()).await?;
            view(cx, study, usize::MAX, None).await
        })),
        (None, None, Some(position), false) => open_on(cx, &Game::new(position)).await,
        (None, None, None, _) => {
            open_on(cx, &Game::new(options.terms(&cx.settings().await?)?.setup.start())).await
        }
        _ => Err(Refusal::OneThingToAnalyse.into()),
    }
}

async fn read_record(file: &dyn Upload) -> Result<Record, Refusal> {
    let bytes = file.read(MAX_RECORD_BYTES).await.map_err(|fault| match fault {
        UploadFault::TooLarge => Refusal::FileTooLarge,
        UploadFault::ForeignHost => Refusal::FileNotFromDiscord,
        UploadFault::NotFetched => Refusal::FileNotFetched,
    })?;
    decode_text(&bytes).map_err(|_| Refusal::FileNotText)?.parse().map_err(Refusal::BadRecord)
}

pub async fn open_on(cx: &Context, game: &Game) -> Result<Answer> {
    Ok(show(cx, Private, cx.club.studies().open(&cx.caller, game).await?, 0, None))
}

pub async fn open_hosted(cx: &Context, game: &HostedGame, turns: usize) -> Result<Answer> {
    Ok(show(cx, Private, cx.club.studies().open_hosted(&cx.caller, game).await?, turns, None))
}

pub async fn step(cx: &Context, id: Keyed<StudyId>, turns: usize) -> Result<Answer> {
    Ok(show(cx, Update, cx.club.studies().get(&cx.caller, id).await?, turns, None))
}

pub async fn restore(cx: &Context, id: Keyed<StudyId>) -> Result<Answer> {
    let (study, fork) = cx.club.studies().restore(&cx.caller, id).await?;
    Ok(show(cx, Update, study, fork, None))
}

pub async fn tap(
    cx: &Context,
    id: Keyed<StudyId>,
    turns: usize,
    tapping: bool,
    draft: Draft,
) -> Result<Answer> {
    let study = cx.club.studies().get(&cx.caller, id).await?;
    ensure(turns <= study.line.turns().len(), Refusal::Outdated)?;
    let Entry::Complete(turn) = study.at(turns).position().enter(&draft.squares)? else {
        return Ok(show(cx, Update, study, turns, Some(draft)));
    };
    let study = cx.club.studies().play(&cx.caller, id, turns, turn).await?;
    Ok(show(cx, Update, study, turns + 1, tapping.then(Draft::default)))
}

/// Without a word from the engine, so that it can be set as a riddle.
pub async fn share(cx: &Context, position: Position) -> Result<Answer> {
    let ((placement, text), game) = (cx.public_if_allowed().await?, Game::new(position));
    let player = text.member(Some(&cx.caller.name));
    let title = say!(text, "analysis-shared", player, setup = setup_name(position.setup()));
    let analyse = text.button("button-analyse", &Control::AnalysePosition { position });
    let picture = Picture::board(text, Scene::new(position), &cx.preferences().await?);
    let view = View::of_lines([title, standing(text, &game), format!("-# `{position}`")]);
    Ok(placement.of(view.with_buttons([analyse, play_button(text, &game)]).with_picture(picture)))
}

fn show(
    cx: &Context,
    placement: Placement,
    study: Study,
    turns: usize,
    draft: Option<Draft>,
) -> Answer {
    cx.defer_if_slow(placement, |cx| view(cx, study, turns, draft))
}

/// With a draft the board has its squares.
async fn view(cx: Context, study: Study, turns: usize, draft: Option<Draft>) -> Result<View> {
    let (text, viewer, game) = (cx.private_text, cx.preferences().await?, study.at(turns));
    let analysis = cx.club.studies().analyse(&cx.caller, &game).await?;
    let (position, turns) = (game.position(), game.turns().len());
    let view = View::of_lines(lines(text, &study, &game, &analysis));
    let best = analysis.unwrap_or_default();
    let arrow = best.first().map(|best| best.turn);
    let mut scene = Scene { arrow, result: game.result(), ..scene(&game) };
    Ok(match draft.filter(|_| game.outcome().is_none()) {
        None => with_steps(text, view.with_line(format!("-# `{position}`")), &study, &game, &best)
            .with_picture(Picture::board(text, scene, &viewer)),
        Some(draft) => {
            let study = study.id;
            let pad = Pad {
                text,
                position,
                draft: &draft,
                compact: viewer.compact,
                taps: Taps::Legal,
                control: &|draft| Control::StudyTap { study, turns, tapping: true, draft },
            };
            // Under steps, the arrow would hide the marks of the turn that is being entered.
            scene.arrow = arrow.filter(|_| pad.is_grid() || draft == Draft::default());
            let steps = text.button("button-steps", &Control::StudyStep { study, turns, slot: 0 });
            pad.show(view.with_line(format!("-# {}", pad.prompt())), steps, scene, &viewer)
        }
    })
}

fn lines(text: Language, study: &Study, game: &Game, analysis: &Analysis) -> Vec<String> {
    let setup = game.position().setup();
    let title = if *game.position() == setup.start() { "analysis-guide" } else { "analysis-title" };
    let mut lines = vec![say!(text, title, setup = setup_name(setup))];
    if !study.line.turns().is_empty() {
        let key = if study.fork().is_some() { "analysis-variation" } else { "analysis-turns" };
        lines.push(say!(text, key, turns = turns_around(&study.line, game.turns().len())));
    }
    lines.push(standing(text, game));
    match analysis {
        Err(refusal) => lines.push(text.refusal(refusal)),
        Ok(best) => lines.extend(best.iter().map(|&RatedTurn { turn, white_chance }| {
            let [white, black] = [white_chance, 1.0 - white_chance].map(percent);
            say!(text, "analysis-best", turn = turn.to_string(), white, black)
        })),
    }
    lines.extend(first_drop_note(text, game.position()));
    lines
}

/// A stretch of a game's record, with the last of the turns that are `played` in bold.
fn turns_around(line: &Game, played: usize) -> String {
    let all = line.turns().len();
    let (first, end) = (played.saturating_sub(TURNS_AROUND), all.min(played + TURNS_AROUND));
    let word = |index: usize| {
        let (number, turn) = (line.start().turn_number(index), line.turns()[index]);
        let turn = if index + 1 == played { format!("**{turn}**") } else { turn.to_string() };
        let is_numbered = index == first || number.side == Side::White;
        if is_numbered { format!("{number}\u{a0}{turn}") } else { turn }
    };
    let words = (first..end).map(word).chain((end < all).then(|| "…".to_owned()));
    Vec::from_iter(words).join(" ")
}

/// Who is to play, or who has won.
fn standing(text: Language, game: &Game) -> String {
    let side = |side| text.side_with_disc(side);
    match game.outcome().map(|outcome| outcome.winner) {
        None => say!(text, "analysis-to-play", side = side(game.position().mover())),
        Some(Some(winner)) => say!(text, "analysis-won", side = side(winner)),
        Some(None) => say!(text, "analysis-drawn"),
    }
}

fn with_steps(text: Language, view: View, study: &Study, game: &Game, best: &[RatedTurn]) -> View {
    let (id, turns, all) = (study.id, game.turns().len(), study.line.turns().len());
    let tap = |tapping, draft| Control::StudyTap { study: id, turns, tapping, draft };
    let best = best.iter().map(|best| {
        let draft = Draft::of(&Vec::from_iter(best.turn.squares()));
        Button::new(&tap(false, draft), best.turn.to_string()).styled(Style::Success)
    });
    let squares = text.button("button-tap-turns", &tap(true, Draft::default()));
    let squares = squares.styled(Style::Primary).enabled_if(game.outcome().is_none());
    let steps = [
        ("button-first", 0),
        ("button-previous", turns.saturating_sub(1)),
        ("button-next", all.min(turns + 1)),
        ("button-last", all),
    ];
    let steps = (0..).zip(steps).map(|(slot, (key, to))| {
        text.button(key, &Control::StudyStep { study: id, turns: to, slot }).enabled_if(to != turns)
    });
    let share = text.button("button-share", &Control::Share { position: *game.position() });
    let restore =
        study.fork().map(|_| text.button("button-restore", &Control::StudyRestore { study: id }));
    view.with_buttons(steps)
        .with_buttons(best.chain([squares]))
        .with_buttons([share, play_button(text, game)].into_iter().chain(restore))
        .picture_first()
}

fn play_button(text: Language, game: &Game) -> Button {
    let play = Control::PlayFrom { level: Level::default(), position: *game.position() };
    text.button("button-play-from", &play).enabled_if(game.outcome().is_none())
}
