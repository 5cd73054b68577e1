//! The real plugins with no window or renderer, on a clock that ticks once an update.

mod devices;
mod pad;

use std::sync::Arc;
use std::time::Duration;

use bevy::ecs::resource::IsResource;
use bevy::ecs::system::SystemIdMarker;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::render::settings::WgpuSettings;
use bevy::time::TimeUpdateStrategy;
use bevy::ui::ComputedStackIndex;
use clew::game::base::{Exhibit, FileReceived, FirstScreen, Menus, Saves, Screen, Seeds, Session};
use clew::game::base::{Jobs, Notice, OpenPage, Preferences, Row, Start};
use clew::game::probe::{ThreadState, View, point_of};
use clew::game::{GamePlugin, PlatformPlugin};
use clew::map::{Direction, Pos};
use clew::modes;
use clew::modes::lab::Lab;
use clew::modes::puzzle::PuzzleGame;
use clew::puzzle::{Move, Play, Solver};
use clew::rules::{Level, Modes};
use clew::session::link;
use clew::session::storage::{MemoryStore, SaveStore};
use clew::text::Message;

pub use self::devices::{ENTER, ESCAPE, Keystroke, SHIFT, SPACE};

pub use self::pad::Pad;

const FRAME: Duration = Duration::from_millis(20);

pub struct Game {
    pub app: App,
    window: Entity,
}

impl Game {
    /// Opens what a link with this query string would.
    pub fn open(query: &str) -> Self {
        Self::open_in(query, &MemoryStore::default())
    }

    /// The same, with saves and settings that can outlast this game.
    pub fn open_in(query: &str, store: &MemoryStore) -> Self {
        Self::open_among(modes::ALL, |_| {}, query, store)
    }

    /// The same, with what a desktop adds. Its buttons reach real folders and the real clipboard.
    pub fn open_on_desktop(query: &str, store: &MemoryStore) -> Self {
        Self::open_among(
            modes::ALL,
            |app| _ = app.add_plugins(PlatformPlugin),
            query,
            store,
        )
    }

    /// The same, in a game that has these modes and this plugin.
    pub fn open_among(
        modes: Modes,
        plugin: fn(&mut App),
        query: &str,
        store: &MemoryStore,
    ) -> Self {
        let first = FirstScreen::Asked(link::read(modes, query).unwrap());
        Self::start(first, SaveStore::new(store.clone(), modes), plugin)
    }

    /// Closes the game with no last frame and opens it again, as reloading its page would.
    pub fn reload(self, store: &MemoryStore) -> Self {
        let query = self.session().spec().map(link::write).unwrap_or_default();
        let saves = self.store().clone();
        drop(self);
        let first =
            FirstScreen::Revisited(link::read(modes::ALL, &query).unwrap(), saves.bookmark());
        Self::start(first, SaveStore::new(store.clone(), modes::ALL), |_| {})
    }

    /// Goes where a link with this query string leads, without running a frame.
    pub fn follow(&mut self, query: &str) {
        let spec = link::read(self.store().modes(), query).unwrap();
        self.app.world_mut().trigger(Start(spec));
    }

    pub fn until_shown(&mut self) {
        self.until("the map shows", |game| {
            game.session().game().is_some() || game.get::<Exhibit>().shown.is_some()
        });
    }

