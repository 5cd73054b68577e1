//! The bars above and below the map: figures on top, and hints that are also buttons beneath.

pub mod dock;
pub mod parts;

use bevy::prelude::*;

use self::parts::{HudMaker, HudWords, TOP_BAR};
use super::pointing::Target;
use crate::game::base::{FrameSet, HudModel};
use crate::game::view::art::Art;
use crate::game::view::layout::Layout;
use crate::game::view::theme::{INK, Tier, row, whole_window};

pub fn plugin(app: &mut App) {
    let draw = (spawn_hud, update_words, dock::show_caption).chain();
    app.add_systems(Update, draw.in_set(FrameSet::Draw));
}

/// The root of the HUD's nodes, and the model that they were made for.
#[derive(Component)]
struct Hud(HudModel);

/// Whether `model` needs the same nodes as `old`, though perhaps with other words in them.
fn has_same_parts(model: &HudModel, old: &HudModel) -> bool {
    let tools = |model: &HudModel| {
        model
            .bar
            .iter()
            .chain(&model.tools)
            .map(|tool| (tool.shortcut, tool.picture))
            .collect::<Vec<_>>()
    };
    model
        .figures
        .iter()
        .map(|figure| figure.icon)
        .eq(old.figures.iter().map(|figure| figure.icon))
        && (&model.belt, &model.palette) == (&old.belt, &old.palette)
        && (model.keeps_clear, model.is_shown) == (old.keeps_clear, old.is_shown)
        && tools(model) == tools(old)
}

fn update_words(
    mut words: Query<(&HudWords, &mut Text, &mut TextColor)>,
    model: Res<HudModel>,
    layout: Res<Layout>,
    art: Res<Art>,
) {
    for (part, mut text, mut colour) in &mut words {
        let (message, ink) = part.of(&model, &layout, &art);
        text.set_if_neq(Text(art.say(message)));
        colour.set_if_neq(TextColor(ink));
    }
}

fn spawn_hud(mut commands: Commands, old: Option<Single<(Entity, &Hud)>>, maker: HudMaker) {
    let (model, layout) = (&*maker.model, &*maker.layout);
    match old {
        Some(old)
            if has_same_parts(model, &old.1.0)
                && !maker.layout.is_changed()
                && !maker.preferences.is_changed() =>
        {
            return;
        }
        Some(old) => commands.entity(old.0).despawn(),
        None => {}
    }
    if !model.is_shown {
        return;
    }
    let column = Node {
        align_items: AlignItems::Stretch,
        ..whole_window()
    };
    let bar = |height, node| {
        let node = Node {
            min_height: px(height),
            flex_shrink: 0.0,
            flex_wrap: FlexWrap::Wrap,
            ..node
        };
        (node, BackgroundColor(INK), Target::Inert)
    };
    let mut hud = commands.spawn((Hud(model.clone()), column, Tier::Hud.index()));
    hud.with_children(|hud| {
        let top = Node {
            padding: UiRect::horizontal(px(3)),
            ..row(if layout.is_wide() { 6 } else { 3 })
        };
        hud.spawn(bar(TOP_BAR, top))
            .with_children(|bar| maker.figures(bar));

        let middle = Node {
            flex_grow: 1.0,
            align_items: AlignItems::Start,
            padding: UiRect::all(px(2)),
            ..default()
        };
        hud.spawn(middle).with_children(|middle| {
            model
                .belt
                .iter()
                .for_each(|&cell| _ = middle.spawn(maker.art.items.node(cell)));
            dock::spawn_dock(middle, &maker);
        });

        let bottom = Node {
            justify_content: JustifyContent::Center,
            ..row(0)
        };
        hud.spawn(bar(0.0, bottom.clone()))
            .with_children(|bar| maker.palette(bar));
        hud.spawn(bar(layout.button, bottom))
            .with_children(|bar| maker.bar(bar));
    });
}
