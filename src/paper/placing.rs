//! Fitting a figure and the pictures at its ends into a part of the page, and drawing them there.

use super::ends::{End, cell_size};
use super::figure::first_visits;
use super::marks::draw_number;
use super::{Figure, MM, Mark, Opening, Pen, Story, View, WallThickness};
use crate::shape::{Point, Rect};

/// Wider passages than this are no easier for a crayon, and look like a mistake.
const WIDEST_PASSAGE: i32 = 26 * MM;

/// Where a figure lies on a page.
pub struct Placement<'a> {
    figure: &'a dyn Figure,
    view: View,
    ends: [End; 2],
    /// The size of a picture.
    picture: i32,
}

impl<'a> Placement<'a> {
    /// As large as fits, in the middle of `area`.
    pub fn new(figure: &'a dyn Figure, area: Rect) -> Self {
        Self::with_openings(figure, area, [None; 2])
    }

    /// Where its outer wall is opened.
    pub(super) fn openings(&self) -> [Option<Opening>; 2] {
        self.ends.map(End::opening)
    }

    /// The same, with the `wanted` openings if there is room for pictures beside them.
    pub(super) fn with_openings(
        figure: &'a dyn Figure,
        area: Rect,
        wanted: [Option<Opening>; 2],
    ) -> Self {
        let (room, size) = (area.extent(), figure.bounds().extent());
        let picture = (room.x.min(room.y) / 8).min(20 * MM);
        let most = (f64::from(room.x) / f64::from(size.x.max(1)))
            .min(f64::from(room.y) / f64::from(size.y.max(1)))
            .min(f64::from(WIDEST_PASSAGE) / f64::from(figure.step()));
        let [starts, goals] = [0, 1].map(|end| {
            let choices = End::choices(figure, end, 0.75 * most, picture);
            choices
                .iter()
                .find(|choice| choice.opening() == wanted[end])
                .map_or(choices.clone(), |&choice| vec![choice])
        });
        let pairs = starts
            .iter()
            .flat_map(|&start| goals.iter().map(move |&goal| [start, goal]));
        let view = View {
            origin: [0.0; 2],
            scale: most,
        };
        let fitted = pairs.map(|ends| {
            Self {
                figure,
                view,
                ends,
                picture,
            }
            .shrunk_to(room)
        });
        let mut best = fitted
            .reduce(|best, next| {
                if next.merit() > best.merit() {
                    next
                } else {
                    best
                }
            })
            .expect("each end has a choice");
        best.view = View::at(area.centre() - best.inked().centre(), best.view.scale);
        best
    }

    fn shrunk_to(mut self, room: Point) -> Self {
        for _ in 0..400 {
            let Point { x, y } = self.inked().extent();
            if x <= room.x && y <= room.y {
                break;
            }
            self.view.scale *= 0.995;
        }
        self
    }

    /// A large maze is best, unless its two pictures would overlap or stand far off.
    fn merit(&self) -> f64 {
        let [start, goal] = self.ends.map(|end| end.picture_at(self.view));
        let overlap = start
            .zip(goal)
            .is_some_and(|(start, goal)| Rect::at(start).grown(self.picture).contains(goal));
        let far_off = self.ends.iter().filter(
            |end| matches!(end, End::Outside(_, distance) if *distance > self.picture * 6 / 5),
        );
        self.view.scale
            * if overlap {
                0.5
            } else {
                1.0 - 0.08 * far_off.count() as f64
            }
    }

    /// The part of the page that it takes up.
    pub fn inked(&self) -> Rect {
        let Rect { min, max } = self.figure.bounds();
        let walls = Rect::at(self.view.place(min)).including(self.view.place(max));
        let pictures = self
            .ends
            .iter()
            .filter_map(|end| end.picture_at(self.view))
            .map(|at| Rect::at(at).grown(self.picture / 2));
        pictures.fold(walls, |all, picture| {
            all.including(picture.min).including(picture.max)
        })
    }

    /// The distance on paper from one passage to the next.
    pub fn passage(&self) -> f64 {
        self.view.scale * f64::from(self.figure.step())
    }

    /// How the figure's units lie on the page.
    pub fn view(&self) -> View {
        self.view
    }

    /// The signs that stand for ends which have no picture.
    pub(super) fn signs(&self) -> impl Iterator<Item = Mark> + use<> {
        self.ends
            .into_iter()
            .zip([Mark::Start, Mark::Finish])
            .filter(|&(end, _)| end == End::Sign)
            .map(|(_, sign)| sign)
    }

    /// Draws it, with these of its [marks](Figure::marks).
    pub fn draw(
        &self,
        pen: &mut dyn Pen,
        marks: &[(Point, Mark)],
        story: Story,
        walls: WallThickness,
    ) {
        let Self {
            figure,
            view,
            ends,
            picture,
        } = *self;
        figure.draw(pen, view, walls, self.openings());
        let size = cell_size(figure, view.scale);
        for &(at, mark) in marks {
            mark.draw(pen, view.place(at), size);
        }
        for (index, end) in ends.into_iter().enumerate() {
            end.draw(pen, figure, view, index, story, picture);
        }
        // A route that fetches keys runs back over itself, so the line alone does not show its order.
        let keys = first_visits(figure)
            .into_iter()
            .filter(|(_, mark)| matches!(mark, Mark::Key(_)));
        for (number, (at, _)) in (1..).zip(keys) {
            let disc = (size * 6 / 10).max(2200);
            draw_number(
                pen,
                number,
                view.place(at) + Point::new((size + disc) / 3, -(size + disc) / 3),
                disc,
            );
        }
    }
}
