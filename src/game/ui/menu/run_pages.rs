//! What Descent's menus say.

use super::pages::button;
use super::{Control, Menu, Row};
use crate::game::input::Order;
use crate::game::modes::Clock;
use crate::game::ui::theme::abridged;
use crate::rules::Action;
use crate::rules::descent::{Phase, Run};

pub fn boons(run: &Run) -> Vec<Row> {
    let Phase::Choosing(offer) = run.phase() else {
        return Vec::new();
    };
    let hero = run.hero();
    let state = format!(
        "♥ {}/{} · oil {} · floor {} next",
        hero.health(),
        hero.max_health(),
        hero.oil(),
        run.depth() + 1
    );
    let cards = (0..).zip(offer).map(|(index, boon)| {
        Row::Control(
            boon.name(),
            Control::Card(Order::Act(Action::Choose(index)), boon.description()),
        )
    });
    [Row::Heading("Choose a boon".into()), Row::Note(state)]
        .into_iter()
        .chain(cards)
        .collect()
}

pub fn run_end(run: &Run, clock: &Clock) -> Vec<Row> {
    let (heading, cause, onward) = match run.phase() {
        Phase::Dead(cause) => (
            "You fell",
            cause.to_string(),
            button("Same seed", Order::Restart),
        ),
        _ => (
            "Victory!",
            "You found the way through. The stairs go on, for those who dare.".into(),
            button("Go deeper", Order::Act(Action::Continue)),
        ),
    };
    let mut choices = [onward, button("New run", Order::NewMaze)];
    if run.phase() != Phase::Victory {
        choices.reverse();
    }
    let mut rows = vec![
        Row::Heading(heading.into()),
        Row::Note(cause),
        Row::Figure("Depth", run.depth().to_string(), None),
        Row::Figure("Score", run.score().to_string(), None),
        Row::Figure("Time", clock.to_string(), None),
        Row::Figure("Seed", abridged(&run.seed().to_string(), 20), None),
    ];
    rows.extend(choices);
    rows.extend([
        button("Share", Order::Share),
        button("Title", Order::ToTitle),
    ]);
    rows
}

pub fn pause(run: &Run) -> Vec<Row> {
    let boons: Vec<_> = run.hero().boons().iter().map(|boon| boon.name()).collect();
    let mut rows = vec![Row::Heading("Paused".into())];
    rows.extend((!boons.is_empty()).then(|| Row::Note(boons.join(", "))));
    rows.extend([
        Row::Figure("Score", run.score().to_string(), None),
        button("Resume", Order::Back),
        button("Share", Order::Share),
        button("Controls", Order::Open(Menu::Controls)),
        button("Title screen", Order::ToTitle),
    ]);
    rows
}
