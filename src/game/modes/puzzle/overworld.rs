//! A small map whose pads are games, for the hero to walk among: a chapter, or a month of Dailies.

use bevy::prelude::*;

use super::look::{CURSOR, PADS, stars};
use crate::game::base::{
    Clear, Exhibit, Exhibited, Figure, FrameSet, HudButton, HudModel, Icon, Intent, LevelScoped,
    Menus, Motion, Place, Pointed, Press, Session, Shortcut, Shortcuts, Sound, Steer,
};
use crate::game::player::hero::Hero;
use crate::game::view::art::Art;
use crate::game::view::camera::view::View;
use crate::game::view::depth::Depth;
use crate::game::view::draw::board::{Board, Label, LabelKind};
use crate::game::view::draw::ribbon::Style;
use crate::game::view::point::{point_of, unit};

use crate::generate::Algorithm;
use crate::map::{self, Direction, Grid, Pos};
use crate::modes::puzzle::floor_plan;
use crate::msg;
use crate::puzzle::{Layout, Tile};
use crate::rules::Rating;
use crate::search::{Route, shortest_route};
use crate::text::Message;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, steer.in_set(FrameSet::Act))
        .add_systems(Update, describe.in_set(FrameSet::DescribeMode));
}

/// How far from a pad's middle, in tiles, a finger may land.
const REACH: f32 = 1.1;

/// The map on show.
pub struct Overworld {
    layout: Layout,
    tiles: Grid,
    /// The same with wall in place of the scenery.
    paths: Grid,
    scenery: Algorithm,
    /// The places that the hero can be sent to.
    pub stops: Vec<Stop>,
    /// Where the hero is, or is going.
    pub here: Pos,
    /// How far the player has come.
    pub thread: Vec<Pos>,
    /// Words on its tiles.
    pub signs: Vec<(Pos, Message)>,
    /// For the top bar.
    pub figures: Vec<Figure>,
    /// Buttons beside it.
    pub tools: Vec<HudButton>,
    /// The ways to the pages before and after it.
    pub neighbours: [Option<Intent>; 2],
    pointed: Option<Pos>,
    has_been_steered: bool,
}

/// One place on it.
pub struct Stop {
    pub pos: Pos,
    pub kind: StopKind,
    pub about: Message,
    pub go: Intent,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StopKind {
    /// A game that cannot be played yet.
    Locked,
    /// A game with this number, and these stars if it has been finished.
    Game(usize, Option<u8>),
    /// Reaching it is enough.
    Door,
}

impl Exhibited for Overworld {
    fn grid(&self) -> &Grid {
        &self.tiles
    }

    fn scenery(&self) -> Option<Algorithm> {
        Some(self.scenery)
    }
}

impl Overworld {
    /// One with no stops yet, and the hero on `here`.
    pub fn new(layout: Layout, scenery: Algorithm, here: Pos) -> Self {
        let tiles = floor_plan(&layout).grid;
        let mut paths = tiles.clone();
        for (pos, _) in layout
            .iter()
            .filter(|(_, tile)| !matches!(tile, Tile::Floor | Tile::Start | Tile::Exit))
        {
            paths.set(pos, map::Tile::Wall);
        }
        Self {
            layout,
            tiles,
            paths,
            scenery,
            here,
            stops: Vec::new(),
            thread: Vec::new(),
            signs: Vec::new(),
            figures: Vec::new(),
            tools: Vec::new(),
            neighbours: [None, None],
            pointed: None,
            has_been_steered: false,
        }
    }

    /// Puts it on screen, with the hero walking in from `entry`.
    pub fn show(self, entry: Pos, commands: &mut Commands, exhibit: &mut Exhibit, art: &Art) {
        let mut hero = Hero::at(point_of(entry));
        self.route(entry, self.here)
            .inspect(|route| hero.walk(&route.tiles()[1..]));
        commands.spawn((LevelScoped, hero, art.hero.sprite(0)));
        exhibit.shown = Some(Box::new(self));
    }

    /// The stop at `pos`.
    pub fn stop_at(&self, pos: Pos) -> Option<&Stop> {
        self.stops.iter().find(|stop| stop.pos == pos)
    }

    fn route(&self, from: Pos, to: Pos) -> Option<Route> {
        shortest_route(&self.paths, from, to)
    }

    /// The next stop along the path that leaves this way, or else the nearest that lies this way.
    fn toward(&self, way: Direction) -> Option<Pos> {
        let open = self
            .stops
            .iter()
            .filter(|stop| stop.kind != StopKind::Locked && stop.pos != self.here);
        let rank = |stop: &Stop| {
            let route = self.route(self.here, stop.pos)?;
            let offset = point_of(stop.pos) - point_of(self.here);
            let (ahead, aside) = (offset.dot(unit(way)), offset.perp_dot(unit(way)).abs());
            let is_along_path = route.headings().next() == Some(way);
            let tiles = if is_along_path {
                route.steps() as f32 + aside / 2.0
            } else {
                ahead + 2.0 * aside
            };
            (is_along_path || ahead > aside && stop.kind != StopKind::Door).then_some((
                !is_along_path,
                (tiles * 2.0) as u32,
                stop.pos,
            ))
        };
        open.filter_map(rank).min().map(|(.., pos)| pos)
    }

