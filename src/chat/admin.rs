//! `/dara-admin`.

use super::context::Placement::{Private, Update};
use super::context::{Answer, Context};
use super::input::{Control, Ruling};

use super::text::{Language, channel_list, mention, say, variant_name};
use super::view::View;
use crate::club::{ClubError, Result, Setting};
use crate::model::{
    Card, ChannelAccess, ChannelId, GameId, Refusal, ServerSettings, User, UserId, ensure,
};
use crate::rules::{GameResult, Side};

pub async fn configure(cx: &Context, changes: &[Setting]) -> Result<Answer> {
    let (text, moderation) = (cx.private_text, cx.club.moderation(&cx.caller)?);
    let settings = moderation.configure(changes).await?;
    Ok(Private.of(View::of_lines([
        say!(text, "admin-title", season = settings.season),
        match settings.channels.as_slice() {
            [] => say!(text, "admin-everywhere"),
            channels => say!(text, "admin-channels", channels = channel_list(channels)),
        },
        say!(text, if settings.threads { "admin-threads-on" } else { "admin-threads-off" }),
        say!(text, "admin-variant", variant = variant_name(settings.variant)),
        say!(text, "admin-clock", clock = text.clock(settings.clock)),
        match settings.language.as_deref().and_then(Language::named) {
            None => say!(text, "admin-language-auto"),
            chosen => say!(text, "admin-language", language = text.language(chosen)),
        },
        home(text, moderation.home().await?, &settings),
    ])))
}

pub async fn set_home(
    cx: &Context,
    home: Option<ChannelId>,
    access: &[ChannelAccess],
) -> Result<Answer> {
    home.map_or(Ok(()), |home| ChannelAccess::find(access, home).ensure_can_post())?;
    configure(cx, &[Setting::Home(home)]).await
}

pub async fn set_language(cx: &Context, chosen: Option<Language>) -> Result<Answer> {
    let locale = chosen.unwrap_or(cx.discords_text).locale();
    configure(cx, &[Setting::Language { locale, is_fixed: chosen.is_some() }]).await
}

fn home(text: Language, lobby: Option<Card>, settings: &ServerSettings) -> String {
    let Some(lobby) = lobby else { return say!(text, "admin-no-home") };
    let has_games = settings.channels.is_empty() || settings.channels.contains(&lobby.channel.id);
    let lines = [
        Some(say!(text, "admin-home", channel = channel_list(&[lobby.channel.id]))),
        lobby.is_lost().then(|| say!(text, "admin-home-lost")),
        (lobby.message.is_none() && !lobby.is_lost()).then(|| say!(text, "admin-home-pending")),
        (!has_games).then(|| say!(text, "admin-home-no-games")),
    ];
    Vec::from_iter(lines.into_iter().flatten()).join("\n")
}

/// Asks before a ruling that cannot simply be taken back.
fn ask(cx: &Context, question: String, label: &str, ruling: Ruling) -> Result<Answer> {
    cx.club.moderation(&cx.caller)?;
    let text = cx.private_text;
    Ok(Private.of(View::question(text, question, text.button(label, &Control::Rule { ruling }))))
}

/// What a moderator wants for a game.
#[derive(Clone, Copy)]
pub enum GameRuling {
    End,
    Void,
    Winner(Option<Side>),
}

pub async fn ask_about_game(cx: &Context, id: GameId, decision: GameRuling) -> Result<Answer> {
    cx.club.moderation(&cx.caller)?;
    let (text, number) = (cx.private_text, id.0);
    let found = match (cx.game(id).await, decision) {
        (Err(ClubError::Refused(Refusal::DamagedGame(_))), GameRuling::End | GameRuling::Void) => {
            let question = say!(text, "admin-clear-question", game = number);
            let label = if let GameRuling::End = decision {
                "button-admin-end"
            } else {
                "button-admin-void"
            };
            return ask(cx, question, label, Ruling::Clear { game: id });
        }
        (found, _) => found?,
    };
    let (game, players) = (found.keyed(), text.players(&found));
    match decision {
        GameRuling::End => {
            ensure(found.finish.is_none(), Refusal::GameOver(id))?;
            let question = say!(text, "admin-end-question", game = number, players);
            ask(cx, question, "button-admin-end", Ruling::End { game })
        }
        GameRuling::Void => {
            ensure(found.result() != Some(GameResult::Void), Refusal::AlreadyVoid(id))?;
            let question = say!(text, "admin-void-question", game = number, players);
            ask(cx, question, "button-admin-void", Ruling::Void { game })
        }
        GameRuling::Winner(winner) => {
            ensure(found.result() != Some(GameResult::of(winner)), Refusal::SameResult(id))?;
            let question = match winner.map(|side| text.name(&found.seats[side])) {
                Some(winner) => say!(text, "admin-win-question", game = number, players, winner),
                None => say!(text, "admin-draw-question", game = number, players),
            };
            ask(cx, question, "button-admin-end", Ruling::Decide { game, winner })
        }
    }
}

pub async fn ask_to_bar(cx: &Context, member: User) -> Result<Answer> {
    let moderation = cx.club.moderation(&cx.caller)?;
    let member = moderation.barrable(&member)?;
    let has_games = moderation.has_rated_games(member).await?;
    let key = if has_games { "admin-bar-question" } else { "admin-bar-question-unrated" };
    let question = say!(cx.private_text, key, member = mention(member));
    ask(cx, question, "button-admin-bar", Ruling::Bar { member })
}

pub async fn ask_to_end_season(cx: &Context) -> Result<Answer> {
    let ending = cx.settings().await?.season;
    let question = say!(cx.private_text, "admin-season-question", season = ending);
    ask(cx, question, "button-admin-season", Ruling::Season { ending })
}

pub fn rule(cx: &Context, ruling: Ruling) -> Result<Answer> {
    cx.club.moderation(&cx.caller)?;
    Ok(cx.defer_if_slow(Update, |cx| async move {
        let (text, moderation) = (cx.private_text, cx.club.moderation(&cx.caller)?);
        Ok(View::from(match ruling {
            Ruling::End { game } => {
                moderation.end_game(game).await?;
                say!(text, "admin-end-done", game = game.id.0)
            }
            Ruling::Decide { game, winner } => {
                moderation.decide_game(game, winner).await?;
                say!(text, "admin-decide-done", game = game.id.0)
            }
            Ruling::Void { game } => {
                moderation.void_game(game).await?;
                say!(text, "admin-void-done", game = game.id.0)
            }
            Ruling::Clear { game } => {
                moderation.clear_damaged_game(game).await?;
                say!(text, "admin-void-done", game = game.0)
            }
            Ruling::Bar { member } => {
                let has_games = moderation.has_rated_games(member).await?;
                moderation.set_barred(member, true).await?;
                let key = if has_games { "admin-bar-done" } else { "admin-bar-done-unrated" };
                say!(text, key, member = mention(member))
            }
            Ruling::Season { ending } => {
                let season = moderation.configure(&[Setting::EndSeason(ending)]).await?.season;
                say!(text, "admin-season-done", season)
            }
        }))
    }))
}

pub fn unbar(cx: &Context, member: UserId) -> Result<Answer> {
    Ok(cx.defer_if_slow(Private, |cx| async move {
        let moderation = cx.club.moderation(&cx.caller)?;
        let has_games = moderation.has_rated_games(member).await?;
        moderation.set_barred(member, false).await?;
        let key = if has_games { "admin-unbar-done" } else { "admin-unbar-done-unrated" };
        Ok(say!(cx.private_text, key, member = mention(member)).into())
    }))
}
