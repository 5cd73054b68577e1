//! A list that can be added to without a branch.

/// A stack or a bag for hot loops, where whether to push is as good as random.
///
/// An item is always written above the top, and only the length depends on whether it is wanted.
#[derive(Clone, Debug)]
pub(super) struct Pile<T> {
    /// Those from `len` on are spare places.
    places: Vec<T>,
    len: usize,
}

impl<T: Copy> Pile<T> {
    pub fn new() -> Self {
        Self {
            places: Vec::new(),
            len: 0,
        }
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub fn push_if(&mut self, is_wanted: bool, item: T) {
        match self.places.get_mut(self.len) {
            Some(place) => *place = item,
            None => self.places = extended(std::mem::take(&mut self.places), item),
        }
        self.len += usize::from(is_wanted);
    }

    /// Makes `count` offers and pushes each item that is wanted, with one test for room between them.
    #[inline(always)]
    pub fn push_each_if(&mut self, count: u8, filler: T, mut offer: impl FnMut(u8) -> (bool, T)) {
        let end = self.len + usize::from(count);
        if end > self.places.len() {
            self.places = extended(std::mem::take(&mut self.places), filler);
        }
        let spare = &mut self.places[self.len..end];
        let mut pushed = 0;
        for index in 0..count {
            let (is_wanted, item) = offer(index);
            spare[pushed] = item;
            pushed += usize::from(is_wanted);
        }
        self.len += pushed;
    }

    #[inline]
    pub fn pop(&mut self) -> Option<T> {
        self.len = self.len.checked_sub(1)?;
        Some(self.places[self.len])
    }

    /// Takes the item at `index`, which must be below the length, and moves the top one there.
    #[inline]
    pub fn swap_remove(&mut self, index: usize) -> T {
        self.len -= 1;
        let top = self.places[self.len];
        std::mem::replace(&mut self.places[index], top)
    }
}

/// Takes `places` by value: lending out the pile's address would keep its owner out of registers.
#[cold]
#[inline(never)]
fn extended<T: Copy>(mut places: Vec<T>, filler: T) -> Vec<T> {
    const MORE: usize = 256;
    places.resize(places.len() + MORE, filler);
    places
}
