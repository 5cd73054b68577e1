//! Moves the focus, works the controls, and opens and closes menus.

use bevy::prelude::*;

use super::setup::Setup;
use super::{Control, Menu, Menus, OpenPage};
use crate::game::input::{MenuInput, Order};
use crate::game::platform;
use crate::map::Direction;

pub fn navigate(
    mut inputs: MessageReader<MenuInput>,
    mut orders: MessageWriter<Order>,
    mut menus: ResMut<Menus>,
    mut setup: ResMut<Setup>,
    open: Res<OpenPage>,
) {
    let count = open.controls().count();
    for input in inputs.read() {
        let focus = menus.focus();
        let Some(control) = open.control(focus) else {
            continue;
        };
        match (input, control) {
            (&MenuInput::Focus(index), _) => menus.set_focus(index.min(count - 1)),
            (MenuInput::Move(Direction::West), &Control::Choice(choice, _)) => {
                setup.turn(choice, -1)
            }
            (MenuInput::Move(Direction::East) | MenuInput::Press, &Control::Choice(choice, _)) => {
                setup.turn(choice, 1);
            }
            (MenuInput::Move(Direction::West | Direction::East), Control::Field(..)) => {}
            (MenuInput::Move(Direction::North | Direction::West), _) => {
                menus.set_focus((focus + count - 1) % count);
            }
            (MenuInput::Move(_), _) => menus.set_focus((focus + 1) % count),
            (
                MenuInput::Confirm | MenuInput::Press,
                &(Control::Button(order) | Control::Card(order, _)),
            ) => _ = orders.write(order),
            // As in any form, Enter on a setting submits the whole.
            (MenuInput::Confirm, _) => _ = orders.write_batch(open.submit()),
            (MenuInput::Press, Control::Field(field, text, _)) => {
                platform::ask_text(field.prompt(), text)
            }
            (MenuInput::Type(typed), &Control::Field(field, ..)) => {
                setup.edit(field, |text| *text += typed)
            }
            (MenuInput::Replace(new), &Control::Field(field, ..)) => {
                setup.edit(field, |text| text.clone_from(new))
            }
            (MenuInput::Erase, &Control::Field(field, ..)) => {
                setup.edit(field, |text| _ = text.pop())
            }
            (MenuInput::Type(_) | MenuInput::Replace(_) | MenuInput::Erase, _) => {}
        }
    }
}

pub fn take_orders(
    mut orders: MessageReader<Order>,
    mut menus: ResMut<Menus>,
    mut exit: MessageWriter<AppExit>,
) {
    for order in orders.read() {
        match (order, menus.top()) {
            (&Order::Open(menu), _) => menus.open(menu),
            (Order::Back, None) => menus.open(Menu::Pause),
            (Order::Back, Some(menu)) if !menu.is_fixed() => _ = menus.0.pop(),
            (Order::Quit, _) => _ = exit.write(AppExit::Success),
            _ => {}
        }
    }
}
