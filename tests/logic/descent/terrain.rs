//! The ground acts on the player and on monsters alike.

use clew::{
    map::Pos,
    modes::descent::{DescentEvent, Feature, Fighter, Run},
};

use super::stage::*;

fn feature(run: &Run, x: i32) -> Option<Feature> {
    run.feature_at(Pos::new(x, 0))
}

#[test]
fn the_player_slides_until_the_ice_ends_or_something_bars_the_way() {
    for (rows, end) in [
        ("><~~~..", 5),
        ("><~~~#", 4),
        ("><~~O", 3),
        ("><~~o.", 3),
        ("><~~T", 3),
    ] {
        let mut run = after(rows, "");
        let (who, from, to) = (Fighter::Player, Pos::new(2, 0), Pos::new(end, 0));
        assert!(
            act(&mut run, "E").contains(&DescentEvent::Slid { who, from, to }),
            "{rows}"
        );
        assert_eq!((player(&run), run.turns()), ((end, 0), 1), "{rows}");
    }
}

#[test]
fn a_crack_falls_when_it_is_left_and_nobody_walks_into_a_pit() {
    assert_eq!(feature(&after("><x.", "E."), 2), Some(Feature::Crack));
    let run = after("><x.", "EEW");
    assert_eq!(
        (feature(&run, 2), player(&run), run.turns()),
        (Some(Feature::Pit), (3, 0), 2)
    );
    assert_eq!(places(&after("><.O.R", "......")), [(5, 0)]);
}

#[test]
fn monsters_are_knocked_slid_and_lured_into_pits() {
    for (rows, letters) in [
        ("><RO", ".E"),
        ("><R~~O", ".E"),
        (">...|O<.R", "..N"),
        (">....|<x..R", "E.N"),
    ] {
        let run = after(rows, letters);
        assert_eq!((run.monsters().len(), run.hero().kills()), (0, 1), "{rows}");
    }
}

#[test]
fn a_boulder_rolls_slides_and_fills_a_pit() {
    assert_eq!(feature(&after("><o..", "E"), 3), Some(Feature::Boulder));
    let slid = after("><o~~..", "E");
    assert_eq!(
        (feature(&slid, 5), player(&slid)),
        (Some(Feature::Boulder), (2, 0))
    );
    let filled = after("><oO.", "EEE");
    assert_eq!(
        (feature(&filled, 3), player(&filled)),
        (Some(Feature::FilledPit), (4, 0))
    );
}

#[test]
fn a_boulder_crushes_a_monster_and_breaks_if_it_cannot_move() {
    for rows in ["><oR", "><o~~R"] {
        assert_eq!(after(rows, "E").monsters()[0].health, 2, "{rows}");
    }
    for rows in ["><o#", "><o+.", "><oo."] {
        let run = after(rows, "E");
        assert_eq!((feature(&run, 2), player(&run)), (None, (1, 0)), "{rows}");
    }
}

#[test]
fn a_step_a_stone_or_a_monster_on_a_switch_swaps_the_gates() {
    assert_eq!(player(&after("><[.", "E")), (1, 0));
    for (rows, letters) in [("[]><!", "E.."), ("[]><.!.", "e"), ("[]><R!", ".E")] {
        let run = after(rows, letters);
        let gates = [feature(&run, 0), feature(&run, 1)];
        assert_eq!(
            gates,
            [Some(Feature::OpenGate), Some(Feature::ShutGate)],
            "{rows}"
        );
    }
}

#[test]
fn a_gate_that_shuts_on_a_monster_hurts_it() {
    let run = after("!<R]|>###", ".EW");
    assert_eq!(run.monsters().len(), 0);
}

#[test]
fn every_feature_is_described_once_it_is_known() {
    let run = after("<I>|\"~x|Oo!|[].", "SN");
    assert_eq!(run.known_features().count(), 9);
    for (pos, feature) in run.known_features() {
        assert_eq!(run.describe(pos).unwrap().name, feature.name());
    }
    assert_eq!(after("><#O", "").describe(Pos::new(3, 0)), None);
}
