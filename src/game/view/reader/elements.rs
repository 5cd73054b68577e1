//! Describes the open menu, or else the HUD, as elements, and carries out what is done to them.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::narration::Narrator;
use crate::game::base::{
    Control, Element, Figure, HudButton, HudModel, Intent, Menu, MenuInput, Mirror, OpenPage,
    Purpose, Role, Row, Screen, ScreenReader, Session, Shortcuts, Steer, Touch, Touched,
};
use crate::game::view::art::Art;
use crate::map::Direction;
use crate::msg;
use crate::rules::way_name;
use crate::text::Message;

/// What lies behind the [`Mirror`].
#[derive(Resource, Default)]
pub struct Handles {
    /// One for each element.
    handles: Vec<Handle>,
    /// The text that is read out when it appears.
    pub lines: Vec<String>,
    scene: Option<(Option<Menu>, Screen)>,
}

#[derive(Clone)]
enum Handle {
    None,
    /// This control of the open menu.
    Control(usize),
    Intent(Intent),
    Steer(Steer),
}

/// The words of `message` on one line, less the pictures that our own font has.
pub fn spoken(art: &Art, message: &Message) -> String {
    let is_picture = |letter| ('\u{e000}'..='\u{f8ff}').contains(&letter);
    let words = art.say(message).replace(is_picture, "");
    words.trim().replace('\n', " ")
}

#[derive(SystemParam)]
pub struct Screenful<'w> {
    page: Res<'w, OpenPage>,
    hud: Res<'w, HudModel>,
    session: Res<'w, Session>,
    narrator: Res<'w, Narrator>,
    shortcuts: Res<'w, Shortcuts>,
    art: Res<'w, Art>,
}

/// Elements in the making.
struct Draft<'a> {
    art: &'a Art,
    elements: Vec<Element>,
    handles: Vec<Handle>,
    lines: Vec<String>,
}

impl Draft<'_> {
    fn add(&mut self, role: Role, name: &Message, handle: Handle) -> &mut Element {
        self.handles.push(handle);
        self.elements.push_mut(Element {
            role,
            name: spoken(self.art, name),
            ..default()
        })
    }

    /// Text that is there for whoever looks for it.
    fn text(&mut self, words: &Message) {
        if !words.is_empty() {
            self.add(Role::Text, words, Handle::None);
        }
    }

    /// Text that is also read out when it appears.
    fn line(&mut self, words: &Message) {
        self.text(words);
        self.lines.push(spoken(self.art, words));
    }

    fn menu(&mut self, page: &OpenPage) {
        let mut controls = 0..;
        for row in &page.rows {
            match row {
                Row::Logo => _ = self.add(Role::Heading, &msg!("reader-game"), Handle::None),
                Row::Heading(words) => _ = self.add(Role::Heading, words, Handle::None),
                Row::Note(words) | Row::Aside(words) | Row::Problem(words) => self.line(words),
                &Row::Stars(count) => self.line(&msg!("reader-stars", count)),
                Row::Figure(name, value, _) | Row::Binding(name, value) => {
                    self.line(&msg!("reader-pair", name, value));
                }
                Row::Picture(_) | Row::Sheet(_) => {}
                Row::Control(label, control) => {
                    self.control(label, control, controls.next().unwrap_or_default());
                }
            }
        }
    }

    fn control(&mut self, label: &Message, control: &Control, index: usize) {
        let (role, value) = match control {
            Control::Button(_) => (Role::Button, String::new()),
            Control::Card(_, text, _) => (Role::Button, spoken(self.art, text)),
            Control::Key(_, key) => (Role::Button, key.clone()),
            Control::Toggle(..) => (Role::Toggle, String::new()),
            Control::Choice(value, _) => (Role::Choice, spoken(self.art, value)),
            Control::Field(field) => (Role::Field, field.text.clone()),
        };
        let element = self.add(role, label, Handle::Control(index));
        (element.value, element.is_on) = (value, matches!(control, Control::Toggle(.., true)));
    }

    /// The buttons come first, so that each keeps its place as the text comes and goes.
    fn map(&mut self, screen: &Screenful) {
        let Screenful { hud, session, .. } = screen;
        let game = session
            .live_game()
            .filter(|_| session.purpose == Purpose::Play);
        if !hud.is_shown {
            self.add(Role::Button, &msg!("pause"), Handle::Intent(Intent::Back));
            return self.line(&msg!("reader-only-seen"));
        }
        // A touch screen's reader keeps swipes for itself.
        for way in Direction::ALL
            .into_iter()
            .filter(|_| session.purpose == Purpose::Play)
        {
            let name = msg!("reader-step", way = way_name(way));
            self.add(Role::Button, &name, Handle::Steer(Steer::Press(way)));
        }
        for way in Direction::ALL
            .into_iter()
            .filter(|_| game.is_some_and(|it| it.is_a_walk()))
        {
            let name = msg!("reader-run", way = way_name(way));
            self.add(Role::Button, &name, Handle::Steer(Steer::Run(way)));
        }
        let look = game.map(|_| HudButton::new("look", default()));
        for button in look.iter().chain(&hud.bar).chain(&hud.tools) {
            if let Some(shortcut) = screen.shortcuts.named(button.shortcut, session) {
                let handle = Handle::Intent(shortcut.intent.clone());
                self.add(Role::Button, &name_of(button, self.art), handle);
            }
        }
        if game.is_some() {
            self.line(&msg!("reader-help"));
        }
        self.line(&hud.caption);
        self.line(&hud.advice);
        hud.figures
            .iter()
            .for_each(|figure| self.text(&named(figure)));
        if game.is_some() {
            let surroundings = &screen.narrator.surroundings;
            self.text(&surroundings.in_full());
            surroundings.rows.iter().for_each(|row| self.text(row));
        }
    }
}

