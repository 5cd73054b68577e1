//! Carries out what the Lab's keys and buttons ask for.

use bevy::prelude::*;

use super::choices::{LabChoice, Turn};
use super::code_panel::CodePanel;
use super::cursor::{Cursor, has_timeline};
use super::keys::LabOrder;
use super::lessons::{LESSONS, Pick, spec_of, taking};
use super::transport::Transport;
use crate::game::base::{Device, Exhibit, Intent, Notice, Share, turned};
use crate::game::shell::scenes::{another, starting};
use crate::game::view::layout::Layout;
use crate::modes::lab::{Lab, Playable, Stage, Step, View as LabView};
use crate::modes::maze::Maze;
use crate::rules::OpenedMap;
use crate::session::GameSpec;

pub fn take_orders(
    mut commands: Commands,
    mut orders: MessageReader<LabOrder>,
    mut turns: MessageReader<Turn>,
    mut exhibit: ResMut<Exhibit>,
    mut transport: ResMut<Transport>,
    mut cursor: ResMut<Cursor>,
    mut panel: ResMut<CodePanel>,
    mut pick: ResMut<Pick>,
    device: Res<Device>,
    layout: Res<Layout>,
) {
    let Some(lab) = exhibit.get_mut::<Lab>() else {
        return;
    };
    for &Turn(choice, by) in turns.read() {
        cursor.lift_pen(lab);
        choice.turn(&mut commands, lab, by);
        transport.is_playing = true;
    }
    for &order in orders.read() {
        let order = in_lesson(order, lab, &pick);
        if order != LabOrder::PlayOrPen {
            // A finger leaves no pointer behind, and the tile's words stand in the caption's place.
            cursor.at.take_if(|_| *device == Device::Touch);
            cursor.lift_pen(lab);
        }
        match order {
            LabOrder::PlayOrPen if lab.awaits_prediction() => pick.0 = Some(0),
            LabOrder::PlayOrPen if has_timeline(lab) => transport.toggle(lab),
            LabOrder::PlayOrPen => cursor.toggle_pen(lab),
            LabOrder::View(view) => show(lab, &mut transport, view),
            LabOrder::NextView => show(lab, &mut transport, turned(lab.views(), lab.view(), 1)),
            LabOrder::Step(by) => transport.seek(lab, lab.target().saturating_add_signed(by)),
            LabOrder::ToStart => transport.seek(lab, 0),
            LabOrder::ToEnd => transport.seek(lab, Step::MAX),
            LabOrder::Speed(by) => transport.change_speed(lab, by),
            LabOrder::ToggleCode => panel.toggle(&layout),
            LabOrder::Brush(brush) => lab.set_brush(brush),
            LabOrder::NextBrush => LabChoice::Brush.turn(&mut commands, lab, 1),
            LabOrder::Undo if lab.view() == LabView::Edit => lab.undo(),
            LabOrder::Redo if lab.view() == LabView::Edit => lab.redo(),
            LabOrder::Blank if lab.view() == LabView::Edit => lab.blank(),
            LabOrder::Undo | LabOrder::Redo | LabOrder::Blank | LabOrder::Confirm => {}
            // N is too easily pressed to cost the undo history or a lesson, so then only the menu does it.
            LabOrder::NewMaze if lab.is_edited() || lab.lesson().is_some() => {}
            LabOrder::NewMaze => commands.queue(another()),
            LabOrder::Play => play(&mut commands, lab),
            LabOrder::Share => share(&mut commands, lab),
            LabOrder::Predict(choice) => {
                lab.predict(choice);
                transport.is_playing = true;
            }
            LabOrder::WatchAgain => show(lab, &mut transport, LabView::Search),
            LabOrder::Experiment => {
                lab.leave_lesson();
                show(lab, &mut transport, LabView::Edit);
            }
            LabOrder::NextLesson => {
                let next = lab.setup().lesson().and_then(|lesson| lesson.next());
                commands.queue(next.map_or(Intent::Open(LESSONS), taking));
            }
        }
    }
}

/// What the keys for the views mean in a lesson, which has only one.
fn in_lesson(order: LabOrder, lab: &Lab, pick: &Pick) -> LabOrder {
    use LabOrder::{Confirm, NextView, PlayOrPen};
    match (lab.lesson().map(|(_, stage)| stage), order) {
        (Some(Stage::Predicting), PlayOrPen | NextView | Confirm) => {
            pick.0.map_or(PlayOrPen, LabOrder::Predict)
        }
        (Some(Stage::Watching), NextView | Confirm) => LabOrder::ToEnd,
        (Some(Stage::Explained), NextView | Confirm) => LabOrder::NextLesson,
        _ => order,
    }
}

fn share(commands: &mut Commands, lab: &Lab) {
    match lab.to_share().and_then(|setup| spec_of(&setup)) {
        Ok(spec) => commands.trigger(Share {
            game: Some(spec),
            result: None,
        }),
        Err(problem) => commands.trigger(Notice(problem)),
    }
}

fn show(lab: &mut Lab, transport: &mut Transport, view: LabView) {
    lab.set_view(view);
    (transport.is_playing, transport.is_following) = (true, true);
}

fn play(commands: &mut Commands, lab: &Lab) {
    let name = lab
        .setup()
        .opened
        .as_ref()
        .map_or("", |opened| opened.name());
    let spec = lab.playable().and_then(|playable| match playable {
        Playable::Generated(options) => {
            GameSpec::new(&Maze, options.to_request().to_options(), None)
        }
        Playable::Opened(map) => GameSpec::new(&Maze, default(), Some(map)),
        Playable::Edited { map } => {
            GameSpec::new(&Maze, default(), Some(OpenedMap::new(map, name)))
        }
    });
    commands.queue(starting(move |_| spec.clone()));
}
