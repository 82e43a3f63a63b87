//! `/dara help`: a first game in one tap, and the rest by topic.

use strum::VariantArray;

use crate::chat::input::Control;
use crate::chat::protocol::{Item, Style};
use crate::chat::text::{Language, say};
use crate::chat::view::View;
use crate::rules::{Level, Variant};

#[derive(Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Topic {
    Start,
    Playing,
    Learning,
    Standings,
    Tournaments,
    Settings,
    Moderators,
}

pub fn page(text: Language, topic: Topic) -> View {
    let learn = text.button("button-learn", &Control::Learn);
    let rules = text.button("button-rules", &Control::Rules { variant: Variant::default() });
    let easiest = Control::Play { level: Level::all().next().unwrap_or_default() };
    let buttons = match topic {
        Topic::Start => {
            vec![text.button("button-play", &easiest).styled(Style::Primary), learn, rules]
        }
        Topic::Learning => {
            vec![
                learn,
                rules,
                text.button("button-mistakes", &Control::Mistakes { in_place: false }),
            ]
        }
        _ => Vec::new(),
    };
    let item =
        |topic| Item { label: say!(text, format!("topic-{topic}")), value: format!("{topic}") };
    let topics = Topic::VARIANTS.iter().map(item).collect();
    // On the first page, the select says what it is for.
    let chosen = if topic == Topic::Start { String::new() } else { topic.to_string() };
    let view = View::from(say!(text, format!("help-{topic}"))).with_buttons(buttons);
    view.with_select(&Control::PickHelp, say!(text, "pick-topic"), topics, chosen)
}
