//! The form that asks for a generated puzzle.

use bevy::prelude::*;

use super::look::emblem;
use super::wanted::spec_of;
use crate::game::base::{
    Control, Field, Intent, Menu, MenuKind, Row, Seeds, Swatch, back, button, choice, opener,
    turned,
};
use crate::game::shell::scenes::starting;
use crate::grade::Grade;
use crate::map::{Direction, Key};
use crate::modes::puzzle::Wanted;
use crate::msg;
use crate::puzzle::{Element, Elements, Portal, Request, Tile};
use crate::text::Message;

pub fn plugin(app: &mut App) {
    app.insert_resource(PuzzleForm {
        elements: Elements::of(&[Element::Ice, Element::Boulders]),
        grade: FIRST_GRADE,
        seed: String::new(),
    });
}

pub const FORM: Menu = Menu::new("puzzle-form", MenuKind::Form, rows);
const FIRST_GRADE: Grade = Grade::BOTS_BEST;

/// What was last chosen.
#[derive(Resource)]
struct PuzzleForm {
    elements: Elements,
    grade: Grade,
    seed: String,
}

pub fn generate_button() -> Row {
    opener(msg!("puzzle-generate"), FORM)
}

/// Starts a puzzle of these elements and this grade, from a new seed.
pub fn generating(elements: Elements, grade: Grade) -> Intent {
    starting(move |world| {
        let seed = world.resource_mut::<Seeds>().fresh();
        spec_of(&Wanted::Generated(Request {
            elements,
            grade,
            seed,
        }))
    })
}

fn tile_of(element: Element) -> Tile {
    match element {
        Element::Ice => Tile::Ice,
        Element::Arrows => Tile::Arrow(Direction::East),
        Element::Portals => Tile::Portal(Portal::One),
        Element::Gates => Tile::ShutGate,
        Element::Cracks => Tile::Crack,
        Element::Boulders => Tile::Boulder,
        Element::Keys => Tile::Key(Key::A),
        Element::Minotaur => Tile::Minotaur,
    }
}

fn toggle(element: Element, chosen: Elements) -> Row {
    let is_on = chosen.contains(element);
    let flip = Intent::run(move |world| {
        let elements = &mut world.resource_mut::<PuzzleForm>().elements;
        // With none it would be no puzzle.
        *elements = match elements.contains(element) {
            true if elements.len() > 1 => elements.without(element),
            _ => elements.with(element),
        };
    });
    Row::Control(
        Message::of("puzzle-element", element.name()),
        Control::Toggle(flip, Swatch::Cell(emblem(tile_of(element))), is_on),
    )
}

fn rows(world: &World, _: usize) -> Vec<Row> {
    let form = world.resource::<PuzzleForm>();
    let submit = starting(|world| {
        let fresh = world.resource_mut::<Seeds>().fresh();
        let mut form = world.resource_mut::<PuzzleForm>();
        // A typed seed is for one puzzle: the next should be another.
        let seed = std::mem::take(&mut form.seed)
            .trim()
            .parse()
            .unwrap_or(fresh);
        spec_of(&Wanted::Generated(Request {
            elements: form.elements,
            grade: form.grade,
            seed,
        }))
    });
    let seed = Field {
        text: form.seed.clone(),
        when_empty: msg!("map-form-random"),
        prompt: msg!("map-form-seed-any-number"),
        edit: |world, _, text| world.resource_mut::<PuzzleForm>().seed = text,
    };
    let mut rows = vec![
        Row::Heading(msg!("puzzle-generate")),
        button(msg!("play"), submit),
        choice(
            msg!("puzzle-grade"),
            msg!("puzzle-grade-of", grade = form.grade.get()),
            |form: &mut PuzzleForm, by| {
                form.grade = turned(&Vec::from_iter(Grade::all()), form.grade, by)
            },
        ),
    ];
    rows.extend(Element::ALL.map(|element| toggle(element, form.elements)));
    rows.extend([Row::Control(msg!("seed"), Control::Field(seed)), back()]);
    rows
}
