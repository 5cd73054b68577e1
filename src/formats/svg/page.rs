//! The sheet of paper that every SVG is drawn on.

use std::io::{self, Write};

use crate::generate::Seed;

/// The room on a sheet of A4 or Letter, inside its margins.
const PAPER_MILLIMETRES: [f32; 2] = [185.0, 250.0];

/// Opens a white picture that fits the paper. `[x, y]` is its top left corner.
pub(super) fn begin_page(
    out: &mut dyn Write,
    [x, y]: [f32; 2],
    [width, height]: [f32; 2],
) -> io::Result<()> {
    let millimetres = (PAPER_MILLIMETRES[0] / width).min(PAPER_MILLIMETRES[1] / height);
    writeln!(
        out,
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{:.1}mm" height="{:.1}mm" viewBox="{x:.2} {y:.2} {width:.2} {height:.2}" font-family="sans-serif" text-anchor="middle">
<title>Clew maze</title>
<rect x="{x:.2}" y="{y:.2}" width="{width:.2}" height="{height:.2}" fill="#fff"/>"##,
        width * millimetres,
        height * millimetres,
    )
}

pub(super) fn caption(seed: Option<&Seed>) -> String {
    match seed {
        Some(seed) => format!("From S to F · Seed {seed}"),
        None => "From S to F".to_owned(),
    }
}
