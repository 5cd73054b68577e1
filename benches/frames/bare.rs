//! The least that bevy_ecs_tilemap needs to fill the window with the game's tiles at its zoom.

use bevy::prelude::*;
use bevy_ecs_tilemap::prelude::*;

pub fn app() -> App {
    let assets = AssetPlugin {
        file_path: concat!(env!("CARGO_MANIFEST_DIR"), "/assets").into(),
        ..default()
    };
    let mut app = App::new();
    app.add_plugins(
        DefaultPlugins
            .set(ImagePlugin::default_nearest())
            .set(assets),
    )
    .add_plugins(TilemapPlugin)
    .insert_resource(bevy::winit::WinitSettings::continuous())
    .add_systems(Startup, fill_window);
    app
}

fn fill_window(mut commands: Commands, assets: Res<AssetServer>) {
    // Multisampling is on by default, and would flatter the game by doubling this frame's cost.
    commands.spawn((Camera2d, Msaa::Off));
    let (size, map) = (TilemapSize::new(40, 23), commands.spawn_empty().id());
    let mut storage = TileStorage::empty(size);
    fill_tilemap(
        TileTextureIndex(0),
        size,
        TilemapId(map),
        &mut commands,
        &mut storage,
    );
    commands.entity(map).insert(TilemapBundle {
        size,
        storage,
        grid_size: TilemapGridSize::new(16.0, 16.0),
        tile_size: TilemapTileSize::new(16.0, 16.0),
        texture: TilemapTexture::Single(assets.load("tiles/hedge.png")),
        anchor: TilemapAnchor::Center,
        transform: Transform::from_scale(Vec3::splat(2.0)),
        ..default()
    });
}
