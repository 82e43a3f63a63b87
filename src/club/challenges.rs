//! Challenges: making them, and every way that one closes without a game.

use std::time::Duration;

use super::refusal::ensure;
use super::starting::admit;
use super::{
    Challenge, ChallengeId, Club, Errand, GameId, Location, MessageId, Refusal, Result, Terms,
    Time, UserId, Venue, Visitor, Wish,
};
use crate::rules::Side;
use crate::store::{NewChallenge, Writer};

const MOST_OPEN_CHALLENGES: usize = 5;
/// How many of a player's challenges may go unaccepted in `REPEAT_PERIOD`: to one member, and in all.
const MOST_REPEATS: usize = 5;
const MOST_UNACCEPTED: usize = 30;
const REPEAT_PERIOD: Duration = Duration::from_hours(1);
const CHALLENGE_LIFE: Duration = Duration::from_hours(24);

/// A challenge that was just made.
pub struct Invitation {
    pub challenge: Challenge,
    pub lapses_at: Time,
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

    pub(super) async fn invite(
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
        let details = earlier.iter().map(|challenge| &challenge.details);
        let recent = details.filter(|details| now.since(details.made_at) < REPEAT_PERIOD);
        ensure(
            recent.clone().count() < MOST_UNACCEPTED,
            Refusal::ChallengesTooOften { most: MOST_UNACCEPTED },
        )?;
        if let Some(user) = opponent {
            let willing = tx.player(venue, user).await?.is_none_or(|it| it.preferences.challenges);
            ensure(willing, Refusal::ChallengesOff)?;
            let repeats = recent.filter(|details| details.opponent == opponent).count();
            ensure(repeats < MOST_REPEATS, Refusal::ChallengedTooOften)?;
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

    pub(super) async fn open_challenge(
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
}