    fn start(first: FirstScreen, store: SaveStore, plugin: fn(&mut App)) -> Self {
        let no_renderer = WgpuSettings {
            backends: None,
            ..default()
        };
        let engine = DefaultPlugins
            .set(bevy::render::RenderPlugin {
                render_creation: no_renderer.into(),
                ..default()
            })
            .disable::<bevy::winit::WinitPlugin>()
            .disable::<bevy::log::LogPlugin>()
            .disable::<bevy::app::TerminalCtrlCHandlerPlugin>()
            .disable::<bevy::gilrs::GilrsPlugin>();
        let mut app = App::new();
        app.add_plugins(engine);
        app.add_plugins((
            bevy::render::sync_world::SyncWorldPlugin,
            GamePlugin {
                first: None,
                store: store.into(),
            },
            plugin,
        ))
        .insert_resource(first)
        .insert_resource(Seeds::starting_from(1))
        .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        // Recording a theme for each of thousands of games would take minutes.
        app.world_mut().resource_mut::<Preferences>().music_percent = Some(0);
        // However busy the machine, a file is read within the frame.
        app.world_mut().resource_mut::<Jobs>().patience = Duration::MAX;
        app.finish();
        app.cleanup();
        let world = app.world_mut();
        let window = world
            .query_filtered::<Entity, With<Window>>()
            .single(world)
            .unwrap();
        let mut game = Self { app, window };
        game.frames(1);
        game.until_shown();
        game.frames(2);
        game
    }

