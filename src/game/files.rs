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
use super::{FrameSet, platform};
use crate::formats::{self, Format, OpenOptions};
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

/// The player has handed the game a file.
#[derive(Event, Clone)]
pub struct FileReceived {
    /// Its name, without any folder.
    pub name: String,
    /// What is in it.
    pub bytes: Arc<[u8]>,
    /// Whether to swap wall and floor.
    pub invert: bool,
}

/// The map of the file last received, while the player decides what to do with it.
#[derive(Resource)]
pub struct Offer {
    file: FileReceived,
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
    match formats::open(
        &file.bytes,
        &OpenOptions {
            invert: file.invert,
            ..default()
        },
    ) {
        Ok(opened) => {
            let map = OpenedMap::new(opened.map, &file.name);
            let par = map.par().map_or("none".into(), |par| par.to_string());
            info!("file read size={} par={par}", map.map().grid.size());
            commands.insert_resource(Offer {
                file: file.clone(),
                map,
                remark: opened.remark,
            });
            menus.open(Menu::Offer);
        }
        Err(problem) => {
            info!("file refused: {problem}");
            commands.trigger(Notice::new(format!("Cannot open {}: {problem}", file.name)));
        }
    }
}

fn take_offer(mut commands: Commands, mut orders: MessageReader<Order>, offer: Option<Res<Offer>>) {
    for (order, offer) in orders
        .read()
        .filter_map(|order| Some((order, offer.as_ref()?)))
    {
        match order {
            Order::PlayOffer => commands.trigger(Start(Launch::Opened {
                map: offer.map.clone(),
                fog: false,
            })),
            Order::StudyOffer => {
                commands.trigger(Start(Launch::Lab(LabSetup::opened(offer.map.clone()))))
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
