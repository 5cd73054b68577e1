//! The Lab's bars: views above the map, and words and controls beneath it.

use bevy::prelude::*;

use super::marks;
use super::orders::{LabChoice, LabOrder};
use super::readout::{self, Readout};
use crate::game::FrameSet;
use crate::game::art::Art;
use crate::game::generation::CurrentMap;
use crate::game::input::Order;
use crate::game::level_scope::LevelScoped;
use crate::game::modes::Screen;
use crate::game::ui::Layout;
use crate::game::ui::pointing::Target;
use crate::game::ui::theme::{CREAM, DUSK, GOLD, INK, LILAC, Tier, frame, row, whole_window};
use crate::lab::{Lab, LabSetup, View};

pub fn plugin(app: &mut App) {
    app.init_resource::<Workbench>().add_systems(
        Update,
        (
            measure_bench,
            spawn_desk,
            readout::update_words,
            readout::update_timeline,
        )
            .chain()
            .run_if(in_state(Screen::Lab))
            .in_set(FrameSet::Draw),
    );
}

/// The canvas widths, in units, at which a caption takes one line and two.
const CAPTION_WIDTHS: [f32; 2] = [470.0, 250.0];
const ROOM_FOR_CHOICES: f32 = 560.0;
const LINE: f32 = 12.0;

/// The pixels that the Lab's bars leave for the map.
#[derive(Resource, Default)]
pub struct Workbench(pub Rect);

/// The root of the Lab's nodes, and what they were made for.
#[derive(Component)]
struct Desk(View, LabSetup);

#[derive(Component)]
struct MapSpace;

/// The track that is dragged to scrub.
#[derive(Component)]
pub struct Timeline;

#[derive(Component)]
pub struct TimelineFill;

fn measure_bench(
    space: Single<(&ComputedNode, &UiGlobalTransform), With<MapSpace>>,
    mut bench: ResMut<Workbench>,
) {
    bench.0 = Rect::from_center_size(space.1.translation, space.0.size().max(Vec2::ONE));
}

fn spawn_desk(
    mut commands: Commands,
    old: Option<Single<(Entity, &Desk)>>,
    map: Res<CurrentMap>,
    layout: Res<Layout>,
    art: Res<Art>,
) {
    let Some(lab) = map.lab() else { return };
    match old.map(Single::into_inner) {
        Some((_, Desk(view, setup)))
            if *view == lab.view() && setup == lab.setup() && !layout.is_changed() =>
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
            Desk(lab.view(), lab.setup().clone()),
            root,
            Tier::Hud.index(),
        ))
        .with_children(|desk| {
            desk.spawn(bar(row(0)))
                .with_children(|bar| maker.views(bar));
            // Racing searches have their names above their maps.
            let margin =
                UiRect::all(px(2)).with_top(px(if lab.panes() > 1 { LINE + 2.0 } else { 2.0 }));
            desk.spawn((
                MapSpace,
                Node {
                    flex_grow: 1.0,
                    margin,
                    ..default()
                },
            ));
            desk.spawn(bar(Node {
                flex_direction: FlexDirection::Column,
                padding: UiRect::top(px(2)),
                ..default()
            }))
            .with_children(|bar| {
                maker.words(bar);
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
    fn button<'b>(
        &self,
        bar: &'b mut ChildSpawnerCommands,
        order: Order,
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
            Target::Order(order),
            node,
            frame(&self.art.button),
            children![label],
        ))
    }

    fn labelled(&self, bar: &mut ChildSpawnerCommands, order: LabOrder, text: &str) {
        self.button(bar, Order::Lab(order), self.art.label(text, CREAM));
    }

    fn views(&self, bar: &mut ChildSpawnerCommands) {
        for &view in self.lab.views() {
            let mut button = self.button(
                bar,
                Order::Lab(LabOrder::View(view)),
                self.art.label(view.name(), CREAM),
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
            for choice in [LabChoice::Algorithm, LabChoice::Search, LabChoice::Rival] {
                let versus = if choice == LabChoice::Rival {
                    "race: "
                } else {
                    ""
                };
                self.labelled(
                    bar,
                    LabOrder::Turn(choice, 1),
                    &format!("{versus}{} ›", choice.value(self.lab)),
                );
            }
        }
        self.button(bar, Order::Back, self.art.label("Menu", GOLD));
    }

    /// Each has a fixed height, or the map would jump as the words change.
    fn words(&self, bar: &mut ChildSpawnerCommands) {
        let lines = 1 + CAPTION_WIDTHS
            .iter()
            .filter(|&&width| self.layout.canvas().x < width)
            .count();
        let text = |lines: usize| Node {
            height: px(LINE * lines as f32),
            margin: UiRect::horizontal(px(3)),
            ..default()
        };
        bar.spawn((Readout::Caption, self.art.paragraph("", CREAM), text(lines)));
        let status_lines = if self.layout.is_wide() { 1 } else { 2 };
        for pane in 0..self.lab.panes() {
            bar.spawn((
                Readout::Status(pane),
                self.art.paragraph("", LILAC),
                text(status_lines),
            ));
        }
        let legend = Node {
            justify_content: JustifyContent::Center,
            flex_wrap: FlexWrap::Wrap,
            ..row(6)
        };
        bar.spawn(legend).with_children(|legend| {
            for &(mark, name) in self.lab.legend() {
                let (cell, tint) = marks::look(mark);
                legend.spawn((
                    row(2),
                    children![
                        self.art.marks.node(cell.into()).with_color(tint.into()),
                        self.art.label(name, LILAC)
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
            View::Carve | View::Search => self.transport(line),
            View::Edit => {
                let buttons = [
                    (LabOrder::Undo, "Undo"),
                    (LabOrder::Redo, "Redo"),
                    (LabOrder::Blank, "Blank"),
                    (LabOrder::Play, "Play this maze"),
                ];
                buttons
                    .into_iter()
                    .for_each(|(order, text)| self.labelled(line, order, text));
            }
            View::Heat => self.labelled(line, LabOrder::Play, "Play this maze"),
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
        line.spawn(group(if self.layout.is_wide() {
            Val::Auto
        } else {
            percent(100)
        }))
        .with_children(|keys| {
            self.labelled(keys, LabOrder::ToStart, "|‹");
            self.labelled(keys, LabOrder::Step(-1), "‹");
            self.button(
                keys,
                Order::ToggleAutoWalk,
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
