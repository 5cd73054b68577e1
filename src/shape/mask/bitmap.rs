//! A mask as pixels.

use std::sync::Arc;

use crate::map::{Layer, Pos, Size};
use crate::{msg, text::Message};

/// The part of a rectangle that a maze is to fill. It touches all four sides.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mask {
    pixels: Arc<Layer<bool>>,
    area: u64,
    perimeter: u64,
}

impl Mask {
    /// The true pixels, without the margin round them. There must be some.
    pub fn new(pixels: &Layer<bool>) -> Result<Self, Message> {
        let (mut columns, mut rows) = ((usize::MAX, 0), (u32::MAX, 0));
        for y in 0..pixels.size().height {
            let row = pixels.row(y);
            if let Some((first, last)) = row
                .iter()
                .position(|&it| it)
                .zip(row.iter().rposition(|&it| it))
            {
                columns = (columns.0.min(first), columns.1.max(last + 1));
                rows = (rows.0.min(y), y + 1);
            }
        }
        if rows.1 == 0 {
            return Err(msg!("mask-empty"));
        }
        let size = Size::new((columns.1 - columns.0) as u32, rows.1 - rows.0);
        let (mut cropped, mut area, mut shared_sides) = (Layer::new(size), 0, 0);
        let both = |one: &[bool], other: &[bool]| {
            one.iter()
                .zip(other)
                .map(|(&one, &other)| u64::from(one & other))
                .sum::<u64>()
        };
        for y in 0..size.height {
            let row = &pixels.row(rows.0 + y)[columns.0..columns.1];
            area += both(row, row);
            shared_sides += both(row, &row[1..])
                + y.checked_sub(1)
                    .map_or(0, |above| both(row, cropped.row(above)));
            cropped.row_mut(y).copy_from_slice(row);
        }
        Ok(Self {
            pixels: Arc::new(cropped),
            area,
            perimeter: 4 * area - 2 * shared_sides,
        })
    }

    /// Its size in pixels.
    pub fn size(&self) -> Size {
        self.pixels.size()
    }

    /// Whether the pixel at `pos` is part of it.
    #[inline]
    pub fn covers(&self, pos: Pos) -> bool {
        self.pixels.get(pos)
    }

    /// How many pixels are part of it.
    pub fn area(&self) -> u64 {
        self.area
    }

    /// How many sides of those pixels face out.
    pub fn perimeter(&self) -> u64 {
        self.perimeter
    }
}
