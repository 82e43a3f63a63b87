//! A position and its marks, or a series of numbers, in; image bytes out.
