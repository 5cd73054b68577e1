//! The Lab's screen. [`crate::modes::lab`] is the model; this plays its timeline and draws it.

pub mod choices;
pub mod code_panel;
pub mod controls;
pub mod costs;
pub mod cursor;
pub mod desk;
pub mod keys;
pub mod landmarks;
pub mod lessons;
pub mod maker;
pub mod marks;
pub mod orders;
pub mod pages;
pub mod pointer;
pub mod readout;
pub mod routes;
pub mod transport;

use std::task::Poll;

use bevy::prelude::*;

use self::code_panel::CodePanel;
use self::cursor::Cursor;
use self::lessons::{Question, spec_of};
use self::pointer::Grip;
use self::transport::Transport;
use crate::game::base::{
    Exhibit, Exhibited, FrameSet, LevelScopeAppExt, Load, Loaded, MapChanged, MapShown,
    OpenDrawing, Panes, Purpose, Saves, Screen, Session, TimeSlice,
};
use crate::game::shell::autosave::LONGEST_WAIT;
use crate::game::view::layout::MapArea;
use crate::map::{Grid, Map};
use crate::modes::lab::{EditCount, Lab, LabMode, LabSetup, View as LabView};

use crate::session::storage::DrawingSession;
use crate::shape::Maze;

pub fn plugin(app: &mut App) {
    let act = (
        orders::take_orders,
        cursor::steer,
        pointer::point,
        transport::play,
        work,
        keep_drawing,
    );
    let draw = (
        landmarks::draw_ends,
        routes::draw_routes,
        costs::label_tiles,
        log_ends,
    );
    app.init_resource::<CodePanel>()
        .init_level_resource::<Transport>()
        .init_level_resource::<Question>()
        .init_level_resource::<Cursor>()
        .init_level_resource::<Grip>()
        .init_level_resource::<Shown>()
        .init_level_resource::<Drawing>()
        .add_plugins((marks::plugin, desk::plugin, keys::plugin, pages::plugin))
        .add_observer(open)
        .add_observer(open_drawing)
        .add_observer(log_opening)
        .add_systems(
            Update,
            (
                act.chain().in_set(FrameSet::Act),
                code_panel::mark_next.in_set(FrameSet::DescribeMode),
                draw.in_set(FrameSet::Draw),
            )
                .run_if(in_state(Screen::Workbench)),
        );
}

impl Exhibited for Lab {
    fn grid(&self) -> &Grid {
        self.grid()
    }

    fn shape(&self) -> Option<&Maze> {
        self.shape()
    }

    fn is_generated(&self) -> bool {
        self.is_generated()
    }

    fn is_unsolvable(&self) -> bool {
        self.par() == Poll::Ready(None)
    }

    fn finished(&self) -> Option<&Map> {
        // A shape is exported as it is on show.
        self.map().filter(|_| {
            self.shape().is_none()
                || self.goal().is_some()
                    && (self.view() != LabView::Carve || self.length() == Some(self.step()))
        })
    }
}

fn open(
    _: On<Loaded>,
    mut exhibit: ResMut<Exhibit>,
    mut transport: ResMut<Transport>,
    mut panel: ResMut<CodePanel>,
    session: Res<Session>,
) {
    if let Some(setup) = session
        .spec()
        .filter(|_| session.is_of(&LabMode))
        .and_then(|spec| LabSetup::read(spec.setup()).ok())
    {
        (transport.is_playing, panel.pane) = (setup.step.is_none(), 0);
        exhibit.shown = Some(Box::new(Lab::new(setup)));
    }
}

fn open_drawing(drawing: On<OpenDrawing>, mut commands: Commands) {
    let setup = LabSetup::opened(drawing.0.clone());
    commands.trigger(Load {
        spec: spec_of(&setup).ok(),
        purpose: Purpose::Play,
        entry: drawing.1.clone(),
        ..default()
    });
    // Not in the spec, or the mazes that follow this drawing would open on Edit too.
    commands.queue(|world: &mut World| {
        if let Some(lab) = world.resource_mut::<Exhibit>().get_mut::<Lab>() {
            lab.set_view(LabView::Edit);
        }
    });
}

/// The edits that have been saved, and where to.
#[derive(Resource, Default)]
struct Drawing(EditCount, Option<DrawingSession>);

fn keep_drawing(mut drawing: ResMut<Drawing>, mut saves: ResMut<Saves>, exhibit: Res<Exhibit>) {
    let Some((lab, map)) = exhibit.get::<Lab>().and_then(|lab| Some((lab, lab.map()?))) else {
        return;
    };
    let (before, opened) = (
        std::mem::replace(&mut drawing.0, lab.edits()),
        &lab.setup().opened,
    );
    if before == lab.edits() {
        return;
    }
    let name = opened.as_ref().map_or("", |opened| opened.name());
    // Blank is one key, and its undo does not outlast the window, so it starts another drawing.
    if before.blanks != lab.edits().blanks {
        drawing.1 = Some(DrawingSession::new(name, None));
    }
    saves.store().post_drawing(
        drawing
            .1
            .get_or_insert_with(|| DrawingSession::new(name, opened.clone())),
        map,
    );
    saves.write_within(LONGEST_WAIT);
}

fn log_opening(_: On<MapShown>, session: Res<Session>) {
    session
        .spec()
        .filter(|_| session.is_of(&LabMode))
        .inspect(|spec| info!("lab opened {spec}"));
}

/// Logs what the Lab says whenever it comes to the end of something.
fn log_ends(exhibit: Res<Exhibit>, mut last: Local<String>) {
    let Some(lab) = exhibit
        .get::<Lab>()
        .filter(|lab| lab.is_caught_up() && lab.length() == Some(lab.step()))
    else {
        return;
    };
    let line = format!(
        "lab shows view={:?} step={} {}",
        lab.view(),
        lab.step(),
        lab.caption()
    );
    if line != *last {
        info!("{line}");
        *last = line;
    }
}

/// What the rest of the game has been told of the Lab.
#[derive(Resource, Default)]
struct Shown {
    tiles: Option<(u64, Panes)>,
    revision: u64,
    setup: Option<LabSetup>,
}

/// More steps than playing ever asks of one frame.
const LONG_JUMP: u64 = 200_000;

fn work(
    mut exhibit: ResMut<Exhibit>,
    mut shown: ResMut<Shown>,
    mut session: ResMut<Session>,
    mut changes: MessageWriter<MapChanged>,
    bench: Res<MapArea>,
    slice: TimeSlice,
) {
    let Some(lab) = exhibit.get_mut::<Lab>() else {
        return;
    };
    // Whatever is left undone is taken up again next frame.
    let _ = match lab.target() - lab.step().min(lab.target()) > LONG_JUMP {
        true => slice.hurry(|budget| lab.work(budget)),
        false => slice.run(|budget| lab.work(budget)),
    };
    let panes = if lab.panes() > 1 {
        Panes::two(lab.grid().size(), bench.0.size())
    } else {
        Panes::default()
    };
    let now = (lab.grid_revision(), panes);
    let is_busy = std::mem::replace(&mut shown.revision, lab.revision()) != lab.revision()
        || !lab.is_caught_up();
    if shown.setup.as_ref() != Some(lab.setup()) {
        let setup = shown.setup.insert(lab.setup().clone());
        session.describe(
            spec_of(setup).ok(),
            setup.opened.is_none().then(|| setup.options.clone()),
        );
    }
    (exhibit.panes, exhibit.is_busy) = (panes, is_busy);
    if shown.tiles.replace(now) != Some(now) {
        changes.write(MapChanged);
    }
}
