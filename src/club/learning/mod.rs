//! Getting better: hints, reviews, analysis boards, lessons and puzzles.

mod coach;
mod lessons;
mod mistakes;
mod puzzles;
mod refutation;
mod studies;

pub use coach::Coach;
pub use lessons::{Lesson, LessonTry, Lessons};
pub use mistakes::ReviewedError;
pub use puzzles::{DailyPost, Puzzles, Puzzling, Solving};
pub use refutation::Refutation;
pub use studies::{Analysis, Studies};
