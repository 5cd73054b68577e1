//! Books: what goes into them, and what comes out of the printer.

use std::collections::BTreeSet;
use std::io::Cursor;

use clew::book::{Book, Making, Plan};
use clew::formats::open;
use clew::generate::{MapRequest, generate, generate_shaped};
use clew::modes;
use clew::paper::{Design, Detail, Figure, MM, Paper, Placement};
use clew::search::shortest_route;
use clew::session::link;
use clew::shape::{Cell, GridKind, Rect};
use image::{ImageFormat, imageops::crop_imm};
use pathfinding::prelude::bfs;

use super::rendering::{Pdf, pixel_of};

fn plan(count: usize, grades: &str, seed: u64) -> Plan {
    Plan {
        count,
        grades: Some(grades.parse().unwrap()),
        map: MapRequest {
            seed: Some(seed.into()),
            ..MapRequest::default()
        },
        ..Plan::default()
    }
}

fn make(plan: Plan) -> Book {
    Making::new(plan).unwrap().finish().unwrap()
}

fn request_at(book: &Book, index: usize) -> MapRequest {
    MapRequest::from_options(&book.entries()[index].options).unwrap()
}

/// The page of the maze at `index`, and where it lies there.
fn placed<'a>(book: &'a Book, index: usize, figure: &'a dyn Figure) -> (usize, Placement<'a>) {
    let (page, area) = book.place_of(index).unwrap();
    (
        page,
        book.exercise(index, figure, Detail::Full).placement(area),
    )
}

#[test]
fn a_rendered_page_reads_back_as_its_maze_with_its_par() {
    let book = make(plan(12, "2-7", 1));
    let pdf = Pdf::checked(&book.to_pdf());
    let mut grids = BTreeSet::new();
    for (index, entry) in book.entries().iter().enumerate() {
        let (request, figure) = (request_at(&book, index), entry.figure(false));
        // A bridge or a key would need its legend to be read too.
        if request.keys.is_some() || request.grid == Some(GridKind::Weave) {
            continue;
        }
        let (page, placement) = placed(&book, index, &*figure);
        let (picture, view) = (pdf.picture(page), placement.view());
        let par = if let Ok(options) = request.resolve() {
            let Rect { min, max } = figure.bounds();
            let walls = Rect::at(view.place(min)).including(view.place(max));
            // Just inside the outer walls' edge, which leaves out the arrows.
            let walls = walls.grown(-(placement.passage() * 0.2) as i32);
            let ([left, top], [right, bottom], mut png) =
                (pixel_of(walls.min), pixel_of(walls.max), Vec::new());
            crop_imm(&picture, left, top, right - left, bottom - top)
                .to_image()
                .write_to(&mut Cursor::new(&mut png), ImageFormat::Png)
                .unwrap();
            let read = open(&png, &Default::default()).unwrap().map;
            assert_eq!(read.grid.size(), generate(&options).grid.size());
            // Its ends are read as the gaps in the wall, each a step further out.
            shortest_route(&read.grid, read.entrance, read.exit)
                .unwrap()
                .steps()
                - 2
        } else {
            let maze = generate_shaped(&request.resolve_shaped(None).unwrap()).unwrap();
            let is_end = |cell| [maze.start, maze.goal].contains(&cell);
            let is_open = |from: Cell, to: Cell| {
                // A picture may stand in the middle of an end, so only the sides of cells are looked at there.
                let side = maze
                    .layout()
                    .outline(from)
                    .find(|&(_, beyond)| beyond == Some(to))
                    .unwrap()
                    .0;
                let points = maze
                    .course(from, to)
                    .flat_map(|curve| (0..40).map(move |step| curve.at(f64::from(step) / 40.0)));
                let mut points = points
                    .filter(|_| !is_end(from) && !is_end(to))
                    .chain([side.at(0.5)]);
                points.all(|point| {
                    let [x, y] = pixel_of(view.place(point));
                    picture.get_pixel(x, y).0[0] > 128
                })
            };
            let ways = |&cell: &Cell| {
                Vec::from_iter(
                    maze.layout()
                        .outline(cell)
                        .filter_map(|(_, beyond)| beyond)
                        .filter(|&to| is_open(cell, to)),
                )
            };
            let steps = bfs(&maze.start, ways, |&cell| cell == maze.goal)
                .unwrap()
                .len() as u32
                - 1;
            steps * if maze.layout().is_square() { 2 } else { 1 }
        };
        assert_eq!(par, entry.par, "{}", entry.options);
        grids.insert((request.grid.map(GridKind::name), request.mask.is_some()));
    }
    assert!(
        grids.len() >= 5 && grids.contains(&(None, false)),
        "{grids:?}"
    );
}

