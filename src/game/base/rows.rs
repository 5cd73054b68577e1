//! The rows and words that most pages are made of.

use bevy::ecs::component::Mutable;
use bevy::prelude::*;

use super::{Control, Intent, Menu, Row};
use crate::msg;
use crate::session::thumbnail::Thumbnail;
use crate::text::Message;

/// A button.
pub fn button(label: Message, intent: Intent) -> Row {
    Row::Control(label, Control::Button(intent))
}

/// A button that opens `menu`.
pub fn opener(label: Message, menu: Menu) -> Row {
    button(label, Intent::Open(menu))
}

/// The button that closes a menu.
pub fn back() -> Row {
    button(msg!("back"), Intent::Back)
}

/// A button with a sentence under its label.
pub fn card(label: Message, text: Message, picture: Option<Thumbnail>, intent: Intent) -> Row {
    Row::Control(label, Control::Card(intent, text, picture))
}

/// A setting of the resource `R`, which `turn` moves on by 1 or by -1.
pub fn choice<R: Resource<Mutability = Mutable>>(
    label: Message,
    value: Message,
    turn: fn(&mut R, isize),
) -> Row {
    let ways = [-1, 1].map(|by| Intent::run(move |world| turn(&mut world.resource_mut(), by)));
    Row::Control(label, Control::Choice(value, ways))
}

/// A name and a value.
pub fn figure(name: Message, value: impl ToString) -> Row {
    Row::Figure(name, Message::verbatim(value), None)
}

/// `value`, marked if it has beaten a record.
pub fn best_if(is_best: bool, value: impl ToString) -> Message {
    if is_best {
        msg!("best", value = value.to_string())
    } else {
        Message::verbatim(value)
    }
}

/// The value of a switch.
pub fn on_off(is_on: bool) -> Message {
    if is_on { msg!("on") } else { msg!("off") }
}

/// The value `by` places on from `now`, going round at the ends.
pub fn turned<T: Copy + PartialEq>(values: &[T], now: T, by: isize) -> T {
    let index = values.iter().position(|&value| value == now).unwrap_or(0);
    values[(index as isize + by).rem_euclid(values.len() as isize) as usize]
}

/// `text` on one line, cut to its first `most` characters.
pub fn abridged(text: &str, most: usize) -> String {
    let shown = text
        .chars()
        .take(most)
        .map(|c| if c.is_control() { ' ' } else { c });
    shown.chain(text.chars().nth(most).map(|_| '…')).collect()
}
