//! The chapters, and the files of their levels.

use crate::puzzle::tile::Element;

/// A level's file in `assets/puzzles/`.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct File {
    pub stem: &'static str,
    pub text: &'static str,
}

macro_rules! files {
    ($($stem:literal),* $(,)?) => {
        &[$(File {
            stem: $stem,
            text: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/puzzles/", $stem, ".txt")),
        }),*]
    };
}

/// Levels that teach one element, deepen it, and then cross it with earlier ones.
#[derive(Debug, PartialEq, Eq)]
pub struct Chapter {
    /// The element that it brings in. The last chapter has none, and mixes them all.
    pub teaches: Option<Element>,
    pub(super) files: &'static [File],
}

/// The campaign, in order.
pub static CHAPTERS: [Chapter; 9] = [
    Chapter {
        teaches: Some(Element::Ice),
        files: files![
            "first-frost",
            "something-to-hit",
            "back-door",
            "so-near",
            "stepping-stones",
            "the-long-way-round",
            "two-lakes",
            "archipelago",
        ],
    },
    Chapter {
        teaches: Some(Element::Arrows),
        files: files![
            "one-way",
            "crosswind",
            "sidestep",
            "whirlwind",
            "headwind",
            "weathervane",
            "tacking",
            "eye-of-the-storm",
        ],
    },
    Chapter {
        teaches: Some(Element::Minotaur),
        files: files![
            "bait",
            "hold-still",
            "changing-places",
            "doorkeeper",
            "nerve",
            "figure-skating",
            "pendulum",
            "he-cannot-read",
            "nowhere-to-hide",
        ],
    },
    Chapter {
        teaches: Some(Element::Keys),
        files: files![
            "lock-and-key",
            "one-thing-first",
            "foothold",
            "errands",
            "doorstop",
            "let-him-out",
            "not-yet",
            "jailer",
            "safecracker",
        ],
    },
    Chapter {
        teaches: Some(Element::Cracks),
        files: files![
            "burnt-bridges",
            "make-a-wall",
            "second-pass",
            "save-one-for-later",
            "moat",
            "tiptoe",
            "cut-off",
            "demolition",
        ],
    },
    Chapter {
        teaches: Some(Element::Boulders),
        files: files![
            "stopgap",
            "from-behind",
            "push-back",
            "elbow-room",
            "curling",
            "heavy-lifting",
            "patchwork",
            "shield",
            "billiards",
        ],
    },
    Chapter {
        teaches: Some(Element::Portals),
        files: files![
            "elsewhere",
            "there-and-back",
            "double-take",
            "three-doors",
            "slipstream",
            "behind-the-stone",
            "round-trip",
            "now-you-see-me",
            "vanishing-act",
        ],
    },
    Chapter {
        teaches: Some(Element::Gates),
        files: files![
            "open-sesame",
            "think-twice",
            "odd-and-even",
            "signal-box",
            "ratchet",
            "wear-and-tear",
            "pinball",
            "portcullis",
            "escapement",
        ],
    },
    Chapter {
        teaches: None,
        files: files![
            "ice-house",
            "avalanche",
            "drawbridge",
            "scorched-earth",
            "cat-and-mouse",
            "bull-on-ice",
            "the-great-machine",
            "the-end-of-the-thread",
        ],
    },
];
