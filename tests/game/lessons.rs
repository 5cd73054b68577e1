//! The Lab's course: lessons, the code beside the map, brushes and links.

use bevy::prelude::*;
use clew::game::base::{Screen, Share};
use clew::map::Direction::{East, South};
use clew::map::{Pos, Tile};
use clew::modes::lab::{Lesson, Stage, View};
use clew::search::Strategy;
use clew::session::link;
use clew::session::storage::MemoryStore;

use crate::headless::{ENTER, ESCAPE, Game};
use crate::lab::blank_grid;

#[test]
fn the_whole_course_is_taken_from_the_title_with_the_mouse() {
    let mut game = Game::open("");
    game.click_label("Lab");
    game.click_label("1. Queues");
    for lesson in Lesson::ALL {
        game.until_shown();
        game.secs(0.5);
        assert_eq!(
            (game.lab().lesson(), game.lab().step()),
            (Some((lesson, Stage::Predicting)), 0)
        );
        assert!(game.texts().contains(&lesson.question().to_string()));
        let answer = lesson.choices()[lesson.answer()].to_string();
        game.click_label(&answer);
        game.secs(0.5);
        assert!(game.lab().step() > 0);
        game.click_label("›|");
        game.frames(3);
        let texts = game.texts();
        assert!(texts.contains(&format!("Right: {answer}")), "{texts}");
        assert!(texts.contains(&game.lab().explanation().unwrap().to_string()));
        game.click_label(if lesson.next().is_some() {
            "Next"
        } else {
            "Finish"
        });
    }
    game.frames(2);
    assert_eq!(game.menu(), Some("lessons"));
}

#[test]
fn a_double_tap_on_next_does_not_answer_the_next_question() {
    let mut game = Game::open("mode=lab&lesson=frontier");
    (0..3).for_each(|_| game.tap(ENTER));
    game.frames(3);
    game.click_label("Next");
    game.until_shown();
    game.frames(2);
    let answer = game.place_of("Under a fifth");
    game.click(answer);
    assert_eq!(
        game.lab().lesson(),
        Some((Lesson::Heuristic, Stage::Predicting))
    );
}

#[test]
fn a_lesson_is_taken_with_the_keys_and_then_experimented_on() {
    let mut game = Game::open("mode=lab&lesson=mud");
    // One press only shows which answer the next would give.
    game.tap(ENTER);
    game.tap('n');
    assert!(game.lab().awaits_prediction());
    [East.into(), South.into(), ENTER, ENTER]
        .into_iter()
        .for_each(|key| game.tap(key));
    game.frames(3);
    assert!(game.texts().contains("The answer: Dijkstra"));

    game.click_label("Experiment");
    game.secs(1.0);
    assert_eq!((game.lab().view(), game.lab().lesson()), (View::Edit, None));
    game.click_label("Mud");
    game.drag(game.pixel(6, 5), game.pixel(12, 5));
    assert!(
        game.texts().contains("cost 12, the cheapest"),
        "{}",
        game.texts()
    );
}

#[test]
fn the_code_and_the_frontier_on_screen_are_the_models() {
    let mut game =
        Game::open("mode=lab&size=21x13&loops=100&seed=1&search=bfs&rival=dijkstra&step=20");
    game.secs(1.0);
    for pane in [0, 1] {
        let texts = game.texts();
        let (code, waiting) = (game.lab().code(pane), game.lab().waiting(pane, 4).unwrap());
        let boxes = waiting
            .front
            .iter()
            .map(|tile| [tile.pos.to_string(), tile.rank.to_string()][pane].clone());
        let lines = code.iter().map(|line| line.text.to_string());
        for wanted in lines.chain(boxes).chain([waiting.heading.to_string()]) {
            assert!(
                texts.lines().any(|line| line == wanted),
                "{wanted} in {texts}"
            );
        }
        // Clicking a map shows its own search's code.
        game.click(game.pixel(21 + 2 + 5, 5));
        game.frames(2);
    }
    game.click_label("other ›");
    assert!(game.texts().contains("take the oldest tile"));
    assert_eq!(game.lab().step(), 20, "a link with a step opens paused");
    game.tap('c');
    game.frames(2);
    assert!(!game.texts().contains("for each neighbour"));
}

#[test]
fn the_searches_page_sets_the_search_and_its_moves() {
    let mut game = Game::open("mode=lab&size=21x13&seed=1&view=search");
    game.click_label("Searches");
    ["Search", "Moves"]
        .into_iter()
        .for_each(|row| assert!(game.choose(row)));
    game.tap(ESCAPE);
    let search = game.lab().setup().search;
    assert_eq!(
        (search.strategy, search.diagonal),
        (Strategy::BreadthFirst, true)
    );
    assert!(
        game.session()
            .spec()
            .unwrap()
            .to_string()
            .contains("--search bfs --diagonal")
    );
}

#[test]
fn a_drawing_is_shared_as_a_link_that_opens_it() {
    #[derive(Resource)]
    struct Link(String);

    let mut game = blank_grid(&MemoryStore::default());
    game.tap('t');
    game.drag(game.pixel(10, 1), game.pixel(10, 11));
    game.app
        .add_observer(|share: On<Share>, mut commands: Commands| {
            commands.insert_resource(Link(link::write(share.game.as_ref().unwrap())));
        });
    game.click_label("Menu");
    game.click_label("Share");
    game.frames(2);

    let friend = Game::open(&game.get::<Link>().0);
    assert_eq!(
        (friend.lab().map(), friend.lab().view()),
        (game.lab().map(), View::Edit)
    );
    assert_eq!(friend.lab().grid().get(Pos::new(10, 6)), Tile::Cost2);
}

#[test]
fn terrain_is_played_for_its_cost() {
    let mut game = blank_grid(&MemoryStore::default());
    game.click_label("Mud");
    game.drag(game.pixel(10, 6), game.pixel(10, 11));
    game.click_label("Play this maze");
    game.until_ready();
    (0..5).for_each(|_| game.tap(East));
    assert!(game.texts().contains("cost 9 / par 12"), "{}", game.texts());
    (0..5).for_each(|_| game.tap(East));
    game.until("the debrief opens", |game| game.screen() == Screen::Debrief);
    game.frames(2);
    assert!(game.texts().contains("It cost 2 over par."));
}

#[test]
fn a_matrix_of_costs_can_be_opened() {
    let mut game = Game::open("");
    game.drop_file(b"1,9,1,4\n1,0,1,7\n2,2,3,1\n");
    game.frames(2);
    game.choose("Read the numbers as costs");
    assert!(game.texts().contains("par 9"), "{}", game.texts());
}
