//! What the Lab is asked to show.

use std::sync::Arc;

use strum::{EnumMessage, EnumString, IntoStaticStr, VariantArray};

use crate::{generate::MapOptions, rules::OpenedMap, search::Strategy, shape::GridKind};

/// All that it takes to open the Lab again on the same map and searches.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LabSetup {
    /// The map.
    pub options: MapOptions,
    /// A map from a file, which stands in for the options' own until they are changed.
    pub opened: Option<Arc<OpenedMap>>,
    /// The view to open on, if not the one that suits the rest.
    pub view: Option<View>,
    /// The search in pane 0.
    pub search: Strategy,
    /// The search in pane 1, if there is a race.
    pub rival: Option<Strategy>,
}

impl LabSetup {
    /// A* alone on the map of `options`.
    pub fn new(options: MapOptions) -> Self {
        Self {
            options,
            opened: None,
            view: None,
            search: Strategy::default(),
            rival: None,
        }
    }

    /// A* alone on a map from a file.
    pub fn opened(map: Arc<OpenedMap>) -> Self {
        Self {
            opened: Some(map),
            ..Self::new(MapOptions::default())
        }
    }

    /// Whether its cells are not square. Those cannot be painted.
    pub fn is_shaped(&self) -> bool {
        self.opened
            .as_ref()
            .map_or(self.options.grid() != GridKind::Square, |opened| {
                opened.shape().is_some()
            })
    }

    /// The view that best shows what was asked for.
    pub(super) fn first_view(&self) -> View {
        let is_about_searches = self.rival.is_some() || self.search != Strategy::default();
        match self.view {
            Some(View::Carve) | None if self.opened.is_some() => View::Search,
            Some(View::Edit) if self.is_shaped() => View::Search,
            Some(view) => view,
            None if is_about_searches => View::Search,
            None => View::Carve,
        }
    }
}

/// A way to look at the map.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray, IntoStaticStr, EnumString, EnumMessage,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum View {
    /// The generator, step by step.
    Carve,
    /// One search, or two side by side, step by step.
    Search,
    /// The search's result, planned again after every edit.
    Edit,
    /// Each tile's distance from the start.
    Heat,
}

impl View {
    /// Every view, in menu order.
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();
}
