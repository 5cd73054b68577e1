//! PNG files, as other programs draw them.

use std::io::Cursor;

use image::{
    DynamicImage, ImageFormat, Rgba, RgbaImage,
    imageops::{self, FilterType},
};

use super::*;

const BLACK: Rgba<u8> = Rgba([0, 0, 0, 255]);
const WHITE: Rgba<u8> = Rgba([255; 4]);

/// Draws `text` with its even rows and columns `wall` pixels thick, and its odd ones `cell`.
fn picture(
    text: &str,
    [wall, cell]: [u32; 2],
    margin: u32,
    [ink, paper]: [Rgba<u8>; 2],
) -> RgbaImage {
    let edge = |tile: usize| margin + tile as u32 / 2 * (wall + cell) + tile as u32 % 2 * wall;
    let rows: Vec<&str> = text.lines().collect();
    let mut image = RgbaImage::from_pixel(
        edge(rows[0].len()) + margin,
        edge(rows.len()) + margin,
        paper,
    );
    for (y, row) in rows.iter().enumerate() {
        for (x, symbol) in row.chars().enumerate() {
            let colour = match symbol {
                '#' => ink,
                'S' => Rgba([0, 200, 0, 255]),
                'E' | '*' => Rgba([255, 0, 0, 255]),
                _ => paper,
            };
            let tile = RgbaImage::from_pixel(edge(x + 1) - edge(x), edge(y + 1) - edge(y), colour);
            imageops::replace(&mut image, &tile, edge(x).into(), edge(y).into());
        }
    }
    image
}

pub fn png(image: impl Into<DynamicImage>) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.into().write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

#[test]
fn scale_margin_and_thin_walls_change_nothing() {
    for widths in [[1, 1], [2, 2], [7, 7], [1, 9], [2, 14], [5, 16]] {
        for margin in [0, 3, 20] {
            let map = opened(png(picture(MAZE, widths, margin, [BLACK, WHITE]))).map;
            assert_eq!(map, opened(MAZE).map, "{widths:?} {margin}");
        }
    }
}

#[test]
fn smoothing_changes_nothing() {
    for widths in [[12, 12], [5, 30], [8, 36]] {
        let image = picture(MAZE, widths, 13, [BLACK, WHITE]);
        for percent in [37, 50, 73, 130] {
            for filter in [FilterType::Triangle, FilterType::Lanczos3] {
                let [width, height] =
                    [image.width(), image.height()].map(|side| side * percent / 100);
                let map = opened(png(imageops::resize(&image, width, height, filter))).map;
                assert_eq!(map, opened(MAZE).map, "{widths:?} {percent} {filter:?}");
            }
        }
    }
}

#[test]
fn blurred_hairlines_are_read_rightly_or_refused() {
    let image = picture(MAZE, [5, 30], 13, [BLACK, WHITE]);
    for percent in 30..60 {
        let [width, height] = [image.width(), image.height()].map(|side| side * percent / 100);
        let bytes = png(imageops::resize(
            &image,
            width,
            height,
            FilterType::Triangle,
        ));
        match open(&bytes, &OpenOptions::default()) {
            Ok(read) => assert_eq!(read.map, opened(MAZE).map, "{percent}"),
            Err(error) => assert_eq!(error, clew::formats::OpenError::NoGrid),
        }
    }
}

#[test]
fn pale_lines_a_few_pixels_apart_are_read_rightly_or_refused() {
    let mut read_rightly = 0;
    for seed in 0..200 {
        let map = make(request(Algorithm::Backtracker, 15, 13, seed.into())).1;
        let text = spelling::plain(&map, &[]).replace(['S', 'E'], ".");
        let image = picture(&text, [1, 9 + seed % 17], 9, [BLACK, WHITE]);
        let [width, height] =
            [image.width(), image.height()].map(|side| side * (25 + seed % 47) / 100);
        let small = imageops::resize(&image, width, height, FilterType::Triangle);
        match open(&png(small), &OpenOptions::default()) {
            Ok(read) => {
                assert!(walkable(&read.map.grid).eq(walkable(&map.grid)), "{seed}");
                read_rightly += 1;
            }
            Err(error) => assert_eq!(error, clew::formats::OpenError::NoGrid),
        }
    }
    assert!(read_rightly > 150, "{read_rightly}");
}

