//! What members with Manage Server can do.

use super::refusal::ensure;
use super::{
    ChannelId, Club, Finish, GameErrand, GameId, Reason, Refusal, Result, Seat, ServerId,
    ServerSettings, StoredGame, UserId, Visitor,
};
use crate::rules::Variant;
use crate::store::{League, Writer};

const MOST_GAME_CHANNELS: usize = 50;

/// A visitor who has been found to manage the server that they are in.
pub struct Moderator<'a> {
    visitor: &'a Visitor,
    server: ServerId,
}

impl Moderator<'_> {
    pub fn new(visitor: &Visitor, manages_server: bool) -> Result<Moderator<'_>> {
        let server = visitor.room.venue.server().ok_or(Refusal::ServersOnly)?;
        ensure(manages_server, Refusal::NotAModerator)?;
        Ok(Moderator { visitor, server })
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Setting {
    AllowChannel(ChannelId),
    DisallowChannel(ChannelId),
    AllowEverywhere,
    Threads(bool),
    Variant(Variant),
    /// Ends this season. Naming it keeps two presses from ending two.
    EndSeason(u32),
}

impl Club {
    /// Makes all the changes, or none.
    pub async fn configure(
        &self,
        moderator: &Moderator<'_>,
        changes: &[Setting],
    ) -> Result<ServerSettings> {
        let mut tx = self.store.write().await?;
        let mut settings = tx.server_settings(moderator.visitor.room.venue).await?;
        for &change in changes {
            let channels = &mut settings.channels;
            match change {
                Setting::AllowChannel(channel) if channels.contains(&channel) => {}
                Setting::AllowChannel(channel) => {
                    let full = Refusal::TooManyChannels { most: MOST_GAME_CHANNELS };
                    ensure(channels.len() < MOST_GAME_CHANNELS, full)?;
                    channels.push(channel);
                }
                Setting::DisallowChannel(channel) => {
                    ensure(channels.contains(&channel), Refusal::ChannelNotListed)?;
                    channels.retain(|&listed| listed != channel);
                }
                Setting::AllowEverywhere => channels.clear(),
                Setting::Threads(threads) => settings.threads = threads,
                Setting::Variant(variant) => settings.variant = variant,
                Setting::EndSeason(season) => {
                    ensure(season == settings.season, Refusal::Outdated)?;
                    settings.season += 1;
                }
            }
        }
        tx.set_server_settings(moderator.server, &settings).await?;
        tx.commit().await?;
        Ok(settings)
    }

    /// The server's latest finished games, or its latest running ones.
    pub async fn latest_games(
        &self,
        moderator: &Moderator<'_>,
        finished: bool,
        most: u32,
    ) -> Result<Vec<StoredGame>> {
        Ok(self.store.read().await?.latest_games(moderator.server, finished, most).await?)
    }

    /// Closes a running game without a result.
    pub async fn close_game(&self, moderator: &Moderator<'_>, id: GameId) -> Result<()> {
        let mut tx = self.store.write().await?;
        let mut game = moderator.visitor.load(&mut tx, id).await?;
        ensure(game.finish.is_none(), Refusal::GameOver(id))?;
        self.end_unseen(&mut tx, &mut game, None, Reason::Moderator).await?;
        self.commit_errands(tx).await
    }

    /// Makes a game count for nothing, as if it had never been played.
    pub async fn void_game(&self, moderator: &Moderator<'_>, id: GameId) -> Result<()> {
        let mut tx = self.store.write().await?;
        let game = moderator.visitor.load(&mut tx, id).await?;
        let Some(finish) = game.finish else {
            drop(tx);
            return self.close_game(moderator, id).await;
        };
        ensure(!finish.void, Refusal::AlreadyVoid(id))?;
        tx.save_finish(&game, &Finish { void: true, ratings: None, ..finish }).await?;
        if game.terms.rated {
            let variant = game.terms.setup.variant();
            tx.mark_stale(League { server: moderator.server, season: finish.season, variant })
                .await?;
        }
        for player in game.seats.iter().filter_map(Seat::person) {
            tx.refresh_ladder(game.room.venue, player.id).await?;
        }
        self.owe(&mut tx, &game, GameErrand::Board).await?;
        self.commit_ruling(tx).await
    }

    /// Takes a member off the tables and their games out of the ratings, or puts both back.
    pub async fn set_barred(
        &self,
        moderator: &Moderator<'_>,
        user: UserId,
        barred: bool,
    ) -> Result<()> {
        let mut tx = self.store.write().await?;
        let unchanged = if barred { Refusal::AlreadyBarred } else { Refusal::NotBarred };
        ensure(tx.set_barred(moderator.server, user, barred).await?, unchanged)?;
        if let Some(player) = tx.player(moderator.visitor.room.venue, user).await? {
            for league in tx.leagues_of(moderator.server, player.id).await? {
                tx.mark_stale(league).await?;
            }
        }
        self.commit_ruling(tx).await
    }

    /// The ruling stands once it is committed. If the ratings fail now, they are recomputed later.
    async fn commit_ruling(&self, tx: Writer) -> Result<()> {
        self.commit_errands(tx).await?;
        if let Err(error) = self.recompute_ratings().await {
            tracing::warn!(%error, "could not recompute ratings yet");
        }
        Ok(())
    }
}
