//! Choosing and judging turns.
