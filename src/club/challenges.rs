//! Challenges and rematches: making, accepting and closing them.

use std::time::Duration;

use super::error::{ClubError, Result, skip_damaged};
use super::games::{
    GameOptions, Games, NewGame, Started, admit, at_the_board, has_room, start_against_computer,
    start_game, visible_game,
};
use super::locking::locked;
use super::matching::{self, ensure_unblocked, lobby_channel};
use super::services::Services;
use crate::model::*;
use crate::store::{Reader, Writer};

const MOST_OPEN: usize = 5;
/// How many of a player's challenges may go unaccepted in `REPEAT_PERIOD`: to one member, and in all.
const MOST_REPEATS: usize = 5;
const MOST_UNACCEPTED: usize = 30;
const REPEAT_PERIOD: Duration = Duration::from_hours(1);

pub struct Challenges<'a> {
    pub(super) services: &'a Services,
}

/// An open challenge with what its card shows beside it.
pub struct Invitation {
    pub challenge: Challenge,
    /// The challenger's and the opponent's, in a server.
    pub ratings: [Option<ShownRating>; 2],
    /// For a rematch, their half points so far.
    pub score: Option<[u32; 2]>,
    /// One of them is barred, so no rating would change.
    pub is_barred: bool,
    /// Those who asked to hear of it.
    pub alerted: Vec<UserId>,
    /// It is open to anyone, and the server's lobby is in another channel.
    pub may_move: bool,
}

/// What came of asking for a game. Its card may be in the lobby's channel, and not the caller's.
pub enum Proposed {
    Offered(Box<Challenge>),
    /// The opponent is the computer, or had asked for such a game already.
    Started(Box<Started>),
}

