//! How games begin: from a challenge, against the computer, or as a rematch.

use super::refusal::ensure;
use super::turns::{REPLY_GRACE, Shown};
use super::{
    Challenge, ChallengeId, Club, Errand, GameErrand, GameId, Invitation, Level, Location,
    MessageId, Player, Refusal, Result, Seat, ServerSettings, StoredGame, Terms, UserId, Visitor,
};
use crate::rules::{Setup, Side, Variant};
use crate::store::{NewChallenge, Writer};

const MOST_RUNNING_GAMES: usize = 20;

/// The game that a player asks for. What is left out has its default.
#[derive(Clone, Debug, Default)]
pub struct Wish {
    pub variant: Option<Variant>,
    pub board: Option<String>,
    pub side: Option<Side>,
}

impl Wish {
    /// The game that the lessons teach, whatever the server's default.
    pub fn as_taught() -> Wish {
        Wish { variant: Some(Variant::Dara), ..Wish::default() }
    }

    pub(super) fn setup(&self, settings: &ServerSettings) -> Result<Setup> {
        let variant = self.variant.unwrap_or(settings.variant);
        Ok(self.board.as_ref().map_or(Ok(variant.into()), |board| Setup::new(variant, board))?)
    }
}

/// A game that has just begun.
pub struct Started {
    pub game: StoredGame,
    /// Its board will go into a thread on the message that announces it.
    pub in_thread: bool,
    /// It was meant to be rated, but these two have had their rated games for the day.
    pub over_daily_limit: bool,
}

pub enum Rematch {
    Offered(Box<Invitation>),
    /// The opponent had offered one, so this accepts it.
    Started(Box<Started>),
}

impl Club {
    /// `pressed` is the message whose button was pressed, which the answer replaces.
    pub async fn accept(
        &self,
        visitor: &Visitor,
        id: ChallengeId,
        pressed: MessageId,
    ) -> Result<Started> {
        let mut tx = self.store.write().await?;
        let challenge = self.open_challenge(&mut tx, visitor, id).await?;
        self.take_up(tx, visitor, challenge, Some(pressed)).await
    }

    async fn take_up(
        &self,
        mut tx: Writer,
        visitor: &Visitor,
        challenge: Challenge,
        replaced: Option<MessageId>,
    ) -> Result<Started> {
        let NewChallenge { challenger, opponent, mut terms, side, rematch_of, .. } =
            challenge.details.clone();
        ensure(challenger.user != Some(visitor.user), Refusal::OwnChallenge)?;
        ensure(opponent.is_none_or(|user| user == visitor.user), Refusal::ChallengeNotForYou)?;
        let (accepter, settings) = admit(&mut tx, visitor).await?;
        let challenger_user = challenger.user.ok_or(Refusal::ChallengeClosed)?;
        ensure(has_room(&mut tx, challenger_user).await?, Refusal::ChallengerHasTooManyGames)?;
        if let Some(earlier) = rematch_of {
            self.note_rematch(&mut tx, visitor, earlier).await?;
        }
        let pair = [challenger.id, accepter.id];
        let over_daily_limit =
            terms.rated && !self.may_be_rated(&mut tx, visitor.room.venue, pair).await?;
        terms.rated &= !over_daily_limit;
        let side = side.unwrap_or_else(|| self.random_side());
        let seats = seated(side, Seat::Person(challenger), Seat::Person(accepter));
        let mut game = tx.add_game(&visitor.room, terms, &seats, self.now()).await?;
        let in_thread = gets_thread(visitor, &settings);
        // Known before the reply, so that the invitation becomes the board even if that fails.
        game.message = replaced;
        tx.save_board(&game).await?;
        if let (None, Some(message)) = (replaced, challenge.message) {
            let invitation = Location { channel: challenge.details.room.channel, message };
            self.owe(&mut tx, &game, GameErrand::Retire(invitation)).await?;
        }
        tx.delete_challenge(challenge.id).await?;
        let accepted = Errand::Game(game.id, GameErrand::Accepted(side));
        tx.owe(accepted, game.version, self.now() + REPLY_GRACE).await?;
        let game = self.commit_game(tx, game, Shown::ByReply).await?;
        Ok(Started { game, in_thread, over_daily_limit })
    }

