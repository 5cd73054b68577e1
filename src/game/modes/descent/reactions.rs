//! Puts what happens in a run into words, sounds, movements and log lines.

use crate::modes::descent::DescentEvent::*;
use bevy::prelude::*;

use super::hud::floor_name;
use crate::game::base::{FloatingWord, FrameSet, GameEvent, Notice, Session, Sound, TileChanged};
use crate::game::player::hero::Hero;
use crate::game::view::theme::{CORAL, CREAM, GOLD, LEAF, SKY};
use crate::map::Pos;
use crate::modes::descent::{
    DIG, DRINK, DescentEvent, Fighter, Item, LAY_LINE, Run, SHUT_DOOR, SHUTTER, THROW,
};
use crate::msg;
use crate::rules::Event;
use crate::text::Message;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, react.in_set(FrameSet::Describe));
}

fn react(
    mut commands: Commands,
    mut events: MessageReader<GameEvent>,
    mut words: MessageWriter<FloatingWord>,
    mut changes: MessageWriter<TileChanged>,
    mut hero: Single<&mut Hero>,
    session: Res<Session>,
) {
    let Some(run) = session.game_as::<Run>() else {
        return events.clear();
    };
    for GameEvent(event) in events.read() {
        if let &Event::NewLevel(depth) = event {
            info!(
                "floor reached depth={depth} checksum={:016x}",
                run.checksum()
            );
            commands.trigger(Notice(floor_name(depth)));
        }
        let Some(event) = event.own() else { continue };
        words.write_batch(word(event, run.level().player()));
        notice(event, run)
            .into_iter()
            .for_each(|notice| commands.trigger(Notice(notice)));
        sound(event)
            .into_iter()
            .for_each(|sound| commands.trigger(sound));
        match event {
            Hit {
                attacker: Fighter::Player,
                at,
                ..
            } => hero.lunge_at(at),
            Hit {
                target: Fighter::Player,
                damage: 1..,
                ..
            } => hero.smart(),
            DoorShut(at) => _ = changes.write(TileChanged(at)),
            StoneThrown { from, to, .. } => hero.lunge_at(from.step(from.direction_toward(to))),
            Won | Died(_) => info!(
                "run ended depth={} score={} won={}",
                run.depth(),
                run.score(),
                run.has_won()
            ),
            _ => {}
        }
    }
}

fn word(event: DescentEvent, player: Pos) -> Option<FloatingWord> {
    Some(match event {
        Hit {
            target: Fighter::Player,
            damage: 0,
            at,
            ..
        } => FloatingWord(at, msg!("descent-blocked"), SKY),
        Hit { damage: 0, at, .. } => FloatingWord(at, msg!("descent-unhurt"), SKY),
        Hit {
            target: Fighter::Player,
            damage,
            at,
            ..
        } => FloatingWord(at, msg!("descent-hurt", damage), CORAL),
        Hit { damage, at, .. } => FloatingWord(at, msg!("descent-struck", damage), CREAM),
        Healed(hearts @ 1..) => FloatingWord(player, msg!("descent-healed", hearts), LEAF),
        ItemTaken { item, at } => FloatingWord(
            at,
            item.name(),
            if matches!(item, Item::Gold(_)) {
                GOLD
            } else {
                CREAM
            },
        ),
        Mishap { trick, at, .. } => {
            FloatingWord(at, msg!("descent-mishap", trick = trick.name()), GOLD)
        }
        ThreadPaid(oil @ 1..) => FloatingWord(player, msg!("descent-paid", oil), GOLD),
        _ => return None,
    })
}

fn notice(event: DescentEvent, run: &Run) -> Option<Message> {
    Some(match event {
        MinotaurNear => msg!("descent-hooves-on-stairs"),
        MinotaurArrived(_) if run.is_showdown() => msg!("descent-minotaur-here-face"),
        MinotaurArrived(_) => msg!("descent-minotaur-here-run"),
        LanternOut => msg!("descent-lantern-has-gone"),
        Revived => msg!("descent-second-wind-you"),
        Refused(DRINK) => msg!("descent-that-takes-potion"),
        Refused(DIG) => msg!("descent-that-takes-pickaxe"),
        Refused(LAY_LINE) => msg!("descent-that-takes-line"),
        Refused(SHUT_DOOR) => msg!("descent-that-takes-door"),
        Refused(SHUTTER) => msg!("descent-lantern-has-gone"),
        Refused(action) if THROW.contains(&action) => msg!("descent-that-takes-stone"),
        Refused(_) => msg!("descent-cannot-buy"),
        MinotaurWounded {
            trick,
            left: count @ 1..,
        } => msg!("descent-wounded", trick = trick.name(), count),
        MinotaurBeaten => msg!("descent-beaten"),
        HunterArrived(_) => msg!("descent-hunter-arrived"),
        _ => return None,
    })
}

fn sound(event: DescentEvent) -> Option<Sound> {
    Some(match event {
        Refused(_) => Sound::Bump,
        ItemTaken { .. } | Healed(1..) | BoonTaken(_) | Bought { .. } => Sound::Pickup,
        Slid { .. } | StoneThrown { .. } => Sound::Slide,
        BoulderRolled { .. } | Crashed { .. } | DoorBattered(_) => Sound::Push,
        CrackFell(_) | BoulderBroken(_) | Mishap { .. } => Sound::Fall,
        GatesSwapped { .. } => Sound::Gate,
        DoorShut(_) => Sound::Door,
        LineLaid(_) | Shuttered(_) => Sound::Select,
        MinotaurNear | HunterArrived(_) => Sound::Hoof,
        MinotaurBeaten => Sound::Exit,
        Hit {
            target: Fighter::Player,
            damage: 1..,
            ..
        } => Sound::Hurt,
        Hit { .. } => Sound::Hit,
        Died(_) | MinotaurArrived(_) => Sound::Defeat,
        _ => return None,
    })
}
