//! What gold can buy.

use super::{Boon, Item};
use crate::msg;
use crate::text::Message;

/// Something for sale.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ware {
    /// A boon.
    Boon(Boon),
    /// This many of an item.
    Items(Item, u8),
}

impl Ware {
    /// What it is called.
    pub fn name(self) -> Message {
        match self {
            Self::Boon(boon) => boon.name(),
            Self::Items(item, 1) => item.name(),
            Self::Items(item, number) => msg!("descent-several", item = item.name(), number),
        }
    }
}
