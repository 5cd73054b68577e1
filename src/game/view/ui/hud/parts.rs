//! The HUD's figures, and its buttons, which on a keyboard are also its hints.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::base::{Bindings, HudButton, HudModel, Icon, Preferences, Session, Shortcuts};
use crate::game::view::art::Art;
use crate::game::view::layout::Layout;
use crate::game::view::theme::{CORAL, CREAM, GOLD, LILAC, frame, row};
use crate::game::view::ui::pointing::Target;
use crate::text::Message;

/// The height of one line of the top bar.
pub const TOP_BAR: f32 = 17.0;
/// The width at which one key of the bar can be named.
const ROOM_FOR_A_WORD: f32 = 160.0;
/// The width at which a short bar has room for the seed, which the pause menu gives too.
const ROOM_FOR_SEED: f32 = 230.0;

/// The side of a button that leaves its border showing round a picture.
const SWATCH: f32 = 22.0;

/// Which words of the model a text shows.
#[derive(Component, Clone, Copy)]
pub enum HudWords {
    Figure(usize),
    Bar(usize),
    HudButton(usize),
}

impl HudWords {
    pub fn of<'a>(self, model: &'a HudModel, layout: &Layout, art: &Art) -> (&'a Message, Color) {
        let of_tool = |tool: &'a HudButton| (&tool.label, if tool.is_on { GOLD } else { CREAM });
        match self {
            Self::Bar(index) => of_tool(&model.bar[index]),
            Self::HudButton(index) => of_tool(&model.tools[index]),
            Self::Figure(index) => {
                let figure = &model.figures[index];
                let ink = match figure.icon {
                    _ if figure.is_low => CORAL,
                    Icon::Seed if !art.has_high_contrast() => LILAC,
                    _ => CREAM,
                };
                (
                    if layout.is_wide() {
                        &figure.long
                    } else {
                        &figure.short
                    },
                    ink,
                )
            }
        }
    }
}

#[derive(SystemParam)]
pub struct HudMaker<'w> {
    pub model: Res<'w, HudModel>,
    pub layout: Res<'w, Layout>,
    pub art: Res<'w, Art>,
    pub preferences: Res<'w, Preferences>,
    shortcuts: Res<'w, Shortcuts>,
    bindings: Res<'w, Bindings>,
    session: Res<'w, Session>,
}

impl HudMaker<'_> {
    /// The figures that change with each move go on the left, and the rest on the right.
    pub fn figures(&self, bar: &mut ChildSpawnerCommands) {
        let (figures, is_wide) = (&self.model.figures, self.layout.is_wide());
        let has_room = is_wide || figures.len() <= 3 && self.layout.canvas().x >= ROOM_FOR_SEED;
        let first_right = figures
            .iter()
            .position(|figure| matches!(figure.icon, Icon::Stairs | Icon::Beacon | Icon::Seed));
        for (index, figure) in figures
            .iter()
            .enumerate()
            .filter(|(_, figure)| has_room || figure.icon != Icon::Seed)
        {
            if Some(index) == first_right {
                bar.spawn(Node {
                    flex_grow: 1.0,
                    ..default()
                });
            }
            let node = Node {
                flex_shrink: 0.0,
                ..row(i32::from(is_wide) * 2)
            };
            let mut shown = bar.spawn(node);
            match figure.picture {
                Some(cell) => shown.with_child(self.art.picture(cell)),
                None => shown.with_child(self.art.icon(figure.icon)),
            };
            shown.with_child((HudWords::Figure(index), self.art.label("", CREAM)));
        }
    }

    pub fn bar(&self, bar: &mut ChildSpawnerCommands) {
        let (layout, art) = (&self.layout, &self.art);
        for (index, tool) in self.model.bar.iter().enumerate() {
            let padding = if layout.is_touch() {
                2
            } else if layout.is_wide() {
                8
            } else {
                3
            };
            let mut button = self.button(
                bar,
                tool,
                Node {
                    flex_grow: f32::from(layout.is_touch()),
                    ..centred(layout.button, padding)
                },
            );
            button.insert_if(frame(&art.button), || layout.is_touch());
            if let Some(icon) = tool.icon.filter(|_| layout.is_touch() && layout.is_wide()) {
                button.with_child(art.icon(icon));
            }
            if layout.is_touch()
                || layout.is_wide()
                || index == 0 && layout.canvas().x >= ROOM_FOR_A_WORD
            {
                button.with_child((HudWords::Bar(index), art.label("", CREAM)));
            }
        }
    }

    pub fn tools(&self, tools: &mut ChildSpawnerCommands) {
        for (index, tool) in self.model.tools.iter().enumerate() {
            let mut button = self.button(
                tools,
                tool,
                centred(
                    self.layout.button + 2.0,
                    if self.layout.is_wide() { 7 } else { 4 },
                ),
            );
            button.insert(frame(&self.art.button));
            if let Some(cell) = tool.picture {
                button.with_child(self.art.picture(cell));
            }
            if !tool.label.is_empty() {
                button.with_child((HudWords::HudButton(index), self.art.label("", CREAM)));
            }
        }
    }

    pub fn palette(&self, bar: &mut ChildSpawnerCommands) {
        for choice in &self.model.palette {
            let border = if choice.is_on {
                &self.art.button_focus
            } else {
                &self.art.button
            };
            let mut button = self.button(bar, choice, centred(self.layout.button.max(SWATCH), 0));
            button.insert(frame(border));
            if let Some(cell) = choice.picture {
                button.with_child(self.art.picture(cell));
            }
        }
    }

    fn button<'a>(
        &self,
        parent: &'a mut ChildSpawnerCommands,
        tool: &HudButton,
        node: Node,
    ) -> EntityCommands<'a> {
        let shortcut = self.shortcuts.named(tool.shortcut, &self.session);
        let mut button = parent.spawn((
            node,
            shortcut.map_or(Target::Inert, |shortcut| {
                Target::Intent(shortcut.intent.clone())
            }),
        ));
        if let Some(key) = shortcut.and_then(|shortcut| {
            shortcut.key_name(self.layout.device, &self.bindings, &self.preferences)
        }) {
            button.with_child(self.art.key(key));
        }
        button
    }
}

fn centred(height: f32, padding: i32) -> Node {
    Node {
        height: px(height),
        min_width: px(height),
        flex_shrink: 0.0,
        padding: UiRect::horizontal(px(padding)),
        justify_content: JustifyContent::Center,
        ..row(3)
    }
}
