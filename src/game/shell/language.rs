//! Which language the game speaks, and the page that chooses it.

use bevy::prelude::*;

use crate::game::base::{
    Fetch, Fetched, FrameSet, HostLanguage, Intent, LanguageWanted, Menu, MenuKind, Preferences,
    Row, back, button, opener,
};
use crate::game::view::art::{Art, wide_font::fetch_wide_font};
use crate::game::view::layout::Layout;
use crate::msg;
use crate::paper::fonts::awaits_wide_font;
use crate::text::{Language, Message};

pub fn plugin(app: &mut App) {
    app.add_observer(receive)
        .add_systems(Update, follow_choice.before(FrameSet::Generate));
}

/// Each language goes by its own name, so that its reader can find it from any other.
const LANGUAGES: Menu = Menu::new("languages", MenuKind::Dialog, |_, _| {
    let named = |&(code, name): &(&'static str, &str)| {
        button(Message::verbatim(name), choosing(Some(code)))
    };
    let mut rows = vec![Row::Heading(msg!("language-heading"))];
    rows.extend(Language::codes().iter().map(named));
    rows.extend([button(msg!("language-of-system"), choosing(None)), back()]);
    rows
});

/// It has a globe, for one who cannot read it.
pub fn language_button() -> Row {
    opener(msg!("language-button"), LANGUAGES)
}

fn choosing(code: Option<&'static str>) -> Intent {
    Intent::run(move |world| {
        world.resource_mut::<HostLanguage>().given = None;
        world.resource_mut::<Preferences>().language = code.map(String::from);
        Intent::Back.apply(world);
    })
}

fn file_of(code: &str) -> String {
    format!("text/{code}.json")
}

/// A browser goes on in the old language until both the words and their font have come.
fn follow_choice(
    mut commands: Commands,
    mut art: ResMut<Art>,
    mut layout: ResMut<Layout>,
    mut last_wanted: Local<&'static str>,
    host: Res<HostLanguage>,
    preferences: Res<Preferences>,
) {
    let find = |wanted: &str| Language::codes().iter().find(|(code, _)| *code == wanted);
    let wanted = [
        host.given,
        preferences.language.as_deref(),
        Some(host.of_system),
    ];
    let Some(&(code, own_name)) = wanted.into_iter().flatten().find_map(find) else {
        return;
    };
    if std::mem::replace(&mut *last_wanted, code) != code {
        commands.trigger(LanguageWanted(code));
    }
    if code == art.language.code() {
        return;
    }
    let awaits_font = awaits_wide_font(own_name);
    if awaits_font {
        commands.trigger(fetch_wide_font());
    }
    match Language::named(code) {
        None => commands.trigger(Fetch(file_of(code))),
        Some(_) if awaits_font => {}
        Some(language) => {
            art.language = language;
            // All that has words on it is laid out again when the layout changes.
            layout.set_changed();
            info!("language set code={code}");
        }
    }
}

fn receive(file: On<Fetched>) {
    for &(code, _) in Language::codes()
        .iter()
        .filter(|(code, _)| file_of(code) == file.0)
    {
        Language::provide(code, &file.1);
    }
}
