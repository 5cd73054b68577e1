//! The player's preferences.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::access::Single;
use crate::session::envelope::Envelope;

/// How large menus and the HUD are, beside the size that suits the window.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray, IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "lowercase")]
pub enum UiScale {
    /// Smaller.
    Small,
    /// Larger.
    Large,
    /// The size that suits the window.
    #[default]
    #[serde(other)]
    Auto,
}

impl UiScale {
    /// Every choice, in menu order.
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();
}

/// The player's preferences. A field that the file lacks has its default.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The loudness of sounds, from 0 to 100.
    pub volume_percent: u8,
    /// The same for music, or `None` until the player has set it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub music_percent: Option<u8>,
    /// Whether sounds tell the ways and the exit, or `None` to have them only with a screen reader.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sound_guide: Option<bool>,
    /// The size of menus and the HUD.
    pub ui_scale: UiScale,
    /// Whether to leave out movement that is only decoration.
    pub reduced_motion: bool,
    /// Whether to set walls, floors and text further apart.
    pub high_contrast: bool,
    /// Whether the window fills the screen.
    pub full_screen: bool,
    /// The code of the language that the player chose, or `None` to follow the system.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    /// The name of a key for each command that the player has rebound.
    pub bindings: BTreeMap<String, String>,
    /// What is printed on the usual key of each way to walk, as far as that has been seen.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub walking_letters: BTreeMap<String, String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volume_percent: 70,
            music_percent: None,
            sound_guide: None,
            ui_scale: UiScale::default(),
            reduced_motion: false,
            high_contrast: false,
            full_screen: false,
            language: None,
            bindings: BTreeMap::new(),
            walking_letters: BTreeMap::new(),
        }
    }
}

impl Single for Settings {
    const ENVELOPE: Envelope = Envelope {
        kind: "settings",
        version: 1,
    };
}

impl Settings {
    /// The loudness of music. Until it is set, it is no louder than the sounds, so whoever has turned those off hears nothing.
    pub fn music_percent(&self) -> u8 {
        self.music_percent
            .unwrap_or(self.volume_percent.min(60))
            .min(100)
    }

    /// Makes the changes that led from `before` to `after`, and leaves the rest as they are.
    pub(super) fn follow(&mut self, before: &Self, after: &Self) {
        *self = Self {
            volume_percent: self.followed(before, after, |it| &it.volume_percent),
            music_percent: self.followed(before, after, |it| &it.music_percent),
            sound_guide: self.followed(before, after, |it| &it.sound_guide),
            walking_letters: self.followed(before, after, |it| &it.walking_letters),
            ui_scale: self.followed(before, after, |it| &it.ui_scale),
            reduced_motion: self.followed(before, after, |it| &it.reduced_motion),
            high_contrast: self.followed(before, after, |it| &it.high_contrast),
            full_screen: self.followed(before, after, |it| &it.full_screen),
            language: self.followed(before, after, |it| &it.language),
            // As a whole, or two commands could end up with one key.
            bindings: self.followed(before, after, |it| &it.bindings),
        };
    }

    fn followed<T: Clone + Eq>(&self, before: &Self, after: &Self, field: fn(&Self) -> &T) -> T {
        let is_changed = field(before) != field(after);
        field(if is_changed { after } else { self }).clone()
    }
}
