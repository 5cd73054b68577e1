//! The sounds' files, which a desktop has built in.

use crate::game::base::Sound;
use crate::game::view::art::files::asset;

pub fn wave(sound: Sound) -> &'static [u8] {
    match sound {
        Sound::Step => asset!("sounds/step.wav"),
        Sound::Bump => asset!("sounds/bump.wav"),
        Sound::Door => asset!("sounds/door.wav"),
        Sound::Pickup => asset!("sounds/pickup.wav"),
        Sound::Key => asset!("sounds/key.wav"),
        Sound::Hit => asset!("sounds/hit.wav"),
        Sound::Hurt => asset!("sounds/hurt.wav"),
        Sound::Exit => asset!("sounds/exit.wav"),
        Sound::Thread => asset!("sounds/thread.wav"),
        Sound::Select => asset!("sounds/select.wav"),
        Sound::Defeat => asset!("sounds/defeat.wav"),
        Sound::Slide => asset!("sounds/slide.wav"),
        Sound::Push => asset!("sounds/push.wav"),
        Sound::Fall => asset!("sounds/fall.wav"),
        Sound::Portal => asset!("sounds/portal.wav"),
        Sound::Gate => asset!("sounds/gate.wav"),
        Sound::Hoof => asset!("sounds/hoof.wav"),
        Sound::Undo => asset!("sounds/undo.wav"),
        Sound::Opening => asset!("sounds/opening.wav"),
        Sound::Wall => asset!("sounds/wall.wav"),
        Sound::Homing => asset!("sounds/homing.wav"),
    }
}
