//! What members with Manage Server can do.

use super::error::{ClubError, Result};
use super::games::{end_game, visible_game};
use super::home::{post_podium, set_home};
use super::inspection::{Conduct, inspect};
use super::languages::forget_languages;
use super::services::Services;
use super::standings::recompute;
use super::tournaments::Tournaments;
use crate::model::*;
use crate::rules::{GameResult, Side, Variant};
use crate::store::Writer;

const MOST_GAME_CHANNELS: usize = 50;
const RULINGS_ON_A_PAGE: u32 = 15;

pub struct RulingLog {
    /// Latest first.
    pub rulings: Vec<LoggedRuling>,
    /// Counted from 0.
    pub page: u32,
    pub pages: u32,
}

/// Can be had only for a caller who manages the server that they are in.
pub struct Moderation<'a> {
    services: &'a Services,
    caller: &'a Caller,
    server: ServerId,
}

#[derive(Clone, Debug)]
pub enum Setting {
    AllowChannel(ChannelId),
    DisallowChannel(ChannelId),
    AllowEverywhere,
    Threads(bool),
    Variant(Variant),
    Clock(Option<TimeControl>),
    /// The language of public messages. Unless it is fixed, it is only Discord's for the server.
    Language {
        locale: &'static str,
        is_fixed: bool,
    },
    /// The name of the zone of times that are typed without one.
    Zone(String),
    /// `None` stops the bot's own posts.
    Home(Option<ChannelId>),
    /// Ends this season. Naming it keeps two presses from ending two.
    EndSeason(u32),
}

