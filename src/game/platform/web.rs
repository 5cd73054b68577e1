//! The game in a web page. `web/` holds the page's side of each call.

use std::thread::JoinHandle;
use std::time::Duration;

use bevy::log::BoxedFmtLayer;
use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::Sharing;
use super::local_storage::LocalStorage;
pub use super::web_files::deliver;
use crate::game::FrameSet;
use crate::game::generation::{CurrentMap, Purpose};
use crate::game::input::{Device, MenuInput};
use crate::game::keeping::{Keeper, Preferences};
use crate::game::modes::FirstScreen;
use crate::game::report::MapShown;
use crate::game::ui::Notice;
use crate::launch::Launch;
use crate::link;
use crate::storage::{EntryId, Library};

#[wasm_bindgen(js_namespace = clewPage)]
extern "C" {
    fn query() -> String;
    #[wasm_bindgen(js_name = setQuery)]
    fn set_query(query: &str, bookmark: Option<String>);
    /// The entry that this tab was showing before it was reloaded.
    fn bookmark() -> Option<String>;
    #[wasm_bindgen(js_name = onLeaving)]
    fn on_leaving(save: JsValue);
    #[wasm_bindgen(js_name = isFullScreen)]
    fn is_full_screen() -> bool;
    fn ready();
    fn fail(message: &str);
    fn share(result: Option<&str>);
    #[wasm_bindgen(js_name = setFullScreen)]
    fn request_full_screen(wanted: bool);
    /// Opens the page's own text box, since only that raises a phone's keyboard.
    #[wasm_bindgen(js_name = askText)]
    pub fn ask_text(label: &str, value: &str);
    #[wasm_bindgen(js_name = takeText)]
    fn take_text() -> Option<String>;
    #[wasm_bindgen(js_name = prefersTouch)]
    fn prefers_touch() -> bool;
}

pub fn plugin(app: &mut App) {
    // After Bevy's own hook is in place, which writes to the console.
    let log_panic = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |info| {
        log_panic(info);
        fail(&info.to_string());
    }));
    if prefers_touch() {
        app.insert_resource(Device::Touch);
    }
    let library = app.world().resource::<Keeper>().library().clone();
    on_leaving(Closure::<dyn Fn()>::new(move || library.flush()).into_js_value());
    app.add_plugins(super::web_files::plugin)
        .add_systems(PreStartup, follow_link)
        .add_systems(PreUpdate, receive_text.in_set(FrameSet::Input))
        .add_observer(|sharing: On<Sharing>| share(sharing.result.as_deref()))
        .add_systems(Last, report_failure)
        .add_observer(|_: On<MapShown>| ready())
        .add_systems(Last, update_address)
        .add_systems(Update, (|| ready()).run_if(shows_progress_bar));
}

pub const IS_DESKTOP: bool = false;

/// A phone may close a page with no warning, so it saves at once.
pub const SAVE_WAIT: Duration = Duration::ZERO;

/// A browser only tells how a gamepad stands now, so a press that fell between frames would be lost.
pub const GAMEPAD_NAP: Duration = Duration::from_millis(25);

pub fn library() -> Library {
    Library::new(LocalStorage)
}

/// A page has one thread.
pub fn in_background(job: impl FnOnce()) -> Option<JoinHandle<()>> {
    job();
    None
}

pub fn set_full_screen(mut was_wanted: Local<bool>, preferences: Res<Preferences>) {
    if std::mem::replace(&mut *was_wanted, preferences.full_screen) != preferences.full_screen {
        request_full_screen(preferences.full_screen);
    }
}

/// Turns the setting off when the player leaves full screen by the browser's own means.
pub fn follow_full_screen(mut was_full: Local<bool>, mut preferences: ResMut<Preferences>) {
    if std::mem::replace(&mut *was_full, is_full_screen()) && !*was_full {
        preferences.full_screen = false;
    }
}

/// WebGL2 lacks features that Bevy warns about and Clew does not use.
pub const LOG_FILTER: &str = "bevy_winit=warn,bevy_render=error,bevy_core_pipeline=error";

pub fn window() -> Window {
    Window {
        title: "Clew".into(),
        canvas: Some("#clew".into()),
        fit_canvas_to_parent: true,
        // The default size, times a phone's pixel ratio, is more than its graphics allow.
        resolution: (320, 320).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 1.0,
            min_height: 1.0,
            ..default()
        },
        // The page stops the keys that would scroll it, and leaves the browser's shortcuts alone.
        prevent_default_event_handling: false,
        ..default()
    }
}

pub fn log_format(_: &mut App) -> Option<BoxedFmtLayer> {
    None
}

/// The page has already checked for WebGL2.
pub fn explain_start_failures(play: impl FnOnce() -> AppExit) -> Result<AppExit, String> {
    Ok(play())
}

fn follow_link(mut commands: Commands, mut first: ResMut<FirstScreen>) {
    match link::read(&query()) {
        Ok(launch) => {
            *first = FirstScreen::Revisited(launch, bookmark().as_deref().and_then(EntryId::new))
        }
        Err(problem) => {
            info!("bad link: {problem}");
            commands.trigger(Notice::new(format!("That link does not work: {problem}")));
        }
    }
}

fn update_address(
    map: Res<CurrentMap>,
    keeper: Res<Keeper>,
    mut shown: Local<Option<(Launch, Option<EntryId>)>>,
) {
    let launch = if map.purpose == Purpose::Backdrop {
        &Launch::Title
    } else {
        &map.launch
    };
    let now = (launch.clone(), keeper.library().bookmark());
    if shown.as_ref() != Some(&now) {
        set_query(&link::write(launch), now.1.as_ref().map(EntryId::to_string));
        *shown = Some(now);
    }
}

fn shows_progress_bar(map: Res<CurrentMap>) -> bool {
    map.ground().is_none()
}

fn receive_text(mut inputs: MessageWriter<MenuInput>) {
    inputs.write_batch(take_text().map(MenuInput::Replace));
}

fn report_failure(mut exits: MessageReader<AppExit>) {
    if exits.read().any(AppExit::is_error) {
        fail("The graphics device failed.");
    }
}
