//! What every plugin shares: the order of a frame, messages, and a few small resources.

mod bindings;
mod delivery;
mod frame;
mod ground;
mod host;
mod input;
mod job;
mod level_scope;
mod menus;
mod mirror;
mod mode_screens;
mod models;
mod page;
mod rows;
mod saves;
mod scenes;
mod seeds;
mod session;
mod shortcuts;
mod sounds;
mod time_slice;
mod turns;

use bevy::input::InputSystems;
use bevy::prelude::*;

pub use self::bindings::{Binding, Bindings};
pub use self::delivery::{Deliver, Files};
pub use self::frame::{FrameSet, Screen};
pub use self::ground::{Exhibit, Exhibited, Ground, Panes, ShownMap};
pub use self::host::{
    Abilities, AskText, ChooseFile, Fetch, Fetched, FileReceived, HostLanguage, IS_DESKTOP,
    LanguageWanted, Paste, Share, WebSite,
};
pub use self::input::{Device, Gesture, MenuInput, Pointed, Repeater, Steer, Stick};
pub use self::job::{Finish, Jobs, Progress};
pub use self::level_scope::{LevelCleared, LevelScopeAppExt, LevelScoped};
pub use self::menus::{Menus, OpenPage, Pause, not_paused};
pub use self::mirror::{Announce, Element, Mirror, Role, ScreenReader, Touch, Touched};
pub use self::mode_screens::ModeScreens;
pub use self::models::{
    CameraOrder, CameraPolicy, Cell, Clear, Figure, FloatingWord, GoalIsBeacon, HudButton,
    HudModel, Icon, Notice, Sheet,
};
pub use self::page::{Control, Field, Intent, Menu, MenuKind, Row, Swatch};
pub use self::rows::{
    abridged, back, best_if, button, card, choice, figure, on_off, opener, turned,
};
pub use self::saves::{Motion, Preferences, Saves};
pub use self::scenes::{
    FirstScreen, GameEvent, LevelReady, Load, Loaded, MapChanged, MapShifted, MapShown, OpenDraft,
    OpenDrawing, Start, Started, TileChanged,
};
pub use self::seeds::Seeds;
pub use self::session::{Clock, Purpose, Session};
pub use self::shortcuts::{Place, Press, Shortcut, Shortcuts};
pub use self::sounds::{Music, PlaySound, Sound};
pub use self::time_slice::TimeSlice;
pub use self::turns::Turns;

pub(super) fn plugin(app: &mut App) {
    use FrameSet::{
        Act, Aim, Animate, Describe, DescribeMode, Draw, Generate, Input, Intents, Plan,
    };
    // Intents are carried out before Bevy's state transition, so a new screen starts this frame.
    app.configure_sets(
        PreUpdate,
        (Input, FrameSet::Menus, Intents)
            .chain()
            .after(InputSystems),
    )
    .configure_sets(
        Update,
        (
            Generate,
            Act,
            Plan,
            Animate,
            Describe,
            DescribeMode,
            Aim,
            Draw,
        )
            .chain(),
    )
    .init_state::<Screen>()
    .add_message::<Intent>()
    .add_message::<Steer>()
    .add_message::<MenuInput>()
    .add_message::<Gesture>()
    .add_message::<Pointed>()
    .add_message::<CameraOrder>()
    .add_message::<GameEvent>()
    .add_message::<TileChanged>()
    .add_message::<MapChanged>()
    .add_message::<MapShifted>()
    .add_message::<FloatingWord>()
    .init_resource::<Session>()
    .init_resource::<Exhibit>()
    .init_resource::<Clock>()
    .init_resource::<Seeds>()
    .init_resource::<HostLanguage>()
    .init_resource::<Device>()
    .init_resource::<Stick>()
    .init_resource::<Bindings>()
    .init_resource::<Menus>()
    .init_resource::<OpenPage>()
    .init_resource::<Motion>()
    .init_resource::<Music>()
    .init_resource::<Mirror>()
    .init_resource::<ScreenReader>()
    .init_resource::<Abilities>()
    .add_message::<Touched>()
    .init_resource::<HudModel>()
    .init_resource::<GoalIsBeacon>()
    .init_level_resource::<CameraPolicy>()
    .add_plugins((job::plugin, level_scope::plugin))
    .add_systems(PreUpdate, carry_out_intents.in_set(Intents));
}

fn carry_out_intents(mut commands: Commands, mut intents: MessageReader<Intent>) {
    intents
        .read()
        .for_each(|intent| commands.queue(intent.clone()));
}
