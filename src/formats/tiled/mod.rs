//! Levels of the Tiled editor. Clew reads and writes both its JSON and its XML.

mod document;
mod hex;
pub(super) mod hex_tileset;
mod json;
mod level;
mod read;
pub(super) mod tileset;
mod write;
#[cfg(not(target_arch = "wasm32"))]
mod xml;

use super::{OpenError, OpenOptions, Opened};
pub(super) use hex::write as write_hex;
pub(super) use write::write;

fn is_xml(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with("<map ") || text.starts_with("<?xml") && text.contains("<map ")
}

pub(super) fn recognises(text: &str) -> bool {
    let has_member = || text.contains("\"infinite\"") || text.contains("\"tilelayer\"");
    is_xml(text) || text.trim_start().starts_with('{') && has_member()
}

pub(super) fn read(text: &str, options: &OpenOptions) -> Result<Opened, OpenError> {
    if !is_xml(text) {
        return read::open(json::parse(text)?, options);
    }
    #[cfg(not(target_arch = "wasm32"))]
    return xml::with_level(text, |level| read::open(level, options));
    // An XML parser would make every player's download longer.
    #[cfg(target_arch = "wasm32")]
    Err(OpenError::Unsupported(crate::msg!("file-kind-tmx")))
}
