//! Maps in and out of the game: a file that is dropped or chosen, and Export.

use std::sync::Arc;

use bevy::prelude::*;

use super::generation::{CurrentMap, Purpose};
use super::input::Order;
use super::keeping::BackupReceived;
use super::modes::Start;
use super::player::Turns;
use super::ui::Notice;
use super::ui::menu::{Menu, Menus};
use super::ui::theme::abridged;
use super::{FrameSet, platform};
use crate::formats::{self, Ambiguity, Format, OpenError, OpenOptions, Opened};
use crate::generate::MapOptions;
use crate::lab::LabSetup;
use crate::launch::Launch;
use crate::map::Size;
use crate::opened::OpenedMap;
use crate::rules::Action;
use crate::search::shortest_route;
use crate::storage;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ExportForm>()
        .add_observer(offer_file)
        .add_systems(PreUpdate, (take_offer, export).in_set(FrameSet::Orders));
}

/// The cause of a refusal matters more than all of a name.
const LONGEST_NAME: usize = 24;

/// The player has handed the game a file, or pasted something.
#[derive(Event, Clone)]
pub struct FileReceived {
    /// Its name, without any folder.
    pub name: String,
    /// What is in it.
    pub bytes: Arc<[u8]>,
    /// The picture's size, if it has been decoded already, to four bytes a pixel.
    pub pixels: Option<Size>,
    /// Whether to swap wall and floor.
    pub invert: bool,
}

impl FileReceived {
    /// What stands for a file's name when there is none.
    pub const PASTED: &str = "Pasted maze";

    /// A file that is to be read as it stands.
    pub fn new(name: impl Into<String>, bytes: impl Into<Arc<[u8]>>, pixels: Option<Size>) -> Self {
        Self {
            name: name.into(),
            bytes: bytes.into(),
            pixels,
            invert: false,
        }
    }

    fn open(&self) -> Result<Opened, OpenError> {
        let options = OpenOptions {
            invert: self.invert,
            ..default()
        };
        match self.pixels {
            Some(size) => formats::open_pixels(size.width, size.height, &self.bytes, &options),
            None => formats::open(&self.bytes, &options),
        }
    }
}

/// The ways to read the file last received, while the player decides what to do with it.
#[derive(Resource)]
pub struct Offer {
    file: FileReceived,
    /// What the file leaves open, if there is more than one.
    pub doubt: Option<String>,
    /// There is at least one.
    pub readings: Vec<Reading>,
}

/// One way to read a file.
pub struct Reading {
    /// What sets it apart from the others.
    pub label: String,
    /// The map.
    pub map: Arc<OpenedMap>,
    /// What the file left to be chosen.
    pub remark: Option<String>,
}

/// What Export will write.
#[derive(Resource)]
pub struct ExportForm {
    /// The format.
    pub format: Format,
    /// Whether to draw the shortest route.
    pub solution: bool,
}

impl Default for ExportForm {
    fn default() -> Self {
        Self {
            format: Format::Svg,
            solution: false,
        }
    }
}

/// Touches nothing but the menus, so a bad file leaves the level as it was.
fn offer_file(file: On<FileReceived>, mut commands: Commands, mut menus: ResMut<Menus>) {
    if storage::is_backup(&file.bytes) {
        return commands.trigger(BackupReceived(String::from_utf8_lossy(&file.bytes).into()));
    }
    let (doubt, readings) = match file.open() {
        Ok(opened) => (None, vec![(String::new(), opened)]),
        Err(OpenError::Ambiguous(Ambiguity { cause, readings })) => (
            Some(cause),
            readings
                .into_iter()
                .map(|reading| (reading.label, reading.opened))
                .collect(),
        ),
        Err(problem) => {
            info!("file refused: {problem}");
            let name = abridged(&file.name, LONGEST_NAME);
            return commands.trigger(Notice::new(format!(
                "Cannot open {name}: {}",
                problem.cause()
            )));
        }
    };
    let read = |(label, Opened { map, remark })| {
        let map = OpenedMap::new(map, &file.name);
        let par = map.par().map_or("none".into(), |par| par.to_string());
        info!("file read size={} par={par}", map.map().grid.size());
        Reading { label, map, remark }
    };
    let readings = readings.into_iter().map(read).collect();
    // The pages of the last file would now show this one's readings.
    menus.close_from(|menu| matches!(menu, Menu::Open | Menu::Readings | Menu::Offer(_)));
    menus.open(if doubt.is_some() {
        Menu::Readings
    } else {
        Menu::Offer(0)
    });
    commands.insert_resource(Offer {
        file: file.clone(),
        doubt,
        readings,
    });
}

fn take_offer(mut commands: Commands, mut orders: MessageReader<Order>, offer: Option<Res<Offer>>) {
    let Some(offer) = offer else {
        return orders.clear();
    };
    let map = |index: usize| offer.readings[index].map.clone();
    for &order in orders.read() {
        match order {
            Order::PlayOffer(index) => commands.trigger(Start(Launch::Opened {
                map: map(index),
                fog: false,
            })),
            Order::StudyOffer(index) => {
                commands.trigger(Start(Launch::Lab(LabSetup::opened(map(index)))))
            }
            Order::InvertOffer => commands.trigger(FileReceived {
                invert: !offer.file.invert,
                ..offer.file.clone()
            }),
            _ => {}
        }
    }
}

/// Whether the solution would tell the player something that they are still working out.
pub fn would_spoil(map: &CurrentMap) -> bool {
    let level = map
        .live_game()
        .filter(|_| map.purpose == Purpose::Play)
        .map(|game| game.level());
    level.is_some_and(|level| !level.is_assisted())
}

fn export(
    mut commands: Commands,
    mut orders: MessageReader<Order>,
    mut turns: Turns,
    form: Res<ExportForm>,
) {
    for _ in orders.read().filter(|&&order| order == Order::Export) {
        let current = turns.map();
        let Some(map) = current.finished() else {
            return commands.trigger(Notice::new("The map is still being made."));
        };
        let route = form
            .solution
            .then(|| shortest_route(&map.grid, map.entrance, map.exit));
        if route == Some(None) {
            return commands.trigger(Notice::new("This map has no route, so it has no solution."));
        }
        let options = current
            .options()
            .filter(|_| current.lab().is_none_or(|lab| lab.is_generated()));
        let (route, seed) = (route.flatten(), options.map(MapOptions::seed));
        let files = |stem: &str| formats::export(form.format, map, route.as_ref(), seed, stem);
        let stem = file_stem(options, map.grid.size(), form.solution);
        commands.trigger(Notice::new(platform::deliver(&stem, files)));
        if form.solution && would_spoil(current) {
            turns.apply(Action::CallThread);
        }
    }
}

/// A worksheet and its answer differ by one word, so that they can be told apart and paired up.
fn file_stem(options: Option<&MapOptions>, size: Size, has_solution: bool) -> String {
    const LONGEST_SEED: usize = 20;
    let kind = if has_solution {
        "clew-solution"
    } else {
        "clew"
    };
    let Some(options) = options else {
        return format!("{kind}-map-{size}");
    };
    // A seed may be any text, and a file's name may not.
    let seed = options.seed().to_string();
    let seed: String = seed
        .chars()
        .filter(char::is_ascii_alphanumeric)
        .take(LONGEST_SEED)
        .collect();
    format!("{kind}-{}-{size}-{seed}", options.algorithm())
}
