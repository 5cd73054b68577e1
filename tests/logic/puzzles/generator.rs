//! Generated puzzles, their grades, and those of the week.

use std::task::Poll;

use clew::grade::Grade;
use clew::puzzle::{Element, Elements, Generated, Generator, Level, Request, Unsolved};

use super::{bots::best_bot_percent, support::*};

fn request(elements: &str, grade: u8, seed: u64) -> Request {
    Request {
        elements: elements.parse().unwrap(),
        grade: Grade::new(grade).unwrap(),
        seed: seed.into(),
    }
}

/// Generates `request`, and checks all that is promised of any puzzle.
fn checked(request: &Request) -> Generated {
    let made = Generator::new(request).finish();
    let (level, par) = (&made.level, made.answer.steps());
    assert_wins(level, &made.answer);
    assert_eq!(level.solve().unwrap().steps(), par, "{level}");
    assert_eq!(level.grade(), Ok(made.grade), "{level}");
    assert_eq!(level.elements(), request.elements_used(), "{level}");
    assert_every_element_is_needed(level);
    assert_no_litter(level);
    assert!(level.size().width.max(level.size().height) <= 13);
    if made.grade.get() >= 5 {
        assert!(best_bot_percent(level, par) < 10, "{level}");
    }
    made
}

#[test]
fn every_grade_can_be_made() {
    for grade in 1..=10 {
        let made = checked(&request("ice,minotaur", grade, 1));
        assert_eq!(made.grade.get(), grade);
    }
}

#[test]
fn every_element_makes_puzzles_alone_and_with_all_the_others() {
    for element in Element::ALL {
        assert_eq!(checked(&request(element.name(), 3, 1)).grade.get(), 3);
    }
    checked(&request("all", 7, 1));
}

#[test]
fn grade_eight_beats_the_bots_and_has_a_median_par_of_25() {
    let mut random = Random::new(7);
    let par_of_one = |seed| {
        let elements = Elements::from_iter([(); 3].map(|()| random.pick(&Element::ALL)));
        checked(&request(&elements.to_string(), 8, seed))
            .answer
            .steps()
    };
    let mut pars: Vec<u32> = (0..7).map(par_of_one).collect();
    pars.sort();
    assert!(pars[pars.len() / 2] >= 25, "{pars:?}");
}

#[test]
fn cracks_get_keys_only_when_nothing_else_could_make_them_matter() {
    let used = |elements| request(elements, 1, 1).elements_used().to_string();
    assert_eq!(used("cracks,arrows"), "arrows,cracks,keys");
    assert_eq!(used("cracks,ice"), "ice,cracks");
    assert_eq!(used("arrows"), "arrows");
}

#[test]
fn the_seed_decides_the_puzzle_and_the_slicing_does_not() {
    let whole = |seed| Generator::new(&request("boulders,ice", 5, seed)).finish();
    let mut generator = Generator::new(&request("boulders,ice", 5, 1));
    let sliced = loop {
        let before = generator.work();
        if let Poll::Ready(made) = generator.advance(1000) {
            break made;
        }
        assert!((1000..50_000).contains(&(generator.work() - before)));
    };
    assert_eq!(sliced, whole(1));
    assert_ne!(sliced.level, whole(2).level);
}

#[test]
fn a_long_walk_is_not_hard() {
    let winding = format!(
        "<{}/#######>",
        "......./#######./......../.#######/.".repeat(6) + "......."
    );
    let winding = level(&winding);
    assert!(winding.solve().unwrap().steps() > 100);
    assert_eq!(winding.grade(), Ok(Grade::EASIEST));
    let patience: Level = PATIENCE.parse().unwrap();
    assert!(patience.grade().unwrap() > Grade::BOTS_BEST);
    assert_eq!(level("<#>").grade(), Err(Unsolved::NoWayOut));
}

#[test]
fn puzzles_get_harder_through_the_week() {
    let grade_of = |day: usize| {
        checked(&Request::for_weekday(day, (day as u64).into()))
            .grade
            .get()
    };
    assert_eq!([0, 1, 2, 3, 4, 5, 6].map(grade_of), [3, 4, 5, 6, 7, 8, 10]);
    let monday = |seed: u64| Request::for_weekday(0, seed.into()).elements;
    assert!((1..10).any(|seed| monday(seed) != monday(0)));
}

/// Everyone must get the same puzzle for a day, so a change to the generator needs a new rules version.
#[test]
fn a_seed_keeps_its_puzzle() {
    let code = |day| {
        Generator::new(&Request::for_weekday(day, 1.into()))
            .finish()
            .level
            .to_code()
    };
    assert_eq!(
        [0, 2, 5].map(code),
        [
            "1IIllln3lt_3ttCDlCECKln_llrlACKlllll",
            "1HHllllYlpyEmyANmvMuvxlNyDlll",
            "1LLlllllm3CEmnDNCH6tt5lAMn93n3N_lnrtlAG__ln_tlltrllorlllllA"
        ]
    );
}
