//! The built-in outlines.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::{Mask, figure};
use crate::map::{Layer, Size};
use crate::{msg, text::Message};

const FIGURES: &str = include_str!("../../../assets/masks/outlines.txt");
/// The side of the square that a figure is drawn in, and the pixels to each of its units.
const SIDE: i32 = 100;
const SCALE: i32 = 8;

/// An outline that has a name.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Display, VariantArray, IntoStaticStr, EnumString,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[expect(missing_docs, reason = "each is a picture of what it is called")]
pub enum Outline {
    Heart,
    Star,
    Moon,
    Cat,
    Rabbit,
    Fish,
    Butterfly,
    Dinosaur,
    Flower,
    Tree,
    Rocket,
    House,
}

impl Outline {
    /// Every outline, in menu order.
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    /// The name that `--mask` takes.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Says that `name` is no outline, and lists those that are.
    pub fn unknown(name: &str) -> Message {
        msg!(
            "mask-unknown",
            name,
            choices = Self::ALL.map(Self::name).join(", ")
        )
    }

    /// Paints it.
    pub fn mask(self) -> Mask {
        let (heading, lines) =
            figure::find(FIGURES, self.name()).expect("each outline has a figure");
        let side = (SIDE * SCALE) as u32;
        let mut pixels = Layer::new(Size::new(side, side));
        for line in lines {
            let (verb, rest) = line.split_once(' ').expect("a verb has points");
            if let "fill" | "cut" = verb {
                figure::fill(&mut pixels, &figure::path(rest, SCALE), verb == "fill");
                continue;
            }
            let (radius, points) = rest
                .split_once(' ')
                .expect("a line has a radius and points");
            let radius = SCALE * radius.parse::<i32>().expect("a radius is a number");
            figure::stroke(
                &mut pixels,
                &figure::path(points, SCALE),
                radius,
                verb == "draw",
            );
        }
        for y in (0..side).filter(|_| heading == "mirrored") {
            let (left, right) = pixels.row_mut(y).split_at_mut(side as usize / 2);
            right.copy_from_slice(left);
            right.reverse();
        }
        Mask::new(&pixels).expect("each figure has ink")
    }
}
