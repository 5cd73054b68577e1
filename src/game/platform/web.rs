//! The game in a web page. `web/` holds the page's side of each call.

use bevy::log::BoxedFmtLayer;
use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::local_storage::LocalStorage;
use super::{web_files, web_reader};
use crate::game::base::{
    Abilities, AskText, Bindings, Device, FirstScreen, FrameSet, LanguageWanted, MapShown,
    MenuInput, Notice, Preferences, Saves, Session, Share, WebSite,
};
use crate::game::generation::loading::Loading;
use crate::game::view::art::Art;
use crate::msg;
use crate::rules::Modes;
use crate::session::storage::{EntryId, SaveStore};
use crate::session::{GameSpec, link};
use crate::text::Language;

#[wasm_bindgen(js_namespace = clewPage)]
extern "C" {
    fn query() -> String;
    fn address() -> String;
    #[wasm_bindgen(js_name = setQuery)]
    fn set_query(query: &str, bookmark: Option<String>);
    /// The entry that this tab was showing before it was reloaded.
    fn bookmark() -> Option<String>;
    #[wasm_bindgen(js_name = onLeaving)]
    fn on_leaving(save: JsValue);
    #[wasm_bindgen(js_name = isFullScreen)]
    fn is_full_screen() -> bool;
    #[wasm_bindgen(js_name = canFillScreen)]
    fn can_fill_screen() -> bool;
    /// What the key at this place types. Only some browsers tell.
    #[wasm_bindgen(js_name = keyAt)]
    fn key_at(place: &str) -> Option<String>;
    fn ready();
    fn fail(message: &str);
    fn share(result: Option<String>, query: Option<String>);
    #[wasm_bindgen(js_name = setFullScreen)]
    fn request_full_screen(wanted: bool);
    /// Opens the page's own text box, since only that raises a phone's keyboard.
    #[wasm_bindgen(js_name = askText)]
    fn ask_text(label: &str, value: &str);
    #[wasm_bindgen(js_name = takeText)]
    fn take_text() -> Option<String>;
    #[wasm_bindgen(js_name = prefersTouch)]
    fn prefers_touch() -> bool;
    fn locale() -> String;
    #[wasm_bindgen(js_name = setLanguage)]
    fn set_page_language(code: &str);
}

/// The game's doors to the machine: files, the clipboard and the window.
pub struct PlatformPlugin;

impl Plugin for PlatformPlugin {
    fn build(&self, app: &mut App) {
        // After Bevy's own hook is in place, which writes to the console.
        let log_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |info| {
            log_panic(info);
            fail(&info.to_string());
        }));
        if prefers_touch() {
            app.insert_resource(Device::Touch);
        }
        let store = app.world().resource::<Saves>().store().clone();
        on_leaving(Closure::<dyn Fn()>::new(move || store.flush()).into_js_value());
        app.insert_resource(WebSite(address().parse().ok()))
            .insert_resource(Abilities {
                full_screen: can_fill_screen(),
                file_drop: !prefers_touch(),
            })
            .add_plugins((web_files::plugin, web_reader::plugin))
            .add_observer(|it: On<Share>, art: Res<Art>| {
                share(
                    it.result.as_ref().map(|result| art.say(result)),
                    it.game.as_ref().map(link::write),
                )
            })
            .add_observer(|it: On<AskText>, art: Res<Art>| ask_text(&art.say(&it.0), &it.1))
            .add_observer(|_: On<MapShown>| ready())
            .add_observer(|it: On<LanguageWanted>| set_page_language(it.0))
            .add_systems(PreStartup, (follow_link, learn_keyboard))
            .add_systems(PreUpdate, receive_text.in_set(FrameSet::Input))
            .add_systems(
                Update,
                (|| ready()).run_if(|loading: Res<Loading>| loading.0.is_some()),
            )
            .add_systems(Last, (report_failure, update_address))
            .add_systems(
                Update,
                (
                    follow_full_screen,
                    set_full_screen.run_if(resource_changed::<Preferences>),
                )
                    .chain(),
            );
    }
}

pub fn store(modes: Modes) -> SaveStore {
    SaveStore::new(LocalStorage, modes)
}

pub fn system_language() -> &'static str {
    Language::best_for(&locale())
}

fn set_full_screen(mut was_wanted: Local<bool>, preferences: Res<Preferences>) {
    if std::mem::replace(&mut *was_wanted, preferences.full_screen) != preferences.full_screen {
        request_full_screen(preferences.full_screen);
    }
}

/// Turns the setting off when the player leaves full screen by the browser's own means.
fn follow_full_screen(mut was_full: Local<bool>, mut preferences: ResMut<Preferences>) {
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

fn follow_link(mut commands: Commands, mut first: ResMut<FirstScreen>, saves: Res<Saves>) {
    match link::read(saves.store().modes(), &query()) {
        Ok(spec) => {
            *first = FirstScreen::Revisited(spec, bookmark().as_deref().and_then(EntryId::new))
        }
        Err(cause) => {
            info!("bad link: {cause}");
            commands.trigger(Notice(msg!("web-that-link-does", cause)));
        }
    }
}

fn learn_keyboard(mut preferences: ResMut<Preferences>, bindings: Res<Bindings>) {
    for place in bindings.walking_places() {
        if let Some(typed) = key_at(&format!("{place:?}")) {
            bindings.learn(place, &typed.to_uppercase(), &mut preferences);
        }
    }
}

fn update_address(
    session: Res<Session>,
    saves: Res<Saves>,
    mut shown: Local<Option<(Option<GameSpec>, Option<EntryId>)>>,
) {
    let now = (session.spec().cloned(), saves.store().bookmark());
    if shown.as_ref() != Some(&now) {
        // No link can hold a map that has no seed.
        let query = session
            .spec()
            .filter(|spec| spec.setup().map.is_none())
            .map(link::write);
        set_query(
            &query.unwrap_or_default(),
            now.1.as_ref().map(EntryId::to_string),
        );
        *shown = Some(now);
    }
}

fn receive_text(mut inputs: MessageWriter<MenuInput>) {
    inputs.write_batch(take_text().map(MenuInput::Replace));
}

fn report_failure(mut exits: MessageReader<AppExit>) {
    if exits.read().any(AppExit::is_error) {
        fail("The graphics device failed.");
    }
}
