//! After the exit: the player's trail draws itself over the shortest route.

use std::task::Poll;

use bevy::prelude::*;

use crate::game::auto_path::thread::ThreadState;
use crate::game::base::{FrameSet, LevelScopeAppExt, Screen, Session, TimeSlice};
use crate::game::view::draw::ribbon::{Ribbon, Ribbons, Style};
use crate::grade::{Effort, Grade};
use crate::search::{PlanSearch, Route};

pub fn plugin(app: &mut App) {
    app.init_level_resource::<MazeGrade>()
        .add_systems(OnEnter(Screen::Debrief), open_debrief)
        .add_systems(Update, (draw_shortest, draw_trail).in_set(FrameSet::Draw));
}

const TRAIL_SECS: f64 = 1.5;

/// The grade of the maze that has been finished, once its shortest route is found.
#[derive(Resource, Default)]
pub struct MazeGrade(pub Option<Grade>);

#[derive(Component)]
enum ShortestLine {
    Searching(Box<PlanSearch>),
    Found(Option<Route>),
}

#[derive(Component)]
struct TrailLine {
    secs: f64,
}

fn open_debrief(
    mut commands: Commands,
    mut ribbons: Ribbons,
    mut thread_state: ResMut<ThreadState>,
    session: Res<Session>,
) {
    let Some(level) = session.walked_level() else {
        return;
    };
    *thread_state = ThreadState::default();
    let search = level.search_through();
    commands.spawn((
        ShortestLine::Searching(Box::new(search)),
        ribbons.create(Style::PAR),
    ));
    commands.spawn((TrailLine { secs: 0.0 }, ribbons.create(Style::TRAIL)));
}

fn draw_shortest(
    line: Single<(&mut ShortestLine, &mut Ribbon)>,
    mut ribbons: Ribbons,
    mut grade: ResMut<MazeGrade>,
    session: Res<Session>,
    slice: TimeSlice,
) {
    let (mut line, mut ribbon) = line.into_inner();
    if let (ShortestLine::Searching(search), Some(level)) = (&mut *line, session.level())
        && let Poll::Ready(route) =
            slice.run(|budget| search.advance(level.grid(), budget, &mut ()))
    {
        grade.0 = route
            .as_ref()
            .map(|route| Effort::on_plan(level.grid(), session.shape(), route).grade());
        *line = ShortestLine::Found(route);
    }
    if let ShortestLine::Found(Some(route)) = &*line {
        ribbons.draw(&mut ribbon, route.tiles(), 0, 0.0..=route.steps().into());
    }
}

fn draw_trail(
    line: Single<(&mut TrailLine, &mut Ribbon)>,
    mut ribbons: Ribbons,
    session: Res<Session>,
    time: Res<Time>,
) {
    let Some(trail) = session.level().map(|level| level.trail()) else {
        return;
    };
    let (mut line, mut ribbon) = line.into_inner();
    line.secs = TRAIL_SECS.min(line.secs + time.delta_secs_f64());
    let drawn = f64::from(trail.steps()) * line.secs / TRAIL_SECS;
    ribbons.draw(&mut ribbon, trail.tiles(), 0, 0.0..=drawn);
}
