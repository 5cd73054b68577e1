//! Keys, and sets of them.

use strum::VariantArray;

/// One of a map's keys. It opens every lock of its letter, and is kept for the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, VariantArray)]
pub enum Key {
    /// The first key of a generated map.
    A,
    /// The second.
    B,
    /// The third.
    C,
}

impl Key {
    /// Every key, in the order that a generated map needs them. `key as usize` indexes it.
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();
}

/// A set of keys, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Keys(u8);

impl Keys {
    /// No keys.
    pub const NONE: Self = Self(0);
    /// Every key.
    pub const ALL: Self = Self(Self::SETS as u8 - 1);
    /// How many different sets there are.
    pub(crate) const SETS: usize = 1 << Key::ALL.len();

    /// This set and `key`.
    #[inline]
    #[must_use]
    pub const fn with(self, key: Key) -> Self {
        Self(self.0 | 1 << key as u8)
    }

    /// This set less `key`.
    #[inline]
    #[must_use]
    pub const fn without(self, key: Key) -> Self {
        Self(self.0 & !(1 << key as u8))
    }

    /// Whether every member of `other` is a member.
    #[inline]
    pub const fn includes(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    /// Whether `key` is a member.
    #[inline]
    pub const fn contains(self, key: Key) -> bool {
        self.0 & 1 << key as u8 != 0
    }

    /// The members, in order.
    pub fn iter(self) -> impl Iterator<Item = Key> {
        Key::ALL.into_iter().filter(move |&key| self.contains(key))
    }

    /// A number below [`Self::SETS`] that stands for this set.
    #[inline]
    pub(crate) const fn bits(self) -> u8 {
        self.0 % Self::SETS as u8
    }

    #[inline]
    pub(crate) const fn from_bits(bits: u8) -> Self {
        Self(bits)
    }
}
