//! Descent's menus.

use bevy::prelude::*;

use super::controls;
use crate::game::base::{
    Menu, MenuKind, ModeScreens, Row, Session, abridged, back, button, figure, opener,
};
use crate::game::player::help::act;
use crate::game::shell::ending::{run_result, score_figure};
use crate::game::shell::map_form::seed_form;
use crate::game::shell::pause::pause_rows;
use crate::modes::descent::{Descent, GO_ON, Moment, Phase, Run, RunResult, Runs, SecondRuns};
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
        controls: Some(controls::list),
        records: Some(records),
        ..default()
    };
    screens.add(app, &Descent);
}

const LAST_TURNS: Menu = Menu::new("last-turns", MenuKind::Dialog, last_turns);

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
    let figures = vec![
        figure(msg!("descent-depth"), run.depth()),
        score_figure(world, msg!("descent-score"), run.score()),
    ];
    let mut rows = run_result(world, words, figures, go_on);
    if matches!(run.phase(), Phase::Dead(_)) && run.last_turns().next().is_some() {
        rows.insert(
            rows.len() - 1,
            opener(msg!("descent-last-turns"), LAST_TURNS),
        );
    }
    rows
}

/// What was shown before each, what the player did, and what it cost.
fn last_turns(world: &World, _: usize) -> Vec<Row> {
    let turn = |moment: &Moment| {
        let attacks = moment
            .monsters
            .iter()
            .filter(|(_, next)| next.kind.is_attack());
        let threats = attacks.map(|(monster, next)| {
            msg!(
                "descent-threat",
                monster = monster.kind.name(),
                about = next.kind.name()
            )
        });
        let seen = Message::joined(
            &msg!("list"),
            [msg!("descent-hearts", health = moment.health)]
                .into_iter()
                .chain(threats),
        );
        [
            Row::Note(seen),
            if moment.wounds.is_empty() {
                Row::Note(moment.message())
            } else {
                Row::Problem(moment.message())
            },
        ]
    };
    let turns = world
        .resource::<Session>()
        .game_as::<Run>()
        .into_iter()
        .flat_map(Run::last_turns);
    [Row::Heading(msg!("descent-last-turns"))]
        .into_iter()
        .chain(turns.flat_map(turn))
        .chain([back()])
        .collect()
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
    let (SecondRuns(second), Runs(first)) = (records.get(assisted), records.get(assisted));
    let note = (!first.is_empty()).then(|| Row::Note(msg!("records-first-rules")));
    second
        .into_iter()
        .map(row)
        .chain(note)
        .chain(first.into_iter().map(row))
        .collect()
}
