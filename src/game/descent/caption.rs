//! The HUD's line of words: what the player is pointing at, or else a first-floor hint.

use bevy::prelude::*;

use crate::game::FrameSet;
use crate::game::camera::{View, tile_of};
use crate::game::generation::{CurrentMap, Purpose};
use crate::game::keeping::Preferences;
use crate::game::level_scope::LevelScopeAppExt;
use crate::game::player::Happened;
use crate::game::ui::{Caption, Layout, how_to_walk};
use crate::map::Pos;
use crate::rules::descent::{Description, Hint, MonsterKind, Run};

pub fn plugin(app: &mut App) {
    app.add_message::<Inspect>()
        .init_level_resource::<Inspected>()
        .add_systems(Update, write_caption.in_set(FrameSet::Animate));
}

/// The player hovered or held a finger over this pixel of the map.
#[derive(Message)]
pub struct Inspect(pub Vec2);

/// The tile asked about, until the next turn.
#[derive(Resource, Default)]
struct Inspected(Option<Pos>);

fn write_caption(
    mut asked: MessageReader<Inspect>,
    mut events: MessageReader<Happened>,
    mut inspected: ResMut<Inspected>,
    mut caption: ResMut<Caption>,
    map: Res<CurrentMap>,
    view: Res<View>,
    layout: Res<Layout>,
    preferences: Res<Preferences>,
) {
    if events.read().count() > 0 {
        inspected.0 = None;
    }
    if let Some(&Inspect(pixel)) = asked.read().last() {
        inspected.0 = Some(tile_of(view.point_at(pixel)));
    }
    let Some(run) = map.run() else { return };
    let description = inspected
        .0
        .filter(|&pos| pos != run.level().player())
        .and_then(|pos| run.describe(pos))
        .map(|thing| describe(thing, run));
    let hint = || {
        run.hint()
            .filter(|_| map.purpose == Purpose::Play)
            .map(|hint| match hint {
                Hint::Move => format!(
                    "{} {}",
                    how_to_walk(layout.device, &preferences),
                    word(hint, false)
                ),
                _ => word(hint, layout.is_touch()).to_owned(),
            })
    };
    caption.set_if_neq(Caption(description.or_else(hint).unwrap_or_default()));
}

fn describe(
    Description {
        name,
        text,
        monster,
    }: Description,
    run: &Run,
) -> String {
    let Some(monster) = monster else {
        return format!("{name}. {text}");
    };
    let (state, damage) = (monster.state.name(), monster.kind.damage(run.depth()));
    match monster.kind {
        MonsterKind::Minotaur => format!("{name}, {state}. Hits for {damage}. {text}"),
        _ => format!(
            "{name}, {state}. ♥ {}, hits for {damage}. {text}",
            monster.health
        ),
    }
}

fn word(hint: Hint, is_touch: bool) -> &'static str {
    match (hint, is_touch) {
        (Hint::Move, _) => "Find the stairs down. Nothing moves until you do.",
        (Hint::Attack, false) => "Walk into a monster to strike it.",
        (Hint::Attack, true) => "Tap a monster beside you to strike it.",
        (Hint::Wait, _) => "Wait, and let it come to you: then you strike first.",
        (Hint::Sneak, _) => "On the dots, the troll hears you. Step, wait, step.",
        (Hint::Backstab, _) => "A guard sees only ahead. From behind, blows count double.",
        (Hint::Drink, _) => "You are hurt. Drink a potion.",
        (Hint::Dig, _) => "Bump a wall to face it, then dig through.",
        (Hint::FindKey, _) => "Locked. The key of this shape is somewhere on this side.",
        (Hint::Stairs, _) => "The stairs! Go down when you are ready.",
        (Hint::Oil, _) => "Every step burns oil, and the light shrinks with it.",
        (Hint::Inspect, false) => "Point at anything to learn what it is.",
        (Hint::Inspect, true) => "Hold a finger on anything to learn what it is.",
        (Hint::Explore, _) => "Explore walks for you, and stops at danger.",
        (Hint::Thread, _) => "Lost? The thread shows the way out, for a third of your oil.",
    }
}
