//! A run's figures and tools, and its line of words: what the player is pointing at, or else a hint.

use crate::modes::descent;
use bevy::prelude::*;

use super::aiming::Aiming;
use super::look::{self, item_cell};
use crate::game::base::{
    Clear, Device, Figure, FrameSet, GameEvent, HudButton, HudModel, Icon, LevelScopeAppExt,
    Pointed, Purpose, Session,
};
use crate::game::shell::playing::HowToWalk;
use crate::game::view::camera::view::View;
use crate::game::view::point::tile_of;
use crate::map::Pos;
use crate::modes::descent::{
    Description, FINAL_DEPTH, Hint, Item, Monster, MonsterKind, MoveKind, Run, Trick,
};
use crate::msg;
use crate::text::Message;

pub fn plugin(app: &mut App) {
    app.init_level_resource::<Inspected>().add_systems(
        Update,
        (describe_run, write_caption).in_set(FrameSet::DescribeMode),
    );
}

const LOW_COUNT: u32 = 15;
const MOST_SHIELDS_SHOWN: u8 = 4;

/// The tile asked about, until the next turn.
#[derive(Resource, Default)]
struct Inspected(Option<Pos>);

fn describe_run(mut hud: ResMut<HudModel>, session: Res<Session>, aiming: Res<Aiming>) {
    let Some(run) = session.game_as::<Run>() else {
        return;
    };
    let (hero, held, mut depth) = (
        run.hero(),
        run.hero().inventory(),
        Figure::new(Icon::Stairs, run.depth()),
    );
    let has_tools = run.edition().rules().has_tools;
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
            if has_tools {
                hunt(run)
            } else {
                Figure::new(Icon::Sword, hero.attack())
            },
            Figure::new(Icon::Coin, hero.gold()),
            depth,
        ],
    );
    hud.belt
        .extend((0..held.shields.min(MOST_SHIELDS_SHOWN)).map(|_| item_cell(Item::Shield)));
    hud.keeps_clear = Clear::Lantern;
    if session.purpose != Purpose::Play {
        return;
    }
    let counted = |name, item, count: u8| HudButton {
        picture: Some(look::of_item(item)),
        ..HudButton::new(name, Message::verbatim(count))
    };
    let pictured = |name, cell| HudButton {
        picture: Some(cell),
        ..HudButton::new(name, default())
    };
    let wait = HudButton::new("wait", msg!("descent-wait"));
    if has_tools {
        // None comes or goes, so that none moves under a finger. The stairs are on the map, so Explore gives way.
        hud.tools = vec![
            HudButton {
                is_on: aiming.is_on(run),
                ..counted("throw", Item::Stone, hero.stones())
            },
            counted("trip-line", Item::TripLine, hero.lines()),
            pictured(
                "shutter",
                if hero.is_shuttered() {
                    look::of_item(Item::Oil)
                } else {
                    look::SHUTTER
                },
            ),
            pictured("shut-door", look::DOOR),
            wait,
        ];
    } else {
        let items = [
            ("drink", Item::Potion, held.potions),
            ("dig", Item::Pickaxe, held.pickaxes),
        ];
        let items = items
            .into_iter()
            .filter(|item| item.2 > 0)
            .map(|(name, item, count)| counted(name, item, count));
        hud.tools.splice(..0, items.chain([wait]));
    }
}

/// The turns until the Minotaur comes, or that he has.
fn hunt(run: &Run) -> Figure {
    let (long, short) = match (run.countdown(), run.minotaur(), run.pack_countdown()) {
        (Some(turns), ..) => (msg!("descent-he-comes-in", turns), Message::verbatim(turns)),
        (_, Some(_), Some(turns)) => (
            msg!("descent-more-come-in", turns),
            msg!("descent-he-is-here"),
        ),
        (_, Some(_), None) => (msg!("descent-he-is-here"), msg!("descent-he-is-here")),
        _ => (msg!("descent-he-is-beaten"), Message::verbatim("★")),
    };
    let is_low =
        run.minotaur().is_some() || run.countdown().is_some_and(|turns| turns <= LOW_COUNT);
    Figure {
        icon: Icon::Time,
        picture: Some(look::HORNS),
        long,
        short,
        is_low,
    }
}

/// In a showdown, the tricks that would still wound him.
fn tricks_left(run: &Run) -> Option<Message> {
    let count = usize::from(Trick::TO_WIN)
        .checked_sub(run.tricks_played().len())
        .filter(|&left| left > 0 && run.is_showdown())?;
    let left = Trick::ALL
        .into_iter()
        .filter(|trick| !run.tricks_played().contains(trick));
    Some(msg!(
        "descent-tricks-left",
        count,
        tricks = Message::joined(&msg!("list"), left.map(Trick::name))
    ))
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
    aiming: Res<Aiming>,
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
        _ if aiming.is_on(run) => msg!("descent-aiming"),
        (Some(thing), _) => describe(thing, run),
        (_, Some(Hint::Move)) => how.and(Message::of("descent-hint", Hint::Move)),
        (_, Some(hint @ (Hint::Attack | Hint::Inspect))) if *how.device == Device::Touch => {
            Message::of("descent-hint-touch", hint)
        }
        (_, hint) => hint
            .map(|hint| Message::of("descent-hint", hint))
            .or_else(|| tricks_left(run))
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
    let Some(
        monster @ Monster {
            kind,
            state,
            health,
            ..
        },
    ) = monster
    else {
        return msg!("descent-describe", name, text);
    };
    let (next, damage) = (run.next_move(&monster).kind, kind.damage(run.depth()));
    let state = if next == MoveKind::Rest {
        state.name()
    } else {
        next.name()
    };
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
