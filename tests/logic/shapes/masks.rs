//! Outlines, letters and pictures.

use std::io::Cursor;

use clew::{
    formats::open_mask,
    generate::{Algorithm, Ends, MapRequest, generate_shaped},
    map::{Layer, Pos, Size},
    shape::{GridKind, MAX_LETTERS, Mask, Maze, Outline, Point, UNIT},
};
use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::support::*;

fn mask(size: Size, covers: impl Fn(i32, i32) -> bool) -> Mask {
    let mut pixels = Layer::new(size);
    size.positions()
        .for_each(|pos| pixels.set(pos, covers(pos.x, pos.y)));
    Mask::new(&pixels).unwrap()
}

fn filling(mask: Mask, request: MapRequest) -> Maze {
    generate_shaped(&request.resolve_shaped(Some(mask)).unwrap()).unwrap()
}

fn refusal(request: MapRequest) -> String {
    request.resolve_shaped(None).unwrap_err().to_string()
}

/// The holes, by Euler's formula: corners less sides plus cells is 1 less the holes.
fn holes(maze: &Maze) -> usize {
    let (layout, mut corners, mut half_sides) =
        (maze.layout(), std::collections::BTreeSet::new(), 0);
    for (side, beyond) in layout.cells().flat_map(|cell| layout.outline(cell)) {
        corners.insert(side.from);
        half_sides += 1 + usize::from(beyond.is_none());
    }
    1 + half_sides / 2 - corners.len() - layout.count()
}

#[test]
fn holes_stay_holes_and_no_end_lies_on_one() {
    let radius = |x: i32, y: i32| ((x - 100).pow(2) + (y - 100).pow(2)).isqrt();
    let ring = mask(Size::new(200, 200), |x, y| {
        (50..100).contains(&radius(x, y))
    });
    for (grid, ends) in GridKind::ALL
        .into_iter()
        .flat_map(|grid| Ends::ALL.map(|ends| (grid, ends)))
    {
        let maze = filling(
            ring.clone(),
            MapRequest {
                ends: Some(ends),
                ..request(grid, Algorithm::Prim, 81, 61, 1)
            },
        );
        let layout = maze.layout();
        let from_middle = |cell| {
            layout
                .centre(cell)
                .distance_squared(layout.span().centre())
                .isqrt() as i32
        };
        assert!(
            layout
                .cells()
                .all(|cell| (7 * UNIT..16 * UNIT).contains(&from_middle(cell))),
            "{grid}"
        );
        assert!(
            holes(&maze) == 1 && layout.count().abs_diff(530) < 60,
            "{grid}: {}",
            layout.count()
        );
        assert!(from_middle(maze.start) > 13 * UNIT, "{grid} {ends}");
        assert_eq!(
            from_middle(maze.goal) > 13 * UNIT,
            ends != Ends::Centre,
            "{grid} {ends}"
        );
    }
}

#[test]
fn outlines_and_letters_keep_their_holes_at_their_own_size() {
    for grid in [GridKind::Square, GridKind::Hex] {
        let found = Outline::ALL.map(|outline| holes(&make(&outlined(grid, outline.name()))));
        assert_eq!(found, [0, 0, 0, 2, 1, 1, 4, 1, 1, 0, 1, 2], "{grid}");
        for (text, wanted) in [("HI", 0), ("AO", 2), ("B8", 4), ("DPQR", 4), ("4690", 4)] {
            assert_eq!(holes(&make(&lettered(grid, text))), wanted, "{grid} {text}");
        }
    }
}

#[test]
fn islands_are_joined_by_the_shortest_bridges_and_specks_are_left_out() {
    // Three blocks of 8x10 cells with gaps of 2 and 4 between them, and a speck in the wider gap.
    let blocks = mask(Size::new(300, 100), |x, y| {
        !matches!(x / 10, 8..10 | 18..22) || (x / 10, y / 10) == (19, 2)
    });
    let maze = filling(
        blocks.clone(),
        request(GridKind::Square, Algorithm::Kruskal, 61, 21, 1),
    );
    assert_eq!((maze.layout().count(), reached(&maze)), (246, 246));
    assert_eq!(maze.layout().cell_at(Point::new(19_500, 2_500)), None);
    for grid in GridKind::ALL {
        let maze = filling(blocks.clone(), request(grid, Algorithm::Wilson, 121, 41, 1));
        assert!(
            reached(&maze) == maze.layout().count() && holes(&maze) == 0,
            "{grid}"
        );
        assert!(
            maze.layout().count().abs_diff(980) < 70,
            "{grid}: {}",
            maze.layout().count()
        );
    }
}

