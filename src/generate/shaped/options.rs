//! Checked options for a shaped maze.

use super::fitting::{self, Fitted, LEAST_THICKNESS, ROOMY_THICKNESS};
use crate::generate::{Algorithm, Difficulty, Ends, MapOptions, MapRequest, Seed};
use crate::map::{MAX_SIDE, Size};
use crate::shape::{GridKind, MAX_CELLS, MAX_SITES, Mask, Outline, Tiling};
use crate::{msg, text::Message};

/// The most cells along a mask that it is given unasked, however fine it is.
const LONGEST_UNASKED: u64 = 1000;

/// Everything that decides a shaped maze. Only [`MapRequest::resolve_shaped`] makes one.
#[derive(Clone, Debug)]
pub struct ShapedOptions {
    /// Those that a map of tiles has too.
    pub(in crate::generate) common: MapOptions,
    pub(in crate::generate) tiling: Tiling,
    pub(super) mask: Option<Fitted>,
    pub(super) ends: Ends,
    is_roomy: bool,
}

impl ShapedOptions {
    /// The generators that work on every grid.
    pub const ALGORITHMS: [Algorithm; 4] = [
        Algorithm::Backtracker,
        Algorithm::Prim,
        Algorithm::Kruskal,
        Algorithm::Wilson,
    ];

    /// The shape of the cells.
    pub fn grid(&self) -> GridKind {
        self.tiling.kind()
    }

    /// The size that was asked for, or that was chosen to suit the mask.
    pub fn size(&self) -> Size {
        self.common.size()
    }

    /// Whether any mask has enough cells to be recognised, and to hold a maze in its thin parts.
    pub fn is_roomy(&self) -> bool {
        self.is_roomy
    }

    /// The seed.
    pub fn seed(&self) -> &Seed {
        self.common.seed()
    }
}

impl MapRequest {
    /// The picture that the mask names, unless that is a built-in outline.
    pub fn mask_file(&self) -> Option<&str> {
        self.mask
            .as_deref()
            .filter(|name| name.parse::<Outline>().is_err())
    }

    /// Like [`Self::resolve`], for any grid, mask and ends. `picture` is what
    /// [`Self::mask_file`] holds, or any other mask to use in place of a named one.
    pub fn resolve_shaped(&self, picture: Option<Mask>) -> Result<ShapedOptions, Message> {
        let algorithm = self.algorithm.unwrap_or_default();
        if !ShapedOptions::ALGORITHMS.contains(&algorithm) {
            let choices = ShapedOptions::ALGORITHMS.map(Algorithm::name).join(", ");
            return Err(msg!(
                "option-square-only",
                algorithm = algorithm.name(),
                choices
            ));
        }
        let mask = match (picture, &self.mask, &self.mask_text) {
            (_, Some(_), Some(_)) => return Err(msg!("mask-twice")),
            (Some(picture), ..) => Some(picture),
            (_, Some(name), _) => Some(
                name.parse::<Outline>()
                    .map_err(|_| Outline::unknown(name))?
                    .mask(),
            ),
            (_, _, text) => text.as_deref().map(Mask::of_text).transpose()?,
        };
        let sized = Self {
            size: self
                .size
                .or_else(|| Some(self.size_to_suit(mask.as_ref()?))),
            ..self.clone()
        };
        let (common, kind) = (sized.resolve_again()?, self.grid.unwrap_or_default());
        let size = common.size();
        let too_large = || msg!("option-too-many-cells", size, most = MAX_CELLS);
        if fitting::squares(size).area() > MAX_CELLS {
            return Err(too_large());
        }
        let is_roomy = mask.as_ref().is_none_or(|mask| {
            fitting::length_within(mask, size)
                >= fitting::length_for_thickness(mask, ROOMY_THICKNESS)
        });
        let (mask, tiling) = match mask {
            Some(mask) => {
                check_is_coarse_enough(&mask, size)?;
                let (fitted, tiling) = Fitted::new(mask, kind, size);
                (Some(fitted), tiling)
            }
            None => (None, Tiling::like(kind, fitting::squares(size))),
        };
        if tiling.sites() as usize > MAX_SITES {
            return Err(too_large());
        }
        let usual = if kind == GridKind::Round {
            Ends::Centre
        } else {
            Ends::Corners
        };
        Ok(ShapedOptions {
            common,
            tiling,
            mask,
            ends: self.ends.unwrap_or(usual),
            is_roomy,
        })
    }

    /// The size that gives `mask` the cells of the named difficulty, or more if it is fine.
    fn size_to_suit(&self, mask: &Mask) -> Size {
        let named = self
            .difficulty
            .unwrap_or(Difficulty::Hard)
            .size(Algorithm::default());
        let length = fitting::length_for_cells(mask, fitting::squares(named).area())
            .max(fitting::length_for_thickness(mask, ROOMY_THICKNESS));
        fitting::size_for(mask, length.min(LONGEST_UNASKED))
    }
}

fn check_is_coarse_enough(mask: &Mask, size: Size) -> Result<(), Message> {
    let length = fitting::length_for_thickness(mask, LEAST_THICKNESS);
    if fitting::length_within(mask, size) >= length {
        return Ok(());
    }
    let least = fitting::size_for(mask, length);
    match least.width.max(least.height) <= MAX_SIDE && fitting::squares(least).area() <= MAX_CELLS {
        true => Err(msg!("mask-too-fine", size, least)),
        false => Err(msg!("mask-too-fine-for-any")),
    }
}
