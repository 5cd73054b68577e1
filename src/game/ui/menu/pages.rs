//! Chooses what the top menu says, and words the pause's and the debrief's.

use std::fmt::Display;

use bevy::prelude::*;

use super::forms::{Choice, Forms};
use super::{
    Control, Menu, Menus, OpenPage, Page, Row, file_pages, kept_pages, run_pages, settings_pages,
    title_page,
};

use crate::game::draw::ribbon::Style;
use crate::game::files::Offer;
use crate::game::generation::{CurrentMap, Purpose};
use crate::game::input::Order;
use crate::game::keeping::{Catalogue, Verdict};
use crate::game::modes::Clock;

use crate::game::ui::Layout;
use crate::launch::Launch;
use crate::rules::{Basis, Level, Rating};

/// Describes the top menu afresh each frame. It is drawn again only when that differs.
pub fn compose(
    mut open: ResMut<OpenPage>,
    menus: Res<Menus>,
    forms: Forms,
    catalogue: Res<Catalogue>,
    verdict: Res<Verdict>,
    map: Res<CurrentMap>,
    clock: Res<Clock>,
    offer: Option<Res<Offer>>,
    layout: Res<Layout>,
) {
    let settings = &forms.preferences;
    let rows = |menu| match menu {
        Menu::Main => title_page::main_menu(&catalogue, menus.focus()),
        Menu::Setup => forms
            .setup
            .rows(map.lab().is_some(), menus.focus(), &layout),
        Menu::Run(mode) => forms.setup.run_rows(mode),
        Menu::Games => kept_pages::games(&catalogue),
        Menu::Records => forms.records.rows(&catalogue.records),
        Menu::Replays => kept_pages::replays(&catalogue),
        Menu::Settings => settings_pages::settings(settings),
        Menu::Keys => settings_pages::keys(settings),
        Menu::AwaitKey(index) => settings_pages::await_key(index),
        Menu::Offer => offer.as_deref().map(file_pages::offer).unwrap_or_default(),
        Menu::Export => file_pages::export(&forms.export),
        Menu::Controls if map.lab().is_some() => file_pages::lab_controls(layout.device),
        Menu::Controls => settings_pages::controls(layout.device, settings, map.game()),
        Menu::Pause => map.lab().map_or_else(|| pause(&map), file_pages::lab),
        Menu::GiveUp => run_pages::give_up(),
        Menu::Boons => map.run().map(run_pages::boons).unwrap_or_default(),
        Menu::RunEnd => map
            .game()
            .map(|game| run_pages::run_end(game, &clock, &verdict, map.purpose))
            .unwrap_or_default(),
        Menu::Debrief => map
            .level()
            .map(|level| debrief(level, &map.launch, &clock, &verdict))
            .unwrap_or_default(),
    };
    open.page = menus.top().map(|menu| Page::new(menu, rows(menu), &layout));
    open.focus = menus.focus().min(open.last_control());
}

pub fn button(label: &str, order: Order) -> Row {
    Row::Control(label.into(), Control::Button(order))
}

pub fn card(label: &str, text: String, order: Order) -> Row {
    Row::Control(label.into(), Control::Card(order, text))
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

fn pause(map: &CurrentMap) -> Vec<Row> {
    let mut rows = vec![Row::Heading("Paused".into())];
    rows.extend(map.run().into_iter().flat_map(run_pages::standing));
    rows.push(button("Resume", Order::Back));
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
        button("Settings", Order::Open(Menu::Settings)),
        button("Title screen", Order::ToTitle),
    ]);
    rows
}

fn debrief(level: &Level, launch: &Launch, clock: &Clock, verdict: &Verdict) -> Vec<Row> {
    let (rating, trail) = (Rating::of(level), level.trail());
    let judgement = match (rating.basis, trail.steps().saturating_sub(level.par())) {
        (Basis::Assisted, _) => "Assisted: A* showed the way.".into(),
        (_, 0) => "The shortest way there is!".into(),
        (Basis::Par, over) => format!("{over} steps over par."),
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
