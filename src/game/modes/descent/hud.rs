//! A run's figures and tools, and its line of words: what the player is pointing at, or else a hint.

use crate::modes::descent;
use bevy::prelude::*;

use super::items::item_cell;
use crate::game::base::{
    Cell, Clear, Device, Figure, FrameSet, GameEvent, HudButton, HudModel, Icon, LevelScopeAppExt,
    Pointed, Purpose, Session, Sheet,
};
use crate::game::shell::playing::HowToWalk;
use crate::game::view::camera::view::View;
use crate::game::view::point::tile_of;
use crate::map::Pos;
use crate::modes::descent::{Description, FINAL_DEPTH, Hint, Item, Monster, MonsterKind, Run};
use crate::msg;
use crate::text::Message;

pub fn plugin(app: &mut App) {
    app.init_level_resource::<Inspected>().add_systems(
        Update,
        (describe_run, write_caption).in_set(FrameSet::DescribeMode),
    );
}

const MOST_SHIELDS_SHOWN: u8 = 4;

/// The tile asked about, until the next turn.
#[derive(Resource, Default)]
struct Inspected(Option<Pos>);

fn describe_run(mut hud: ResMut<HudModel>, session: Res<Session>) {
    let Some(run) = session.game_as::<Run>() else {
        return;
    };
    let (hero, held, mut depth) = (
        run.hero(),
        run.hero().inventory(),
        Figure::new(Icon::Stairs, run.depth()),
    );
    if !run.has_won() {
        depth.long = floor_name(run.depth());
    }
    hud.figures.splice(
        ..2,
        [
            Figure {
                is_low: hero.health() <= 3,
                ..Figure::new(
                    Icon::Heart,
                    format_args!("{}/{}", hero.health(), hero.max_health()),
                )
            },
            Figure {
                is_low: hero.oil() < descent::Hero::MAX_OIL / 6,
                ..Figure::new(Icon::Lantern, hero.oil())
            },
            Figure::new(Icon::Sword, hero.attack()),
            Figure::new(Icon::Coin, hero.gold()),
            depth,
        ],
    );
    hud.belt
        .extend((0..held.shields.min(MOST_SHIELDS_SHOWN)).map(|_| item_cell(Item::Shield)));
    hud.keeps_clear = Clear::Lantern;
    if session.purpose == Purpose::Play {
        let items = [
            ("drink", Item::Potion, held.potions),
            ("dig", Item::Pickaxe, held.pickaxes),
        ]
        .into_iter()
        .filter(|item| item.2 > 0);
        let items = items.map(|(name, item, count)| HudButton {
            picture: Some(Cell(Sheet::Items, item_cell(item))),
            ..HudButton::new(name, Message::verbatim(count))
        });
        hud.tools.splice(
            ..0,
            items.chain([HudButton::new("wait", msg!("descent-wait"))]),
        );
    }
}

pub fn floor_name(depth: u32) -> Message {
    if depth > FINAL_DEPTH {
        msg!("descent-floor", depth)
    } else {
        msg!("descent-floor-of", depth, last = FINAL_DEPTH)
    }
}

fn write_caption(
    mut asked: MessageReader<Pointed>,
    mut events: MessageReader<GameEvent>,
    mut inspected: ResMut<Inspected>,
    mut hud: ResMut<HudModel>,
    session: Res<Session>,
    view: Res<View>,
    how: HowToWalk,
) {
    if events.read().count() > 0 {
        inspected.0 = None;
    }
    if let Some(&Pointed(pixel)) = asked.read().last() {
        inspected.0 = Some(tile_of(view.point_at(pixel)));
    }
    let Some(run) = session.game_as::<Run>() else {
        return;
    };
    let thing = inspected
        .0
        .filter(|&pos| pos != run.level().player())
        .and_then(|pos| run.describe(pos));
    hud.caption = match (
        thing,
        run.hint().filter(|_| session.purpose == Purpose::Play),
    ) {
        (Some(thing), _) => describe(thing, run),
        (_, Some(Hint::Move)) => how.and(Message::of("descent-hint", Hint::Move)),
        (_, Some(hint @ (Hint::Attack | Hint::Inspect))) if *how.device == Device::Touch => {
            Message::of("descent-hint-touch", hint)
        }
        (_, hint) => hint
            .map(|hint| Message::of("descent-hint", hint))
            .unwrap_or_default(),
    };
}

fn describe(
    Description {
        name,
        text,
        monster,
    }: Description,
    run: &Run,
) -> Message {
    let Some(Monster {
        kind,
        state,
        health,
        ..
    }) = monster
    else {
        return msg!("descent-describe", name, text);
    };
    let (state, damage) = (state.name(), kind.damage(run.depth()));
    match kind {
        MonsterKind::Minotaur => msg!("descent-describe-deathless", name, state, damage, text),
        _ => msg!(
            "descent-describe-monster",
            name,
            state,
            health,
            damage,
            text
        ),
    }
}
