//! Each lesson's claim, and the way through a lesson.

use clew::map::Direction;
use clew::modes::lab::{Lesson, Stage, Tool, showcase};
use clew::search::Strategy;

use super::*;

fn taken(lesson: Lesson, choice: usize) -> Lab {
    let mut lab = Lab::new(LabSetup::of_lesson(lesson));
    lab.predict(choice);
    go(&mut lab, Step::MAX);
    lab
}

/// The cost of the route in `pane`, worked out from its tiles.
fn cost(lab: &Lab, pane: usize) -> f64 {
    let leg = |&[from, to]: &[Pos; 2]| {
        f64::from(to.x - from.x).hypot(f64::from(to.y - from.y))
            * f64::from(lab.grid().get(to).cost())
    };
    lab.route(pane)
        .unwrap()
        .tiles()
        .array_windows()
        .map(leg)
        .sum()
}

fn work(lab: &Lab, pane: usize) -> usize {
    lab.counts(pane).unwrap().expanded
}

#[test]
fn the_searches_bear_out_each_answer_and_each_reason() {
    for lesson in Lesson::ALL {
        let lab = &taken(lesson, 0);
        let [first, second] = [0, lab.panes() - 1].map(|pane| work(lab, pane));
        let cost_gap = || cost(lab, 0) - cost(lab, 1);
        let is_muddy = |pane| {
            let mut tiles = lab.route(pane).unwrap().tiles().iter();
            tiles.any(|&pos| lab.grid().get(pos).is_terrain())
        };
        let ends = lab.start().zip(lab.goal()).unwrap();
        let (answer, holds) = match lesson {
            Lesson::Frontier => ("Breadth-first", cost_gap() < -10.0),
            Lesson::Heuristic => ("Under a fifth", 5 * first < second && cost_gap() == 0.0),
            Lesson::Trap => ("Longer", cost_gap() > 10.0),
            Lesson::Mud => {
                let has_fewest_steps = lab.route(0).unwrap().steps() == ends.0.distance(ends.1);
                (
                    "Dijkstra",
                    has_fewest_steps && is_muddy(0) && !is_muddy(1) && cost_gap() > 0.0,
                )
            }
            Lesson::Overestimate => (
                "Less work, a dearer route",
                2 * first < second && cost_gap() > 0.0,
            ),
            Lesson::Ties => {
                let tied = ((ends.1.x - ends.0.x + 1) * (ends.1.y - ends.0.y + 1)) as usize;
                (
                    "The work",
                    first == tied && 4 * second < first && cost_gap() == 0.0,
                )
            }
            Lesson::BothEnds => ("Under half", 2 * first < second && cost_gap() == 0.0),
            Lesson::Jumps => {
                let is_dotted = marks(lab, 0).any(|(_, mark)| mark == Mark::Scanned);
                (
                    "Under 10",
                    first < 10 && second > 80 && is_dotted && cost_gap().abs() < 1e-9,
                )
            }
            Lesson::Angles => ("Yes", cost_gap() < -1.0),
            Lesson::Keys => (
                "Yes",
                marks(lab, 0).any(|(_, mark)| mark == Mark::ClosedAgain),
            ),
            Lesson::Wall => {
                let is_circling = lab
                    .verdict(0)
                    .unwrap()
                    .to_string()
                    .contains("round for ever");
                ("Only Trémaux", is_circling && lab.route(1).is_some())
            }
        };
        assert!(holds, "{lesson}: {}", lab.explanation().unwrap());
        assert_eq!(lesson.choices()[lesson.answer()].to_string(), answer);
    }
}

