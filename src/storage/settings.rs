//! The player's preferences.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Library;
use super::visit::Single;
use crate::seal::Seal;

/// How large menus and the HUD are, beside the size that suits the window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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
    pub const ALL: [Self; 3] = [Self::Small, Self::Auto, Self::Large];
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
            bindings: BTreeMap::new(),
        }
    }
}

impl Single for Settings {
    const NOUN: &'static str = "settings";
    const SEAL: Seal = Seal {
        kind: "settings",
        version: 1,
    };
}

impl Library {
    /// The settings last saved, or else the defaults.
    pub fn settings(&self) -> Settings {
        let mut settings: Settings = self.visit().single();
        settings.volume_percent = settings.volume_percent.min(100);
        settings
    }

    /// Keeps `settings` for the next visit.
    pub fn save_settings(&self, settings: &Settings) {
        let visit = self.visit();
        visit.report(visit.update(|kept: &mut Settings| kept.clone_from(settings)));
    }
}
