//! `/dara puzzle`.

use crate::chat::control::Control;
use crate::chat::draft::Draft;
use crate::chat::pad::{Pad, Taps};
use crate::chat::phrases::{disc, rating, rating_change, setup_name};
use crate::chat::picture::scene;
use crate::chat::visit::{Answer, Visit};
use crate::chat::words::say;
use crate::chat::{Button, Message, Reply, Style};
use crate::club::{AttemptId, Puzzling, Solving};
use crate::render::Scene;

impl Visit {
    pub(in crate::chat) async fn next_puzzle(&self) -> Answer<Message> {
        let puzzling = self.club().next_puzzle(&self.visitor).await?;
        Ok(self.puzzle(&puzzling, &Solving::Choosing, &Draft::default()).await)
    }

    pub(in crate::chat) async fn tap_puzzle(
        &self,
        id: AttemptId,
        turns: usize,
        draft: Draft,
    ) -> Answer {
        let (puzzling, solving) =
            self.club().solve(&self.visitor, id, turns, &draft.squares).await?;
        let draft = if solving == Solving::Choosing { draft } else { Draft::default() };
        Ok(Reply::update(self.puzzle(&puzzling, &solving, &draft).await))
    }

    pub(in crate::chat) async fn reveal(&self, id: AttemptId) -> Answer {
        let (puzzling, solving) = self.club().reveal(&self.visitor, id).await?;
        Ok(Reply::update(self.puzzle(&puzzling, &solving, &Draft::default()).await))
    }

    async fn puzzle(&self, puzzling: &Puzzling, solving: &Solving, draft: &Draft) -> Message {
        let Puzzling { attempt, play, solver, .. } = puzzling;
        let (words, mut scene) = (self.words, scene(play));
        let mut lines = self.puzzle_lines(puzzling, solving);
        let message = if attempt.finished {
            let arrow =
                if let Solving::Revealed(turns) = solving { turns.first().copied() } else { None };
            scene = Scene { arrow, choice: None, ..scene };
            let next = Button::new(&Control::NextPuzzle, say!(words, "button-next-puzzle"));
            Message::of_lines(lines).with_buttons([next.styled(Style::Primary)])
        } else {
            let pad = Pad {
                words,
                position: play.position(),
                draft,
                compact: solver.preferences.compact,
                taps: Taps::Legal,
                control: &|draft| Control::PuzzleTap {
                    attempt: attempt.id,
                    turns: attempt.turns.len(),
                    draft,
                },
            };
            scene.choice = draft.choice(play.position());
            lines.push(format!("-# {}", pad.prompt()));
            let reveal = Button::new(&Control::Reveal(attempt.id), say!(words, "button-reveal"));
            pad.add_to(Message::of_lines(lines), reveal)
        };
        message.with_attachment(self.chat.draw_board(words, scene, &solver.preferences).await)
    }

    fn puzzle_lines(&self, puzzling: &Puzzling, solving: &Solving) -> Vec<String> {
        let (words, puzzle) = (self.words, puzzling.puzzle);
        let (side, is_daily) = (puzzle.position.mover(), puzzling.attempt.day.is_some());
        let (setup, side) =
            (setup_name(puzzle.position.setup()), format!("{} {}", disc(side), words.side(side)));
        let mut lines = vec![
            if is_daily {
                say!(words, "puzzle-daily")
            } else {
                say!(words, "puzzle-title", number = puzzle.id)
            },
            say!(
                words,
                "puzzle-facts",
                setup = setup,
                difficulty = puzzle.rating,
                rating = rating(puzzling.strength)
            ),
            say!(
                words,
                format!("goal-{}", puzzle.goal.name()),
                side = side,
                turns = puzzle.length()
            ),
        ];
        lines.extend(match solving {
            Solving::Choosing => None,
            Solving::Wrong(turn) => Some(say!(words, "puzzle-wrong", turn = turn.to_string())),
            Solving::Right { reply } => {
                Some(say!(words, "puzzle-right", reply = reply.to_string()))
            }
            Solving::Solved => Some(say!(words, "puzzle-solved")),
            Solving::Revealed(turns) => {
                let sides = [puzzle.position.mover(), !puzzle.position.mover()].into_iter().cycle();
                let turns: Vec<String> = turns
                    .iter()
                    .zip(sides)
                    .map(|(turn, side)| format!("{} `{turn}`", disc(side)))
                    .collect();
                Some(say!(words, "puzzle-solution", turns = turns.join(" ")))
            }
        });
        lines.extend(
            puzzling.change.map(|it| say!(words, "puzzle-rating", change = rating_change(it))),
        );
        if *solving == Solving::Solved && puzzling.attempt.day == Some(puzzling.dailies.last) {
            lines.push(say!(words, "puzzle-streak", days = puzzling.dailies.streak));
        }
        lines
    }
}
