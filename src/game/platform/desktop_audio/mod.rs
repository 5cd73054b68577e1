//! Sound on a desktop. It has a thread of its own, since opening a device can take seconds.

mod output;
mod player;
mod waves;

use std::sync::mpsc::{Sender, channel};

use bevy::prelude::*;

use self::output::Order;
use crate::game::base::{Music, PlaySound};

pub fn plugin(app: &mut App) {
    let (sender, orders) = channel();
    std::thread::spawn(move || output::serve(&orders));
    app.insert_resource(Speakers(sender))
        .add_observer(|sound: On<PlaySound>, speakers: Res<Speakers>| {
            _ = speakers.0.send(Order::Sound(*sound));
        })
        .add_systems(Last, send_music.run_if(resource_changed::<Music>));
}

#[derive(Resource)]
struct Speakers(Sender<Order>);

fn send_music(music: Res<Music>, speakers: Res<Speakers>) {
    _ = speakers.0.send(Order::Music(music.clone()));
}
