//! Editing the map.

use std::task::Poll;

use clew::{
    generate::Algorithm,
    map::{Key, Map, Tile},
    modes::lab::{Brush, Playable, Tool},
    msg,
};
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::*;
use crate::support::*;

fn stroke(lab: &mut Lab, tool: Tool, from: (i32, i32), to: (i32, i32)) {
    lab.drag(tool, Pos::new(from.0, from.1), Pos::new(to.0, to.1));
    lab.end_stroke();
    settle(lab);
}

#[test]
fn the_route_follows_the_edits_and_says_when_there_is_none() {
    let mut lab = open(request(Algorithm::Prim, 21, 13, 1), View::Edit);
    assert_eq!(
        lab.playable(),
        Ok(Playable::Generated(lab.setup().options.clone()))
    );
    lab.blank();
    assert_eq!(lab.playable(), Err(msg!("lab-route-still-being")));
    stroke(&mut lab, Tool::Wall, (10, i32::MIN), (10, i32::MAX));
    assert!(lab.route(0).is_none() && lab.caption().to_string().contains("no route"));
    assert_eq!(lab.playable(), Err(msg!("lab-there-no-route")));

    stroke(&mut lab, Tool::Erase, (10, 3), (10, 3));
    assert_eq!(lab.route(0).unwrap().steps(), 16);
    assert_eq!(lab.tool_at(Pos::new(5, 6)), Tool::Start);
    stroke(&mut lab, Tool::Start, (5, 6), (10, 6));
    let map = Map {
        grid: lab.grid().clone(),
        entrance: Pos::new(9, 6),
        exit: Pos::new(15, 6),
    };
    assert_eq!(lab.playable(), Ok(Playable::Edited { map }));
    assert_eq!(lab.par(), Poll::Ready(Some(12)));
}

#[test]
fn an_erased_line_can_be_walked_at_any_slope() {
    for x in 1..20 {
        let mut lab = open(request(Algorithm::Backtracker, 21, 13, 1), View::Edit);
        stroke(&mut lab, Tool::Erase, (9, 11), (x, 1));
        let (from, to) = (Pos::new(9, 11), Pos::new(x, 1));
        assert_eq!(
            breadth_first_steps(lab.grid(), from, to),
            Some(from.distance(to))
        );
    }
}

#[test]
fn a_wall_over_a_key_or_a_lock_removes_the_pair() {
    let mut lab = open(keyed(request(Algorithm::Prim, 31, 21, 1), 2), View::Edit);
    for (tile, partner) in [(Tile::KeyA, Tile::LockA), (Tile::LockB, Tile::KeyB)] {
        let Pos { x, y } = walkable(lab.grid())
            .find(|&pos| lab.grid().get(pos) == tile)
            .unwrap();
        stroke(&mut lab, Tool::Wall, (x, y), (x, y));
        assert_eq!(
            (count(lab.grid(), tile), count(lab.grid(), partner)),
            (0, 0)
        );
    }
}

fn assert_still_a_map(lab: &Lab) {
    let grid = lab.grid();
    for (end, tile) in [(lab.start(), Tile::Entrance), (lab.goal(), Tile::Exit)] {
        assert_eq!((grid.get(end.unwrap()), count(grid, tile)), (tile, 1));
    }
    for key in Key::ALL {
        assert_eq!(count(grid, key.tile()), count(grid, key.lock()));
    }
    // Outside the map is earth, so this checks the border too.
    assert!(walkable(grid).all(|pos| block(grid, pos).all(|tile| tile != Tile::Earth)));
}

