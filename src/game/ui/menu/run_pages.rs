//! What Descent's menus say.

use super::Row;
use super::pages::{button, card};
use crate::game::generation::Purpose;
use crate::game::input::Order;
use crate::game::keeping::Verdict;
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
        card(
            boon.name(),
            boon.description().into(),
            Order::Act(Action::Choose(index)),
        )
    });
    [Row::Heading("Choose a boon".into()), Row::Note(state)]
        .into_iter()
        .chain(cards)
        .collect()
}

pub fn run_end(run: &Run, clock: &Clock, verdict: &Verdict, purpose: Purpose) -> Vec<Row> {
    let (heading, cause, onward) = match run.phase() {
        Phase::Dead(cause) => (
            "You fell",
            cause.to_string(),
            button("Same seed", Order::Restart),
        ),
        _ if purpose == Purpose::Watch => (
            "Victory!",
            "That was the replay.".into(),
            button("Play it", Order::Restart),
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
    let best = if verdict.recorded.beaten.score {
        "best!  "
    } else {
        ""
    };
    let mut rows = vec![
        Row::Heading(heading.into()),
        Row::Note(cause),
        Row::Figure("Depth".into(), run.depth().to_string(), None),
        Row::Figure("Score".into(), format!("{best}{}", run.score()), None),
        Row::Figure("Time".into(), clock.to_string(), None),
        Row::Figure("Seed".into(), abridged(&run.seed().to_string(), 20), None),
    ];
    rows.extend(choices);
    rows.extend(
        verdict
            .recorded
            .replay
            .is_some()
            .then(|| button("Replay", Order::WatchLast)),
    );
    rows.extend([
        button("Share", Order::Share),
        button("Title", Order::ToTitle),
    ]);
    rows
}

/// How the run stands, for the pause menu.
pub fn standing(run: &Run) -> Vec<Row> {
    let boons: Vec<_> = run.hero().boons().iter().map(|boon| boon.name()).collect();
    let boons = (!boons.is_empty()).then(|| Row::Note(boons.join(", ")));
    boons
        .into_iter()
        .chain([Row::Note(format!("Score {}", run.score()))])
        .collect()
}

pub fn give_up() -> Vec<Row> {
    vec![
        Row::Heading("Give up?".into()),
        Row::Note("The run ends here, and its score is not recorded. Leaving for the title screen keeps it.".into()),
        button("Keep going", Order::Back),
        button("End the run", Order::GiveUp),
    ]
}
