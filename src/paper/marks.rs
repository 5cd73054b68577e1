//! The signs that stand in a maze. Each differs from the others in shape, and not only in colour.

use super::{Align, Lettering, Pen, Rgb, View, ink};
use crate::map::{Direction, Key, Pos, Tile};
use crate::shape::{Curve, Point};

const ICE: Rgb = [0xdc, 0xef, 0xfb];
const GLINT: Rgb = [0x5a, 0x96, 0xbe];

/// A sign, in a maze or its legend.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    /// The start, where there is no room for a picture.
    Start,
    /// The goal, likewise.
    Finish,
    /// A key.
    Key(Key),
    /// What it opens.
    Lock(Key),
    /// A door that needs no key.
    Door,
    /// A crossing. It is only for a legend.
    Bridge,
    /// Ice.
    Ice,
    /// A one-way square.
    Arrow(Direction),
    /// One of a pair of portals, by their number.
    Portal(u8),
    /// What swaps the gates.
    Switch,
    /// A gate that starts shut.
    ShutGate,
    /// A gate that starts open.
    OpenGate,
    /// A square that can be crossed once.
    Crack,
    /// One that cannot be entered.
    Pit,
    /// Ground of this cost. It is only for a legend.
    Terrain(u32),
}

impl Mark {
    pub(super) fn of(tile: Tile) -> Option<Self> {
        tile.key()
            .map(Self::Key)
            .or(tile.lock().map(Self::Lock))
            .or((tile == Tile::Door).then_some(Self::Door))
    }

