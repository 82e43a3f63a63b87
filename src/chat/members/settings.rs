//! `/dara settings`.

use strum::VariantArray;

use crate::chat::context::{Answer, Context, Placement};
use crate::chat::input::{Control, LanguageChoice, Switch};
use crate::chat::picture::{Picture, scene, theme};
use crate::chat::protocol::{Button, Item, Style};
use crate::chat::text::{Language, say};
use crate::chat::view::View;
use crate::club::{Lesson, Result};
use crate::model::Preferences;
use crate::render::Theme;

fn flag(preferences: &mut Preferences, switch: Switch) -> &mut bool {
    match switch {
        Switch::Reminders => &mut preferences.reminders,
        Switch::Challenges => &mut preferences.challenges,
        Switch::Animation => &mut preferences.animation,
        Switch::Compact => &mut preferences.compact,
    }
}

pub async fn open(cx: &Context) -> Result<Answer> {
    Ok(Placement::Private.of(panel(cx.private_text, cx.preferences().await?)))
}

pub async fn set_switch(cx: &Context, switch: Switch, on: bool) -> Result<Answer> {
    change(cx, |preferences| *flag(preferences, switch) = on).await
}

pub async fn set_theme(cx: &Context, theme: Theme) -> Result<Answer> {
    change(cx, |preferences| preferences.theme = Some(theme.name().to_owned())).await
}

pub async fn set_language(cx: &Context, language: Option<Language>) -> Result<Answer> {
    change(cx, |preferences| {
        preferences.language = language.map(|language| language.locale().to_owned())
    })
    .await
}

async fn change(cx: &Context, change: impl FnOnce(&mut Preferences)) -> Result<Answer> {
    let preferences = cx.club.members().change_preferences(&cx.caller, change).await?;
    let text = Language::of(preferences.language.as_ref().unwrap_or(&cx.caller.locale));
    Ok(Placement::Update.of(panel(text, preferences)))
}

fn panel(text: Language, mut preferences: Preferences) -> View {
    let buttons = Switch::VARIANTS.iter().map(|&switch| {
        let on = *flag(&mut preferences, switch);
        let (state, style) = if on { ("on", Style::Success) } else { ("off", Style::Secondary) };
        let label = say!(text, format!("switch-{switch}"), state);
        Button::new(&Control::Set { switch, on: !on }, label).styled(style)
    });
    let view = View::from(say!(text, "settings")).with_buttons(buttons);
    let view = view.with_buttons([text.button("button-blocks", &Control::Blocks)]);
    let item = |choice: LanguageChoice| Item {
        label: text.language(choice.0),
        value: choice.name().into(),
    };
    let languages = LanguageChoice::all().map(item).collect();
    let chosen = LanguageChoice(preferences.language.as_deref().and_then(Language::named));
    let view = view.with_select(
        &Control::PickLanguage,
        say!(text, "pick-language"),
        languages,
        chosen.name().into(),
    );
    let item = |name: &str| Item { label: say!(text, format!("theme-{name}")), value: name.into() };
    let themes = Theme::all().map(|theme| item(theme.name())).collect();
    let chosen = theme(&preferences).name().to_owned();
    // Any position will do to show the theme.
    let sample = Lesson::all().last().and_then(|lesson| lesson.game_at(0));
    view.with_select(&Control::PickTheme, say!(text, "pick-theme"), themes, chosen)
        .with_picture(sample.map(|game| Picture::board(text, scene(&game), &preferences)))
}
