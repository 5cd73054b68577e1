//! Draws each tile's working state: a texel says which shape and colour, and a shader stamps it.

use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;

use crate::game::base::{Cell, Exhibit, FrameSet, Panes, Sheet, ShownMap};
use crate::game::view::camera::patch::Patch;
use crate::game::view::camera::view::View;
use crate::game::view::depth::{Depth, TILE};
use crate::game::view::draw::board::Board;
use crate::game::view::draw::cells::props::{cells_in_view, is_close};
use crate::game::view::draw::overlay::{Effect, Overlay, Overlays};
use crate::game::view::point::spot;
use crate::map::Direction;
use crate::modes::lab::{Heading, Lab, Mark};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            mark_cells.in_set(FrameSet::DescribeMode),
            draw_marks.in_set(FrameSet::Draw),
        ),
    );
}

const CYAN: Srgba = Srgba::rgb(0.3, 0.8, 1.0);
const MINT: Srgba = Srgba::rgb(0.85, 1.0, 0.85);
const AMBER: Srgba = Srgba::rgb(1.0, 0.76, 0.2);
const VIOLET: Srgba = Srgba::rgb(0.95, 0.6, 1.0);
const ROSE: Srgba = Srgba::rgb(1.0, 0.45, 0.45);
/// From near to far. It only gets lighter, so it reads in greyscale.
const HEAT: [Srgba; 4] = [
    Srgba::rgb(0.2, 0.12, 0.5),
    Srgba::rgb(0.7, 0.15, 0.45),
    Srgba::rgb(1.0, 0.55, 0.15),
    Srgba::rgb(1.0, 1.0, 0.75),
];

/// A mark's cell in the sheet, and its tint.
pub fn look(mark: Mark) -> (u8, Srgba) {
    match mark {
        Mark::Current => (1, Srgba::WHITE),
        Mark::Stack => (2, AMBER),
        Mark::Frontier => (3, MINT),
        Mark::Chamber => (4, CYAN),
        Mark::Set(set) => {
            // Fibonacci hashing sets neighbouring numbers far apart, in hue and in lightness.
            let [hue, lightness, ..] = (set + 1)
                .wrapping_mul(0x9e37_79b9)
                .to_be_bytes()
                .map(|byte| f32::from(byte) / 256.0);
            (5, Hsla::hsl(hue * 360.0, 0.6, 0.2 + 0.3 * lightness).into())
        }
        Mark::Heat(heat) => {
            let along = f32::from(heat) / 256.0 * 3.0;
            (
                5,
                HEAT[along as usize].mix(&HEAT[along as usize + 1], along.fract()),
            )
        }
        Mark::Tried => (6, MINT),
        Mark::Refused => (7, ROSE),
        Mark::Open(parent) => (parent.map_or(8, |way| arrow(way) + 4), MINT),
        Mark::Closed(parent) => (parent.map_or(9, arrow), CYAN),
        Mark::ClosedFromGoal(parent) => (parent.map_or(9, arrow), VIOLET),
        Mark::Walk(way) => (10 + way as u8, AMBER),
        Mark::Scanned => (30, CYAN),
        Mark::Filled => (31, VIOLET),
        Mark::MarkedOnce => (32, MINT),
        Mark::MarkedTwice => (33, ROSE),
        Mark::Nearest => (34, ROSE),
    }
}

/// The cell of a closed tile with this arrow. An open one's is four further on.
fn arrow(heading: Heading) -> u8 {
    match heading {
        Heading::Straight(way) => 14 + way as u8,
        Heading::Diagonal(way) => 22 + way as u8,
    }
}

/// Frames the tile that leaves the frontier next.
pub const NEXT: Cell = Cell(Sheet::Marks, 35);

#[derive(Component)]
struct Marks {
    painted: Option<(u64, Patch, Panes, bool)>,
}

fn draw_marks(
    mut commands: Commands,
    mut overlays: Overlays,
    marks: Option<Single<(&mut Marks, &Overlay, &mut Transform)>>,
    exhibit: Res<Exhibit>,
    view: Res<View>,
) {
    let Some(lab) = exhibit.get::<Lab>() else {
        return;
    };
    let Some((mut marks, overlay, mut transform)) = marks.map(Single::into_inner) else {
        commands.spawn((overlays.create(Effect::Marks), Marks { painted: None }));
        return;
    };
    if lab.shape().is_some() && is_close(&view) {
        return (marks.painted, transform.scale) = (None, Vec3::ZERO);
    }
    let (patch, has_shapes) = (view.patch, view.tile_px >= TILE / 2.0);
    let wanted = Some((lab.revision(), patch, exhibit.panes, has_shapes));
    if marks.painted == wanted {
        return;
    }
    let texel = |pos| {
        let (pane, corner) = exhibit.panes.split(pos);
        let mark = patch.probes(corner).find_map(|pos| lab.mark(pane, pos));
        let (cell, tint) = mark.map_or((0, Srgba::NONE), look);
        let [red, green, blue] = tint.to_u8_array_no_alpha();
        // From afar every shape is the plain wash.
        [
            red,
            green,
            blue,
            if has_shapes || cell == 0 {
                cell
            } else {
                look(Mark::Heat(0)).0
            },
        ]
    };
    overlays.paint(
        overlay,
        patch.image(
            patch.samples().map(texel).collect(),
            TextureFormat::Rgba8UnormSrgb,
        ),
    );
    (marks.painted, *transform) = (wanted, patch.transform(Depth::Search));
}

/// Cells do not lie where a texture's texels do, so from near by each mark is a sprite.
fn mark_cells(mut board: ResMut<Board>, map: ShownMap, exhibit: Res<Exhibit>, view: Res<View>) {
    let Some(((lab, ground), maze)) = exhibit.get::<Lab>().zip(map.ground()).zip(map.shape())
    else {
        return;
    };
    for (pane, cell, at) in cells_in_view(ground, &view) {
        let pos = maze.layout().pos(cell);
        // An arrow may point any way, so one that points east is turned.
        let east = Some(Heading::Straight(Direction::East));
        let (mark, has_arrow) = match lab.mark(pane, pos) {
            Some(Mark::Open(Some(_))) => (Mark::Open(east), true),
            Some(Mark::Closed(Some(_))) => (Mark::Closed(east), true),
            Some(Mark::ClosedFromGoal(Some(_))) => (Mark::ClosedFromGoal(east), true),
            Some(Mark::Walk(_)) => (Mark::Walk(Direction::East), true),
            Some(other) => (other, false),
            None => continue,
        };
        let (picture, tint) = look(mark);
        let piece = board.put(Cell(Sheet::Marks, picture.into()), at, Depth::Search);
        piece.colour = tint.into();
        if let Some(to) = lab.arrow_from(pane, pos).filter(|_| has_arrow) {
            piece.heading = spot(Some(maze), to) - spot(Some(maze), pos);
        }
    }
}
