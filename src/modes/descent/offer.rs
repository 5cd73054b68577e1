//! What the shop between floors sells.

use super::{BUY, Boon, Hero, Item, Ware};
use crate::generate::{Dice, Seed};

const BOONS_ON_OFFER: usize = 2;
/// Each with how many are sold together, and their usual price.
const SUPPLIES: [(Item, u8, u32); 4] = [
    (Item::Stone, 2, 20),
    (Item::TripLine, 2, 20),
    (Item::Oil, 1, 20),
    (Item::Shield, 1, 30),
];
const POTION_PRICE: u32 = 35;

/// One line of the shop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Offer {
    /// What is for sale.
    pub ware: Ware,
    /// Its price in gold.
    pub price: u32,
    /// Whether it has been bought. Each can be bought once.
    pub is_sold: bool,
}

impl Offer {
    /// Whether `hero` can pay for it, and would be any the better.
    pub fn is_open_to(self, hero: &Hero) -> bool {
        let is_of_use = match self.ware {
            Ware::Items(Item::Potion, _) => hero.health() < hero.max_health(),
            Ware::Items(Item::Oil, _) => hero.oil() < Hero::MAX_OIL,
            _ => true,
        };
        is_of_use && !self.is_sold && self.price <= hero.gold()
    }

    /// The stock below the floor at `depth`: boons while any are left, a potion, and supplies.
    pub(super) fn stock(seed: &Seed, depth: u32, hero: &Hero) -> [Self; BUY.len()] {
        let mut dice = Dice::new(seed.derive(format_args!("shop {depth}")).value());
        let (mut boons, mut supplies) = (hero.boons_left(), SUPPLIES.to_vec());
        let mut wares: Vec<_> = (0..BOONS_ON_OFFER)
            .filter_map(|_| dice.take(&mut boons))
            .map(|boon| (Ware::Boon(boon), usual_price(boon)))
            .collect();
        wares.push((Ware::Items(Item::Potion, 1), POTION_PRICE));
        while wares.len() < BUY.len()
            && let Some((item, count, price)) = dice.take(&mut supplies)
        {
            wares.push((Ware::Items(item, count), price));
        }
        std::array::from_fn(|index| {
            let (ware, usual) = wares[index];
            // Up to a quarter either way, so that the best buy is not always the same.
            let price = usual * (75 + dice.below(51)) / 100;
            Self {
                ware,
                price: price.next_multiple_of(5),
                is_sold: false,
            }
        })
    }
}

/// In step with what each adds to a bot's wins.
fn usual_price(boon: Boon) -> u32 {
    match boon {
        Boon::Surveyor | Boon::Matador | Boon::Lunge => 115,
        Boon::Whetstone | Boon::OwlEyes | Boon::Deadeye => 85,
        Boon::Bulwark | Boon::Tribute => 70,
        _ => 55,
    }
}
