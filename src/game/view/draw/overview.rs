//! Stands in for the tiles when they would be too many or too small.

use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;

use super::picture::Picture;
use crate::game::base::{FrameSet, LevelScoped, MapChanged, MapShifted, ShownMap, TileChanged};
use crate::game::view::art::Art;
use crate::game::view::camera::view::{Detail, View};
use crate::game::view::depth::Depth;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw_overview.in_set(FrameSet::Draw));
}

#[derive(Component)]
struct Overview(Picture);

fn draw_overview(
    mut commands: Commands,
    mut changes: MessageReader<TileChanged>,
    mut upheavals: MessageReader<MapChanged>,
    mut shifts: MessageReader<MapShifted>,
    mut images: ResMut<Assets<Image>>,
    overview: Option<Single<(Entity, &mut Overview, &mut Sprite)>>,
    map: ShownMap,
    view: Res<View>,
    art: Res<Art>,
) {
    let ground = map
        .ground()
        .filter(|ground| view.detail == Detail::Picture && ground.shape.is_none());
    let is_stale = (upheavals.read().count() > 0) | (shifts.read().count() > 0) || art.is_changed();
    let mut upload = |picture: &Picture| {
        images.add(
            picture
                .patch
                .image(picture.texels.clone(), TextureFormat::Rgba8UnormSrgb),
        )
    };
    if let Some((entity, mut overview, mut sprite)) = overview.map(Single::into_inner) {
        if let Some(ground) = ground.filter(|_| overview.0.patch == view.patch && !is_stale) {
            if !changes.is_empty() {
                changes
                    .read()
                    .for_each(|&TileChanged(pos)| overview.0.touch_up(ground, pos));
                sprite.image = upload(&overview.0);
            }
            return;
        }
        commands.entity(entity).despawn();
    }
    changes.clear();
    if let Some(ground) = ground {
        let picture = Picture::paint(view.patch, ground, &art);
        let sprite = Sprite {
            image: upload(&picture),
            custom_size: Some(Vec2::ONE),
            ..default()
        };
        commands.spawn((
            LevelScoped,
            Overview(picture),
            sprite,
            view.patch.transform(Depth::Terrain),
        ));
    }
}
