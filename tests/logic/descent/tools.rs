//! The tools, the shop and the hints.

use clew::{
    map::{Direction, Pos},
    modes::descent::{
        BUY, Boon, DescentEvent, Feature, Hero, Hint, Item, LAY_LINE, MonsterState, Phase,
        SHUT_DOOR, THROW, Ware,
    },
};

use super::stage::*;
use crate::scene::{hearts_lost, radius};

#[test]
fn a_stone_stuns_the_first_monster_and_can_be_picked_up_again() {
    let mut run = after("><..R", "..e");
    assert_eq!(
        (
            run.monsters()[0].health,
            hearts_lost(&run),
            run.hero().stones()
        ),
        (4, 0, 1)
    );
    act(&mut run, "EE");
    assert_eq!(run.hero().stones(), 2);
    assert_eq!(
        gifted(&[Boon::Deadeye], "><..R", "..e").monsters()[0].health,
        2
    );
}

#[test]
fn a_stone_draws_a_monster_that_has_not_seen_the_player() {
    let rows = "><.....|######.|######.|######R";
    assert_eq!(places(&after(rows, "..")), [(6, 3)]);
    assert_eq!(places(&after(rows, "e.")), [(6, 2)]);
}

#[test]
fn a_tool_that_can_do_nothing_costs_nothing() {
    let mut run = after("><#", "l");
    assert_eq!(run.throw(Direction::East), None);
    for action in [THROW[1], LAY_LINE, SHUT_DOOR] {
        assert!(!run.can_use(action));
        let letter = char::from(action.letter()).to_string();
        assert_eq!(act(&mut run, &letter), [DescentEvent::Refused(action)]);
    }
    assert_eq!((run.turns(), run.hero().stones()), (1, 2));
}

#[test]
fn a_trip_line_stops_a_charge_and_snaps() {
    let run = after(">..<..R", "lWW");
    assert_eq!(
        (places(&run), run.monsters()[0].health, hearts_lost(&run)),
        (vec![(3, 0)], 2, 0)
    );
    assert_eq!(run.feature_at(Pos::new(3, 0)), None);
    assert_eq!(
        after("><.", "lEW").feature_at(Pos::new(1, 0)),
        Some(Feature::TripLine)
    );
}

#[test]
fn the_shutter_saves_oil_and_hides_both_sides_from_each_other() {
    let mut run = after("><...R", "h....");
    assert_eq!(
        (
            radius(&run),
            run.hero().oil(),
            run.visible_monsters().count()
        ),
        (2, Hero::MAX_OIL, 0)
    );
    assert_eq!(run.monsters()[0].state, MonsterState::Idle);
    act(&mut run, "h");
    assert!(radius(&run) == 6 && !run.monsters()[0].state.is_unaware());
    let owl = gifted(&[Boon::OwlEyes], "><...R", "h....");
    assert!(owl.visible_monsters().any(|it| it.state.is_unaware()));
}

#[test]
fn a_shut_door_stops_a_hound_but_only_delays_a_guard() {
    let is_shut = |rows, letters| after(rows, letters).level().is_closed(Pos::new(2, 0));
    assert!(is_shut("><+....H", "EWo......"));
    assert!(is_shut("><+...G", "EWo") && !is_shut("><+...G", "EWo....."));
    assert!(
        gifted(&[Boon::Latch], "><+.", "EE")
            .level()
            .is_closed(Pos::new(2, 0))
    );
}

#[test]
fn a_potion_lies_until_it_is_needed() {
    assert_eq!(after("><p", "E").items(), [(Pos::new(2, 0), Item::Potion)]);
    let run = after(">p<G", "...W");
    assert_eq!((run.items().len(), hearts_lost(&run)), (0, 0));
}

#[test]
fn the_shop_sells_each_offer_once_to_whoever_can_pay() {
    let mut poor = after("<>", "E");
    assert!((0..BUY.len()).all(|index| !poor.can_buy(index)));
    assert_eq!(act(&mut poor, "a"), [DescentEvent::Refused(BUY[0])]);

    let mut run = after("<$>", "EE");
    let offer = run.offers()[0];
    let Ware::Boon(boon) = offer.ware else {
        panic!("{offer:?}")
    };
    assert!(
        run.can_buy(0) && !run.can_buy(2),
        "a potion is of no use to the unhurt"
    );
    act(&mut run, "aa");
    assert_eq!(
        (run.hero().boons(), run.hero().gold()),
        (&[boon][..], 200 - offer.price)
    );
    assert!(run.offers()[0].is_sold);
    act(&mut run, "v");
    assert_eq!(
        (run.depth(), run.phase(), run.offers()),
        (2, Phase::Playing, &[][..])
    );
}

#[test]
fn the_shop_is_full_even_when_every_boon_has_been_taken() {
    let run = gifted(&[&Boon::ALL[..], &[Boon::Vigour]].concat(), "<>", "E");
    assert!(
        run.offers()
            .iter()
            .all(|it| matches!(it.ware, Ware::Items(..)))
    );
    assert_eq!(run.offers().len(), BUY.len());
}

#[test]
fn some_boons_act_on_each_new_floor() {
    let below = |boons| gifted(boons, "<$>", "EEv");
    let (plain, tribute) = (below(&[]), below(&[Boon::Tribute]));
    assert_eq!(
        below(&[Boon::Weaver]).hero().lines(),
        plain.hero().lines() + 2
    );
    assert_eq!(tribute.hero().gold(), 2 * plain.hero().gold());
    assert!(tribute.countdown() < plain.countdown());
    let surveyed = below(&[Boon::Surveyor]);
    let level = surveyed.level();
    assert!(
        level
            .grid()
            .size()
            .positions()
            .all(|pos| level.is_known(pos))
    );
}

#[test]
fn hints_follow_what_is_at_hand_and_wait_for_their_floor() {
    for (rows, letters, hint) in [
        ("<#>", "", Some(Hint::Move)),
        ("><.G", "..", Some(Hint::Dodge)),
        ("><H", ".", Some(Hint::Attack)),
        ("><...R", ".", Some(Hint::Throw)),
        ("><+.|###.|###.|###M", "EW", Some(Hint::ShutDoor)),
        ("<.~#>", "EWEWEWEWEWE", None),
    ] {
        assert_eq!(after(rows, letters).hint(), hint, "{rows}");
    }
    let mut icy = floor("<.~#>");
    icy.depth = 3;
    assert_eq!(run_on(icy, &[]).hint(), Some(Hint::Ice));
}
