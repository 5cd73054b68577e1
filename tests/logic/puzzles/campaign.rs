//! The campaign's levels, and which are open.

use std::collections::HashSet;

use clew::puzzle::{
    Elements,
    campaign::{self, CHAPTERS, OPEN_AT_ONCE, Stage},
};

use super::{bots::best_bot_percent, reference::World, support::*};

#[test]
fn every_level_has_a_way_out_and_needs_each_of_its_elements() {
    assert!(Stage::all().count() >= 60);
    for stage in Stage::all() {
        let level = stage.level();
        let answer = level.solve().unwrap();
        assert_wins(&level, &answer);
        let rows: Vec<_> = level
            .to_string()
            .lines()
            .skip(2)
            .map(String::from)
            .collect();
        assert_eq!(World::new(&rows.join("/")).par(), Some(answer.steps()));
        assert_every_element_is_needed(&level);
        assert!(level.size().width.max(level.size().height) <= 13);
    }
}

#[test]
fn past_the_lessons_no_bot_wins_and_nothing_is_litter() {
    for level in Stage::all()
        .filter(|stage| !stage.is_lesson())
        .map(Stage::level)
    {
        let par = level.solve().unwrap().steps();
        assert!(best_bot_percent(&level, par) < 10, "{level}");
        assert_no_litter(&level);
    }
}

#[test]
fn no_element_comes_before_its_lesson_and_the_last_level_has_them_all() {
    let mut taught = Elements::NONE;
    for chapter in &CHAPTERS {
        if let Some(element) = chapter.teaches {
            assert!(!taught.contains(element));
            assert!(chapter.stages().next().unwrap().is_lesson());
            taught = taught.with(element);
        }
        for level in chapter.stages().map(Stage::level) {
            let elements = level.elements();
            assert!(
                elements.iter().all(|element| taught.contains(element)),
                "{level}"
            );
            assert!(
                chapter
                    .teaches
                    .is_none_or(|element| elements.contains(element))
            );
        }
    }
    assert_eq!(
        Stage::all().last().unwrap().level().elements(),
        Elements::ALL
    );
}

#[test]
fn each_level_has_its_own_number_id_name_and_map() {
    let mut seen = HashSet::new();
    for (stage, number) in Stage::all().zip(1..) {
        assert_eq!(
            (stage.number(), Stage::numbered(number)),
            (number, Some(stage))
        );
        assert_eq!(Stage::with_id(stage.id()), Some(stage));
        assert_eq!(stage.next(), Stage::numbered(number + 1));
        assert!(stage.chapter().stages().any(|member| member == stage));
        let level = stage.level();
        assert!(!level.name().is_empty() && seen.insert(level.name().to_owned()));
        assert!(seen.insert(level.named("").to_code()));
    }
    assert_eq!(Stage::numbered(0), None);
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/puzzles"));
    assert_eq!(files.unwrap().count(), Stage::all().count());
}

#[test]
fn chapters_open_with_a_few_levels_left_behind() {
    let unfinished_and_open = |finished: usize| {
        let open = campaign::open_stages(|stage| stage.number() <= finished);
        open[finished..]
            .iter()
            .map(|stage| stage.number())
            .collect::<Vec<_>>()
    };
    assert_eq!(unfinished_and_open(0), [1]);
    assert_eq!(unfinished_and_open(2), [3, 4, 5]);
    assert_eq!(unfinished_and_open(4), [5, 6, 7]);
    assert_eq!(unfinished_and_open(5), [6, 7, 8, 9]);
}

#[test]
fn any_order_of_play_has_a_choice_and_meets_each_lesson_first() {
    let mut random = Random::new(8);
    for _ in 0..10 {
        let mut finished = HashSet::new();
        while finished.len() < Stage::all().count() {
            let mut open = campaign::open_stages(|stage| finished.contains(&stage));
            assert!(finished.iter().all(|stage| open.contains(stage)));
            open.retain(|stage| !finished.contains(stage));
            // Only a lesson, which anyone can finish, narrows the choice.
            let left = Stage::all().count() - finished.len();
            assert!(open.len() >= OPEN_AT_ONCE.min(left) || open[open.len() - 1].is_lesson());
            let next = random.pick(&open);
            let mut lessons = Stage::all().filter(|&stage| stage < next && stage.is_lesson());
            assert!(lessons.all(|lesson| finished.contains(&lesson)));
            finished.insert(next);
        }
    }
}
