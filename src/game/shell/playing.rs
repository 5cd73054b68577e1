//! What the HUD shows of any game, and the keys that start it again.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::saved_games::SavedGames;
use super::scenes::{another, restart};
use crate::game::auto_path::thread::ThreadState;
use crate::game::base::{
    Bindings, Clock, Device, Figure, FrameSet, HudButton, HudModel, Icon, Intent, Menus, Place,
    Preferences, Press, Purpose, Screen, Session, Shortcut, Shortcuts, abridged,
};
use crate::game::player::autopilot::Autopilot;
use crate::game::view::draw::pickups::key_cell;
use crate::map::Direction;
use crate::msg;
use crate::text::Message;

pub fn plugin(app: &mut App) {
    Shortcuts::add(
        app,
        [
            Shortcut::new(
                "restart",
                &[Press::Bound("restart")],
                Place::PlayOrEnd,
                unless_costly(Intent::system(restart)),
            ),
            Shortcut::new(
                "new",
                &[Press::Bound("new")],
                Place::PlayOrEnd,
                unless_costly(another()),
            ),
        ],
    );
    app.add_systems(Update, describe.in_set(FrameSet::Describe));
}

/// How many steps into a game the hint on how to walk stays.
pub const FIRST_STEPS: u32 = 3;

/// One stray key must not leave a long run that is going well.
fn unless_costly(intent: Intent) -> Intent {
    Intent::run(move |world| {
        if world.resource::<Session>().is_one_level() || world.resource::<Menus>().top().is_some() {
            intent.clone().apply(world);
        }
    })
}

/// Says how to move with what the player is holding.
#[derive(SystemParam)]
pub struct HowToWalk<'w> {
    pub device: Res<'w, Device>,
    bindings: Res<'w, Bindings>,
    preferences: Res<'w, Preferences>,
}

impl HowToWalk<'_> {
    /// A sentence on that, and then `more`.
    pub fn and(&self, more: Message) -> Message {
        let first = match *self.device {
            Device::Touch => msg!("playing-swipe-walk"),
            Device::Gamepad => msg!("playing-walk-pad"),
            Device::Keyboard => match self.bindings.walking_letters(&self.preferences) {
                Some(keys) => msg!("playing-walk-keys", keys),
                None => msg!("playing-walk-arrows"),
            },
        };
        msg!("sentences", first, rest = more)
    }
}

/// The seed, and in a wide window whatever else tells this game from others.
pub fn seed_figure(name: &str, detail: Option<Message>) -> Figure {
    let long = Message::joined(
        &msg!("dotted"),
        [Message::verbatim(abridged(name, 20))]
            .into_iter()
            .chain(detail),
    );
    Figure {
        long,
        ..Figure::new(Icon::Seed, abridged(name, 9))
    }
}

pub fn describe(
    mut hud: ResMut<HudModel>,
    session: Res<Session>,
    clock: Res<Clock>,
    thread: Res<ThreadState>,
    autopilot: Res<Autopilot>,
    saved: Res<SavedGames>,
    screen: Res<State<Screen>>,
    how: HowToWalk,
) {
    let tool = HudButton::with_icon;
    *hud = HudModel {
        bar: vec![
            tool("thread", msg!("hud-thread"), Icon::Thread, thread.is_on()),
            tool(
                "walk",
                msg!("hud-walk"),
                Icon::Walk,
                matches!(*autopilot, Autopilot::FollowingThread(_)),
            ),
            tool("map", msg!("hud-map"), Icon::Map, false),
            tool("back", msg!("pause"), Icon::Pause, false),
        ],
        is_shown: *screen == Screen::Playing,
        ..default()
    };
    let Some((spec, game)) = session.spec().zip(session.game()) else {
        return;
    };
    let (level, is_playing) = (game.level(), session.purpose == Purpose::Play);
    let steps = match level.counts_cost() {
        true => msg!("hud-cost", cost = level.spent(), par = level.par()),
        false => msg!(
            "hud-steps",
            steps = level.trail().steps(),
            par = level.par()
        ),
    };
    hud.figures = vec![
        Figure {
            long: steps.clone(),
            short: steps,
            ..Figure::new(Icon::Steps, "")
        },
        Figure::new(Icon::Time, &*clock),
    ];
    let size = level.grid().size().to_string();
    hud.figures.extend(
        match (
            &spec.setup().map,
            session.options().filter(|_| session.is_one_level()),
        ) {
            (Some(map), _) if map.name().is_empty() => Some(seed_figure(&size, None)),
            (Some(map), _) => Some(seed_figure(map.name(), Some(Message::verbatim(size)))),
            (_, Some(map)) => {
                let kind = msg!(
                    "hud-kind",
                    algorithm = Message::of("algorithm", map.algorithm()),
                    size = map.size()
                );
                Some(seed_figure(&map.seed().to_string(), Some(kind)))
            }
            _ => spec
                .setup()
                .seed()
                .map(|seed| seed_figure(&seed.to_string(), None)),
        },
    );
    hud.belt = level.keys().iter().map(key_cell).collect();
    if is_playing && game.can_be_explored() {
        hud.tools.push(HudButton {
            is_on: matches!(*autopilot, Autopilot::Exploring(..)),
            ..HudButton::new("explore", msg!("hud-explore"))
        });
    }
    let is_locked = |way| {
        level
            .grid()
            .get(level.player().step(way))
            .lock()
            .is_some_and(|key| !level.keys().contains(key))
    };
    hud.caption = match *how.device {
        _ if !is_playing || !session.is_one_level() => Message::default(),
        _ if Direction::ALL.into_iter().any(is_locked) => msg!("playing-locked-find-key"),
        _ if !saved.is_first_visit || game.turns() >= FIRST_STEPS => Message::default(),
        Device::Keyboard => how.and(msg!("playing-goal-keys")),
        _ => how.and(msg!("playing-goal")),
    };
}
