//! Small things on the map that are described afresh each frame, such as a puzzle's pieces. The
//! entities that show them are made to match.

use bevy::prelude::*;

use crate::game::base::{Cell, FrameSet, LevelScoped};
use crate::game::view::art::Art;
use crate::game::view::camera::view::View;
use crate::game::view::depth::{Depth, TILE};
use crate::game::view::draw::ribbon::{Ribbon, Ribbons, Style};
use crate::game::view::layout::Layout;
use crate::game::view::theme::{CREAM, INK};
use crate::game::view::ui::pinned::Pinned;
use crate::map::Pos;
use crate::text::Message;

pub fn plugin(app: &mut App) {
    app.init_resource::<Board>()
        .add_systems(
            Update,
            (|mut board: ResMut<Board>| *board = Board::default()).in_set(FrameSet::Generate),
        )
        .add_systems(
            Update,
            (show_pieces, show_labels, show_lines).in_set(FrameSet::Draw),
        );
}

/// Keeps pieces of one depth in the order that they were added.
const LAYER: f32 = 0.000_02;

/// The size of a tag's letters, beside those that are inscribed.
const TAG: f32 = 0.8;

/// This frame's pieces, words and lines.
#[derive(Resource, Default)]
pub struct Board {
    /// From back to front, within each depth.
    pub pieces: Vec<Piece>,
    /// They stand over everything.
    pub labels: Vec<Label>,
    /// Each with how many of its steps are drawn so far.
    pub lines: Vec<(Line, f32)>,
}

/// One sprite.
pub struct Piece {
    pub cell: Cell,
    /// In tiles.
    pub at: Vec2,
    pub colour: Color,
    pub depth: Depth,
    pub scale: Vec2,
    /// Where its east points.
    pub heading: Vec2,
}

/// A few letters on the map.
#[derive(Component, Clone, PartialEq)]
pub struct Label {
    pub at: Vec2,
    pub text: Message,
    pub kind: LabelKind,
}

#[derive(Clone, Copy, PartialEq)]
pub enum LabelKind {
    /// It grows with the tile that it is written on.
    Inscribed,
    /// It is smaller, and of this colour on a dark ground.
    Tag(Color),
}

/// A ribbon, from its end back to its start.
#[derive(Component, Clone, PartialEq)]
pub struct Line {
    pub tiles: Vec<Pos>,
    pub style: Style,
}

impl Board {
    /// Adds a piece, and gives it back to be adjusted.
    pub fn put(&mut self, cell: Cell, at: Vec2, depth: Depth) -> &mut Piece {
        self.pieces.push_mut(Piece {
            cell,
            at,
            depth,
            colour: Color::WHITE,
            scale: Vec2::ONE,
            heading: Vec2::X,
        })
    }

    /// Adds a line along `tiles`, of which the first `steps` are drawn.
    pub fn line(&mut self, tiles: &[Pos], style: Style, steps: f32) {
        self.lines.push((
            Line {
                tiles: tiles.iter().rev().copied().collect(),
                style,
            },
            steps,
        ));
    }
}

/// Shows the piece that has this place in the [`Board`].
#[derive(Component)]
struct Slot(usize);

fn show_pieces(
    mut commands: Commands,
    mut slots: Query<(Entity, &Slot, &mut Sprite, &mut Transform)>,
    board: Res<Board>,
    view: Res<View>,
    art: Res<Art>,
) {
    let look = |index: usize| {
        let piece: &Piece = board.pieces.get(index)?;
        let sprite = Sprite {
            color: piece.colour,
            ..art.sheet(piece.cell.0).sprite(piece.cell.1)
        };
        let mut place = piece
            .depth
            .at((piece.at * view.tile_px).round() / view.tile_px);
        place.translation.z += LAYER * index as f32;
        let turned = Quat::from_rotation_z(-piece.heading.to_angle());
        Some((
            sprite,
            place
                .with_rotation(turned)
                .with_scale(piece.scale.extend(1.0)),
        ))
    };
    for (entity, &Slot(index), mut sprite, mut transform) in &mut slots {
        match look(index) {
            Some(look) => (*sprite, *transform) = look,
            None => commands.entity(entity).despawn(),
        }
    }
    for (index, look) in (slots.count()..).map_while(|index| Some((index, look(index)?))) {
        commands.spawn((LevelScoped, Slot(index), look));
    }
}

fn show_labels(
    mut commands: Commands,
    mut last_sizes: Local<[f32; 2]>,
    shown: Query<(Entity, &Label)>,
    board: Res<Board>,
    view: Res<View>,
    art: Res<Art>,
    layout: Res<Layout>,
) {
    let sizes = [1.0, TAG].map(|share| (share * view.tile_px / TILE / view.ui_px).floor().max(1.0));
    // The layout changes with the language.
    let is_stale = std::mem::replace(&mut *last_sizes, sizes) != sizes || layout.is_changed();
    for (entity, _) in shown
        .iter()
        .filter(|(_, label)| is_stale || !board.labels.contains(label))
    {
        commands.entity(entity).despawn();
    }
    for label in board
        .labels
        .iter()
        .filter(|&label| is_stale || shown.iter().all(|(_, other)| other != label))
    {
        let (size, ink, behind) = match label.kind {
            LabelKind::Inscribed => (sizes[0], CREAM, Color::NONE),
            LabelKind::Tag(colour) => (sizes[1], colour, INK),
        };
        let text = art.enlarged(&art.say(&label.text), ink, size);
        commands.spawn((
            label.clone(),
            Pinned::on(label.at, size, text),
            TextBackgroundColor(behind),
        ));
    }
}

fn show_lines(
    mut commands: Commands,
    mut ribbons: Ribbons,
    mut shown: Query<(Entity, &Line, &mut Ribbon)>,
    board: Res<Board>,
) {
    let is_new = |line| shown.iter().all(|(_, other, _)| other != line);
    let new: Vec<_> = board
        .lines
        .iter()
        .map(|(line, _)| line)
        .filter(|line| is_new(*line))
        .collect();
    for (entity, line, mut ribbon) in &mut shown {
        let last = line.tiles.len().saturating_sub(1) as f64;
        match board.lines.iter().find(|(wanted, _)| wanted == line) {
            Some(&(_, steps)) => {
                ribbons.draw(&mut ribbon, &line.tiles, 0, last - f64::from(steps)..=last)
            }
            // It stays until those that replace it have been drawn, or the route would flicker.
            None if new.is_empty() => commands.entity(entity).despawn(),
            None => {}
        }
    }
    for line in new {
        commands.spawn((line.clone(), ribbons.create(line.style)));
    }
}
