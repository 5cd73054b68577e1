//! A link as a QR code.

use qrcodegen::{QrCode, QrCodeEcc};

use super::pen::each_run;
use super::{Pen, View, ink};
use crate::shape::Point;

/// A phone reads squares of this size from an office printer.
const MODULE: i32 = 420;
/// A code with more squares a side, for a link of over 230 bytes, would crowd out the maze.
const MOST_MODULES: i32 = 53;

pub(super) struct Qr(QrCode);

impl Qr {
    /// The blank that it needs on every side.
    pub const MARGIN: i32 = 4 * MODULE;

    pub fn of(link: &str) -> Option<Self> {
        QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low)
            .ok()
            .filter(|code| code.size() <= MOST_MODULES)
            .map(Self)
    }

    pub fn side(&self) -> i32 {
        self.0.size() * MODULE
    }

    pub fn draw(&self, pen: &mut dyn Pen, top_left: Point) {
        pen.begin(
            View::at(top_left, MODULE.into())
                .blocks(ink::BLACK)
                .named("link"),
        );
        for y in 0..self.0.size() {
            let row = (0..self.0.size()).map(|x| self.0.get_module(x, y));
            each_run(row, |from, to| pen.block_between([from, y], [to, y + 1]));
        }
    }
}