#[test]
fn any_scatter_of_blots_gives_one_maze() {
    for seed in 0..40_u64 {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        let blots: Vec<bool> = (0..110).map(|_| dice.next_u32() % 8 < 3).collect();
        let is_ink = |x: i32, y: i32| blots[(y / 3 * 11 + x / 3) as usize];
        let request = request(
            GridKind::ALL[seed as usize % 5],
            Algorithm::Backtracker,
            61 + seed as u32,
            75,
            seed,
        );
        let maze = filling(mask(Size::new(33, 30), is_ink), request);
        assert_eq!(
            (reached(&maze), maze.pairs().count() + 1),
            (maze.layout().count(), maze.layout().count())
        );
    }
}

#[test]
fn a_mask_that_is_too_fine_names_a_size_that_will_do() {
    let outlines = Outline::ALL.map(|outline| outlined(GridKind::Square, outline.name()));
    for request in outlines
        .into_iter()
        .chain([lettered(GridKind::Square, "Hello")])
    {
        let why = refusal(MapRequest {
            size: Some(Size::new(5, 5)),
            ..request.clone()
        });
        assert!(
            why.starts_with("the mask is too fine for size 5x5"),
            "{why}"
        );
        for grid in GridKind::ALL {
            let size = why.rsplit(' ').next().unwrap().parse().ok();
            let maze = make(&MapRequest {
                size,
                grid: Some(grid),
                ..request.clone()
            });
            assert!(size.is_some() && reached(&maze) == maze.layout().count());
        }
    }
    let grain = mask(Size::new(1500, 1500), |x, y| (x + y) % 2 == 0);
    let why = MapRequest::default()
        .resolve_shaped(Some(grain))
        .unwrap_err();
    assert!(why.to_string().contains("too fine for any size"), "{why}");
}

#[test]
fn text_is_in_capitals_with_accents_and_lines() {
    let of = |text: &str| Mask::of_text(text).unwrap();
    assert_eq!(of(" zoë "), of("ZOE\u{308}"));
    assert_ne!(of("Zoë").size(), of("Zoe").size());
    assert_eq!(of("❤\u{fe0f}ß"), of("♥SS"));
    assert!(of("AB\nAB").size().height > 2 * of("AB").size().height);
    for (text, cause) in [
        (" \n", "no letters"),
        ("a猫", "'猫'"),
        ("]", "']'"),
        (&"i".repeat(MAX_LETTERS + 1), "60"),
    ] {
        let why = refusal(lettered(GridKind::Hex, text));
        assert!(why.contains(cause), "{why}");
    }
}

#[test]
fn help_names_every_outline() {
    let help = MapRequest::OPTIONS
        .iter()
        .find(|option| option.name == "mask")
        .unwrap()
        .help;
    assert!(
        Outline::ALL
            .iter()
            .all(|outline| help.contains(outline.name()))
    );
}

#[test]
fn a_picture_gives_its_dark_part_on_any_ground() {
    let file = |ink: [u8; 4], ground: [u8; 4], format| {
        let is_ink = |x, y| (16..80).contains(&x) && (8..56).contains(&y) && (x < 48 || y >= 32);
        let image = DynamicImage::from(RgbaImage::from_fn(96, 64, |x, y| {
            Rgba(if is_ink(x, y) { ink } else { ground })
        }));
        let (image, mut bytes) = (
            if format == ImageFormat::Png {
                image
            } else {
                image.into_rgb8().into()
            },
            Cursor::new(Vec::new()),
        );
        image.write_to(&mut bytes, format).unwrap();
        bytes.into_inner()
    };
    let (black, white, clear) = ([0, 0, 0, 255], [255; 4], [0; 4]);
    for (ink, ground, format) in [
        (black, white, ImageFormat::Png),
        (black, white, ImageFormat::Jpeg),
        ([200, 30, 30, 255], [250, 240, 200, 255], ImageFormat::Bmp),
        ([170, 170, 170, 255], white, ImageFormat::Png),
        (black, clear, ImageFormat::Png),
        (white, clear, ImageFormat::Png),
    ] {
        let mask = open_mask(&file(ink, ground, format)).unwrap();
        assert_eq!(
            (mask.size(), mask.area()),
            (Size::new(64, 48), 64 * 48 * 3 / 4),
            "{ink:?} {format:?}"
        );
        assert!(mask.covers(Pos::new(0, 0)) && !mask.covers(Pos::new(63, 0)));
    }
    assert_eq!(
        open_mask(&file(black, black, ImageFormat::Png))
            .unwrap()
            .area(),
        96 * 64
    );
    let why = |bytes: &[u8]| open_mask(bytes).unwrap_err().to_string();
    assert!(why(&file(white, white, ImageFormat::Png)).contains("empty"));
    assert!(why(&file(black, white, ImageFormat::Png)[..80]).contains("damaged"));
    assert!(why(b"###").contains("must be a PNG"));
}
