//! Hands the [`Mirror`] to the desktop's screen reader, through AccessKit.

use accesskit::{Action, ActionData, Live, Node, NodeId, TreeId, TreeUpdate};
use bevy::a11y::{AccessibilityRequested, ActionRequest, ManageAccessibilityUpdates};
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::winit::accessibility::ACCESS_KIT_ADAPTERS;

use crate::game::base::{Element, FrameSet, Mirror, Role, ScreenReader, Touch, Touched};

pub fn plugin(app: &mut App) {
    // Bevy's own tree would be every picture of the interface, and none of its meaning.
    app.world_mut()
        .resource_mut::<ManageAccessibilityUpdates>()
        .set(false);
    app.add_message::<ActionRequest>()
        .add_systems(PreUpdate, take_requests.in_set(FrameSet::Input))
        .add_systems(Last, send_tree);
}

// An id is one of these, a count and an index. The window's own is its entity's bits.
const SCENE: u64 = 1 << 61;
const NEWS: u64 = 2 << 61;
const ELEMENT: u64 = 3 << 61;

/// A reader takes a node with a new id for a new thing, and reads it out.
fn id(kind: u64, count: u32, index: usize) -> NodeId {
    NodeId(kind | u64::from(count) << 16 | index as u64)
}

fn take_requests(
    mut requests: MessageReader<ActionRequest>,
    mut touches: MessageWriter<Touched>,
    mut reader: ResMut<ScreenReader>,
    requested: Res<AccessibilityRequested>,
    mirror: Res<Mirror>,
) {
    reader.is_in_use |= requested.get();
    for request in requests.read() {
        let touch = match (request.action, &request.data) {
            (Action::Focus, _) => Touch::Focus,
            (Action::Click | Action::Increment, _) => Touch::Press,
            (Action::Decrement, _) => Touch::TurnBack,
            (Action::SetValue, Some(ActionData::Value(text))) => Touch::Fill(text.to_string()),
            _ => continue,
        };
        let is_meant = |&index: &usize| id(ELEMENT, mirror.scene, index) == request.target_node;
        let index = (0..mirror.elements.len()).find(is_meant);
        touches.write_batch(index.map(|index| Touched(index, touch)));
    }
}

/// It is sent every frame, since a reader that has just started has only an empty window.
fn send_tree(_: NonSendMarker, mirror: Res<Mirror>, window: Single<(Entity, &Window)>) {
    ACCESS_KIT_ADAPTERS.with_borrow_mut(|adapters| {
        if let Some(adapter) = adapters.get_mut(&window.0) {
            adapter.update_if_active(|| tree(&mirror, NodeId(window.0.to_bits()), &window.1.title));
        }
    });
}

fn tree(mirror: &Mirror, window_id: NodeId, title: &str) -> TreeUpdate {
    let element_id = |index| id(ELEMENT, mirror.scene, index);
    let (scene_id, news_id) = (id(SCENE, mirror.scene, 0), id(NEWS, mirror.news_count, 0));

    let mut window = Node::new(accesskit::Role::Window);
    window.set_label(title);
    window.set_children([scene_id, news_id]);
    let mut scene = Node::new(accesskit::Role::Group);
    scene.set_label(&*mirror.name);
    scene.add_action(Action::Focus);
    scene.set_children(Vec::from_iter((0..mirror.elements.len()).map(element_id)));
    let mut news = Node::new(accesskit::Role::Label);
    news.set_value(&*mirror.news);
    if cfg!(target_os = "linux") && mirror.focus.is_none() {
        // Older Orcas ignore live regions, but all read out a new description of what has the focus.
        // The space makes the same words new.
        scene.set_description(mirror.news.clone() + ["", " "][mirror.news_count as usize % 2]);
    } else {
        news.set_live(Live::Polite);
    }

    let elements = mirror.elements.iter().enumerate();
    let elements = elements.map(|(index, element)| (element_id(index), node(element)));
    TreeUpdate {
        nodes: [(window_id, window), (scene_id, scene), (news_id, news)]
            .into_iter()
            .chain(elements)
            .collect(),
        tree: None,
        tree_id: TreeId::ROOT,
        focus: mirror.focus.map_or(scene_id, element_id),
    }
}

fn node(element: &Element) -> Node {
    use Action::*;
    let (role, actions): (_, &[_]) = match element.role {
        Role::Heading => (accesskit::Role::Heading, &[]),
        Role::Text => (accesskit::Role::Label, &[]),
        Role::Button => (accesskit::Role::Button, &[Focus, Click]),
        Role::Toggle => (accesskit::Role::CheckBox, &[Focus, Click]),
        Role::Choice => (
            accesskit::Role::Button,
            &[Focus, Click, Increment, Decrement],
        ),
        Role::Field => (accesskit::Role::TextInput, &[Focus, SetValue]),
    };
    let (mut node, Element { name, value, .. }) = (Node::new(role), element);
    actions.iter().for_each(|&action| node.add_action(action));
    match element.role {
        Role::Text => node.set_value(&**name),
        // Linux's readers are told only of values that are numbers, but of any change of name.
        Role::Choice | Role::Field | Role::Button if !value.is_empty() => {
            node.set_label(format!("{name}: {value}"))
        }
        _ => node.set_label(&**name),
    }
    if element.role == Role::Toggle {
        node.set_toggled(element.is_on.into());
    }
    node
}
