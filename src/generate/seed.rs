//! Seeds: any number or any text.

use std::{convert::Infallible, fmt, hash::Hasher, str::FromStr};

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

/// Nine digits can be read off the screen and typed again.
const FRESH_SEEDS: u64 = 1_000_000_000;

/// What decides a map, as the user wrote it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Seed(String);

impl Seed {
    /// A new seed from the system's randomness. Panics on a system that has none.
    pub fn fresh() -> Self {
        Self::short(getrandom::u64().expect("the system gives random numbers"))
    }

    /// A seed that is easy to type, from any random number.
    pub fn short(random: u64) -> Self {
        Self::from(random % FRESH_SEEDS)
    }

    /// The number that starts the layout's random stream: the seed itself, or a hash of its text.
    pub fn value(&self) -> u64 {
        self.0.parse().unwrap_or_else(|_| fnv1a(self.0.as_bytes()))
    }

    /// A seed for one `part` of what this one decides, unrelated to those of its other parts.
    pub(crate) fn derive(&self, part: impl fmt::Display) -> Self {
        fnv1a(format!("{} {part}", self.value()).as_bytes()).into()
    }

    /// A seed that is easy to type, for one of a `series` that this one decides.
    pub(crate) fn numbered(&self, series: &str, number: usize) -> Self {
        Self::short(self.derive(format_args!("{series} {number}")).value())
    }

    /// The seed to try `nth` in its place, when a maze is being chosen. Words stay, so that they can be recognised.
    pub fn candidate(&self, nth: usize) -> Self {
        match self.0.parse::<u64>() {
            Ok(_) => self.numbered("candidate", nth),
            Err(_) => Self(format!("{self} {nth}")),
        }
    }

    /// A number for varying the art, from a stream that the layout never reaches.
    pub fn cosmetics(&self) -> u64 {
        let mut stream = Xoshiro256PlusPlus::seed_from_u64(self.value());
        stream.long_jump();
        stream.next_u64()
    }
}

/// FNV-1a. The standard library's hasher may change between releases; this cannot.
pub(crate) struct Fnv(u64);

impl Default for Fnv {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

impl Hasher for Fnv {
    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        }
    }

    // Lengths and enum tags come through here, and are narrower in a browser.
    fn write_usize(&mut self, value: usize) {
        self.write_u64(value as u64);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

fn fnv1a(bytes: &[u8]) -> u64 {
    let mut hasher = Fnv::default();
    hasher.write(bytes);
    hasher.finish()
}

impl From<u64> for Seed {
    fn from(number: u64) -> Self {
        Self(number.to_string())
    }
}

impl FromStr for Seed {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(Self(text.to_owned()))
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}
