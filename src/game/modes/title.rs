//! Behind the main menu, each generator in turn carves a maze, and the thread solves it.

use bevy::prelude::*;

use super::Screen;
use crate::game::FrameSet;
use crate::game::auto_path::Guide;
use crate::game::camera::comfortable_tile_px;
use crate::game::generation::{BuildLevel, CurrentMap, Purpose};
use crate::game::keeping::Motion;
use crate::game::level_scope::LevelScopeAppExt;
use crate::game::player::Autopilot;
use crate::game::seeds::Seeds;
use crate::game::ui::Layout;
use crate::game::ui::menu::{Menu, Menus};
use crate::generate::{Algorithm, MapRequest};
use crate::launch::Launch;
use crate::map::Size;

pub fn plugin(app: &mut App) {
    app.init_level_resource::<RestSecs>()
        .add_systems(OnEnter(Screen::Title), open_title)
        .add_systems(
            Update,
            direct_backdrop
                .run_if(in_state(Screen::Title))
                .before(FrameSet::Generate),
        );
}

const REST_SECS: f32 = 1.2;
/// Sides that suit every generator, whatever shape the window is.
const SIDES: [f32; 2] = [15.0, 99.0];

/// How long the solved backdrop has stood.
#[derive(Resource, Default)]
struct RestSecs(f32);

fn open_title(
    mut commands: Commands,
    mut menus: ResMut<Menus>,
    mut seeds: ResMut<Seeds>,
    layout: Res<Layout>,
) {
    menus.replace(Menu::Main);
    commands.trigger(backdrop(Algorithm::default(), &layout, &mut seeds));
}

fn direct_backdrop(
    mut commands: Commands,
    mut guide: ResMut<Guide>,
    mut autopilot: ResMut<Autopilot>,
    mut seeds: ResMut<Seeds>,
    mut rest: ResMut<RestSecs>,
    map: Res<CurrentMap>,
    layout: Res<Layout>,
    motion: Res<Motion>,
    time: Res<Time>,
) {
    let algorithm = map
        .options()
        .map(|options| options.algorithm())
        .unwrap_or_default();
    if map.size() != backdrop_size(&layout) {
        return commands.trigger(backdrop(algorithm, &layout, &mut seeds));
    }
    let Some(level) = map.level().filter(|_| !motion.is_reduced) else {
        return;
    };
    if level.is_finished() {
        rest.0 += time.delta_secs();
        if rest.0 > REST_SECS {
            let next = Algorithm::ALL[(algorithm as usize + 1) % Algorithm::ALL.len()];
            commands.trigger(backdrop(next, &layout, &mut seeds));
        }
    } else if !guide.is_on() {
        guide.call(level);
    } else if guide.thread().is_some()
        && guide.show().is_none()
        && matches!(*autopilot, Autopilot::Off)
    {
        *autopilot = Autopilot::FollowingThread(None);
    }
}

fn backdrop(algorithm: Algorithm, layout: &Layout, seeds: &mut Seeds) -> BuildLevel {
    let request = MapRequest {
        algorithm: Some(algorithm),
        size: Some(backdrop_size(layout)),
        seed: Some(seeds.fresh()),
        ..default()
    };
    let options = request
        .resolve()
        .expect("the backdrop's sides suit every generator");
    BuildLevel {
        launch: Launch::Maze {
            options,
            fog: false,
        },
        purpose: Purpose::Backdrop,
        resume: None,
        entry: None,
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
