//! Everything that a menu's choices and fields can change, behind one system parameter.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::kept_pages::{RecordsChoice, RecordsView};
use super::my_mazes::Shown;
use super::settings_pages::{self, SettingsChoice};
use super::setup::{Setup, SetupChoice};
use crate::formats::Format;
use crate::game::files::ExportForm;
use crate::game::input::Order;
use crate::game::keeping::{Catalogue, Keeper, Preferences};
use crate::game::lab::{LabChoice, LabOrder};

/// A setting that turns through a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Setup(SetupChoice),
    Settings(SettingsChoice),
    Records(RecordsChoice),
    Lab(LabChoice),
    Format,
    Solution,
    /// Which page of My mazes is showing.
    Leaf,
}

/// Something that is typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Size,
    Seed,
    /// The name of this one of My mazes.
    Name(usize),
}

impl Field {
    pub fn prompt(self) -> &'static str {
        match self {
            Self::Size => "Size, such as 41x29",
            Self::Seed => "Seed: any number or text",
            Self::Name(_) => "Name",
        }
    }
}

const LONGEST_TEXT: usize = 200;

#[derive(SystemParam)]
pub struct Forms<'w> {
    pub setup: ResMut<'w, Setup>,
    pub preferences: ResMut<'w, Preferences>,
    pub records: ResMut<'w, RecordsView>,
    pub export: ResMut<'w, ExportForm>,
    pub shown: ResMut<'w, Shown>,
    pub catalogue: ResMut<'w, Catalogue>,
    keeper: Res<'w, Keeper>,
    pub orders: MessageWriter<'w, Order>,
}

impl Forms<'_> {
    pub fn turn(&mut self, choice: Choice, by: isize) {
        match choice {
            Choice::Setup(choice) => self.setup.turn(choice, by),
            Choice::Settings(choice) => settings_pages::turn(&mut self.preferences, choice, by),
            Choice::Records(choice) => self.records.turn(choice, by),
            Choice::Lab(choice) => _ = self.orders.write(Order::Lab(LabOrder::Turn(choice, by))),
            Choice::Format => self.export.format = turned(&Format::ALL, self.export.format, by),
            Choice::Solution => self.export.solution ^= true,
            Choice::Leaf => self.shown.turn(by, &self.catalogue),
        }
    }

    pub fn edit(&mut self, field: Field, change: impl FnOnce(&mut String)) {
        let text = match field {
            Field::Size => self.setup.size_mut(),
            Field::Seed => self.setup.seed_mut(),
            Field::Name(index) => match self.catalogue.listings.get_mut(index) {
                Some(listing) => listing.name.get_or_insert_default(),
                None => return,
            },
        };
        change(text);
        text.truncate(text.floor_char_boundary(LONGEST_TEXT));
        if let Field::Name(index) = field {
            let listing = &self.catalogue.listings[index];
            self.keeper
                .library()
                .rename(&listing.id, listing.name.as_deref().unwrap_or_default());
        }
    }
}

/// The value `by` places on from `now`, going round at the ends.
pub fn turned<T: Copy + PartialEq>(values: &[T], now: T, by: isize) -> T {
    let index = values.iter().position(|&value| value == now).unwrap_or(0);
    values[(index as isize + by).rem_euclid(values.len() as isize) as usize]
}