#[test]
fn every_picture_format_gives_the_same_maze() {
    let image = DynamicImage::from(picture(MAZE, [9, 9], 5, [BLACK, WHITE])).into_rgb8();
    for format in [
        ImageFormat::Jpeg,
        ImageFormat::Gif,
        ImageFormat::Bmp,
        ImageFormat::WebP,
        ImageFormat::Pnm,
    ] {
        let mut file = Cursor::new(Vec::new());
        match format {
            ImageFormat::Pnm => file
                .get_mut()
                .extend(b"P5 91 73 255 ".iter().chain(image.iter().step_by(3))),
            _ => image.write_to(&mut file, format).unwrap(),
        }
        let bytes = file.into_inner();
        assert_eq!(opened(&bytes).map, opened(MAZE).map, "{format:?}");
        assert!(refusal(&bytes[..20]).contains("damaged"), "{format:?}");
    }
    assert!(refusal("P5\n99999 99999\n255\n").contains("too large"));
}

#[test]
fn colour_depth_and_transparency_change_nothing() {
    let hedge = [Rgba([20, 110, 30, 255]), Rgba([240, 220, 160, 255])];
    for colours in [[BLACK, WHITE], [BLACK, Rgba([0; 4])], hedge] {
        let image = DynamicImage::from(picture(MAZE, [4, 4], 5, colours));
        for bytes in [
            png(image.to_rgba16()),
            png(image.to_luma_alpha8()),
            png(image),
        ] {
            assert_eq!(opened(bytes).map, opened(MAZE).map, "{colours:?}");
        }
    }
}

#[test]
fn white_walls_on_a_transparent_ground_are_walls() {
    let colours = [WHITE, Rgba([0; 4])];
    for widths in [[1, 1], [6, 6], [2, 14]] {
        let image = DynamicImage::from(picture(MAZE, widths, 5, colours));
        for bytes in [png(image.to_luma_alpha8()), png(image)] {
            assert_eq!(opened(bytes).map, opened(MAZE).map, "{widths:?}");
        }
    }
    let marked = MAZE.replace("#.....#", "#S...E#");
    let map = opened(png(picture(&marked, [6, 6], 5, colours))).map;
    assert_eq!(map, opened(marked).map);
}

#[test]
fn a_white_floor_inside_a_transparent_margin_is_floor() {
    for ink in [BLACK, Rgba([20, 110, 30, 255])] {
        let mut image = RgbaImage::new(100, 100);
        imageops::replace(&mut image, &picture(MAZE, [6, 6], 0, [ink, WHITE]), 20, 20);
        assert_eq!(opened(png(image)).map, opened(MAZE).map, "{ink:?}");
    }
}

#[test]
fn one_green_and_one_red_tile_are_the_ends_and_a_red_line_is_not() {
    for text in [
        MAZE.replace("#.....#", "#S...E#"),
        MAZE.replace("#.....#", "#*****#"),
    ] {
        let map = opened(png(picture(&text, [6, 6], 4, [BLACK, WHITE]))).map;
        assert_eq!(map, opened(text).map);
    }
}

#[test]
fn rooms_with_narrow_doors_are_not_taken_for_thin_walls() {
    let wall = "#########.###\n";
    let rooms = "#.....#.....#\n".repeat(2);
    let floor = format!("{rooms}#...........#\n{rooms}");
    let text = format!("{wall}{floor}###.#####.###\n{floor}{wall}");
    let map = opened(png(picture(&text, [1, 1], 0, [BLACK, WHITE]))).map;
    assert_eq!(map, opened(text).map);
}

#[test]
fn a_title_is_left_out_and_a_passage_right_through_is_not() {
    let maze = "#########\n#.#...#.#\n#.###.#.#\n#...#...#\n####.####\n.........\n#########\n";
    let mut image = picture(maze, [6, 6], 20, [BLACK, WHITE]);
    imageops::replace(&mut image, &RgbaImage::from_pixel(17, 5, BLACK), 30, 4);
    assert_eq!(opened(png(image)).map, opened(maze).map);
}

#[test]
fn a_picture_that_is_no_maze_is_refused() {
    assert!(refusal(png(RgbaImage::from_pixel(9, 9, WHITE))).contains("no dark and light"));
    let rings = RgbaImage::from_fn(200, 200, |x, y| {
        let radius = (x.abs_diff(100).pow(2) + y.abs_diff(100).pow(2)).isqrt();
        if radius < 90 && radius % 20 < 6 {
            BLACK
        } else {
            WHITE
        }
    });
    assert!(refusal(png(rings)).contains("regular grid"));
}
