//! The boards that players have open in a front end other than Discord. They are only in memory.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex};

use super::locking::locked;
use crate::model::{GameId, Time};
use crate::rules::Side;

type GameSeat = (GameId, Side);

#[derive(Default)]
pub struct OpenBoards {
    /// How many each player has open, and since when they have had one.
    open: HashMap<GameSeat, (u32, Time)>,
    closed: HashSet<GameSeat>,
}

/// Counts as open until it is dropped.
pub struct OpenBoard {
    boards: Arc<Mutex<OpenBoards>>,
    seat: GameSeat,
}

impl OpenBoards {
    pub fn since(&self, game: GameId, side: Side) -> Option<Time> {
        self.open.get(&(game, side)).map(|&(_, since)| since)
    }

    pub fn games(&self) -> HashSet<GameId> {
        self.open.keys().map(|&(game, _)| game).collect()
    }

    /// The players whose last board has closed since the previous call.
    pub fn take_closed(&mut self) -> HashSet<GameSeat> {
        std::mem::take(&mut self.closed)
    }
}

impl OpenBoard {
    pub(super) fn new(boards: Arc<Mutex<OpenBoards>>, seat: GameSeat, now: Time) -> OpenBoard {
        locked(&boards).open.entry(seat).or_insert((0, now)).0 += 1;
        OpenBoard { boards, seat }
    }
}

impl Drop for OpenBoard {
    fn drop(&mut self) {
        let mut boards = locked(&self.boards);
        match boards.open.get_mut(&self.seat) {
            Some((count @ 2.., _)) => *count -= 1,
            _ => {
                boards.open.remove(&self.seat);
                boards.closed.insert(self.seat);
            }
        }
    }
}
