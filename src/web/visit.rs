//! One page's connection, from its link to its end.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use tokio::sync::watch;
use tokio::time::{Instant, sleep_until, timeout};

use super::acting::{explain, perform};
use super::feeds::GameReading;
use super::limits::*;
use super::messages::{FromPage, Parting, ToPage};
use super::site::Site;
use super::texts::PageWords;
use super::view::Told;
use crate::club::{LiveGame, OpenBoard};
use crate::model::{BoardLink, GameId};
use crate::render::Theme;
use crate::words::{Language, say};

/// How often it is stored that a player is still looking.
const BETWEEN_LOOKS_NOTED: Duration = Duration::from_secs(30);
const TIME_TO_PART: Duration = Duration::from_secs(1);

pub async fn visit(site: Arc<Site>, socket: WebSocket, arrival: Option<Arrival>) {
    let mut page = PageSocket { socket, rate: MessageRate::default() };
    let ended = site.stop.run_until_cancelled(attend(&site, &mut page, arrival)).await;
    let parting = ended.and_then(Result::err).unwrap_or(Parting::Offline);
    let frame = CloseFrame { code: close_code::NORMAL, reason: <&str>::from(parting).into() };
    let part = async {
        page.socket.send(Message::Close(Some(frame))).await.ok();
        // Closing with messages unread would reset the connection, and lose the reason.
        while let Some(Ok(_)) = page.socket.recv().await {}
    };
    timeout(TIME_TO_PART, part).await.ok();
}

async fn attend(
    site: &Site,
    page: &mut PageSocket,
    arrival: Option<Arrival>,
) -> Result<(), Parting> {
    let hello =
        timeout(TIME_TO_SHOW_LINK, page.receive(site)).await.or(Err(Parting::Offline))??;
    let FromPage::Hello { secret } = hello else { return Err(Parting::BadMessage) };
    // This comes first, so that a link cannot end unheard just after it was looked up.
    let mut ended_links = site.feeds.ended_links();
    let (link, game) = look_up(site, &secret).await?;
    let _open = site.pages.admit(link.owner, link.is_seat)?;
    drop(arrival);
    let mut visit = Visit {
        site,
        page,
        text: Language::of(&link.locale),
        secret,
        link,
        game,
        readings: site.feeds.follow(game),
        told: Told::default(),
        is_visible: false,
        open_board: None,
        look_noted: None,
    };
    let mut heard = Instant::now();
    loop {
        let silence = if visit.is_visible { SILENCE_IN_VIEW } else { SILENCE_OUT_OF_VIEW };
        // Each step is boxed, or thousands of idle pages would each keep room for the largest.
        tokio::select! {
            biased;
            owner = ended_links.recv() => {
                if owner.ok().flatten().is_none_or(|owner| owner == visit.link.owner) {
                    Box::pin(look_up(site, &visit.secret)).await?;
                }
            }
            Ok(()) = visit.readings.changed() => Box::pin(visit.show_latest()).await?,
            message = visit.page.receive(site) => {
                Box::pin(visit.answer(message?)).await?;
                heard = Instant::now();
            }
            () = sleep_until(heard + silence) => return Err(Parting::Offline),
        }
    }
}

async fn look_up(site: &Site, secret: &str) -> Result<(BoardLink, GameId), Parting> {
    let _permit = site.lookups.acquire().await;
    site.club.links().open(secret).await?.ok_or(Parting::DeadLink)
}

struct Visit<'a> {
    site: &'a Site,
    page: &'a mut PageSocket,
    text: Language,
    secret: String,
    link: BoardLink,
    /// The one that `readings` are of.
    game: GameId,
    readings: watch::Receiver<GameReading>,
    told: Told,
    is_visible: bool,
    /// Held while a player has the game in view.
    open_board: Option<OpenBoard>,
    /// On the monotonic clock.
    look_noted: Option<Duration>,
}

