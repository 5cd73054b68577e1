//! Puts what happened into words: small ones over the map, and notices for the big moments.

use bevy::prelude::*;

use crate::game::FrameSet;
use crate::game::art::Art;
use crate::game::camera::point_of;
use crate::game::generation::CurrentMap;
use crate::game::modes::Screen;
use crate::game::player::Happened;
use crate::game::ui::Notice;
use crate::game::ui::pinned::{Pinned, Rising};
use crate::game::ui::theme::{CORAL, CREAM, GOLD, INK, LEAF, SKY};
use crate::map::Pos;
use crate::replay::counted;
use crate::rules::descent::{FINAL_DEPTH, Fighter, Item};
use crate::rules::{Action, Event};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        remark
            .run_if(not(in_state(Screen::Title)))
            .in_set(FrameSet::Animate),
    );
}

/// Words that start together are staggered by this much, so that each can be read.
const STAGGER_SECS: f32 = 0.3;

fn remark(
    mut commands: Commands,
    mut events: MessageReader<Happened>,
    map: Res<CurrentMap>,
    art: Res<Art>,
) {
    let Some(level) = map.level() else { return };
    let mut placed = Vec::new();
    for &Happened(event) in events.read() {
        if let Some(text) = notice(event) {
            commands.trigger(Notice::new(text));
        }
        let is_in_view = |pos| level.sight().is_none_or(|sight| sight.is_visible(pos));
        if let Some((pos, text, colour)) =
            word(event, level.player()).filter(|word| is_in_view(word.0))
        {
            let delay = STAGGER_SECS * placed.iter().filter(|&&other| other == pos).count() as f32;
            placed.push(pos);
            commands.spawn((
                Pinned::over(point_of(pos), art.paragraph(&text, colour)),
                Rising::after(delay),
                TextBackgroundColor(INK.with_alpha(0.9)),
            ));
        }
    }
}

fn word(event: Event, player: Pos) -> Option<(Pos, String, Color)> {
    Some(match event {
        Event::Hit {
            target: Fighter::Player,
            damage: 0,
            at,
            ..
        } => (at, "Blocked".into(), SKY),
        Event::Hit { damage: 0, at, .. } => (at, "Unhurt".into(), SKY),
        Event::Hit {
            target: Fighter::Player,
            damage,
            at,
            ..
        } => (at, format!("-{damage} ♥"), CORAL),
        Event::Hit { damage, at, .. } => (at, format!("-{damage}"), CREAM),
        Event::Healed(hearts @ 1..) => (player, format!("+{hearts} ♥"), LEAF),
        Event::ItemTaken {
            item: Item::Gold(_),
            at,
        } => (at, "Gold".into(), GOLD),
        Event::ItemTaken { item, at } => (at, item.name().into(), CREAM),
        Event::KeyTaken { at, .. } => (at, "Key".into(), GOLD),
        Event::Locked(_) => (player, "Locked".into(), CORAL),
        Event::ThreadPaid(oil @ 1..) => (player, format!("-{oil} oil"), GOLD),

        _ => return None,
    })
}

fn notice(event: Event) -> Option<String> {
    Some(match event {
        Event::NewFloor(depth) if depth <= FINAL_DEPTH => format!("Floor {depth} of {FINAL_DEPTH}"),
        Event::NewFloor(depth) => format!("Floor {depth}"),
        Event::MinotaurNear => "Hooves on the stairs behind you…".into(),
        Event::MinotaurArrived(_) => "The Minotaur is here. Run!".into(),
        Event::LanternOut => "Your lantern has gone out.".into(),
        Event::BeaconReached { steps, par, oil } => {
            format!(
                "Beacon reached in {}, par {par}. +{oil} oil",
                counted(steps, "step")
            )
        }
        Event::Revived => "Second wind! You get back up.".into(),
        Event::Refused(Action::Drink) => "That takes a potion, and a wound.".into(),
        Event::Refused(_) => "That takes a pickaxe, and an inner wall in front of you.".into(),
        _ => return None,
    })
}
