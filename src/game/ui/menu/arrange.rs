//! Puts a page's controls in one column or two, and finds the way between them.

use std::ops::Range;

use super::{Control, Menu, Page, Row};
use crate::game::ui::Layout;
use crate::map::Direction;

/// The width of a panel that fits the narrowest window.
const NARROW: f32 = 192.0;
/// Below this many buttons tall, a wide window shows every menu in two columns.
const SHORT_WINDOW: f32 = 11.5;

impl Page {
    pub(super) fn new(menu: Menu, rows: Vec<Row>, layout: &Layout) -> Self {
        let is_short = !layout.is_portrait() && layout.canvas().y < SHORT_WINDOW * layout.button;
        let mut page = Self {
            menu,
            rows,
            paired: 0..0,
            width: NARROW,
        };
        let count = page.controls().count();
        let cards = page
            .controls()
            .take_while(|control| matches!(control, Control::Card(..)))
            .count();
        // A short window has room for the masthead or for Continue, but not for both.
        if is_short && cards > 0 && menu == Menu::Main {
            page.rows.retain(|row| matches!(row, Row::Control(..)));
        }
        // The chief choice has a row to itself, and so does a last one that has no partner.
        let pairs_from = |first: usize| first..count - count.saturating_sub(first) % 2;
        (page.width, page.paired) = match menu {
            Menu::Debrief => {
                // Its last label is too long to share a line.
                let width = if layout.is_portrait() {
                    NARROW
                } else {
                    Layout::SIDE_PANEL.x
                };
                (width, 1..count.saturating_sub(1 + count % 2))
            }
            Menu::Pause
                if !is_short
                    && page
                        .controls()
                        .any(|control| matches!(control, Control::Choice(..))) =>
            {
                (NARROW, pairs_from(4))
            }
            Menu::Keys if !is_short => (NARROW, pairs_from(0)),
            Menu::Main | Menu::Pause | Menu::RunEnd if !is_short => (NARROW, pairs_from(1)),
            _ if is_short => (2.0 * NARROW, pairs_from(cards)),
            _ => (NARROW, 0..0),
        };
        page
    }

    /// Whether words that come in short lines should share theirs too.
    pub(super) fn is_wide(&self) -> bool {
        self.width > NARROW
    }

    /// The control after `focus` in reading order, going round at the ends.
    pub(super) fn next(&self, focus: usize, backward: bool) -> usize {
        let count = self.controls().count();
        (focus + if backward { count - 1 } else { 1 }) % count
    }

    /// The control that lies that way from `focus` on screen.
    pub(super) fn beside(&self, focus: usize, direction: Direction) -> usize {
        let backward = matches!(direction, Direction::North | Direction::West);
        let next = self.next(focus, backward);
        // Left and right turn a choice, so up and down must then reach both columns.
        let is_grid = !self
            .controls()
            .any(|control| matches!(control, Control::Choice(..) | Control::Field(..)));
        if !is_grid || matches!(direction, Direction::East | Direction::West) {
            return next;
        }
        let (here, column) = (self.line_of(focus), focus - self.line_of(focus).start);
        let there =
            self.line_of(self.next(if backward { here.start } else { here.end - 1 }, backward));
        (there.start + column).min(there.end - 1)
    }

    fn line_of(&self, control: usize) -> Range<usize> {
        if !self.paired.contains(&control) {
            return control..control + 1;
        }
        let left = control - (control - self.paired.start) % 2;
        left..left + 2
    }
}
