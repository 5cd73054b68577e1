//! Between floors: the shop, or by the first rules a free boon.

use bevy::prelude::*;

use crate::game::base::{
    FrameSet, Intent, Menu, MenuKind, Menus, Place, Press, Row, Session, Shortcut, Shortcuts,
    button, card, not_paused,
};
use crate::game::player::help::act;
use crate::game::player::hero::Hero;
use crate::modes::descent::{BUY, CHOOSE, Descent, GO_ON, Offer, Phase, Run};
use crate::msg;

pub fn plugin(app: &mut App) {
    let keys = ["1", "2", "3", "4", "5"]
        .into_iter()
        .zip(BUY)
        .chain([("0", GO_ON)]);
    let shortcuts = keys.flat_map(|(key, action)| {
        // A quick player presses it before the menu has opened.
        [Place::Play, Place::Menu(BOONS), Place::Menu(SHOP)].map(|place| {
            Shortcut::new("boon", &[Press::Key(key)], place, act(action)).only_in(&Descent)
        })
    });
    Shortcuts::add(app, shortcuts);
    app.add_systems(
        Update,
        open_between_floors
            .run_if(not_paused)
            .in_set(FrameSet::Describe),
    );
}

const BOONS: Menu = Menu::new("boons", MenuKind::Interlude, rows);
const SHOP: Menu = Menu::new("shop", MenuKind::Interlude, rows);

fn open_between_floors(mut menus: ResMut<Menus>, hero: Single<&Hero>, session: Res<Session>) {
    let wanted = match session
        .replay()
        .and(session.game_as::<Run>())
        .filter(|_| hero.has_arrived())
        .map(Run::phase)
    {
        Some(Phase::Choosing(_)) => Some(BOONS),
        Some(Phase::Shopping(_)) => Some(SHOP),
        _ => None,
    };
    match (wanted, menus.fixed()) {
        (Some(menu), open) if open != wanted => menus.replace(menu),
        (None, Some(open)) if [BOONS, SHOP].contains(&open) => menus.close_all(),
        _ => {}
    }
}

fn rows(world: &World, _: usize) -> Vec<Row> {
    let Some(run) = world.resource::<Session>().game_as::<Run>() else {
        return Vec::new();
    };
    let hero = run.hero();
    let state = Row::Note(msg!(
        "descent-between-floors",
        health = hero.health(),
        most = hero.max_health(),
        oil = hero.oil(),
        depth = run.depth() + 1
    ));
    let mut rows = match run.phase() {
        Phase::Choosing(offer) => {
            let boons = offer
                .into_iter()
                .zip(CHOOSE)
                .map(|(boon, action)| card(boon.name(), boon.description(), None, act(action)));
            [Row::Heading(msg!("descent-choose-boon")), state]
                .into_iter()
                .chain(boons)
                .collect()
        }
        _ => {
            let offers = run
                .offers()
                .iter()
                .zip(BUY)
                .map(|(&offer, action)| offer_card(run, offer, act(action)));
            let go_down = button(msg!("descent-go-down"), act(GO_ON));
            Vec::from_iter(
                [
                    Row::Heading(msg!("descent-shop", gold = hero.gold())),
                    state,
                ]
                .into_iter()
                .chain(offers)
                .chain([go_down]),
            )
        }
    };
    rows.push(button(msg!("pause"), Intent::Back));
    rows
}

fn offer_card(run: &Run, offer: Offer, buy: Intent) -> Row {
    let (name, price) = (offer.ware.name(), offer.price);
    let label = match offer.price.checked_sub(run.hero().gold()) {
        _ if offer.is_sold => msg!("descent-offer-sold", name),
        Some(1..) => msg!("descent-offer-too-dear", name, price),
        _ => msg!("descent-offer", name, price),
    };
    card(label, run.describe_ware(offer.ware), None, buy)
}
