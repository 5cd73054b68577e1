//! The Print page: choosing a book beside a preview of its pages.

use bevy::prelude::*;
use strum::VariantArray;

use super::printing::{Press, PrintForm, Progress, run_press, save_book};
use crate::book::{Grades, Plan};
use crate::game::base::{
    Control, Field, FrameSet, Intent, Menu, MenuKind, Menus, Row, Seeds, WebSite, back, button,
    choice, on_off, opener, turned,
};
use crate::grade::Grade;
use crate::msg;
use crate::paper::{Paper, WallThickness};
use crate::text::Message;

pub fn plugin(app: &mut App) {
    let is_open = |menus: Res<Menus>| {
        menus
            .top()
            .is_some_and(|menu| [PRINT, MORE].contains(&menu))
    };
    app.init_resource::<WebSite>()
        .init_resource::<PrintForm>()
        .init_resource::<Press>()
        .add_systems(
            PreUpdate,
            run_press.after(FrameSet::Intents).run_if(is_open),
        );
}

pub const PRINT: Menu = Menu::new("print", MenuKind::Easel, rows);
const MORE: Menu = Menu::new("print-more", MenuKind::Easel, more_rows);

const COUNTS: [usize; 9] = [1, 4, 6, 12, 20, 30, 50, 75, 100];
const WALLS: [u8; 5] = [4, 8, 12, 20, 30];

/// The preview, and whatever is wrong.
fn first_rows(world: &World) -> Vec<Row> {
    let press = world.resource::<Press>();
    [Row::Sheet(press.preview.clone())]
        .into_iter()
        .chain(press.problem().map(Row::Problem))
        .collect()
}

fn turned_grade(grade: Grade, by: isize) -> Grade {
    turned(&Vec::from_iter(Grade::all()), grade, by)
}

fn rows(world: &World, _: usize) -> Vec<Row> {
    let (form, setting) = (world.resource::<PrintForm>(), choice::<PrintForm>);
    let grade = |grade: Grade| msg!("grade", grade = grade.get());
    let title = Field {
        text: form.title.clone(),
        when_empty: msg!("book-untitled"),
        prompt: msg!("print-title"),
        edit: |world, _, text| world.resource_mut::<PrintForm>().title = text,
    };
    let page = match world.resource::<Press>().progress() {
        Progress::Made { page, pages } => msg!("print-page-of", page, pages),
        Progress::Making { done } => msg!("percent", share = done * 100 / form.count),
        Progress::Stopped => Message::default(),
    };
    let controls = [
        choice(msg!("print-page"), page, Press::turn_page),
        setting(
            msg!("print-mazes"),
            Message::verbatim(form.count),
            |it, by| it.count = turned(&COUNTS, it.count, by),
        ),
        // Either end of the range pushes the other along.
        setting(
            msg!("print-from"),
            grade(form.grades.easiest()),
            |it, by| {
                let easiest = turned_grade(it.grades.easiest(), by);
                it.grades = Grades::between(easiest, it.grades.hardest().max(easiest));
            },
        ),
        setting(msg!("print-to"), grade(form.grades.hardest()), |it, by| {
            let hardest = turned_grade(it.grades.hardest(), by);
            it.grades = Grades::between(it.grades.easiest().min(hardest), hardest);
        }),
        Row::Control(msg!("print-title"), Control::Field(title)),
        button(msg!("print-save"), Intent::run(save_book)),
        opener(msg!("print-more"), MORE),
        back(),
    ];
    first_rows(world).into_iter().chain(controls).collect()
}

fn more_rows(world: &World, _: usize) -> Vec<Row> {
    let (form, setting) = (world.resource::<PrintForm>(), choice::<PrintForm>);
    let shuffle = Intent::run(|world| {
        let seed = world.resource_mut::<Seeds>().fresh();
        world.resource_mut::<PrintForm>().seed = Some(seed);
    });
    let controls = [
        setting(
            msg!("print-paper"),
            Message::of("paper", form.paper),
            |it, by| it.paper = turned(Paper::VARIANTS, it.paper, by),
        ),
        setting(
            msg!("print-per-page"),
            Message::verbatim(form.per_page),
            |it, by| {
                it.per_page = turned(&Vec::from_iter(1..=Plan::MOST_PER_PAGE), it.per_page, by)
            },
        ),
        setting(
            msg!("print-walls"),
            msg!("percent", share = form.walls.percent()),
            |it, by| {
                it.walls =
                    WallThickness::new(turned(&WALLS, it.walls.percent(), by)).unwrap_or_default()
            },
        ),
        setting(msg!("print-puzzles"), on_off(form.has_puzzles), |it, _| {
            it.has_puzzles ^= true
        }),
        button(msg!("print-shuffle"), shuffle),
        back(),
    ];
    first_rows(world).into_iter().chain(controls).collect()
}
