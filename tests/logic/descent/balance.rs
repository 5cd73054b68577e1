//! Thinking wins, and no single rule of thumb does. `docs/descent.md` has the full figures.

use std::env;

use clew::modes::descent::Edition;

use crate::bots::second::{
    style::{CLEARER, DOORKEEPER, Greed, PLANNER, RUNNER, Style, Tool},
    tally::Tally,
};

/// `CLEW_SEEDS` sets how many runs each bot plays.
fn tally(style: Style, usual_seeds: u64) -> Tally {
    let seeds = env::var("CLEW_SEEDS").map_or(usual_seeds, |text| text.parse().unwrap());
    let tally = Tally::of(style, seeds);
    println!("{}: {tally}", style.name);
    assert!(
        tally.stalls * 50 <= tally.runs,
        "a bot that stalls proves nothing"
    );
    tally
}

#[test]
fn the_planner_wins_40_to_70_percent_uses_every_tool_and_dies_all_the_way_down() {
    let tally = tally(PLANNER, 30);
    assert!((40..70).contains(&tally.percent_won()));
    assert!(tally.tool_uses.iter().all(|&uses| uses > tally.runs / 2));
    let deaths = tally.runs - tally.wins;
    assert!(tally.deaths_by_floor.iter().all(|&here| here <= deaths / 2));
}

#[test]
fn each_rule_of_thumb_wins_under_15_percent() {
    for style in [DOORKEEPER, CLEARER, RUNNER] {
        assert!(tally(style, 20).percent_won() < 15, "{}", style.name);
    }
}

#[test]
#[ignore = "takes many minutes"]
fn no_tool_or_boon_is_useless_or_wins_by_itself() {
    let wins = |style| tally(style, 200).percent_won();
    let usual = wins(PLANNER);
    println!("Without loot:");
    assert!(
        wins(Style {
            greed: Greed::None,
            ..PLANNER
        }) < usual
    );
    // It is measured but not held to: the planner shuts too few doors to gain by them.
    println!("Without shutting doors:");
    wins(PLANNER.without(Tool::Door));
    for tool in [Tool::Stone, Tool::Line, Tool::Shutter] {
        println!("Without {tool:?}:");
        assert!(
            (15..usual).contains(&wins(PLANNER.without(tool))),
            "{tool:?}"
        );
    }
    for &boon in Edition::Second.rules().boons {
        println!("With {boon:?}:");
        let gift = Some(boon);
        assert!(
            (usual + 1..95).contains(&wins(Style { gift, ..PLANNER })),
            "{boon:?}"
        );
    }
}
