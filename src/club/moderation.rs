//! What members with Manage Server can do.

use super::error::{ClubError, Result};
use super::games::{end_unseen, visible_game};
use super::services::Services;
use super::standings::recompute;
use crate::model::*;
use crate::rules::{GameResult, Side, Variant};
use crate::store::Writer;

const MOST_GAME_CHANNELS: usize = 50;

/// Can be had only for a caller who manages the server that they are in.
pub struct Moderation<'a> {
    services: &'a Services,
    caller: &'a Caller,
    server: ServerId,
}

#[derive(Clone, Copy, Debug)]
pub enum Setting {
    AllowChannel(ChannelId),
    DisallowChannel(ChannelId),
    AllowEverywhere,
    Threads(bool),
    Variant(Variant),
    Clock(Option<TimeControl>),
    /// Ends this season. Naming it keeps two presses from ending two.
    EndSeason(u32),
}

impl<'a> Moderation<'a> {
    pub(super) fn new(services: &'a Services, caller: &'a Caller) -> Result<Moderation<'a>> {
        let server = caller.channel.scope.server().ok_or(Refusal::ServersOnly)?;
        ensure(caller.manages_server, Refusal::NotAModerator)?;
        Ok(Moderation { services, caller, server })
    }

    /// Makes all the changes, or none.
    pub async fn configure(&self, changes: &[Setting]) -> Result<ServerSettings> {
        let mut tx = self.services.begin_synced().await?;
        let mut settings = tx.server_settings(self.server).await?;
        for &change in changes {
            let channels = &mut settings.channels;
            match change {
                Setting::AllowChannel(channel) if channels.contains(&channel) => {}
                Setting::AllowChannel(channel) => {
                    let full = Refusal::TooManyChannels(MOST_GAME_CHANNELS);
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
                Setting::Clock(clock) => settings.clock = clock,
                Setting::EndSeason(season) => {
                    ensure(season == settings.season, Refusal::Outdated)?;
                    settings.season += 1;
                }
            }
        }
        tx.set_server_settings(self.server, &settings).await?;
        tx.commit().await?;
        Ok(settings)
    }

    /// The server's latest finished games, or its latest running ones.
    pub async fn latest_games(&self, finished: bool, most: u32) -> Result<Vec<HostedGame>> {
        Ok(self.services.read().await?.latest_games(self.server, finished, most).await?)
    }

    /// Closes a running game without a result.
    pub async fn end_game(&self, id: GameId) -> Result<()> {
        self.rule_on(id, GameResult::Void, true).await
    }

    /// Makes a game count for nothing, as if it had never been played.
    pub async fn void_game(&self, id: GameId) -> Result<()> {
        self.rule_on(id, GameResult::Void, false).await
    }

    /// Gives a game its result, in place of any that it has. `None` is a draw.
    pub async fn decide_game(&self, id: GameId, winner: Option<Side>) -> Result<()> {
        self.rule_on(id, GameResult::of(winner), false).await
    }

    async fn rule_on(&self, id: GameId, result: GameResult, must_run: bool) -> Result<()> {
        let mut tx = self.services.begin_synced().await?;
        let mut game = match visible_game(&mut tx, self.caller, id).await {
            Err(ClubError::Refused(Refusal::DamagedGame(_))) if result == GameResult::Void => {
                tx.clear_damaged_game(id).await?;
                tx.schedule(Task::Recompute(self.server), self.server, tx.now).await?;
                return self.commit_ruling(tx).await;
            }
            game => game?,
        };
        let (winner, void) = (result.winner(), result == GameResult::Void);
        // A moderator's word beats no computer.
        game.assisted |= !void && game.level().is_some();
        let Some(finish) = game.finish else {
            let reason = if void { Reason::Moderator } else { Reason::Adjudication };
            end_unseen(&mut tx, &mut game, winner, reason).await?;
            return Ok(tx.commit().await?);
        };
        ensure(!must_run, Refusal::GameOver(id))?;
        let unchanged = if void { Refusal::AlreadyVoid(id) } else { Refusal::SameResult(id) };
        ensure(finish.result() != result, unchanged)?;
        let finish = match void {
            true => Finish { void, ratings: None, ..finish },
            false => Finish { void, ratings: None, winner, reason: Reason::Adjudication, ..finish },
        };
        game.terms.rated &= void || !game.is_too_short();
        tx.save_game(&game).await?;
        tx.save_finish(&game, &finish).await?;
        if game.terms.rated {
            let (season, variant) = (finish.season, game.terms.setup.variant());
            tx.mark_outdated(RatingPool { server: self.server, season, variant }).await?;
        }
        for player in game.people() {
            tx.refresh_ladder(game.server(), player.id).await?;
        }
        tx.mark_game_stale(id).await?;
        self.commit_ruling(tx).await
    }

    /// Takes a member off the tables and their games out of the ratings, or puts both back.
    pub async fn set_barred(&self, user: UserId, barred: bool) -> Result<()> {
        let mut tx = self.services.begin_synced().await?;
        let unchanged = if barred { Refusal::AlreadyBarred } else { Refusal::NotBarred };
        ensure(tx.set_barred(self.server, user, barred).await?, unchanged)?;
        tx.mark_player_stale(self.server, user).await?;
        tx.wake_tournaments_with(user).await?;
        if let Some(player) = tx.player(self.server, user).await? {
            for pool in tx.pools_of(self.server, player.id).await? {
                tx.mark_outdated(pool).await?;
            }
        }
        self.commit_ruling(tx).await
    }

    /// The ruling stands once it is committed. If the ratings fail now, the schedule sees to them.
    async fn commit_ruling(&self, tx: Writer) -> Result<()> {
        tx.commit().await?;
        recompute(self.services, self.server).await.ok();
        Ok(())
    }
}
