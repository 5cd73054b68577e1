//! The pause menu, the debrief after a maze, and a Daily's result.

use bevy::prelude::*;

use super::parts::{best_if, button, replay_button};
use super::{Menu, Row, run_pages};
use crate::daily::Date;
use crate::game::draw::ribbon::Style;
use crate::game::generation::{CurrentMap, Purpose};
use crate::game::input::Order;
use crate::game::keeping::Verdict;
use crate::game::modes::Clock;
use crate::game::ui::theme::abridged;
use crate::launch::Launch;
use crate::replay::{self, counted};
use crate::rules::{Basis, Level, Rating};
use crate::storage::Records;

pub fn pause(map: &CurrentMap, has_last_try: bool) -> Vec<Row> {
    let mut rows = vec![Row::Heading("Paused".into())];
    rows.extend(map.run().into_iter().flat_map(run_pages::standing));
    rows.extend(
        map.launch
            .seed()
            .map(|seed| Row::Note(format!("Seed {}", abridged(&seed.to_string(), 20)))),
    );
    rows.push(button("Resume", Order::Back));
    rows.extend(has_last_try.then(|| button("Last try", Order::Undo)));
    match map.launch.run_seed() {
        _ if map.purpose == Purpose::Watch => rows.extend([
            button("Play it yourself", Order::Restart),
            button("Save the replay", Order::SaveReplay),
        ]),
        Some(_) => rows.push(button("Give up", Order::Open(Menu::GiveUp))),
        None if map.options().is_none() => rows.extend([
            button("Restart", Order::Restart),
            button("New maze", Order::NewMaze),
            button("Open in the Lab", Order::Study),
        ]),
        None => rows.extend([
            button("Restart", Order::Restart),
            button("New maze", Order::NewMaze),
            button("Choose a maze", Order::Open(Menu::Setup)),
        ]),
    }
    rows.push(button("Controls", Order::Open(Menu::Controls)));
    rows.extend(
        (!matches!(map.launch, Launch::Opened { .. })).then(|| button("Share", Order::Share)),
    );
    rows.extend(
        map.maze()
            .map(|_| button("Export", Order::Open(Menu::Export))),
    );
    rows.extend([
        button("My mazes", Order::Open(Menu::Games)),
        button("Settings", Order::Open(Menu::Settings)),
        button("Title screen", Order::ToTitle),
    ]);
    rows
}

pub fn debrief(level: &Level, launch: &Launch, clock: &Clock, verdict: &Verdict) -> Vec<Row> {
    let (rating, trail) = (Rating::of(level), level.trail());
    let judgement = match (rating.basis, trail.steps().saturating_sub(level.par())) {
        (Basis::Assisted, _) => "Assisted: A* showed the way.".into(),
        (_, 0) => "The shortest way there is!".into(),
        (Basis::Par, over) => format!("{} over par.", counted(over, "step")),
        (Basis::Retracing, _) => match trail.retraced() {
            0 => "No step retraced needlessly.".into(),
            steps => format!("Retraced needlessly: {steps}"),
        },
    };
    let beaten = verdict.recorded.beaten;
    let figure = |name: &str, value: String, is_best, colour| {
        Row::Figure(name.into(), best_if(is_best, value), Some(colour))
    };
    let mut rows = vec![
        Row::Stars(rating.stars),
        Row::Note(judgement),
        figure(
            "Your steps",
            trail.steps().to_string(),
            beaten.steps,
            Style::TRAIL.colour(),
        ),
        figure("Par", level.par().to_string(), false, Style::PAR.colour()),
        figure(
            "Time",
            clock.to_string(),
            beaten.time || beaten.ghost,
            Color::NONE,
        ),
    ];
    if let Launch::Daily(_) = launch {
        rows.extend((verdict.streak > 0).then(|| {
            figure(
                "Daily streak",
                verdict.streak.to_string(),
                false,
                Color::NONE,
            )
        }));
        rows.extend([
            button("Copy result", Order::Share),
            button("Retry", Order::Restart),
        ]);
    } else {
        let pass_on = match launch {
            Launch::Opened { .. } => button("Export", Order::Open(Menu::Export)),
            _ => button("Share", Order::Share),
        };
        rows.extend([
            button("Next maze", Order::NextMaze),
            button("Retry", Order::Restart),
            pass_on,
        ]);
    }
    rows.extend(replay_button(verdict));
    let study = if matches!(launch, Launch::Opened { .. }) {
        "Open in the Lab"
    } else {
        "How was this made?"
    };
    rows.extend([button("Title", Order::ToTitle), button(study, Order::Study)]);
    rows
}

pub fn daily_result(date: Date, records: &Records) -> Vec<Row> {
    let figure = |name: &str, value: String| Row::Figure(name.into(), value, None);
    let mut rows = vec![Row::Heading(format!("Daily {date}"))];
    if let Some(result) = records.daily_result(date) {
        rows.push(Row::Stars(result.stars));
        rows.extend(
            result
                .assisted
                .then(|| Row::Note("Assisted: A* showed the way.".into())),
        );
        rows.extend([
            figure("Your steps", result.steps.to_string()),
            figure("Par", result.par.to_string()),
            figure("Time", replay::clock(result.millis)),
            figure("Daily streak", records.streak(Date::today()).to_string()),
        ]);
    }
    rows.extend([
        button("Copy result", Order::Share),
        button("Play again", Order::Back),
        button("Title", Order::ToTitle),
    ]);
    rows
}
