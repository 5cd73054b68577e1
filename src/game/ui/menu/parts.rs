//! The rows and words that pages are made of.

use std::fmt::Display;

use super::forms::Choice;
use super::{Control, Row};
use crate::game::input::Order;
use crate::game::keeping::Verdict;

pub fn button(label: &str, order: Order) -> Row {
    Row::Control(label.into(), Control::Button(order))
}

pub fn card(label: &str, text: String, order: Order) -> Row {
    Row::Control(label.into(), Control::Card(order, text, None))
}

pub fn choice(label: &str, choice: Choice, value: &str) -> Row {
    Row::Control(label.into(), Control::Choice(choice, capitalised(value)))
}

/// The way to the replay of the game that has just ended, if it was kept.
pub fn replay_button(verdict: &Verdict) -> Option<Row> {
    let kept = verdict.recorded.replay.as_ref();
    kept.map(|_| button("Replay", Order::WatchLast))
}

/// `value`, marked if it has beaten a record.
pub fn best_if(is_best: bool, value: impl Display) -> String {
    format!("{}{value}", if is_best { "best!  " } else { "" })
}

pub fn on_off(is_on: bool) -> &'static str {
    if is_on { "on" } else { "off" }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}

/// A page of inputs, each with what it does.
pub fn control_list<'a>(controls: impl Iterator<Item = (&'a str, &'a str)>) -> Vec<Row> {
    let mut rows = vec![Row::Heading("Controls".into())];
    rows.extend(controls.map(|(input, effect)| Row::Binding(input.into(), effect.into())));
    rows.push(button("Back", Order::Back));
    rows
}
