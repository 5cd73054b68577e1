//! What the Lab is asked to show.

use std::sync::Arc;

use strum::{EnumMessage, EnumString, IntoStaticStr, VariantArray};

use super::{Lesson, Step};
use crate::search::{SearchOptions, Strategy};
use crate::{generate::MapOptions, rules::OpenedMap, shape::GridKind};

/// All that it takes to open the Lab again on the same map and searches.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LabSetup {
    /// The map.
    pub options: MapOptions,
    /// A map with no seed, which stands in for the options' own until they are changed.
    pub opened: Option<Arc<OpenedMap>>,
    /// Where that map came from.
    pub origin: Origin,
    /// The view to open on, if not the one that suits the rest.
    pub view: Option<View>,
    /// The step to open on, paused.
    pub step: Option<Step>,
    /// The search in pane 0.
    pub search: SearchOptions,
    /// The search in pane 1, if there is a race. It has the same moves, and otherwise its own defaults, so that it
    /// shows what a setting changes.
    pub rival: Option<Strategy>,
}

/// Where a map with no seed came from, which decides what an address can say of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    /// A file or a saved drawing.
    #[default]
    File,
    /// A link that holds its tiles.
    Link,
    /// A lesson, which is still being taken.
    Lesson(Lesson),
}

impl LabSetup {
    /// A* alone on the map of `options`.
    pub fn new(options: MapOptions) -> Self {
        Self {
            options,
            opened: None,
            origin: Origin::default(),
            view: None,
            step: None,
            search: SearchOptions::default(),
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

    /// The map and the searches of `lesson`.
    pub fn of_lesson(lesson: Lesson) -> Self {
        let (search, rival) = lesson.searches();
        Self {
            origin: Origin::Lesson(lesson),
            search,
            rival,
            ..Self::opened(OpenedMap::new(lesson.map(), ""))
        }
    }

    /// The lesson that it is.
    pub fn lesson(&self) -> Option<Lesson> {
        match self.origin {
            Origin::Lesson(lesson) => Some(lesson),
            Origin::File | Origin::Link => None,
        }
    }

    /// The search of each pane.
    pub fn searches(&self) -> impl Iterator<Item = SearchOptions> {
        let rival = self.rival.map(|strategy| SearchOptions {
            diagonal: self.search.diagonal,
            ..strategy.into()
        });
        std::iter::once(self.search).chain(rival)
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
        let is_about_searches = self.rival.is_some() || self.search != SearchOptions::default();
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
