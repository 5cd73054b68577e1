//! The Lab's buttons and keys.

use bevy::prelude::*;

use super::transport::Transport;
use crate::game::base::{
    Device, Exhibit, Intent, Notice, Place, Press, Repeater, Shortcut, Shortcuts, Steer, turned,
};
use crate::game::shell::scenes::{another, starting};
use crate::game::view::camera::Focus;
use crate::game::view::point::{place_at, point_of};
use crate::generate::{Algorithm, MapRequest};
use crate::map::{Direction, Pos};
use crate::modes::lab::{Lab, LabMode, LabSetup, Playable, Step, Tool, View as LabView};
use crate::modes::maze::Maze;
use crate::msg;
use crate::rules::OpenedMap;
use crate::search::Strategy;
use crate::session::GameSpec;

const FIRST_REPEAT_SECS: f32 = 0.3;
const REPEAT_SECS: f32 = 0.07;
/// Shift and an arrow move this share of the timeline.
const LEAP: Step = 20;

pub fn plugin(app: &mut App) {
    use {GamepadButton as Pad, LabOrder::*, Press::*};
    let keys: [(&[Press], LabOrder); 12] = [
        (&[Key("1")], View(LabView::Carve)),
        (
            &[Key("2"), Bound("thread"), Pad(Pad::North)],
            View(LabView::Search),
        ),
        (&[Key("3")], View(LabView::Edit)),
        (&[Key("4")], View(LabView::Heat)),
        (&[Key("Tab"), Bound("explore"), Pad(Pad::South)], NextView),
        (&[Bound("walk"), Pad(Pad::West)], PlayOrPen),
        (&[Key("Home"), Bound("restart")], ToStart),
        (&[Key("End")], ToEnd),
        (&[Key("U"), Chord("Z"), Pad(Pad::LeftTrigger)], Undo),
        (
            &[
                Key("Y"),
                Chord("Y"),
                Chord("Shift+Z"),
                Pad(Pad::RightTrigger),
            ],
            Redo,
        ),
        (&[Key("B")], Blank),
        (&[Bound("new")], NewMaze),
    ];
    Shortcuts::add(
        app,
        keys.map(|(presses, order)| {
            Shortcut::new("", presses, Place::Map, Intent::message(order)).only_in(&LabMode)
        }),
    );
    app.add_message::<LabOrder>();
}

/// What the Lab's keys and buttons ask for.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum LabOrder {
    /// Show this view.
    View(LabView),
    /// Show the view after this one.
    NextView,
    /// Play or pause where there is a timeline, and otherwise put the pen down or lift it.
    PlayOrPen,
    /// Start again from another seed.
    NewMaze,
    /// Go this many steps on, or back.
    Step(i64),
    /// Go to the first step.
    ToStart,
    /// Go to the last step.
    ToEnd,
    /// Go faster or slower.
    Speed(isize),
    /// Turn a choice through its values.
    Turn(LabChoice, isize),
    /// Take back the last stroke.
    Undo,
    /// Make it again.
    Redo,
    /// Start from an empty grid.
    Blank,
    /// Leave the Lab to play its map.
    Play,
}

/// What the Lab's menu can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LabChoice {
    /// The generator.
    Algorithm,
    /// The search.
    Search,
    /// The search that races it.
    Rival,
}

/// The tile that the mouse or the keys are on.
#[derive(Resource, Default)]
pub struct Cursor {
    pub at: Option<Pos>,
    /// The copy of the map that it is over.
    pub pane: usize,
    /// What the keys are dragging, between one Space and the next.
    pub pen: Option<Tool>,
    /// The direction held.
    held: Option<Direction>,
    repeater: Repeater,
}

fn has_timeline(lab: &Lab) -> bool {
    matches!(lab.view(), LabView::Carve | LabView::Search)
}

pub fn take_orders(
    mut commands: Commands,
    mut orders: MessageReader<LabOrder>,
    mut exhibit: ResMut<Exhibit>,
    mut transport: ResMut<Transport>,
    mut cursor: ResMut<Cursor>,
    device: Res<Device>,
) {
    let Some(lab) = exhibit.get_mut::<Lab>() else {
        return;
    };
    for &order in orders.read() {
        if order == LabOrder::PlayOrPen {
            if has_timeline(lab) {
                transport.toggle(lab)
            } else {
                cursor.toggle_pen(lab)
            }
            continue;
        }
        // A finger leaves no pointer behind, and the tile's words stand in the caption's place.
        cursor.at.take_if(|_| *device == Device::Touch);
        cursor.pen = None;
        lab.end_stroke();
        match order {
            LabOrder::View(view) => show(lab, &mut transport, view),
            LabOrder::NextView => show(lab, &mut transport, turned(lab.views(), lab.view(), 1)),
            LabOrder::Step(by) => transport.seek(lab, lab.target().saturating_add_signed(by)),
            LabOrder::ToStart => transport.seek(lab, 0),
            LabOrder::ToEnd => transport.seek(lab, Step::MAX),
            LabOrder::Speed(by) => transport.change_speed(lab, by),
            LabOrder::Turn(choice, by) => {
                turn(&mut commands, lab, choice, by);
                transport.is_playing = true;
            }
            LabOrder::Undo if lab.view() == LabView::Edit => lab.undo(),
            LabOrder::Redo if lab.view() == LabView::Edit => lab.redo(),
            LabOrder::Blank if lab.view() == LabView::Edit => lab.blank(),
            LabOrder::Undo | LabOrder::Redo | LabOrder::Blank | LabOrder::PlayOrPen => {}
            // N is too easily pressed to cost the undo history, so then only the menu does it.
            LabOrder::NewMaze if lab.is_edited() => {}
            LabOrder::NewMaze => commands.queue(another()),
            LabOrder::Play => play(&mut commands, lab),
        }
    }
}

