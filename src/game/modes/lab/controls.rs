//! The Lab's buttons: views above the map, and beneath it the timeline, the brushes or a lesson's answers.

use bevy::prelude::*;

use super::choices::{LabChoice, SEARCHES, Turn};
use super::keys::LabOrder;
use super::lessons::{LESSONS, numbered};
use super::maker::{LINE, Maker};
use super::readout::{Readout, TimelineFill};
use crate::game::base::{Cell, Intent, Sheet};
use crate::game::tilemap::autotile::terrain_prop;
use crate::game::view::theme::{CREAM, DUSK, GOLD, row};
use crate::modes::lab::{Brush, Lesson, Stage, View as LabView};
use crate::msg;
use crate::text::Message;

/// The canvas widths, in units, at which the top bar has room for the searches, and for the generator too.
const ROOM_FOR_CHOICES: [f32; 2] = [400.0, 560.0];
/// The width at which all the controls fit on one line.
const ROOM_FOR_TRANSPORT: f32 = 330.0;

/// The track that is dragged to scrub.
#[derive(Component)]
pub struct Timeline;

impl Maker<'_> {
    pub fn top_bar(&self, bar: &mut ChildSpawnerCommands) {
        let opener = |bar: &mut ChildSpawnerCommands, intent, label: Message, colour| {
            self.button(bar, intent, self.art.label(&self.art.say(&label), colour));
        };
        let [has_room, has_more_room] = ROOM_FOR_CHOICES.map(|room| self.layout.canvas().x >= room);
        match self.lab.setup().lesson() {
            Some(lesson) => self.lesson_title(bar, lesson),
            None => self.views(bar),
        }
        if has_more_room && self.lab.is_generated() {
            let value = LabChoice::Algorithm.value(self.lab);
            let turn = Intent::message(Turn(LabChoice::Algorithm, 1));
            opener(bar, turn, msg!("lab-turn", value), CREAM);
        }
        if has_room && self.lab.lesson().is_none() {
            opener(bar, Intent::Open(SEARCHES), msg!("lab-searches"), CREAM);
        }
        if has_room {
            opener(bar, Intent::Open(LESSONS), msg!("lab-lessons"), CREAM);
        }
        opener(bar, Intent::Back, msg!("lab-menu"), GOLD);
    }

    fn lesson_title(&self, bar: &mut ChildSpawnerCommands, lesson: Lesson) {
        let place = Node {
            // A narrow window's buttons grow too, and should stay small.
            flex_grow: 20.0,
            padding: UiRect::left(px(4)),
            ..row(0)
        };
        let title = self
            .art
            .label(&self.art.say(&numbered(lesson, lesson.title())), GOLD);
        bar.spawn((place, children![title]));
    }

    fn views(&self, bar: &mut ChildSpawnerCommands) {
        for &view in self.lab.views() {
            let button = self.labelled(bar, LabOrder::View(view), &Message::of("lab-view", view));
            self.choose_if(button, view == self.lab.view());
        }
        bar.spawn(Node {
            flex_grow: f32::from(self.layout.is_wide()),
            ..default()
        });
    }

    /// `pick` is the answer that the keys are on.
    pub fn controls(&self, bar: &mut ChildSpawnerCommands, shows_code: bool, pick: Option<usize>) {
        let line = Node {
            justify_content: JustifyContent::Center,
            flex_wrap: FlexWrap::Wrap,
            ..row(0)
        };
        bar.spawn(line)
            .with_children(|line| match (self.lab.lesson(), self.lab.view()) {
                (Some((lesson, Stage::Predicting)), _) => {
                    for (index, choice) in lesson.choices().iter().enumerate() {
                        let button = self.labelled(line, LabOrder::Predict(index), choice);
                        self.choose_if(button, pick == Some(index));
                    }
                }
                (Some((lesson, Stage::Explained)), _) => {
                    self.labelled(line, LabOrder::WatchAgain, &msg!("lesson-again"));
                    self.labelled(line, LabOrder::Experiment, &msg!("lesson-experiment"));
                    let label = lesson
                        .next()
                        .map_or(msg!("lesson-finish"), |_| msg!("lesson-next"));
                    self.choose_if(self.labelled(line, LabOrder::NextLesson, &label), true);
                }
                (_, LabView::Carve | LabView::Search) => self.transport(line, shows_code),
                (_, LabView::Edit) => self.editing(line),
                (_, LabView::Heat) => _ = self.labelled(line, LabOrder::Play, &msg!("lab-play")),
            });
    }

    fn editing(&self, line: &mut ChildSpawnerCommands) {
        let group = Node {
            flex_grow: f32::from(!self.layout.is_wide()),
            margin: UiRect::horizontal(px(if self.layout.is_wide() { 4 } else { 0 })),
            ..row(0)
        };
        line.spawn(group.clone()).with_children(|brushes| {
            for brush in Brush::ALL {
                let swatch =
                    terrain_prop(brush.tile()).map(|cell| Cell(Sheet::Props, cell as usize));
                let name = Some(Message::of("brush", brush))
                    .filter(|_| swatch.is_none() || self.layout.is_wide());
                let mut button = self.button(
                    brushes,
                    Intent::message(LabOrder::Brush(brush)),
                    Node::default(),
                );
                button.with_children(|inside| {
                    if let Some(swatch) = swatch {
                        inside.spawn(self.art.picture(swatch));
                    }
                    if let Some(name) = &name {
                        let margin = UiRect::left(px(if swatch.is_some() { 3 } else { 0 }));
                        inside.spawn((
                            self.art.label(&self.art.say(name), CREAM),
                            Node {
                                margin,
                                ..default()
                            },
                        ));
                    }
                });
                self.choose_if(button, brush == self.lab.brush());
            }
        });
        line.spawn(group).with_children(|others| {
            self.labelled(others, LabOrder::Undo, &msg!("lab-undo"));
            self.labelled(others, LabOrder::Redo, &msg!("lab-redo"));
            self.labelled(others, LabOrder::Blank, &msg!("lab-blank"));
            self.labelled(others, LabOrder::Play, &msg!("lab-play"));
        });
    }

    fn transport(&self, line: &mut ChildSpawnerCommands, shows_code: bool) {
        let group = |basis| Node {
            flex_grow: f32::from(!self.layout.is_wide()),
            flex_basis: basis,
            ..row(0)
        };
        let fixed = |width| Node {
            width: px(width),
            height: px(LINE),
            ..default()
        };
        line.spawn(group(
            if self.layout.is_wide()
                || self.has_words_beside() && self.layout.canvas().x >= ROOM_FOR_TRANSPORT
            {
                Val::Auto
            } else {
                percent(100)
            },
        ))
        .with_children(|keys| {
            self.labelled(keys, LabOrder::ToStart, &Message::verbatim("|‹"));
            self.labelled(keys, LabOrder::Step(-1), &Message::verbatim("‹"));
            self.button(
                keys,
                Intent::message(LabOrder::PlayOrPen),
                (Readout::PlayPause, self.art.paragraph("", GOLD), fixed(30)),
            );
            self.labelled(keys, LabOrder::Step(1), &Message::verbatim("›"));
            self.labelled(keys, LabOrder::ToEnd, &Message::verbatim("›|"));
            if self.lab.view() == LabView::Search {
                let code = self.labelled(keys, LabOrder::ToggleCode, &msg!("lab-code"));
                self.choose_if(code, shows_code);
            }
        });
        let knob = Node {
            position_type: PositionType::Absolute,
            right: px(-2),
            top: px(-4),
            width: px(4),
            height: px(10),
            ..default()
        };
        line.spawn((
            Timeline,
            Node {
                flex_grow: 4.0,
                flex_basis: px(50),
                min_width: px(self.layout.button),
                height: px(self.layout.button),
                margin: UiRect::horizontal(px(8)),
                ..row(0)
            },
            children![(
                Node {
                    width: percent(100),
                    height: px(2),
                    ..default()
                },
                BackgroundColor(DUSK),
                children![(
                    TimelineFill,
                    Node::default(),
                    BackgroundColor(GOLD),
                    children![(knob, BackgroundColor(CREAM))]
                )],
            )],
        ));
        line.spawn(row(0)).with_children(|speed| {
            self.labelled(speed, LabOrder::Speed(-1), &Message::verbatim("–"));
            speed.spawn((Readout::Speed, self.art.paragraph("", CREAM), fixed(40)));
            self.labelled(speed, LabOrder::Speed(1), &Message::verbatim("+"));
        });
    }
}
