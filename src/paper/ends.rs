//! How the start and the goal are shown: by a picture at a gap in the wall, or by a sign inside.

use super::{Figure, MM, Mark, Opening, Pen, Story, View, ink};
use crate::shape::{Curve, Point, Rect};

/// A picture smaller than this is a blot.
const LEAST_PICTURE: i32 = 4 * MM;
/// A sign is at least this large, though it hides a few walls of a huge maze.
const LEAST_SIGN: i32 = 2400;

/// How one end is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum End {
    /// An arrow through this gap, and a picture so far beyond it.
    Outside(Opening, i32),
    /// A picture in its cell.
    Picture,
    /// A letter there.
    Sign,
}

impl End {
    /// The ways to show `end` of a figure that is drawn at about `scale`, with pictures of size `picture`.
    pub fn choices(figure: &dyn Figure, end: usize, scale: f64, picture: i32) -> Vec<Self> {
        let outside = figure.openings(end).into_iter().filter_map(|opening| {
            let mut distances = [11, 15, 20, 26]
                .into_iter()
                .map(|tenths| picture * tenths / 10);
            let in_units = |length: i32| (f64::from(length) / scale).min(1e8) as i32;
            let distance = distances.find(|&distance| {
                is_clear(
                    figure,
                    opening,
                    in_units(distance),
                    in_units(picture * 7 / 10),
                )
            })?;
            Some(Self::Outside(opening, distance))
        });
        let mut choices = Vec::from_iter(outside);
        if choices.is_empty() {
            choices.push(if cell_size(figure, scale) >= LEAST_PICTURE {
                Self::Picture
            } else {
                Self::Sign
            });
        }
        choices
    }

    pub fn opening(self) -> Option<Opening> {
        match self {
            Self::Outside(opening, _) => Some(opening),
            _ => None,
        }
    }

    /// The middle of its picture, if that lies outside.
    pub fn picture_at(self, view: View) -> Option<Point> {
        match self {
            Self::Outside(opening, distance) => {
                Some(view.place(opening.at) + opening.outward.with_length(distance))
            }
            _ => None,
        }
    }

    pub fn draw(
        self,
        pen: &mut dyn Pen,
        figure: &dyn Figure,
        view: View,
        end: usize,
        story: Story,
        picture: i32,
    ) {
        let (centre, cell) = (
            view.place(figure.ends()[end]),
            cell_size(figure, view.scale),
        );
        match self {
            Self::Picture => story.draw(pen, end, centre, cell.min(picture)),
            Self::Sign => [Mark::Start, Mark::Finish][end].draw(pen, centre, cell.max(LEAST_SIGN)),
            Self::Outside(Opening { at, outward, .. }, distance) => {
                let along = |length| view.place(at) + outward.with_length(length);
                let (near, far) = (along(picture / 10), along(distance - picture * 6 / 10));
                let (tail, tip) = if end == 0 { (far, near) } else { (near, far) };
                let back = (tail - tip).with_length(picture / 7);
                pen.begin(
                    View::PAGE
                        .lines([ink::START, ink::FINISH][end], picture / 16)
                        .named(["start", "finish"][end]),
                );
                for from in [
                    tail,
                    tip + back + Point::new(-back.y, back.x),
                    tip + back + Point::new(back.y, -back.x),
                ] {
                    pen.line(Curve::line(from, tip));
                }
                story.draw(pen, end, along(distance), picture);
            }
        }
    }
}

/// The room for a mark in one cell.
pub(super) fn cell_size(figure: &dyn Figure, scale: f64) -> i32 {
    (scale * f64::from(figure.step()) * 0.78) as i32
}

/// Whether `opening` leads clean away from the maze, past a picture that is `distance` off and reaches `reach`.
fn is_clear(figure: &dyn Figure, opening: Opening, distance: i32, reach: i32) -> bool {
    let (along, half_step) = (
        |length| opening.at + opening.outward.with_length(length),
        (figure.step() / 2).max(1),
    );
    let bounds = figure.bounds();
    let way_out = (1..)
        .map(|count| along(count * half_step))
        .take_while(|&point| bounds.contains(point));
    let Rect { min, .. } = Rect::at(along(distance)).grown(reach);
    let picture =
        (0..49).map(|index| min + Point::new(index % 7 * reach / 3, index / 7 * reach / 3));
    !way_out.chain(picture).any(|point| figure.covers(point))
}
