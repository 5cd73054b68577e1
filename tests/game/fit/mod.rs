//! Every screen, at every size that matters: nothing is cut off, overlaps, or is too small to tap.
//!
//! From each scene below it opens every menu that a button leads to, so a new one joins by itself.
//! One that no button leads to fails the count at the end until it is given a scene.

mod faults;
mod hidden;

use std::collections::BTreeSet;
use std::path::Path;

use bevy::prelude::*;
use clew::game::base::Intent;
use clew::game::base::{Control, Device, Menus, Notice, OpenPage, Preferences};
use clew::game::probe::Layout;
use clew::map::Direction;

use clew::modes::lab::View as LabView;
use clew::session::storage::{MemoryStore, UiScale};
use clew::text::{Language, Message};

use self::hidden::{hidden_board, hidden_ground};
use crate::headless::{ENTER, ESCAPE, Game};

/// Logical sizes, and the real pixels for each logical one.
const SCREENS: [([u32; 2], u32); 8] = [
    ([360, 640], 1),
    ([360, 640], 3),
    ([664, 330], 1),
    ([560, 420], 1),
    ([740, 340], 1),
    ([740, 340], 2),
    ([1280, 720], 1),
    ([3840, 2160], 1),
];
/// Nothing fits these, but nothing may panic in them.
const SLIVERS: [[u32; 2]; 3] = [[1, 1], [1, 700], [900, 1]];
const HANDS: [(Device, UiScale); 3] = [
    (Device::Touch, UiScale::Auto),
    (Device::Touch, UiScale::Large),
    (Device::Keyboard, UiScale::Auto),
];

struct Tour {
    game: Game,
    language: &'static Language,
    seen: BTreeSet<String>,
    faults: BTreeSet<String>,
}

impl Tour {
    fn go(&mut self, link: &str) {
        self.game.follow(link);
        self.game.frames(2);
        self.game.until_shown();
    }

    /// Clicks the words of this key, in the tour's language.
    fn click(&mut self, key: &'static str) {
        self.game
            .click_label(&Message::new(key).said_in(self.language));
    }

    /// Looks at what is showing on every screen, with no notice and then with the longest.
    fn inspect(&mut self, scene: &str) {
        self.seen.extend(self.game.menu().map(String::from));
        for ((size, ratio), (device, text)) in SCREENS
            .into_iter()
            .flat_map(|screen| HANDS.map(|hand| (screen, hand)))
        {
            let world = self.game.app.world_mut();
            world.insert_resource(device);
            world.resource_mut::<Preferences>().ui_scale = text;
            self.game.resize_at(size.into(), ratio);
            let long = format!(
                "Saved /home/ariadne/Downloads/clew-solution-backtracker-21x13-828231833.svg {}",
                "and so on ".repeat(20)
            );
            for notice in ["", &long] {
                self.game
                    .app
                    .world_mut()
                    .trigger(Notice(Message::verbatim(notice)));
                self.game.frames(5);
                let must_fit = notice.is_empty() && text == UiScale::Auto;
                let menu = self.game.menu();
                let place = format!(
                    "{scene} {menu:?} at {size:?}x{ratio} {device:?} {text:?}, notice of {}",
                    notice.len()
                );
                let mut found = faults::of_interface(&mut self.game, must_fit);
                found.extend(
                    must_fit
                        .then(|| {
                            hidden_ground(&mut self.game).or_else(|| hidden_board(&mut self.game))
                        })
                        .flatten(),
                );
                self.faults
                    .extend(found.into_iter().map(|fault| format!("{place}: {fault}")));
            }
            self.game.app.world_mut().trigger(Notice(default()));
        }
        self.game.app.insert_resource(Device::Keyboard);
        for sliver in SLIVERS {
            self.game.resize_at(sliver.into(), 1);
            self.game.frames(2);
        }
        self.game.resize_at(UVec2::new(1280, 720), 1);
        self.game.frames(3);
    }

    /// Inspects the open menu, and each that it leads to which has not been seen.
    fn wander(&mut self, scene: &str) {
        self.inspect(scene);
        let leads_to = |control: &Control| match *control {
            Control::Button(Intent::Open(menu))
            | Control::Card(Intent::Open(menu), ..)
            | Control::Key(Intent::Open(menu), _) => Some(menu),
            _ => None,
        };
        let is_pause = self.game.menu() == Some("pause");
        let menus: Vec<_> = self
            .game
            .get::<OpenPage>()
            .controls()
            .filter_map(leads_to)
            .collect();
        for menu in menus {
            // The list of controls is another in each mode.
            if !self.seen.contains(menu.name) || menu.name == "controls" && is_pause {
                self.game.app.world_mut().resource_mut::<Menus>().open(menu);
                self.wander(scene);
                self.game.tap(ESCAPE);
            }
        }
    }

    fn puzzles(&mut self) {
        self.go("mode=puzzle&level=77");
        self.play_and_pause("puzzle");
        self.game.tap('h');
        self.game.frames(2);
        self.inspect("hint");
        self.game.finish();
        self.inspect("puzzle");
        self.click("puzzle-step-outside");
        self.game
            .until("the ending is shown", |game| game.menu().is_some());
        self.wander("ending");
        self.go("mode=puzzle");
        self.play_and_pause("campaign");
        self.go("mode=puzzle&level=17");
        [Direction::North, Direction::East]
            .into_iter()
            .for_each(|step| self.game.tap(step));
        self.game.secs(1.0);
        self.inspect("caught");
        self.game.tap('p');
        self.inspect("lost");
        self.go("puzzle=ice&grade=2&seed=1");
        self.game.tap('h');
        self.play_and_pause("generated");
        self.game.finish();
        self.inspect("generated");
        self.go("mode=puzzle&edit");
        self.play_and_pause("editor");
        self.game.drop_file(
            b"clew puzzle 1\nname: A name that goes on for as long as the name of a level may\n<#>",
        );
        self.inspect("puzzle file");
    }

