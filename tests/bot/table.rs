//! A game that a test plays, with its own copy of the rules to hold the bot's boards against.

use std::sync::Arc;

use dara::rules::{Game, Setup, Side, Turn};

use crate::board::{Board, next_tap, position_in};
use crate::standin::{Action, Discord, Member, Message, Place};

pub struct Table {
    /// White, then Black. Against the computer, the same person twice.
    pub players: [Member; 2],
    pub board: Board,
    pub game: Game,
}

/// A command's options for a set-up.
pub fn options(setup: Setup) -> String {
    format!("variant:{} board:{}", setup.variant(), setup.board())
}

/// Accepts a challenge, and gives the board where it settles.
pub async fn accept(member: &Member, challenge: &Message) -> Arc<Message> {
    settled(&member.place, member.press(challenge, "Accept").await.update()).await
}

/// A new game's board is posted again below the challenger's ping, where the bot may post.
pub async fn settled(place: &Place, first: Arc<Message>) -> Arc<Message> {
    let stays = {
        let mut world = place.discord.world();
        let channel = world.channel(first.channel);
        channel.home.is_guest || channel.forbidden || world.hosts_baseline
    };
    if stays {
        return first;
    }
    let game = Board::read(&first).game;
    let moved = |world: &crate::standin::World| {
        let mut boards = world.messages_in(first.channel).filter_map(Board::find);
        let board =
            boards.find(|board| board.game == game && board.message.id >= first.id)?.message;
        (board.id != first.id).then_some(board)
    };
    place.discord.until("the board to move below the ping", moved).await
}

impl Table {
    #[track_caller]
    pub fn at(players: [Member; 2], board: &Arc<Message>, game: Game) -> Table {
        let board = Board::read(board);
        assert_eq!(board.position, *game.position());
        Table { players, board, game }
    }

    /// Amina, who is White, and Bello, at a rated game of Dara.
    pub async fn new(place: &Place) -> Table {
        Table::between(place.pair(), "variant:dara").await
    }

    pub async fn between(players: [Member; 2], options: &str) -> Table {
        let table = Table::just_begun(players, options).await;
        let board = settled(&table.players[0].place, table.board.message).await;
        Table::at(table.players, &board, table.game)
    }

    /// With its first board, which is about to move.
    pub async fn just_begun(players: [Member; 2], options: &str) -> Table {
        let [white, black] = &players;
        let challenge = format!("/dara challenge opponent:{black} side:white {options}");
        let invitation = white.run(&challenge).await.public();
        let board = black.press(&invitation, "Accept").await.update();
        let start = Board::read(&board).position.setup().start();
        Table::at(players, &board, Game::new(start))
    }

    /// The player is White.
    pub async fn against_computer(player: &Member, setup: Setup, level: u8) -> Table {
        let play = format!("/dara play level:{level} side:white {}", options(setup));
        let board = player.run(&play).await.public();
        Table::at([player.clone(), player.clone()], &board, Game::new(setup.start()))
    }

    pub fn discord(&self) -> &Discord {
        &self.players[0].place.discord
    }

    pub fn mover(&self) -> &Member {
        &self.players[usize::from(self.game.position().mover() == Side::Black)]
    }

    pub fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    pub fn any_turn(&self) -> Turn {
        self.game.position().turns()[0]
    }

    pub async fn tap(&mut self, turn: Turn) {
        let mut chosen = String::new();
        while self.board.position == *self.game.position() {
            self.board.assert_offers_the_legal_turns(&chosen);
            let message = self.board.message.clone();
            let tap = next_tap(&message, turn);
            self.board.assert_shows_its_square(tap);
            chosen = tap.0.to_owned();
            let updated = self.mover().act(Action::Press(&message, &tap.1.id)).await.update();
            self.board = Board::read(&updated);
        }
        self.played(turn);
    }

    pub async fn type_turn(&mut self, turn: Turn) {
        self.type_as(&turn.to_string(), turn).await;
    }

    pub async fn type_as(&mut self, text: &str, turn: Turn) {
        let posted = self.mover().run(&format!("/dara move turn:{text}")).await.public();
        self.board = Board::read(&posted);
        self.played(turn);
    }

    pub async fn type_turns(&mut self, turns: &[Turn]) {
        for &turn in turns {
            self.type_turn(turn).await;
        }
    }

    /// Takes in a turn that the board must now show.
    pub fn played(&mut self, turn: Turn) {
        self.game.play(turn).unwrap();
        let is_against_computer = self.players[0].id == self.players[1].id;
        // The computer's answer may come in the same update, and is taken in by `await_computer`.
        if is_against_computer && self.turn_shown_by(&self.board.message).is_some() {
            return;
        }
        assert_eq!(self.board.position, *self.game.position(), "after {turn}");
        assert_eq!(self.board.is_over, self.is_over());
    }

    /// The turn that leads to what a message shows. A repair that crosses a reply can put an
    /// earlier position there for a moment, which is no answer yet.
    fn turn_shown_by(&self, message: &Message) -> Option<Turn> {
        let (now, shown) = (self.game.position(), position_in(message)?);
        now.turns().into_iter().find(|&turn| now.play(turn) == Ok(shown))
    }

    /// Takes in the computer's turn, if the board shows it yet.
    pub fn see_computer(&mut self) -> bool {
        let message = self.discord().world().message(self.board.message.id);
        message.is_some_and(|message| self.see(&message))
    }

    pub async fn await_computer(&mut self) {
        let has_answered = |message: &Message| self.turn_shown_by(message).is_some();
        let id = self.board.message.id;
        let message = self.discord().until_message(id, "the computer", has_answered).await;
        self.see(&message);
    }

    fn see(&mut self, message: &Arc<Message>) -> bool {
        let Some(turn) = self.turn_shown_by(message) else { return false };
        self.board = Board::read(message);
        self.played(turn);
        true
    }

    /// Plays two turns each, so that the game counts, and then Black resigns.
    pub async fn win_by_resignation(&mut self) {
        while self.game.turns().len() < 4 {
            self.type_turn(self.any_turn()).await;
        }
        let question = self.players[1].run("/dara resign").await.private();
        self.board = Board::read(&self.players[1].press(&question, "Resign").await.public());
        assert!(self.board.is_over);
    }

    /// Waits until this table's board is the game's only one in the channel.
    pub async fn until_one_board(&self) {
        let Board { message, game, .. } = &self.board;
        let is_alone = |world: &crate::standin::World| {
            let boards = world.messages_in(message.channel).filter_map(Board::find);
            let boards = boards.filter(|board| board.game == *game).map(|board| board.message.id);
            boards.eq([message.id]).then_some(())
        };
        self.discord().until("the old boards to be retired", is_alone).await;
    }
}