impl Challenges<'_> {
    pub async fn by_id(&self, id: ChallengeId) -> Result<Option<Challenge>> {
        Ok(self.services.read().await?.challenge(id).await?)
    }

    /// One that is still open.
    pub async fn get(&self, caller: &Caller, id: Keyed<ChallengeId>) -> Result<Challenge> {
        open_at(&mut self.services.read().await?, caller, id, self.services.now()).await
    }

    pub async fn invitation(&self, challenge: Challenge) -> Result<Invitation> {
        let (mut db, proposal) = (self.services.read().await?, challenge.proposal);
        let (mut ratings, mut is_barred, mut score) =
            ([None; 2], challenge.challenger.barred, None);
        if let Some(server) = challenge.card.channel.scope.server() {
            let season = db.server_settings(server).await?.season;
            let pool = RatingPool { server, season, variant: proposal.terms.setup.variant() };
            for (shown, user) in
                ratings.iter_mut().zip([challenge.challenger.user, proposal.opponent])
            {
                let Some(user) = user else { continue };
                let rating = match db.player(server, user).await? {
                    Some(player) => skip_damaged(db.rating(pool, player.id).await)?,
                    None => None,
                };
                *shown = Some(rating.unwrap_or_default().shown_on(challenge.made_at.day()));
                is_barred |= db.is_barred(server, user).await?;
            }
        }
        if let Some(earlier) = proposal.rematch_of
            && let Ok(Some(earlier)) = db.game(earlier).await
        {
            let side = challenge.challenger.user.and_then(|user| earlier.side_of(user));
            score = side.map(|side| [earlier.score()[side], earlier.score()[!side]]);
        }
        let (mut alerted, mut may_move, channel) = (Vec::new(), false, &challenge.card.channel);
        if let (Some(server), None) = (channel.scope.server(), proposal.opponent) {
            alerted = db.alerted(server, challenge.id).await?;
            may_move =
                lobby_channel(&mut db, server).await?.is_some_and(|lobby| lobby.id != channel.id);
        }
        Ok(Invitation { challenge, ratings, score, is_barred, alerted, may_move })
    }

    /// The open challenges here that name the caller, and then their own.
    pub async fn open(&self, caller: &Caller) -> Result<Vec<Challenge>> {
        let mut db = self.services.read().await?;
        let mut challenges = db.challenges_to(caller.user).await?;
        if let Some(player) = db.player(caller.server(), caller.user).await? {
            challenges.extend(db.challenges_by(player.id).await?);
        }
        let now = self.services.now();
        challenges
            .retain(|challenge| challenge.is_open(now) && caller.sees(&challenge.card.channel));
        Ok(challenges)
    }

    /// Without an opponent, anyone may accept. A challenge to the bot itself is a game against the computer.
    pub async fn make(
        &self,
        caller: &Caller,
        opponent: Option<&User>,
        options: &GameOptions,
    ) -> Result<Proposed> {
        match opponent.map_or(UserKind::Person, |user| user.kind) {
            UserKind::Person => {}
            UserKind::OtherBot => return Err(Refusal::BotChallenge.into()),
            UserKind::ThisBot => {
                let started =
                    Games { services: self.services }.play_computer(caller, None, options).await?;
                return Ok(Proposed::Started(Box::new(started)));
            }
        }
        let mut tx = self.services.begin_synced().await?;
        let terms = options.terms_between_people(&tx.server_settings(caller.server()).await?)?;
        let (opponent, side) = (opponent.map(|user| user.id), options.side.flatten());
        let proposal = Proposal { opponent, terms, side, rematch_of: None };
        let proposed = self.propose(&mut tx, caller, proposal).await?;
        tx.commit().await?;
        Ok(proposed)
    }

    /// A challenge on the server's own terms, but for any `pace`. It is for a button, which may be
    /// pressed twice.
    pub async fn seek(
        &self,
        caller: &Caller,
        opponent: Option<UserId>,
        pace: Option<GamePace>,
    ) -> Result<Proposed> {
        let mut tx = self.services.begin_synced().await?;
        let settings = tx.server_settings(caller.server()).await?;
        let rated = !caller.scope.is_guest();
        let clock = pace.map_or(settings.clock, |pace| pace.clock(settings.clock));
        let terms = Terms { rated, clock, ..Terms::casual(settings.variant.into()) };
        let seeker = tx.enrol_caller(caller).await?;
        let earlier = tx.challenges_by(seeker.id).await?;
        let is_same = |challenge: &Challenge| {
            // One that is matched names the member who is being asked, but was made for anyone.
            let named = challenge.proposal.opponent.filter(|_| challenge.matched.is_none());
            challenge.is_open(tx.now)
                && named == opponent
                && challenge.proposal.terms == terms
                && caller.is_in(challenge.card.channel.id)
        };
        ensure(!earlier.iter().any(is_same), Refusal::AlreadySeeking)?;
        let proposal = Proposal { opponent, terms, side: None, rematch_of: None };
        let proposed = self.propose(&mut tx, caller, proposal).await?;
        tx.commit().await?;
        Ok(proposed)
    }

    /// Makes the caller's open challenge anew in the lobby's channel.
    pub async fn move_to_lobby(&self, caller: &Caller, id: Keyed<ChallengeId>) -> Result<Proposed> {
        let mut tx = self.services.begin_synced().await?;
        let challenge = open_challenge(&mut tx, caller, id).await?;
        let proposal = challenge.proposal;
        ensure(challenge.challenger.user == Some(caller.user), Refusal::NotYourChallenge)?;
        ensure(proposal.opponent.is_none(), Refusal::UnknownInput)?;
        let lobby = lobby_channel(&mut tx, caller.server()).await?.ok_or(Refusal::NoHome)?;
        tx.delete_challenge(challenge.id).await?;
        let proposed = self.propose(&mut tx, &caller.visiting(&lobby), proposal).await?;
        tx.commit().await?;
        Ok(proposed)
    }

    /// Makes anew each of the caller's open challenges that another now fits, as after an unblock.
    pub async fn match_waiting(&self, caller: &Caller) -> Result<()> {
        let mut db = self.services.read().await?;
        let Some(player) = db.player(caller.server(), caller.user).await? else { return Ok(()) };
        let own = db.challenges_by(player.id).await?;
        drop(db);
        for id in own.iter().map(|challenge| challenge.id) {
            match self.match_one(caller, id).await {
                // The challenge goes on waiting.
                Err(ClubError::Refused(_)) => {}
                matched => matched?,
            }
        }
        Ok(())
    }

    async fn match_one(&self, caller: &Caller, id: ChallengeId) -> Result<()> {
        let mut tx = self.services.begin_synced().await?;
        let own = tx.challenge(id).await?.filter(|challenge| challenge.is_open(tx.now));
        let Challenge { challenger, card, proposal, .. } = own.ok_or(Refusal::ChallengeClosed)?;
        if matching::fitting(&mut tx, &challenger, &card.channel, &proposal).await?.is_some() {
            tx.delete_challenge(id).await?;
            self.propose(&mut tx, &caller.visiting(&card.channel), proposal).await?;
        }
        Ok(tx.commit().await?)
    }

    /// An open proposal that fits a waiting challenge accepts it. With a short clock, that
    /// challenge's maker is first asked whether they are still there.
    async fn propose(
        &self,
        tx: &mut Writer,
        caller: &Caller,
        mut proposal: Proposal,
    ) -> Result<Proposed> {
        let (challenger, channel) = (permit(tx, caller, &mut proposal).await?, &caller.channel()?);
        Ok(match matching::fitting(tx, &challenger, channel, &proposal).await? {
            Some(mut waiting) if !proposal.terms.clock.is_some_and(TimeControl::is_short) => {
                waiting.proposal.side = waiting.proposal.side.or(proposal.side.map(|side| !side));
                let visitor = caller.visiting(&waiting.card.channel);
                Proposed::Started(Box::new(self.start(tx, &visitor, waiting).await?))
            }
            waiting => {
                let posted = matching::post(tx, &challenger, channel, proposal, waiting);
                Proposed::Offered(Box::new(posted.await?))
            }
        })
    }

    /// The game begins in the challenge's channel, wherever the caller is.
    pub async fn accept(&self, caller: &Caller, id: Keyed<ChallengeId>) -> Result<Started> {
        let mut tx = self.services.begin_synced().await?;
        let challenge = open_challenge(&mut tx, caller, id).await?;
        let visitor = caller.visiting(&challenge.card.channel);
        let started = self.start(&mut tx, &visitor, challenge).await?;
        tx.commit().await?;
        Ok(started)
    }

    async fn start(
        &self,
        tx: &mut Writer,
        caller: &Caller,
        challenge: Challenge,
    ) -> Result<Started> {
        let Challenge { id, card, challenger, proposal, matched, .. } = challenge;
        let Proposal { opponent, terms, mut side, rematch_of } = proposal;
        let challenger_user = challenger.user.ok_or(Refusal::ChallengeClosed)?;
        ensure(challenger_user != caller.user, Refusal::OwnChallenge)?;
        ensure(opponent.is_none_or(|user| user == caller.user), Refusal::ChallengeNotForYou)?;
        ensure_unblocked(tx, caller.user, challenger_user).await?;
        let (accepter, in_thread) = admit(tx, caller).await?;
        ensure(has_room(tx, challenger_user).await?, Refusal::ChallengerHasTooManyGames)?;
        tx.delete_challenge(id).await?;
        if let Some(own) = matched
            && let Some(own) = skip_damaged(tx.challenge(own).await)?
        {
            side = side.or(own.proposal.side.map(|side| !side));
            tx.delete_challenge(own.id).await?;
        }
        let side = side.unwrap_or_else(|| self.services.random_side());
        let seats = Seat::Person(challenger).against(Seat::Person(accepter), side);
        let (channel, parent, replaces) = (&caller.channel()?, caller.parent(), Some(card.id));
        let new = NewGame {
            channel,
            parent,
            terms,
            seats,
            in_thread,
            replaces,
            rematch_of,
            pairing: None,
        };
        let started = start_game(tx, new).await?;
        // Whoever waits for a rematch on the live board is taken to it there, and needs no ping.
        let is_there = |earlier| locked(&self.services.open_boards).since(earlier, !side).is_some();
        if rematch_of.is_some_and(is_there) {
            return Ok(started);
        }
        // It goes where the board does, so it is not due until that has been posted.
        let ping = Subject::Game(started.game.id, GameCard::Accepted(side));
        let ping = tx.add_card(ping, channel).await?;
        tx.save_card(&Card { due: None, revision: 0, ..ping }).await?;
        Ok(started)
    }

    /// Declines a challenge, or cancels it.
    pub async fn close(&self, caller: &Caller, id: Keyed<ChallengeId>, how: Closure) -> Result<()> {
        let mut tx = self.services.begin_synced().await?;
        let challenge = open_challenge(&mut tx, caller, id).await?;
        let is_own = challenge.challenger.user == Some(caller.user);
        if how == Closure::Declined {
            ensure(!is_own, Refusal::OwnChallenge)?;
            ensure(challenge.proposal.opponent == Some(caller.user), Refusal::ChallengeNotForYou)?;
        } else {
            ensure(is_own, Refusal::ChallengerOnly)?;
        }
        tx.close_challenge(challenge.id, how).await?;
        if how == Closure::Declined {
            matching::move_on(&mut tx, &challenge).await?;
        }
        Ok(tx.commit().await?)
    }

    /// Closes a challenge whose time is up, and deletes it once its card says so.
    pub(super) async fn lapse(&self, id: ChallengeId) -> Result<()> {
        let mut tx = self.services.begin_unsynced().await?;
        match tx.challenge(id).await? {
            Some(challenge) if challenge.closed.is_none() || challenge.card.due.is_some() => {
                if challenge.closed.is_none() {
                    tx.close_challenge(id, Closure::Lapsed).await?;

                    matching::move_on(&mut tx, &challenge).await?;
                }
                let (server, again) =
                    (challenge.card.channel.server(), tx.now + Duration::from_mins(1));
                tx.schedule(Task::Lapse(id), server, again).await?;
            }
            challenge => {
                tx.delete_challenge(id).await?;
                // Without a card, its message stays as it is.
                if let Some(challenge) = challenge {
                    tx.delete_card(challenge.card.id).await?;
                }
            }
        }
        Ok(tx.commit().await?)
    }

    /// The same game again, with sides swapped.
    pub async fn rematch(&self, caller: &Caller, id: GameId) -> Result<Proposed> {
        let mut tx = self.services.begin_synced().await?;
        let game = visible_game(&mut tx, caller, id).await?;
        let side = game.side_of(caller.user).ok_or(Refusal::NotAPlayer)?;
        game.allow_rematch()?;
        let caller = &at_the_board(&mut tx, caller, &game).await?;
        let now = tx.now;
        let rematch = match (&game.seats[!side], rematch_offer(&mut tx, &game, now).await?) {
            (&Seat::Computer(level), _) => {
                let started =
                    start_against_computer(&mut tx, caller, level, game.terms, !side, Some(id));
                Proposed::Started(Box::new(started.await?))
            }
            (Seat::Person(_), Some(offer)) => {
                ensure(offer.challenger.user != Some(caller.user), Refusal::RematchOffered)?;
                let started = self.start(&mut tx, caller, offer);
                Proposed::Started(Box::new(started.await?))
            }
            (Seat::Person(opponent), None) => {
                let opponent = Some(opponent.user.ok_or(Refusal::OpponentErased)?);
                let terms = Terms { rated: game.asked_rated, ..game.terms };
                let (side, rematch_of) = (Some(!side), Some(id));
                let proposal = Proposal { opponent, terms, side, rematch_of };
                self.propose(&mut tx, caller, proposal).await?
            }
        };
        tx.commit().await?;
        Ok(rematch)
    }
}

