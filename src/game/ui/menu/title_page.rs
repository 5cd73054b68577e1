//! The main menu.

use super::parts::button;
use super::{Control, Menu, Row, my_mazes};
use crate::daily::Date;
use crate::game::input::Order;
use crate::game::keeping::Catalogue;
use crate::game::platform;
use crate::launch::Mode;

pub fn main_menu(catalogue: &Catalogue, focus: usize) -> Vec<Row> {
    let mut controls = match catalogue.listings.first() {
        Some(listing) => vec![
            my_mazes::continue_card(listing),
            button("New maze", Order::Play),
        ],
        None => vec![button("Play", Order::Play)],
    };
    let daily = if catalogue.records.daily_result(Date::today()).is_some() {
        "Daily ★"
    } else {
        "Daily"
    };
    controls.extend([
        button("Choose a maze", Order::Open(Menu::Setup)),
        button(daily, Order::Daily),
        button("Descent", Order::Open(Menu::Run(Mode::Descent))),
        button("Endless", Order::Open(Menu::Run(Mode::Endless))),
        button("Lab", Order::OpenLab),
        button("Open a file", Order::Open(Menu::Open)),
        button("My mazes", Order::Open(Menu::Games)),
        button("Records", Order::Open(Menu::Records)),
        button("Settings", Order::Open(Menu::Settings)),
    ]);
    controls.extend(platform::IS_DESKTOP.then(|| button("Quit", Order::Quit)));

    let note = Row::Aside(explain(controls.get(focus)).into());
    [Row::Logo, note].into_iter().chain(controls).collect()
}

/// Two lines each, so that the menu holds still as the focus moves.
fn explain(focused: Option<&Row>) -> &'static str {
    let order = match focused {
        Some(&Row::Control(_, Control::Button(order))) => order,
        _ => Order::Play,
    };
    match order {
        Order::Open(Menu::Setup) => "Eight generators, any size,\nwith loops, keys or fog.",
        Order::Daily => "One maze a day,\nthe same for everyone.",
        Order::Open(Menu::Run(Mode::Descent)) => "Eight dark floors of\nmonsters and treasure.",
        Order::Open(Menu::Run(_)) => "From beacon to beacon,\nin a maze with no border.",
        Order::OpenLab => "Watch mazes being carved\nand searched, step by step.",
        Order::Open(Menu::Open) => "Play a maze from a picture,\na text file or a spreadsheet.",
        Order::Open(Menu::Games) => "Unfinished games, drawings,\nand a backup of it all.",
        _ => "Find the way out,\nor watch A* find it.",
    }
}
