//! Moves the focus, works the controls, and opens and closes menus.

use bevy::prelude::*;

use super::forms::Forms;
use super::{Control, Menu, Menus, OpenPage};
use crate::game::input::{BINDINGS, MenuInput, Order};
use crate::game::keeping::Preferences;
use crate::game::platform;
use crate::map::Direction::{East, West};

pub fn navigate(
    mut inputs: MessageReader<MenuInput>,
    mut menus: ResMut<Menus>,
    mut forms: Forms,
    open: Res<OpenPage>,
) {
    use MenuInput::*;
    for input in inputs.read() {
        let focus = menus.focus().min(open.last_control());
        // Input that was aimed at a page which has just been replaced is dropped.
        let page = open
            .page
            .as_ref()
            .filter(|page| Some(page.menu) == menus.top());
        let Some((page, control)) = page.zip(open.control(focus)) else {
            continue;
        };
        match (input, control) {
            (&Focus(index), _) => menus.set_focus(index),
            (&Next { backward }, _) => menus.set_focus(page.next(focus, backward)),
            (Move(West), &Control::Choice(choice, _)) => forms.turn(choice, -1),
            (Move(East) | Press, &Control::Choice(choice, _)) => forms.turn(choice, 1),
            (Move(West | East), Control::Field(..)) => {}
            (&Move(direction), _) => menus.set_focus(page.beside(focus, direction)),
            (Confirm | Press, &(Control::Button(order) | Control::Card(order, ..))) => {
                forms.orders.write(order);
                // The rest was aimed at the page that this order replaces.
                break;
            }
            (Confirm | Press, &Control::Key(index, _)) => menus.open(Menu::AwaitKey(index)),
            // As in any form, Enter on a setting submits the whole.
            (Confirm, _) if let Some(order) = page.menu.submit() => _ = forms.orders.write(order),
            (Confirm, &Control::Choice(choice, _)) => forms.turn(choice, 1),
            (Press, Control::Field(field, text, _)) => platform::ask_text(field.prompt(), text),
            (Type(typed), &Control::Field(field, ..)) => forms.edit(field, |text| *text += typed),
            (Replace(new), &Control::Field(field, ..)) => {
                forms.edit(field, |text| text.clone_from(new))
            }
            (Erase, &Control::Field(field, ..)) => forms.edit(field, |text| _ = text.pop()),
            (Bind(key), _) if let Menu::AwaitKey(index) = page.menu => {
                BINDINGS[index].rebind(key, &mut forms.preferences);
                forms.orders.write(Order::Back);
            }
            (Confirm | Type(_) | Replace(_) | Erase | Bind(_), _) => {}
        }
    }
    inputs.clear();
}

pub fn take_orders(
    mut orders: MessageReader<Order>,
    mut menus: ResMut<Menus>,
    mut preferences: ResMut<Preferences>,
    mut exit: MessageWriter<AppExit>,
) {
    for order in orders.read() {
        match (order, menus.top()) {
            (&Order::Open(menu), _) => menus.open(menu),
            (Order::Back, None) => menus.open(Menu::Pause),
            // Between floors there is no other way to the title or the settings.
            (Order::Back, Some(Menu::Boons)) => menus.open(Menu::Pause),
            (Order::Back, Some(menu)) if !menu.is_fixed() => _ = menus.0.pop(),
            (Order::Accept(_), _) => menus.close_all(),
            (Order::ResetKeys, _) => preferences.bindings.clear(),
            (Order::Quit, _) => _ = exit.write(AppExit::Success),
            _ => {}
        }
    }
}
