//! The glyphs that a PDF uses, embedded so that its words look the same everywhere and can be searched and copied.

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;

use super::fonts::Glyph;

const IDENTITY: SystemInfo = SystemInfo {
    registry: Str(b"Adobe"),
    ordering: Str(b"Identity"),
    supplement: 0,
};
/// What pages call each font, and its own name.
const NAMES: [(Name, &str); 2] = [
    (Name(b"Wide"), "FusionPixel"),
    (Name(b"Own"), "Clew-Regular"),
];

/// The characters that have been used in each font. A character's code is its place there, counting from 1.
#[derive(Default)]
pub(super) struct Subsets([Vec<(char, Glyph)>; 2]);

impl Subsets {
    /// The font of `run`, which has only one, and the codes of its characters.
    pub fn encode(&mut self, run: &[(char, Glyph)]) -> (Name<'static>, Vec<u8>) {
        let font = usize::from(run[0].1.is_own);
        let used = &mut self.0[font];
        let code = |&(letter, glyph): &(char, Glyph)| {
            let place = used
                .iter()
                .position(|&(other, _)| other == letter)
                .unwrap_or_else(|| {
                    used.push((letter, glyph));
                    used.len() - 1
                });
            (place as u16 + 1).to_be_bytes()
        };
        (NAMES[font].0, run.iter().flat_map(code).collect())
    }

    /// Writes the fonts that were used, and the `resources` that name them.
    pub fn embed(self, pdf: &mut Pdf, resources: Ref, next: &mut Ref) {
        let used = self
            .0
            .iter()
            .zip(NAMES)
            .filter(|(used, _)| !used.is_empty());
        let fonts =
            Vec::from_iter(used.map(|(used, (key, name))| (key, embed(pdf, used, name, next))));
        pdf.indirect(resources)
            .start::<pdf_writer::writers::Resources>()
            .fonts()
            .pairs(fonts);
    }
}

fn embed(pdf: &mut Pdf, used: &[(char, Glyph)], name: &str, next: &mut Ref) -> Ref {
    let [font, glyphs, descriptor, file, text, order] = [(); 6].map(|()| next.bump());
    let (face, mut kept, mut meanings) = (
        used[0].1.face,
        GlyphRemapper::new(),
        UnicodeCmap::new(Name(b"Custom"), IDENTITY),
    );
    // Two characters may share a glyph, so codes are not the glyphs' own numbers.
    let mut numbers = vec![0; 2];
    for (code, &(letter, glyph)) in (1_u16..).zip(used) {
        numbers.extend(kept.remap(glyph.id.0).to_be_bytes());
        meanings.pair(code, letter);
    }
    let subset =
        subsetter::subset(face.raw_face().data, 0, &kept).expect("the built-in fonts are sound");
    // Six capitals tell one subset from another.
    let tag = String::from_iter(
        (0..6).map(|place| char::from(b'A' + (crc32fast::hash(&subset) >> (4 * place) & 15) as u8)),
    );
    let name = format!("{tag}+{name}");
    let (name, bounds) = (Name(name.as_bytes()), face.global_bounding_box());

    pdf.type0_font(font)
        .base_font(name)
        .encoding_predefined(Name(b"Identity-H"))
        .descendant_font(glyphs)
        .to_unicode(text);
    pdf.cid_font(glyphs)
        .subtype(CidFontType::Type2)
        .base_font(name)
        .system_info(IDENTITY)
        .font_descriptor(descriptor)
        .cid_to_gid_map_stream(order)
        .widths()
        .consecutive(1, used.iter().map(|(_, glyph)| glyph.advance() as f32));
    pdf.font_descriptor(descriptor)
        .name(name)
        .flags(FontFlags::SYMBOLIC)
        .bbox(Rect::new(
            bounds.x_min.into(),
            bounds.y_min.into(),
            bounds.x_max.into(),
            bounds.y_max.into(),
        ))
        .italic_angle(0.0)
        .ascent(900.0)
        .descent(-200.0)
        .cap_height(700.0)
        .stem_v(100.0)
        .font_file2(file);
    pdf.stream(file, &subset)
        .pair(Name(b"Length1"), subset.len() as i32);
    pdf.stream(order, &numbers);
    pdf.cmap(text, &meanings.finish());
    font
}
