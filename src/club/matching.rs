//! Bringing open challenges together, and telling those who asked to hear of one.

use std::time::Duration;

use super::error::Result;
use super::games::has_room;
use crate::model::*;
use crate::store::{Reader, Writer};

/// A member is mentioned at most once in this time, and a challenge mentions at most this many.
const ALERT_COOLDOWN: Duration = Duration::from_hours(1);
const MOST_ALERTED: u32 = 10;

/// The caller as if they stood in a channel, and who shows what they do there.
pub fn visiting(caller: &Caller, channel: &Channel) -> (Caller, ShownBy) {
    if channel.id == caller.channel.id {
        return (caller.clone(), ShownBy::Reply);
    }
    (Caller { channel: channel.clone(), parent: None, ..caller.clone() }, ShownBy::Outbox)
}

/// The server's home channel, unless the moderators have ruled out games there.
pub async fn lobby_channel(db: &mut Reader, server: ServerId) -> Result<Option<Channel>> {
    let Some(home) = db.home_channel(server).await? else { return Ok(None) };
    let allowed = db.server_settings(server).await?.channels;
    Ok((allowed.is_empty() || allowed.contains(&home.id)).then_some(home))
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
    shown_by: ShownBy,
    waiting: Option<Challenge>,
) -> Result<Challenge> {
    let server = channel.server();
    let opponent = waiting.as_ref().map_or(proposal.opponent, |it| it.challenger.user);
    let id = tx.add_challenge(server, challenger.id, &Proposal { opponent, ..proposal }).await?;
    match waiting.as_ref().map(|it| &it.card.channel).filter(|there| there.id != channel.id) {
        Some(there) => tx.add_card(Subject::Challenge(id), there, ShownBy::Outbox).await?,
        None => tx.add_card(Subject::Challenge(id), channel, shown_by).await?,
    };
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
    mark_lobby(tx, &challenge).await?;
    Ok(challenge)
}

/// Marks the lobby stale if a change to this challenge changes what it lists.
pub async fn mark_lobby(tx: &mut Writer, challenge: &Challenge) -> Result<()> {
    if challenge.proposal.opponent.is_none() || challenge.matched.is_some() {
        tx.mark_lobby_stale(&challenge.card.channel).await?;
    }
    Ok(())
}

/// Deletes a challenge that has served in another way, and its message with it.
pub async fn withdraw(tx: &mut Writer, mut challenge: Challenge) -> Result<()> {
    tx.delete_challenge(challenge.id).await?;
    tx.mark_stale(&mut challenge.card, ShownBy::Outbox).await?;
    mark_lobby(tx, &challenge).await
}

/// The one who was asked is not there. Their challenge lapses, and the asker's is open again.
pub async fn move_on(tx: &mut Writer, asked: &Challenge) -> Result<()> {
    let Some(absent) = asked.matched else { return Ok(()) };
    if let Some(mut absent) = tx.challenge(absent).await?.filter(|it| it.closed.is_none()) {
        tx.close_challenge(absent.id, Closure::Lapsed).await?;
        tx.mark_stale(&mut absent.card, ShownBy::Outbox).await?;
    }
    let (seeker, channel) = (&asked.challenger, &asked.card.channel);
    let proposal = Proposal { opponent: None, ..asked.proposal };
    let next = fitting(tx, seeker, channel, &proposal).await?;
    post(tx, seeker, channel, proposal, ShownBy::Outbox, next).await.map(drop)
}