impl<'a> Moderation<'a> {
    pub(super) fn new(services: &'a Services, caller: &'a Caller) -> Result<Moderation<'a>> {
        let server = caller.in_server()?;
        ensure(caller.manages_server, Refusal::NotAModerator)?;
        Ok(Moderation { services, caller, server })
    }

    /// Makes all the changes, or none.
    pub async fn configure(&self, changes: &[Setting]) -> Result<ServerSettings> {
        let mut tx = self.services.begin_synced().await?;
        let mut settings = tx.server_settings(self.server).await?;
        for change in changes.iter().cloned() {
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
                Setting::Variant(variant) => {
                    settings.variant = variant;
                    tx.changed(Change::Ratings(self.server));
                }
                Setting::Home(id) => {
                    let here = self.caller.channel()?;
                    let home = id.map(|id| Channel { id, ..here });
                    set_home(&mut tx, self.server, home.as_ref()).await?;
                }
                Setting::Zone(zone) => settings.zone = Some(zone),
                Setting::Clock(clock) => settings.clock = clock,
                Setting::Language { locale, is_fixed } => {
                    settings.language = is_fixed.then(|| locale.to_owned());
                    tx.set_public_locale(self.server, locale).await?;
                }
                Setting::EndSeason(season) => {
                    ensure(season == settings.season, Refusal::Outdated)?;
                    settings.season += 1;
                    self.log(&mut tx, RulingKind::Season, None, season.into()).await?;
                    tx.note_season_end(self.server, season).await?;
                    post_podium(&mut tx, self.server, season).await?;
                }
            }
        }
        tx.set_server_settings(self.server, &settings).await?;
        tx.commit().await?;
        forget_languages(self.services).await;
        Ok(settings)
    }

    /// The lobby's card, which says where the home channel is, and whether the bot can post there.
    pub async fn home(&self) -> Result<Option<Card>> {
        Ok(self.services.read().await?.card_of(Subject::Home(self.server, HomeCard::Lobby)).await?)
    }

    pub async fn inspect(&self, member: &User) -> Result<Conduct> {
        inspect(&mut self.services.read().await?, self.server, member.person()?).await
    }

    /// A page past the end gives the last one.
    pub async fn rulings(&self, page: u32) -> Result<RulingLog> {
        let mut db = self.services.read().await?;
        let pages = db.count_rulings(self.server).await?.div_ceil(RULINGS_ON_A_PAGE).max(1);
        let page = page.min(pages - 1);
        let rulings = db.rulings(self.server, page * RULINGS_ON_A_PAGE, RULINGS_ON_A_PAGE).await?;
        Ok(RulingLog { rulings, page, pages })
    }

    async fn log(
        &self,
        tx: &mut Writer,
        kind: RulingKind,
        member: Option<UserId>,
        number: u64,
    ) -> Result<()> {
        let ruling =
            LoggedRuling { at: tx.now, moderator: Some(self.caller.user), kind, member, number };
        tx.add_server(self.server).await?;
        Ok(tx.log_ruling(self.server, ruling).await?)
    }

    /// Refuses a bot, which is on no table.
    pub fn barrable(&self, member: &User) -> Result<UserId> {
        Ok(member.person().or(Err(Refusal::BotBar))?)
    }

    /// Whether a bar would change any rating. The games of someone who has erased their data are
    /// no longer theirs.
    pub async fn has_rated_games(&self, user: UserId) -> Result<bool> {
        let mut db = self.services.read().await?;
        let Some(player) = db.player(self.server, user).await? else { return Ok(false) };
        Ok(!db.pools_of(self.server, player.id).await?.is_empty())
    }

    /// The server's latest finished games, or its latest running ones.
    pub async fn latest_games(&self, finished: bool, most: u32) -> Result<Vec<HostedGame>> {
        Ok(self.services.read().await?.latest_games(self.server, finished, most).await?)
    }

    /// What giving a game this result would do to its tournament, if it has one.
    pub async fn effect_of_ruling(
        &self,
        game: &HostedGame,
        result: GameResult,
    ) -> Result<Option<RulingEffect>> {
        let Some(tournament) = &game.tournament else { return Ok(None) };
        match (Tournaments { services: self.services }).by_id(tournament.id.id).await {
            // A ruling may be just what a damaged tournament needs.
            Err(error) if error.is_damage() => Ok(None),
            record => Ok(record?.and_then(|record| record.effect_of_ruling(game.id, result))),
        }
    }

    /// Closes a running game without a result.
    pub async fn end_game(&self, game: Keyed<GameId>) -> Result<()> {
        self.rule_on(game, GameResult::Void, true).await
    }

    /// Makes a game count for nothing, as if it had never been played.
    pub async fn void_game(&self, game: Keyed<GameId>) -> Result<()> {
        self.rule_on(game, GameResult::Void, false).await
    }

    /// Gives a game its result, in place of any that it has. `None` is a draw.
    pub async fn decide_game(&self, game: Keyed<GameId>, winner: Option<Side>) -> Result<()> {
        self.rule_on(game, GameResult::of(winner), false).await
    }

    /// Makes a game that cannot be read void. It has no key to check.
    pub async fn clear_damaged_game(&self, id: GameId) -> Result<()> {
        let mut tx = self.services.begin_synced().await?;
        match visible_game(&mut tx, self.caller, id).await {
            Err(ClubError::Refused(Refusal::DamagedGame(_))) => {}
            mended => return mended.and(Err(Refusal::Outdated.into())),
        }
        self.log(&mut tx, RulingKind::Void, None, id.0).await?;
        tx.clear_damaged_game(id).await?;
        tx.schedule(Task::Recompute(self.server), self.server, tx.now).await?;
        self.commit_ruling(tx).await
    }

    async fn rule_on(
        &self,
        keyed: Keyed<GameId>,
        result: GameResult,
        must_run: bool,
    ) -> Result<()> {
        let id = keyed.id;
        let mut tx = self.services.begin_synced().await?;
        let kind = match result {
            GameResult::Void if must_run => RulingKind::End,
            GameResult::Void => RulingKind::Void,
            GameResult::Draw => RulingKind::Draw,
            GameResult::Win(Side::White) => RulingKind::White,
            GameResult::Win(Side::Black) => RulingKind::Black,
        };
        self.log(&mut tx, kind, None, id.0).await?;
        let mut game = visible_game(&mut tx, self.caller, id).await?;
        ensure(game.keyed() == keyed, Refusal::OtherGame)?;
        let (winner, void) = (result.winner(), result == GameResult::Void);
        // Adjudicated wins do not count for the ladder.
        game.assisted |= !void && game.level().is_some();
        let Some(finish) = game.finish else {
            let reason = if void { Reason::Moderator } else { Reason::Adjudication };
            end_game(&mut tx, &mut game, winner, reason).await?;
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
        if game.level().is_none() || game.tournament.is_some() {
            tell_players(&mut tx, id).await?;
        }
        if game.terms.rated {
            let (season, variant) = (finish.season, game.terms.setup.variant());
            tx.mark_outdated(RatingPool { server: self.server, season, variant }).await?;
        }
        for player in game.people() {
            tx.refresh_ladder(game.server(), player.id).await?;
        }
        self.commit_ruling(tx).await
    }

    /// Takes a member off the tables and their games out of the ratings, or puts both back.
    pub async fn set_barred(&self, user: UserId, barred: bool) -> Result<()> {
        let mut tx = self.services.begin_synced().await?;
        let unchanged = if barred { Refusal::AlreadyBarred } else { Refusal::NotBarred };
        ensure(tx.set_barred(self.server, user, barred).await?, unchanged)?;
        let kind = if barred { RulingKind::Bar } else { RulingKind::Unbar };
        self.log(&mut tx, kind, Some(user), 0).await?;

        if let Some(player) = tx.player(self.server, user).await? {
            for pool in tx.pools_of(self.server, player.id).await? {
                tx.mark_outdated(pool).await?;
            }
        }
        self.commit_ruling(tx).await
    }

    /// The ruling stands once it is committed. If the recomputation fails now, the schedule repeats it.
    async fn commit_ruling(&self, mut tx: Writer) -> Result<()> {
        tx.changed(Change::History(self.server));
        tx.commit().await?;
        recompute(self.services, self.server).await.ok();
        Ok(())
    }
}

/// Posts a finished game's new result beside its board, since an edit would notify nobody.
async fn tell_players(tx: &mut Writer, game: GameId) -> Result<()> {
    if let Some(board) = tx.card_of(Subject::Game(game, GameCard::Board)).await? {
        tx.post_afresh(Subject::Game(game, GameCard::Ruling), &board.channel).await?;
    }
    Ok(())
}