#[test]
fn an_explanation_has_the_searches_own_numbers_and_no_others() {
    for lesson in Lesson::ALL {
        let lab = &taken(lesson, 0);
        let mut known: Vec<f64> = (0..lab.panes())
            .map(|pane| work(lab, pane) as f64)
            .collect();
        known.extend(
            (0..lab.panes())
                .filter(|&pane| lab.route(pane).is_some())
                .map(|pane| cost(lab, pane)),
        );
        if lesson == Lesson::Keys {
            let (mut again, mut seen) = (Lab::new(LabSetup::of_lesson(lesson)), Vec::new());
            again.predict(0);
            play_through(&mut again, |lab| seen.extend(lab.current(0)));
            let distinct = std::collections::BTreeSet::from_iter(&seen).len();
            known.push((seen.len() - distinct) as f64);
        }
        let text = lab.explanation().unwrap().to_string();
        let words = text
            .split([' ', ',', ':'])
            .map(|word| word.trim_end_matches('.'));
        let numbers: Vec<f64> = words.filter_map(|word| word.parse().ok()).collect();
        let is_known = |number: &f64| known.iter().any(|known| (known - number).abs() < 0.006);
        assert!(
            !numbers.is_empty() && numbers.iter().all(is_known),
            "{text} {known:?}"
        );

        let texts = [lesson.label(), lesson.title(), lesson.question()]
            .into_iter()
            .chain(lesson.choices());
        assert!(
            texts
                .map(|it| it.to_string())
                .chain([text])
                .all(|text| !text.contains("lesson-"))
        );
    }
}

#[test]
fn the_wall_follower_ends_where_it_began_having_never_touched_the_island() {
    let mut lab = taken(Lesson::Wall, 0);
    let last = work(&lab, 0) as Step;
    go(&mut lab, last);
    assert_eq!(lab.current(0), lab.start());

    let grid = lab.grid();
    let mut island = vec![lab.goal().unwrap().step(Direction::North)];
    while let Some(next) = island
        .iter()
        .flat_map(|pos| pos.around())
        .find(|pos| grid.get(*pos) == Tile::Wall && !island.contains(pos))
    {
        island.push(next);
    }
    assert!(island.len() > 10 && island.iter().all(|&pos| grid.size().encloses(pos)));
}

#[test]
fn a_lesson_waits_for_one_prediction_and_judges_it_at_the_end() {
    let mut lab = Lab::new(LabSetup::of_lesson(Lesson::Trap));
    lab.predict(3);
    go(&mut lab, Step::MAX);
    lab.set_view(View::Edit);
    lab.drag(Tool::Wall, Pos::new(1, 1), Pos::new(5, 1));
    assert_eq!(
        (lab.step(), lab.view(), lab.is_edited()),
        (0, View::Search, false)
    );
    assert_eq!(
        (lab.lesson(), lab.explanation()),
        (Some((Lesson::Trap, Stage::Predicting)), None)
    );

    lab.predict(0);
    lab.predict(2);
    go(&mut lab, 5);
    assert_eq!(
        (lab.lesson(), lab.judgement()),
        (Some((Lesson::Trap, Stage::Watching)), None)
    );
    go(&mut lab, Step::MAX);
    let said = |lab: &Lab| {
        lab.judgement()
            .map(|(is_right, words)| (is_right, words.to_string()))
    };
    assert_eq!(said(&lab), Some((false, "The answer: Longer".into())));
    assert_eq!(
        said(&taken(Lesson::Trap, 2)),
        Some((true, "Right: Longer".into()))
    );

    // Its claims are not about other searches.
    lab.set_searches(Strategy::Theta, None);
    assert!(lab.lesson().is_none() && lab.views().contains(&View::Edit));
}

#[test]
fn the_lab_opens_on_a_map_where_a_star_shines() {
    let bare = LabSetup::read(crate::support::linked("mode=lab").setup()).unwrap();
    for setup in (0..30_u64)
        .map(|seed| showcase(&(seed * 7919).into()))
        .chain([bare])
    {
        let mut lab = Lab::new(setup);
        go(&mut lab, Step::MAX);
        assert_eq!(lab.search(1).unwrap().strategy, Strategy::Dijkstra);
        assert!(4 * work(&lab, 0) <= work(&lab, 1) && lab.views() == View::ALL);
    }
}
