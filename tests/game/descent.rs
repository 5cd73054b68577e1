//! Descent, fog and keys, through the same keys and clicks as a player.

use clew::game::base::Screen;
use clew::game::probe::{Autopilot, MonsterSprite, View, point_of};
use clew::modes::descent::{Hero, Phase, Run};

use crate::headless::{ENTER, Game, SPACE};

fn run(game: &Game) -> &Run {
    game.session().game_as::<Run>().unwrap()
}

fn is_idle(game: &mut Game) -> bool {
    matches!(game.get::<Autopilot>(), Autopilot::Off)
}

#[test]
fn the_thread_fetches_the_keys_through_fog_in_par() {
    let mut game = Game::open("size=41x29&keys=3&loops=25&fog&seed=1");
    assert!(!game.level().is_known(game.level().map().exit));
    game.tap(SPACE);
    game.until("the debrief opens", |game| game.screen() == Screen::Debrief);
    assert_eq!(game.steps(), game.level().par());
    assert_eq!(game.level().keys().iter().count(), 3);
}

#[test]
fn a_click_on_unseen_ground_goes_nowhere() {
    let mut game = Game::open("fog&seed=1");
    game.click_tile(game.level().player().offset(8, 4));
    game.secs(1.0);
    assert_eq!(game.steps(), 0);
}

#[test]
fn the_thread_is_paid_for_once_a_floor() {
    let mut game = Game::open("mode=descent&seed=1");
    ['p'.into(), ENTER, 'p'.into(), 'p'.into()]
        .into_iter()
        .for_each(|key| game.tap(key));
    let back = clew::map::Direction::ALL
        .into_iter()
        .find(|&way| game.level().can_step(way))
        .unwrap();
    [back, back.opposite(), back]
        .into_iter()
        .for_each(|step| game.tap(step));
    let hero = run(&game).hero();
    assert_eq!(hero.oil(), Hero::MAX_OIL - hero.thread_cost() - 3);
    assert!(game.thread_steps().is_some());
}

#[test]
fn auto_walk_and_explore_stop_as_a_monster_comes_into_view() {
    let mut stops = 0;
    for seed in 0..4 {
        for key in [SPACE, 'x'.into()] {
            let mut game = Game::open(&format!("mode=descent&seed={seed}"));
            let in_view = |game: &Game| run(game).visible_monsters().count();
            let at_start = in_view(&game);
            game.tap(key);
            // The thread asks first.
            game.tap(ENTER);
            game.until("it stops or sees one", |game| {
                is_idle(game) || in_view(game) > at_start
            });
            let turns = run(&game).turns();
            game.secs(1.0);
            assert_eq!(run(&game).turns(), turns, "seed {seed}");
            stops += usize::from(in_view(&game) > at_start);
        }
    }
    assert!(stops >= 4);
}

#[test]
fn pointing_at_a_monster_says_what_it_is() {
    let mut game = Game::open("mode=descent&seed=1");
    assert!(game.texts().contains("Find the stairs"));
    game.tap('x');
    game.until("a monster is in view", |game| {
        run(game).visible_monsters().count() > 0
    });
    game.secs(1.0);
    let monster = *run(&game).visible_monsters().next().unwrap();
    game.hover(game.get::<View>().pixel_of(point_of(monster.pos)));
    assert!(
        game.texts()
            .contains(&monster.kind.description().to_string())
    );
}

#[test]
fn a_run_goes_from_boon_to_boon_and_ends_with_its_cause() {
    let mut game = Game::open("");
    game.click_label("Descent");
    game.click_label("Seed");
    game.tap('3');
    game.tap(ENTER);
    game.tap('n');
    assert_eq!(
        run(&game).seed().to_string(),
        "3",
        "N must not end a live run"
    );

    game.follow("mode=descent&seed=3&rules=1");
    game.frames(3);

    game.blunder_on();
    while game.menu() == Some("boons") {
        let depth = run(&game).depth();
        game.tap(ENTER);
        assert_eq!((run(&game).depth(), game.menu()), (depth + 1, None));
        assert_eq!(game.count::<MonsterSprite>(), run(&game).monsters().len());
        game.blunder_on();
    }
    let Phase::Dead(cause) = run(&game).phase() else {
        panic!("blundering won")
    };
    let (depth, score) = (run(&game).depth(), run(&game).score());
    assert!(depth > 1);
    let texts = game.texts();
    for part in [
        cause.message().to_string(),
        format!("Depth\n{depth}"),
        format!("Score\n{score}"),
        "Seed\n3".into(),
    ] {
        assert!(
            part.lines()
                .all(|line| texts.lines().any(|text| text == line)),
            "no {part:?} in {texts}"
        );
    }

    game.click_label("Same seed");
    assert_eq!(
        (run(&game).depth(), run(&game).turns(), game.menu()),
        (1, 0, None)
    );
}

#[test]
fn exploring_a_maze_asks_before_it_costs_stars() {
    let mut game = Game::open("fog&seed=1");
    game.tap('x');
    game.secs(0.5);
    assert!(
        game.texts().contains("counts as assisted")
            && game.steps() == 0
            && !game.level().is_assisted()
    );
    game.tap('x');
    assert!(!game.level().is_assisted());
    game.tap(ENTER);
    game.secs(0.5);
    assert!(game.steps() > 0 && game.level().is_assisted());
}
