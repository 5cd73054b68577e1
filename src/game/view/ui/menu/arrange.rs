//! Puts a page's controls into lines, and finds the way between them.

use std::ops::Range;

use bevy::prelude::*;

use crate::game::base::{Control, Intent, Menu, MenuKind, OpenPage, Row, Swatch};
use crate::game::view::art::Art;
use crate::game::view::layout::{LEAST_CANVAS, Layout};
use crate::map::Direction;

/// The usual width of a panel.
const NARROW: f32 = 192.0;
/// The debrief's, which leaves the map more.
const BESIDE_MAP: f32 = 176.0;
/// Round a panel's contents, and round the panel.
pub const PADDING: f32 = 8.0;
pub const MARGIN: f32 = 2.0;
/// A generous width for a letter. A label that is wider still just wraps.
const LETTER: f32 = 4.8;

/// Ways to save height. A page takes them in turn until it fits.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub enum Density {
    #[default]
    Roomy,
    /// Buttons stand in pairs, and headings are small.
    Paired,
    /// The panel is twice as wide, if the window is.
    Wide,
    /// Decoration is left out.
    Bare,
    /// It scrolls, but for its way back.
    Scrolling,
}

/// A menu's rows, as they are to be drawn.
#[derive(Clone, PartialEq)]
pub struct Page {
    pub menu: Menu,
    pub rows: Vec<Row>,
    /// The controls that stand side by side, a line at a time.
    lines: Vec<Range<usize>>,
    pub density: Density,
    /// The panel's width in units.
    pub width: f32,
}

pub fn arrange(mut fit: ResMut<Fit>, open: Res<OpenPage>, layout: Res<Layout>, art: Res<Art>) {
    if fit.page.as_ref().map(|page| page.menu) != open.menu || layout.is_changed() {
        fit.density = Density::default();
    }
    fit.page = open
        .menu
        .map(|menu| Page::new(menu, open.rows.clone(), fit.density, &layout, &art));
}

/// The open menu, at the density that it has been found to need.
#[derive(Resource, Default)]
pub struct Fit {
    pub page: Option<Page>,
    pub density: Density,
}

impl Density {
    pub fn tighter(self) -> Option<Self> {
        match self {
            Self::Roomy => Some(Self::Paired),
            Self::Paired => Some(Self::Wide),
            Self::Wide => Some(Self::Bare),
            Self::Bare => Some(Self::Scrolling),
            Self::Scrolling => None,
        }
    }
}

impl Page {
    fn new(menu: Menu, mut rows: Vec<Row>, density: Density, layout: &Layout, art: &Art) -> Self {
        if density >= Density::Bare {
            rows.retain(|row| !matches!(row, Row::Logo | Row::Aside(_) | Row::Picture(_)));
        }
        let canvas = layout.canvas().x.max(LEAST_CANVAS) - 2.0 * MARGIN;
        let width = match (
            menu.stands_aside() && !layout.is_portrait(),
            density >= Density::Wide,
        ) {
            (true, false) => BESIDE_MAP.min(canvas),
            (true, true) => (1.3 * BESIDE_MAP).min(canvas),
            (false, false) => NARROW.min(canvas),
            (false, true) => (2.0 * NARROW).min(canvas),
        };
        let mut page = Self {
            menu,
            rows,
            lines: Vec::new(),
            density,
            width,
        };
        page.lines = page.packed(layout, art);
        page
    }

    /// Whether words that come in short lines should share theirs too.
    pub(super) fn is_wide(&self) -> bool {
        self.width > 1.15 * NARROW
    }

    /// Whether the last control is a way back, which stays in sight while the rest scrolls.
    pub(super) fn has_footer(&self) -> bool {
        self.density == Density::Scrolling
            && matches!(
                self.rows.last(),
                Some(Row::Control(_, Control::Button(Intent::Back)))
            )
    }

    /// Fills each line with as many controls as the density allows and their labels have room for.
    fn packed(&self, layout: &Layout, art: &Art) -> Vec<Range<usize>> {
        let has_chief_choice =
            matches!(self.menu.kind, MenuKind::Title | MenuKind::Hub) || self.menu.is_an_end();
        let most = match self.density {
            Density::Roomy if !has_chief_choice => 1,
            Density::Roomy | Density::Paired => 2,
            _ => 4,
        };
        let (mut lines, mut index) = (Vec::<Range<usize>>::new(), 0);
        // The widest control of the last line, unless nothing may join it.
        let (mut widest, mut after_toggle) = (None::<f32>, false);
        for (place, row) in self.rows.iter().enumerate() {
            let Row::Control(label, control) = row else {
                widest = None;
                continue;
            };
            // Toggles are small, and fill lines of their own.
            let is_toggle = matches!(control, Control::Toggle(..));
            widest = widest.filter(|_| is_toggle == after_toggle);
            after_toggle = is_toggle;
            let wanted = least_width(&art.say(label), control, layout);
            let is_footer = self.has_footer() && place + 1 == self.rows.len();
            match (lines.last_mut(), widest.map(|widest| widest.max(wanted))) {
                (Some(line), Some(each))
                    if !is_footer
                        && (is_toggle || line.len() < most)
                        && each * (line.len() + 1) as f32 <= self.width - 2.0 * PADDING =>
                {
                    (line.end, widest) = (index + 1, Some(each));
                }
                _ => {
                    lines.push(index..index + 1);
                    let stands_alone =
                        index == 0 && has_chief_choice && self.density < Density::Wide;
                    widest = (!stands_alone).then_some(wanted);
                }
            }
            index += 1;
        }
        lines
    }

    /// The control after `focus` in reading order, going round at the ends.
    pub(super) fn next(&self, focus: usize, backward: bool) -> usize {
        let count = self.lines.last().map_or(1, |line| line.end);
        (focus + if backward { count - 1 } else { 1 }) % count
    }

    /// The control that lies that way from `focus` on screen.
    pub(super) fn beside(&self, focus: usize, direction: Direction) -> usize {
        let backward = matches!(direction, Direction::North | Direction::West);
        let next = self.next(focus, backward);
        // Left and right turn a choice, so up and down must then reach every column.
        let is_grid = !self.rows.iter().any(|row| {
            matches!(
                row,
                Row::Control(_, Control::Choice(..) | Control::Field(_))
            )
        });
        if !is_grid || matches!(direction, Direction::East | Direction::West) {
            return next;
        }
        let (here, column) = (self.line_of(focus), focus - self.line_of(focus).start);
        let there =
            self.line_of(self.next(if backward { here.start } else { here.end - 1 }, backward));
        (there.start + column).min(there.end - 1)
    }

    pub(super) fn line_of(&self, control: usize) -> Range<usize> {
        let line = self.lines.iter().find(|line| line.contains(&control));
        line.cloned().unwrap_or(control..control + 1)
    }
}

/// Characters from the CJK radicals on fill the whole em.
fn width_of(letter: char) -> f32 {
    if letter >= '\u{2e80}' { 10.0 } else { LETTER }
}

/// The width in which a control fits on one line.
fn least_width(label: &str, control: &Control, layout: &Layout) -> f32 {
    match control {
        Control::Button(_) => (label.chars().map(width_of).sum::<f32>() + 8.0).max(layout.button),
        Control::Toggle(_, Swatch::Cell(_), _) => 38.0,
        Control::Toggle(_, Swatch::Drawn(_), _) => 52.0,
        Control::Key(..) => 76.0,
        Control::Choice(..) => 108.0 + 2.0 * layout.button,
        Control::Card(_, _, None) => 100.0,
        Control::Card(..) | Control::Field(..) => 150.0,
    }
}
