//! Falling back on a second font, once some text has a character that Clew's own lacks.

use bevy::prelude::*;
use bevy::text::FontCx;
use fontique::{Blob, Script};

use crate::game::base::{Fetch, Fetched};
use crate::paper::fonts::{needs_wide_font, provide_wide_font, wide_font_file};

const SCRIPTS: [[u8; 4]; 8] = [
    *b"Hani", *b"Hira", *b"Kana", *b"Hang", *b"Cyrl", *b"Grek", *b"Latn", *b"Zyyy",
];

const FILE: &str = "fusion-pixel.gzip";

pub fn fetch_wide_font() -> Fetch {
    Fetch(FILE.into())
}

pub fn receive(file: On<Fetched>) {
    if file.0 == FILE {
        provide_wide_font(&file.1);
    }
}

#[derive(Default, PartialEq)]
pub enum WideFont {
    #[default]
    Unneeded,
    Awaited,
    InUse,
}

pub fn fall_back(
    mut commands: Commands,
    mut state: Local<WideFont>,
    mut fonts: ResMut<FontCx>,
    mut styles: Query<&mut TextFont>,
    texts: Query<&Text, Changed<Text>>,
) {
    if *state == WideFont::Unneeded && texts.iter().any(|text| needs_wide_font(text)) {
        *state = WideFont::Awaited;
    }
    if *state != WideFont::Awaited {
        return;
    }
    let Some(file) = wide_font_file() else {
        return commands.trigger(fetch_wide_font());
    };
    let families = fonts
        .collection
        .register_fonts(Blob::new(std::sync::Arc::new(file)), None);
    for script in SCRIPTS {
        fonts.collection.set_fallbacks(
            Script::from_bytes(script),
            families.iter().map(|&(family, _)| family),
        );
    }
    styles.iter_mut().for_each(|mut style| style.set_changed());
    *state = WideFont::InUse;
    info!("wide font added");
}
