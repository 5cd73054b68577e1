//! What the player sees now, and what they remember.

use super::shadows;
use crate::map::{Grid, Layer, Pos, Size};
use crate::shape::Maze;

/// How far a full lantern shines, and how far monsters see whatever its state.
pub const FULL_RADIUS: u8 = 6;

/// How many cells along a passage it shines.
const STEPS_LIT: u8 = 4;

const SEEN: u8 = 0b001;
const VISIBLE: u8 = 0b010;
const IN_LINE: u8 = 0b100;

/// Line of sight with memory. A step costs the same on a map of any size.
#[derive(Clone, Hash)]
pub struct Sight {
    /// Plain bytes, because those start as zeroed memory that a huge map never touches.
    flags: Layer<u8>,
    /// The tiles that are visible or in line, which are all that the next look must clear.
    flagged: Vec<Pos>,
    radius: u8,
    revision: u32,
    passes_walls: bool,
}

impl Sight {
    pub(crate) fn new(size: Size) -> Self {
        Self {
            flags: Layer::new(size),
            flagged: Vec::new(),
            radius: FULL_RADIUS,
            revision: 0,
            passes_walls: false,
        }
    }

    /// A light that is held above the walls, and shows everything within `radius`.
    pub(crate) fn over_walls(size: Size, radius: u8) -> Self {
        Self {
            radius,
            passes_walls: true,
            ..Self::new(size)
        }
    }

    /// Whether `pos` is lit and in view now.
    #[inline]
    pub fn is_visible(&self, pos: Pos) -> bool {
        self.flags.get(pos) & VISIBLE != 0
    }

    /// Whether `pos` has ever been visible, or was shown by a map.
    #[inline]
    pub fn is_seen(&self, pos: Pos) -> bool {
        self.flags.get(pos) & SEEN != 0
    }

    /// The tiles that are visible now.
    pub fn visible(&self) -> impl Iterator<Item = Pos> {
        self.flagged
            .iter()
            .copied()
            .filter(|&pos| self.is_visible(pos))
    }

    /// How far the light reaches, in tiles. Walls just beyond it may be visible too.
    pub fn radius(&self) -> u8 {
        self.radius
    }

    /// A number that changes whenever the fog may have, and so needs repainting.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// Whether something at `pos` could see the player, lit or not.
    pub(crate) fn is_in_line(&self, pos: Pos) -> bool {
        self.flags.get(pos) & IN_LINE != 0
    }

    /// Takes effect at the next look.
    pub(crate) fn set_radius(&mut self, radius: u8) {
        self.radius = radius;
    }

    pub(crate) fn remember(&mut self, pos: Pos) {
        self.flags.set(pos, self.flags.get(pos) | SEEN);
        self.revision = self.revision.wrapping_add(1);
    }

    pub(crate) fn forget(&mut self) {
        self.flags = Layer::new(self.flags.size());
        self.flagged.clear();
    }

    fn blink(&mut self) {
        self.revision = self.revision.wrapping_add(1);
        for pos in self.flagged.drain(..) {
            let slot = self.flags.slot(pos);
            self.flags[slot] &= SEEN;
        }
    }

    /// Among cells there are few straight lines, so the light goes a few steps along each passage.
    pub(crate) fn look_along(&mut self, maze: &Maze, eye: Pos, is_opaque: impl Fn(Pos) -> bool) {
        self.blink();
        let (layout, mut lit, mut spread) = (maze.layout(), vec![eye], 0);
        for _ in 0..STEPS_LIT {
            for index in std::mem::replace(&mut spread, lit.len())..spread {
                let onward = maze
                    .ways_from(lit[index])
                    .into_iter()
                    .filter(|pos| !is_opaque(lit[index]) && !lit.contains(pos));
                lit.extend(Vec::from_iter(onward));
            }
        }
        // A cell's walls are on the tiles round its own, but nothing that stands in another is seen.
        for &pos in &lit {
            let cell = layout.cell_of(pos);
            for near in pos.around().flat_map(Pos::around) {
                let is_part = layout.cell_under(near) == cell
                    || pos.around().any(|other| other == near) && layout.cell_of(near).is_none();
                if is_part {
                    self.flag(near, SEEN | VISIBLE | IN_LINE);
                }
            }
        }
    }

    pub(crate) fn look(&mut self, grid: &Grid, eye: Pos, is_opaque: impl Fn(Pos) -> bool) {
        self.blink();
        let passes_walls = self.passes_walls;
        let is_opaque = |pos| !passes_walls && is_opaque(pos);
        let (radius, reach) = (
            i32::from(self.radius),
            i32::from(self.radius.max(FULL_RADIUS)),
        );
        shadows::cast(eye, reach, is_opaque, |pos| {
            let (dx, dy) = (pos.x - eye.x, pos.y - eye.y);
            // Half a tile of slack rounds off the circle's four points.
            let is_within = |radius: i32| dx * dx + dy * dy <= radius * (radius + 1);
            if is_within(radius) {
                self.flag(pos, SEEN | VISIBLE | IN_LINE);
            } else if is_within(reach) {
                self.flag(pos, IN_LINE);
            }
        });
        if radius > 1 && !passes_walls {
            self.light_walls(grid, eye, is_opaque);
        }
    }

    /// True sight lines leave gaps in walls seen at a glancing angle, and at corners. So light the
    /// walls that lie beside or beyond each lit tile.
    fn light_walls(&mut self, grid: &Grid, eye: Pos, is_opaque: impl Fn(Pos) -> bool) {
        for index in 0..self.flagged.len() {
            let pos = self.flagged[index];
            if !self.is_visible(pos) || is_opaque(pos) {
                continue;
            }
            let (dx, dy) = ((pos.x - eye.x).signum(), (pos.y - eye.y).signum());
            for wall in [pos.offset(dx, 0), pos.offset(0, dy), pos.offset(dx, dy)] {
                if !grid.get(wall).is_walkable() {
                    self.flag(wall, SEEN | VISIBLE);
                }
            }
        }
    }

    #[inline]
    fn flag(&mut self, pos: Pos, flags: u8) {
        if self.flags.size().contains(pos) {
            let slot = self.flags.slot(pos);
            if self.flags[slot] & !SEEN == 0 {
                self.flagged.push(pos);
            }
            self.flags[slot] |= flags;
        }
    }
}
