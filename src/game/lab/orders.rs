//! The Lab's buttons and keys.

use bevy::prelude::*;

use super::transport::Transport;
use crate::game::camera::{Focus, point_of};
use crate::game::generation::CurrentMap;
use crate::game::input::{Device, Order, Steer};
use crate::game::modes::Start;
use crate::game::ui::Notice;
use crate::game::ui::menu::{Menus, turned};
use crate::generate::{Algorithm, MapRequest};
use crate::lab::{Lab, LabSetup, Playable, Step, Tool, View};
use crate::launch::Launch;
use crate::map::{Direction, Pos};
use crate::opened::OpenedMap;
use crate::rules::Action;
use crate::search::Strategy;

const FIRST_REPEAT_SECS: f32 = 0.3;
const REPEAT_SECS: f32 = 0.07;
/// Shift and an arrow move this share of the timeline.
const LEAP: Step = 20;

/// An [`Order`] that only the Lab can carry out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LabOrder {
    /// Show this view.
    View(View),
    /// Show the view after this one.
    NextView,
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
    /// The direction held, and the time to its next repeat.
    held: Option<(Direction, f32)>,
}

fn has_timeline(lab: &Lab) -> bool {
    matches!(lab.view(), View::Carve | View::Search)
}

pub fn take_orders(
    mut commands: Commands,
    mut orders: MessageReader<Order>,
    mut map: ResMut<CurrentMap>,
    mut transport: ResMut<Transport>,
    mut cursor: ResMut<Cursor>,
    menus: Res<Menus>,
    device: Res<Device>,
) {
    let Some(lab) = map.lab_mut() else { return };
    for &order in orders.read() {
        let order = match order {
            Order::Lab(order @ (LabOrder::Turn(..) | LabOrder::Play)) => order,
            _ if menus.top().is_some() => continue,
            Order::Lab(order) => order,
            Order::Number(number) if let Some(&view) = View::ALL.get(usize::from(number)) => {
                LabOrder::View(view)
            }
            Order::ToggleThread => LabOrder::View(View::Search),
            Order::Explore => LabOrder::NextView,
            Order::Restart => LabOrder::ToStart,
            Order::Undo | Order::Act(Action::Drink) => LabOrder::Undo,
            Order::Act(Action::Dig) => LabOrder::Redo,
            Order::ToggleAutoWalk if has_timeline(lab) => {
                transport.toggle(lab);
                continue;
            }
            Order::ToggleAutoWalk => {
                cursor.toggle_pen(lab);
                continue;
            }
            _ => continue,
        };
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
            LabOrder::Undo if lab.view() == View::Edit => lab.undo(),
            LabOrder::Redo if lab.view() == View::Edit => lab.redo(),
            LabOrder::Blank if lab.view() == View::Edit => lab.blank(),
            LabOrder::Undo | LabOrder::Redo | LabOrder::Blank => {}
            LabOrder::Play => play(&mut commands, lab),
        }
    }
}

fn show(lab: &mut Lab, transport: &mut Transport, view: View) {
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
            commands.trigger(Notice::new(
                "No generator made this map. Choose New maze first.",
            ));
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
                .find_map(|algorithm| request(algorithm).resolve().ok())
                .into_iter()
                .for_each(|options| lab.set_options(options));
        }
    }
}

fn play(commands: &mut Commands, lab: &Lab) {
    let fog = false;
    match lab.playable() {
        Ok(Playable::Generated(options)) => commands.trigger(Start(Launch::Maze { options, fog })),
        Ok(Playable::Edited { map, .. }) => {
            let name = lab.setup().name();
            commands.trigger(Start(Launch::Opened {
                map: OpenedMap::new(map, name),
                fog,
            }));
        }
        Err(reason) => commands.trigger(Notice::new(reason.to_string())),
    }
}

/// The arrows work the timeline where there is one, and otherwise the cursor.
pub fn steer(
    mut steering: MessageReader<Steer>,
    mut map: ResMut<CurrentMap>,
    mut transport: ResMut<Transport>,
    mut cursor: ResMut<Cursor>,
    mut focus: ResMut<Focus>,
    time: Res<Time>,
) {
    let Some(lab) = map.lab_mut() else { return };
    let mut moves = Vec::new();
    cursor
        .held
        .iter_mut()
        .for_each(|(_, secs)| *secs -= time.delta_secs());
    for &steer in steering.read() {
        match steer {
            Steer::Press(direction) => {
                cursor.held = Some((direction, FIRST_REPEAT_SECS));
                moves.push((direction, false));
            }
            Steer::Release(direction) => _ = cursor.held.take_if(|held| held.0 == direction),
            Steer::Run(direction) => moves.push((direction, true)),
            Steer::TravelTo(_) => {}
        }
    }
    if let Some((direction, secs)) = cursor.held.as_mut().filter(|held| held.1 <= 0.0) {
        *secs = REPEAT_SECS;
        moves.push((*direction, false));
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
        let to = Some(from.step(direction))
            .filter(|&to| lab.grid().size().contains(to))
            .unwrap_or(from);
        self.at = Some(to);
        self.pen
            .into_iter()
            .for_each(|tool| lab.drag(tool, from, to));
    }

    fn toggle_pen(&mut self, lab: &mut Lab) {
        match (self.pen.take(), self.at.or(lab.start())) {
            (None, Some(at)) if lab.view() == View::Edit => {
                let tool = lab.tool_at(at);
                (self.at, self.pen) = (Some(at), Some(tool));
                lab.drag(tool, at, at);
            }
            _ => lab.end_stroke(),
        }
    }
}
