//! Lays the open [`Page`] out as a panel of rows.

use bevy::prelude::*;

use super::arrange::{Fit, MARGIN, PADDING, Page};
use super::rows::RowMaker;
use super::scroll::{Scroller, overflows, scroll_bar};
use crate::game::base::{MenuKind, Row};
use crate::game::view::art::Art;
use crate::game::view::layout::{Layout, MapSpace};
use crate::game::view::theme::{INK, Tier, frame, whole_window};
use crate::game::view::ui::notice::NoticeSlot;
use crate::game::view::ui::pointing::Target;

/// The root of a menu's nodes, and the page that they show.
#[derive(Component)]
pub struct Drawn(Page);

#[derive(Component)]
pub struct Panel;

pub fn spawn_page(
    mut commands: Commands,
    mut images: ResMut<Assets<Image>>,
    drawn: Option<Single<(Entity, &Drawn)>>,
    scroller: Option<Single<&ScrollPosition, With<Scroller>>>,
    fit: Res<Fit>,
    layout: Res<Layout>,
    art: Res<Art>,
) {
    let old_page = drawn.as_ref().map(|drawn| &drawn.1.0);
    if old_page == fit.page.as_ref() && !layout.is_changed() {
        return;
    }
    if let Some(drawn) = &drawn {
        commands.entity(drawn.0).despawn();
    }
    let Some(page) = &fit.page else { return };
    let is_same_menu = old_page.is_some_and(|old| old.menu == page.menu);
    let scrolled = scroller.filter(|_| is_same_menu).map(|old| (*old).clone());

    let panel = spawn_panel(&mut commands, page, &layout, &art);
    let list = Node {
        width: percent(100),
        flex_wrap: FlexWrap::Wrap,
        justify_content: JustifyContent::Center,
        align_content: AlignContent::Start,
        overflow: Overflow::scroll_y(),
        ..default()
    };
    let list = commands
        .spawn((Scroller, list, scrolled.unwrap_or_default(), ChildOf(panel)))
        .id();
    commands.spawn((scroll_bar(), ChildOf(panel)));

    let mut maker = RowMaker {
        page,
        layout: &layout,
        art: &art,
        images: &mut images,
    };
    let (mut index, mut under_words) = (0, false);
    for (place, line) in page.rows.iter().enumerate() {
        let is_footer = page.has_footer() && place + 1 == page.rows.len();
        // Words that fill half a line must not leave the other half to a control.
        if under_words && matches!(line, Row::Control(..)) {
            commands.spawn((
                Node {
                    width: percent(100),
                    height: px(3),
                    ..default()
                },
                ChildOf(list),
            ));
        }
        let mut entity = commands.spawn(ChildOf(if is_footer { panel } else { list }));
        let Row::Control(label, control) = line else {
            maker.words(&mut entity, line, index > 0 && !under_words);
            under_words = true;
            continue;
        };
        entity.insert((Target::Control(index), frame(&art.button)));
        maker.control(&mut entity, label, control, index);
        index += 1;
        under_words = false;
    }
}

/// The panel, in the middle of the window or, since the map is the point of the debrief, at its edge.
fn spawn_panel(commands: &mut Commands, page: &Page, layout: &Layout, art: &Art) -> Entity {
    let is_by_map = page.menu.kind == MenuKind::Debrief;
    let screen = Node {
        padding: UiRect::all(px(MARGIN)),
        ..whole_window()
    };
    let shade = match page.menu.kind {
        MenuKind::Debrief => 0.0,
        MenuKind::Title => 0.45,
        _ => 0.8,
    };
    let backdrop = (
        screen,
        BackgroundColor(INK.with_alpha(shade)),
        Target::Inert,
        Tier::Menu.index(),
    );
    let root = commands.spawn((Drawn(page.clone()), backdrop)).id();

    let rest = Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        align_self: AlignSelf::Stretch,
        ..default()
    };
    let above = Node {
        flex_grow: f32::from(!is_by_map),
        justify_content: JustifyContent::Center,
        align_items: AlignItems::Start,
        ..rest.clone()
    };
    commands.spawn((
        above,
        children![NoticeSlot::AboveMenu.bundle(art)],
        ChildOf(root),
    ));
    let parent = if is_by_map {
        let both = Node {
            flex_direction: if layout.is_portrait() {
                FlexDirection::Column
            } else {
                FlexDirection::Row
            },
            align_items: AlignItems::Center,
            min_height: px(0),
            ..rest.clone()
        };
        let space = Node {
            margin: UiRect::all(px(4)),
            ..rest.clone()
        };
        commands
            .spawn((both, children![(MapSpace, space)], ChildOf(root)))
            .id()
    } else {
        root
    };
    let panel = Node {
        width: px(page.width),
        max_height: percent(100),
        min_height: px(0),
        flex_direction: FlexDirection::Column,
        padding: UiRect::all(px(PADDING)),
        ..default()
    };
    let panel = commands
        .spawn((Panel, panel, frame(&art.panel), ChildOf(parent)))
        .id();
    if !is_by_map {
        commands.spawn((rest, ChildOf(root)));
    }
    panel
}

/// Squeezes a page that the layout has found too tall, before anyone has seen it.
pub fn tighten(
    mut fit: ResMut<Fit>,
    mut panel: Single<&mut Visibility, With<Panel>>,
    list: Single<&ComputedNode, With<Scroller>>,
) {
    let tighter = fit.density.tighter().filter(|_| overflows(&list));
    if let Some(tighter) = tighter {
        fit.density = tighter;
        **panel = Visibility::Hidden;
    }
}