    /// Each lesson's question, search, code and answer.
    fn lessons(&mut self) {
        // Between them they have the longest of each text, and every kind of frontier.
        for lesson in ["frontier", "overestimate", "jumps", "angles", "wall"] {
            self.go(&format!("mode=lab&lesson={lesson}"));
            self.inspect("question");
            [ENTER, ENTER, Direction::East.into()]
                .into_iter()
                .for_each(|key| self.game.tap(key));
            for _ in 0..2 {
                self.inspect("lesson");
                self.game.tap('c');
            }
            self.game.tap(ENTER);
            self.game.frames(3);
            self.inspect("answer");
        }
    }

    fn play_and_pause(&mut self, scene: &str) {
        self.inspect(scene);
        self.game.tap(ESCAPE);
        self.wander(scene);
        self.game.tap(ESCAPE);
    }
}

/// The name of every menu that the source in `path` makes.
fn menus_named_in(path: &Path) -> BTreeSet<String> {
    if let Ok(folder) = path.read_dir() {
        return folder
            .flat_map(|entry| menus_named_in(&entry.unwrap().path()))
            .collect();
    }
    let source = std::fs::read_to_string(path).unwrap();
    source
        .split("Menu::new(")
        .skip(1)
        .filter_map(|rest| rest.split('"').nth(1))
        .map(String::from)
        .collect()
}

#[test]
fn every_screen_fits_every_window_in_english() {
    tour_every_screen("en");
}

#[test]
fn every_screen_fits_every_window_in_chinese() {
    tour_every_screen("zh-CN");
}

fn tour_every_screen(language: &str) {
    let mut game = Game::open_in("", &MemoryStore::default());
    game.app.world_mut().resource_mut::<Preferences>().language = Some(language.into());
    let mut tour = Tour {
        game,
        language: Language::named(language).unwrap(),
        seen: BTreeSet::new(),
        faults: BTreeSet::new(),
    };
    tour.inspect("first title");

    for link in [
        "mode=daily&date=2026-12-28&rules=1",
        "mode=daily&date=2026-12-28",
    ] {
        tour.go(link);
        tour.inspect("first game");
        tour.game.finish();
        tour.inspect("daily");
        tour.go(link);
        tour.inspect("daily");
    }
    tour.go("mode=daily&calendar&date=2026-11-30");
    tour.play_and_pause("calendar");
    tour.puzzles();

    for seed in 0..14 {
        tour.go(&format!(
            "algorithm=kruskal&size=201x121&keys=3&fog&seed=a rather long seed, number {seed}"
        ));
        tour.game.walk(2);
    }
    tour.play_and_pause("maze");
    tour.game.tap('x');
    tour.inspect("explore");

    tour.go("algorithm=division&keys=2&loops=25&fog&seed=1");
    tour.game.finish();
    tour.wander("debrief");
    tour.click("ending-replay");
    tour.game.tap(ESCAPE);
    tour.inspect("replay");

    tour.go("grid=triangle&algorithm=kruskal&mask=butterfly&size=101x71&keys=3&seed=1");
    tour.play_and_pause("shape");

    tour.go("mode=descent&seed=3");
    tour.play_and_pause("descent");
    tour.game.tap('p');
    tour.inspect("thread");
    tour.game.tap(ESCAPE);
    tour.game.blunder_on();
    tour.inspect("descent");
    while tour.game.menu() == Some("boons") {
        tour.game.tap('1');
        tour.game.blunder_on();
    }
    tour.inspect("descent");

    tour.go("mode=descent&seed=5&rules=2");
    tour.play_and_pause("labyrinth");
    tour.game.blunder_on();
    tour.inspect("shop");
    tour.click("descent-go-down");
    while tour.game.session().live_game().is_some() {
        tour.game.tap('.');
    }
    tour.game
        .until("the end", |game| game.menu() == Some("ending"));
    tour.wander("death");

    tour.go("mode=endless&seed=1&rules=2");
    tour.inspect("endless");
    tour.go("mode=endless&seed=1");
    tour.inspect("endless");

    tour.go("mode=lab&algorithm=dungeon&keys=1&size=39x21&seed=1&rival=bfs");
    for (key, view) in ('1'..).zip(LabView::ALL) {
        tour.game.tap(key);
        tour.inspect(view.into());
    }
    tour.game.tap(ESCAPE);
    tour.wander("lab");
    tour.lessons();

    tour.go("");
    tour.wander("title");
    tour.game.choose("My mazes");
    tour.wander("title");
    tour.game.tap(ESCAPE);
    let job = tour.game.start_long_job();
    tour.inspect("job");
    drop(job);
    tour.game.until_no_job();
    tour.game.drop_file(crate::files::TWO_WAYS);
    tour.wander("file");

    let faults: Vec<_> = tour.faults.into_iter().collect();
    assert!(
        faults.is_empty(),
        "{} faults:\n{}",
        faults.len(),
        faults.join("\n")
    );
    assert_eq!(
        tour.seen,
        menus_named_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/game"))
    );
}

#[test]
fn large_text_is_larger_on_an_upright_phone() {
    let mut game = Game::open("");
    for ratio in 1..=3 {
        game.resize_at(UVec2::new(360, 640), ratio);
        let [usual, large] = [UiScale::Auto, UiScale::Large].map(|text| {
            game.app.world_mut().resource_mut::<Preferences>().ui_scale = text;
            game.frames(2);
            game.get::<Layout>().scale
        });
        assert!(large > usual, "at a ratio of {ratio}");
    }
}