#[test]
fn any_strokes_leave_a_map_and_are_undone_and_redone_whole() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut anywhere = || {
        Pos::new(
            (dice.next_u32() % 50) as i32 - 5,
            (dice.next_u32() % 35) as i32 - 5,
        )
    };
    let mut lab = open(keyed(request(Algorithm::Dungeon, 40, 25, 1), 3), View::Edit);
    let state = |lab: &Lab| (lab.grid().clone(), lab.start(), lab.goal());
    let mut states = vec![state(&lab)];
    for turn in 0..60 {
        let (tool, revision) = (
            [Tool::Wall, Tool::Erase, Tool::Start, Tool::Goal][turn % 4],
            lab.grid_revision(),
        );
        if turn == 50 {
            lab.blank();
        } else {
            let bend = anywhere();
            lab.drag(tool, anywhere(), bend);
            lab.drag(tool, bend, anywhere());
            lab.end_stroke();
        }
        assert_still_a_map(&lab);
        if lab.grid_revision() != revision {
            states.push(state(&lab));
        }
    }
    for earlier in states.iter().rev().skip(1) {
        lab.undo();
        assert!(state(&lab) == *earlier);
    }
    assert!(!lab.is_edited());
    for later in &states[1..] {
        lab.redo();
        assert!(state(&lab) == *later);
    }
    lab.undo();
    stroke(&mut lab, Tool::Erase, (1, 1), (38, 23));
    stroke(&mut lab, Tool::Wall, (1, 1), (38, 23));
    let painted = state(&lab);
    lab.redo();
    assert!(
        state(&lab) == painted,
        "a new stroke leaves nothing to redo"
    );
}

#[test]
fn an_edited_map_has_no_carving_to_show() {
    let mut lab = open(request(Algorithm::Prim, 21, 13, 1), View::Edit);
    lab.blank();
    lab.set_view(View::Carve);
    assert_eq!(
        (lab.view(), lab.views().contains(&View::Carve)),
        (View::Edit, false)
    );
    lab.undo();
    assert_eq!(lab.views(), View::ALL);
}

#[test]
fn an_end_can_be_put_back_in_the_border() {
    let map = clew::formats::text::read("#<###\n#...#\n###>#\n").unwrap();
    let mut lab = Lab::new(LabSetup::opened(clew::rules::OpenedMap::new(
        map.clone(),
        "gaps",
    )));
    lab.set_view(View::Edit);
    stroke(&mut lab, Tool::Start, (1, 0), (1, 1));
    assert_eq!(lab.start(), Some(Pos::new(1, 1)));
    stroke(&mut lab, Tool::Start, (1, 1), (1, -3));
    assert_eq!(lab.map(), Some(&map));
}

#[test]
fn brushes_lay_terrain_that_sets_the_par_and_that_the_ends_keep() {
    let mut lab = drawn("#######\n#<...>#\n#######");
    lab.set_view(View::Edit);
    lab.set_brush(Brush::Mud);
    let (middle, blank) = (Pos::new(3, 1), lab.map().cloned());
    stroke(&mut lab, Tool::Terrain(Tile::Cost5), (0, 1), (3, 1));
    assert_eq!(lab.grid().to_string(), "#######\n#<55.>#\n#######\n");
    assert_eq!(lab.par(), Poll::Ready(Some(12)));
    assert_eq!(lab.tool_at(middle), Tool::Smooth);
    lab.set_brush(Brush::Water);
    assert_eq!(lab.tool_at(middle), Tool::Terrain(Tile::Cost9));

    stroke(&mut lab, Tool::Goal, (5, 1), (3, 1));
    stroke(&mut lab, Tool::Goal, (3, 1), (2, 1));
    stroke(&mut lab, Tool::Smooth, (1, 1), (5, 1));
    stroke(&mut lab, Tool::Wall, (2, 1), (2, 1));
    assert_eq!(lab.grid().to_string(), "#######\n#<5...#\n#######\n");
    assert_eq!(
        (lab.goal(), lab.par()),
        (Some(Pos::new(2, 1)), Poll::Ready(Some(5)))
    );

    (0..2).for_each(|_| lab.undo());
    assert_eq!(lab.goal(), Some(middle));
    (0..2).for_each(|_| lab.undo());
    assert_eq!(lab.map(), blank.as_ref());
}
