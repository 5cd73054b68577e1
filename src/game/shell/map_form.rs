//! The forms for choosing a map, or just a seed, for whichever mode opened them.

use bevy::prelude::*;

use super::shape_form::Shape;
use crate::game::base::{
    Control, Field, Intent, Menu, MenuKind, Menus, Row, Saves, Seeds, Session, Start, back, button,
    choice, on_off, turned,
};
use crate::game::view::layout::Layout;
use crate::generate::{Algorithm, MapRequest, SEED, SIZE, ShapedOptions};
use crate::grade::{Chooser, GRADE, Grade};
use crate::map::Size;
use crate::msg;
use crate::options::Options;
use crate::rules::OpenedMap;
use crate::rules::{FOG, Mode};
use crate::session::GameSpec;
use crate::shape::Mask;
use crate::text::Message;

pub fn plugin(app: &mut App) {
    app.init_resource::<MapForm>();
}

const MAP_FORM: Menu = Menu::new("map-form", MenuKind::Form, map_rows);
const SEED_FORM: Menu = Menu::new("seed-form", MenuKind::Form, seed_rows);

/// Few enough for a grade that an outline rules out to be given up within a frame or two.
const MOST_TRIES: usize = 120;
/// About those of the room between a window's bars.
const PROPORTIONS: Size = Size::new(5, 3);
const LOOPS: [u8; 5] = [0, 10, 25, 50, 100];

/// The map that was last chosen. The menu's index says which mode it is for.
#[derive(Resource, Default)]
struct MapForm {
    algorithm: Algorithm,
    grade: FormGrade,
    loops: u8,
    keys: u8,
    fog: bool,
    size: String,
    seed: String,
    problem: Option<Message>,
}

#[derive(Clone, Copy)]
struct FormGrade(Grade);

impl Default for FormGrade {
    /// The first that cannot be solved at a glance.
    fn default() -> Self {
        Self(const { Grade::new(3).unwrap() })
    }
}

fn place_of(world: &World, mode: &dyn Mode) -> usize {
    let mut modes = world.resource::<Saves>().store().modes().iter();
    modes
        .position(|other| other.name() == mode.name())
        .unwrap_or_default()
}

fn mode_at(world: &World, place: usize) -> &'static dyn Mode {
    world.resource::<Saves>().store().modes()[place]
}

/// The form for a map of `mode`.
pub fn map_form(world: &World, mode: &dyn Mode) -> Menu {
    MAP_FORM.at(place_of(world, mode))
}

/// The form for a seed of `mode`. It has the messages `pitch-MODE` and `set-out-MODE`.
pub fn seed_form(world: &World, mode: &dyn Mode) -> Menu {
    SEED_FORM.at(place_of(world, mode))
}

/// Starts `mode` on the map that was last chosen.
pub fn start_chosen_map(world: &World, mode: &dyn Mode) -> Intent {
    submitting(map_form(world, mode))
}

/// Opens the form on the map that is on show, so that only what is changed changes.
pub fn change_shown_map(world: &mut World) {
    let session = world.resource::<Session>();
    let Some(menu) = session.spec().map(|spec| map_form(world, spec.mode())) else {
        return;
    };
    if let Some(map) = session.options() {
        let (size, seed) = (map.size().to_string(), map.seed().to_string());
        let shape = Shape::of(&map.to_request());
        world.insert_resource(MapForm {
            algorithm: map.algorithm(),
            loops: map.loops(),
            keys: map.keys(),
            size,
            seed,
            ..default()
        });
        world.insert_resource(shape);
    }
    world.resource_mut::<Menus>().open(menu);
}

/// The options of a maze of `grade`, or the easiest above it that `request` allows, in the window's proportions.
/// The form follows, so that the title's next maze is as hard.
pub fn graded(world: &mut World, request: &MapRequest, grade: Grade) -> Result<Options, Message> {
    world.resource_mut::<MapForm>().grade.0 = grade;
    choose_for(world.resource(), request, None, grade)
}

