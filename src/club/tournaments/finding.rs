//! Which tournament a caller means.

use std::sync::Arc;

use crate::club::error::{Result, skip_damaged};
use crate::club::locking::locked;
use crate::club::presence::Presence;
use crate::club::services::Services;
use crate::model::*;
use crate::store::{Reader, Writer};

/// A name or a channel is looked for among this many of a server's latest.
const MOST_SEARCHED: u32 = 500;
pub const MOST_UNFINISHED: usize = 5;

pub struct Tournaments<'a> {
    pub(in crate::club) services: &'a Services,
}

pub async fn unfinished(db: &mut Reader, server: ServerId) -> Result<Vec<ListedTournament>> {
    let mut listed = db.tournaments(server, MOST_UNFINISHED as u32).await?;
    listed.retain(|tournament| !tournament.stage.is_over());
    Ok(listed)
}

/// Other servers' tournaments do not exist for a caller.
async fn visible(db: &mut Reader, caller: &Caller, id: TournamentId) -> Result<Tournament> {
    let server = caller.in_server()?;
    let tournament = skip_damaged(db.tournament(id).await)?
        .filter(|found| found.card.channel.server() == server);
    Ok(tournament.ok_or(Refusal::NoSuchTournament)?)
}

async fn keyed(db: &mut Reader, caller: &Caller, id: Keyed<TournamentId>) -> Result<Tournament> {
    let tournament = visible(db, caller, id.id).await?;
    ensure(tournament.id == id, Refusal::NoSuchTournament)?;
    Ok(tournament)
}

impl Tournaments<'_> {
    /// Without the check of who may see it, for the view of a card. Only the pairings that have
    /// changed since the last time are read.
    pub async fn by_id(&self, id: TournamentId) -> Result<Option<TournamentRecord>> {
        let history = Arc::clone(locked(&self.services.pairings).get_or_insert(id, Arc::default));
        let mut history = history.lock().await;
        Ok(self.services.read().await?.tournament_record(id, &mut history).await?)
    }

    pub async fn record(
        &self,
        caller: &Caller,
        id: Keyed<TournamentId>,
    ) -> Result<TournamentRecord> {
        let server = caller.in_server()?;
        match self.by_id(id.id).await {
            Ok(Some(found)) if found.id == id && found.card.channel.server() == server => Ok(found),
            Err(error) if !error.is_damage() => Err(error),
            _ => Err(Refusal::NoSuchTournament.into()),
        }
    }

    pub async fn get(&self, caller: &Caller, id: Keyed<TournamentId>) -> Result<Tournament> {
        keyed(&mut self.services.read().await?, caller, id).await
    }

    /// The unfinished ones first, and then the latest.
    pub async fn list(&self, server: ServerId) -> Result<Vec<ListedTournament>> {
        Ok(self.services.read().await?.tournaments(server, MOST_SEARCHED).await?)
    }

    /// The one with that `#number`, name or number; else this channel's unfinished one, or its latest.
    pub async fn find(&self, caller: &Caller, named: Option<&str>) -> Result<Tournament> {
        let mut listed = self.list(caller.in_server()?).await?;
        let id = if let Some(named) = named.map(str::trim) {
            let number = |text: &str| text.split_whitespace().next()?.parse().ok();
            let by_name = listed
                .iter()
                .find(|tournament| tournament.name.to_lowercase() == named.to_lowercase());
            let id = named
                .strip_prefix('#')
                .and_then(number)
                .or(by_name.map(|tournament| tournament.id))
                .or(named.parse().ok());
            id.ok_or(Refusal::NoSuchTournament)?
        } else {
            listed.retain(|tournament| caller.is_within(tournament.channel));
            ensure(
                listed.get(1).is_none_or(|second| second.stage.is_over()),
                Refusal::WhichTournament,
            )?;
            listed.first().ok_or(Refusal::NoTournamentHere)?.id
        };
        visible(&mut self.services.read().await?, caller, id).await
    }

    /// Begins a transaction, and reads the tournament in it.
    pub(super) async fn begin_on(
        &self,
        caller: &Caller,
        id: Keyed<TournamentId>,
    ) -> Result<(Writer, Tournament)> {
        Presence { services: self.services }.refund_first(caller.server()).await?;
        let mut tx = self.services.begin_synced().await?;
        let tournament = keyed(&mut tx, caller, id).await?;
        Ok((tx, tournament))
    }
}

/// Commits a member's change, and gives the tournament as it is afterwards.
pub(super) async fn commit(mut tx: Writer, id: TournamentId) -> Result<Tournament> {
    let tournament = tx.tournament(id).await?.ok_or(Refusal::NoSuchTournament)?;
    tx.commit().await?;
    Ok(tournament)
}
