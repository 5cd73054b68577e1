//! The Lab's bars: views above the map, and words and controls beneath it.

use bevy::prelude::*;

use super::orders::{LabChoice, LabOrder};
use super::readout::{Readout, TimelineFill};
use super::{marks, readout};
use crate::game::base::{Exhibit, FrameSet, Intent, LevelScoped, Screen};
use crate::game::view::art::Art;
use crate::game::view::layout::{Layout, MapSpace};
use crate::game::view::theme::{CREAM, DUSK, GOLD, INK, LILAC, Tier, frame, row, whole_window};
use crate::game::view::ui::notice::NoticeSlot;
use crate::game::view::ui::pointing::Target;
use crate::modes::lab::{Lab, LabSetup, View as LabView};
use crate::msg;
use crate::text::Message;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (spawn_desk, readout::update_words, readout::update_timeline)
            .chain()
            .run_if(in_state(Screen::Workbench))
            .in_set(FrameSet::Draw),
    );
}

/// The canvas widths, in units, at which a caption takes one line and two.
const CAPTION_WIDTHS: [f32; 2] = [470.0, 250.0];
const ROOM_FOR_CHOICES: f32 = 560.0;
/// The width at which all the controls fit on one line.
const ROOM_FOR_TRANSPORT: f32 = 300.0;
const LINE: f32 = 12.0;
/// A wide window of less than this height has its words beside the map.
const SHORT_WINDOW: f32 = 260.0;
/// The height at which the legend fits beside the map too.
const ROOM_FOR_LEGEND: f32 = 205.0;

/// The root of the Lab's nodes, and what they were made for.
#[derive(Component)]
struct Desk(LabView, LabSetup, usize);

/// The track that is dragged to scrub.
#[derive(Component)]
pub struct Timeline;

fn spawn_desk(
    mut commands: Commands,
    old: Option<Single<(Entity, &Desk)>>,
    exhibit: Res<Exhibit>,
    layout: Res<Layout>,
    art: Res<Art>,
) {
    let Some(lab) = exhibit.get::<Lab>() else {
        return;
    };
    match old.map(Single::into_inner) {
        Some((_, Desk(view, setup, views)))
            if *view == lab.view()
                && setup == lab.setup()
                && *views == lab.views().len()
                && !layout.is_changed() =>
        {
            return;
        }
        Some((old, _)) => commands.entity(old).despawn(),
        None => {}
    }
    let maker = Maker {
        lab,
        layout: &layout,
        art: &art,
    };
    let bar = |node| {
        (
            Node {
                flex_shrink: 0.0,
                ..node
            },
            BackgroundColor(INK),
            Target::Inert,
        )
    };
    let root = Node {
        align_items: AlignItems::Stretch,
        ..whole_window()
    };
    commands
        .spawn((
            LevelScoped,
            Desk(lab.view(), lab.setup().clone(), lab.views().len()),
            root,
            Tier::Hud.index(),
        ))
        .with_children(|desk| {
            desk.spawn(bar(row(0)))
                .with_children(|bar| maker.views(bar));
            // Racing searches have their names above their maps.
            let margin =
                UiRect::all(px(2)).with_top(px(if lab.panes() > 1 { LINE + 2.0 } else { 2.0 }));
            let column = |node| {
                bar(Node {
                    flex_direction: FlexDirection::Column,
                    ..node
                })
            };
            desk.spawn(Node {
                flex_grow: 1.0,
                min_height: px(0),
                ..default()
            })
            .with_children(|middle| {
                let space = Node {
                    flex_grow: 1.0,
                    flex_basis: px(0),
                    min_width: px(0),
                    justify_content: JustifyContent::Center,
                    align_items: AlignItems::Start,
                    margin,
                    ..default()
                };
                middle.spawn((MapSpace, space, children![maker.notice_slot()]));
                if maker.has_words_beside() {
                    let side = Node {
                        width: percent(46),
                        justify_content: JustifyContent::SpaceEvenly,
                        ..default()
                    };
                    middle
                        .spawn(column(side))
                        .with_children(|side| maker.words(side));
                }
            });
            desk.spawn(column(Node {
                padding: UiRect::top(px(2)),
                ..default()
            }))
            .with_children(|bar| {
                if !maker.has_words_beside() {
                    maker.words(bar);
                }
                maker.controls(bar);
            });
        });
}

struct Maker<'a> {
    lab: &'a Lab,
    layout: &'a Layout,
    art: &'a Art,
}

