//! A Bevy app that draws a maze with plain sprites, and animates A* through it.
//!
//!     cargo run --example bevy_maze

use std::{error::Error, task::Poll};

use bevy::{camera::ScalingMode, prelude::*};
use clew::generate::{MapRequest, generate};
use clew::map::{Keys, Layer, Map, Size};
use clew::search::{Event as SearchEvent, SearchMap, Searcher, Strategy};

const SIZE: Size = Size::new(61, 35);
const WALL: Color = Color::srgb(0.1, 0.1, 0.15);
const FLOOR: Color = Color::srgb(0.85, 0.85, 0.8);
const OPEN: Color = Color::srgb(0.2, 0.8, 0.4);
const CLOSED: Color = Color::srgb(0.45, 0.6, 0.85);
const ROUTE: Color = Color::srgb(1.0, 0.7, 0.1);

#[derive(Resource)]
struct Demo {
    map: Map,
    searcher: Searcher,
    sprites: Layer<Option<Entity>>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let request = MapRequest {
        size: Some(SIZE),
        loops: Some(30),
        ..default()
    };
    let map = generate(&request.resolve()?);
    let mut searcher = Searcher::new(SearchMap::of_tiles(&map.grid), Strategy::AStar)?;
    searcher.begin(map.entrance, map.exit, Keys::NONE);
    let sprites = Layer::new(SIZE);
    App::new()
        .add_plugins(DefaultPlugins)
        .insert_resource(Demo {
            map,
            searcher,
            sprites,
        })
        .add_systems(Startup, spawn_maze)
        .add_systems(FixedUpdate, search)
        .run();
    Ok(())
}

fn spawn_maze(mut commands: Commands, mut demo: ResMut<Demo>) {
    let (min_width, min_height) = (SIZE.width as f32, SIZE.height as f32);
    let projection = OrthographicProjection {
        scaling_mode: ScalingMode::AutoMin {
            min_width,
            min_height,
        },
        ..OrthographicProjection::default_2d()
    };
    // Clew counts rows downward, and Bevy upward.
    let centre = Transform::from_xyz((min_width - 1.0) / 2.0, (1.0 - min_height) / 2.0, 0.0);
    commands.spawn((Camera2d, Projection::Orthographic(projection), centre));
    for pos in SIZE.positions() {
        let is_open = demo.map.grid.get(pos).is_walkable();
        let sprite = Sprite::from_color(if is_open { FLOOR } else { WALL }, Vec2::ONE);
        let place = Transform::from_xyz(pos.x as f32, -pos.y as f32, 0.0);
        demo.sprites
            .set(pos, Some(commands.spawn((sprite, place)).id()));
    }
}

/// Expands two tiles a tick, and then shows the route.
fn search(mut demo: ResMut<Demo>, mut all_sprites: Query<&mut Sprite>) {
    let Demo {
        searcher, sprites, ..
    } = &mut *demo;
    let mut paint = |pos, colour| {
        if let Some(mut sprite) = sprites.get(pos).and_then(|id| all_sprites.get_mut(id).ok()) {
            sprite.color = colour;
        }
    };
    let progress = searcher.advance(2, &mut |event: SearchEvent| match event {
        SearchEvent::Opened { visit, .. } => paint(visit.pos, OPEN),
        SearchEvent::Closed(visit) => paint(visit.pos, CLOSED),
        _ => {}
    });
    if let Poll::Ready(outcome) = progress
        && let Some(found) = outcome.solution()
    {
        found
            .route
            .tiles()
            .iter()
            .for_each(|&pos| paint(pos, ROUTE));
    }
}
