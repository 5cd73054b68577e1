//! The Print page, and mazes that are chosen by grade.

use std::sync::{Arc, Mutex};

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use clew::book::{Making, Plan};
use clew::game::base::{Deliver, Files, OpenPage, Row};
use clew::generate::MapRequest;
use clew::grade::{GRADE, Grade};
use clew::map::Direction::{East, South, West};

use crate::headless::{ENTER, ESCAPE, Game, Keystroke};

fn preview(game: &Game) -> Handle<Image> {
    match game.get::<OpenPage>().rows.first() {
        Some(Row::Sheet(image)) => image.clone(),
        _ => panic!("there is no preview"),
    }
}

fn catch_files(game: &mut Game) -> Arc<Mutex<Files>> {
    let files = Arc::<Mutex<Files>>::default();
    let caught = files.clone();
    game.app.add_observer(move |it: On<Deliver>| {
        caught
            .lock()
            .unwrap()
            .extend((it.files)(&it.stem, &default()).unwrap())
    });
    files
}

#[test]
fn the_page_saves_the_book_that_it_shows_unless_its_title_cannot_be_drawn() {
    let mut game = Game::open("");
    let files = catch_files(&mut game);
    game.click_label("Print");
    game.until("the book is made", |game| game.texts().contains("1 of "));
    let pages = game
        .texts()
        .split("1 of ")
        .nth(1)
        .unwrap()
        .lines()
        .next()
        .unwrap()
        .to_owned();
    let cover = preview(&game);
    game.tap(West);
    game.frames(2);
    assert!(game.texts().contains(&format!("{pages} of {pages}")));
    assert_ne!(preview(&game), cover);

    [South, West, South, East, South, South]
        .into_iter()
        .for_each(|key| game.tap(key));
    "Hi🙂".chars().for_each(|letter| game.tap(letter));
    game.click_label("Save the PDF");
    assert!(game.texts().contains("U+1F642") && files.lock().unwrap().is_empty());

    game.click_label("Title");
    game.tap(Keystroke(KeyCode::Backspace, Key::Backspace));
    game.click_label("Save the PDF");
    let (name, bytes) = files.lock().unwrap().pop().unwrap();
    let seed = name
        .strip_prefix("clew-book-")
        .and_then(|it| it.strip_suffix(".pdf"))
        .unwrap()
        .parse()
        .ok();
    let mut plan = Plan {
        count: 6,
        grades: "2-6".parse().ok(),
        map: MapRequest { seed, ..default() },
        ..default()
    };
    plan.design.title = "Hi".parse().unwrap();
    assert!(bytes == Making::new(plan).unwrap().finish().unwrap().to_pdf());
}

fn grade(game: &Game) -> Option<u8> {
    game.session()
        .spec()?
        .setup()
        .options
        .get(&GRADE)
        .unwrap()
        .map(Grade::get)
}

#[test]
fn new_mazes_keep_their_grade_and_the_next_climbs() {
    let mut game = Game::open("");
    game.tap(ENTER);
    game.until_ready();
    game.tap('n');
    game.until_ready();
    assert_eq!(grade(&game), Some(3));

    let way = game.way_out()[0];
    (0..12)
        .flat_map(|_| [way, way.opposite()])
        .for_each(|way| game.tap(way));
    game.finish();
    let fewer = 24 - (game.level().par() / 10 + 2);
    assert!(
        game.texts()
            .contains(&format!("{fewer} fewer would earn 3 stars")),
        "{}",
        game.texts()
    );
    game.click_label("Next maze");
    game.until_ready();
    assert_eq!(grade(&game), Some(4));

    game.tap(ESCAPE);
    game.click_label("Title screen");
    game.click_label("Play");
    game.until_ready();
    assert_eq!(grade(&game), Some(4));
}
