//! The pages of the map form on which a grid and an outline are chosen, from pictures.

use bevy::prelude::*;

use super::shape_pictures::{grid_swatch, outline_swatch, preview_of, sample};
use crate::formats::{open_mask, open_mask_pixels};
use crate::game::base::{
    ChooseFile, Control, Field, FileReceived, FrameSet, Intent, Menu, MenuKind, Menus, Row, Swatch,
    button, choice, opener, turned,
};
use crate::generate::{Difficulty, Ends, MapRequest};
use crate::msg;
use crate::session::thumbnail::Thumbnail;
use crate::shape::{GridKind, MAX_LETTERS, Mask, Outline};
use crate::text::Message;

pub fn plugin(app: &mut App) {
    let is_open = |menus: Res<Menus>| {
        menus
            .top()
            .is_some_and(|menu| [GRIDS, OUTLINES].contains(&menu))
    };
    app.init_resource::<Shape>()
        .init_resource::<Pictures>()
        .add_systems(
            PreUpdate,
            draw_pictures.after(FrameSet::Intents).run_if(is_open),
        );
}

const GRIDS: Menu = Menu::new("shape", MenuKind::Dialog, grid_rows);
pub const OUTLINES: Menu = Menu::new("outline", MenuKind::Dialog, outline_rows);

/// The shape that was last chosen.
#[derive(Resource, Clone, Default, PartialEq)]
pub struct Shape {
    grid: GridKind,
    outline: Option<Outline>,
    /// A file's name and its dark part. Choosing either this or an outline drops the other.
    picture: Option<(String, Mask)>,
    /// It takes the place of both, unless it is blank.
    text: String,
    ends: Option<Ends>,
}

/// They take milliseconds to draw, so it is not done for every frame of a menu.
#[derive(Resource, Default)]
struct Pictures {
    grids: Vec<Thumbnail>,
    outlines: Vec<Thumbnail>,
    preview: Option<(Shape, Result<Thumbnail, Message>)>,
}

impl Shape {
    /// The shape that `request` asks for.
    pub fn of(request: &MapRequest) -> Self {
        Self {
            grid: request.grid.unwrap_or_default(),
            outline: request.mask.as_ref().and_then(|name| name.parse().ok()),
            text: request.mask_text.clone().unwrap_or_default(),
            ends: request.ends,
            picture: None,
        }
    }

    /// A request for only this, less any picture.
    pub fn request(&self) -> MapRequest {
        let mask_text = Some(self.text.trim().to_owned()).filter(|text| !text.is_empty());
        MapRequest {
            grid: Some(self.grid).filter(|&grid| grid != GridKind::Square),
            mask: self
                .outline
                .filter(|_| mask_text.is_none())
                .map(|outline| outline.name().into()),
            mask_text,
            ends: self.ends,
            ..default()
        }
    }

    /// Whether an outline decides its proportions.
    pub fn has_mask(&self) -> bool {
        self.outline.is_some() || self.picture.is_some() || !self.text.trim().is_empty()
    }

    fn cut_to(&mut self, outline: Option<Outline>) {
        (self.outline, self.picture, self.text) = (outline, None, String::new());
    }

    /// The picture that gives the outline, if one does.
    pub fn picture(&self) -> Option<&(String, Mask)> {
        self.picture
            .as_ref()
            .filter(|_| self.text.trim().is_empty())
    }

    /// Takes the outline from `file`, unless it has none.
    pub fn cut_to_picture(&mut self, file: &FileReceived) -> Result<(), Message> {
        let mask = match file.pixels {
            Some(size) => open_mask_pixels(size, &file.bytes)?,
            None => open_mask(&file.bytes)?,
        };
        info!("outline read size={}", mask.size());
        self.cut_to(None);
        self.picture = Some((file.name.clone(), mask));
        Ok(())
    }

    fn outline_name(&self) -> Message {
        match (self.text.trim(), self.outline) {
            ("", Some(outline)) => Message::of("outline", outline),
            ("", None) if self.picture.is_some() => msg!("shape-picture"),
            ("", None) => msg!("shape-no-outline"),
            _ => msg!("shape-letters"),
        }
    }