#[test]
fn mazes_rise_in_grade_vary_and_leave_room_for_a_crayon_or_a_pencil() {
    for (per_page, paper) in (1..=6).zip([Paper::A4, Paper::Letter].into_iter().cycle()) {
        let book = make(Plan {
            per_page,
            design: Design {
                paper,
                ..Design::default()
            },
            ..plan(20, "1-10", per_page as u64)
        });
        let grades = Vec::from_iter(book.entries().iter().map(|entry| entry.grade.get()));
        assert_eq!(
            grades,
            Vec::from_iter((1..=10).flat_map(|grade| [grade; 2]))
        );
        let requests = Vec::from_iter((0..20).map(|index| request_at(&book, index)));
        assert_eq!(
            BTreeSet::from_iter(requests.iter().map(|it| it.grid.map(GridKind::name))).len(),
            5
        );
        assert!(
            BTreeSet::from_iter(requests.iter().flat_map(|it| &it.mask)).len() >= 3,
            "{requests:?}"
        );
        for (index, entry) in book.entries().iter().enumerate() {
            let figure = entry.figure(false);
            let ((_, placement), (_, area)) = (
                placed(&book, index, &*figure),
                book.place_of(index).unwrap(),
            );
            let (inked, name) = (
                placement.inked(),
                format!("{} at {per_page} a page", entry.options),
            );
            assert!(
                area.contains(inked.min) && area.contains(inked.max),
                "{name}"
            );
            let least = match (entry.grade.get(), per_page) {
                (..=2, 1) => 9.0,
                (1, _) => 5.0,
                _ => 1.8,
            };
            assert!(
                placement.passage() >= least * f64::from(MM),
                "{name}: {}",
                placement.passage()
            );
        }
        assert_eq!(book.place_of(per_page - 1).unwrap().0, 2);
        assert_eq!(book.place_of(per_page).unwrap().0, 3);
    }
}

#[test]
fn pages_have_a_title_a_name_line_numbers_and_legends_as_text() {
    let title = "迷宫 (Noël) <1> \\ Лабиринт";
    let design = Design {
        title: title.parse().unwrap(),
        paper: Paper::Letter,
        ..Design::default()
    };
    let book = make(Plan {
        design,
        has_puzzles: true,
        map: MapRequest {
            keys: Some(1),
            ..plan(1, "1", 4).map
        },
        ..plan(6, "5", 4)
    });
    let pdf = Pdf::checked(&book.to_pdf());
    assert!(
        pdf.facts().contains(title) && pdf.facts().contains("(letter)"),
        "{}",
        pdf.facts()
    );
    let pages = pdf.words();
    assert_eq!(pages.len(), 8);
    assert!(
        pages[0].contains("迷宫") && pages[0].contains("6 mazes · Grade 5"),
        "{}",
        pages[0]
    );
    for (number, page) in (2..).zip(&pages[1..7]) {
        let rule = if number == 5 {
            "On ice, slide"
        } else {
            "Fetch each key first"
        };
        assert!(
            [title, "Name", rule]
                .iter()
                .all(|words| page.contains(words))
                && page.ends_with(&format!("Seed 4 {number}")),
            "{page}"
        );
    }
    assert!(pages[6].contains("At a bridge"), "{}", pages[6]);
    assert!(
        pages[7].starts_with("Answers")
            && pages[7].matches("In order: key A → lock A").count() == 5,
        "{}",
        pages[7]
    );
}

#[test]
fn a_qr_code_opens_its_maze_in_the_game() {
    let site = Some("https://example.org/clew/?seed=1#top".parse().unwrap());
    let book = make(Plan {
        site,
        per_page: 4,
        has_puzzles: true,
        ..plan(4, "3-4", 2)
    });
    let links = Pdf::checked(&book.to_pdf()).links(2);
    let opened = links.iter().map(|link| {
        let spec = link::read(
            modes::ALL,
            link.strip_prefix("https://example.org/clew/?").unwrap(),
        )
        .unwrap()
        .unwrap();
        (
            spec.setup().seed().unwrap().to_string(),
            spec.begin().unwrap().finish().level().par(),
        )
    });
    let printed = book.entries().iter().map(|entry| {
        (
            MapRequest::from_options(&entry.options)
                .unwrap()
                .seed
                .unwrap()
                .to_string(),
            entry.par,
        )
    });
    assert_eq!(BTreeSet::from_iter(opened), BTreeSet::from_iter(printed));
}

#[test]
fn the_same_plan_gives_the_same_bytes_however_it_is_sliced() {
    let plan = Plan {
        has_puzzles: true,
        ..plan(5, "2-4", 8)
    };
    let mut sliced = Making::new(plan.clone()).unwrap();
    while sliced.advance(100).is_pending() {}
    assert!(sliced.finish().unwrap().to_pdf() == make(plan).to_pdf());
}
