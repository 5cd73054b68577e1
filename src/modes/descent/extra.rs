//! State that the first rules never touch.

use std::hash::{Hash, Hasher};
use std::ops::{Deref, DerefMut};

/// A value that adds nothing to a hash while it is the default, so that the checksums of games by
/// the first rules keep their values.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Extra<T>(pub T);

impl<T: Hash + Default + PartialEq> Hash for Extra<T> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        if self.0 != T::default() {
            self.0.hash(hasher);
        }
    }
}

impl<T> Deref for Extra<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T> DerefMut for Extra<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0
    }
}
