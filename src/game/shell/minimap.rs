//! The whole map in a corner, while the camera shows only part of it.

use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;

use crate::game::auto_path::thread::ThreadState;
use crate::game::base::{
    CameraOrder, FrameSet, GoalIsBeacon, Intent, LevelScoped, MapShifted, Screen, ShownMap,
    TileChanged,
};
use crate::game::player::hero::Hero;
use crate::game::view::art::Art;
use crate::game::view::camera::patch::Patch;
use crate::game::view::camera::view::View;
use crate::game::view::depth::visible_if;
use crate::game::view::draw::cells::miniature::Miniature;
use crate::game::view::draw::picture::{Picture, Texel};
use crate::game::view::layout::{Layout, MapArea};
use crate::game::view::point::point_of;
use crate::game::view::theme::{CORAL, CREAM, DUSK, GOLD, INK, Tier};
use crate::game::view::ui::notice::NoticeSlot;
use crate::game::view::ui::pointing::Target;
use crate::rules::Rules;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            spawn_minimap,
            (paint_minimap, place_markers, keep_out_of_the_way),
        )
            .chain()
            .in_set(FrameSet::Draw),
    );
}

/// The minimap's greatest width and height, as shares of the window's shorter side.
const LARGEST: Vec2 = Vec2::new(0.36, 0.28);
/// More than this would only cost time.
const MOST_TEXELS: f32 = 260.0;
const MOST_THREAD_SAMPLES: usize = 20_000;
const MARGIN: f32 = 4.0;
const WASH: Srgba = Srgba::rgb(0.15, 0.75, 0.9);

/// The small map in the corner.
#[derive(Component)]
pub struct Minimap {
    picture: Picture,
    miniature: Option<Miniature>,

    /// The thread's length, how much is drawn, and the show's time, when last painted.
    painted: Option<(Option<usize>, usize, Option<f32>)>,
}

#[derive(Component, Clone, Copy)]
enum Marker {
    Player,
    /// The one that has this place among the game's exits.
    Exit(usize),
}

fn spawn_minimap(
    mut commands: Commands,
    minimap: Option<Single<Entity, With<Minimap>>>,
    mut shifts: MessageReader<MapShifted>,
    map: ShownMap,
    view: Res<View>,
    layout: Res<Layout>,
    screen: Res<State<Screen>>,
    art: Res<Art>,
) {
    let level = map
        .level()
        .filter(|_| *screen == Screen::Playing && !view.shows_whole_map);
    let is_stale = (shifts.read().count() > 0) || layout.is_changed() || art.is_changed();
    match minimap {
        Some(_) if level.is_some() && !is_stale => return,
        Some(minimap) => commands.entity(*minimap).despawn(),
        None => {}
    }
    let Some((level, ground)) = level.zip(map.ground()) else {
        return;
    };

    let tiles = Patch::bounds(level.grid().size());
    let room = (LARGEST * layout.window.min_element()).max(Vec2::ONE);
    let tile_px = (room / (tiles.size() + 1).as_vec2())
        .min_element()
        .min(2.0 * layout.scale);
    let stride = tile_px
        .recip()
        .max((tiles.size().max_element() + 1) as f32 / MOST_TEXELS)
        .ceil();
    let patch = Patch::over(tiles, stride as i32);
    let size = patch.texels.as_vec2() * (tile_px * stride).round() / layout.scale;

    // The markers differ in shape as well as colour.
    let marker = |marker, colour, border_radius| {
        let node = Node {
            position_type: PositionType::Absolute,
            width: px(4),
            height: px(4),
            margin: UiRect::all(px(-2)),
            border_radius,
            ..default()
        };
        let rim = if colour == CORAL { CREAM } else { INK };
        (
            marker,
            node,
            BackgroundColor(colour),
            Outline::new(px(1), px(0), rim),
        )
    };
    let picture = Picture::paint(patch, ground, &art);
    // One too small for a finger is no button, but a tap on it must not reach the map either.
    let is_button = !layout.is_touch() || size.min_element() >= layout.button;
    commands.spawn((
        LevelScoped,
        if is_button {
            Target::Intent(Intent::message(CameraOrder::ToggleMap))
        } else {
            Target::Inert
        },
        Minimap {
            picture,
            miniature: level
                .shape()
                .filter(|_| patch.stride == 1)
                .and_then(|maze| {
                    Miniature::of(maze, tile_px.round() as i32, art.setting(map.scenery()))
                }),

            painted: None,
        },
        Node {
            position_type: PositionType::Absolute,
            right: px(MARGIN),
            width: px(size.x),
            height: px(size.y),
            ..default()
        },
        ImageNode::default().with_mode(NodeImageMode::Stretch),
        Tier::Hud.index(),
        Outline::new(px(1), px(1), DUSK),
        BoxShadow::new(INK, px(0), px(0), px(3), px(0)),
        children![
            marker(Marker::Exit(0), GOLD, BorderRadius::ZERO),
            marker(Marker::Exit(1), GOLD, BorderRadius::ZERO),
            marker(Marker::Exit(2), GOLD, BorderRadius::ZERO),
            marker(Marker::Player, CORAL, BorderRadius::MAX),
        ],
    ));
}

