//! Lays the open [`Page`] out as a panel of rows.

use bevy::prelude::*;

use super::arrange::{Fit, MARGIN, PADDING};
use super::rows::RowMaker;
use super::scroll::{Scroller, overflows, scroll_bar};
use super::{Menu, OpenPage, Page, Row};
use crate::game::art::Art;
use crate::game::ui::notice::NoticeSlot;
use crate::game::ui::pointing::Target;
use crate::game::ui::theme::{INK, Tier, frame, whole_window};
use crate::game::ui::{Layout, MapSpace};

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
    open: Res<OpenPage>,
    layout: Res<Layout>,
    art: Res<Art>,
) {
    let old_page = drawn.as_ref().map(|drawn| &drawn.1.0);
    if old_page == open.page.as_ref() && !layout.is_changed() {
        return;
    }
    if let Some(drawn) = &drawn {
        commands.entity(drawn.0).despawn();
    }
    let Some(page) = &open.page else { return };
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
        let mut entity = commands.spawn(ChildOf(if is_footer { panel } else { list }));
        let Row::Control(label, control) = line else {
            maker.words(&mut entity, line, index > 0 && !under_words);
            under_words = true;
            continue;
        };
        entity.insert((Target::Control(index), frame(&art.button)));
        maker.control(&mut entity, label, control, index, under_words);
        index += 1;
        under_words &= page.line_of(index).start != index;
    }
}

/// The panel, in the middle of the window or, since the map is the point of the debrief, at its edge.
fn spawn_panel(commands: &mut Commands, page: &Page, layout: &Layout, art: &Art) -> Entity {
    let is_by_map = page.menu == Menu::Debrief;
    let is_beside_map = is_by_map && !layout.is_portrait();
    let screen = Node {
        padding: UiRect::all(px(MARGIN)),
        flex_direction: if is_beside_map {
            FlexDirection::Row
        } else {
            FlexDirection::Column
        },
        ..whole_window()
    };
    let shade = match page.menu {
        Menu::Debrief => 0.0,
        Menu::Main => 0.45,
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
        ..default()
    };
    let before = Node {
        align_self: AlignSelf::Stretch,
        justify_content: JustifyContent::Center,
        align_items: AlignItems::Start,
        min_width: px(0),
        margin: UiRect::all(px(if is_by_map { 4 } else { 0 })),
        ..rest.clone()
    };
    let notice = children![NoticeSlot::AboveMenu.bundle(art)];
    commands
        .spawn((before, notice, ChildOf(root)))
        .insert_if(MapSpace, || is_by_map);
    let panel = Node {
        width: px(page.width),
        max_height: percent(100),
        min_height: px(0),
        flex_direction: FlexDirection::Column,
        flex_shrink: f32::from(!is_beside_map),
        padding: UiRect::all(px(PADDING)),
        ..default()
    };
    let panel = commands
        .spawn((Panel, panel, frame(&art.panel), ChildOf(root)))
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
