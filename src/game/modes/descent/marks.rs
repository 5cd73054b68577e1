//! Marks on the ground: where a boar will charge, where a troll can hear, and what would be dug.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::items::item_cell;
use crate::game::base::{FrameSet, LevelScoped, Session};
use crate::game::view::art::Art;
use crate::game::view::depth::Depth;
use crate::game::view::theme::LILAC;
use crate::modes::descent::{Boon, Item, MonsterState, Run};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        lay_marks
            .run_if(resource_changed::<Session>)
            .in_set(FrameSet::Draw),
    );
}

const WARNING_CELL: usize = 16;
const EARSHOT_DOT: Vec2 = Vec2::splat(2.0);

#[derive(Component)]
struct GroundMark;

fn lay_marks(
    mut commands: Commands,
    old: Query<Entity, With<GroundMark>>,
    session: Res<Session>,
    art: Res<Art>,
) {
    old.iter().for_each(|mark| commands.entity(mark).despawn());
    let Some(run) = session.game_as::<Run>() else {
        return;
    };
    let mut mark = |pos, sprite| {
        _ = commands.spawn((LevelScoped, GroundMark, sprite, Depth::Marks.at_tile(pos)))
    };

    // A boar that has dropped out of sight still charges, so its line still shows.
    let charged = run
        .monsters()
        .iter()
        .flat_map(|monster| run.charge_line(monster));
    let is_lit = |&pos: &_| {
        run.level()
            .sight()
            .is_some_and(|sight| sight.is_visible(pos))
    };
    charged
        .filter(is_lit)
        .for_each(|pos| mark(pos, art.props.sprite(WARNING_CELL)));

    let sleepers = run
        .known_monsters()
        .filter(|monster| matches!(monster.state, MonsterState::Asleep | MonsterState::Stirring))
        .filter(|_| !run.hero().has(Boon::SoftBoots));
    let earshot: BTreeSet<_> = sleepers
        .flat_map(|monster| run.earshot(monster.pos))
        .collect();
    for pos in earshot.into_iter().filter(|&pos| run.level().is_known(pos)) {
        mark(pos, Sprite::from_color(LILAC.with_alpha(0.6), EARSHOT_DOT));
    }

    if let Some(wall) = run.dig_target() {
        let pickaxe = art.items.sprite(item_cell(Item::Pickaxe));
        mark(
            wall,
            Sprite {
                color: Color::WHITE.with_alpha(0.8),
                ..pickaxe
            },
        );
    }
}
