//! The tileset of a hexagonal level: one tile for each set of walls that a cell can have.

use std::io;

use crate::shape::Point;

pub(super) const WIDTH: usize = 28;
pub(super) const HEIGHT: usize = 32;
/// The length of the upright sides.
pub(super) const SIDE: usize = 16;
pub(super) const COLUMNS: usize = 8;
/// Clockwise. A tile's number has the bit of each side that is a wall.
pub(super) const SIDE_NAMES: [&str; 6] = ["ne", "e", "se", "sw", "w", "nw"];
pub(super) const TILES: usize = 1 << SIDE_NAMES.len();

const FLOOR: [u8; 4] = [236, 212, 160, 255];
const WALL: [u8; 4] = [107, 66, 52, 255];
/// Half a wall, since the next cell draws the rest. This and the corners are in half pixels.
const THICKNESS: i64 = 5;
const CORNERS: [(i32, i32); 6] = [(28, 0), (56, 16), (56, 48), (28, 64), (0, 48), (0, 16)];

fn colour(walls: usize, at: Point) -> [u8; 4] {
    let mut is_wall = false;
    for side in 0..CORNERS.len() {
        let [from, to] = [side, (side + 1) % CORNERS.len()]
            .map(|corner| Point::new(CORNERS[corner].0, CORNERS[corner].1));
        let inward = (to - from).cross(at - from);
        if inward < 0 {
            return [0; 4];
        }
        let is_by_side = inward.pow(2) <= THICKNESS.pow(2) * from.distance_squared(to) as i64;
        let is_post = at.distance_squared(from) as i64 <= (THICKNESS + 1).pow(2);
        is_wall |= is_post || is_by_side && walls >> side & 1 != 0;
    }
    if is_wall { WALL } else { FLOOR }
}

/// The tileset image, as a PNG.
pub fn image() -> io::Result<Vec<u8>> {
    let (width, height) = (COLUMNS * WIDTH, TILES / COLUMNS * HEIGHT);
    let pixel = |index: usize| {
        let (x, y) = (index % width, index / width);
        let centre = Point::new(2 * (x % WIDTH) as i32 + 1, 2 * (y % HEIGHT) as i32 + 1);
        colour(y / HEIGHT * COLUMNS + x / WIDTH, centre)
    };
    let (image, mut bytes) = (
        (0..width * height).flat_map(pixel).collect::<Vec<u8>>(),
        Vec::new(),
    );
    let mut encoder = png::Encoder::new(&mut bytes, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header()?.write_image_data(&image)?;
    Ok(bytes)
}