fn choose_for(
    layout: &Layout,
    request: &MapRequest,
    picture: Option<&Mask>,
    grade: Grade,
) -> Result<Options, Message> {
    let proportions = if layout.is_portrait() {
        PROPORTIONS.transposed()
    } else {
        PROPORTIONS
    };
    let (chosen, grade) = Chooser {
        request,
        picture,
        proportions,
        most_tries: MOST_TRIES,
    }
    .at_least(grade)?;
    Ok(chosen.to_options().with(&GRADE, Some(grade)))
}

impl MapForm {
    fn changed(&mut self) -> &mut Self {
        self.problem = None;
        self
    }

    /// The generators that `shape` can have.
    fn algorithms(shape: &Shape) -> &'static [Algorithm] {
        if shape.has_mask() || shape.request().shaping_option().is_some() {
            &ShapedOptions::ALGORITHMS
        } else {
            &Algorithm::ALL
        }
    }

    /// The one that was chosen, if `shape` can have it.
    fn algorithm_for(&self, shape: &Shape) -> Algorithm {
        Some(self.algorithm)
            .filter(|it| Self::algorithms(shape).contains(it))
            .unwrap_or_default()
    }

    fn map_options(
        &self,
        layout: &Layout,
        shape: &Shape,
        seed: &Options,
    ) -> Result<Options, Message> {
        let request = MapRequest {
            algorithm: Some(self.algorithm_for(shape)),
            loops: Some(self.loops),
            keys: Some(self.keys),
            seed: seed.get(SEED)?,
            ..shape.request()
        };
        match self.size.trim() {
            "" => choose_for(
                layout,
                &request,
                shape.picture().map(|(_, mask)| mask),
                self.grade.0,
            ),
            typed => Ok(request.to_options().with(SIZE, Some(typed))),
        }
    }
}

fn spec_from(world: &World, menu: Menu, fresh_seed: &str) -> Result<GameSpec, Message> {
    let (form, shape, mode) = (
        world.resource::<MapForm>(),
        world.resource::<Shape>(),
        mode_at(world, menu.index),
    );
    let seed = Some(form.seed.trim())
        .filter(|seed| !seed.is_empty())
        .unwrap_or(fresh_seed);
    let seed = Options::default().with(SEED, Some(seed));
    if menu.name != MAP_FORM.name {
        return GameSpec::new(mode, seed, None);
    }
    // What is on show keeps the options that the form has no row for.
    let shown = world
        .resource::<Session>()
        .spec()
        .filter(|spec| spec.mode() == mode && !mode.is_a_game(&default()));
    let kept = shown
        .map(GameSpec::options_for_another_map)
        .unwrap_or_default();
    let kept = MapRequest::strip(kept, |name| MapRequest::SHAPING.contains(&name))
        .with(&GRADE, None::<Grade>);
    let options = form
        .map_options(world.resource(), shape, &seed)?
        .and(kept)
        .with(
            FOG,
            (form.fog && mode.is_a_game(&default())).then_some(true),
        );
    match shape.picture() {
        Some((name, mask)) => {
            let (map, options) = OpenedMap::in_outline(mask.clone(), name, options)?;
            GameSpec::new(mode, options, Some(map))
        }
        None => GameSpec::new(mode, options, None),
    }
}

fn submitting(menu: Menu) -> Intent {
    Intent::run(move |world| {
        let fresh = world.resource_mut::<Seeds>().fresh().to_string();
        match spec_from(world, menu, &fresh) {
            Ok(spec) => {
                // A typed seed is for one game: the next should be a different maze.
                world.resource_mut::<MapForm>().seed.clear();
                world.trigger(Start(Some(spec)));
            }
            Err(problem) => {
                world.resource_mut::<MapForm>().problem = Some(problem);
                world.resource_mut::<Menus>().open(menu);
            }
        }
    })
}