    fn near(&self, point: Vec2) -> Option<&Stop> {
        let gap = |stop: &&Stop| point_of(stop.pos).distance(point);
        self.stops
            .iter()
            .filter(|stop| gap(stop) < REACH)
            .min_by(|a, b| gap(a).total_cmp(&gap(b)))
    }
}

/// Adds the keys of the overworlds that are shown when `is_shown`.
pub fn add_keys(app: &mut App, is_shown: fn(&Session) -> bool) {
    use {GamepadButton as Button, Press::*};
    let following = |pick: fn(&Overworld) -> Option<&Intent>| {
        Intent::run(move |world| {
            let intent = world.resource::<Exhibit>().get().and_then(pick).cloned();
            intent.into_iter().for_each(|intent| intent.apply(world));
        })
    };
    let key = |name, presses: &[Press], intent| {
        Shortcut::new(name, presses, Place::Map, intent).only_when(is_shown)
    };
    Shortcuts::add(
        app,
        [
            key(
                "enter",
                &[Key("Enter"), Bound("walk"), Pad(Button::South)],
                following(|map| Some(&map.stop_at(map.here)?.go)),
            ),
            key(
                "earlier",
                &[Key("["), Key("PageUp"), Pad(Button::LeftTrigger)],
                following(|map| map.neighbours[0].as_ref()),
            ),
            key(
                "later",
                &[Key("]"), Key("PageDown"), Pad(Button::RightTrigger)],
                following(|map| map.neighbours[1].as_ref()),
            ),
        ],
    );
}

fn steer(
    mut commands: Commands,
    mut steering: MessageReader<Steer>,
    mut pointings: MessageReader<Pointed>,
    mut exhibit: ResMut<Exhibit>,
    hero: Option<Single<&mut Hero>>,
    menus: Res<Menus>,
    view: Res<View>,
) {
    let Some((map, mut hero)) = exhibit
        .get_mut::<Overworld>()
        .zip(hero)
        .filter(|_| menus.top().is_none())
    else {
        pointings.clear();
        return steering.clear();
    };
    if let Some(Pointed(pixel)) = pointings.read().last() {
        map.pointed = map.near(view.point_at(*pixel)).map(|stop| stop.pos);
    }
    for &steer in steering.read() {
        match steer {
            Steer::Press(way) | Steer::Run(way) => {
                let Some(route) = map.toward(way).and_then(|to| map.route(map.here, to)) else {
                    continue;
                };
                hero.walk(&route.tiles()[1..]);
                (map.here, map.pointed, map.has_been_steered) =
                    (route.tiles()[route.tiles().len() - 1], None, true);
                commands.trigger(Sound::Select);
            }
            Steer::TravelTo(pixel) => {
                if let Some(stop) = map.near(view.point_at(pixel)) {
                    return commands.queue(stop.go.clone());
                }
            }
            Steer::Release(_) => {}
        }
    }
    if hero.has_arrived()
        && std::mem::take(&mut map.has_been_steered)
        && let Some(door) = map
            .stop_at(map.here)
            .filter(|stop| stop.kind == StopKind::Door)
    {
        commands.queue(door.go.clone());
    }
}

fn describe(
    mut hud: ResMut<HudModel>,
    mut board: ResMut<Board>,
    exhibit: Res<Exhibit>,
    motion: Res<Motion>,
) {
    let Some(map) = exhibit.get::<Overworld>() else {
        return;
    };
    board.still_life(&map.layout, &motion);
    board.line(&map.thread, Style::ROUTE, map.thread.len() as f32);
    for stop in &map.stops {
        let at = point_of(stop.pos);
        match stop.kind {
            StopKind::Door => {}
            StopKind::Locked => _ = board.put(PADS[0], at, Depth::Exit),
            StopKind::Game(number, earned) => {
                board.put(
                    PADS[earned.map_or(1, |earned| 2 + usize::from(earned == Rating::MOST_STARS))],
                    at,
                    Depth::Exit,
                );
                // Its number would be written over the hero.
                if stop.pos != map.here {
                    board.labels.push(Label {
                        at: at - Vec2::Y / 32.0,
                        text: Message::verbatim(number),
                        kind: LabelKind::Inscribed,
                    });
                }
                earned.inspect(|&earned| {
                    _ = board.put(stars(earned), at + Vec2::Y * 0.7, Depth::Pickups)
                });
            }
        }
    }
    map.signs.iter().for_each(|(pos, text)| {
        board.labels.push(Label {
            at: point_of(*pos),
            text: text.clone(),
            kind: LabelKind::Inscribed,
        })
    });
    map.pointed
        .inspect(|&pos| _ = board.put(CURSOR, point_of(pos), Depth::Pointer));

    let bar = vec![
        HudButton::new("earlier", Message::verbatim("←")),
        HudButton::with_icon("enter", msg!("play"), Icon::Play, false),
        HudButton::new("later", Message::verbatim("→")),
        HudButton::with_icon("back", msg!("puzzle-menu"), Icon::Pause, false),
    ];
    *hud = HudModel {
        figures: map.figures.clone(),
        tools: map.tools.clone(),
        bar,
        caption: map
            .stop_at(map.pointed.unwrap_or(map.here))
            .map(|stop| stop.about.clone())
            .unwrap_or_default(),
        keeps_clear: Clear::Map,
        is_shown: !map.stops.is_empty(),
        ..default()
    };
}
