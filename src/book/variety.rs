//! What makes one maze of a book differ from the next.

use crate::generate::{Algorithm, MapRequest, ShapedOptions};
use crate::grade::Grade;
use crate::puzzle::{Element, Elements};
use crate::shape::{GridKind, Outline};

/// Each grid, and whether it fills an outline. Their number shares no factor with those of the other lists.
const GRIDS: [(GridKind, bool); 11] = [
    (GridKind::Square, false),
    (GridKind::Round, false),
    (GridKind::Square, true),
    (GridKind::Hex, false),
    (GridKind::Hex, true),
    (GridKind::Weave, false),
    (GridKind::Square, true),
    (GridKind::Triangle, false),
    (GridKind::Round, false),
    (GridKind::Square, true),
    (GridKind::Hex, true),
];
const ALGORITHMS: [Algorithm; 3] = [
    Algorithm::Backtracker,
    Algorithm::Wilson,
    Algorithm::Kruskal,
];
/// The first grade with bridges or keys, which need a legend to be read.
const FIRST_WITH_RULES: u8 = 3;

/// Up to this grade, an outline takes the generator that needs most cells to reach it.
const LAST_WITH_FEW_CELLS: u8 = 4;

/// From this one, most shapes need the generator that needs fewest.
const FIRST_WITH_FINE_CELLS: u8 = 8;

/// The easiest grade at which `outline` has enough cells to be recognised.
fn first_grade_of(outline: Outline) -> u8 {
    match outline {
        Outline::Heart => 2,
        Outline::Star | Outline::Moon | Outline::Tree | Outline::Fish => 3,
        Outline::Butterfly | Outline::Flower => 5,
        _ => 4,
    }
}

/// Deals out the grids, outlines, generators and keys that were not asked for.
pub(super) struct Variety {
    /// How far round the outlines it has got.
    outlines: usize,
}

impl Variety {
    pub fn new(seed: u64) -> Self {
        Self {
            outlines: (seed % Outline::ALL.len() as u64) as usize,
        }
    }

    /// `asked`, filled in for the maze at `index`: the best first, and then plainer ones in case that cannot be had.
    pub fn requests(
        &mut self,
        asked: &MapRequest,
        index: usize,
        grade: Option<Grade>,
    ) -> Vec<MapRequest> {
        let grade = grade.unwrap_or_default().get();
        let algorithm = asked
            .algorithm
            .unwrap_or(ALGORITHMS[index % ALGORITHMS.len()]);
        // It reaches a grade with the fewest cells, and so has the widest passages.
        let plain = MapRequest {
            algorithm: asked.algorithm.or(Some(Algorithm::Backtracker)),
            ..asked.clone()
        };
        if !ShapedOptions::ALGORITHMS.contains(&algorithm) {
            return vec![plain];
        }
        let (grid, is_outlined) = match GRIDS[index % GRIDS.len()] {
            (GridKind::Weave, _) if grade < FIRST_WITH_RULES => (GridKind::Square, false),
            turn => turn,
        };
        let has_keys = index.is_multiple_of(7) && grade >= FIRST_WITH_RULES;
        let varied = MapRequest {
            grid: Some(asked.grid.unwrap_or(grid)).filter(|&grid| grid != GridKind::Square),
            keys: asked.keys.or(has_keys.then_some(1 + u8::from(grade >= 6))),
            ..plain.clone()
        };
        let carved_by = |algorithm| MapRequest {
            algorithm: asked.algorithm.or(Some(algorithm)),
            ..varied.clone()
        };
        let is_free = asked.mask.is_none() && asked.mask_text.is_none();
        let outline = (is_outlined && is_free)
            .then(|| self.next_outline(grade))
            .flatten();
        let for_outlines = match grade {
            ..=LAST_WITH_FEW_CELLS => MapRequest {
                keys: asked.keys,
                ..carved_by(Algorithm::Prim)
            },
            FIRST_WITH_FINE_CELLS.. => varied.clone(),
            _ => carved_by(algorithm),
        };
        let outlined = outline.map(|outline| MapRequest {
            mask: Some(outline.name().into()),
            ..for_outlines
        });
        let other =
            (grade < FIRST_WITH_FINE_CELLS || varied.grid.is_none()).then(|| carved_by(algorithm));
        let mut requests = Vec::from_iter(outlined.into_iter().chain(other).chain([varied, plain]));
        requests.dedup();
        requests
    }

    fn next_outline(&mut self, grade: u8) -> Option<Outline> {
        let turns = (0..Outline::ALL.len()).map(|_| {
            // Neighbours in the list are alike.
            self.outlines += 5;
            Outline::ALL[self.outlines % Outline::ALL.len()]
        });
        turns
            .into_iter()
            .find(|&outline| first_grade_of(outline) <= grade)
    }
}

/// The elements of the puzzle whose `turn` it is. The first has only one to learn.
pub(super) fn puzzle_elements(turn: usize) -> Elements {
    use Element::{Arrows, Ice, Keys, Portals};
    const TURNS: [&[Element]; 4] = [&[Ice], &[Ice, Arrows], &[Ice, Portals], &[Ice, Keys]];
    Elements::of(TURNS[turn % TURNS.len()])
}
