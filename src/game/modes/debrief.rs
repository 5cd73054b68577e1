//! After the exit: the player's trail draws itself over the shortest route.

use std::task::Poll;

use bevy::prelude::*;

use super::Screen;
use crate::game::FrameSet;
use crate::game::auto_path::Guide;
use crate::game::draw::ribbon::{Ribbon, Ribbons, Style};
use crate::game::generation::CurrentMap;
use crate::game::keeping::Catalogue;
use crate::game::player::Hero;
use crate::game::time_slice::TimeSlice;
use crate::game::ui::menu::{Menu, Menus, not_paused};
use crate::search::{Route, Search};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Debrief), open_debrief)
        .add_systems(
            Update,
            end_at_exit
                .run_if(in_state(Screen::Playing).and_then(not_paused))
                .in_set(FrameSet::Animate),
        )
        .add_systems(Update, (draw_shortest, draw_trail).in_set(FrameSet::Draw));
}

const TRAIL_SECS: f64 = 1.5;

#[derive(Component)]
enum ShortestLine {
    Searching(Box<Search>),
    Found(Option<Route>),
}

#[derive(Component)]
struct TrailLine {
    secs: f64,
}

fn end_at_exit(mut commands: Commands, hero: Single<&Hero>, map: Res<CurrentMap>) {
    let is_finished = map.maze().is_some_and(|level| level.is_finished());
    if is_finished && hero.has_arrived() {
        commands.set_state(Screen::Debrief);
    }
}

fn open_debrief(
    mut commands: Commands,
    mut ribbons: Ribbons,
    mut menus: ResMut<Menus>,
    mut guide: ResMut<Guide>,
    mut catalogue: ResMut<Catalogue>,
    map: Res<CurrentMap>,
) {
    let Some(level) = map.level() else { return };
    menus.replace(Menu::Debrief);
    *guide = Guide::default();
    catalogue.is_first_visit = false;
    let search = Search::new(level.grid(), level.map().entrance, level.map().exit);
    commands.spawn((
        ShortestLine::Searching(Box::new(search)),
        ribbons.create(Style::PAR),
    ));
    commands.spawn((TrailLine { secs: 0.0 }, ribbons.create(Style::TRAIL)));
}

fn draw_shortest(
    line: Single<(&mut ShortestLine, &mut Ribbon)>,
    mut ribbons: Ribbons,
    map: Res<CurrentMap>,
    slice: TimeSlice,
) {
    let (mut line, mut ribbon) = line.into_inner();
    if let (ShortestLine::Searching(search), Some(level)) = (&mut *line, map.level())
        && let Poll::Ready(route) =
            slice.run(|budget| search.advance(level.grid(), budget, &mut ()))
    {
        *line = ShortestLine::Found(route);
    }
    if let ShortestLine::Found(Some(route)) = &*line {
        ribbons.draw(&mut ribbon, route.tiles(), 0, 0.0..=route.steps().into());
    }
}

fn draw_trail(
    line: Single<(&mut TrailLine, &mut Ribbon)>,
    mut ribbons: Ribbons,
    map: Res<CurrentMap>,
    time: Res<Time>,
) {
    let Some(trail) = map.level().map(|level| level.trail()) else {
        return;
    };
    let (mut line, mut ribbon) = line.into_inner();
    line.secs = TRAIL_SECS.min(line.secs + time.delta_secs_f64());
    let drawn = f64::from(trail.steps()) * line.secs / TRAIL_SECS;
    ribbons.draw(&mut ribbon, trail.tiles(), 0, 0.0..=drawn);
}
