//! Tells what each move did and, once the hero has stopped, what is round about.

use bevy::prelude::*;

use crate::game::base::{
    Announce, FloatingWord, FrameSet, GameEvent, Intent, LevelScopeAppExt, Menus, Place, Press,
    Purpose, Session, Shortcut, Shortcuts,
};
use crate::msg;
use crate::rules::{Event, Surroundings, key_name, lock_name};
use crate::text::Message;

pub fn plugin(app: &mut App) {
    let look = Intent::run(|world| world.resource_mut::<Narrator>().look_round());
    let presses = [Press::Key("L"), Press::Pad(GamepadButton::RightThumb)];
    Shortcuts::add(app, [Shortcut::new("look", &presses, Place::Play, look)]);
    app.init_level_resource::<Narrator>()
        .add_systems(Update, narrate.in_set(FrameSet::Aim));
}

/// Longer than the gap between the steps of a held key.
const SETTLING_SECS: f32 = 0.15;

/// The hero has stopped here, or the player has asked to be told again.
#[derive(bevy::prelude::Event)]
pub struct Arrived(pub Surroundings);

/// What the player has been told of this level.
#[derive(Resource)]
pub struct Narrator {
    /// As they were when the hero last stopped.
    pub surroundings: Surroundings,
    /// The seconds until they are told again, if that is due.
    due_in: Option<f32>,
    is_in_full: bool,
}

impl Default for Narrator {
    fn default() -> Self {
        Self {
            surroundings: Surroundings::default(),
            due_in: Some(SETTLING_SECS),
            is_in_full: true,
        }
    }
}

impl Narrator {
    fn look_round(&mut self) {
        (self.due_in, self.is_in_full) = (Some(0.0), true);
    }

    /// Whether it has something still to say.
    pub fn is_due(&self) -> bool {
        self.due_in.is_some()
    }
}

fn narrate(
    mut commands: Commands,
    mut narrator: ResMut<Narrator>,
    mut events: MessageReader<GameEvent>,
    mut words: MessageReader<FloatingWord>,
    session: Res<Session>,
    menus: Res<Menus>,
    time: Res<Time>,
) {
    let is_played = session.purpose == Purpose::Play;
    let has_events = !events.is_empty();
    let happened = events.read().filter_map(|event| told(&event.0));
    let sight = session.level().and_then(|level| level.sight());
    let seen = words
        .read()
        .filter(|word| sight.is_none_or(|it| it.is_visible(word.0)));
    for message in happened
        .chain(seen.map(|word| word.1.clone()))
        .filter(|_| is_played)
    {
        commands.trigger(Announce(message));
    }
    // Coming back from a menu, the player is told again where they are.
    let Some(game) = session
        .live_game()
        .filter(|_| is_played && menus.top().is_none() && !has_events)
    else {
        return narrator.due_in = Some(SETTLING_SECS);
    };
    narrator.due_in = narrator.due_in.map(|secs| secs - time.delta_secs());
    if narrator.due_in.take_if(|secs| *secs <= 0.0).is_some() {
        let surroundings = game.surroundings();
        commands.trigger(Announce(match std::mem::take(&mut narrator.is_in_full) {
            true => surroundings.in_full(),
            false => surroundings.in_brief(),
        }));
        commands.trigger(Arrived(surroundings.clone()));
        narrator.surroundings = surroundings;
    }
}

fn told(event: &Event) -> Option<Message> {
    Some(match *event {
        Event::Bumped(_) => msg!("told-bumped"),
        Event::KeyTaken { key, .. } => msg!("told-taken", name = key_name(key)),
        Event::LockOpened { key, .. } => msg!("told-opened", name = lock_name(key)),
        Event::Finished => msg!("told-finished"),
        _ => return None,
    })
}
