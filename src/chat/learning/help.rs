//! `/dara help`: a first game in one tap, and the rest by topic.

use strum::VariantArray;

use crate::chat::input::Control;
use crate::chat::protocol::{Button, Item, Style};
use crate::chat::text::{Language, say};
use crate::chat::view::View;
use crate::rules::Variant;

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

fn first_games(text: Language) -> [Button; 2] {
    [("button-play", Control::PlayNext), ("button-challenge-friend", Control::Friend)]
        .map(|(key, control)| text.button(key, &control).styled(Style::Primary))
}

/// What the bot says when it joins a server.
pub fn welcome(text: Language) -> View {
    let more = [
        text.button("button-learn", &Control::Learn),
        text.button("button-make-home", &Control::MakeHome),
    ];
    View::from(say!(text, "welcome")).with_buttons(first_games(text)).with_buttons(more)
}

pub fn page(text: Language, topic: Topic) -> View {
    let learn = text.button("button-learn", &Control::Learn);
    let rules = text.button("button-rules", &Control::Rules { variant: Variant::default() });
    let buttons = match topic {
        Topic::Start => [first_games(text), [learn, rules]].concat(),
        Topic::Playing => first_games(text).into(),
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
    // Two in a row, since no more of such labels fit across a phone.
    let view = View::from(say!(text, format!("help-{topic}")));
    let view = buttons.chunks(2).fold(view, |view, row| view.with_buttons(row.to_vec()));
    view.with_select(&Control::PickHelp, say!(text, "pick-topic"), topics, chosen)
}
