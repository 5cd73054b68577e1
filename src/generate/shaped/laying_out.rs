//! Making a layout from the sites that a mask has kept.

use std::task::Poll;

use super::{network::Network, strands::Strands, sweep::Sweep, weaving::Crossings};
use crate::generate::{canvas::Progress, dice::Dice};
use crate::shape::{Cell, GridKind, Layout, Links, MAX_PASSAGES, Site, Tiling};

/// The passes over the sites or cells, in their order.
#[derive(Clone, Debug)]
enum Pass {
    Numbering,
    Crossing(Crossings),
    Linking(Option<Crossings>),
    Stranding(Crossings, Strands),
    LinkingStrands(Strands),
}

#[derive(Clone, Debug)]
pub(super) struct LayingOut {
    /// With no mask, every site is a cell.
    is_land: Option<Vec<bool>>,
    layout: Layout,
    /// Those of the cells, and then of the strands.
    links: Links,
    pass: Pass,
    sweep: Sweep,
    passes_done: usize,
}

fn no_links() -> Links {
    Links::with_capacity(0, 0)
}

impl LayingOut {
    pub fn new(tiling: &Tiling, is_land: Option<Vec<bool>>) -> Self {
        let sites = tiling.sites() as usize;
        Self {
            is_land,
            layout: Layout::new(Some(tiling.clone()), sites),
            links: no_links(),
            pass: Pass::Numbering,
            sweep: Sweep::to(sites),
            passes_done: 0,
        }
    }

    pub fn step(&mut self, tiling: &Tiling, dice: &mut Dice) -> Poll<()> {
        let Some(numbers) = self.sweep.next() else {
            return self.next_pass(tiling);
        };
        let (layout, cells) = (&mut self.layout, numbers.clone().map(Cell));
        let mut neighbours = [Cell(0); MAX_PASSAGES];
        match &mut self.pass {
            Pass::Numbering => {
                let is_land = |site: &Site| self.is_land.as_ref().is_none_or(|it| it[site.index()]);
                for site in numbers.map(Site).filter(is_land) {
                    layout.add(tiling.centre(site), Some(site));
                }
            }
            Pass::Crossing(crossings) => {
                cells.for_each(|cell| crossings.consider(layout, cell, dice))
            }
            Pass::Linking(crossings) => {
                for cell in cells {
                    let (site, mut count) = (layout.site(cell).expect("it has a tiling"), 0);
                    for (side, beyond) in tiling.around(site).iter().enumerate() {
                        let mut next = beyond.and_then(|site| layout.cell_on(site));
                        if let Some(crossings) = crossings {
                            next =
                                next.and_then(|next| crossings.leads_to(layout, cell, side, next));
                        }
                        if let Some(next) = next {
                            neighbours[count] = next;
                            count += 1;
                        }
                    }
                    layout.link(&mut self.links, &neighbours[..count]);
                }
            }
            Pass::Stranding(crossings, strands) => {
                cells.for_each(|cell| crossings.add_strand(layout, cell, strands))
            }
            Pass::LinkingStrands(strands) => {
                cells.for_each(|_| strands.link_next(layout.links(), &mut self.links))
            }
        }
        Poll::Pending
    }

    fn next_pass(&mut self, tiling: &Tiling) -> Poll<()> {
        const MOST_SIDES: usize = 6;
        let mut count = self.layout.count();
        self.pass = match std::mem::replace(&mut self.pass, Pass::Numbering) {
            Pass::Numbering if tiling.kind() == GridKind::Weave => {
                Pass::Crossing(Crossings::new(count))
            }
            Pass::Numbering => Pass::Linking(None),
            Pass::Crossing(crossings) => Pass::Linking(Some(crossings)),
            Pass::Linking(crossings) => {
                self.layout
                    .set_links(std::mem::replace(&mut self.links, no_links()));
                match crossings {
                    Some(crossings) => Pass::Stranding(crossings, Strands::new(count)),
                    None => return Poll::Ready(()),
                }
            }
            Pass::Stranding(_, strands) => {
                count = strands.count();
                Pass::LinkingStrands(strands)
            }
            last @ Pass::LinkingStrands(_) => {
                self.pass = last;
                return Poll::Ready(());
            }
        };
        if let Pass::Linking(_) | Pass::LinkingStrands(_) = self.pass {
            self.links = Links::with_capacity(count, MOST_SIDES);
        }
        (self.sweep, self.passes_done) = (Sweep::to(count), self.passes_done + 1);
        Poll::Pending
    }

    pub fn count(&self) -> usize {
        self.layout.count()
    }

    /// The finished layout, which must have cells, and what an algorithm is to join.
    pub fn finish(self) -> (Layout, Network) {
        let woven = match self.pass {
            Pass::LinkingStrands(strands) => Some((strands, self.links)),
            _ => None,
        };
        let network = Network::new(&self.layout, woven);
        (self.layout, network)
    }

    pub fn progress(&self) -> Progress {
        let passes = if self.layout.kind() == Some(GridKind::Weave) {
            5
        } else {
            2
        };
        Progress {
            done: 100 * self.passes_done + usize::from(self.sweep.progress().between(0, 100)),
            total: 100 * passes,
        }
    }
}
