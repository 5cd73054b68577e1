//! What an algorithm takes for the cells of a weave.

use crate::shape::{Cell, Links, MAX_PASSAGES, Side};

/// The cells of a passage that goes over or under another are one strand, and any other cell is a
/// strand by itself. Strands are numbered as if they were cells.
#[derive(Clone, Debug)]
pub(super) struct Strands {
    /// Each strand's cells from end to end. A short one repeats its last.
    cells: Vec<[Cell; 3]>,
    of_cells: Vec<Cell>,
    /// For each strand and each of its links, the wall that the link goes through: the side of the
    /// first cell, or [`MAX_PASSAGES`] more than that of the last.
    doors: Vec<[u8; MAX_PASSAGES]>,
}

impl Strands {
    pub fn new(cells: usize) -> Self {
        Self {
            cells: Vec::with_capacity(cells),
            of_cells: vec![Cell(0); cells],
            doors: Vec::with_capacity(cells),
        }
    }

    pub fn count(&self) -> usize {
        self.cells.len()
    }

    #[inline]
    pub fn add(&mut self, strand: [Cell; 3]) {
        for cell in strand {
            self.of_cells[cell.index()] = Cell(self.cells.len() as u32);
        }
        self.cells.push(strand);
    }

    #[inline]
    pub fn of(&self, cell: Cell) -> Cell {
        self.of_cells[cell.index()]
    }

    #[inline]
    pub fn cells(&self, strand: Cell) -> &[Cell; 3] {
        &self.cells[strand.index()]
    }

    /// Adds the next strand to `links`, given the links of the cells. Where two strands touch twice,
    /// each takes the first wall that it finds.
    #[inline]
    pub fn link_next(&mut self, of_cells: &Links, links: &mut Links) {
        let strand = Cell(links.cells() as u32);
        let [first, _, last] = *self.cells(strand);
        let (mut neighbours, mut walls, mut count) = ([strand; MAX_PASSAGES], [0; MAX_PASSAGES], 0);
        for (end, &cell) in [first, last][..1 + usize::from(first != last)]
            .iter()
            .enumerate()
        {
            for (side, link) in of_cells.of(cell).iter().enumerate() {
                let next = self.of(link.cell());
                // The spare places hold the strand itself, which is no neighbour either.
                if !neighbours.contains(&next) {
                    (neighbours[count], walls[count]) = (next, (end * MAX_PASSAGES + side) as u8);
                    count += 1;
                }
            }
        }
        links.push(&neighbours[..count]);
        let mut doors = [0; MAX_PASSAGES];
        for (door, link) in doors.iter_mut().zip(links.of(strand)) {
            *door = neighbours
                .iter()
                .position(|&it| it == link.cell())
                .map_or(0, |place| walls[place]);
        }
        self.doors.push(doors);
    }

    /// The cell, and its side, by which `strand` is left on `side`.
    #[inline]
    pub fn door(&self, strand: Cell, Side(side): Side) -> (Cell, Side) {
        let door = usize::from(self.doors[strand.index()][usize::from(side)]);
        (
            self.cells(strand)[door / MAX_PASSAGES * 2],
            Side((door % MAX_PASSAGES) as u8),
        )
    }
}
