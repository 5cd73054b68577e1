//! Which menus are open.

use bevy::prelude::*;

use super::{Control, Intent, Menu, MenuKind, Row};

/// The open menus, each over the last, with the control that has the focus in each.
#[derive(Resource, Default)]
pub struct Menus(Vec<(Menu, usize)>);

impl Menus {
    /// The menu that is showing.
    pub fn top(&self) -> Option<Menu> {
        self.0.last().map(|&(menu, _)| menu)
    }

    /// Whether `menu` is open, though another may lie over it.
    pub fn has(&self, menu: Menu) -> bool {
        self.0.iter().any(|&(open, _)| open == menu)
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

    /// Closes the top menu, if it can be. Returns false if the player must mean to pause instead.
    pub fn go_back(&mut self) -> bool {
        let Some(top) = self.top() else { return false };
        self.0.pop_if(|_| !top.is_fixed());
        top.kind != MenuKind::Interlude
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

    /// The index of the control that has the focus.
    pub fn focus(&self) -> usize {
        self.0.last().map_or(0, |&(_, focus)| focus)
    }

    /// Gives the focus to this control.
    pub fn set_focus(&mut self, index: usize) {
        if let Some((_, focus)) = self.0.last_mut() {
            *focus = index;
        }
    }
}

/// A run condition: false while a menu has interrupted play.
pub fn not_paused(menus: Res<Menus>) -> bool {
    !menus.is_pausing()
}

/// The player has asked for the pause menu.
#[derive(Event)]
pub struct Pause;

impl Command for Intent {
    type Out = ();

    fn apply(self, world: &mut World) {
        match self {
            Self::Open(menu) => world.resource_mut::<Menus>().open(menu),
            Self::Back if world.resource_mut::<Menus>().go_back() => {}
            Self::Back => world.trigger(Pause),
            Self::Run(work) => work(world),
        }
    }
}

/// The top menu as it was last drawn, which is what the player's input is aimed at.
#[derive(Resource, Default)]
pub struct OpenPage {
    /// `None` during play.
    pub menu: Option<Menu>,
    /// From top to bottom.
    pub rows: Vec<Row>,
    /// The index, among the controls, of the one that has the focus.
    pub focus: usize,
}

impl OpenPage {
    /// Its controls, in focus order.
    pub fn controls(&self) -> impl Iterator<Item = &Control> {
        self.rows.iter().filter_map(|row| match row {
            Row::Control(_, control) => Some(control),
            _ => None,
        })
    }

    /// Whether a menu is open.
    pub fn is_open(&self) -> bool {
        self.menu.is_some()
    }

    /// Whether letters should go into a text field.
    pub fn is_typing(&self) -> bool {
        matches!(self.controls().nth(self.focus), Some(Control::Field(_)))
    }

    /// Whether the next key pressed is to be bound.
    pub fn awaits_key(&self) -> bool {
        self.menu
            .is_some_and(|menu| menu.kind == MenuKind::KeyPrompt)
    }
}