    pub fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.app.update());
    }

    /// Runs one frame that follows a long wait.
    pub fn frame_after(&mut self, wait: Duration) {
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(wait));
        self.frames(1);
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
    }

    pub fn secs(&mut self, secs: f32) {
        self.frames((secs / FRAME.as_secs_f32()) as usize);
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, holds: impl Fn(&mut Self) -> bool) {
        for _ in 0..5000 {
            if holds(self) {
                return;
            }
            self.frames(1);
        }
        panic!("gave up waiting until {what}");
    }

    pub fn until_ready(&mut self) {
        self.until("the level is ready", |game| {
            game.session().level().is_some()
        });
    }

    /// Closes the game as its window's own button would.
    pub fn quit(&mut self) {
        self.app.world_mut().write_message(AppExit::Success);
        self.frames(1);
    }

    pub fn click_tile(&mut self, pos: Pos) {
        self.click(self.get::<View>().pixel_of(point_of(pos)));
    }

    /// Takes the time that a person would to read the screen.
    pub fn look(&mut self) {
        self.secs(0.56);
    }

    /// Finds the text `label` and clicks it.
    pub fn click_label(&mut self, label: &str) {
        self.look();
        let position = self.place_of(label);
        self.click(position);
    }

    /// The middle of the text `label`, wherever the layout has put it.
    pub fn place_of(&mut self, label: &str) -> Vec2 {
        let world = self.app.world_mut();
        let mut texts = world.query::<(&Text, &UiGlobalTransform, &ComputedStackIndex)>();
        let found = texts.iter(world).filter(|(text, ..)| text.0 == label);
        let foremost = found
            .max_by_key(|(.., depth)| depth.0)
            .map(|(_, place, _)| place.translation);
        foremost.unwrap_or_else(|| panic!("no text says {label} in {}", self.texts()))
    }

    /// Tabs to the control with this label and presses it, if the open menu has one.
    pub fn choose(&mut self, label: &str) -> bool {
        let mut labels = self
            .get::<OpenPage>()
            .rows
            .iter()
            .filter_map(|row| match row {
                Row::Control(label, _) => Some(label.to_string()),
                _ => None,
            });
        let Some(index) = labels.position(|it| it == label) else {
            return false;
        };
        while self.get::<OpenPage>().focus != index {
            self.tap(Keystroke(KeyCode::Tab, Key::Tab));
        }
        self.tap(ENTER);
        true
    }

    /// Takes up to this many steps along the shortest way out.
    pub fn walk(&mut self, steps: usize) {
        if self.session().game_as::<PuzzleGame>().is_some() {
            return self
                .answer()
                .into_iter()
                .take(steps)
                .for_each(|step| self.tap(step));
        }
        self.way_out()
            .into_iter()
            .take(steps)
            .for_each(|step| self.tap(step));
    }

    /// Walks out of a maze, and waits for the debrief.
    pub fn finish(&mut self) {
        self.walk(usize::MAX);
        self.until("the debrief opens", |game| game.screen() == Screen::Debrief);
        self.frames(2);
    }

    /// Follows the thread of a Descent, and strikes whatever stands on it, until a menu opens.
    pub fn blunder_on(&mut self) {
        while self.session().live_game().is_some() {
            self.walk(1);
        }
        self.until("a menu opens", |game| game.menu().is_some());
    }

    pub fn drop_file(&mut self, contents: &[u8]) {
        self.app
            .world_mut()
            .trigger(FileReceived::new("my maze.txt", contents, None));
        self.frames(2);
    }

    /// Starts a job that lasts until the result is dropped, and then says whether it was cancelled.
    pub fn start_long_job(&mut self) -> std::sync::mpsc::Sender<()> {
        let (end, ended) = std::sync::mpsc::channel();
        let world = self.app.world_mut();
        world.resource_mut::<Jobs>().patience = Duration::ZERO;
        Jobs::start(world, Message::new("job-saving"), 0, move |progress| {
            _ = ended.recv();
            let written = progress.written(|out| out.write_all(b"maze"));
            let words = Message::verbatim(if written.is_ok() { "done" } else { "stopped" });
            Box::new(|world, _| world.trigger(Notice(words)))
        });
        world.resource_mut::<Jobs>().patience = Duration::MAX;
        self.frames(2);
        end
    }

    pub fn until_no_job(&mut self) {
        while self.get::<Jobs>().is_busy() {
            self.frames(1);
        }
        self.frames(2);
    }

    pub fn store(&self) -> &Arc<SaveStore> {
        self.get::<Saves>().store()
    }

    pub fn lab(&self) -> &Lab {
        self.get::<Exhibit>().get().expect("the Lab is open")
    }

    /// The pixel in the middle of a tile.
    pub fn pixel(&self, x: i32, y: i32) -> Vec2 {
        self.get::<View>().pixel_of(point_of(Pos::new(x, y)))
    }

    /// Every piece of text on screen, a line each.
    pub fn texts(&mut self) -> String {
        let world = self.app.world_mut();
        world
            .query::<&Text>()
            .iter(world)
            .map(|text| format!("{}\n", text.0))
            .collect()
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn count<C: Component>(&mut self) -> usize {
        let world = self.app.world_mut();
        world.query::<&C>().iter(world).count()
    }

    pub fn entities(&mut self) -> usize {
        let world = self.app.world_mut();
        // A system is given an entity the first time that a button runs it.
        world
            .query_filtered::<Entity, (Without<SystemIdMarker>, Without<IsResource>)>()
            .iter(world)
            .count()
    }

    pub fn level(&self) -> &Level {
        self.session().level().expect("the level is ready")
    }

    pub fn steps(&self) -> u32 {
        let puzzle = self.session().game_as::<PuzzleGame>();
        puzzle.map_or(self.level().trail().steps(), |puzzle| puzzle.play().steps())
    }

    pub fn puzzle(&self) -> &Play {
        self.session()
            .game_as::<PuzzleGame>()
            .expect("a puzzle is ready")
            .play()
    }

    /// The fewest moves out of a puzzle from here. There are none once the way is lost.
    pub fn answer(&self) -> Vec<Move> {
        Solver::new(self.puzzle().level(), self.puzzle().state())
            .finish()
            .unwrap_or_default()
            .0
    }

    pub fn screen(&self) -> Screen {
        **self.get::<State<Screen>>()
    }

    pub fn session(&self) -> &Session {
        self.get()
    }

    pub fn menu(&self) -> Option<&'static str> {
        self.get::<Menus>().top().map(|menu| menu.name)
    }

    pub fn thread_steps(&self) -> Option<usize> {
        self.get::<ThreadState>()
            .thread()
            .map(|thread| thread.steps_left())
    }

    /// The shortest way from the player to the exit.
    pub fn way_out(&self) -> Vec<Direction> {
        let level = self.level();
        let route = level.search_to(level.map().exit).finish(level.grid());
        route.unwrap().headings().collect()
    }
}
