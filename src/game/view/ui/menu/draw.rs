//! Lays the open [`Page`] out as a panel of rows.

use bevy::prelude::*;

use super::arrange::{Density, Fit, MARGIN, PADDING, Page};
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

#[derive(Component)]
pub struct Sheet;

/// Makes a sheet as large as its space allows. Its node is out of the flow, or it would push the panel aside.
pub fn fit_sheet(
    sheet: Single<(&mut Node, &mut Visibility, &ImageNode, &ChildOf), With<Sheet>>,
    spaces: Query<Ref<ComputedNode>>,
    images: Res<Assets<Image>>,
    fit: Res<Fit>,
    mut last: Local<(Density, Vec2)>,
) {
    let (mut node, mut visibility, picture, parent) = sheet.into_inner();
    // A page that has just been drawn again has no size yet. It has the room of the last, unless it was squeezed.
    let room = match spaces.get(parent.0).ok().filter(|space| !space.is_added()) {
        Some(space) => space.size() * space.inverse_scale_factor,
        None if last.0 == fit.density => last.1,
        None => Vec2::ZERO,
    };
    *last = (fit.density, room);
    let size = images
        .get(&picture.image)
        .map_or(Vec2::ONE, Image::size_f32);
    let size = size * (room / size).min_element();
    let corner = (room - size) / 2.0;
    node.set_if_neq(Node {
        position_type: PositionType::Absolute,
        left: px(corner.x),
        top: px(corner.y),
        width: px(size.x),
        height: px(size.y),
        ..default()
    });
    visibility.set_if_neq(Visibility::Inherited);
}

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
        if matches!(line, Row::Sheet(_)) {
            continue;
        }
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

/// The panel, in the middle of the window or at its edge, beside the map or a sheet.
fn spawn_panel(commands: &mut Commands, page: &Page, layout: &Layout, art: &Art) -> Entity {
    let is_by_map = page.menu.stands_aside();
    let screen = Node {
        padding: UiRect::all(px(MARGIN)),
        ..whole_window()
    };
    let shade = match page.menu.kind {
        MenuKind::Debrief => 0.0,
        MenuKind::Title => 0.45,
        MenuKind::Easel => 0.96,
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
        let both = commands.spawn((both, ChildOf(root))).id();
        let mut space = commands.spawn((space, ChildOf(both)));
        match page.rows.first() {
            Some(Row::Sheet(image)) => space.with_child((
                Sheet,
                ImageNode::new(image.clone()).with_mode(NodeImageMode::Stretch),
                Node {
                    position_type: PositionType::Absolute,
                    ..default()
                },
                Visibility::Hidden,
            )),
            _ => space.insert(MapSpace),
        };
        both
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
