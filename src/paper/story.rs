//! The pictures at the two ends, and the sentence that joins them.

use strum::{IntoStaticStr, VariantArray};

use super::pen::each_run;
use super::{Pen, Rgb, View, ink};
use crate::shape::{Outline, Point};
use crate::text::Message;

const PICTURES: &str = include_str!("../../assets/print/pictures.txt");

/// Who is looking for what. It is named after the picture at the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Story {
    /// A ball of thread and a flag, for those who would not want a mouse.
    Thread,
    /// And its cheese.
    Mouse,
    /// And a carrot.
    Rabbit,
    /// And a flower.
    Bee,
    /// And a planet.
    Rocket,
    /// And a bone.
    Dog,
    /// And a treasure chest.
    Boat,
}

impl Story {
    /// One for a child: what suits the outline, or else the one whose `turn` it is.
    pub fn for_a_child(outline: Option<Outline>, turn: u64) -> Self {
        let stories = &Self::VARIANTS[1..];
        match outline {
            Some(Outline::Cat) => Self::Mouse,
            Some(Outline::Rabbit) => Self::Rabbit,
            Some(Outline::Flower | Outline::Tree | Outline::Butterfly) => Self::Bee,
            Some(Outline::Rocket | Outline::Star | Outline::Moon) => Self::Rocket,
            Some(Outline::House) => Self::Dog,
            Some(Outline::Fish) => Self::Boat,
            _ => stories[(turn % stories.len() as u64) as usize],
        }
    }

    pub(super) fn task(self) -> Message {
        Message::of("sheet-task", self)
    }

    /// Draws the picture of the start, which is end 0, or of the goal, in a square of side `size` about `centre`.
    pub fn draw(self, pen: &mut dyn Pen, end: usize, centre: Point, size: i32) {
        let goal = [
            "flag", "cheese", "carrot", "flower", "planet", "bone", "chest",
        ][self as usize];
        let name = [self.into(), goal][end];
        let mut lines = PICTURES
            .lines()
            .skip_while(|line| !line.starts_with(&format!("[{name} ")));
        let heading = lines.next().expect("every story has its pictures");
        let rows = Vec::from_iter(lines.take_while(|line| !line.is_empty()));
        let (width, height) = (
            rows.iter().map(|row| row.len()).fold(1, usize::max) as i32,
            rows.len() as i32,
        );
        let pixel = size / width.max(height).max(20);
        let view = View::at(
            centre - Point::new(pixel * width / 2, pixel * height / 2),
            pixel.into(),
        );
        let tints = heading.trim_end_matches(']').split(' ').skip(1).map(tint);
        for (symbol, colour) in [b'o', b'+']
            .into_iter()
            .zip(tints)
            .chain([(b'#', ink::BLACK)])
        {
            pen.begin(view.blocks(colour));
            for (y, row) in (0..).zip(&rows) {
                each_run(row.bytes().map(|it| it == symbol), |from, to| {
                    pen.block_between([from, y], [to, y + 1])
                });
            }
        }
    }
}

fn tint(hex: &str) -> Rgb {
    let [_, colour @ ..] = u32::from_str_radix(hex, 16)
        .expect("a tint is six hexadecimal digits")
        .to_be_bytes();
    colour
}
