//! Monsters' sprites, with their health, their gaze and a sign of what they will do next.

use bevy::prelude::*;

use crate::game::base::{FrameSet, GameEvent, LevelScoped, Motion, Session};
use crate::game::player::flinch::Flinch;
use crate::game::player::hero::catch_up;
use crate::game::view::art::{Art, LOOP_FRAMES, loop_frame, set_frame};
use crate::game::view::camera::view::View;
use crate::game::view::depth::{Depth, TILE, lighting, visible_if};
use crate::game::view::point::{point_of, unit};
use crate::game::view::theme::{CORAL, GOLD, INK, SKY};
use crate::game::view::ui::pinned::Pinned;
use crate::map::Direction;
use crate::modes::descent::{
    DescentEvent, Fighter, Monster, MonsterId, MonsterKind, MonsterState, Run,
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (spawn_monsters, take_blows, draw_monsters, draw_parts)
            .chain()
            .in_set(FrameSet::Draw),
    );
}

const SLEEPING_ROW: usize = 5;
const SLINGER_ROW: usize = 6;
const DYING_SECS: f32 = 0.35;
const BAR: Vec2 = Vec2::new(12.0, 1.0);

/// A monster as drawn.
#[derive(Component)]
pub struct MonsterSprite {
    /// Its state when it was last alive.
    pub monster: Monster,
    at: Vec2,
    flinch: Flinch,
    dead_secs: f32,
    /// The mark over its head, which is text and so belongs to the interface.
    sign: Entity,
}

#[derive(Component, Clone, Copy)]
enum Part {
    HealthBack,
    Health,
    Gaze,
}

fn spawn_monsters(
    mut commands: Commands,
    sprites: Query<&MonsterSprite>,
    session: Res<Session>,
    art: Res<Art>,
) {
    let monsters = session
        .game_as::<Run>()
        .into_iter()
        .flat_map(|run| run.monsters());
    for &monster in monsters.filter(|new| sprites.iter().all(|old| old.monster.id != new.id)) {
        let at = point_of(monster.pos);
        let sign = commands.spawn(Pinned::over(at, art.heading("", true))).id();
        let part = |part, sprite| (part, sprite, Visibility::Hidden);
        commands.spawn((
            LevelScoped,
            MonsterSprite {
                monster,
                at,
                flinch: Flinch::default(),
                dead_secs: 0.0,
                sign,
            },
            art.monsters.sprite(0),
            children![
                part(Part::HealthBack, Sprite::from_color(INK, BAR + 2.0)),
                part(Part::Health, Sprite::from_color(CORAL, BAR)),
                part(Part::Gaze, Sprite::from_image(art.arrow.clone())),
            ],
        ));
    }
}

fn take_blows(mut events: MessageReader<GameEvent>, mut sprites: Query<&mut MonsterSprite>) {
    for GameEvent(event) in events.read() {
        let Some(DescentEvent::Hit {
            attacker,
            target,
            at,
            ..
        }) = event.own()
        else {
            continue;
        };
        for mut sprite in &mut sprites {
            let (me, from) = (Fighter::Monster(sprite.monster.id), sprite.at);
            if attacker == me {
                sprite.flinch.lunge(point_of(at) - from);
            } else if target == me {
                sprite.flinch.smart();
            }
        }
    }
}

