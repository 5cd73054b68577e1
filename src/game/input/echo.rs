//! Keeps input that began on one screen from acting on the next: the second half of a double
//! click, or a tap that was on its way when a menu opened by itself.

use bevy::prelude::*;

use crate::game::base::{Menu, OpenPage, Screen};

/// The longest gap in a double click, and the time that it takes to notice a menu.
const ECHO_SECS: f64 = 0.5;

/// What the player is looking at.
#[derive(Resource, Clone, Copy, Default)]
pub struct Scene {
    screen: Screen,
    menu: Option<Menu>,
    since: f64,
    /// Game time, which a slow frame does not use up.
    now: f64,
}

impl Scene {
    pub fn is_same_page(&self, other: &Self) -> bool {
        (self.screen, self.menu) == (other.screen, other.menu)
    }

    /// A button means one thing in every menu, so a practised hand may hurry through them.
    pub fn gives_buttons_same_meaning(&self, other: &Self) -> bool {
        self.menu.is_some() == other.menu.is_some()
    }

    fn is_a_surprise(&self) -> bool {
        self.menu.is_some_and(Menu::opens_by_itself) && self.now - self.since < ECHO_SECS
    }
}

pub fn watch_scene(
    mut scene: ResMut<Scene>,
    screen: Res<State<Screen>>,
    open: Res<OpenPage>,
    time: Res<Time>,
) {
    let now = time.elapsed_secs_f64();
    let seen = Scene {
        screen: **screen,
        menu: open.menu,
        since: now,
        now,
    };
    *scene = if seen.is_same_page(&scene) {
        Scene { now, ..*scene }
    } else {
        seen
    };
}

/// The last press of one button, and the scene that it was meant for.
#[derive(Default)]
pub struct LastPress(Option<Scene>);

impl LastPress {
    /// Whether a press now is meant for `scene`. A run of quick presses all belong where the first did.
    pub fn admits(&mut self, scene: &Scene, is_alike: fn(&Scene, &Scene) -> bool) -> bool {
        let meant_for = match self.0 {
            Some(last) if scene.now - last.now < ECHO_SECS && !is_alike(&last, scene) => last,
            _ if scene.is_a_surprise() => Scene {
                menu: None,
                ..*scene
            },
            _ => *scene,
        };
        self.0 = Some(Scene {
            now: scene.now,
            ..meant_for
        });
        is_alike(&meant_for, scene)
    }
}

/// The same for a pointer, whose press is only an echo if it lands in the same place.
#[derive(Default)]
pub struct LastTap(Vec2, LastPress);

impl LastTap {
    /// In logical pixels. A finger lands no more exactly.
    const SAME_PLACE: f32 = 24.0;

    pub fn admits(&mut self, at: Vec2, scene: &Scene) -> bool {
        if std::mem::replace(&mut self.0, at).distance(at) > Self::SAME_PLACE {
            self.1 = LastPress::default();
        }
        self.1.admits(scene, Scene::is_same_page)
    }
}
