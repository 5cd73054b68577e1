//! A pen that writes PDF, and the document that its pages go into.

use std::f64::consts::FRAC_PI_4;
use std::io::Write;

use flate2::{Compression, write::ZlibEncoder};
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Filter, Pdf, Rect as Box, Ref, Str, TextStr};

use super::fonts::Glyph;
use super::pdf_fonts::Subsets;
use super::{Layer, Lettering, MM, Pen, Rgb, View};
use crate::shape::{Curve, Point, Rect};

/// A point is a 72nd of an inch.
const POINTS_A_UNIT: f64 = 72.0 / 25.4 / MM as f64;
/// A path is painted after this many strokes, so that neither Clew nor a printer must hold a huge one.
const MOST_STROKES: usize = 4096;

const CATALOG: Ref = Ref::new(1);
const PAGE_TREE: Ref = Ref::new(2);
const INFO: Ref = Ref::new(3);
/// Every page has the same fonts.
const RESOURCES: Ref = Ref::new(4);

/// A PDF in the making. The same pages give the same bytes.
pub struct Document {
    pdf: Pdf,
    next: Ref,
    pages: Vec<Ref>,
    subsets: Subsets,
}

impl Document {
    /// One with no pages yet.
    pub fn new(title: &str) -> Self {
        let mut pdf = Pdf::new();
        pdf.catalog(CATALOG).pages(PAGE_TREE);
        pdf.document_info(INFO)
            .title(TextStr(title))
            .creator(TextStr("Clew"));
        Self {
            pdf,
            next: RESOURCES.next(),
            pages: Vec::new(),
            subsets: Subsets::default(),
        }
    }

    /// Adds a page of `size` with what `draw` puts on it.
    pub fn add_page(&mut self, size: Point, draw: impl FnOnce(&mut dyn Pen)) {
        let [width, height] = [size.x, size.y].map(|side| f64::from(side) * POINTS_A_UNIT);
        let mut pen = PagePen {
            content: Content::new(),
            packed: ZlibEncoder::new(Vec::new(), Compression::fast()),
            subsets: &mut self.subsets,
            height,
            layer: None,
            at: None,
            strokes: 0,
        };
        pen.content
            .set_line_cap(LineCapStyle::RoundCap)
            .set_line_join(LineJoinStyle::RoundJoin);
        draw(&mut pen);
        pen.end_layer();
        pen.pack();
        let packed = pen.packed.finish().expect("memory takes any write");
        let (page, content) = (self.next.bump(), self.next.bump());
        self.pdf
            .stream(content, &packed)
            .filter(Filter::FlateDecode);
        self.pdf
            .page(page)
            .parent(PAGE_TREE)
            .media_box(Box::new(0.0, 0.0, width as f32, height as f32))
            .contents(content)
            .pair(pdf_writer::Name(b"Resources"), RESOURCES);
        self.pages.push(page);
    }

    /// The file, with the glyphs that it uses embedded.
    pub fn finish(mut self) -> Vec<u8> {
        self.pdf
            .pages(PAGE_TREE)
            .count(self.pages.len() as i32)
            .kids(self.pages);
        self.subsets.embed(&mut self.pdf, RESOURCES, &mut self.next);
        self.pdf.finish()
    }
}

struct PagePen<'a> {
    /// What has yet to be added to `packed`.
    content: Content,
    packed: ZlibEncoder<Vec<u8>>,
    subsets: &'a mut Subsets,
    /// In points. PDF counts upward from the foot of the page.
    height: f64,
    layer: Option<Layer>,
    /// Where the path has got to, and how many strokes it has.
    at: Option<Point>,
    strokes: usize,
}

