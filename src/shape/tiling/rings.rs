//! Rings round one central site. A ring has twice the sites of the last when they would grow too wide.

use std::{f64::consts::TAU, ops::Range};

use super::{
    site::{Around, Site},
    turn::on_circle,
};
use crate::map::Size;
use crate::shape::{Curve, Point, Rect, UNIT};

const CENTRE_RADIUS: i32 = 700;
const BLOCK: u32 = 1024;
const FIRST_RING_SITES: u32 = 6;
/// The longest that a site may be along the middle of its ring.
const WIDEST: i64 = 1500;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Rings {
    /// The first site of each ring, of which the centre is the first, and then the number of sites.
    firsts: Vec<u32>,
    /// The ring of the first site of each block, which saves a search through them all.
    rings_of_blocks: Vec<u16>,
}

/// A site, by its ring and its place clockwise from the top.
#[derive(Clone, Copy)]
struct Sector {
    ring: usize,
    place: u32,
    /// The sites of its ring.
    of: u32,
}

fn outer_radius(ring: usize) -> i32 {
    CENTRE_RADIUS + ring as i32 * UNIT
}

fn middle_radius(ring: usize) -> i32 {
    outer_radius(ring) - UNIT / 2
}

/// The ring at the square root of `distance_squared` from the middle.
fn ring_at(distance_squared: u64) -> usize {
    (distance_squared.isqrt() as usize + (UNIT - CENTRE_RADIUS) as usize) / UNIT as usize
}

/// The share of a turn, clockwise from the top. It only finds sites, and never decides a maze.
fn bearing(spoke: Point) -> f64 {
    (f64::from(spoke.x).atan2(-f64::from(spoke.y)) / TAU).rem_euclid(1.0)
}

impl Rings {
    /// The centre and `rings` rings, of which there is at least one.
    pub fn new(rings: u32) -> Self {
        Self::grown_while(|so_far, _| so_far.outermost() < rings as usize)
    }

    pub fn with_about(sites: usize) -> Self {
        Self::grown_while(|so_far, next| ((so_far.sites() + next / 2) as usize) < sites)
    }

    pub fn reaching(radius: i32) -> Self {
        Self::grown_while(|so_far, _| outer_radius(so_far.outermost()) < radius)
    }

    /// `is_wanted` is told the rings so far, and the sites of the next.
    fn grown_while(is_wanted: impl Fn(&Self, u32) -> bool) -> Self {
        let mut rings = Self {
            firsts: vec![0, 1, 1 + FIRST_RING_SITES],
            rings_of_blocks: vec![0],
        };
        loop {
            let last = rings.count(rings.outermost());
            let length = i64::from(middle_radius(rings.outermost() + 1)) * 710 / 113;
            let next = if length > WIDEST * i64::from(last) {
                2 * last
            } else {
                last
            };
            if !is_wanted(&rings, next) {
                return rings;
            }
            rings.firsts.push(rings.sites() + next);
            let (blocks, ring) = (rings.sites().div_ceil(BLOCK), rings.outermost());
            rings.rings_of_blocks.resize(blocks as usize, ring as u16);
        }
    }

    #[inline]
    fn outermost(&self) -> usize {
        self.firsts.len() - 2
    }

    #[inline]
    fn count(&self, ring: usize) -> u32 {
        self.firsts[ring + 1] - self.firsts[ring]
    }

    /// How many sites border each of `ring` on the outside. The outermost counts as having one.
    #[inline]
    fn split(&self, ring: usize) -> u32 {
        match ring {
            0 => FIRST_RING_SITES,
            _ => 1 + u32::from(ring < self.outermost() && self.count(ring + 1) > self.count(ring)),
        }
    }

    #[inline]
    fn locate(&self, Site(number): Site) -> Sector {
        let mut ring = usize::from(self.rings_of_blocks[(number / BLOCK) as usize]);
        while self.firsts[ring + 1] <= number {
            ring += 1;
        }
        Sector {
            ring,
            place: number - self.firsts[ring],
            of: self.count(ring),
        }
    }

    pub fn frame(&self) -> Size {
        Size::new(self.count(self.outermost()), self.outermost() as u32)
    }

    pub fn sites(&self) -> u32 {
        self.firsts[self.outermost() + 1]
    }

    pub fn extent(&self) -> Point {
        self.middle() + self.middle()
    }

    #[inline]
    pub fn middle(&self) -> Point {
        let radius = outer_radius(self.outermost());
        Point::new(radius, radius)
    }