fn draw_monsters(
    mut commands: Commands,
    mut sprites: Query<(
        Entity,
        &mut MonsterSprite,
        &mut Sprite,
        &mut Transform,
        &mut Visibility,
    )>,
    mut signs: Query<(&mut Pinned, &mut Text, &mut TextColor)>,
    session: Res<Session>,
    view: Res<View>,
    motion: Res<Motion>,
    time: Res<Time>,
) {
    let Some(run) = session.game_as::<Run>() else {
        return;
    };
    for (entity, mut drawn, mut sprite, mut transform, mut visibility) in &mut sprites {
        let MonsterId(number) = drawn.monster.id;
        let is_me = |monster: &&Monster| monster.id.0 == number;
        let living = run.monsters().iter().find(is_me);
        match living {
            Some(&monster) => drawn.monster = monster,
            None => drawn.dead_secs += time.delta_secs(),
        }
        if drawn.dead_secs >= DYING_SECS {
            commands.entity(drawn.sign).despawn();
            commands.entity(entity).despawn();
            continue;
        }
        let Monster {
            pos,
            kind,
            state,
            facing,
            ..
        } = drawn.monster;
        let is_known = run.known_monsters().any(|monster| is_me(&monster));
        let is_shown = is_known || living.is_none() && *visibility != Visibility::Hidden;
        visibility.set_if_neq(visible_if(is_shown));

        let gap = drawn.at.distance(point_of(pos));
        drawn.at = drawn
            .at
            .move_towards(point_of(pos), catch_up(gap, time.delta_secs()));
        drawn.flinch.fade(time.delta_secs());
        let row = match kind {
            _ if state.is_sleeping() => SLEEPING_ROW,
            MonsterKind::Slinger => SLINGER_ROW,
            _ => kind as usize,
        };
        set_frame(
            &mut sprite,
            row * LOOP_FRAMES + loop_frame(&motion, number.into()),
        );
        if matches!(facing, Direction::East | Direction::West) {
            sprite.flip_x = facing == Direction::West;
        }
        let tint = drawn.flinch.tint(lighting(run.level().sight(), pos));
        sprite.color = tint.with_alpha(1.0 - drawn.dead_secs / DYING_SECS);
        *transform = view.marker(drawn.at + drawn.flinch.offset(&motion), Depth::Monsters);

        if let Ok((mut pinned, mut text, mut colour)) = signs.get_mut(drawn.sign) {
            let shows_moves = run.edition().rules().shows_moves;
            let (mark, ink) = sign(state, shows_moves)
                .filter(|_| is_known)
                .unwrap_or(("", GOLD));
            // Where moves are shown, a sign keeps to its monster's tile and hides no neighbour.
            pinned.at = drawn.at + Vec2::Y * if shows_moves { 0.4 } else { 0.0 };
            text.set_if_neq(Text::new(mark));
            colour.set_if_neq(TextColor(ink));
        }
    }
}

/// Each differs in shape as well as colour. A sleeper's sprite has its own z's.
fn sign(state: MonsterState, shows_moves: bool) -> Option<(&'static str, Color)> {
    match state {
        // It would hide the marks on the tile above, which say more.
        MonsterState::Hunting | MonsterState::WindingUp { .. } if shows_moves => None,
        MonsterState::Asleep | MonsterState::Idle | MonsterState::Patrolling => None,
        MonsterState::Stirring => Some(("?", GOLD)),
        MonsterState::Hunting => Some(("!", CORAL)),
        MonsterState::Resting => Some(("…", GOLD)),
        MonsterState::WindingUp { turns: 0 | 1 } => Some(("!!!", CORAL)),
        MonsterState::WindingUp { .. } => Some(("!!", CORAL)),
        MonsterState::Stunned { .. } => Some(("**", SKY)),
    }
}

fn draw_parts(
    mut parts: Query<(&Part, &ChildOf, &mut Transform, &mut Visibility)>,
    monsters: Query<&MonsterSprite>,
) {
    for (part, parent, mut transform, mut visibility) in &mut parts {
        let Ok(MonsterSprite {
            monster, dead_secs, ..
        }) = monsters.get(parent.parent())
        else {
            continue;
        };
        let share = f32::from(monster.health) / f32::from(monster.max_health.max(1));
        let bar = Transform::from_xyz(0.0, -TILE / 2.0 + 0.5, 0.1);
        let gaze = unit(monster.facing) * Vec2::new(1.0, -1.0);
        let (is_shown, place) = match part {
            Part::HealthBack => (share < 1.0, bar),
            Part::Health => {
                let shift = Vec3::new((share - 1.0) * BAR.x / 2.0, 0.0, 0.1);
                (
                    share < 1.0,
                    Transform::from_translation(bar.translation + shift)
                        .with_scale(Vec3::new(share, 1.0, 1.0)),
                )
            }
            Part::Gaze => (
                monster.kind == MonsterKind::Guard && monster.state.is_unaware(),
                Transform::from_translation((gaze * TILE * 0.75).extend(0.1))
                    .with_rotation(Quat::from_rotation_z(gaze.to_angle()))
                    .with_scale(Vec3::splat(0.5)),
            ),
        };
        let is_shown = is_shown && *dead_secs == 0.0;
        visibility.set_if_neq(visible_if(is_shown));
        transform.set_if_neq(place);
    }
}