    /// The button that leads to these pages.
    pub fn button(&self) -> Row {
        let grid = Message::of("grid", self.grid);
        let value = if self.has_mask() {
            msg!("list", first = grid, rest = self.outline_name())
        } else {
            grid
        };
        opener(msg!("shape-is", value), GRIDS)
    }
}

fn draw_pictures(mut pictures: ResMut<Pictures>, shape: Res<Shape>) {
    if pictures.grids.is_empty() {
        pictures.grids = GridKind::ALL.into_iter().filter_map(grid_swatch).collect();
        pictures.outlines = Outline::ALL.map(outline_swatch).into();
    }
    if pictures
        .preview
        .as_ref()
        .is_none_or(|(drawn, _)| *drawn != *shape)
    {
        let maze = sample(
            MapRequest {
                difficulty: Some(Difficulty::Medium),
                ..shape.request()
            },
            shape.picture().map(|(_, mask)| mask.clone()),
        );
        pictures.preview = Some((shape.clone(), maze.map(|maze| preview_of(&maze))));
    }
}

fn preview(world: &World) -> Option<Row> {
    let (_, picture) = world.resource::<Pictures>().preview.clone()?;
    Some(picture.map_or_else(Row::Problem, Row::Picture))
}

fn toggle(
    label: Message,
    picture: &Thumbnail,
    is_on: bool,
    choose: impl Fn(&mut Shape) + Send + Sync + 'static,
) -> Row {
    Row::Control(
        label,
        Control::Toggle(
            Intent::run(move |world| choose(&mut world.resource_mut())),
            Swatch::Drawn(picture.clone()),
            is_on,
        ),
    )
}

fn grid_rows(world: &World, _: usize) -> Vec<Row> {
    let (shape, pictures) = (world.resource::<Shape>(), world.resource::<Pictures>());
    let mut rows = Vec::from_iter(preview(world));
    rows.extend(
        GridKind::ALL
            .into_iter()
            .zip(&pictures.grids)
            .map(|(grid, picture)| {
                toggle(
                    Message::of("grid", grid),
                    picture,
                    shape.grid == grid,
                    move |shape| shape.grid = grid,
                )
            }),
    );
    let ends = shape
        .ends
        .map_or(msg!("shape-usual-ends"), |ends| Message::of("ends", ends));
    rows.extend([
        opener(
            msg!("shape-outline-is", value = shape.outline_name()),
            OUTLINES,
        ),
        choice(msg!("shape-ends"), ends, |shape: &mut Shape, by| {
            shape.ends = turned(
                &[&[None][..], &Ends::ALL.map(Some)].concat(),
                shape.ends,
                by,
            )
        }),
        button(msg!("shape-done"), Intent::Back),
    ]);
    rows
}

fn outline_rows(world: &World, _: usize) -> Vec<Row> {
    let (shape, pictures) = (world.resource::<Shape>(), world.resource::<Pictures>());
    let mut rows = Vec::from_iter(preview(world));
    rows.extend(
        Outline::ALL
            .into_iter()
            .zip(&pictures.outlines)
            .map(|(outline, picture)| {
                let is_on = shape.outline == Some(outline) && shape.text.trim().is_empty();
                // Choosing it again does not take it off, or a double click would do nothing.
                toggle(
                    Message::of("outline", outline),
                    picture,
                    is_on,
                    move |shape| shape.cut_to(Some(outline)),
                )
            }),
    );
    let text = Field {
        text: shape.text.clone(),
        when_empty: msg!("shape-type-a-name"),
        prompt: msg!("shape-letters"),
        edit: |world, _, text| {
            world.resource_mut::<Shape>().text = text.chars().take(MAX_LETTERS).collect()
        },
    };
    rows.extend([
        Row::Control(text.prompt.clone(), Control::Field(text)),
        button(msg!("shape-from-picture"), Intent::trigger(ChooseFile)),
        button(
            msg!("shape-remove-outline"),
            Intent::run(|world| world.resource_mut::<Shape>().cut_to(None)),
        ),
        button(msg!("shape-done"), Intent::Back),
    ]);
    rows
}
