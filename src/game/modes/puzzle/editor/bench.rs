//! The level that is being drawn. It is saved as it changes, and waits here while it is tried.

use bevy::prelude::*;

use crate::game::base::{
    Exhibit, Exhibited, Intent, Load, Loaded, MapChanged, Notice, OpenDraft, Purpose, Saves,
    Session, TimeSlice,
};
use crate::game::modes::puzzle::wanted::{opening, spec_of, wanted};
use crate::game::shell::autosave::LONGEST_WAIT;
use crate::game::shell::ending::forget_try;
use crate::generate::Algorithm;
use crate::map::{Grid, Pos};
use crate::modes::puzzle::{Brush, Editor, OWN_SCENERY, Verdict, Wanted, floor_plan};
use crate::msg;
use crate::puzzle::{Layout, Level, LevelError, Unsolved};
use crate::session::GameSpec;
use crate::session::storage::DrawingSession;
use crate::text::Message;

pub fn plugin(app: &mut App) {
    app.add_observer(open).add_observer(open_draft);
}

/// The editor, and what the player holds.
#[derive(Resource)]
pub struct Bench {
    /// The model.
    pub editor: Editor,
    /// What the level is called.
    pub name: String,
    /// What a stroke paints.
    pub brush: Brush,
    /// The square that a key would paint, once there is one.
    pub cursor: Option<Pos>,
    /// Whether the answer is drawn.
    pub shows_route: bool,
    entry: DrawingSession,
    /// The layout and the name that the screen and the store were last told of.
    published: (Layout, String),
}

/// Its floor and walls.
pub struct Plan(Grid);

impl Exhibited for Plan {
    fn grid(&self) -> &Grid {
        &self.0
    }

    fn scenery(&self) -> Option<Algorithm> {
        Some(OWN_SCENERY)
    }
}

fn draft(layout: &Layout, name: &str) -> Option<GameSpec> {
    spec_of(&Wanted::Editor(Some((layout.clone(), name.into())))).ok()
}

impl Bench {
    fn new(editor: Editor, name: String) -> Option<Self> {
        Some(Self {
            entry: DrawingSession::of_draft(&name, &draft(editor.layout(), "")?),
            published: (editor.layout().clone(), name.clone()),
            editor,
            name,
            brush: Brush::default(),
            cursor: None,
            shows_route: false,
        })
    }

    /// The level, or why it cannot be played.
    pub fn level(&self) -> Result<Level, Message> {
        match self.editor.verdict() {
            Verdict::Known(level, Ok(_)) => Ok((**level).clone().named(&self.name)),
            Verdict::Known(_, Err(Unsolved::NoWayOut)) => Err(msg!("puzzle-no-way-out")),
            Verdict::Known(_, Err(Unsolved::TooManyStates)) => {
                Err(msg!("puzzle-editor-too-tangled"))
            }
            Verdict::Thinking(_) => Err(msg!("puzzle-editor-thinking")),
            Verdict::Faulty(LevelError::LonePortal(..)) => Err(msg!("puzzle-editor-lone-portal")),
            Verdict::Faulty(LevelError::TooMany { limit, .. }) => {
                Err(msg!("puzzle-editor-too-many", limit))
            }
            Verdict::Faulty(other) => Err(other.message()),
        }
    }

    fn holds(&self, layout: &Layout, name: &str) -> bool {
        // A level trims its name.
        self.editor.layout() == layout && self.name.trim() == name.trim()
    }
}

/// Does what `then` makes of the level, or says why there is none yet.
pub fn with_level(then: fn(Level) -> Intent) -> Intent {
    Intent::run(
        move |world| match world.get_resource::<Bench>().map(Bench::level) {
            Some(Ok(level)) => then(level).apply(world),
            Some(Err(cause)) => world.trigger(Notice(cause)),
            None => {}
        },
    )
}

/// Opens the editor on what it last held, or else on an empty room.
pub fn editing() -> Intent {
    Intent::run(|world| {
        let held = world
            .get_resource::<Bench>()
            .map(|bench| (bench.editor.layout().clone(), bench.name.clone()));
        opening(Wanted::Editor(held)).apply(world);
    })
}

/// Opens the editor on the level that is being played.
pub fn editing_what_is_played() -> Intent {
    Intent::run(|world| {
        let session = world.resource::<Session>();
        let Some(Wanted::Custom(level)) = wanted(session) else {
            return;
        };
        // A try at one's own level is not worth a place among the saves.
        if world
            .get_resource::<Bench>()
            .is_some_and(|bench| bench.holds(level.layout(), level.name()))
        {
            forget_try(world);
        }
        opening(Wanted::Editor(Some((
            level.layout().clone(),
            level.name().into(),
        ))))
        .apply(world);
    })
}

fn open(
    _: On<Loaded>,
    mut commands: Commands,
    mut exhibit: ResMut<Exhibit>,
    bench: Option<Res<Bench>>,
    session: Res<Session>,
) {
    let Some(Wanted::Editor(draft)) = wanted(&session) else {
        return;
    };
    let is_resumed = bench
        .zip(draft.as_ref())
        .is_some_and(|(bench, (layout, name))| bench.holds(layout, name));
    let (editor, name) = draft.map_or_else(default, |(layout, name)| (Editor::new(&layout), name));
    exhibit.shown = Some(Box::new(Plan(floor_plan(editor.layout()).grid)));
    if let Some(bench) = Bench::new(editor, name).filter(|_| !is_resumed) {
        commands.insert_resource(bench);
    }
    info!("editor opened");
}

/// Its name is its entry's, since My mazes may have changed that.
fn open_draft(saved: On<OpenDraft>, mut commands: Commands) {
    if let Ok(Wanted::Editor(Some((layout, _)))) = Wanted::read(&saved.0.setup().options) {
        commands.trigger(Load {
            spec: draft(&layout, &saved.1),
            purpose: Purpose::Play,
            entry: saved.2.clone(),
            ..default()
        });
    }
}

/// Tells the screen, the page's address and the store of any change.
pub fn publish(
    bench: ResMut<Bench>,
    mut exhibit: ResMut<Exhibit>,
    mut session: ResMut<Session>,
    mut saves: ResMut<Saves>,
    mut changes: MessageWriter<MapChanged>,
    slice: TimeSlice,
) {
    let Bench {
        editor,
        name,
        entry,
        published,
        ..
    } = bench.into_inner();
    exhibit.is_busy = slice.run(|budget| editor.think(budget)).is_pending();
    let layout = editor.layout();
    if (layout, &*name) == (&published.0, &published.1) {
        return;
    }
    let plan = floor_plan(layout);
    draft(layout, "").inspect(|spec| saves.store().post_draft(entry, spec, &plan));
    if *name != published.1 {
        saves.store().rename(entry.id(), name);
    }
    saves.write_within(LONGEST_WAIT);
    session.describe(draft(layout, name), None);
    exhibit.shown = Some(Box::new(Plan(plan.grid)));
    changes.write(MapChanged);
    *published = (layout.clone(), name.clone());
}
