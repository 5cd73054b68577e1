//! Behind the main menu, each generator in turn carves a maze, and the thread solves it.

use bevy::prelude::*;

use crate::game::auto_path::thread::ThreadState;
use crate::game::base::{
    Exhibit, Exhibited, FrameSet, LevelReady, LevelScopeAppExt, Load, Motion, Screen, Seeds,
    Session, TileChanged, turned,
};
use crate::game::player::autopilot::Autopilot;
use crate::game::view::camera::zoom::comfortable_tile_px;
use crate::game::view::layout::Layout;
use crate::generate::{Algorithm, MapRequest, Observer};
use crate::map::{Grid, Pos, Size, Tile};
use crate::rules::Construction;

pub fn plugin(app: &mut App) {
    app.init_level_resource::<RestSecs>()
        .add_systems(OnEnter(Screen::Title), |mut commands: Commands| {
            commands.run_system_cached_with(begin, Algorithm::default())
        })
        .add_systems(
            Update,
            (carve, solve)
                .chain()
                .run_if(in_state(Screen::Title))
                .before(FrameSet::Generate),
        );
}

/// Tiles carved each second, as a share of the map.
const PACE: f32 = 0.09;
const REST_SECS: f32 = 1.2;
/// Sides that suit every generator, whatever shape the window is.
const SIDES: [f32; 2] = [15.0, 99.0];

/// How long the solved backdrop has stood.
#[derive(Resource, Default)]
struct RestSecs(f32);

/// The level that is being carved, and the fraction of a tile that it is owed.
struct Carving(Construction, f32);

impl Exhibited for Carving {
    fn grid(&self) -> &Grid {
        self.0.grid()
    }
}

impl Observer for MessageWriter<'_, TileChanged> {
    fn tile_changed(&mut self, pos: Pos, _: Tile) {
        self.write(TileChanged(pos));
    }
}

fn begin(In(algorithm): In<Algorithm>, world: &mut World) {
    let (size, seed) = (
        backdrop_size(world.resource()),
        world.resource_mut::<Seeds>().fresh(),
    );
    let request = MapRequest {
        algorithm: Some(algorithm),
        size: Some(size),
        seed: Some(seed),
        ..default()
    };
    let options = request
        .resolve()
        .expect("the backdrop's sides suit every generator");
    world.trigger(Load::default());
    world.flush();
    world.resource_mut::<Exhibit>().shown =
        Some(Box::new(Carving(Construction::new(&options), 0.0)));
    world
        .resource_mut::<Session>()
        .describe(None, Some(options));
}

fn carve(
    mut commands: Commands,
    mut exhibit: ResMut<Exhibit>,
    mut session: ResMut<Session>,
    mut changes: MessageWriter<TileChanged>,
    motion: Res<Motion>,
    time: Res<Time>,
) {
    let Some(Carving(construction, owed)) = exhibit.take() else {
        return;
    };
    let is_carving = matches!(construction, Construction::Carving(_)) && !motion.is_reduced;
    let pace = if is_carving {
        PACE * time.delta_secs()
    } else {
        4.0
    };
    let owed = owed.fract() + construction.grid().size().area() as f32 * pace;
    match construction.advance(owed as usize, &mut changes) {
        Construction::Ready(level) => {
            session.begin(Box::new(level));
            commands.trigger(LevelReady);
        }
        unfinished => exhibit.shown = Some(Box::new(Carving(unfinished, owed))),
    }
}

fn solve(
    mut commands: Commands,
    mut thread: ResMut<ThreadState>,
    mut autopilot: ResMut<Autopilot>,
    mut rest: ResMut<RestSecs>,
    session: Res<Session>,
    layout: Res<Layout>,
    motion: Res<Motion>,
    time: Res<Time>,
) {
    let Some(options) = session.options() else {
        return;
    };
    if options.size() != backdrop_size(&layout) {
        return commands.run_system_cached_with(begin, options.algorithm());
    }
    let Some(level) = session.level().filter(|_| !motion.is_reduced) else {
        return;
    };
    if level.is_finished() {
        rest.0 += time.delta_secs();
        if rest.0 > REST_SECS {
            commands.run_system_cached_with(begin, turned(&Algorithm::ALL, options.algorithm(), 1));
        }
    } else if !thread.is_on() {
        thread.call(level);
    } else if thread.thread().is_some()
        && thread.show().is_none()
        && matches!(*autopilot, Autopilot::Off)
    {
        *autopilot = Autopilot::FollowingThread(None);
    }
}

/// The odd number of tiles that best fills the window each way.
fn backdrop_size(layout: &Layout) -> Size {
    let tiles = layout.window / comfortable_tile_px(layout.window);
    let [width, height] = tiles
        .to_array()
        .map(|side| side.clamp(SIDES[0], SIDES[1]) as u32 | 1);
    Size::new(width, height)
}