/// The open offer of a rematch of this game, by either player.
pub(super) async fn rematch_offer(
    db: &mut Reader,
    game: &HostedGame,
    now: Time,
) -> Result<Option<Challenge>> {
    let mut offers = Vec::new();
    for player in game.people() {
        offers.extend(db.challenges_by(player.id).await?);
    }
    Ok(offers
        .into_iter()
        .find(|offer| offer.proposal.rematch_of == Some(game.id) && offer.is_open(now)))
}

/// Enrols a caller who may make this proposal, which may have to be unrated.
async fn permit(tx: &mut Writer, caller: &Caller, proposal: &mut Proposal) -> Result<Player> {
    let (scope, server, now) = (caller.scope, caller.server(), tx.now);
    ensure(proposal.opponent != Some(caller.user), Refusal::SelfChallenge)?;
    ensure(scope != Scope::Direct, Refusal::NobodyToChallenge)?;
    ensure(!scope.is_muted(), Refusal::CannotBePublic)?;
    ensure(!scope.is_guest() || proposal.terms.clock.is_none(), Refusal::NoClocksForGuests)?;
    proposal.terms.rated &= !scope.is_guest();
    let (challenger, _) = admit(tx, caller).await?;
    let mut earlier = tx.challenges_by(challenger.id).await?;
    let open = earlier.iter().filter(|challenge| challenge.is_open(now)).count();
    ensure(open < MOST_OPEN, Refusal::TooManyChallenges(MOST_OPEN))?;
    earlier.retain(|challenge| now.since(challenge.made_at) < REPEAT_PERIOD);
    ensure(earlier.len() < MOST_UNACCEPTED, Refusal::ChallengesTooOften(MOST_UNACCEPTED))?;
    if let Some(user) = proposal.opponent {
        let willing =
            tx.player(server, user).await?.is_none_or(|other| other.preferences.challenges);
        ensure(willing, Refusal::ChallengesOff)?;
        ensure_unblocked(tx, caller.user, user).await?;
        earlier.retain(|challenge| challenge.proposal.opponent == Some(user));
        ensure(earlier.len() < MOST_REPEATS, Refusal::ChallengedTooOften)?;
    }
    Ok(challenger)
}

async fn open_challenge(
    tx: &mut Writer,
    caller: &Caller,
    id: Keyed<ChallengeId>,
) -> Result<Challenge> {
    let now = tx.now;
    open_at(tx, caller, id, now).await
}

async fn open_at(
    db: &mut Reader,
    caller: &Caller,
    id: Keyed<ChallengeId>,
    now: Time,
) -> Result<Challenge> {
    let is_usable = |challenge: &Challenge| {
        let channel = &challenge.card.channel;
        challenge.keyed() == id
            && challenge.is_open(now)
            && caller.sees(channel)
            && caller.server() == channel.server()
    };
    Ok(skip_damaged(db.challenge(id.id).await)?
        .filter(is_usable)
        .ok_or(Refusal::ChallengeClosed)?)
}
