//! The main menu.

use bevy::prelude::*;

use super::backdrop;
use super::files::OPEN;
use super::language::language_button;
use super::my_mazes::{continue_card, my_mazes_button};
use super::print_form::PRINT;
use super::records::RECORDS;
use super::saved_games::SavedGames;
use super::scenes::starting;
use super::settings::settings_button;
use crate::game::base::{
    IS_DESKTOP, Intent, Menu, MenuKind, Menus, ModeScreens, Row, Saves, Screen, button, opener,
};
use crate::game::view::layout::Layout;
use crate::msg;
use crate::session::GameSpec;
use crate::text::Message;

pub fn plugin(app: &mut App) {
    app.add_plugins(backdrop::plugin)
        .add_systems(OnEnter(Screen::Title), |mut menus: ResMut<Menus>| {
            menus.replace(TITLE)
        });
}

/// A window that is shorter than this is no full screen, so it has a button of its own that closes it.
const ROOM_FOR_QUIT: f32 = 180.0;

const TITLE: Menu = Menu::new("title", MenuKind::Title, rows);

/// What the title says while a button that needs no explaining has the focus.
pub fn motto() -> Message {
    msg!("title-motto")
}

/// Each explanation is two lines, so that the menu holds still as the focus moves.
fn rows(world: &World, _: usize) -> Vec<Row> {
    let latest = world.resource::<SavedGames>().listings.first();
    let modes = world.resource::<Saves>().store().modes();
    let next = || {
        modes
            .iter()
            .find_map(|&mode| ModeScreens::of(world, mode).next?(world))
    };
    let lead = latest.map(continue_card).or_else(next);
    let mut buttons = Vec::from_iter(lead.map(|row| (row, motto())));
    for &mode in modes {
        let start = || starting(move |_| GameSpec::new(mode, default(), None));
        let plain = || vec![(button(Message::of("mode", mode.name()), start()), motto())];
        buttons.extend(
            ModeScreens::of(world, mode)
                .title
                .map_or_else(plain, |own| own(world)),
        );
    }
    buttons.extend([
        (
            opener(msg!("title-open-file"), OPEN),
            msg!("title-about-open"),
        ),
        (opener(msg!("print"), PRINT), msg!("print-about")),
        (my_mazes_button(), msg!("title-about-my-mazes")),
        (opener(msg!("records"), RECORDS), motto()),
        (language_button(), motto()),
        (settings_button(), motto()),
    ]);
    let has_room = world.resource::<Layout>().canvas().y >= ROOM_FOR_QUIT;
    buttons.extend((IS_DESKTOP && has_room).then(|| {
        (
            button(msg!("title-quit"), Intent::message(AppExit::Success)),
            motto(),
        )
    }));
    let about = buttons
        .get(world.resource::<Menus>().focus())
        .map_or_else(motto, |(_, about)| about.clone());
    [Row::Logo, Row::Aside(about)]
        .into_iter()
        .chain(buttons.into_iter().map(|(row, _)| row))
        .collect()
}
