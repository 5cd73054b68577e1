//! The campaign's map: a page for each chapter, and then one for the way home.

use crate::map::Pos;
use crate::puzzle::layout::Layout;
use crate::puzzle::level::Level;
use crate::puzzle::tile::Tile;

const PAGES: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/campaign.txt"));

/// One page: a path of floor, among pieces that are only scenery.
pub struct Chart {
    /// Its tiles.
    pub layout: Layout,
    /// From its start to its exit.
    pub path: Vec<Pos>,
}

impl Chart {
    /// The page of the chapter at `index`, or after the last chapter, that of the ending.
    pub fn page(index: usize) -> Option<Self> {
        let drawn: Level = format!(
            "clew puzzle 1{}",
            PAGES.split("clew puzzle 1").nth(index + 1)?
        )
        .parse()
        .ok()?;
        let layout = drawn.layout().clone();
        let bare = Layout::from_fn(layout.size(), |pos| match layout.get(pos) {
            tile @ (Tile::Floor | Tile::Start | Tile::Exit) => tile,
            _ => Tile::Wall,
        });
        let bare = Level::new(bare).ok()?;
        let path = bare.route(bare.start(), &bare.solve().ok()?).pop()?.tiles;
        Some(Self { layout, path })
    }

    /// The places along the path of `count` levels that are evenly spaced between its ends.
    pub fn places(&self, count: usize) -> impl Iterator<Item = usize> + use<> {
        let steps = self.path.len() - 1;
        (1..=count).map(move |nth| (nth * steps + count / 2) / (count + 1))
    }
}
