//! Lays the open [`Page`] out as a panel of rows.

use bevy::prelude::*;

use super::rows::{fill_control, fill_row};
use super::scroll::{Scroller, scroll_bar};
use super::{Control, Menu, OpenPage, Page, Row};
use crate::game::art::Art;
use crate::game::ui::Layout;
use crate::game::ui::pointing::Target;
use crate::game::ui::theme::{INK, Tier, frame, row, whole_window};

/// The root of a menu's nodes, and the page that they show.
#[derive(Component)]
pub struct Drawn(Page);

pub fn spawn_page(
    mut commands: Commands,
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
    let scrolled = scroller
        .filter(|_| is_same_menu)
        .map(|old| (*old).clone())
        .unwrap_or_default();

    let mut screen = Node {
        padding: UiRect::all(px(2)),
        ..whole_window()
    };
    let mut shade = if page.menu == Menu::Main { 0.45 } else { 0.8 };
    // Beside the map or under it, since the map is the point of this screen.
    if page.menu == Menu::Debrief {
        shade = 0.0;
        match layout.is_portrait() {
            true => screen.justify_content = JustifyContent::End,
            false => (screen.align_items, screen.padding.right) = (AlignItems::End, px(6)),
        }
    }
    let panel = Node {
        width: px(page.width),
        max_width: percent(100),
        max_height: percent(100),
        padding: UiRect::all(px(8)),
        ..default()
    };
    let list = Node {
        width: percent(100),
        flex_wrap: FlexWrap::Wrap,
        justify_content: JustifyContent::Center,
        align_content: AlignContent::Start,
        overflow: Overflow::scroll_y(),
        ..default()
    };

    let backdrop = (
        screen,
        BackgroundColor(INK.with_alpha(shade)),
        Target::Inert,
        Tier::Menu.index(),
    );
    let root = commands.spawn((Drawn(page.clone()), backdrop)).id();
    let panel = commands
        .spawn((panel, frame(&art.panel), ChildOf(root)))
        .id();
    let list = commands
        .spawn((Scroller, list, scrolled, ChildOf(panel)))
        .id();
    commands.spawn((scroll_bar(), ChildOf(panel)));
    let (mut index, mut under_words) = (0, false);
    for line in &page.rows {
        let is_card = matches!(line, Row::Control(_, Control::Card(..)));
        let is_paired = match line {
            Row::Control(..) => page.paired.contains(&index),
            Row::Binding(..) | Row::Figure(..) => page.is_wide(),
            _ => false,
        };
        let node = Node {
            width: percent(if is_paired { 50 } else { 100 }),
            justify_content: JustifyContent::Center,
            ..row(3)
        };
        let mut entity = commands.spawn(ChildOf(list));
        match line {
            Row::Control(label, control) => {
                let node = match is_card {
                    true => Node {
                        flex_direction: FlexDirection::Column,
                        padding: UiRect::axes(px(7), px(5)),
                        ..node
                    },
                    false => Node {
                        height: px(layout.button),
                        ..node
                    },
                };
                let margin = UiRect::top(px(if under_words { 3 } else { 0 }));
                entity.insert((
                    Node { margin, ..node },
                    Target::Control(index),
                    frame(&art.button),
                ));
                fill_control(&mut entity, label, control, index, &art);
                under_words &= is_paired && (index - page.paired.start) % 2 == 0;
                index += 1;
            }
            _ => {
                let margin = UiRect::top(px(if index > 0 && !under_words { 3 } else { 0 }));
                fill_row(&mut entity, line, Node { margin, ..node }, &art);
                under_words = true;
            }
        }
    }
}
