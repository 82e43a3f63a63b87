//! Getting better: hints, reviews, analysis boards, lessons and puzzles.

mod coach;
mod lessons;
mod mistakes;
mod puzzles;
mod studies;

pub use coach::Coach;
pub use lessons::{Lesson, LessonTry, Lessons};
pub use mistakes::ReviewedError;
pub use puzzles::{Puzzles, Puzzling, Solving};
pub use studies::{Analysis, Studies};
