//! What can be wrong with a screen, read from the nodes as Bevy has laid them out.

use bevy::prelude::*;
use bevy::text::TextLayoutInfo;
use bevy::ui::CalculatedClip;
use clew::game::base::OpenPage;
use clew::game::probe::{Layout, MapArea, Pinned, Scroller, Target};

use crate::headless::Game;

/// In logical pixels.
const FINGER: f32 = 44.0;
/// Layout rounds to pixels.
const SLACK: f32 = 1.5;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Words,
    Target,
    /// A border that is drawn round other things.
    Frame,
    Picture,
}

/// Something that the player sees.
struct Part {
    kind: Kind,
    name: String,
    rect: Rect,
    /// What is left of it in a list that scrolls.
    shown: Rect,
    /// Itself, and then its ancestors.
    line: Vec<Entity>,
    scrolls: bool,
    target: Option<Target>,
}

fn rect_of(node: EntityRef) -> Rect {
    Rect::from_center_size(
        node.get::<UiGlobalTransform>().unwrap().translation,
        node.get::<ComputedNode>().unwrap().size(),
    )
}

/// The parts of the foremost layer: the open menu, or else the bars round the map.
fn parts(game: &mut Game) -> Vec<Part> {
    let (unit, has_menu) = (game.get::<Layout>().scale, game.menu().is_some());
    let world = game.app.world_mut();
    let nodes: Vec<_> = world
        .query_filtered::<Entity, (With<Node>, Without<Pinned>)>()
        .iter(world)
        .collect();
    let part = |entity| {
        let node = world.entity(entity);
        let line: Vec<_> = std::iter::successors(Some(entity), |&child| {
            Some(world.get::<ChildOf>(child)?.parent())
        })
        .collect();
        let is_in_menu = world.get::<GlobalZIndex>(*line.last()?)?.0 > 1;
        let (mut rect, target) = (
            rect_of(node),
            node.get::<Target>()
                .cloned()
                .filter(|target| *target != Target::Inert),
        );
        if is_in_menu != has_menu || !node.get::<InheritedVisibility>()?.get() {
            return None;
        }
        let kind = match (node.get::<TextLayoutInfo>(), node.get::<ImageNode>()) {
            (Some(text), _) if rect.height() > 0.0 => {
                let mut letters = text.glyphs.iter().map(|glyph| {
                    Rect::from_center_size(rect.min + glyph.position, Vec2::new(1.0, 2.0) * unit)
                });
                rect = letters
                    .next()
                    .map(|first| letters.fold(first, |all, letter| all.union(letter)))?;
                Kind::Words
            }
            _ if rect.is_empty() => return None,
            _ if target.is_some() => Kind::Target,
            (_, Some(image)) if matches!(image.image_mode, NodeImageMode::Sliced(_)) => Kind::Frame,
            (_, Some(_)) => Kind::Picture,
            _ => return None,
        };
        let words = |entity| {
            world
                .get::<Text>(entity)
                .map(|text| text.0.chars().take(24).collect::<String>())
        };
        let first_child = node
            .get::<Children>()
            .and_then(|children| words(children[0]));
        Some(Part {
            kind,
            name: format!(
                "{:?}",
                words(entity).or(first_child).unwrap_or("a box".into())
            ),
            rect,
            shown: node
                .get::<CalculatedClip>()
                .map_or(rect, |clip| clip.clip.intersect(rect)),
            scrolls: line
                .iter()
                .any(|&ancestor| world.entity(ancestor).contains::<Scroller>()),
            line,
            target,
        })
    };
    nodes.into_iter().filter_map(part).collect()
}

/// The places where the interface hides the map. The minimap steps aside by itself.
pub fn covers(game: &mut Game) -> Vec<Rect> {
    let bars = game
        .app
        .world_mut()
        .query::<(&BackgroundColor, &Target, &ComputedNode, &UiGlobalTransform)>()
        .iter(game.app.world())
        .filter(|(colour, ..)| colour.0.alpha() > 0.0)
        .map(|(.., node, place)| Rect::from_center_size(place.translation, node.size()))
        .collect::<Vec<_>>();
    let is_framed =
        |part: &Part| part.kind == Kind::Frame || part.kind == Kind::Target && part.line.len() > 1;
    let frames = parts(game)
        .into_iter()
        .filter(is_framed)
        .map(|part| part.rect);
    frames.chain(bars).collect()
}

/// If `must_fit`, only a list may scroll, and the map must be left a fair share.
pub fn of_interface(game: &mut Game, must_fit: bool) -> Vec<String> {
    let (layout, parts) = (game.get::<Layout>().clone(), parts(game));
    let ratio = game
        .app
        .world_mut()
        .query::<&Window>()
        .single(game.app.world())
        .unwrap()
        .scale_factor();
    let holds =
        |outer: Rect, inner: Rect| outer.inflate(SLACK).union(inner) == outer.inflate(SLACK);
    let is_list = matches!(
        game.menu(),
        Some(
            "my-mazes"
                | "records"
                | "replays"
                | "keys"
                | "controls"
                | "chapters"
                | "shop"
                | "last-turns"
        )
    );
    let last_control = game
        .get::<OpenPage>()
        .controls()
        .count()
        .checked_sub(1)
        .map(Target::Control);

    let mut faults = Vec::new();
    for (index, part) in parts.iter().enumerate() {
        let mut fault = |what: &str| faults.push(format!("{} {what}", part.name));
        let may_scroll = part.scrolls && (!must_fit || is_list && part.target != last_control);
        let is_clipped = match may_scroll {
            true => !part.shown.is_empty() && part.shown.width() < part.rect.width() - SLACK,
            false => !holds(part.shown, part.rect),
        };
        if is_clipped
            || !part.shown.is_empty()
                && !holds(Rect::from_corners(Vec2::ZERO, layout.window), part.shown)
        {
            fault("is cut off");
        }
        if part.kind == Kind::Target
            && layout.is_touch()
            && part.rect.size().min_element() < FINGER * ratio
        {
            fault("is too small for a finger");
        }
        if part.kind == Kind::Frame && part.rect.size().min_element() < 8.0 * layout.scale {
            fault("is smaller than its border");
        }
        for (other_index, other) in parts.iter().enumerate().filter(|_| !part.shown.is_empty()) {
            if part.line[1..].contains(&other.line[0]) {
                if other.kind != Kind::Picture
                    && other.line.len() > 1
                    && !holds(
                        other.rect,
                        if other.scrolls { part.rect } else { part.shown },
                    )
                {
                    fault(&format!("sticks out of {}", other.name));
                }
            } else if other_index > index
                && !other.line.contains(&part.line[0])
                && part.shown.intersect(other.shown).size().min_element() > SLACK
            {
                fault(&format!("overlaps {}", other.name));
            }
        }
    }
    let map = game.get::<MapArea>().0.size() / layout.window;
    if must_fit && map.element_product() < 0.15 {
        faults.push(format!("the map has only {map} of the window"));
    }
    faults
}
