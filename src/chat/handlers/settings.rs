//! `/dara settings`.

use crate::chat::control::{Control, Switch};
use crate::chat::picture::{scene, theme};
use crate::chat::visit::{Answer, Visit};
use crate::chat::words::say;
use crate::chat::{Button, Item, Message, Reply, Select, Style};
use crate::club::{Lesson, Preferences};
use crate::render::Theme;

fn flag(preferences: &mut Preferences, switch: Switch) -> &mut bool {
    match switch {
        Switch::Reminders => &mut preferences.reminders,
        Switch::Challenges => &mut preferences.challenges,
        Switch::Animation => &mut preferences.animation,
        Switch::Compact => &mut preferences.compact,
    }
}

impl Visit {
    pub(in crate::chat) async fn settings(&self) -> Answer {
        Ok(Reply::private(self.panel(self.club().preferences(&self.visitor).await?).await))
    }

    pub(in crate::chat) async fn set_switch(&self, switch: Switch, on: bool) -> Answer {
        self.change(|preferences| *flag(preferences, switch) = on).await
    }

    pub(in crate::chat) async fn set_theme(&self, theme: Theme) -> Answer {
        self.change(|preferences| preferences.theme = Some(theme.name().to_owned())).await
    }

    async fn change(&self, change: impl FnOnce(&mut Preferences)) -> Answer {
        Ok(Reply::update(
            self.panel(self.club().change_preferences(&self.visitor, change).await?).await,
        ))
    }

    async fn panel(&self, mut preferences: Preferences) -> Message {
        let words = self.words;
        let buttons = Switch::ALL.iter().map(|&switch| {
            let on = *flag(&mut preferences, switch);
            let label = say!(
                words,
                format!("switch-{}", switch.name()),
                state = if on { "on" } else { "off" }
            );
            Button::new(&Control::Set(switch, !on), label).styled(if on {
                Style::Success
            } else {
                Style::Secondary
            })
        });
        let message = Message::from(say!(words, "settings")).with_buttons(buttons);
        let item = |it: Theme| Item {
            label: say!(words, format!("theme-{}", it.name())),
            value: it.name().to_owned(),
        };
        let mut message = message.with_select(Select {
            id: Control::PickTheme.to_string(),
            placeholder: say!(words, "pick-theme"),
            items: Theme::all().map(item).collect(),
            chosen: Some(theme(&preferences).name().to_owned()),
        });
        // Any position will do to show the theme.
        if let Some(sample) = Lesson::all().last().and_then(|lesson| lesson.game_at(0)) {
            message.attachment = self.chat.draw_board(words, scene(&sample), &preferences).await;
        }
        message
    }
}
