//! Maps in and out of the game: a file that is dropped or chosen, and Export.

use std::sync::Arc;

use bevy::prelude::*;

use super::generation::CurrentMap;
use super::input::Order;
use super::modes::Start;
use super::ui::Notice;
use super::ui::menu::{Menu, Menus};
use super::{FrameSet, platform};
use crate::formats::{self, Format, OpenOptions};
use crate::lab::LabSetup;
use crate::launch::Launch;
use crate::opened::OpenedMap;
use crate::search::shortest_route;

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

fn export(
    mut commands: Commands,
    mut orders: MessageReader<Order>,
    current: Res<CurrentMap>,
    form: Res<ExportForm>,
) {
    for _ in orders.read().filter(|&&order| order == Order::Export) {
        let Some(map) = current.finished() else {
            return commands.trigger(Notice::new("The map is still being made."));
        };
        let route = form
            .solution
            .then(|| shortest_route(&map.grid, map.entrance, map.exit))
            .flatten();
        let options = current
            .options()
            .filter(|_| current.lab().is_none_or(|lab| !lab.is_edited()));
        // The name leaves out the seed, which may be any text.
        let stem = format!(
            "clew-{}-{}",
            options.map_or("map", |options| options.algorithm().name()),
            map.grid.size()
        );
        let files = |stem: &str| {
            formats::export(
                form.format,
                map,
                route.as_ref(),
                options.map(|options| options.seed()),
                stem,
            )
        };
        commands.trigger(Notice::new(platform::deliver(&stem, files)));
    }
}
