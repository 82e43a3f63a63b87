//! Getting better: hints, reviews, lessons and puzzles.

mod coach;
mod lessons;
mod puzzles;

pub use coach::Coach;
pub use lessons::{Lesson, LessonTry, Lessons};
pub use puzzles::{Puzzles, Puzzling, Solving};
