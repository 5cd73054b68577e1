//! What a bot buys.

use clew::{
    modes::descent::{BUY, GO_ON, Item, Run, Ware},
    rules::Action,
};

use super::style::{Style, Tool};

/// What it needs most of what it can afford. It likes all boons alike, and takes the dearest.
pub fn choose(known: &Run, style: &Style) -> Action {
    let hero = known.hero();
    let wounds = hero.max_health() - hero.health();
    let need = |index: usize| match known.offers()[index] {
        offer if matches!(offer.ware, Ware::Boon(_)) => 100 + offer.price,
        offer => match offer.ware {
            Ware::Items(Item::Potion, _) if hero.health() <= 3 => 500,
            Ware::Items(Item::Oil, _) if hero.oil() < 90 => 400,
            Ware::Items(Item::Potion, _) if wounds >= 4 => 90,
            Ware::Items(Item::Stone, _) if hero.stones() == 0 && style.uses(Tool::Stone) => 80,
            Ware::Items(Item::TripLine, _) if hero.lines() == 0 && style.uses(Tool::Line) => 70,
            Ware::Items(Item::Shield, _) if known.depth() >= 5 => 60,
            _ => 0,
        },
    };
    (0..BUY.len())
        .filter(|&index| known.can_buy(index) && need(index) > 0)
        .max_by_key(|&index| need(index))
        .map_or(GO_ON, |index| BUY[index])
}
