//! SVG, PNG and Tiled, read by other code than wrote them.

use std::collections::BTreeSet;

use clew::{
    formats::{AnyExport, AnyFormat, Format, OpenOptions, Subject, export, open},
    generate::Seed,
    paper::{CellFigure, Figure, MM, Pixels, Placement, ink},
    search::{shortest_route, solve},
    shape::{Cell, GridKind, Maze, Point, Rect},
};
use serde_json::Value;

use super::support::*;

/// The ends of each line and arc in the group `id`, with an arc's radius and sweep.
fn strokes(svg: &str, id: &str) -> Vec<(Point, Point, Option<[i32; 2]>)> {
    let (document, mut strokes) = (roxmltree::Document::parse(svg).unwrap(), Vec::new());
    let group = document
        .descendants()
        .find(|node| node.attribute("id") == Some(id));
    for data in group
        .iter()
        .flat_map(|it| it.children())
        .filter_map(|path| path.attribute("d"))
    {
        let mut at = None;
        for (letter, numbers) in data
            .matches(char::is_alphabetic)
            .zip(data.split(char::is_alphabetic).skip(1))
        {
            let numbers: Vec<i32> = numbers.split(' ').map(|it| it.parse().unwrap()).collect();
            let last = match (letter, &numbers[..]) {
                ("h", &[x]) => Point::new(x, 0),
                ("v", &[y]) => Point::new(0, y),
                (_, &[.., x, y]) => Point::new(x, y),
                _ => panic!("cannot read {data}"),
            };
            let to = if letter == "M" {
                last
            } else {
                at.unwrap() + last
            };
            if let Some(from) = at.replace(to).filter(|_| letter != "M") {
                strokes.push((from, to, (letter == "a").then(|| [numbers[0], numbers[4]])));
            }
        }
    }
    strokes
}

fn svg(maze: &Maze, is_solved: bool) -> String {
    let route = solve(maze).filter(|_| is_solved);
    String::from_utf8(written(AnyFormat::Map(Format::Svg), maze, route.as_ref())).unwrap()
}

#[test]
fn an_svg_has_just_the_walls_less_its_gaps_and_a_solution_only_if_asked() {
    for (name, maze) in samples() {
        // The answer runs out through each gap.
        let (figure, route, mut walls) = (
            CellFigure::new(&maze, &[]),
            strokes(&svg(&maze, true), "solution"),
            Vec::new(),
        );
        let gaps = [0, 1].map(|end| {
            figure
                .openings(end)
                .into_iter()
                .find(|gap| route.iter().any(|stroke| stroke.1 == gap.at))
        });
        assert!(gaps[0].is_some(), "{name}");
        for cell in maze.layout().cells() {
            let gap = [maze.start, maze.goal]
                .into_iter()
                .position(|end| end == cell)
                .and_then(|end| gaps[end]);
            maze.walls_but(cell, gap.map(|gap| gap.side), |wall| walls.push(wall));
        }
        let drawn = strokes(&svg(&maze, false), "walls");
        assert_eq!(drawn.len(), walls.len(), "{name}");
        for ((from, to, arc), wall) in drawn.into_iter().zip(walls) {
            let wanted = wall.about.map(|it| {
                [
                    it.distance_squared(from).isqrt() as i32,
                    (wall.turn() > 0.0).into(),
                ]
            });
            assert_eq!((from, to, arc), (wall.from, wall.to, wanted), "{name}");
        }
        assert_eq!(strokes(&svg(&maze, false), "solution"), [], "{name}");
        let ends: BTreeSet<_> = route
            .iter()
            .flat_map(|stroke| [stroke.0, stroke.1])
            .collect();
        assert!(
            [maze.start, maze.goal]
                .iter()
                .all(|&end| ends.contains(&maze.layout().centre(end))),
            "{name}"
        );
    }
}

#[test]
fn a_png_is_dark_between_two_neighbours_just_when_no_passage_joins_them() {
    for (name, maze) in samples().filter(|(_, maze)| maze.to_map().is_none()) {
        let (figure, area) = (
            CellFigure::new(&maze, &[]),
            Rect::default().including(Point::new(180 * MM, 180 * MM)),
        );
        let (placement, mut pixels) = (Placement::new(&figure, area), Pixels::new(area, 0.008));
        figure.draw(&mut pixels, placement.view(), Default::default(), [None; 2]);
        let is_dark = |point| {
            let Point { x, y } = placement.view().place(point);
            pixels.colours()[y as usize / 125 * pixels.size()[0] + x as usize / 125]
                .iter()
                .all(|&value| value < 40)
        };
        let png = image::load_from_memory(&written(AnyFormat::Map(Format::Png), &maze, None))
            .unwrap()
            .into_rgb8();
        assert!(
            [[0; 3], ink::START]
                .iter()
                .all(|&ink| png.pixels().any(|pixel| pixel.0 == ink)),
            "{name}"
        );
        for cell in maze.layout().cells() {
            for other in maze.layout().outline(cell).filter_map(|(_, beyond)| beyond) {
                let mut points = maze
                    .course(cell, other)
                    .flat_map(|curve| (0..50).map(move |step| curve.at(f64::from(step) / 50.0)));
                assert_eq!(
                    points.any(is_dark),
                    !maze.joins(cell, other),
                    "{cell:?} {other:?}: {name}"
                );
            }
        }
    }
}

