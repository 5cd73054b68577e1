//! Descent's menus.

use bevy::prelude::*;

use crate::game::base::{
    Device, FrameSet, Intent, Menu, MenuKind, Menus, ModeScreens, Place, Press, Row, Session,
    Shortcut, Shortcuts, abridged, button, card, figure, not_paused, opener,
};
use crate::game::player::help::act;
use crate::game::player::hero::Hero;
use crate::game::shell::controls::game_controls;
use crate::game::shell::ending::{run_result, score_figure};
use crate::game::shell::map_form::seed_form;
use crate::game::shell::pause::pause_rows;
use crate::modes::descent::{CHOOSE, Descent, GO_ON, Phase, Run, RunResult, Runs};
use crate::msg;
use crate::session::storage::Records;
use crate::text::Message;

pub fn plugin(app: &mut App) {
    let title = |world: &World| {
        vec![(
            opener(msg!("mode-descent"), seed_form(world, &Descent)),
            msg!("descent-about"),
        )]
    };
    let screens = ModeScreens {
        title: Some(title),
        pause: Some(pause),
        ending: Some(ending),
        controls: Some(controls),
        records: Some(records),
        ..default()
    };
    screens.add(app, &Descent);
    let choosing = ["1", "2", "3"].into_iter().zip(CHOOSE);
    Shortcuts::add(
        app,
        choosing.flat_map(|(key, action)| {
            // A quick player presses it before the menu has opened.
            [Place::Play, Place::Menu(BOONS)].map(|place| {
                Shortcut::new("boon", &[Press::Key(key)], place, act(action)).only_in(&Descent)
            })
        }),
    );
    app.add_systems(
        Update,
        offer_boons.run_if(not_paused).in_set(FrameSet::Describe),
    );
}

const BOONS: Menu = Menu::new("boons", MenuKind::Interlude, boons);

fn offer_boons(mut menus: ResMut<Menus>, hero: Single<&Hero>, session: Res<Session>) {
    let is_choosing = session
        .replay()
        .and(session.game_as::<Run>())
        .is_some_and(|run| matches!(run.phase(), Phase::Choosing(_)));
    match (
        is_choosing && hero.has_arrived(),
        menus.fixed() == Some(BOONS),
    ) {
        (true, false) => menus.replace(BOONS),
        (false, true) => menus.close_all(),
        _ => {}
    }
}

fn boons(world: &World, _: usize) -> Vec<Row> {
    let Some((run, Phase::Choosing(offer))) = world
        .resource::<Session>()
        .game_as::<Run>()
        .map(|run| (run, run.phase()))
    else {
        return Vec::new();
    };
    let hero = run.hero();
    let state = msg!(
        "descent-between-floors",
        health = hero.health(),
        most = hero.max_health(),
        oil = hero.oil(),
        depth = run.depth() + 1
    );
    let mut rows = vec![Row::Heading(msg!("descent-choose-boon")), Row::Note(state)];
    rows.extend(
        offer
            .into_iter()
            .zip(CHOOSE)
            .map(|(boon, action)| card(boon.name(), boon.description(), None, act(action))),
    );
    rows.push(button(msg!("pause"), Intent::Back));
    rows
}

fn pause(world: &World) -> Vec<Row> {
    let standing = |run: &Run| {
        let boons = Message::joined(
            &msg!("list"),
            run.hero().boons().iter().map(|boon| boon.name()),
        );
        [boons, msg!("descent-score-score", score = run.score())]
            .into_iter()
            .filter(|note| !note.is_empty())
            .map(Row::Note)
            .collect()
    };
    pause_rows(
        world,
        world
            .resource::<Session>()
            .game_as()
            .map(standing)
            .unwrap_or_default(),
        Vec::new(),
    )
}

fn ending(world: &World) -> Vec<Row> {
    let Some(run) = world.resource::<Session>().game_as::<Run>() else {
        return Vec::new();
    };
    let (words, go_on) = match run.phase() {
        Phase::Dead(cause) => ([msg!("descent-you-fell"), cause.message()], None),
        _ if world.resource::<Session>().replay().is_none() => (
            [msg!("descent-victory"), msg!("descent-victory-watched")],
            None,
        ),
        _ => (
            [msg!("descent-victory"), msg!("descent-victory-note")],
            Some(button(msg!("descent-go-deeper"), act(GO_ON))),
        ),
    };
    run_result(
        world,
        words,
        vec![
            figure(msg!("descent-depth"), run.depth()),
            score_figure(world, msg!("descent-score"), run.score()),
        ],
        go_on,
    )
}

fn controls(world: &World) -> Vec<Row> {
    let mut rows = game_controls(world, &["explore", "wait", "drink", "dig"]);
    rows.extend(
        (*world.resource::<Device>() == Device::Touch)
            .then(|| Row::Binding(msg!("descent-hold"), msg!("descent-what-this"))),
    );
    rows
}

fn records(records: &Records, assisted: bool) -> Vec<Row> {
    let row = |RunResult {
                   seed,
                   score,
                   depth,
                   won,
                   ..
               }| {
        figure(
            msg!(
                "descent-record",
                depth,
                star = if won { " ★" } else { "" },
                seed = abridged(&seed, 9)
            ),
            score,
        )
    };
    records
        .get::<Runs>(assisted)
        .0
        .into_iter()
        .map(row)
        .collect()
}
