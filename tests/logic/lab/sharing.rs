//! Links to the Lab.

use clew::generate::Algorithm;
use clew::modes::{
    self,
    lab::{LabMode, Lesson, Tool},
};
use clew::search::{Heuristic, SearchOptions, Strategy, Ties};
use clew::session::{GameSpec, link};

use super::*;
use crate::support::*;

fn link_to(lab: &Lab) -> String {
    let setup = lab.to_share().unwrap();
    link::write(&GameSpec::new(&LabMode, setup.to_options(), setup.file()).unwrap())
}

fn follow(query: &str) -> Lab {
    let mut lab = Lab::new(LabSetup::read(linked(query).setup()).unwrap());
    settle(&mut lab);
    lab
}

#[test]
fn a_link_holds_the_drawn_map_the_searches_and_the_step() {
    let mut lab = open(keyed(request(Algorithm::Dungeon, 61, 41, 2), 2), View::Edit);
    lab.drag(Tool::Terrain(Tile::Cost5), Pos::new(1, 1), Pos::new(59, 39));
    lab.drag(Tool::Erase, Pos::new(1, 39), Pos::new(59, 1));
    lab.end_stroke();
    let search = SearchOptions {
        strategy: Strategy::AStar,
        diagonal: true,
        heuristic: Some(Heuristic::Euclidean),
        weight: "1.25".parse().ok(),
        ties: Ties::OldestFirst,
    };
    lab.set_searches(search, Some(Strategy::Bidirectional));
    lab.set_view(View::Search);
    go(&mut lab, 37);

    let shown = |lab: &Lab| {
        let panes = [0, 1].map(|pane| (lab.search(pane), Vec::from_iter(marks(lab, pane))));
        (lab.map().cloned(), lab.step(), panes)
    };
    let query = link_to(&lab);
    let opened = follow(&query);
    assert!(shown(&opened) == shown(&lab) && opened.step() == 37);
    assert_eq!(link_to(&opened), query);
}

#[test]
fn a_link_to_a_generated_map_or_a_lesson_holds_no_tiles() {
    let mut lab = open(request(Algorithm::Prim, 21, 13, 4), View::Carve);
    go(&mut lab, 9);
    let query = link_to(&lab);
    assert_eq!(
        (query.contains("map="), follow(&query).grid()),
        (false, lab.grid())
    );

    let mut lab = follow("mode=lab&lesson=mud");
    lab.predict(0);
    go(&mut lab, 9);
    assert_eq!(link_to(&lab), "mode=lab&lesson=mud&rules=1");
    lab.leave_lesson();
    let (opened, lesson) = (
        follow(&link_to(&lab)),
        Lab::new(LabSetup::of_lesson(Lesson::Mud)),
    );
    assert_eq!((opened.lesson(), opened.map()), (None, lesson.map()));
}

#[test]
fn a_map_too_large_for_a_link_says_so() {
    let mut lab = open(request(Algorithm::Prim, 401, 401, 1), View::Edit);
    lab.drag(Tool::Erase, Pos::new(1, 1), Pos::new(9, 9));
    assert!(
        lab.to_share()
            .unwrap_err()
            .to_string()
            .contains("too large for a link")
    );
}

#[test]
fn a_bad_link_to_the_lab_names_its_fault() {
    let whole = link_to(&drawn("#####\n#<.>#\n#####"));
    let cut = format!("{}&rules=1", &whole[..whole.find("&search").unwrap() - 9]);
    for (query, fault) in [
        (&*cut, "the whole of the code"),
        (&format!("{whole}&seed=3"), "cannot go with"),
        ("mode=lab&lesson=mud&search=dfs", "its own map"),
        ("mode=lab&lesson=12", "frontier, heuristic"),
        ("mode=lab&weight=-1", "0 to 100"),
        ("mode=lab&step=last", "whole number"),
    ] {
        let said = link::read(modes::ALL, query).unwrap_err().to_string();
        assert!(said.contains(fault), "{query}: {said}");
    }
}

#[test]
fn a_new_maze_leaves_a_drawn_map_and_a_lesson_behind() {
    for query in [
        &link_to(&drawn("#####\n#<.>#\n#####")),
        "mode=lab&lesson=keys",
    ] {
        let next = linked(query).with_seed(5_u64.into()).unwrap();
        assert_eq!(LabSetup::read(next.setup()).unwrap().opened, None);
    }
}
