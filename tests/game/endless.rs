//! Endless on screen: the moving window, the thread, the end and the save.

use bevy::prelude::*;
use clew::game::probe::{Board, Compass, Hero, View, point_of};
use clew::map::Pos;
use clew::modes::endless::{Edition, Journey, ScoredJourneys};
use clew::session::storage::MemoryStore;

use crate::headless::{ENTER, Game, SPACE};

fn journey(game: &Game) -> &Journey {
    game.session()
        .game_as::<Journey>()
        .expect("this is Endless")
}

fn hero_pixel(game: &mut Game) -> Vec2 {
    let world = game.app.world_mut();
    let at = world.query::<&Hero>().single(world).unwrap().at;
    game.get::<View>().pixel_of(at)
}

fn hurry_to_beacon(game: &mut Game) {
    game.way_out()
        .into_iter()
        .for_each(|way| game.queue_tap(way));
    game.frames(2);
}

#[test]
fn the_picture_holds_still_as_the_window_moves_a_million_tiles_out() {
    let is_far_out = |seed: &u64| {
        let Pos { x, y } = Journey::new((*seed).into(), Edition::of(1)).position().0;
        x < -1_000_000 && y < -1_000_000
    };
    let mut game = Game::open(&format!(
        "mode=endless&seed={}",
        (0..).find(is_far_out).unwrap()
    ));
    assert_eq!(game.count::<Compass>(), 1);
    let (origin, mut last) = (journey(&game).world(Pos::default()), hero_pixel(&mut game));
    let tile_px = game.get::<View>().tile_px;
    while journey(&game).world(Pos::default()) == origin {
        for way in game.way_out() {
            game.queue_tap(way);
            for _ in 0..3 {
                game.frames(1);
                let now = hero_pixel(&mut game);
                assert!(now.distance(std::mem::replace(&mut last, now)) < tile_px / 2.0);
            }
        }
    }
    game.secs(2.0);
    let standing = game.get::<View>().pixel_of(point_of(game.level().player()));
    assert_eq!(
        (hero_pixel(&mut game), standing.fract()),
        (standing, Vec2::ZERO)
    );
}

#[test]
fn the_thread_leads_to_each_beacon_in_turn_and_space_stops_there() {
    let mut game = Game::open("mode=endless&seed=2");
    game.tap('p');
    for beacon in 1..=3 {
        let par = game.level().par() as usize;
        game.until("the thread is laid", |game| {
            game.thread_steps() == Some(par)
        });
        game.tap(SPACE);
        game.until("the beacon", |game| {
            journey(game).beacons_reached() == beacon
        });
        game.secs(0.5);
        assert_eq!(journey(&game).leg_steps(), 0);
    }
    assert!(game.texts().contains("3 beacons"));
}

#[test]
fn a_long_journey_leaves_no_entities_behind() {
    let mut game = Game::open("mode=endless&seed=3");
    for _ in 0..25 {
        hurry_to_beacon(&mut game);
    }
    game.secs(3.0);
    assert_eq!(journey(&game).beacons_reached(), 25);
    // The view and its margin touch at most twenty chunks of 256 tiles; each leg spawns as many.
    assert!(game.entities() < 20 * 256 + 1500, "{}", game.entities());
}

#[test]
fn a_journey_resumes_and_ends_in_darkness_with_its_score() {
    let store = MemoryStore::default();
    let mut game = Game::open_in("mode=endless&seed=4", &store);
    hurry_to_beacon(&mut game);
    let out = game.way_out()[0];
    game.tap(out);
    let (position, oil) = (journey(&game).position(), journey(&game).lantern().oil());
    game.quit();

    let mut game = Game::open_in("", &store);
    game.tap(ENTER);
    game.until("it resumes", |game| {
        game.session().game_as::<Journey>().is_some()
    });
    assert_eq!(journey(&game).position(), position);
    let pacing = [out.opposite(), out].into_iter().cycle();
    pacing
        .take(oil as usize)
        .for_each(|way| game.queue_tap(way));
    game.until("the end", |game| game.menu() == Some("ending"));
    game.frames(2);
    assert!(game.texts().contains("Beacons\n1\n"), "{}", game.texts());

    game.click_label("Same seed");
    game.until("it starts again", |game| {
        game.session().game_as::<Journey>().is_some()
    });
    assert_eq!((journey(&game).steps(), game.menu()), (0, None));
}

#[test]
fn three_beacons_are_tagged_on_screen_and_reaching_one_scores_its_worth() {
    let mut game = Game::open("mode=endless&seed=7&rules=2");
    for size in [UVec2::new(1280, 720), UVec2::new(360, 640)] {
        game.resize(size);
        game.secs(1.0);
        assert_eq!(game.count::<Compass>(), 3);
        for beacon in journey(&game).beacons() {
            let tag = format!(
                "★{}\n{} · {}",
                beacon.worth,
                beacon.distance,
                beacon.land.unwrap().name()
            );
            let place = game.place_of(&tag);
            assert!(
                Rect::from_corners(Vec2::ZERO, size.as_vec2()).contains(place),
                "{tag} at {place}"
            );
        }
    }
    let goal = journey(&game)
        .beacons()
        .into_iter()
        .find(|it| it.pos == game.level().map().exit)
        .unwrap();
    hurry_to_beacon(&mut game);
    assert!(
        game.texts().contains(&format!("+{} points", goal.worth)),
        "{}",
        game.texts()
    );
    assert_eq!(
        game.get::<Board>().pieces.len(),
        journey(&game).finds().len()
    );

    let out = game.way_out()[0];
    [out, out.opposite()]
        .into_iter()
        .cycle()
        .take(200)
        .for_each(|way| game.queue_tap(way));
    game.until("the end", |game| game.menu() == Some("ending"));
    game.frames(2);
    let points = journey(&game).score();
    assert!(
        game.texts().contains(&format!("Points\n{points}\n")),
        "{}",
        game.texts()
    );

    assert_eq!(
        game.store().records().get::<ScoredJourneys>(false).0[0].points,
        points
    );
}
