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
    /// Loudness, from 0 to 100.
    pub volume_percent: u8,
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
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volume_percent: 70,
            ui_scale: UiScale::default(),
            reduced_motion: false,
            high_contrast: false,
            full_screen: false,
            language: None,
            bindings: BTreeMap::new(),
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
    /// Makes the changes that led from `before` to `after`, and leaves the rest as they are.
    pub(super) fn follow(&mut self, before: &Self, after: &Self) {
        *self = Self {
            volume_percent: self.followed(before, after, |it| &it.volume_percent),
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