#[test]
fn a_masked_square_maze_reads_back_and_prints_with_thin_walls_and_nothing_outside() {
    for name in ["heart", "house", "butterfly", "tree", "rocket", "moon"] {
        let maze = make(&outlined(GridKind::Square, name));
        let steps = 2 * solve(&maze).unwrap().steps();
        for format in [Format::Text, Format::Png, Format::Tiled] {
            let map = open(
                &written(AnyFormat::Map(format), &maze, None),
                &OpenOptions::default(),
            )
            .unwrap()
            .map;
            assert_eq!(
                shortest_route(&map.grid, map.entrance, map.exit)
                    .unwrap()
                    .steps(),
                steps,
                "{name} {format:?}"
            );
        }
        let map = open(
            &written(AnyFormat::Map(Format::Text), &maze, None),
            &OpenOptions::default(),
        )
        .unwrap()
        .map;
        let sheet =
            String::from_utf8(export(Format::Svg, &map, None, None, "").remove(0).1).unwrap();
        let spans = strokes(&sheet, "walls")
            .into_iter()
            .map(|(from, to, _)| from.distance_squared(to).isqrt() as usize);
        assert_eq!(
            spans.sum::<usize>(),
            2 * strokes(&svg(&maze, false), "walls").len(),
            "{name}"
        );
    }
}

#[test]
fn a_hexagonal_level_has_each_cells_walls_in_its_tile() {
    for (name, maze) in samples().filter(|(_, maze)| maze.layout().kind() == Some(GridKind::Hex)) {
        let route = solve(&maze).unwrap();
        let level: Value =
            serde_json::from_slice(&written(AnyFormat::Map(Format::Tiled), &maze, Some(&route)))
                .unwrap();
        assert_eq!(
            [
                &level["orientation"],
                &level["staggeraxis"],
                &level["staggerindex"]
            ],
            ["hexagonal", "y", "odd"]
        );
        let (width, data) = (
            level["width"].as_i64().unwrap(),
            level["layers"][0]["data"].as_array().unwrap(),
        );
        let places: Vec<i64> = (0..)
            .zip(data)
            .filter(|(_, id)| **id != 0)
            .map(|(place, _)| place)
            .collect();
        assert_eq!(places.len(), maze.layout().count(), "{name}");
        for (cell, &place) in maze.layout().cells().zip(&places) {
            let tile =
                &level["tilesets"][0]["tiles"][data[place as usize].as_u64().unwrap() as usize - 1];
            let shift = place / width % 2;
            let steps = [
                shift - width,
                1,
                shift + width,
                shift + width - 1,
                -1,
                shift - width - 1,
            ];
            let open = steps
                .into_iter()
                .zip(tile["properties"].as_array().unwrap())
                .filter(|(_, wall)| wall["value"] == false);
            let ways =
                open.map(|(step, _)| Cell(places.binary_search(&(place + step)).unwrap() as u32));
            assert_eq!(
                BTreeSet::from_iter(ways),
                maze.ways(cell).collect(),
                "{name}"
            );
        }
        let objects = level["layers"][1]["objects"].as_array().unwrap();
        let (line, exit) = (
            objects[0]["polyline"].as_array().unwrap(),
            objects.last().unwrap(),
        );
        assert_eq!(line.len(), route.cells().len());
        assert!(
            exit["name"] == "exit"
                && ["x", "y"]
                    .iter()
                    .all(|&axis| exit[axis] == line[line.len() - 1][axis])
        );

        let export = AnyExport {
            sheet: &Default::default(),
            format: AnyFormat::Map(Format::Tiled),
            subject: Subject::Cells(&maze, None),
            seed: None,
            stem: "maze",
        };
        let (file, bytes) = export.companion().unwrap();
        let (image, tileset) = (
            image::load_from_memory(&bytes).unwrap(),
            &level["tilesets"][0],
        );
        assert!(
            tileset["image"] == file
                && tileset["imagewidth"] == image.width()
                && tileset["imageheight"] == image.height()
        );
    }
}

#[test]
fn a_seed_stays_text() {
    let (seed, maze) = (
        "</text>&\"\\ \"cells\":".parse::<Seed>().unwrap(),
        make(&outlined(GridKind::Hex, "star")),
    );
    let [sheet, level, graph] = [
        AnyFormat::Map(Format::Svg),
        AnyFormat::Map(Format::Tiled),
        AnyFormat::Graph,
    ]
    .map(|format| {
        let mut bytes = Vec::new();
        AnyExport {
            sheet: &Default::default(),
            format,
            subject: Subject::Cells(&maze, None),
            seed: Some(&seed),
            stem: "\"",
        }
        .write(&mut bytes)
        .unwrap();
        String::from_utf8(bytes).unwrap()
    });
    let (seed, document) = (
        seed.to_string(),
        roxmltree::Document::parse(&sheet).unwrap(),
    );
    assert!(
        document
            .descendants()
            .any(|node| node.text().is_some_and(|text| text.ends_with(&seed)))
    );
    assert_eq!(
        serde_json::from_str::<Value>(&level).unwrap()["properties"][0]["value"],
        seed
    );
    assert_eq!(serde_json::from_str::<Value>(&graph).unwrap()["seed"], seed);
}