    pub async fn play_computer(
        &self,
        visitor: &Visitor,
        level: Level,
        wish: &Wish,
    ) -> Result<Started> {
        let mut tx = self.store.write().await?;
        let setup = wish.setup(&tx.server_settings(visitor.room.venue).await?)?;
        let side = wish.side.unwrap_or_else(|| self.random_side());
        self.seat_computer(tx, visitor, level.number(), setup, side).await
    }

    async fn seat_computer(
        &self,
        mut tx: Writer,
        visitor: &Visitor,
        level: u8,
        setup: Setup,
        side: Side,
    ) -> Result<Started> {
        let (player, settings) = admit(&mut tx, visitor).await?;
        let seats = seated(side, Seat::Person(player), Seat::Computer { level });
        let terms = Terms { setup, rated: false, clock: None };
        let game = tx.add_game(&visitor.room, terms, &seats, self.now()).await?;
        let game = self.commit_game(tx, game, Shown::ByReply).await?;
        Ok(Started { game, in_thread: gets_thread(visitor, &settings), over_daily_limit: false })
    }

    /// The same game again, with sides swapped.
    pub async fn rematch(&self, visitor: &Visitor, id: GameId) -> Result<Rematch> {
        let mut tx = self.store.write().await?;
        let game = visitor.load(&mut tx, id).await?;
        let side = game.side_of(visitor.user).ok_or(Refusal::NotAPlayer)?;
        ensure(game.finish.is_some(), Refusal::StillRunning(id))?;
        ensure(!game.rematched, Refusal::Rematched)?;
        let opponent = match &game.seats[!side] {
            &Seat::Computer { level } => {
                self.note_rematch(&mut tx, visitor, id).await?;
                let started =
                    self.seat_computer(tx, visitor, level, game.terms.setup, !side).await?;
                return Ok(Rematch::Started(Box::new(started)));
            }
            Seat::Person(player) => player.user.ok_or(Refusal::OpponentErased)?,
        };
        for player in game.seats.iter().filter_map(Seat::person) {
            let is_offer = |it: &Challenge| it.details.rematch_of == Some(id) && self.is_open(it);
            if let Some(offer) = tx.challenges_by(player.id).await?.into_iter().find(is_offer) {
                ensure(player.user == Some(opponent), Refusal::RematchOffered)?;
                return Ok(Rematch::Started(Box::new(
                    self.take_up(tx, visitor, offer, None).await?,
                )));
            }
        }
        let invitation =
            self.invite(tx, visitor, Some(opponent), game.terms, Some(!side), Some(id));
        Ok(Rematch::Offered(Box::new(invitation.await?)))
    }

    async fn note_rematch(&self, tx: &mut Writer, visitor: &Visitor, id: GameId) -> Result<()> {
        let game = visitor.load(tx, id).await?;
        self.save(tx, &StoredGame { rematched: true, ..game }).await
    }

    fn random_side(&self) -> Side {
        if self.roll().is_multiple_of(2) { Side::White } else { Side::Black }
    }
}

/// Enrols a visitor who may begin a game where they are.
pub(super) async fn admit(tx: &mut Writer, visitor: &Visitor) -> Result<(Player, ServerSettings)> {
    let settings = tx.server_settings(visitor.room.venue).await?;
    visitor.may_play_here(&settings)?;
    ensure(has_room(tx, visitor.user).await?, Refusal::TooManyGames { most: MOST_RUNNING_GAMES })?;
    Ok((visitor.enrol(tx).await?, settings))
}

async fn has_room(tx: &mut Writer, user: UserId) -> Result<bool> {
    Ok(tx.running_games(user).await?.len() < MOST_RUNNING_GAMES)
}

fn gets_thread(visitor: &Visitor, settings: &ServerSettings) -> bool {
    settings.threads && visitor.parent.is_none()
}

fn seated(side: Side, seat: Seat, opponent: Seat) -> [Seat; 2] {
    match side {
        Side::White => [seat, opponent],
        Side::Black => [opponent, seat],
    }
}
