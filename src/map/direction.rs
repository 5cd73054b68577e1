//! The four directions, and sets of them.

/// A way to step. `y` grows downward, so north is up the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Up.
    North,
    /// Right.
    East,
    /// Down.
    South,
    /// Left.
    West,
}

impl Direction {
    /// Every direction, clockwise from north. `direction as usize` indexes it.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The way back.
    #[inline]
    pub const fn opposite(self) -> Self {
        self.clockwise().clockwise()
    }

    /// A quarter turn to the right.
    #[inline]
    pub const fn clockwise(self) -> Self {
        match self {
            Self::North => Self::East,
            Self::East => Self::South,
            Self::South => Self::West,
            Self::West => Self::North,
        }
    }

    /// The two directions at right angles to this one.
    #[inline]
    pub const fn sides(self) -> [Self; 2] {
        [self.clockwise(), self.clockwise().opposite()]
    }

    /// The change in `x` and `y` of one step.
    #[inline]
    pub const fn delta(self) -> (i32, i32) {
        const DELTAS: [(i32, i32); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];
        DELTAS[self as usize]
    }
}

/// A set of directions, one bit each.
///
/// Which neighbours of a maze tile are free is as good as random, so testing them one by one
/// defeats the branch predictor. Building a set and looking up its members takes no branches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Directions(u8);

/// For each set, its members in order and how many there are.
const MEMBERS: [([Direction; 4], u32); 16] = {
    let mut table = [([Direction::North; 4], 0); 16];
    let mut entry = 0;
    while entry < 16 * 4 {
        let (set, bit) = (entry / 4, entry % 4);
        if set & (1 << bit) != 0 {
            let (members, count) = &mut table[set];
            members[*count as usize] = Direction::ALL[bit];
            *count += 1;
        }
        entry += 1;
    }
    table
};

impl Directions {
    /// The directions that pass `test`.
    #[inline(always)]
    pub fn passing(test: impl Fn(Direction) -> bool) -> Self {
        let bit = |direction| u8::from(test(direction)) << direction as u8;
        let [north, east, south, west] = Direction::ALL;
        Self(bit(north) | bit(east) | bit(south) | bit(west))
    }

    /// Whether the set has no members.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many members the set has.
    #[inline]
    pub const fn len(self) -> u32 {
        MEMBERS[self.bits() as usize].1
    }

    /// Whether `direction` is a member.
    #[inline]
    pub fn contains(self, direction: Direction) -> bool {
        self.0 & (1 << direction as u8) != 0
    }

    /// The member at `index`, clockwise from north. `index` must be less than [`Self::len`].
    #[inline]
    pub const fn member(self, index: u32) -> Direction {
        debug_assert!(index < self.len());
        MEMBERS[self.bits() as usize].0[index as usize % 4]
    }

    /// How many different sets there are.
    pub(crate) const SETS: usize = 1 << Direction::ALL.len();

    /// A number below [`Self::SETS`] that stands for this set.
    #[inline]
    pub(crate) const fn bits(self) -> u8 {
        self.0 % Self::SETS as u8
    }

    pub(crate) const fn from_bits(bits: u8) -> Self {
        Self(bits)
    }

    /// The members, clockwise from north.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Direction> {
        (0..self.len()).map(move |index| self.member(index))
    }
}

impl std::ops::BitAnd for Directions {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}
