//! Bringing open challenges together, and telling those who asked to hear of one.

use std::time::Duration;

use super::error::{Result, skip_damaged};
use super::games::has_room;
use crate::model::*;
use crate::store::{Reader, Writer};

/// A member is mentioned at most once in this time, and a challenge mentions at most this many.
const ALERT_COOLDOWN: Duration = Duration::from_hours(1);
const MOST_ALERTED: u32 = 10;

/// The server's home channel, unless the moderators have ruled out games there.
pub async fn lobby_channel(db: &mut Reader, server: ServerId) -> Result<Option<Channel>> {
    let Some(home) = db.home_channel(server).await? else { return Ok(None) };
    Ok(db.server_settings(server).await?.has_games_in(home.id).then_some(home))
}

pub async fn ensure_unblocked(db: &mut Reader, caller: UserId, other: UserId) -> Result<()> {
    ensure(!db.blocked_by(caller).await?.contains(&other), Refusal::YouBlocked)?;
    Ok(ensure(!db.blocked_by(other).await?.contains(&caller), Refusal::CannotPair)?)
}

/// The challenge that has waited longest, here or in the lobby, of those that fit an open proposal.
pub async fn fitting(
    tx: &mut Writer,
    seeker: &Player,
    channel: &Channel,
    proposal: &Proposal,
) -> Result<Option<Challenge>> {
    let (Some(server), None) = (channel.scope.server(), proposal.opponent) else { return Ok(None) };
    let lobby = lobby_channel(tx, server).await?.map_or(channel.id, |home| home.id);
    let now = tx.now;
    for waiting in tx.waiting_challenges(server, &[channel.id, lobby], seeker.user, now).await? {
        if let Some(user) = waiting.challenger.user
            && waiting.challenger.id != seeker.id
            && waiting.proposal.fits(proposal)
            && has_room(tx, user).await?
        {
            return Ok(Some(waiting));
        }
    }
    Ok(None)
}

/// Stores a challenge with its card. With `waiting`, it asks that one's maker whether they are
/// still there, in their channel.
pub async fn post(
    tx: &mut Writer,
    challenger: &Player,
    channel: &Channel,
    proposal: Proposal,
    waiting: Option<Challenge>,
) -> Result<Challenge> {
    let server = channel.server();
    let opponent = waiting.as_ref().map_or(proposal.opponent, |waiting| waiting.challenger.user);
    let id = tx.add_challenge(server, challenger.id, &Proposal { opponent, ..proposal }).await?;
    tx.add_card(
        Subject::Challenge(id),
        waiting.as_ref().map_or(channel, |waiting| &waiting.card.channel),
    )
    .await?;
    if let Some(waiting) = waiting {
        tx.set_matched(id, waiting.id).await?;
    }
    let challenge = tx.challenge(id).await?.ok_or(Refusal::ChallengeClosed)?;
    tx.schedule(Task::Lapse(id), server, challenge.lapses_at()).await?;
    if opponent.is_none() {
        // A mention would show what is said in a channel, so it goes only to those who can see it.
        let is_home = tx.home_channel(server).await?.is_some_and(|home| home.id == channel.id);
        let quiet_since = tx.now - ALERT_COOLDOWN;
        tx.alert(&challenge, (!is_home).then_some(channel.id), quiet_since, MOST_ALERTED).await?;
    }
    Ok(challenge)
}

/// For a member who was asked whether they are still there, and is not: their challenge lapses, and
/// the asker's is open to anyone again.
pub async fn move_on(tx: &mut Writer, asked: &Challenge) -> Result<()> {
    let Some(absent) = asked.matched else { return Ok(()) };
    if let Some(absent) =
        skip_damaged(tx.challenge(absent).await)?.filter(|absent| absent.closed.is_none())
    {
        tx.close_challenge(absent.id, Closure::Lapsed).await?;
    }
    let (seeker, channel) = (&asked.challenger, &asked.card.channel);
    let proposal = Proposal { opponent: None, ..asked.proposal };
    let next = fitting(tx, seeker, channel, &proposal).await?;
    post(tx, seeker, channel, proposal, next).await.map(drop)
}
