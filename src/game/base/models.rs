//! What a mode tells the view. The view reads these, and knows no mode.

use bevy::prelude::*;
use strum::IntoStaticStr;

use crate::map::Pos;
use crate::text::Message;

/// What the bars round the map show. It is described afresh each frame.
#[derive(Resource, Clone, Default, PartialEq)]
pub struct HudModel {
    /// The top bar's, from the left.
    pub figures: Vec<Figure>,
    /// The cells of the item sheet for what the player holds.
    pub belt: Vec<usize>,
    /// The buttons that float over the map.
    pub tools: Vec<HudButton>,
    /// The buttons of the bottom bar.
    pub bar: Vec<HudButton>,
    /// A line of help.
    pub caption: Message,
    /// The next move, while the map shows it. A screen reader is told this.
    pub advice: Message,
    /// Pictures to choose among, in a bar of their own. Their labels are not shown.
    pub palette: Vec<HudButton>,
    /// What the caption and the tools must not cover.
    pub keeps_clear: Clear,
    /// Whether there are bars at all.
    pub is_shown: bool,
}

/// A part of the map that nothing may float over.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Clear {
    /// None: the hero can walk out from under them.
    #[default]
    Nothing,
    /// The lantern's light.
    Lantern,
    /// All of it.
    Map,
}

/// One picture: its sheet, and its place in that.
#[derive(Clone, Copy, PartialEq)]
pub struct Cell(pub Sheet, pub usize);

/// A sheet of pictures.
#[derive(Clone, Copy, PartialEq)]
#[allow(missing_docs, reason = "each is named after its file")]
pub enum Sheet {
    Bridge,
    Exit,
    Hero,
    Items,
    Labyrinth,
    Marks,
    Monsters,
    Props,
    Puzzle,
}

/// A number in the top bar.
#[derive(Clone, PartialEq)]
pub struct Figure {
    /// What it is.
    pub icon: Icon,
    /// What to show in place of its icon.
    pub picture: Option<Cell>,
    /// For a wide window.
    pub long: Message,
    /// For a narrow one.
    pub short: Message,
    /// Whether it is worryingly low.
    pub is_low: bool,
}

impl Figure {
    /// One that reads the same at any width.
    pub fn new(icon: Icon, value: impl ToString) -> Self {
        let short = Message::verbatim(value);
        Self {
            icon,
            picture: None,
            long: short.clone(),
            short,
            is_low: false,
        }
    }
}

/// A button of the HUD.
#[derive(Clone, PartialEq)]
pub struct HudButton {
    /// The name of the [`Shortcut`](super::Shortcut) that it stands for.
    pub shortcut: &'static str,
    /// Its label.
    pub label: Message,
    /// Its icon, for a touch screen that has the room.
    pub icon: Option<Icon>,
    /// What it is about.
    pub picture: Option<Cell>,
    /// Whether what it starts is going on.
    pub is_on: bool,
}

impl HudButton {
    /// A plain one.
    pub fn new(shortcut: &'static str, label: Message) -> Self {
        Self {
            shortcut,
            label,
            icon: None,
            picture: None,
            is_on: false,
        }
    }

    /// One with an icon.
    pub fn with_icon(shortcut: &'static str, label: Message, icon: Icon, is_on: bool) -> Self {
        Self {
            icon: Some(icon),
            is_on,
            ..Self::new(shortcut, label)
        }
    }
}

/// The cells of the icon sheet.
#[derive(Clone, Copy, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[allow(missing_docs, reason = "each is named after its picture")]
pub enum Icon {
    Steps,
    Time,
    Seed,
    Thread,
    Walk,
    Map,
    Pause,
    Heart,
    Lantern = 9,
    Coin,
    Stairs,
    Compass,
    Sword = 14,
    Beacon = 16,
    Undo,
    Redo,
    Hint = 20,
    Star = 22,
    Play,
}

/// What the camera should do on this level.
#[derive(Resource, Default)]
pub struct CameraPolicy {
    /// Where the hero's sprite is, in tiles.
    pub hero: Option<Vec2>,
    /// How far the map has moved under the camera since it last looked.
    pub shift: Vec2,
    /// Whether the hero is moving too fast to follow.
    pub is_a_blur: bool,
    /// Whether the lantern reaches so far that fog is no reason to come closer.
    pub keeps_its_distance: bool,
    /// The tiles that stand for the whole map, if most of that is beside the point.
    pub overview: Option<Rect>,
}

/// The player working the camera.
#[derive(Message, Clone, Copy)]
pub enum CameraOrder {
    /// Show the whole map, or go back to the hero.
    ToggleMap,
    /// Zoom in by this many steps, or out if negative.
    Zoom(i32),
}

/// Whether this level's goal is a beacon, which shows through fog, and not a door.
#[derive(Resource, Default)]
pub struct GoalIsBeacon(pub bool);

/// Tells the player something, in place of any earlier notice.
#[derive(Event)]
pub struct Notice(pub Message);

/// Floats a word up from this tile, if it is in view.
#[derive(Message)]
pub struct FloatingWord(pub Pos, pub Message, pub Color);
