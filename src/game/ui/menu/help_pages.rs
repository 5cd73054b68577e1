//! The question that comes before help which has a price.

use super::Row;
use super::parts::button;
use crate::game::input::{Help, Order};
use crate::rules::Game;

pub fn ask(help: Help, game: Option<&Game>) -> Vec<Row> {
    let (question, yes) = match help {
        Help::Thread => ("Call the thread?", "Call it"),
        Help::Walk => ("Walk the thread?", "Walk it"),
        Help::Explore => ("Explore for you?", "Explore"),
        Help::Travel => ("Let A* take you?", "Take me there"),
    };
    let price = match (help, game.filter(|game| game.run().is_some())) {
        (_, Some(run)) => format!(
            "It burns {} oil, and the run counts as assisted.",
            run.thread_cost()
        ),
        (Help::Travel, _) => {
            "You have not found that way yet, so this maze then counts as assisted.".into()
        }
        _ => "This maze then counts as assisted.".into(),
    };
    vec![
        Row::Heading(question.into()),
        Row::Note(price),
        button(yes, Order::Accept(help)),
        button("No, thanks", Order::Back),
    ]
}
