//! Outlines, walls and finding cells.

use std::collections::BTreeSet;

use clew::{
    generate::Algorithm,
    shape::{Cell, Curve, GridKind, Point, Rect, UNIT},
};

use super::support::*;

fn crosses(one: Curve, other: Curve) -> bool {
    let parts = |line: Curve, by: Curve| {
        let [from, to] =
            [line.from, line.to].map(|end| (by.to - by.from).cross(end - by.from).signum());
        from * to <= 0 && (from, to) != (0, 0)
    };
    one.flattened().any(|one| {
        other
            .flattened()
            .any(|other| parts(one, other) && parts(other, one))
    })
}

#[test]
fn outlines_are_closed_and_neighbours_share_a_side() {
    for (name, maze) in samples() {
        let layout = maze.layout();
        for cell in layout.cells() {
            let sides: Vec<_> = layout.outline(cell).collect();
            for (index, &(curve, beyond)) in sides.iter().enumerate() {
                assert_eq!(curve.to, sides[(index + 1) % sides.len()].0.from, "{name}");
                let is_shared = |other| {
                    layout
                        .outline(other)
                        .any(|side| side == (curve.reversed(), Some(cell)))
                };
                assert!(beyond.is_none_or(is_shared), "{cell:?}: {name}");
                assert!(layout.bounds().contains(curve.at(0.5)), "{name}");
                let inside = curve.at(0.5) + (layout.centre(cell) - curve.at(0.5)).with_length(10);
                assert_eq!(layout.cell_at(inside), Some(cell), "{name}");
            }
        }
    }
}

#[test]
fn rings_are_true_circles_of_cells_that_are_about_square() {
    let maze = make(&request(GridKind::Round, Algorithm::Prim, 201, 201, 1));
    for cell in maze.layout().cells().skip(1) {
        let centre = maze.layout().centre(cell);
        for (curve, _) in maze.layout().outline(cell) {
            let Some(middle) = curve.about else { continue };
            let radii =
                [curve.from, curve.to, centre].map(|point| point.distance_squared(middle).isqrt());
            assert!(
                radii[0].abs_diff(radii[1]) <= 2 && radii[0].abs_diff(radii[2]).abs_diff(500) <= 2
            );
            assert!((400..1600).contains(&curve.from.distance_squared(curve.to).isqrt()));
        }
    }
}

#[test]
fn a_wall_stands_between_two_neighbours_just_when_no_passage_joins_them() {
    for (name, maze) in samples() {
        let layout = maze.layout();
        let mut walls = Vec::new();
        layout
            .cells()
            .for_each(|cell| maze.walls(cell, |wall| walls.push(wall)));
        let ends: BTreeSet<_> = walls
            .iter()
            .map(|it| (it.from.min(it.to), it.from.max(it.to)))
            .collect();
        assert_eq!(ends.len(), walls.len(), "a wall is drawn twice: {name}");
        for cell in layout.cells() {
            let near = Rect::at(layout.centre(cell)).grown(3 * UNIT);
            let near: Vec<_> = walls
                .iter()
                .filter(|wall| near.contains(wall.from))
                .collect();
            let is_barred = |way: Curve| near.iter().any(|&&wall| crosses(way, wall));
            for (side, beyond) in layout.outline(cell) {
                let is_walled = match beyond {
                    Some(other) => maze.course(cell, other).any(is_barred),
                    None => {
                        let outward = (side.at(0.4) - layout.centre(cell)).with_length(40);
                        is_barred(Curve::line(layout.centre(cell), side.at(0.4) + outward))
                    }
                };
                assert_eq!(
                    is_walled,
                    beyond.is_none_or(|other| !maze.joins(cell, other)),
                    "{cell:?} {beyond:?}: {name}"
                );
            }
        }
    }
}

#[test]
fn the_cells_in_a_rectangle_are_all_that_touch_it_and_few_others() {
    for (name, maze) in samples() {
        let (layout, bounds) = (maze.layout(), maze.layout().bounds().grown(2 * UNIT));
        let point = |number: i32| {
            bounds.min
                + Point::new(
                    number * 7919 % bounds.extent().x,
                    number * 5003 % bounds.extent().y,
                )
        };
        for number in 0..60 {
            let area = Rect::at(point(number))
                .including(point(number) + Point::new(number * 911 % 9000, number * 577 % 7000));
            let found: Vec<Cell> = layout.cells_in(area).collect();
            assert_eq!(BTreeSet::from_iter(&found).len(), found.len(), "{name}");
            for cell in layout.cells() {
                let mut points = layout
                    .outline(cell)
                    .flat_map(|(side, _)| [side.from, side.at(0.5)]);
                let touches = points.any(|point| area.contains(point))
                    || layout.cell_at(area.min) == Some(cell);
                let is_near = area.grown(UNIT).contains(layout.centre(cell));
                assert!(
                    if found.contains(&cell) {
                        is_near
                    } else {
                        !touches
                    },
                    "{cell:?} {area:?}: {name}"
                );
            }
        }
        let everything = Rect {
            min: Point::new(i32::MIN, i32::MIN),
            max: Point::new(i32::MAX, i32::MAX),
        };
        assert_eq!(
            layout.cells_in(everything).count(),
            layout.count(),
            "{name}"
        );
        assert_eq!(
            [everything.min, everything.max].map(|far| layout.cell_at(far)),
            [None; 2]
        );
    }
}

#[test]
fn each_passage_of_a_cell_has_a_heading_of_its_own_and_a_course_to_its_end() {
    for (name, maze) in samples() {
        for cell in maze.layout().cells() {
            for passage in maze.passages(cell) {
                let is_alike = |heading: Point| heading.dot(passage.heading) > 940_000;
                assert_eq!(
                    maze.passages(cell)
                        .filter(|it| is_alike(it.heading))
                        .count(),
                    1,
                    "{name}"
                );
                let end = maze
                    .course(cell, passage.to)
                    .try_fold(maze.layout().centre(cell), |at, curve| {
                        (curve.from == at).then_some(curve.to)
                    });
                assert_eq!(end, Some(maze.layout().centre(passage.to)), "{name}");
            }
        }
    }
}
