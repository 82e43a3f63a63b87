//! `/dara-admin`.

use super::context::Placement::{Private, Update};
use super::context::{Answer, Context, log_game};
use super::input::{Control, Ruling};
use super::text::{channel_list, mention, say, variant_name};
use super::view::View;
use crate::club::{Result, Setting};
use crate::model::{Refusal, UserId, ensure};

pub async fn configure(cx: &Context, changes: &[Setting]) -> Result<Answer> {
    let (text, settings) =
        (cx.private_text, cx.club.moderation(&cx.caller)?.configure(changes).await?);
    Ok(Private.of(View::of_lines([
        say!(text, "admin-title", season = settings.season),
        match settings.channels.as_slice() {
            [] => say!(text, "admin-everywhere"),
            channels => say!(text, "admin-channels", channels = channel_list(channels)),
        },
        say!(text, if settings.threads { "admin-threads-on" } else { "admin-threads-off" }),
        say!(text, "admin-variant", variant = variant_name(settings.variant)),
    ])))
}

/// Asks before a ruling that cannot simply be taken back.
pub async fn ask(cx: &Context, ruling: Ruling) -> Result<Answer> {
    cx.club.moderation(&cx.caller)?;
    let text = cx.private_text;
    let (question, label) = match ruling {
        Ruling::End { game } => {
            let found = cx.game(game).await?;
            ensure(found.finish.is_none(), Refusal::GameOver(game))?;
            let players = text.players(&found);
            (say!(text, "admin-end-question", game = game.0, players), "button-admin-end")
        }
        Ruling::Void { game } => {
            let found = cx.game(game).await?;
            ensure(found.finish.is_none_or(|it| !it.void), Refusal::AlreadyVoid(game))?;
            let players = text.players(&found);
            (say!(text, "admin-void-question", game = game.0, players), "button-admin-void")
        }
        Ruling::Bar { member } => {
            (say!(text, "admin-bar-question", member = mention(member)), "button-admin-bar")
        }
        Ruling::Season { ending } => {
            (say!(text, "admin-season-question", season = ending), "button-admin-season")
        }
    };
    Ok(Private.of(View::question(text, question, text.button(label, &Control::Rule { ruling }))))
}

pub fn rule(cx: &Context, ruling: Ruling) -> Result<Answer> {
    cx.club.moderation(&cx.caller)?;
    Ok(cx.soon(Update, |cx| async move {
        let (text, moderation) = (cx.private_text, cx.club.moderation(&cx.caller)?);
        Ok(View::from(match ruling {
            Ruling::End { game } => {
                moderation.end_game(log_game(game)).await?;
                say!(text, "admin-end-done", game = game.0)
            }
            Ruling::Void { game } => {
                moderation.void_game(log_game(game)).await?;
                say!(text, "admin-void-done", game = game.0)
            }
            Ruling::Bar { member } => {
                moderation.set_barred(member, true).await?;
                say!(text, "admin-bar-done", member = mention(member))
            }
            Ruling::Season { ending } => {
                let season = moderation.configure(&[Setting::EndSeason(ending)]).await?.season;
                say!(text, "admin-season-done", season)
            }
        }))
    }))
}

pub fn unbar(cx: &Context, member: UserId) -> Result<Answer> {
    Ok(cx.soon(Private, |cx| async move {
        cx.club.moderation(&cx.caller)?.set_barred(member, false).await?;
        Ok(say!(cx.private_text, "admin-unbar-done", member = mention(member)).into())
    }))
}
