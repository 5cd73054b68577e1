//! Menus. Each is described as a [`Page`] of plain data, which one piece of code draws and
//! another navigates, so every menu looks and works alike on every device.

mod arrange;
mod draw;
mod file_pages;
mod forms;
mod help_pages;
mod kept_pages;
mod lab_pages;
mod my_mazes;
mod navigate;
mod page;
mod pages;
mod parts;
mod play_pages;
mod rows;
mod run_pages;
mod scroll;
mod settings_pages;
mod setup;
mod title_page;

use bevy::camera::visibility::VisibilitySystems;
use bevy::prelude::*;
use bevy::ui::UiSystems;

pub use self::forms::turned;
pub use self::page::{Control, OpenPage, Page, Row};
pub use self::scroll::Scroller;
use crate::daily::Date;
use crate::game::FrameSet;
use crate::game::input::{Help, Order};
use crate::launch::Mode;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Menus>()
        .init_resource::<OpenPage>()
        .init_resource::<setup::Setup>()
        .init_resource::<kept_pages::RecordsView>()
        .init_resource::<my_mazes::Shown>()
        .init_resource::<arrange::Fit>()
        .add_systems(
            PostUpdate,
            draw::tighten
                .after(UiSystems::Layout)
                .before(VisibilitySystems::VisibilityPropagate),
        )
        .add_systems(PreUpdate, navigate::navigate.in_set(FrameSet::Menus))
        .add_systems(
            PreUpdate,
            (navigate::take_orders, setup::play, setup::copy_lab).in_set(FrameSet::Orders),
        )
        .add_systems(
            Update,
            (
                pages::compose,
                draw::spawn_page,
                scroll::scroll,
                scroll::place_thumb,
                rows::show_focus,
                rows::pop_stars,
            )
                .chain()
                .in_set(FrameSet::Draw),
        );
}

/// The menus there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumCount)]
pub enum Menu {
    /// The title screen's.
    Main,
    /// Generator, difficulty, size and seed.
    Setup,
    /// The seed of a run of Descent or of Endless.
    Run(Mode),
    /// My mazes: every game that can be continued, and every drawing.
    Games,
    /// This one of them.
    Entry(usize),
    /// Asks before deleting it.
    Delete(usize),
    /// Backing up and restoring.
    Backup,
    /// How the Daily of this day went.
    DailyResult(Date),
    /// Asks before help that has a price.
    Ask(Help),
    /// The best results.
    Records,
    /// Finished games to watch.
    Replays,
    /// The player's preferences.
    Settings,
    /// Which key does what.
    Keys,
    /// Waits for the new key of this binding.
    AwaitKey(usize),
    /// Where to take a maze from.
    Open,
    /// The ways in which a file can be read.
    Readings,
    /// What to do with this one of them.
    Offer(usize),
    /// The format to write the map in.
    Export,
    /// Asks before ending a run.
    GiveUp,
    /// What Esc opens during play.
    Pause,
    /// The list of controls.
    Controls,
    /// The result of a finished level.
    Debrief,
    /// The three boons on offer between floors.
    Boons,
    /// Death, victory or darkness.
    RunEnd,
}

impl Menu {
    /// What Enter does on a choice or a field, if this menu is a form.
    fn submit(self) -> Option<Order> {
        match self {
            Self::Setup => Some(Order::Play),
            Self::Run(mode) => Some(Order::SetOut(mode)),
            Self::Export => Some(Order::Export),
            Self::Entry(_) => Some(Order::Back),
            _ => None,
        }
    }

    /// Whether the menu appears in the middle of play, without being asked for.
    pub fn opens_by_itself(self) -> bool {
        matches!(self, Self::Debrief | Self::Boons | Self::RunEnd)
    }

    /// Whether the menu is part of a screen, and so cannot be closed.
    fn is_fixed(self) -> bool {
        self == Self::Main || self.opens_by_itself()
    }
}

/// The open menus, each over the last, with the control that has the focus in each.
#[derive(Resource, Default)]
pub struct Menus(Vec<(Menu, usize)>);

impl Menus {
    /// The menu that is showing.
    pub fn top(&self) -> Option<Menu> {
        self.0.last().map(|&(menu, _)| menu)
    }

    /// The menu that is part of this screen, if it has one.
    pub fn fixed(&self) -> Option<Menu> {
        self.0
            .first()
            .map(|&(menu, _)| menu)
            .filter(|menu| menu.is_fixed())
    }

    /// Whether a menu has interrupted play.
    pub fn is_pausing(&self) -> bool {
        self.top().is_some() && self.fixed().is_none()
    }

    /// Makes `menu` the only one.
    pub fn replace(&mut self, menu: Menu) {
        self.0 = vec![(menu, 0)];
    }

    /// Goes back to the game.
    pub fn close_all(&mut self) {
        self.0.clear();
    }

    /// Puts `menu` over whatever is showing.
    pub fn open(&mut self, menu: Menu) {
        if self.top() != Some(menu) {
            self.0.push((menu, 0));
        }
    }

    /// Closes whatever lies over `menu`, if that is open.
    pub fn back_to(&mut self, menu: Menu) {
        if let Some(depth) = self.0.iter().rposition(|&(open, _)| open == menu) {
            self.0.truncate(depth + 1);
        }
    }

    /// Closes the first menu that passes `test`, and whatever lies over it.
    pub fn close_from(&mut self, test: impl Fn(Menu) -> bool) {
        let depth = self.0.iter().position(|&(menu, _)| test(menu));
        self.0.truncate(depth.unwrap_or(usize::MAX));
    }

    fn focus(&self) -> usize {
        self.0.last().map_or(0, |&(_, focus)| focus)
    }

    fn set_focus(&mut self, index: usize) {
        if let Some((_, focus)) = self.0.last_mut() {
            *focus = index;
        }
    }
}

/// A run condition: false while a menu has interrupted play.
pub fn not_paused(menus: Res<Menus>) -> bool {
    !menus.is_pausing()
}
