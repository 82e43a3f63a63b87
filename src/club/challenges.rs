//! How games begin: challenges, games against the computer, and rematches.

use std::time::Duration;

use super::refusal::ensure;
use super::turns::Shown;
use super::{
    Challenge, ChallengeId, Club, Errand, GameErrand, GameId, Level, Location, MessageId, Player,
    Refusal, Result, Seat, ServerSettings, StoredGame, Terms, UserId, Venue, Visitor,
};
use crate::rules::{Setup, Side, Variant};
use crate::store::{NewChallenge, Writer};

const MOST_RUNNING_GAMES: usize = 20;
const MOST_OPEN_CHALLENGES: usize = 5;
/// How often one member may be challenged by another, without accepting, in `REPEAT_PERIOD`.
const MOST_REPEATS: usize = 5;
const REPEAT_PERIOD: Duration = Duration::from_hours(1);
const CHALLENGE_LIFE: Duration = Duration::from_hours(24);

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

    fn setup(&self, settings: &ServerSettings) -> Result<Setup> {
        let variant = self.variant.unwrap_or(settings.variant);
        Ok(self.board.as_ref().map_or(Ok(variant.into()), |board| Setup::new(variant, board))?)
    }
}

/// A challenge that was just made.
pub struct Invitation {
    pub challenge: Challenge,
    pub lapses_at: super::Time,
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
    pub async fn challenge(
        &self,
        visitor: &Visitor,
        opponent: Option<UserId>,
        wish: &Wish,
        rated: bool,
        clock: Option<Duration>,
    ) -> Result<Invitation> {
        let mut tx = self.store.write().await?;
        let setup = wish.setup(&tx.server_settings(visitor.room.venue).await?)?;
        let terms = Terms { setup, rated, clock };
        self.invite(tx, visitor, opponent, terms, wish.side, None).await
    }

    async fn invite(
        &self,
        mut tx: Writer,
        visitor: &Visitor,
        opponent: Option<UserId>,
        mut terms: Terms,
        side: Option<Side>,
        rematch_of: Option<GameId>,
    ) -> Result<Invitation> {
        let (venue, now) = (visitor.room.venue, self.now());
        ensure(opponent != Some(visitor.user), Refusal::SelfChallenge)?;
        ensure(venue != Venue::Direct, Refusal::NobodyToChallenge)?;
        ensure(venue != Venue::Guest { public: false }, Refusal::CannotBePublic)?;
        ensure(!venue.is_guest() || terms.clock.is_none(), Refusal::NoClocksForGuests)?;
        terms.rated &= !venue.is_guest();
        let (challenger, _) = admit(&mut tx, visitor).await?;
        let earlier = tx.challenges_by(challenger.id).await?;
        let open = earlier.iter().filter(|challenge| self.is_open(challenge)).count();
        ensure(
            open < MOST_OPEN_CHALLENGES,
            Refusal::TooManyChallenges { most: MOST_OPEN_CHALLENGES },
        )?;
        if let Some(user) = opponent {
            let willing = tx.player(venue, user).await?.is_none_or(|it| it.preferences.challenges);
            ensure(willing, Refusal::ChallengesOff)?;
            let repeats = earlier.iter().map(|challenge| &challenge.details).filter(|details| {
                details.opponent == opponent && now.since(details.made_at) < REPEAT_PERIOD
            });
            ensure(repeats.count() < MOST_REPEATS, Refusal::ChallengedTooOften)?;
        }
        let room = visitor.room.clone();
        let details =
            NewChallenge { room, challenger, opponent, terms, side, rematch_of, made_at: now };
        let challenge = tx.add_challenge(details).await?;
        tx.commit().await?;
        Ok(Invitation { challenge, lapses_at: now + CHALLENGE_LIFE })
    }

    pub(super) fn is_open(&self, challenge: &Challenge) -> bool {
        challenge.open && self.now().since(challenge.details.made_at) < CHALLENGE_LIFE
    }

    async fn open_challenge(
        &self,
        tx: &mut Writer,
        visitor: &Visitor,
        id: ChallengeId,
    ) -> Result<Challenge> {
        let usable = |it: &Challenge| {
            let room = &it.details.room;
            self.is_open(it)
                && visitor.room.sees(room)
                && visitor.room.venue.server() == room.venue.server()
        };
        Ok(tx.challenge(id).await?.filter(usable).ok_or(Refusal::ChallengeClosed)?)
    }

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
        if replaced.is_none() && challenge.message.is_some() {
            self.withdraw(&mut tx, &challenge, None).await?;
        } else {
            tx.delete_challenge(challenge.id).await?;
        }
        self.owe_after_reply(&mut tx, &game, GameErrand::Accepted(side)).await?;
        let game = self.commit_game(tx, game, Shown::ByReply).await?;
        Ok(Started { game, in_thread, over_daily_limit })
    }

    pub async fn decline(&self, visitor: &Visitor, id: ChallengeId) -> Result<Challenge> {
        let mut tx = self.store.write().await?;
        let challenge = self.open_challenge(&mut tx, visitor, id).await?;
        ensure(challenge.details.challenger.user != Some(visitor.user), Refusal::OwnChallenge)?;
        ensure(challenge.details.opponent == Some(visitor.user), Refusal::ChallengeNotForYou)?;
        tx.close_challenge(id).await?;
        tx.commit().await?;
        Ok(challenge)
    }

    pub async fn cancel(
        &self,
        visitor: &Visitor,
        id: ChallengeId,
        pressed: MessageId,
    ) -> Result<Challenge> {
        let mut tx = self.store.write().await?;
        let challenge = self.open_challenge(&mut tx, visitor, id).await?;
        ensure(challenge.details.challenger.user == Some(visitor.user), Refusal::ChallengerOnly)?;
        self.withdraw(&mut tx, &challenge, Some(pressed)).await?;
        self.commit_errands(tx).await?;
        Ok(challenge)
    }

    /// Closes a challenge, and has its buttons taken off unless the reply replaces its message.
    async fn withdraw(
        &self,
        tx: &mut Writer,
        challenge: &Challenge,
        replaced: Option<MessageId>,
    ) -> Result<()> {
        tx.close_challenge(challenge.id).await?;
        if challenge.message.is_some() && challenge.message != replaced {
            tx.owe(Errand::Invitation(challenge.id), 0, self.now()).await?;
        }
        Ok(())
    }

    /// Closes the challenges that are a day old, and deletes them once their buttons are off.
    pub(super) async fn lapse_challenges(&self) -> Result<()> {
        let cutoff = self.now() - CHALLENGE_LIFE;
        let old = self.store.read().await?.challenges_made_before(cutoff).await?;
        if old.is_empty() {
            return Ok(());
        }
        let mut tx = self.store.jot().await?;
        for challenge in old {
            if challenge.open {
                self.withdraw(&mut tx, &challenge, None).await?;
            } else {
                tx.delete_challenge(challenge.id).await?;
            }
        }
        self.commit_errands(tx).await
    }

    /// Notes where an invitation is, or forgets one that nobody can see.
    pub async fn invitation_sent(&self, id: ChallengeId, at: Option<Location>) -> Result<()> {
        let mut tx = self.store.jot().await?;
        match at {
            Some(at) => tx.set_challenge_message(id, at.message).await?,
            None => tx.delete_challenge(id).await?,
        }
        Ok(tx.commit().await?)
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
async fn admit(tx: &mut Writer, visitor: &Visitor) -> Result<(Player, ServerSettings)> {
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
