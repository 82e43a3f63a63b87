//! `/dara rules`.

use crate::chat::context::Context;
use crate::chat::input::Control;
use crate::chat::picture::Picture;
use crate::chat::protocol::Item;
use crate::chat::text::{say, variant_name};
use crate::chat::view::View;
use crate::club::Result;
use crate::render::Scene;
use crate::rules::{Entry, Variant, typed_squares};

pub async fn rules(cx: &Context, variant: Option<Variant>) -> Result<View> {
    let (text, viewer) = (cx.private_text, cx.preferences().await?);
    let variant = variant.unwrap_or(cx.settings().await?.variant);
    let rules = variant.rules();
    let four_is_wasted = rules.slide_may_join_four && !rules.shrinking_makes_rows;
    let mut lines = vec![
        format!("## {}", variant_name(variant)),
        say!(text, format!("rules-origin-{variant}")),
        say!(text, "rules-common", counters = rules.counters, boards = variant.boards()),
        say!(text, format!("rules-own-{variant}")),
        say!(text, "rules-end"),
        say!(text, "rules-tips"),
        say!(
            text,
            if rules.rows_protect { "rules-tip-protection" } else { "rules-tip-no-protection" }
        ),
    ];
    lines.extend(four_is_wasted.then(|| say!(text, "rules-tip-four")));
    lines.push(say!(text, format!("rules-picture-{variant}")));
    let items = Variant::ALL
        .map(|variant| Item { label: variant_name(variant), value: variant.to_string() })
        .into();
    Ok(View::of_lines(lines)
        .with_select(&Control::PickRules, say!(text, "pick-variant"), items, variant.to_string())
        .with_picture(example(variant).map(|scene| Picture::board(text, scene, &viewer))))
}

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
        Variant::Doki => ("doki w...b/bbb.w/.w..b/ww.b./..w../b...w w 0 0 0", "c2c3"),
    };
    let scene = Scene::new(position.parse().ok()?);
    match scene.position.enter(&typed_squares(slide).ok()?) {
        Ok(Entry::Open(choice)) => Some(Scene { choice: Some(choice), ..scene }),
        _ => None,
    }
}