/// A button that shows only a picture, a sign or a count goes by what its key does.
fn name_of(button: &HudButton, art: &Art) -> Message {
    let (label, name) = (
        art.say(&button.label),
        Message::of("shortcut", button.shortcut),
    );
    match label.chars().find(|letter| letter.is_alphanumeric()) {
        _ if label.contains(char::is_alphabetic) => button.label.clone(),
        Some(_) => msg!("reader-pair", name, value = label),
        None => name,
    }
}

/// One with a picture in place of its icon says what it is itself.
fn named(figure: &Figure) -> Message {
    match figure.picture {
        Some(_) => figure.long.clone(),
        None => msg!(
            "reader-pair",
            name = Message::of("reader-icon", figure.icon),
            value = &figure.long
        ),
    }
}

pub fn describe(
    mut mirror: ResMut<Mirror>,
    mut behind: ResMut<Handles>,
    screenful: Screenful,
    screen: Res<State<Screen>>,
) {
    let (art, page) = (&*screenful.art, &*screenful.page);
    let mut draft = Draft {
        art,
        elements: Vec::new(),
        handles: Vec::new(),
        lines: Vec::new(),
    };
    match page.menu {
        Some(_) => draft.menu(page),
        None => draft.map(&screenful),
    }
    let Draft {
        elements,
        handles,
        lines,
        ..
    } = draft;
    let scene = Some((page.menu, **screen));
    let heading = elements.iter().find(|it| it.role == Role::Heading);
    let is_focused =
        |handle: &Handle| matches!(*handle, Handle::Control(index) if index == page.focus);
    let described = Mirror {
        scene: mirror.scene + u32::from(behind.scene != scene),
        name: heading.map_or_else(|| spoken(art, &msg!("reader-game")), |it| it.name.clone()),
        focus: handles.iter().position(is_focused),
        elements,
        news: mirror.news.clone(),
        news_count: mirror.news_count,
    };
    mirror.set_if_neq(described);
    *behind = Handles {
        handles,
        lines,
        scene,
    };
}

pub fn take_touches(
    mut touches: MessageReader<Touched>,
    mut menu: MessageWriter<MenuInput>,
    mut intents: MessageWriter<Intent>,
    mut steering: MessageWriter<Steer>,
    mut reader: ResMut<ScreenReader>,
    behind: Res<Handles>,
) {
    for Touched(index, touch) in touches.read() {
        reader.is_in_use = true;
        match (behind.handles.get(*index).unwrap_or(&Handle::None), touch) {
            (&Handle::Control(control), _) => {
                menu.write(MenuInput::Focus(control));
                menu.write_batch(match touch {
                    Touch::Focus => None,
                    Touch::Press => Some(MenuInput::Press),
                    Touch::TurnBack => Some(MenuInput::Move(Direction::West)),
                    Touch::Fill(text) => Some(MenuInput::Replace(text.clone())),
                });
            }
            (Handle::Intent(intent), Touch::Press) => _ = intents.write(intent.clone()),
            (&Handle::Steer(steer), Touch::Press) => {
                steering.write(steer);
                if let Steer::Press(way) = steer {
                    steering.write(Steer::Release(way));
                }
            }
            _ => {}
        }
    }
}
