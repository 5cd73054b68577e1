//! Lays the Lab out: buttons above the map, words and controls beneath it, and the code where it fits.

use bevy::prelude::*;

use super::code_panel::{self, CodePanel};
use super::lessons::Question;
use super::maker::{LINE, Maker, has_room_for_code};
use super::readout::Readout;
use super::{marks, readout};
use crate::game::base::{Exhibit, FrameSet, LevelScoped, Screen};
use crate::game::view::art::Art;
use crate::game::view::layout::{Layout, MapSpace};
use crate::game::view::theme::{CORAL, CREAM, GOLD, INK, LEAF, LILAC, Tier, row, whole_window};
use crate::game::view::ui::notice::NoticeSlot;
use crate::game::view::ui::pointing::Target;
use crate::modes::lab::{Brush, Lab, LabSetup, Lesson, Stage, View as LabView};

pub fn plugin(app: &mut App) {
    let update = (
        readout::update_words,
        readout::update_timeline,
        code_panel::update_code,
        code_panel::update_frontier,
    );
    app.add_systems(
        Update,
        (code_panel::watch_for_notice, spawn_desk, update)
            .chain()
            .run_if(in_state(Screen::Workbench))
            .in_set(FrameSet::Draw),
    );
}

/// The canvas widths, in units, at which a caption takes one line and two.
const CAPTION_WIDTHS: [f32; 2] = [470.0, 250.0];
/// The height at which the legend fits beside the map too.
const ROOM_FOR_LEGEND: f32 = 205.0;
/// The height at which the code fits under the map as well as the words.
const ROOM_FOR_BOTH: f32 = 460.0;

/// A lesson's words are harder to read in longer lines.
const LONGEST_LINE: f32 = 400.0;

/// The root of the Lab's nodes, and all that decides which there are.
#[derive(Component, PartialEq)]
struct Desk {
    view: LabView,
    views: usize,
    marks: usize,
    setup: LabSetup,
    stage: Option<Stage>,
    pick: Option<usize>,
    brush: Brush,
    /// The pane whose code is shown.
    code: Option<usize>,
}

fn spawn_desk(
    mut commands: Commands,
    old: Option<Single<(Entity, &Desk)>>,
    exhibit: Res<Exhibit>,
    panel: Res<CodePanel>,
    question: Res<Question>,
    layout: Res<Layout>,
    art: Res<Art>,
) {
    let Some(lab) = exhibit.get::<Lab>() else {
        return;
    };
    let desk = Desk {
        view: lab.view(),
        views: lab.views().len(),
        marks: lab.legend().len(),
        setup: lab.setup().clone(),
        stage: lab.lesson().map(|(_, stage)| stage),
        pick: question.pick,
        brush: lab.brush(),
        code: panel.shown_pane(lab, &layout),
    };
    match old.map(Single::into_inner) {
        Some((_, old)) if *old == desk && !layout.is_changed() => return,
        Some((old, _)) => commands.entity(old).despawn(),
        None => {}
    }
    let root = Node {
        align_items: AlignItems::Stretch,
        ..whole_window()
    };
    let (layout, art, code, pick) = (&*layout, &*art, desk.code, desk.pick);
    commands
        .spawn((LevelScoped, desk, root, Tier::Hud.index()))
        .with_children(|root| Maker { lab, layout, art }.desk(root, code, pick));
}

fn bar(node: Node) -> impl Bundle {
    let node = Node {
        flex_shrink: 0.0,
        ..node
    };
    (node, BackgroundColor(INK), Target::Inert)
}

fn column(node: Node) -> impl Bundle {
    bar(Node {
        flex_direction: FlexDirection::Column,
        ..node
    })
}

