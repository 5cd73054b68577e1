//! A whole mode that `src/` knows nothing of. In Mirror, Q turns the controls round, and the maze
//! must be left within twice its par.

use bevy::prelude::*;
use clew::game::base::{
    Figure, FrameSet, HudModel, Icon, Intent, Place, Press, Screen, Session, Shortcut, Shortcuts,
    Turns,
};
use clew::generate::MapOptions;
use clew::options::Options;
use clew::rules::{
    Action, Beginning, Construction, Ending, Event, Figures, Level, Mode, Modes, Outcome, Rules,
    Setup,
};
use clew::session::storage::MemoryStore;
use clew::text::Message;
use serde::{Deserialize, Serialize};

use crate::headless::{ENTER, ESCAPE, Game};

const MODES: Modes = &[&clew::modes::maze::Maze, &Mirror];
const FLIP: Action = Action::own(b'q');

struct Mirror;

impl Mode for Mirror {
    fn name(&self) -> &'static str {
        "mirror"
    }

    fn about(&self) -> &'static str {
        "Walk a maze backwards"
    }

    fn settle(&self, asked: &Setup) -> Result<Options, Message> {
        Ok(asked.map_request()?.resolve()?.to_request().to_options())
    }

    fn map_options(&self, setup: &Setup) -> Option<MapOptions> {
        setup.map_request().ok()?.resolve().ok()
    }

    fn begin(&self, setup: &Setup) -> Option<Beginning> {
        let level = Construction::new(&self.map_options(setup)?);
        Some(Beginning::Making(level, |level| {
            Box::new(Mirrored {
                level,
                flips: Flips(0),
            })
        }))
    }

    fn figures_name(&self) -> Option<&'static str> {
        Some(Flips::NAME)
    }
}

struct Mirrored {
    level: Level,
    flips: Flips,
}

#[derive(Serialize, Deserialize)]
struct Flips(u32);

impl Figures for Flips {
    const NAME: &str = "flips";
}

impl Rules for Mirrored {
    fn level(&self) -> &Level {
        &self.level
    }

    fn apply(&mut self, action: Action, events: &mut Vec<Event>) {
        match action {
            FLIP => self.flips.0 += 1,
            Action::Step(way) if self.flips.0 % 2 == 1 => {
                self.level.apply(Action::Step(way.opposite()), events)
            }
            _ => self.level.apply(action, events),
        }
    }

    fn ending(&self) -> Ending {
        match self.level.ending() {
            Ending::Unfinished if self.turns() >= 2 * self.level.par() => Ending::Died,
            ending => ending,
        }
    }

    fn outcome(&self) -> Outcome {
        Outcome::of_level(&self.level, self.ending()).with(&self.flips)
    }
}

fn plugin(app: &mut App) {
    let flip = Intent::system(|mut turns: Turns| turns.apply(FLIP));
    Shortcuts::add(
        app,
        [Shortcut::new("flip", &[Press::Key("Q")], Place::Play, flip).only_in(&Mirror)],
    );
    app.add_systems(Update, describe.in_set(FrameSet::DescribeMode));
}

fn describe(mut hud: ResMut<HudModel>, session: Res<Session>) {
    let flips = session.game_as::<Mirrored>().map(|game| game.flips.0);
    hud.figures
        .extend(flips.map(|flips| Figure::new(Icon::Compass, format!("{flips} flips"))));
}

fn open(query: &str, store: &MemoryStore) -> Game {
    Game::open_among(MODES, plugin, query, store)
}

fn outcome(game: &Game) -> Outcome {
    game.session().game().unwrap().outcome()
}

#[test]
fn it_is_played_saved_resumed_and_replayed() {
    let store = MemoryStore::default();
    let mut game = open("mode=mirror&size=11x9&seed=1", &store);
    game.walk(3);
    game.tap('q');
    game.tap(game.way_out()[0].opposite());
    assert_eq!(game.way_out().len() as u32, game.level().par() - 4);
    assert!(game.texts().contains("1 flips"));
    let left_at = outcome(&game);
    drop(game);

    let mut game = open("", &store);
    game.click_label("Continue");
    game.until_ready();
    assert_eq!(outcome(&game), left_at);
    game.tap('q');
    game.finish();
    let finished = outcome(&game);
    assert_eq!(
        (finished.steps, finished.figures::<Flips>().unwrap().0),
        (finished.par, 2)
    );
    drop(game);

    let mut game = open("", &store);
    assert!(game.choose("Records") && game.choose("Replays"));
    game.tap(ENTER);
    game.until_ready();
    assert_ne!(outcome(&game), finished);
    game.until("the replay ends", |game| game.screen() == Screen::Debrief);
    assert_eq!(outcome(&game), finished);
}

#[test]
fn it_has_a_button_a_pause_menu_and_an_end_of_its_own() {
    let mut game = open("", &MemoryStore::default());
    assert!(game.choose(&Message::of("mode", "mirror").to_string()));
    game.until_ready();
    game.tap(ESCAPE);
    assert!(game.choose("Restart"));
    game.until_ready();

    let way = game.way_out()[0];
    for _ in 0..game.level().par() {
        game.tap(way);
        game.tap(way.opposite());
    }
    game.until("the end", |game| game.menu() == Some("ending"));
    assert!(game.store().listings().is_empty());
    assert_eq!(game.store().recent_replays().len(), 1);
}
