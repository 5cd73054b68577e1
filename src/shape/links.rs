//! Which cells border which.

/// The most neighbours, and so passages, that a cell can have.
pub const MAX_PASSAGES: usize = u8::BITS as usize;
const SIDE_BITS: u32 = MAX_PASSAGES.ilog2();

/// A cell of a maze. They are numbered from 0 with no gaps, as in the `graph` format.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    serde::Serialize,
    serde::Deserialize,
)]
#[serde(transparent)]
pub struct Cell(pub u32);

impl Cell {
    /// Its number, to index a list of all the cells.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// One of a cell's neighbours, by its place in that cell's list of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Side(pub u8);

/// A set of a cell's sides, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sides(pub u8);

impl Sides {
    pub const ALL: Self = Self(u8::MAX);

    #[inline]
    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    #[inline]
    pub fn contains(self, Side(side): Side) -> bool {
        self.0 >> side & 1 != 0
    }

    #[inline]
    pub fn with(self, Side(side): Side) -> Self {
        Self(self.0 | 1 << side)
    }

    #[inline]
    pub fn without(self, Side(side): Side) -> Self {
        Self(self.0 & !(1 << side))
    }

    #[inline]
    pub fn others(self) -> Self {
        Self(!self.0)
    }

    /// The member at `index`, which must be less than [`Self::len`].
    #[inline]
    pub fn member(self, index: u32) -> Side {
        /// A table, because a loop of random length defeats the branch predictor.
        static MEMBERS: [[u8; MAX_PASSAGES]; 256] = {
            let (mut table, mut entry) = ([[0; MAX_PASSAGES]; 256], 0);
            while entry < 256 * MAX_PASSAGES {
                let (set, side) = (entry / MAX_PASSAGES, entry % MAX_PASSAGES);
                table[set][(set % (1 << side)).count_ones() as usize] = side as u8;
                entry += 1;
            }
            table
        };
        Side(MEMBERS[usize::from(self.0)][index as usize % MAX_PASSAGES])
    }

    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Side> {
        std::iter::from_fn(move || {
            let side = (self.0 != 0).then_some(Side(self.0.trailing_zeros() as u8))?;
            self.0 &= self.0 - 1;
            Some(side)
        })
    }
}

/// A neighbour, and the side of it that leads back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Link(u32);

impl Link {
    #[inline]
    pub fn cell(self) -> Cell {
        Cell(self.0 >> SIDE_BITS)
    }

    #[inline]
    pub fn back(self) -> Side {
        Side((self.0 % MAX_PASSAGES as u32) as u8)
    }
}

/// Every cell's neighbours, end to end in one list. Those with lower numbers than its own come first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Links {
    /// Where each cell's begin, and where the last one's end.
    starts: Vec<u32>,
    links: Vec<Link>,
    /// The most neighbours with lower numbers that any cell has.
    most_earlier: usize,
}

impl Links {
    /// Room for `cells` with this many `sides` each.
    pub fn with_capacity(cells: usize, sides: usize) -> Self {
        let mut starts = Vec::with_capacity(cells + 1);
        starts.push(0);
        Self {
            starts,
            links: Vec::with_capacity(cells * sides),
            most_earlier: 0,
        }
    }

    /// Adds the next cell. Each of its `neighbours` must name it in turn, and none twice.
    #[inline]
    pub fn push(&mut self, neighbours: &[Cell]) {
        let (cell, start) = (Cell(self.cells() as u32), self.links.len());
        for &earlier in neighbours.iter().filter(|&&other| other < cell) {
            let Side(back) = self
                .side_to(earlier, cell)
                .expect("neighbours name each other");
            let side = (self.links.len() - start) as u32;
            self.links[self.starts[earlier.index()] as usize + usize::from(back)].0 |= side;
            self.links
                .push(Link(earlier.0 << SIDE_BITS | u32::from(back)));
        }
        self.most_earlier = self.most_earlier.max(self.links.len() - start);
        for later in neighbours.iter().filter(|&&other| other > cell) {
            self.links.push(Link(later.0 << SIDE_BITS));
        }
        self.starts.push(self.links.len() as u32);
    }

    #[inline]
    pub fn cells(&self) -> usize {
        self.starts.len() - 1
    }

    /// How many pairs of neighbours there are.
    pub fn pairs(&self) -> usize {
        self.links.len() / 2
    }

    pub fn most_earlier(&self) -> usize {
        self.most_earlier
    }

    #[inline]
    pub fn of(&self, cell: Cell) -> &[Link] {
        &self.links[self.starts[cell.index()] as usize..self.starts[cell.index() + 1] as usize]
    }

    /// The link on `side`, which the cell must have.
    #[inline]
    pub fn on(&self, cell: Cell, Side(side): Side) -> Link {
        self.links[self.starts[cell.index()] as usize + usize::from(side)]
    }

    #[inline]
    pub fn side_to(&self, from: Cell, to: Cell) -> Option<Side> {
        let side = self.of(from).iter().position(|link| link.cell() == to)?;
        Some(Side(side as u8))
    }
}
