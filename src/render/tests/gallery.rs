//! The pictures in `docs`. With `REDRAW=1` set, the test writes them anew.

use std::path::Path;

use super::*;

#[test]
fn the_docs_show_what_the_bot_draws() {
    let after = |turn: &str, position| Scene { last_turn: turn.parse().ok(), ..scene(position) };
    let midgame = after("e5-d5xa2", MIDGAME);
    let shiva = after("e5-d5xc4", "shiva .b.w../wBBB../.w.wb./bw..w./.bWW.b/w.b.b. w 0 0 0 1 2");
    let dropping = after("c5", "dara ...../..b../.wwb./..bw./...../..... w 9 9 0");
    for (file, theme, scene) in [
        ("board.png", "wood", tapped(midgame, "d4")),
        ("pictures/dropping.png", "wood", Scene { arrow: "d2".parse().ok(), ..dropping }),
        ("pictures/sand.png", "sand", Scene { arrow: "e3-d3xa3".parse().ok(), ..shiva }),
        ("pictures/contrast.png", "contrast", tapped(midgame, "e3 d3")),
    ] {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs").join(file);
        let drawn = board(&scene, Theme::named(theme).unwrap(), Motion::Still).unwrap();
        if std::env::var_os("REDRAW").is_some() {
            std::fs::write(&path, &drawn.bytes).unwrap();
        }
        // Sines differ in their last bit from one system to another, which can move a few pixels.
        let kept = image::open(&path).unwrap().into_rgba8();
        assert!(mean_gap(&kept, &decoded(&drawn)) < 0.02, "{file} is stale: run with REDRAW=1");
    }
}
