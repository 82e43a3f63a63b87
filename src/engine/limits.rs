//! When a search must stop, and what it has found by then.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::eval::Eval;
use crate::rules::Turn;

const MAX_DEPTH: u8 = 64;
/// Reading the clock costs about as much as a node.
const NODES_BETWEEN_POLLS: u64 = 256;

/// A search stops at the first of these that it meets, but always looks one turn ahead.
#[derive(Clone, Copy, Debug, Default)]
pub struct Limits<'a> {
    pub depth: Option<u8>,
    pub nodes: Option<u64>,
    pub time: Option<Duration>,
    pub stop: Option<&'a AtomicBool>,
}

impl Limits<'_> {
    pub fn nodes(nodes: u64) -> Self {
        Limits { nodes: Some(nodes), ..Limits::default() }
    }

    pub fn depth(depth: u8) -> Self {
        Limits { depth: Some(depth), ..Limits::default() }
    }
}

/// The result of a search, or of one of its iterations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SearchResult {
    pub turn: Turn,
    pub score: Eval,
    pub depth: u8,
    pub nodes: u64,
}

/// Counts a search's nodes against its limits.
pub struct Budget<'a> {
    limits: Limits<'a>,
    started: Instant,
    nodes: u64,
    next_poll: u64,
    spent: bool,
}

impl<'a> Budget<'a> {
    pub fn new(limits: Limits<'a>) -> Budget<'a> {
        Budget { limits, started: Instant::now(), nodes: 0, next_poll: u64::MAX, spent: false }
    }

    /// Whether to search to this depth. The limits bind from the second iteration on.
    pub fn allows(&mut self, depth: u8) -> bool {
        if depth == 1 {
            return true;
        }
        self.poll();
        !self.spent && depth <= self.limits.depth.unwrap_or(MAX_DEPTH).min(MAX_DEPTH)
    }

    #[inline]
    pub fn count_node(&mut self) {
        self.nodes += 1;
        if self.nodes >= self.next_poll {
            self.poll();
        }
    }

    #[inline]
    pub fn is_spent(&self) -> bool {
        self.spent
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    #[cold]
    fn poll(&mut self) {
        let Limits { nodes, time, stop, .. } = self.limits;
        let most_nodes = nodes.unwrap_or(u64::MAX);
        self.next_poll = (self.nodes + NODES_BETWEEN_POLLS).min(most_nodes);
        self.spent |= self.nodes >= most_nodes
            || time.is_some_and(|time| self.started.elapsed() >= time)
            || stop.is_some_and(|stop| stop.load(Ordering::Relaxed));
    }
}
