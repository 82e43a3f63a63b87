//! `/dara-admin`.

use super::context::Placement::{Private, Update};
use super::context::{Answer, Context};
use super::input::{Control, Ruling, normalise, read_zone, server_zone, zone_name, zone_names};
use super::protocol::{Item, MOST_ITEMS};
use super::text::{Language, channel_list, escape, mention, say, variant_name};
use super::tournaments::ruling_effect;
use super::view::View;
use crate::club::{ClubError, Result, Setting};
use crate::model::{
    Card, ChannelAccess, ChannelId, GameId, HostedGame, Refusal, ServerSettings, User, UserId,
    ensure,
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
        say!(text, "admin-zone", zone = escape(&zone_name(&server_zone(&settings)))),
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

pub async fn set_zone(cx: &Context, typed: &str) -> Result<Answer> {
    cx.club.moderation(&cx.caller)?;
    let zone = read_zone(typed)?.ok_or(Refusal::NoSuchZone)?;
    configure(cx, &[Setting::Zone(zone_name(&zone))]).await
}

/// What the text is read as, and then the zones whose names hold it.
pub fn suggest_zones(typed: &str) -> Vec<Item> {
    let read = read_zone(typed).ok().flatten().as_ref().map(zone_name);
    let part = normalise(typed).to_lowercase().replace(' ', "_");
    let fits = |name: &String| name.to_lowercase().contains(&part) && Some(name) != read.as_ref();
    let mut names = Vec::from_iter(zone_names().filter(fits));
    names.sort_unstable();
    let item = |name: String| Item { label: name.clone(), value: name };
    read.into_iter().chain(names).take(MOST_ITEMS).map(item).collect()
}

fn home(text: Language, lobby: Option<Card>, settings: &ServerSettings) -> String {
    let Some(lobby) = lobby else { return say!(text, "admin-no-home") };
    let has_games = settings.has_games_in(lobby.channel.id);
    let lines = [
        Some(say!(text, "admin-home", channel = channel_list(&[lobby.channel.id]))),
        lobby.is_lost().then(|| say!(text, "admin-home-lost")),
        (lobby.message.is_none() && !lobby.is_lost()).then(|| say!(text, "admin-home-pending")),
        (!has_games).then(|| say!(text, "admin-home-no-games")),
    ];
    Vec::from_iter(lines.into_iter().flatten()).join("\n")
}

/// Asks a moderator to confirm a ruling.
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
    let (game, players, is_running) = (found.keyed(), text.players(&found), found.finish.is_none());
    let (question, label, ruling, result) = match decision {
        GameRuling::End => {
            ensure(is_running, Refusal::GameOver(id))?;
            let question = say!(text, "admin-end-question", game = number, players);
            (question, "button-admin-end", Ruling::End { game }, GameResult::Void)
        }
        GameRuling::Void => {
            ensure(found.result() != Some(GameResult::Void), Refusal::AlreadyVoid(id))?;
            let question = say!(text, "admin-void-question", game = number, players);
            (question, "button-admin-void", Ruling::Void { game }, GameResult::Void)
        }
        GameRuling::Winner(winner) => {
            ensure(found.result() != Some(GameResult::of(winner)), Refusal::SameResult(id))?;
            let question = match winner.map(|side| text.name(&found.seats[side])) {
                Some(winner) => say!(text, "admin-win-question", game = number, players, winner),
                None => say!(text, "admin-draw-question", game = number, players),
            };
            let label = if is_running { "button-admin-end" } else { "button-admin-change" };
            (question, label, Ruling::Decide { game, winner }, GameResult::of(winner))
        }
    };
    let lines = [vec![question], consequences(cx, &found, result).await?].concat();
    ask(cx, lines.join("\n- "), label, ruling)
}

/// All that giving a game this result would do.
async fn consequences(cx: &Context, game: &HostedGame, result: GameResult) -> Result<Vec<String>> {
    let (text, is_void) = (cx.private_text, result == GameResult::Void);
    let has_changed_ratings = game.finish.is_some_and(|finish| finish.ratings.is_some());
    let ratings = match (is_void, game.terms_now().rated) {
        (true, _) if has_changed_ratings => "admin-effect-ratings-undone",
        (false, true) if game.is_too_short() => "admin-effect-too-short",
        (false, true) => "admin-effect-ratings",
        _ => "admin-effect-no-ratings",
    };
    let mut lines = Vec::from_iter(game.finish.is_none().then(|| say!(text, "admin-effect-stops")));
    lines.push(say!(text, ratings));
    let effect = cx.club.moderation(&cx.caller)?.effect_of_ruling(game, result).await?;
    if let Some((tournament, effect)) = game.tournament.as_ref().zip(effect) {
        lines.push(ruling_effect(text, &tournament.name, &effect));
    }
    lines.extend(is_void.then(|| say!(text, "admin-effect-reversible")));
    Ok(lines)
}

pub async fn ask_to_bar(cx: &Context, member: User) -> Result<Answer> {
    let moderation = cx.club.moderation(&cx.caller)?;
    let member = moderation.barrable(&member)?;
    let has_games = moderation.has_rated_games(member).await?;
    let key = if has_games { "admin-bar-question" } else { "admin-bar-question-unrated" };
    let text = cx.private_text;
    let question =
        [say!(text, key, member = mention(member)), say!(text, "admin-effect-bar")].join("\n- ");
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