fn show(lab: &mut Lab, transport: &mut Transport, view: LabView) {
    lab.set_view(view);
    (transport.is_playing, transport.is_following) = (true, true);
}

fn turn(commands: &mut Commands, lab: &mut Lab, choice: LabChoice, by: isize) {
    let LabSetup {
        options,
        search,
        rival,
        ..
    } = lab.setup().clone();
    match choice {
        LabChoice::Search => lab.set_searches(turned(&Strategy::ALL, search, by), rival),
        LabChoice::Rival => {
            let rivals: Vec<_> = [None].into_iter().chain(Strategy::ALL.map(Some)).collect();
            lab.set_searches(search, turned(&rivals, rival, by));
        }
        LabChoice::Algorithm if !lab.is_generated() => {
            commands.trigger(Notice(msg!("lab-no-generator-made")));
        }
        LabChoice::Algorithm => {
            // A generator that cannot fill this size is passed over.
            let mut algorithms = (1..=Algorithm::ALL.len() as isize)
                .map(|nth| turned(&Algorithm::ALL, options.algorithm(), nth * by));
            let request = |algorithm| MapRequest {
                algorithm: Some(algorithm),
                ..options.to_request()
            };
            algorithms
                .find_map(|algorithm| request(algorithm).resolve_any().ok())
                .into_iter()
                .for_each(|options| lab.set_options(options));
        }
    }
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

/// The arrows work the timeline where there is one, and otherwise the cursor.
pub fn steer(
    mut steering: MessageReader<Steer>,
    mut exhibit: ResMut<Exhibit>,
    mut transport: ResMut<Transport>,
    mut cursor: ResMut<Cursor>,
    mut focus: ResMut<Focus>,
    time: Res<Time>,
) {
    let Some(lab) = exhibit.get_mut::<Lab>() else {
        return;
    };
    let mut moves = Vec::new();
    cursor.repeater.tick(time.delta_secs());
    for &steer in steering.read() {
        match steer {
            Steer::Press(direction) => {
                cursor.held = Some(direction);
                cursor.repeater.wait(FIRST_REPEAT_SECS);
                moves.push((direction, false));
            }
            Steer::Release(direction) => _ = cursor.held.take_if(|held| *held == direction),
            Steer::Run(direction) => moves.push((direction, true)),
            Steer::TravelTo(_) => {}
        }
    }
    if let Some(direction) = cursor.held.filter(|_| cursor.repeater.take(REPEAT_SECS)) {
        moves.push((direction, false));
    }
    for (direction, is_leap) in moves {
        let (dx, dy) = direction.delta();
        if !has_timeline(lab) {
            cursor.step(lab, direction);
            focus.0 = cursor.at.map(point_of);
        } else if dx == 0 {
            transport.change_speed(lab, -dy as isize);
        } else {
            let steps = if is_leap {
                (lab.length().unwrap_or(0) / LEAP).max(1)
            } else {
                1
            };
            transport.seek(
                lab,
                lab.target()
                    .saturating_add_signed(i64::from(dx) * steps as i64),
            );
        }
    }
}

impl Cursor {
    fn step(&mut self, lab: &mut Lab, direction: Direction) {
        let Some(from) = self.at.or(lab.start()) else {
            return;
        };
        let ahead = (1..=3)
            .map(|tiles| place_at(lab.shape(), point_of(from.steps(direction, tiles))))
            .find(|&to| to != from);
        let to = ahead
            .filter(|&to| lab.grid().size().contains(to))
            .unwrap_or(from);
        self.at = Some(to);
        self.pen
            .into_iter()
            .for_each(|tool| lab.drag(tool, from, to));
    }

    fn toggle_pen(&mut self, lab: &mut Lab) {
        match (self.pen.take(), self.at.or(lab.start())) {
            (None, Some(at)) if lab.view() == LabView::Edit => {
                let tool = lab.tool_at(at);
                (self.at, self.pen) = (Some(at), Some(tool));
                lab.drag(tool, at, at);
            }
            _ => lab.end_stroke(),
        }
    }
}