    pub(super) fn letter_of(key: Key) -> &'static str {
        ["A", "B", "C"][key as usize]
    }

    /// The name of its rule, and the marks that stand for that.
    pub(super) fn in_a_legend(self) -> (&'static str, &'static [Self]) {
        match self {
            Self::Start => ("begin", &[Self::Start]),
            Self::Finish => ("end", &[Self::Finish]),
            Self::Key(_) | Self::Lock(_) => ("keys", &[Self::Key(Key::A), Self::Lock(Key::A)]),
            Self::Door => ("door", &[Self::Door]),
            Self::Bridge => ("bridge", &[Self::Bridge]),
            Self::Ice => ("ice", &[Self::Ice]),
            Self::Arrow(_) => ("arrow", &[Self::Arrow(Direction::East)]),
            Self::Portal(_) => ("portal", &[Self::Portal(1)]),
            Self::Switch | Self::ShutGate | Self::OpenGate => {
                ("gates", &[Self::Switch, Self::ShutGate, Self::OpenGate])
            }
            Self::Crack => ("crack", &[Self::Crack]),
            Self::Pit => ("pit", &[Self::Pit]),
            Self::Terrain(_) => ("terrain", &[Self::Terrain(2), Self::Terrain(9)]),
        }
    }

    /// Draws it in a square of side `size` about `centre`.
    pub fn draw(self, pen: &mut dyn Pen, centre: Point, size: i32) {
        // In it, the square runs from -50 to 50.
        let view = View::at(centre, f64::from(size) / 100.0);
        let letter = |pen: &mut dyn Pen, letter: &str, at, height, colour| {
            draw_letter(pen, letter, (centre, size), at, height, colour);
        };
        let stroke = |pen: &mut dyn Pen, colour, width: i32, paths: &[&[[i32; 2]]]| {
            pen.begin(view.lines(colour, width));
            paths.iter().for_each(|path| pen.path(path));
        };
        let square = |pen: &mut dyn Pen, colour, half: i32| {
            pen.begin(view.blocks(colour));
            pen.block_between([-half; 2], [half; 2]);
        };
        match self {
            Self::Start => {
                pen.disc(view, [0, 0], 100, ink::START);
                letter(pen, "S", [0, 0], 56, ink::WHITE);
            }
            Self::Finish => {
                square(pen, ink::FINISH, 46);
                letter(pen, "F", [0, 0], 56, ink::WHITE);
            }
            Self::Key(key) => {
                let colour = ink::KEYS[key as usize];
                stroke(
                    pen,
                    colour,
                    13,
                    &[&[[0, 0], [42, 42], [30, 54]], &[[25, 25], [14, 36]]],
                );
                pen.disc(view, [-14, -14], 72, colour);
                pen.disc(view, [-14, -14], 56, ink::WHITE);
                letter(pen, Self::letter_of(key), [-14, -15], 36, ink::BLACK);
            }
            Self::Lock(key) => {
                let colour = ink::KEYS[key as usize];
                stroke(
                    pen,
                    colour,
                    12,
                    &[&[[-22, -10], [-22, -22]], &[[22, -10], [22, -22]]],
                );
                for x in [-22, 22] {
                    pen.line(Curve::arc(
                        Point::new(x, -22),
                        Point::new(0, -44),
                        Point::new(0, -22),
                    ));
                }
                pen.begin(view.blocks(colour));
                pen.block_between([-42, -14], [42, 50]);
                letter(pen, Self::letter_of(key), [0, 18], 42, ink::WHITE);
            }
            Self::Door => stroke(
                pen,
                ink::QUIET,
                10,
                &[&[[-30, -30], [30, -30], [30, 30], [-30, 30], [-30, -30]]],
            ),
            Self::Bridge => {
                let across: [&[[i32; 2]]; 2] = [&[[-50, -20], [50, -20]], &[[-50, 20], [50, 20]]];
                stroke(pen, ink::BLACK, 8, &across);
                for [x, y] in [[-20, -1], [20, -1], [-20, 1], [20, 1]] {
                    pen.path(&[[x, 20 * y], [x, 50 * y]]);
                }
            }
            Self::Ice => {
                square(pen, ICE, 50);
                stroke(
                    pen,
                    GLINT,
                    5,
                    &[
                        &[[-36, -4], [-4, -36]],
                        &[[-30, 30], [30, -30]],
                        &[[4, 36], [36, 4]],
                    ],
                );
            }
            Self::Arrow(way) => {
                let ahead = Pos::default().step(way);
                let at = |on: i32, aside: i32| {
                    [
                        ahead.x * on - ahead.y * aside,
                        ahead.y * on + ahead.x * aside,
                    ]
                };
                stroke(
                    pen,
                    ink::BLACK,
                    11,
                    &[
                        &[at(-32, 0), at(32, 0)],
                        &[at(6, -26), at(32, 0), at(6, 26)],
                    ],
                );
            }
            Self::Portal(number) => {
                for (diameter, colour) in [
                    (96, ink::BLACK),
                    (86, ink::WHITE),
                    (76, ink::BLACK),
                    (66, ink::WHITE),
                ] {
                    pen.disc(view, [0, 0], diameter, colour);
                }
                letter(pen, &number.to_string(), [0, 0], 38, ink::BLACK);
            }
            Self::Switch => {
                stroke(pen, ink::BLACK, 10, &[&[[0, 24], [20, -24]]]);
                pen.disc(view, [20, -24], 28, ink::BLACK);
                pen.begin(view.blocks(ink::BLACK));
                pen.block_between([-32, 20], [32, 38]);
            }
            Self::ShutGate | Self::OpenGate => {
                stroke(
                    pen,
                    ink::BLACK,
                    8,
                    &[&[[-40, 40], [-40, -40], [40, -40], [40, 40]]],
                );
                let bottom = if self == Self::ShutGate { 40 } else { -24 };
                [-20, 0, 20]
                    .iter()
                    .for_each(|&x| pen.path(&[[x, -40], [x, bottom]]));
            }
            Self::Crack => stroke(
                pen,
                ink::BLACK,
                6,
                &[
                    &[[-38, -30], [-12, -16], [-4, 8], [18, 14], [36, 38]],
                    &[[-12, -16], [14, -24], [24, -40]],
                    &[[-4, 8], [-26, 32]],
                ],
            ),
            Self::Pit => pen.disc(view, [0, 0], 84, ink::BLACK),
            Self::Terrain(cost) => {
                square(pen, ink::terrain(cost), 50);
                draw_cost(pen, cost, centre, size);
            }
        }
    }
}

/// `[x, y]` and `height` are in hundredths of the square that has this centre and side.
fn draw_letter(
    pen: &mut dyn Pen,
    letter: &str,
    (centre, size): (Point, i32),
    [x, y]: [i32; 2],
    height: i32,
    colour: Rgb,
) {
    let lettering = Lettering::new(size * height / 70, Align::Centre).coloured(colour);
    // A glyph's advance has a blank pixel at its end.
    let at = Point::new(x + height / 14, y + height / 2);
    pen.write(
        letter,
        View::at(centre, f64::from(size) / 100.0).place(at),
        lettering,
    );
}

/// Draws terrain's cost in a square of side `size` about `centre`.
pub(super) fn draw_cost(pen: &mut dyn Pen, cost: u32, centre: Point, size: i32) {
    draw_letter(
        pen,
        &cost.to_string(),
        (centre, size),
        [0, 0],
        50,
        ink::BLACK,
    );
}

/// Draws a number in a disc.
pub(super) fn draw_number(pen: &mut dyn Pen, number: usize, centre: Point, size: i32) {
    let digits = number.to_string();
    let lettering = Lettering::new(size * 7 / 10, Align::Centre)
        .coloured(ink::WHITE)
        .fitted(&digits, size * 2 / 3);
    pen.disc(View::PAGE, [centre.x, centre.y], size, ink::BLACK);
    pen.write(
        &digits,
        centre + Point::new(lettering.size / 20, lettering.size * 35 / 100),
        lettering,
    );
}
