//! Turns, tapped and typed.

use crate::chat::arguments::Arguments;
use crate::chat::control::Control;
use crate::chat::draft::Draft;
use crate::chat::phrases::link;
use crate::chat::reply::Sent;
use crate::chat::visit::{Answer, Trouble, Visit, log_game};
use crate::chat::words::say;
use crate::chat::{MessageId, Reply, Response};
use crate::club::{ClubError, Fallback, GameId, Location, Played, Refusal, StoredGame};
use crate::rules::typed_squares;

impl Visit {
    /// Updates the board in place.
    pub(in crate::chat) async fn tap(
        &self,
        id: GameId,
        version: u32,
        draft: &Draft,
        pressed: MessageId,
    ) -> Answer {
        log_game(id);
        let (club, fresh) = (self.club(), Draft::default());
        let mut game = club.game(&self.visitor, id).await?;
        if game.message != Some(pressed)
            && let Err(refusal) = club.may_replace(pressed, None).await
        {
            // A quick tap can come just as the message is being noted as this game's own board.
            game = club.game(&self.visitor, id).await?;
            if game.message != Some(pressed) {
                return Err(refusal.into());
            }
        }
        if version != game.version && game.side_of(self.visitor.user).is_some() {
            if club.board_is_stuck(&game) {
                let board = self.chat.board(&game, &fresh).await;
                return Ok(self.tracked(Response::Update(board), Sent::Board(id, game.version)));
            }
            let at = Location { channel: self.visitor.room.channel, message: pressed };
            club.retire_if_stray(&game, at).await?;
        }
        let played = club.enter(&self.visitor, game, version, &draft.squares).await?;
        let (game, draft, sent) = match &played {
            Played::Begun(game) => (game, draft, Sent::Choice(id, game.version)),
            Played::Stored(game) => (game, &fresh, Sent::Board(id, game.version)),
        };
        Ok(self.tracked(Response::Update(self.chat.board(game, draft).await), sent))
    }

    pub(in crate::chat) async fn type_turn(&self, arguments: &Arguments<'_>) -> Answer {
        let squares = typed_squares(arguments.required("turn", Arguments::text)?);
        let draft =
            Draft::of(&squares.map_err(|error| Trouble::Said(self.words.unreadable_turn(error)))?);
        match self.club().find_game(&self.visitor, arguments.game("game")?, Fallback::Running).await
        {
            Ok(game) => {
                let version = game.version;
                self.play_typed(game, version, &draft).await
            }
            Err(ClubError::Refused(Refusal::WhichGame(games))) => {
                let control = |game: &StoredGame| Control::Typed {
                    game: game.id,
                    version: game.version,
                    draft: draft.clone(),
                };
                self.ask_which(&games, control).await
            }
            Err(error) => Err(error.into()),
        }
    }

    /// Posts the board anew, asking for the rest if the turn is not whole.
    pub(in crate::chat) async fn play_typed(
        &self,
        game: StoredGame,
        version: u32,
        draft: &Draft,
    ) -> Answer {
        log_game(game.id);
        Ok(match self.club().enter(&self.visitor, game, version, &draft.squares).await? {
            Played::Begun(game) if self.club().may_bring_board(&self.visitor, &game).await? => {
                self.post_board(&game, draft).await
            }
            Played::Begun(game) => {
                Reply::private(say!(self.words, "turn-incomplete", link = link(&game)))
            }
            Played::Stored(game) => self.post_board(&game, &Draft::default()).await,
        })
    }
}