impl Visit<'_> {
    async fn show_latest(&mut self) -> Result<(), Parting> {
        let reading = self.readings.borrow_and_update().clone();
        let live = match reading {
            GameReading::Pending => return Ok(()),
            GameReading::Gone => return Err(Parting::NoGame),
            GameReading::Read(live) => live,
        };
        if self.told.live().is_none() {
            self.welcome(&live).await?;
        }
        let game = &live.game;
        let may_be_followed = game.finish.is_some()
            && (game.rematched || game.tournament.is_some() || game.next_level().is_some());
        self.show(live).await?;
        if may_be_followed {
            let (_, next) = look_up(self.site, &self.secret).await?;
            if next != self.game {
                (self.game, self.readings) = (next, self.site.feeds.follow(next));
                self.look_noted = None;
            }
        }
        Ok(())
    }

    async fn welcome(&mut self, live: &LiveGame) -> Result<(), Parting> {
        let permit = self.site.lookups.acquire().await;
        let preferences =
            self.site.club.members().preferences(&self.link.caller_in(&live.game)).await?;
        drop(permit);
        self.text = preferences.language.as_deref().map_or(self.text, Language::of);
        let theme = preferences.theme.as_deref().and_then(Theme::named).unwrap_or_default();
        let theme = serde_json::from_str(theme.source()).unwrap_or_default();
        let (words, animated) = (PageWords::of(self.text), preferences.animation);
        self.page.send(&ToPage::Welcome { words, theme, animated }).await
    }

    async fn show(&mut self, live: Arc<LiveGame>) -> Result<(), Parting> {
        let (club, game) = (&self.site.club, &live.game);
        let side = self.link.side_in(game);
        let looking = side.filter(|_| self.is_visible);
        self.open_board = looking.map(|side| club.reach().board_open(game.id, side));
        let (id, is_running) = (game.id, game.finish.is_none());
        let update = self.told.update(club, live, side, self.text);
        self.page.send(&ToPage::Update(update)).await?;
        let is_due =
            self.look_noted.is_none_or(|noted| noted + BETWEEN_LOOKS_NOTED <= club.uptime());
        if let Some(side) = looking.filter(|_| is_due && is_running) {
            self.look_noted = Some(club.uptime());
            warn_if_failed(club.links().note_look(id, side).await);
        }
        Ok(())
    }

    async fn answer(&mut self, message: FromPage) -> Result<(), Parting> {
        let club = &self.site.club;
        if self.link.has_lapsed(club.now()) {
            return Err(Parting::DeadLink);
        }
        if let FromPage::Look { visible } = message {
            self.is_visible = visible;
        }
        let Some(live) = self.told.live() else { return Ok(()) };
        let game = &live.game;
        match message {
            FromPage::Hello { .. } => Err(Parting::BadMessage),
            FromPage::Look { .. } => self.show(live).await,
            FromPage::Shown { stamp } => {
                let is_awaited = game.timing.paused_at.is_some()
                    && self.link.side_in(game) == Some(game.mover());
                if is_awaited && stamp.parse() == Ok(game.stamp()) {
                    warn_if_failed(
                        club.clocks().board_shown(game.id, game.version, club.now()).await,
                    );
                }
                Ok(())
            }
            FromPage::Act { game, stamp, act } => {
                let seen = (game, stamp.parse().or(Err(Parting::BadMessage))?);
                let text = match perform(club, &self.link, &live, seen, act).await {
                    Ok(None) => return Ok(()),
                    Ok(Some(key)) => say!(self.text, key),
                    Err(error) => explain(self.text, &error),
                };
                // A refusal may tell of a change that is not on the disk yet.
                club.sync().await;
                self.page.send(&ToPage::Notice { text }).await
            }
        }
    }
}

/// For what the page repeats at its next look.
fn warn_if_failed(noted: crate::club::Result<()>) {
    if let Err(error) = noted {
        tracing::warn!(%error, "could not note that a live board is in view");
    }
}

struct PageSocket {
    socket: WebSocket,
    rate: MessageRate,
}

impl PageSocket {
    /// Loses nothing if it is cancelled.
    async fn receive(&mut self, site: &Site) -> Result<FromPage, Parting> {
        loop {
            let message = self.socket.recv().await.ok_or(Parting::Offline)?;
            self.rate.count(site.club.uptime())?;
            match message {
                Ok(Message::Text(json)) => {
                    return serde_json::from_str(&json).or(Err(Parting::BadMessage));
                }
                Ok(Message::Ping(_) | Message::Pong(_)) => {}
                Ok(Message::Close(_)) => return Err(Parting::Offline),
                Ok(Message::Binary(_)) | Err(_) => return Err(Parting::BadMessage),
            }
        }
    }

    async fn send(&mut self, message: &ToPage) -> Result<(), Parting> {
        let json = serde_json::to_string(message).or(Err(Parting::Offline))?;
        let sent = timeout(TIME_TO_SEND, self.socket.send(Message::text(json))).await;
        sent.ok().and_then(Result::ok).ok_or(Parting::Offline)
    }
}
