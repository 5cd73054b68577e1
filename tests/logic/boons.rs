//! Each boon does what its description says.

use clew::{
    map::Pos,
    modes::descent::{Boon, DescentEvent, Hero, MonsterState, Phase},
};

use crate::scene::*;

#[test]
fn gifts_take_effect_at_once() {
    assert_eq!(hero_with(&[Boon::Vigour]).health(), 10);
    assert_eq!(
        hero_with(&[Boon::Vigour; 3]).max_health(),
        Hero::MOST_HEALTH
    );
    assert_eq!(hero_with(&[Boon::Whetstone]).attack(), 3);
    assert_eq!(hero_with(&[Boon::Purse]).gold(), 150);
    let mut hero = after("><H", &[], "t....").hero().clone();
    hero.take_boon(Boon::Feast, &mut Vec::new());
    hero.take_boon(Boon::Provisions, &mut Vec::new());
    assert_eq!(
        (hero.health(), hero.oil(), hero.inventory().potions),
        (8, Hero::MAX_OIL, 1)
    );
}

#[test]
fn soft_boots_pass_trolls_and_distant_hounds() {
    let run = after("><__T|_____|____H", &[Boon::SoftBoots], "EWEW");
    assert!(
        run.monsters()
            .iter()
            .all(|monster| matches!(monster.state, MonsterState::Asleep | MonsterState::Idle))
    );
}

#[test]
fn an_assassin_kills_a_sleeper_outright() {
    assert_eq!(after("><T", &[], "E").monsters()[0].health, 4);
    assert!(after("><T", &[Boon::Assassin], "E").monsters().is_empty());
}

#[test]
fn a_heavy_hand_spares_the_answering_blow() {
    assert_eq!(hearts_lost(&after("G<>", &[], ".WW")), 2);
    assert_eq!(hearts_lost(&after("G<>", &[Boon::HeavyHand], ".WW")), 0);
}

#[test]
fn bloodthirst_heals_at_the_fourth_kill() {
    let mut run = scene("><HHHH", &[Boon::Bloodthirst]);
    let events = act(&mut run, "..EEEEEEE");
    assert_eq!(
        events
            .iter()
            .filter(|&event| *event == DescentEvent::Healed(1).into())
            .count(),
        1
    );
}

#[test]
fn second_wind_saves_once() {
    let mut run = scene("><H", &[Boon::SecondWind]);
    assert!(act(&mut run, &".".repeat(9)).contains(&DescentEvent::Revived.into()));
    assert_eq!((run.hero().health(), run.phase()), (3, Phase::Playing));
    act(&mut run, "...");
    assert!(matches!(run.phase(), Phase::Dead(_)));
}

#[test]
fn lantern_boons_stretch_the_light() {
    let burned = |boon, letters| Hero::MAX_OIL - after("><$", &[boon], letters).hero().oil();
    assert_eq!(burned(Boon::SlowWick, "......"), 3);
    assert_eq!(burned(Boon::Ariadne, "t"), 20);
    assert_eq!(burned(Boon::Midas, "tE"), 91);
    assert_eq!(after("><$", &[Boon::Midas], "E").hero().gold(), 20);
    assert_eq!(radius(&dark_scene("<>", &[Boon::OwlEyes])), 3);
}

#[test]
fn some_boons_act_on_each_new_floor() {
    let held = after("<>", &[Boon::Bulwark, Boon::Miner], "E1")
        .hero()
        .inventory();
    assert_eq!((held.shields, held.pickaxes), (1, 2));
    let run = scene("<#a.>", &[Boon::Dowser]);
    assert_eq!(
        [2, 3, 4].map(|x| run.level().is_known(Pos::new(x, 0))),
        [true, false, true]
    );
}

#[test]
fn an_offer_is_of_three_different_boons_even_when_all_have_been_taken() {
    let taken = [&Boon::ALL[..], &[Boon::Vigour]].concat();
    let Phase::Choosing(offer) = after("<>", &taken, "E").phase() else {
        panic!("no offer")
    };
    assert!(
        [Boon::Feast, Boon::Provisions, Boon::Purse]
            .iter()
            .all(|boon| offer.contains(boon))
    );
}