impl PagePen<'_> {
    fn pack(&mut self) {
        let content = std::mem::replace(&mut self.content, Content::new()).finish();
        [content.as_slice(), b"\n"]
            .iter()
            .try_for_each(|part| self.packed.write_all(part))
            .expect("memory takes any write");
    }

    fn paint(&mut self) {
        match (
            std::mem::take(&mut self.strokes),
            self.layer.and_then(|layer| layer.width),
        ) {
            (0, _) => {}
            (_, Some(_)) => _ = self.content.stroke(),
            (_, None) => _ = self.content.fill_nonzero(),
        }
        self.at = None;
    }

    fn add_stroke(&mut self) {
        if self.strokes == MOST_STROKES {
            self.paint();
            self.pack();
        }
        self.strokes += 1;
    }

    fn end_layer(&mut self) {
        self.paint();
        if self.layer.take().is_some() {
            self.content.op("Q");
        }
    }

    fn matrix(
        &self,
        View {
            origin: [x, y],
            scale,
        }: View,
    ) -> [f32; 6] {
        let scale = scale * POINTS_A_UNIT;
        [
            scale,
            0.0,
            0.0,
            -scale,
            x * POINTS_A_UNIT,
            self.height - y * POINTS_A_UNIT,
        ]
        .map(|it| it as f32)
    }

    /// PDF has no arcs, but a cubic curve passes for an eighth of a circle.
    fn arc(&mut self, curve: Curve, centre: Point) {
        let pieces = (curve.turn().abs() / FRAC_PI_4).ceil().max(1.0);
        let handle = (4.0 / 3.0 * (curve.turn() / pieces / 4.0).tan()) as f32;
        let beside = |point: Point, handle: f32| {
            let spoke = point - centre;
            [
                (point.x as f32 - handle * spoke.y as f32).round(),
                (point.y as f32 + handle * spoke.x as f32).round(),
            ]
        };
        let mut from = curve.from;
        for piece in 1..=pieces as u32 {
            let to = if piece == pieces as u32 {
                curve.to
            } else {
                curve.at(f64::from(piece) / pieces)
            };
            let ([x1, y1], [x2, y2]) = (beside(from, handle), beside(to, -handle));
            self.content
                .cubic_to(x1, y1, x2, y2, to.x as f32, to.y as f32);
            from = to;
        }
    }
}

fn shares(colour: Rgb) -> [f32; 3] {
    colour.map(|part| (f32::from(part) / 0.255).round() / 1000.0)
}

impl Pen for PagePen<'_> {
    fn begin(&mut self, layer: Layer) {
        self.end_layer();
        let ([red, green, blue], matrix) = (shares(layer.colour), self.matrix(layer.view));
        // `save_state` would have to be matched before the content is next packed.
        self.content.op("q");
        self.content.transform(matrix);
        match layer.width {
            Some(width) => self
                .content
                .set_stroke_rgb(red, green, blue)
                .set_line_width(width as f32),
            None => self.content.set_fill_rgb(red, green, blue),
        };
        self.layer = Some(layer);
    }

    fn line(&mut self, curve: Curve) {
        self.add_stroke();
        if self.at.replace(curve.to) != Some(curve.from) {
            self.content
                .move_to(curve.from.x as f32, curve.from.y as f32);
        }
        match curve.about {
            Some(centre) => self.arc(curve, centre),
            None => _ = self.content.line_to(curve.to.x as f32, curve.to.y as f32),
        }
    }

    fn block(&mut self, area: Rect) {
        self.add_stroke();
        let Point { x, y } = area.extent();
        self.content
            .rect(area.min.x as f32, area.min.y as f32, x as f32, y as f32);
    }

    fn write(&mut self, words: &str, at: Point, lettering: Lettering) {
        self.end_layer();
        let [.., x, y] = self.matrix(View::at(at - Point::new(lettering.indent(words), 0), 1.0));
        let ([red, green, blue], size) = (
            shares(lettering.colour),
            (f64::from(lettering.size) * POINTS_A_UNIT) as f32,
        );
        self.content
            .set_fill_rgb(red, green, blue)
            .begin_text()
            .next_line(x, y);
        let glyphs = Vec::from_iter(words.chars().map(|letter| (letter, Glyph::or_box(letter))));
        for run in glyphs.chunk_by(|(_, one), (_, next)| one.is_own == next.is_own) {
            let (font, codes) = self.subsets.encode(run);
            self.content.set_font(font, size).show(Str(&codes));
        }
        self.content.end_text();
    }
}