fn paint_minimap(
    minimap: Single<(&mut Minimap, &mut ImageNode)>,
    mut changes: MessageReader<TileChanged>,
    mut images: ResMut<Assets<Image>>,
    map: ShownMap,
    thread_state: Res<ThreadState>,
) {
    let Some((level, ground)) = map.level().zip(map.ground()) else {
        return;
    };
    let (mut minimap, mut node) = minimap.into_inner();
    let drawn = thread_state.steps_drawn() as usize;
    let state = (
        thread_state.thread().map(|thread| thread.steps_left()),
        drawn,
        thread_state.show().map(|show| show.now()),
    );
    if minimap.painted.replace(state) == Some(state) && changes.is_empty() {
        return;
    }
    changes
        .read()
        .for_each(|&TileChanged(pos)| minimap.picture.touch_up(ground, pos));

    let Picture { patch, texels, .. } = &minimap.picture;
    let mut texels = texels.clone();
    if level.sight().is_some() {
        let unseen = texels
            .iter_mut()
            .zip(patch.samples())
            .filter(|&(_, pos)| !level.is_known(pos));
        let ink = INK.to_srgba().to_u8_array();
        unseen.for_each(|(texel, _)| *texel = ink);
    }
    if let Some(show) = thread_state.show() {
        for (texel, pos) in texels.iter_mut().zip(patch.samples()) {
            let closed = show.closed(patch.probes(pos));
            if f32::from(closed) <= show.now().min(254.0) {
                *texel = tinted(*texel, WASH, 0.8 * show.opacity());
            }
        }
    }
    let gap = (patch.stride as usize).max(drawn / MOST_THREAD_SAMPLES);
    let thread = thread_state
        .thread()
        .into_iter()
        .flat_map(|thread| thread.ahead().take(drawn).step_by(gap));
    let gold = GOLD.to_srgba().to_u8_array();
    thread
        .filter_map(|pos| patch.texel_of(pos))
        .for_each(|texel| texels[texel] = gold);
    node.image = images.add(match &minimap.miniature {
        Some(miniature) => miniature.image(
            |pos| texels[patch.texel_of(pos).unwrap_or(0)],
            |pos| level.is_known(pos),
        ),
        None => patch.image(texels, TextureFormat::Rgba8UnormSrgb),
    });
}

fn tinted(texel: Texel, tint: Srgba, strength: f32) -> Texel {
    Srgba::from_u8_array(texel)
        .mix(&tint, strength)
        .to_u8_array()
}

fn place_markers(
    mut markers: Query<(&Marker, &mut Node, &mut Visibility)>,
    minimap: Single<&Minimap>,
    goal: Res<GoalIsBeacon>,
    map: ShownMap,
) {
    let Some(game) = map.game() else { return };
    let (level, exits) = (game.level(), game.exits());
    for (marker, mut node, mut visibility) in &mut markers {
        let pos = match *marker {
            Marker::Player => level.player(),
            Marker::Exit(place) => exits[place % exits.len()],
        };
        visibility.set_if_neq(visible_if(level.is_known(pos) || goal.0));
        let share = minimap.picture.patch.share_of(point_of(pos)) * 100.0;
        node.set_if_neq(Node {
            left: percent(share.x),
            top: percent(share.y),
            ..node.clone()
        });
    }
}

/// Crosses to the other corner when the hero or a monster comes near, and gives way to a notice.
fn keep_out_of_the_way(
    minimap: Single<(&mut Node, &mut Visibility, &ComputedNode), With<Minimap>>,
    hero: Single<&Hero>,
    notices: Query<(&ComputedNode, &UiGlobalTransform), With<NoticeSlot>>,
    map: ShownMap,
    view: Res<View>,
    area: Res<MapArea>,
    layout: Res<Layout>,
) {
    let (mut node, mut visibility, computed) = minimap.into_inner();
    let (margin, size) = (MARGIN * layout.scale, computed.size());
    let monsters = map.game().map(Rules::threats).unwrap_or_default();
    let is_free = |is_left: bool| {
        let corner = Vec2::new(
            if is_left {
                margin
            } else {
                layout.window.x - margin - size.x
            },
            area.0.min.y + margin,
        );
        let covered = Rect::from_corners(corner, corner + size);
        let hides = |point, tiles| {
            covered
                .inflate(tiles * view.tile_px)
                .contains(view.pixel_of(point))
        };
        let mut notices = notices
            .iter()
            .map(|(notice, place)| Rect::from_center_size(place.translation, notice.size()));
        !hides(hero.at, 1.5)
            && !monsters.iter().any(|&pos| hides(point_of(pos), 0.5))
            && notices.all(|notice| notice.intersect(covered).is_empty())
    };
    let was_left = node.left != Val::Auto;
    let corner = [was_left, !was_left]
        .into_iter()
        .find(|&is_left| is_free(is_left));
    visibility.set_if_neq(visible_if(corner.is_some()));
    let (left, right) = if corner.unwrap_or(was_left) {
        (px(MARGIN), Val::Auto)
    } else {
        (Val::Auto, px(MARGIN))
    };
    let top = px(area.0.min.y / layout.scale + MARGIN);
    node.set_if_neq(Node {
        left,
        right,
        top,
        ..node.clone()
    });
}
