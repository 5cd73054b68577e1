//! The pictures and font.
//!
//! `docs/art.md` describes each sheet's layout.

pub mod files;
pub mod setting;
pub mod wide_font;

use bevy::prelude::*;

use self::files::{asset, decode};
use self::setting::Setting;
use super::depth::TILE;
use crate::game::base::{Cell, FrameSet, Motion, Preferences, Sheet};
use crate::generate::Algorithm;
use crate::text::{Language, Message};

pub fn plugin(app: &mut App) {
    app.init_resource::<Art>()
        .add_systems(
            Update,
            set_contrast
                .run_if(resource_changed::<Preferences>)
                .before(FrameSet::Generate),
        )
        .add_observer(wide_font::receive)
        .add_systems(Update, wide_font::fall_back.after(FrameSet::Draw));
}

#[derive(Resource)]
pub struct Art {
    settings: [Setting; 5],
    has_high_contrast: bool,
    pub props: SpriteSheet,
    pub monsters: SpriteSheet,
    pub items: SpriteSheet,
    pub labyrinth: SpriteSheet,
    pub marks: SpriteSheet,
    pub puzzle: SpriteSheet,
    pub bridge: SpriteSheet,
    pub hero: SpriteSheet,
    pub exit: SpriteSheet,
    pub beacon: SpriteSheet,
    pub glow: Handle<Image>,
    pub arrow: Handle<Image>,
    pub logo: Handle<Image>,
    pub panel: Handle<Image>,
    pub button: Handle<Image>,
    pub button_focus: Handle<Image>,
    pub keycap: Handle<Image>,
    pub stars: SpriteSheet,
    pub icons: SpriteSheet,
    pub font: Handle<Font>,
    /// What the game speaks now.
    pub language: &'static Language,
}

/// An image cut into square cells, numbered row by row.
pub struct SpriteSheet {
    pub image: Handle<Image>,
    layout: Handle<TextureAtlasLayout>,
}

impl Art {
    /// The words for `message`.
    pub fn say(&self, message: &Message) -> String {
        message.said_in(self.language)
    }

    pub fn sheet(&self, sheet: Sheet) -> &SpriteSheet {
        match sheet {
            Sheet::Bridge => &self.bridge,
            Sheet::Props => &self.props,
            Sheet::Exit => &self.exit,
            Sheet::Hero => &self.hero,
            Sheet::Items => &self.items,
            Sheet::Labyrinth => &self.labyrinth,
            Sheet::Marks => &self.marks,
            Sheet::Monsters => &self.monsters,
            Sheet::Puzzle => &self.puzzle,
        }
    }

    pub fn picture(&self, Cell(sheet, index): Cell) -> ImageNode {
        self.sheet(sheet).node(index)
    }

    pub fn setting(&self, algorithm: Algorithm) -> &Setting {
        &self.settings[setting::index_for(algorithm)]
    }

    pub fn has_high_contrast(&self) -> bool {
        self.has_high_contrast
    }
}

fn set_contrast(
    mut art: ResMut<Art>,
    mut images: ResMut<Assets<Image>>,
    preferences: Res<Preferences>,
) {
    let is_high = preferences.high_contrast;
    if art.has_high_contrast != is_high {
        (art.settings, art.has_high_contrast) = (Setting::load_all(is_high, &mut images), is_high);
    }
}

impl FromWorld for Art {
    fn from_world(world: &mut World) -> Self {
        let tile = TILE as u32;
        Self {
            settings: Setting::load_all(false, &mut world.resource_mut()),
            has_high_contrast: false,
            language: Language::english(),
            props: SpriteSheet::new(world, asset!("props.png"), tile),
            monsters: SpriteSheet::new(world, asset!("monsters.png"), tile),
            items: SpriteSheet::new(world, asset!("items.png"), tile),
            labyrinth: SpriteSheet::new(world, asset!("labyrinth.png"), tile),
            marks: SpriteSheet::new(world, asset!("marks.png"), tile),
            puzzle: SpriteSheet::new(world, asset!("puzzle.png"), tile),
            bridge: SpriteSheet::new(world, asset!("bridge.png"), 2 * tile),
            hero: SpriteSheet::new(world, asset!("hero.png"), tile),
            exit: SpriteSheet::new(world, asset!("exit.png"), tile),
            beacon: SpriteSheet::new(world, asset!("beacon.png"), tile),
            glow: world.add_asset(decode(asset!("glow.png"))),
            arrow: world.add_asset(decode(asset!("arrow.png"))),
            logo: world.add_asset(decode(asset!("ui/logo.png"))),
            panel: world.add_asset(decode(asset!("ui/panel.png"))),
            button: world.add_asset(decode(asset!("ui/button.png"))),
            button_focus: world.add_asset(decode(asset!("ui/button_focus.png"))),
            keycap: world.add_asset(decode(asset!("ui/key.png"))),
            stars: SpriteSheet::new(world, asset!("ui/stars.png"), 24),
            icons: SpriteSheet::new(world, asset!("ui/icons.png"), tile),
            font: world.add_asset(Font::from_bytes(asset!("font.ttf").to_vec())),
        }
    }
}

impl SpriteSheet {
    fn new(world: &mut World, png: &[u8], cell: u32) -> Self {
        let image = decode(png);
        let cells = image.size() / cell;
        let layout =
            TextureAtlasLayout::from_grid(UVec2::splat(cell), cells.x, cells.y, None, None);
        Self {
            image: world.add_asset(image),
            layout: world.add_asset(layout),
        }
    }

    pub fn sprite(&self, index: usize) -> Sprite {
        Sprite::from_atlas_image(self.image.clone(), self.cell(index))
    }

    pub fn node(&self, index: usize) -> ImageNode {
        ImageNode::from_atlas_image(self.image.clone(), self.cell(index))
    }

    fn cell(&self, index: usize) -> TextureAtlas {
        TextureAtlas {
            layout: self.layout.clone(),
            index,
        }
    }
}

/// The frames in a looping animation: one row of its sheet.
pub const LOOP_FRAMES: usize = 4;

/// The frame to show now. Things with different `phase`s do not move in step.
pub fn loop_frame(motion: &Motion, phase: usize) -> usize {
    const FPS: f32 = 5.0;
    ((motion.secs * FPS) as usize + phase) % LOOP_FRAMES
}

/// Shows another cell of the [`SpriteSheet`] that `sprite` came from.
pub fn set_frame(sprite: &mut Sprite, index: usize) {
    if let Some(atlas) = &mut sprite.texture_atlas {
        atlas.index = index;
    }
}