impl Maker<'_> {
    fn has_words_beside(&self) -> bool {
        !self.layout.is_portrait() && self.layout.canvas().y < SHORT_WINDOW
    }

    /// Out of the flow, so that a notice does not move the map.
    fn notice_slot(&self) -> impl Bundle + use<> {
        let node = Node {
            position_type: PositionType::Absolute,
            width: percent(100),
            justify_content: JustifyContent::Center,
            ..default()
        };
        (node, children![NoticeSlot::OverMap.bundle(self.art)])
    }

    fn button<'b>(
        &self,
        bar: &'b mut ChildSpawnerCommands,
        intent: Intent,
        label: impl Bundle,
    ) -> EntityCommands<'b> {
        let node = Node {
            height: px(self.layout.button),
            min_width: px(self.layout.button),
            padding: UiRect::horizontal(px(if self.layout.is_wide() { 7 } else { 3 })),
            flex_grow: f32::from(!self.layout.is_wide()),
            justify_content: JustifyContent::Center,
            ..row(0)
        };
        bar.spawn((
            Target::Intent(intent),
            node,
            frame(&self.art.button),
            children![label],
        ))
    }

    fn labelled(&self, bar: &mut ChildSpawnerCommands, order: LabOrder, text: &str) {
        self.button(bar, Intent::message(order), self.art.label(text, CREAM));
    }

    fn views(&self, bar: &mut ChildSpawnerCommands) {
        for &view in self.lab.views() {
            let mut button = self.button(
                bar,
                Intent::message(LabOrder::View(view)),
                self.art
                    .label(&self.art.say(&Message::of("lab-view", view)), CREAM),
            );
            if view == self.lab.view() {
                button.insert(frame(&self.art.button_focus));
            }
        }
        bar.spawn(Node {
            flex_grow: f32::from(self.layout.is_wide()),
            ..default()
        });
        if self.layout.canvas().x >= ROOM_FOR_CHOICES {
            let choices = [LabChoice::Algorithm, LabChoice::Search, LabChoice::Rival];
            for choice in choices
                .into_iter()
                .skip(usize::from(!self.lab.is_generated()))
            {
                let value = choice.value(self.lab);
                let label = if choice == LabChoice::Rival {
                    msg!("lab-turn-rival", value)
                } else {
                    msg!("lab-turn", value)
                };
                self.labelled(bar, LabOrder::Turn(choice, 1), &self.art.say(&label));
            }
        }
        self.button(
            bar,
            Intent::Back,
            self.art.label(&self.art.say(&msg!("lab-menu")), GOLD),
        );
    }

    /// Under the map each has a fixed height, or the map would jump as the words change.
    fn words(&self, bar: &mut ChildSpawnerCommands) {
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

    fn controls(&self, bar: &mut ChildSpawnerCommands) {
        let line = Node {
            justify_content: JustifyContent::Center,
            flex_wrap: FlexWrap::Wrap,
            ..row(0)
        };
        bar.spawn(line).with_children(|line| match self.lab.view() {
            LabView::Carve | LabView::Search => self.transport(line),
            LabView::Edit => {
                let buttons = [
                    (LabOrder::Undo, msg!("lab-undo")),
                    (LabOrder::Redo, msg!("lab-redo")),
                    (LabOrder::Blank, msg!("lab-blank")),
                    (LabOrder::Play, msg!("lab-play")),
                ];
                buttons
                    .into_iter()
                    .for_each(|(order, text)| self.labelled(line, order, &self.art.say(&text)));
            }
            LabView::Heat => self.labelled(line, LabOrder::Play, &self.art.say(&msg!("lab-play"))),
        });
    }

    fn transport(&self, line: &mut ChildSpawnerCommands) {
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
            self.labelled(keys, LabOrder::ToStart, "|‹");
            self.labelled(keys, LabOrder::Step(-1), "‹");
            self.button(
                keys,
                Intent::message(LabOrder::PlayOrPen),
                (Readout::PlayPause, self.art.paragraph("", GOLD), fixed(30)),
            );
            self.labelled(keys, LabOrder::Step(1), "›");
            self.labelled(keys, LabOrder::ToEnd, "›|");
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
            self.labelled(speed, LabOrder::Speed(-1), "–");
            speed.spawn((Readout::Speed, self.art.paragraph("", CREAM), fixed(40)));
            self.labelled(speed, LabOrder::Speed(1), "+");
        });
    }
}
