//! Moves the focus and works the controls.

use bevy::prelude::*;

use super::arrange::Fit;
use crate::game::base::{
    AskText, Bindings, Control, Field, Intent, MenuInput, MenuKind, Menus, OpenPage, Preferences,
};
use crate::map::Direction;

const LONGEST_TEXT: usize = 200;

pub fn navigate(
    mut commands: Commands,
    mut inputs: MessageReader<MenuInput>,
    mut intents: MessageWriter<Intent>,
    mut menus: ResMut<Menus>,
    mut preferences: ResMut<Preferences>,
    bindings: Res<Bindings>,
    open: Res<OpenPage>,
    fit: Res<Fit>,
) {
    use MenuInput::*;
    // Input that was aimed at a page which has just been replaced is dropped.
    let Some(page) = fit
        .page
        .as_ref()
        .filter(|page| Some(page.menu) == menus.top())
    else {
        return inputs.clear();
    };
    let first_button = || {
        open.controls().find_map(|control| match control {
            // One that opens a page is another setting.
            Control::Button(Intent::Open(_)) => None,
            Control::Button(intent) => Some(intent),
            _ => None,
        })
    };
    let edit = |field: &Field, mut text: String| {
        let (edit, index) = (field.edit, page.menu.index);
        text.truncate(text.floor_char_boundary(LONGEST_TEXT));
        Intent::run(move |world| edit(world, index, text.clone()))
    };
    for input in inputs.read() {
        let focus = menus.focus().min(open.controls().count().saturating_sub(1));
        let Some(control) = open.controls().nth(focus) else {
            continue;
        };
        let mut move_to = |index| {
            menus.set_focus(index);
            None
        };
        let intent = match (input, control) {
            (&Focus(index), _) => move_to(index),
            (&Next { backward }, _) => move_to(page.next(focus, backward)),
            (Move(Direction::West), Control::Choice(_, [before, _])) => Some(before.clone()),
            (Move(Direction::West | Direction::East), Control::Field(_)) => None,
            (
                Confirm | Press,
                Control::Button(intent)
                | Control::Card(intent, ..)
                | Control::Key(intent, _)
                | Control::Toggle(intent, ..),
            ) => Some(intent.clone()),
            // As in any form, Enter on a setting submits the whole.
            (Confirm, _) if page.menu.kind == MenuKind::Form => first_button().cloned(),
            (Move(Direction::East) | Confirm | Press, Control::Choice(_, [_, after])) => {
                Some(after.clone())
            }
            (&Move(direction), _) => move_to(page.beside(focus, direction)),
            (Confirm, Control::Field(_)) => Some(Intent::Back),
            (Press, Control::Field(field)) => {
                commands.trigger(AskText(field.prompt.clone(), field.text.clone()));
                None
            }
            (Type(typed), Control::Field(field)) => Some(edit(field, field.text.clone() + typed)),
            (Replace(new), Control::Field(field)) => Some(edit(field, new.clone())),
            (Erase, Control::Field(field)) => Some(edit(
                field,
                field.text[..field
                    .text
                    .floor_char_boundary(field.text.len().saturating_sub(1))]
                    .into(),
            )),
            (Bind(key), _) if open.awaits_key() => {
                bindings.rebind(page.menu.index, key, &mut preferences);
                Some(Intent::Back)
            }
            (Type(_) | Replace(_) | Erase | Bind(_), _) => None,
        };
        if let Some(intent) = intent {
            intents.write(intent);
            // The rest was aimed at the page that this intent changes.
            break;
        }
    }
    inputs.clear();
}
