//! Ties entities and resources to one level, so that none can outlive it.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(despawn_level_entities);
}

/// The level is being replaced or restarted.
#[derive(Event)]
pub struct LevelCleared;

/// Despawns its entity when the level is cleared.
#[derive(Component, Default)]
pub struct LevelScoped;

/// Ties resources to the level.
pub trait LevelScopeAppExt {
    /// Adds a resource that goes back to its default whenever the level is cleared.
    fn init_level_resource<R: Resource + Default>(&mut self) -> &mut Self;
}

impl LevelScopeAppExt for App {
    fn init_level_resource<R: Resource + Default>(&mut self) -> &mut Self {
        self.init_resource::<R>()
            .add_observer(|_: On<LevelCleared>, mut commands: Commands| {
                commands.insert_resource(R::default());
            })
    }
}

fn despawn_level_entities(
    _: On<LevelCleared>,
    mut commands: Commands,
    scoped: Query<Entity, With<LevelScoped>>,
) {
    for entity in &scoped {
        commands.entity(entity).despawn();
    }
}
