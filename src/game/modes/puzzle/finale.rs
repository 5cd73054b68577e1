//! The ending: the hero walks out to the daylight, and the Minotaur follows the thread.

use bevy::prelude::*;

use super::campaign::{Campaign, EndReached, standing};
use super::form::generate_button;
use super::overworld::Overworld;
use super::wanted::opening;
use crate::game::base::{
    Exhibit, FrameSet, LevelScopeAppExt, Menu, MenuKind, Menus, Row, Sound, button, not_paused,
};
use crate::game::player::hero::Hero;
use crate::game::shell::ending::title_button;
use crate::game::view::art::Art;
use crate::game::view::draw::board::Board;
use crate::game::view::draw::ribbon::Style;
use crate::game::view::draw::sparks::Cheer;
use crate::game::view::point::point_of;
use crate::map::Pos;
use crate::modes::puzzle::{Wanted, scenery_of};
use crate::msg;
use crate::puzzle::campaign::Stage;

pub fn plugin(app: &mut App) {
    app.add_observer(begin)
        .init_level_resource::<Procession>()
        .add_systems(
            Update,
            (walk.run_if(not_paused), draw)
                .chain()
                .run_if(|procession: Res<Procession>| !procession.path.is_empty())
                .in_set(FrameSet::DescribeMode),
        );
}

const THE_END: Menu = Menu::new("the-end", MenuKind::Debrief, rows);

const TILES_A_SECOND: f32 = 5.0;
/// How many tiles behind the hero the Minotaur keeps.
const DISTANCE: f32 = 2.0;

#[derive(Resource, Default)]
struct Procession {
    /// Empty on any other screen.
    path: Vec<Pos>,
    /// How far along it the hero is.
    steps: f32,
}

impl Procession {
    fn last(&self) -> f32 {
        (self.path.len() - 1) as f32
    }

    /// The tiles on either side of the point that is `steps` along, and that point.
    fn place(&self, steps: f32) -> ([Pos; 2], Vec2) {
        let steps = steps.clamp(0.0, self.last());
        let [from, to] = [steps.floor(), steps.ceil()].map(|index| self.path[index as usize]);
        ([from, to], point_of(from).lerp(point_of(to), steps.fract()))
    }
}

fn begin(end: On<EndReached>, mut commands: Commands, mut exhibit: ResMut<Exhibit>, art: Res<Art>) {
    let chart = &end.0;
    Overworld::new(chart.layout.clone(), scenery_of(default()), chart.path[0]).show(
        chart.path[0],
        &mut commands,
        &mut exhibit,
        &art,
    );
    commands.insert_resource(Procession {
        path: chart.path.clone(),
        steps: -TILES_A_SECOND / 2.0,
    });
    info!("campaign finished");
}

fn walk(
    mut commands: Commands,
    mut procession: ResMut<Procession>,
    mut hero: Single<&mut Hero>,
    mut menus: ResMut<Menus>,
    mut cheers: MessageWriter<Cheer>,
    time: Res<Time>,
) {
    let (before, last) = (procession.steps, procession.last());
    procession.steps = last.min(before + TILES_A_SECOND * time.delta_secs());
    let ([from, to], at) = procession.place(procession.steps);
    hero.lead(at, 1.0);
    from.direction_to(to)
        .into_iter()
        .for_each(|way| hero.stride(way));
    if before < last && procession.steps == last {
        cheers.write(Cheer);
        commands.trigger(Sound::Exit);
        menus.replace(THE_END);
    }
}

fn draw(mut board: ResMut<Board>, procession: Res<Procession>) {
    let steps = procession.steps;
    board.line(&procession.path, Style::THREAD, steps);
    if steps > DISTANCE {
        board.minotaur(
            procession.place(steps - DISTANCE).1,
            procession.place(steps).1,
            (steps * 2.0) as usize,
        );
    }
}

fn rows(world: &World, _: usize) -> Vec<Row> {
    vec![
        Row::Heading(msg!("puzzle-daylight")),
        Row::Note(msg!("puzzle-the-end")),
        Row::Note(standing(
            &world.resource::<Campaign>().progress,
            Stage::all(),
        )),
        Row::Aside(msg!("puzzle-credit")),
        generate_button(),
        button(msg!("puzzle-map"), opening(Wanted::Campaign)),
        title_button(),
    ]
}
