//! The menus of settings and of keys, and keeping what they change.

use std::time::Duration;

use bevy::prelude::*;

use super::controls;
use super::controls::controls_button;
use super::language::{self, language_button};
use crate::game::base::{
    Abilities, Binding, Bindings, Control, FrameSet, IS_DESKTOP, Intent, Menu, MenuKind, Motion,
    Place, Preferences, Press, Row, Saves, ScreenReader, Shortcut, Shortcuts, back, button, choice,
    on_off, opener, turned,
};
use crate::msg;
use crate::session::storage::{Settings, UiScale as TextSize};
use crate::text::Message;

pub fn plugin(app: &mut App) {
    // A browser has its own use for this key.
    let full_screen = Intent::run(|world| world.resource_mut::<Preferences>().full_screen ^= true);
    Shortcuts::add(
        app,
        IS_DESKTOP.then(|| {
            Shortcut::new(
                "full-screen",
                &[Press::Key("F11")],
                Place::Anywhere,
                full_screen,
            )
        }),
    );
    app.add_plugins((controls::plugin, language::plugin))
        .add_systems(
            Update,
            (run_motion, keep.run_if(resource_changed::<Preferences>)).before(FrameSet::Generate),
        );
}

const SETTINGS: Menu = Menu::new("settings", MenuKind::Dialog, settings);
const SOUND: Menu = Menu::new("sound", MenuKind::Dialog, sound);
const KEYS: Menu = Menu::new("keys", MenuKind::Dialog, keys);
const NEW_KEY: Menu = Menu::new("new-key", MenuKind::KeyPrompt, new_key);

const VOLUME_STEP: i8 = 10;
const TEXT_SIZES: [TextSize; 3] = [TextSize::Small, TextSize::Auto, TextSize::Large];

pub fn settings_button() -> Row {
    opener(msg!("settings"), SETTINGS)
}

fn settings(world: &World, _: usize) -> Vec<Row> {
    let (now, setting) = (world.resource::<Preferences>(), choice::<Preferences>);
    let mut rows = vec![
        Row::Heading(msg!("settings")),
        setting(
            msg!("settings-text-size"),
            Message::of("text-size", now.ui_scale),
            |it, by| it.ui_scale = turned(&TEXT_SIZES, it.ui_scale, by),
        ),
        setting(
            msg!("settings-motion"),
            if now.reduced_motion {
                msg!("settings-reduced")
            } else {
                msg!("settings-full")
            },
            |it, _| it.reduced_motion ^= true,
        ),
        setting(
            msg!("settings-contrast"),
            if now.high_contrast {
                msg!("settings-high")
            } else {
                msg!("settings-normal")
            },
            |it, _| it.high_contrast ^= true,
        ),
    ];
    rows.extend(world.resource::<Abilities>().full_screen.then(|| {
        setting(
            msg!("settings-full-screen"),
            on_off(now.full_screen),
            |it, _| it.full_screen ^= true,
        )
    }));
    rows.extend([
        opener(msg!("settings-sound"), SOUND),
        language_button(),
        opener(msg!("settings-change-keys"), KEYS),
        controls_button(),
        Row::Aside(msg!(
            "settings-version",
            version = env!("CARGO_PKG_VERSION")
        )),
        back(),
    ]);
    rows
}

fn sound(world: &World, _: usize) -> Vec<Row> {
    let (now, setting) = (world.resource::<Preferences>(), choice::<Preferences>);
    let is_guided = world.resource::<ScreenReader>().wants_guide(now);
    let guide = Intent::run(move |world| {
        world.resource_mut::<Preferences>().sound_guide = Some(!is_guided)
    });
    vec![
        Row::Heading(msg!("settings-sound")),
        setting(
            msg!("settings-volume"),
            msg!("percent", share = now.volume_percent),
            |it, by| {
                // From now on the music's is its own.
                it.music_percent = Some(it.music_percent());
                it.volume_percent = louder(it.volume_percent, by);
            },
        ),
        setting(
            msg!("settings-music"),
            msg!("percent", share = now.music_percent()),
            |it, by| it.music_percent = Some(louder(it.music_percent(), by)),
        ),
        Row::Control(
            msg!("settings-sound-guide"),
            Control::Choice(on_off(is_guided), [guide.clone(), guide]),
        ),
        Row::Aside(msg!("settings-about-guide")),
        back(),
    ]
}

fn louder(percent: u8, notches: isize) -> u8 {
    percent
        .saturating_add_signed(notches as i8 * VOLUME_STEP)
        .min(100)
}

fn keys(world: &World, _: usize) -> Vec<Row> {
    let row = |(index, binding): (usize, &Binding)| {
        let key = binding.key(world.resource::<Preferences>()).into();
        Row::Control(
            Message::of("binding", binding.name),
            Control::Key(Intent::Open(NEW_KEY.at(index)), key),
        )
    };
    let mut rows = vec![
        Row::Heading(msg!("settings-keys")),
        Row::Aside(msg!("settings-arrows-always-walk")),
    ];
    rows.extend(world.resource::<Bindings>().0.iter().enumerate().map(row));
    rows.extend([
        button(
            msg!("settings-reset-all"),
            Intent::run(|world| world.resource_mut::<Preferences>().bindings.clear()),
        ),
        back(),
    ]);
    rows
}

fn new_key(world: &World, index: usize) -> Vec<Row> {
    let name = Message::of("binding", world.resource::<Bindings>().0[index].name);
    vec![
        Row::Heading(name),
        Row::Note(msg!("settings-press-its-new")),
        button(msg!("cancel"), Intent::Back),
    ]
}

fn run_motion(mut motion: ResMut<Motion>, preferences: Res<Preferences>, time: Res<Time<Real>>) {
    let is_reduced = preferences.reduced_motion;
    *motion = Motion {
        secs: if is_reduced {
            0.0
        } else {
            time.elapsed_secs_wrapped()
        },
        is_reduced,
    };
}

/// Posts only what has changed, so that what another window changed stays.
fn keep(
    mut saves: ResMut<Saves>,
    mut posted: Local<Option<Settings>>,
    preferences: Res<Preferences>,
) {
    if let Some(before) = posted
        .replace(preferences.0.clone())
        .filter(|before| *before != preferences.0)
    {
        saves.store().post_settings(&before, &preferences);
        saves.write_within(Duration::ZERO);
    }
}
