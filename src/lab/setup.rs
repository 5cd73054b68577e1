//! What the Lab is asked to show.

use std::sync::Arc;

use crate::{generate::MapOptions, opened::OpenedMap, search::Strategy};

/// The Lab's searches as flags or a link give them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::Args)]
#[command(next_help_heading = "Lab options", about = None, long_about = None)]
pub struct SearchRequest {
    /// The search to watch (default: astar)
    #[arg(long, value_name = "NAME", ignore_case = true)]
    pub search: Option<Strategy>,

    /// A second search to race it against
    #[arg(long, value_name = "NAME", ignore_case = true)]
    pub rival: Option<Strategy>,
}

/// All that it takes to open the Lab again on the same map and searches.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LabSetup {
    /// The map.
    pub options: MapOptions,
    /// A map from a file, which stands in for the options' own until they are changed.
    pub opened: Option<Arc<OpenedMap>>,
    /// Whether that map is a drawing to go on with.
    pub is_drawing: bool,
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
            is_drawing: false,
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

    /// The view that best shows what was asked for.
    pub(super) fn first_view(&self) -> View {
        let is_about_searches = self.rival.is_some() || self.search != Strategy::default();
        match self.opened {
            Some(_) if self.is_drawing => View::Edit,
            None if !is_about_searches => View::Carve,
            _ => View::Search,
        }
    }

    /// What to call the map once it has been edited.
    pub fn name(&self) -> &str {
        self.opened
            .as_ref()
            .map_or("My drawing", |opened| opened.name())
    }

    /// The names and values that ask for this setup, as flags or in a link.
    pub(crate) fn pairs(&self) -> Vec<(&'static str, String)> {
        let mut pairs = vec![("mode", "lab".into())];
        if self.opened.is_none() {
            pairs.extend(self.options.pairs());
        }
        pairs.push(("search", self.search.name().into()));
        pairs.extend(self.rival.map(|rival| ("rival", rival.name().into())));
        pairs
    }
}

/// A way to look at the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    pub const ALL: [Self; 4] = [Self::Carve, Self::Search, Self::Edit, Self::Heat];

    /// The name to show on screen.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Carve => "Carve",
            Self::Search => "Search",
            Self::Edit => "Edit",
            Self::Heat => "Heat",
        }
    }
}