/// Each row comes with two lines about it, so that the menu keeps its height as the focus moves.
fn map_rows(world: &World, place: usize) -> Vec<Row> {
    let (form, setting, is_a_game) = (
        world.resource::<MapForm>(),
        choice::<MapForm>,
        mode_at(world, place).is_a_game(&default()),
    );
    let shape = world.resource::<Shape>();
    let (algorithm, algorithms) = (form.algorithm_for(shape), MapForm::algorithms(shape));
    let turn_algorithm = |by| {
        Intent::run(move |world| {
            world.resource_mut::<MapForm>().changed().algorithm = turned(algorithms, algorithm, by)
        })
    };
    let difficulty = if form.size.is_empty() {
        msg!("grade", grade = form.grade.0.get())
    } else {
        msg!("map-form-custom")
    };
    let size = Field {
        text: form.size.clone(),
        when_empty: msg!("map-form-to-suit"),
        prompt: msg!("map-form-size-such-as"),
        edit: |world, _, text| world.resource_mut::<MapForm>().changed().size = text,
    };
    let turn_difficulty = |it: &mut MapForm, by| {
        if std::mem::take(&mut it.changed().size).is_empty() {
            it.grade.0 = turned(&Vec::from_iter(Grade::all()), it.grade.0, by);
        }
    };
    let mut rows = vec![
        (
            Row::Control(
                msg!("generator"),
                Control::Choice(
                    Message::of("algorithm", algorithm),
                    [-1, 1].map(turn_algorithm),
                ),
            ),
            None,
        ),
        (
            setting(msg!("map-form-difficulty"), difficulty, turn_difficulty),
            Some(msg!("map-form-about-grade")),
        ),
        (
            setting(
                msg!("map-form-loops"),
                msg!("percent", share = form.loops),
                |it, by| it.changed().loops = turned(&LOOPS, it.loops, by),
            ),
            Some(msg!("map-form-about-loops")),
        ),
        (
            setting(
                msg!("map-form-keys"),
                Message::verbatim(form.keys),
                |it, by| it.changed().keys = turned(&[0, 1, 2, 3], it.keys, by),
            ),
            Some(msg!("map-form-about-keys")),
        ),
    ];
    let about_fog = msg!("map-form-about-fog");
    rows.extend(is_a_game.then(|| {
        (
            setting(msg!("map-form-fog"), on_off(form.fog), |it, _| {
                it.fog ^= true
            }),
            Some(about_fog),
        )
    }));
    rows.extend([
        (
            Row::Control(msg!("map-form-size"), Control::Field(size)),
            Some(msg!("map-form-about-size")),
        ),
        (seed_row(form), Some(msg!("map-form-about-seed"))),
        (shape.button(), Some(msg!("map-form-about-shape"))),
        (
            button(
                if is_a_game {
                    msg!("play")
                } else {
                    msg!("map-form-show")
                },
                submitting(MAP_FORM.at(place)),
            ),
            None,
        ),
        (back(), None),
    ]);
    let about = rows
        .get(world.resource::<Menus>().focus())
        .and_then(|(_, about)| about.clone());
    let about = Row::Aside(about.unwrap_or_else(|| Message::of("algorithm-about", algorithm)));
    [form.problem.clone().map_or(about, Row::Problem)]
        .into_iter()
        .chain(rows.into_iter().map(|(row, _)| row))
        .collect()
}

fn seed_rows(world: &World, place: usize) -> Vec<Row> {
    let name = mode_at(world, place).name();
    vec![
        Row::Heading(Message::of("mode", name)),
        Row::Note(Message::of("pitch", name)),
        button(
            Message::of("set-out", name),
            submitting(SEED_FORM.at(place)),
        ),
        seed_row(world.resource()),
        back(),
    ]
}

fn seed_row(form: &MapForm) -> Row {
    let edit = |world: &mut World, _, text| world.resource_mut::<MapForm>().changed().seed = text;
    let field = Field {
        text: form.seed.clone(),
        when_empty: msg!("map-form-random"),
        prompt: msg!("map-form-seed-any-number"),
        edit,
    };
    Row::Control(msg!("seed"), Control::Field(field))
}