    /// The point in the middle of `ring` that is in line with the centre of `sector`.
    #[inline]
    fn in_line_with(&self, sector: Sector, ring: usize) -> Point {
        let radius = if ring == 0 { 0 } else { middle_radius(ring) };
        self.middle() + on_circle(radius, 2 * sector.place + 1, 2 * sector.of)
    }

    #[inline]
    pub fn centre(&self, site: Site) -> Point {
        let sector = self.locate(site);
        self.in_line_with(sector, sector.ring)
    }

    /// The sites outside, then the next of the ring, the one inside and the one before.
    #[inline]
    pub fn around(&self, site: Site) -> Around {
        let (Sector { ring, place, of }, mut around) = (self.locate(site), Around::default());
        let (first, split) = (self.firsts[ring], self.split(ring));
        for part in 0..split {
            around
                .push((ring < self.outermost()).then_some(Site(first + of + place * split + part)));
        }
        if ring > 0 {
            around.push(Some(Site(if place + 1 == of { first } else { site.0 + 1 })));
            let inside = match self.split(ring - 1) {
                1 => place,
                split => place / split,
            };
            around.push(Some(Site(self.firsts[ring - 1] + inside)));
            around.push(Some(Site(if place == 0 { first + of } else { site.0 } - 1)));
        }
        around
    }

    pub fn side(&self, site: Site, side: usize) -> Curve {
        let (Sector { ring, place, of }, middle) = (self.locate(site), self.middle());
        let (split, outer) = (self.split(ring), outer_radius(ring));
        let (side, inner) = (side as u32, outer - UNIT);
        let at = |radius, part| middle + on_circle(radius, place * split + part, of * split);
        match side.checked_sub(split) {
            None => Curve::arc(at(outer, side), at(outer, side + 1), middle),
            Some(0) => Curve::line(at(outer, split), at(inner, split)),
            Some(1) => Curve::arc(at(inner, split), at(inner, 0), middle),
            Some(_) => Curve::line(at(inner, 0), at(outer, 0)),
        }
    }

    /// Where a ring splits, the way goes along the inner ring first, to miss the end of a wall.
    pub fn course(&self, from: Site, to: Site) -> [Option<Curve>; 2] {
        let [near, far] = [from, to].map(|site| self.locate(site));
        let (start, end) = (self.centre(from), self.centre(to));
        let arc = |from, to| Some(Curve::arc(from, to, self.middle()));
        if near.ring == far.ring {
            [arc(start, end), None]
        } else if near.of == far.of || near.ring.min(far.ring) == 0 {
            [Some(Curve::line(start, end)), None]
        } else if near.ring < far.ring {
            let bend = self.in_line_with(far, near.ring);
            [arc(start, bend), Some(Curve::line(bend, end))]
        } else {
            let bend = self.in_line_with(near, far.ring);
            [Some(Curve::line(start, bend)), arc(bend, end)]
        }
    }

    pub fn site_at(&self, point: Point) -> Option<Site> {
        let ring = ring_at(point.distance_squared(self.middle()));
        (ring <= self.outermost()).then(|| {
            let place = bearing(point - self.middle()) * f64::from(self.count(ring));
            Site(self.firsts[ring] + place as u32 % self.count(ring))
        })
    }

    pub fn sites_near(&self, area: Rect) -> Vec<Range<u32>> {
        // The margin makes up for rounding.
        let (Rect { min, max }, middle) = (area.grown(2), self.middle());
        let corners = [min, Point::new(max.x, min.y), max, Point::new(min.x, max.y)];
        let nearest = Point::new(middle.x.clamp(min.x, max.x), middle.y.clamp(min.y, max.y));
        let furthest = corners.map(|corner| corner.distance_squared(middle));
        let last = ring_at(furthest.into_iter().fold(0, u64::max)).min(self.outermost());
        if nearest == middle {
            return std::iter::once(0..self.firsts[last + 1]).collect();
        }
        // From outside, a rectangle takes up under half a turn.
        let toward = bearing(nearest - middle);
        let bearings = corners
            .map(|corner| toward + (bearing(corner - middle) - toward + 0.5).rem_euclid(1.0) - 0.5);
        let low = bearings.into_iter().fold(toward, f64::min) + 1.0;
        let high = bearings.into_iter().fold(toward, f64::max) + 1.0;
        let runs_of = |ring: usize| {
            let (first, of) = (self.firsts[ring], self.count(ring));
            let [low, high] = [low, high].map(|turns| (turns * f64::from(of)) as u32);
            let (start, length) = (low % of, (high - low + 1).min(of));
            [
                first + start..first + of.min(start + length),
                first..first + (start + length).saturating_sub(of),
            ]
        };
        (ring_at(nearest.distance_squared(middle))..=last)
            .flat_map(runs_of)
            .collect()
    }
}