impl Maker<'_> {
    fn desk(&self, root: &mut ChildSpawnerCommands, code: Option<usize>, pick: Option<usize>) {
        let is_side_by_side = has_room_for_code(self.layout) || self.has_words_beside();
        let [code_beside, code_beneath] =
            [true, false].map(|it| code.filter(|_| is_side_by_side == it));
        root.spawn(bar(row(0)))
            .with_children(|bar| self.top_bar(bar));
        let middle = Node {
            flex_grow: 1.0,
            min_height: px(0),
            ..default()
        };
        root.spawn(middle).with_children(|middle| {
            let left = Node {
                flex_direction: FlexDirection::Column,
                flex_grow: 1.0,
                flex_basis: px(0),
                min_width: px(0),
                ..default()
            };
            middle
                .spawn((left, children![self.map_space()]))
                .with_children(|left| {
                    if let Some(pane) = code_beside.filter(|_| self.is_very_short()) {
                        left.spawn(column(default()))
                            .with_children(|bar| self.frontier(bar, pane));
                    }
                });
            let side = |width| {
                column(Node {
                    width,
                    justify_content: JustifyContent::SpaceEvenly,
                    ..default()
                })
            };
            if let Some(pane) = code_beside {
                middle
                    .spawn(side(px(code_panel::WIDTH)))
                    .with_children(|side| {
                        self.code(side, pane);
                        if !self.is_very_short() {
                            self.frontier(side, pane);
                        }
                    });
            } else if self.has_words_beside() {
                middle
                    .spawn(side(percent(46)))
                    .with_children(|side| self.words(side));
            }
        });
        let bottom = Node {
            padding: UiRect::top(px(2)),
            ..default()
        };
        root.spawn(column(bottom)).with_children(|bar| {
            if let Some(pane) = code_beneath {
                self.code(bar, pane);
                self.frontier(bar, pane);
            }
            let has_room = code_beneath.is_none() || self.layout.canvas().y >= ROOM_FOR_BOTH;
            if has_room && !self.has_words_beside() {
                self.words(bar);
            }
            self.controls(bar, code.is_some(), pick);
        });
    }

    fn map_space(&self) -> impl Bundle + use<> {
        // Racing searches have their names above their maps.
        let top = if self.lab.panes() > 1 {
            LINE + 2.0
        } else {
            2.0
        };
        let space = Node {
            flex_grow: 1.0,
            flex_basis: px(0),
            min_width: px(0),
            min_height: px(0),
            justify_content: JustifyContent::Center,
            align_items: AlignItems::Start,
            margin: UiRect::all(px(2)).with_top(px(top)),
            ..default()
        };
        // Out of the flow, so that a notice does not move the map.
        let slot = Node {
            position_type: PositionType::Absolute,
            width: percent(100),
            justify_content: JustifyContent::Center,
            ..default()
        };
        let notice = children![NoticeSlot::OverMap.bundle(self.art)];
        (MapSpace, space, children![(slot, notice)])
    }

    fn words(&self, bar: &mut ChildSpawnerCommands) {
        match self.lab.lesson() {
            Some((lesson, Stage::Predicting | Stage::Explained)) => self.lesson_words(bar, lesson),
            // On a phone the two maps need the room more than a caption does.
            Some(_) if !self.layout.is_wide() && self.lab.panes() > 1 => {
                for pane in 0..self.lab.panes() {
                    bar.spawn((Readout::Tally(pane), self.art.paragraph("", LILAC)));
                }
                self.legend(bar);
            }
            _ => {
                self.readouts(bar);
                self.legend(bar);
            }
        }
    }

    /// The question, or else the answer and why.
    fn lesson_words(&self, bar: &mut ChildSpawnerCommands, lesson: Lesson) {
        let words = match self.lab.judgement().zip(self.lab.explanation()) {
            Some(((is_right, judgement), why)) => {
                vec![
                    (judgement, if is_right { LEAF } else { CORAL }),
                    (why, CREAM),
                ]
            }
            None => vec![(lesson.question(), CREAM)],
        };
        let block = Node {
            flex_direction: FlexDirection::Column,
            justify_content: JustifyContent::Center,
            // As tall as a wide window's readouts and legend, so that the map stays still.
            min_height: px(LINE * (2 + self.lab.panes()) as f32 + 16.0),
            padding: UiRect::axes(px(3), px(2)),
            align_self: AlignSelf::Center,
            width: percent(100),
            max_width: px(LONGEST_LINE),
            ..default()
        };
        bar.spawn(block).with_children(|block| {
            for (words, colour) in words {
                block.spawn(self.art.paragraph(&self.art.say(&words), colour));
            }
        });
    }

    /// Under the map each has a fixed height, or the map would jump as the words change.
    fn readouts(&self, bar: &mut ChildSpawnerCommands) {
        let lines = 1 + CAPTION_WIDTHS
            .iter()
            .filter(|&&width| self.layout.canvas().x < width)
            .count();
        let text = |lines: usize| Node {
            height: if self.has_words_beside() {
                Val::Auto
            } else {
                px(LINE * lines as f32)
            },
            margin: UiRect::horizontal(px(3)),
            ..default()
        };
        if lines == 1 && !self.has_words_beside() {
            bar.spawn((Readout::Caption, self.art.paragraph("", CREAM), text(1)));
            bar.spawn((Readout::Tile, self.art.paragraph("", GOLD), text(1)));
        } else {
            bar.spawn((
                Readout::TileOrCaption,
                self.art.paragraph("", CREAM),
                text(lines),
            ));
        }
        let status_lines = if self.layout.is_wide() { 1 } else { 2 };
        for pane in 0..self.lab.panes() {
            bar.spawn((
                Readout::Status(pane),
                self.art.paragraph("", LILAC),
                text(status_lines),
            ));
        }
    }

    fn legend(&self, bar: &mut ChildSpawnerCommands) {
        if self.has_words_beside() && self.layout.canvas().y < ROOM_FOR_LEGEND {
            return;
        }
        let legend = Node {
            justify_content: JustifyContent::Center,
            flex_wrap: FlexWrap::Wrap,
            ..row(6)
        };
        bar.spawn(legend).with_children(|legend| {
            for (mark, name) in self.lab.legend() {
                let (cell, tint) = marks::look(mark);
                legend.spawn((
                    row(2),
                    children![
                        self.art.marks.node(cell.into()).with_color(tint.into()),
                        self.art.label(&self.art.say(&name), LILAC)
                    ],
                ));
            }
        });
    }
}
