//! What the menus of Descent and Endless say.

use super::Row;
use super::parts::{best_if, button, card, replay_button};
use crate::game::generation::{CurrentMap, Purpose};
use crate::game::input::Order;
use crate::game::keeping::Verdict;
use crate::game::modes::Clock;
use crate::game::ui::theme::abridged;
use crate::replay::counted;
use crate::rules::descent::{Phase, Run};
use crate::rules::{Action, Game};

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
        .chain([button("Pause", Order::Back)])
        .collect()
}

pub fn run_end(game: &Game, clock: &Clock, verdict: &Verdict, map: &CurrentMap) -> Vec<Row> {
    let figure = |name: &str, value: String| Row::Figure(name.into(), value, None);
    let score = |score| best_if(verdict.recorded.beaten.score, score);
    let again = |label| {
        [
            button("New run", Order::NewMaze),
            button(label, Order::Restart),
        ]
    };
    let given_up = || {
        (
            "Given up",
            "You turned back.".to_owned(),
            again("Same seed"),
        )
    };
    let (heading, cause, figures, seed, choices) = match game {
        Game::Maze(_) => return Vec::new(),
        Game::Endless(journey) => {
            let short_by = counted(journey.beacon_distance(), "tile");
            let figures = [
                figure("Beacons", score(journey.beacons_reached())),
                figure("Steps", journey.steps().to_string()),
            ];
            let (heading, cause, choices) = match map.is_given_up() {
                true => given_up(),
                false => (
                    "Darkness",
                    format!("Your lantern went out, {short_by} from the next beacon."),
                    again("Same seed"),
                ),
            };
            (heading, cause, figures, journey.seed(), choices)
        }
        Game::Descent(run) => {
            let (heading, cause, choices) = match run.phase() {
                _ if map.is_given_up() => given_up(),
                Phase::Dead(cause) => ("You fell", cause.to_string(), again("Same seed")),
                _ if map.purpose == Purpose::Watch => {
                    ("Victory!", "That was the replay.".into(), again("Play it"))
                }
                _ => (
                    "Victory!",
                    "You found the way through. The stairs go on, for those who dare.".into(),
                    [
                        button("Go deeper", Order::Act(Action::Continue)),
                        button("New run", Order::NewMaze),
                    ],
                ),
            };
            let figures = [
                figure("Depth", run.depth().to_string()),
                figure("Score", score(run.score())),
            ];
            (heading, cause, figures, run.seed(), choices)
        }
    };
    let mut rows = vec![Row::Heading(heading.into()), Row::Note(cause)];
    rows.extend(figures);
    rows.extend([
        figure("Time", clock.to_string()),
        figure("Seed", abridged(&seed.to_string(), 20)),
    ]);
    rows.extend(choices);
    rows.extend(replay_button(verdict));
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
        Row::Note("The run ends here, with the score it has. To come back to it later, leave for the title screen instead.".into()),
        button("Keep going", Order::Back),
        button("End the run", Order::GiveUp),
    ]
}
