//! `/dara help` and `/dara rules`.

use crate::chat::control::Control;
use crate::chat::phrases::variant_name;
use crate::chat::visit::{Answer, Visit};
use crate::chat::words::say;
use crate::chat::{Button, Item, Message, Reply, Select, Style};
use crate::club::Level;
use crate::render::Scene;
use crate::rules::{Entry, Variant, typed_squares};

/// For each variant, a position and the slide in it that shows the variant's own rule.
fn example(variant: Variant) -> Option<Scene> {
    let (position, slide) = match variant {
        Variant::Dara => ("dara w...b/bbb.w/.w..b/ww.b./..w../b...w w 0 0 0", "c2c3"),
        Variant::Derrah => {
            ("derrah ..b..../.b.w.b./b..w.../.ww.w.b/..b..../w....b. w 0 0 0", "e3d3")
        }
        Variant::Wari => ("wari .b..b./b.w.../..w.b./ww.w../.b...b/....w. w 0 0 0", "d3c3"),
        Variant::Dala => ("dala b...b./..b.../.b..b./wwww../..b..w/w..... w 0 0 0", "d3d2"),
        Variant::Alkarhat => ("alkarhat b..w../.bbb.w/w...b./.ww..b/b..w../.w..b. w 0 0 0", "d2d3"),
        Variant::Shiva => ("shiva WWW.b/.b.../b..b./ww..b/..w../w..b. w 0 0 0 1 0", "c2c3"),
        Variant::Dra => ("dra w...b/bbb.w/.w..b/ww.b./..w../b...w w 0 0 0", "c2c3"),
    };
    let scene = Scene::new(position.parse().ok()?);
    match scene.position.enter(&typed_squares(slide).ok()?) {
        Ok(Entry::Open(choice)) => Some(Scene { choice: Some(choice), ..scene }),
        _ => None,
    }
}

impl Visit {
    pub(in crate::chat) fn help(&self) -> Reply {
        let words = self.words;
        Reply::private(Message::from(say!(words, "help")).with_buttons([
            Button::new(&Control::Learn, say!(words, "button-learn")).styled(Style::Primary),
            Button::new(&Control::Play(Level::default()), say!(words, "button-play")),
            Button::new(&Control::Rules(Variant::default()), say!(words, "button-rules")),
        ]))
    }

    pub(in crate::chat) async fn rules(&self, variant: Option<Variant>) -> Answer<Message> {
        let words = self.words;
        let variant = variant.unwrap_or(self.club().server_settings(&self.visitor).await?.variant);
        let (rules, boards) = (variant.rules(), variant.boards());
        let lines = [
            format!("## {}", variant_name(variant)),
            say!(words, format!("rules-origin-{variant}")),
            say!(words, "rules-common", counters = rules.counters, boards = boards),
            say!(words, format!("rules-own-{variant}")),
            say!(words, "rules-end"),
            say!(words, "rules-tips"),
            if rules.rows_protect {
                say!(words, "rules-tip-protection")
            } else {
                say!(words, "rules-tip-no-protection")
            },
            say!(words, format!("rules-picture-{variant}")),
        ];
        let item =
            |variant: Variant| Item { label: variant_name(variant), value: variant.to_string() };
        let others = Select {
            id: Control::PickRules.to_string(),
            placeholder: say!(words, "pick-variant"),
            items: Variant::ALL.map(item).into(),
            chosen: Some(variant.to_string()),
        };
        let mut message = Message::of_lines(lines).with_select(others);
        if let Some(scene) = example(variant) {
            let viewer = self.club().preferences(&self.visitor).await?;
            message.attachment = self.chat.draw_board(words, scene, &viewer).await;
        }
        Ok(message)
    }
}
