//! The two fonts: Clew's own, and Fusion Pixel for the scripts that it lacks.

use std::io::Read;
use std::sync::{LazyLock, OnceLock};

use flate2::read::GzDecoder;
use ttf_parser::{Face, GlyphId};

use crate::msg;
use crate::text::Message;

/// Both fonts have this many units to the em.
pub(super) const EM: i32 = 1000;

pub(super) const OWN_BYTES: &[u8] = include_bytes!("../../assets/font.ttf");

static OWN: LazyLock<Face> =
    LazyLock::new(|| Face::parse(OWN_BYTES, 0).expect("the built-in font is sound"));
static WIDE: OnceLock<Face> = OnceLock::new();

/// Takes `assets/print/fusion-pixel.gzip`, which a browser fetches only when it is needed. Returns whether it was that.
pub fn provide_wide_font(gzipped: &[u8]) -> bool {
    let mut bytes = Vec::new();
    GzDecoder::new(gzipped).read_to_end(&mut bytes).is_ok()
        && Face::parse(bytes.leak(), 0)
            .map(|face| WIDE.get_or_init(|| face))
            .is_ok()
}

fn wide() -> Option<&'static Face<'static>> {
    #[cfg(not(target_arch = "wasm32"))]
    if WIDE.get().is_none() {
        provide_wide_font(include_bytes!("../../assets/print/fusion-pixel.gzip"));
    }
    WIDE.get()
}

/// The wide font's file, if it is at hand.
pub fn wide_font_file() -> Option<&'static [u8]> {
    Some(wide()?.raw_face().data)
}

/// Whether Clew's own font lacks some character of `text`.
pub fn needs_wide_font(text: &str) -> bool {
    text.chars()
        .any(|letter| !letter.is_ascii() && OWN.glyph_index(letter).is_none())
}

/// Whether `text` may need the font that [`provide_wide_font`] has yet to be given.
pub fn awaits_wide_font(text: &str) -> bool {
    needs_wide_font(text) && wide().is_none()
}

/// Names the first character of `text` that neither font has.
pub fn check(text: &str) -> Result<(), Message> {
    match text.chars().find(|&letter| Glyph::of(letter).is_none()) {
        Some(letter) => Err(msg!(
            "sheet-cannot-draw",
            letter = letter.to_string(),
            code = code_of(letter)
        )),
        None => Ok(()),
    }
}

fn code_of(letter: char) -> String {
    format!("U+{:04X}", u32::from(letter))
}

/// `text` with the code of each character that cannot be drawn in its place. A seed may be any text.
pub fn spelt_out(text: &str) -> String {
    let spelt = |letter| {
        Glyph::of(letter).map_or_else(|| format!("[{}]", code_of(letter)), |_| letter.into())
    };
    text.chars().map(spelt).collect()
}

/// One character, in the font that has it.
#[derive(Clone, Copy)]
pub(super) struct Glyph {
    pub face: &'static Face<'static>,
    pub is_own: bool,
    pub id: GlyphId,
}

impl Glyph {
    pub fn of(letter: char) -> Option<Self> {
        let find = |face: &'static Face, is_own| {
            Some(Self {
                face,
                is_own,
                id: face.glyph_index(letter)?,
            })
        };
        find(&OWN, true)
            .or_else(|| find(wide()?, false))
            .filter(|_| !letter.is_control())
    }

    /// The same, or an empty box.
    pub fn or_box(letter: char) -> Self {
        Self::of(letter).unwrap_or(Self {
            face: &OWN,
            is_own: true,
            id: GlyphId(0),
        })
    }

    pub fn advance(self) -> i32 {
        self.face
            .glyph_hor_advance(self.id)
            .unwrap_or_default()
            .into()
    }
}
