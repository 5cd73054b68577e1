//! Asks before help that has a price. The rules say what that is.

use bevy::prelude::*;

use crate::game::base::{Intent, Menu, MenuKind, Menus, Row, Turns, button};
use crate::msg;
use crate::rules::{Action, Price};
use crate::text::Message;

const QUESTION: Menu = Menu::new("question", MenuKind::Dialog, question_rows);

#[derive(Resource)]
struct Question {
    /// Which pair of messages asks it.
    topic: &'static str,
    price: Message,
    accept: Intent,
}

/// Does `then` once the thread's `price` is paid, asking first if that is called for.
pub fn ask_for_help(commands: &mut Commands, price: Price, topic: &'static str, then: Intent) {
    ask_to_pay(commands, price, Action::CallThread, topic, then);
}

/// The same for help that is paid for by `payment`.
pub fn ask_to_pay(
    commands: &mut Commands,
    price: Price,
    payment: Action,
    topic: &'static str,
    then: Intent,
) {
    match price {
        Price::Free => commands.queue(then),
        Price::Assisted => commands.queue(paying(payment, then)),
        Price::Ask(price) => {
            commands.insert_resource(Question {
                topic,
                price,
                accept: paying(payment, then),
            });
            commands.queue(Intent::Open(QUESTION));
        }
    }
}

fn paying(payment: Action, then: Intent) -> Intent {
    Intent::run(move |world| {
        world.resource_mut::<Menus>().close_all();
        act(payment).apply(world);
        then.clone().apply(world);
    })
}

/// Takes `action` for the player, if they are playing.
pub fn act(action: Action) -> Intent {
    Intent::run(move |world| _ = world.run_system_cached_with(apply, action))
}

fn apply(In(action): In<Action>, mut turns: Turns) {
    if turns.session().replay().is_some() {
        turns.apply(action);
    }
}

fn question_rows(world: &World, _: usize) -> Vec<Row> {
    let Question {
        topic,
        price,
        accept,
    } = world.resource();
    let mut answers = [
        button(Message::of("accept", *topic), accept.clone()),
        button(msg!("help-no-thanks"), Intent::Back),
    ];
    // Space asks this one, and presses the first button too. Twice over, it must not say yes.
    if *topic == "walk" {
        answers.reverse();
    }
    [
        Row::Heading(Message::of("question", *topic)),
        Row::Note(price.clone()),
    ]
    .into_iter()
    .chain(answers)
    .collect()
}
