//! What each menu says.

use bevy::prelude::*;

use super::run_pages;
use super::setup::Setup;
use super::{Control, Menu, Menus, OpenPage, Page, Row};
use crate::game::draw::ribbon::Style;
use crate::game::generation::CurrentMap;
use crate::game::input::Order;
use crate::game::modes::Clock;
use crate::game::platform;
use crate::game::ui::Layout;
use crate::rules::{Basis, Level, Rating};

/// Describes the top menu afresh each frame. It is drawn again only when that differs.
pub fn compose(
    mut open: ResMut<OpenPage>,
    menus: Res<Menus>,
    setup: Res<Setup>,
    map: Res<CurrentMap>,
    clock: Res<Clock>,
    layout: Res<Layout>,
) {
    let rows = |menu| match menu {
        Menu::Main => main_menu(),
        Menu::Setup => setup.rows(),
        Menu::Descent => setup.descent_rows(),
        Menu::Boons => map.run().map(run_pages::boons).unwrap_or_default(),
        Menu::RunEnd => map
            .run()
            .map(|run| run_pages::run_end(run, &clock))
            .unwrap_or_default(),
        Menu::Pause => map.run().map_or_else(pause, run_pages::pause),
        Menu::Controls => controls(layout.is_touch, map.run().is_some()),
        Menu::Debrief => map
            .level()
            .map(|level| debrief(level, &clock))
            .unwrap_or_default(),
    };
    open.page = menus.top().map(|menu| Page {
        menu,
        rows: rows(menu),
    });
    open.focus = menus.focus();
}

pub fn button(label: &'static str, order: Order) -> Row {
    Row::Control(label, Control::Button(order))
}

fn main_menu() -> Vec<Row> {
    let mut rows = vec![
        Row::Logo,
        Row::Note("Find the way out,\nor watch A* find it.".into()),
        button("Play", Order::Play),
        button("Descent", Order::Open(Menu::Descent)),
        button("Choose a maze", Order::Open(Menu::Setup)),
        button("Controls", Order::Open(Menu::Controls)),
    ];
    rows.extend(platform::CAN_QUIT.then(|| button("Quit", Order::Quit)));
    rows
}

fn pause() -> Vec<Row> {
    vec![
        Row::Heading("Paused".into()),
        button("Resume", Order::Back),
        button("Restart", Order::Restart),
        button("New maze", Order::NewMaze),
        button("Choose a maze", Order::Open(Menu::Setup)),
        button("Share", Order::Share),
        button("Controls", Order::Open(Menu::Controls)),
        button("Title screen", Order::ToTitle),
    ]
}

const KEYS: &[(&str, &str)] = &[
    ("Arrows, WASD", "Walk"),
    ("Shift + move", "Run to a fork"),
    ("Click", "Travel there"),
    ("P", "Show the thread"),
    ("Space", "Walk the thread"),
    ("M", "Whole map"),
    ("Wheel, + -", "Zoom"),
    ("X", "Explore the fog"),
    ("Esc", "Pause"),
];
const MAZE_KEYS: &[(&str, &str)] = &[("N", "New maze"), ("R", "Restart")];
const DESCENT_KEYS: &[(&str, &str)] = &[
    (".", "Wait a turn"),
    ("H", "Drink a potion"),
    ("G", "Dig a wall"),
];

const GESTURES: &[(&str, &str)] = &[
    ("Swipe", "Run to a fork"),
    ("Tap", "Travel there"),
    ("Hold", "What is this?"),
    ("Pinch", "Zoom"),
    ("Thread", "A* finds the way"),
    ("Walk", "Follow the thread"),
    ("Map", "See the whole map"),
];

fn controls(is_touch: bool, is_descent: bool) -> Vec<Row> {
    let keys = [KEYS, if is_descent { DESCENT_KEYS } else { MAZE_KEYS }].concat();
    let bindings = if is_touch { GESTURES } else { &keys };
    let mut rows = vec![Row::Heading("Controls".into())];
    rows.extend(
        bindings
            .iter()
            .map(|&(input, effect)| Row::Binding(input, effect)),
    );
    rows.push(button("Back", Order::Back));
    rows
}

fn debrief(level: &Level, clock: &Clock) -> Vec<Row> {
    let (rating, trail) = (Rating::of(level), level.trail());
    let verdict = match (rating.basis, trail.steps().saturating_sub(level.par())) {
        (Basis::Assisted, _) => "Assisted: A* showed the way.".into(),
        (_, 0) => "The shortest way there is!".into(),
        (Basis::Par, over) => format!("{over} steps over par."),
        (Basis::Retracing, _) => match trail.retraced() {
            0 => "No step retraced needlessly.".into(),
            steps => format!("Retraced needlessly: {steps}"),
        },
    };
    vec![
        Row::Stars(rating.stars),
        Row::Note(verdict),
        Row::Figure(
            "Your steps",
            trail.steps().to_string(),
            Some(Style::TRAIL.colour()),
        ),
        Row::Figure("Par", level.par().to_string(), Some(Style::PAR.colour())),
        Row::Figure("Time", clock.to_string(), Some(Color::NONE)),
        button("Next maze", Order::NextMaze),
        button("Retry", Order::Restart),
        button("Share", Order::Share),
        button("Title", Order::ToTitle),
    ]
}
