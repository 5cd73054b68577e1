//! The sounds and music that the platform is asked for.

use bevy::prelude::*;
use clew::game::base::{Music, PlaySound, Preferences, Sound};
use clew::modes;
use clew::modes::descent::Run;
use clew::music::{Recording, Tune};
use clew::session::storage::MemoryStore;

use crate::headless::Game;

#[derive(Resource, Default)]
struct Heard(Vec<PlaySound>);

pub fn listening(link: &str) -> Game {
    let plugin = |app: &mut App| {
        app.init_resource::<Heard>()
            .add_observer(|sound: On<PlaySound>, mut heard: ResMut<Heard>| heard.0.push(*sound));
    };
    Game::open_among(modes::ALL, plugin, link, &MemoryStore::default())
}

/// All since it was last asked.
pub fn heard(game: &mut Game) -> Vec<PlaySound> {
    std::mem::take(&mut game.app.world_mut().resource_mut::<Heard>().0)
}

fn theme(name: &str) -> Tune {
    let path = format!("{}/assets/music/{name}.txt", env!("CARGO_MANIFEST_DIR"));
    Recording::new(std::fs::read_to_string(path).unwrap().parse().unwrap()).finish()
}

fn with_music(link: &str) -> Game {
    let mut game = Game::open(link);
    game.app
        .world_mut()
        .resource_mut::<Preferences>()
        .music_percent = Some(100);
    game
}

fn until_playing(game: &mut Game, name: &str) {
    let theme = theme(name);
    game.until(name, |game| {
        game.get::<Music>().tune.as_deref() == Some(&theme)
    });
}

#[test]
fn steps_are_heard_but_do_not_run_together() {
    let mut game = listening("seed=3");
    game.walk(10);
    let sounds = heard(&mut game);
    assert!((2..10).contains(&sounds.len()), "{sounds:?}");
    assert!(sounds.iter().all(|it| it.sound == Sound::Step));
}

#[test]
fn the_title_and_each_setting_have_their_own_theme() {
    let mut game = with_music("");
    until_playing(&mut game, "title");
    for (algorithm, name) in [
        ("wilson", "hedge"),
        ("prim", "ice"),
        ("eller", "sandstone"),
        ("tunneler", "cave"),
        ("dungeon", "crypt"),
    ] {
        game.follow(&format!("algorithm={algorithm}&seed=1"));
        game.frames(2);
        game.frame_after(std::time::Duration::from_secs(30));
        until_playing(&mut game, name);
    }
}

#[test]
fn the_chase_rises_as_the_minotaur_nears() {
    let mut game = with_music("mode=descent&seed=1&rules=2");
    let mut chase = Vec::new();
    while game.session().live_game().is_some() && chase.last() != Some(&1.0) {
        game.tap('.');
        game.frames(1);
        let run = game.session().game_as::<Run>().unwrap();
        let gain = game.get::<Music>().gains[1];
        assert_eq!(
            gain == 0.0,
            run.countdown().is_some_and(|turns| turns >= 20)
        );
        chase.push(gain);
    }
    assert!(chase[0] == 0.0 && chase.last() == Some(&1.0), "{chase:?}");
    assert!(game.get::<Music>().gains[0] < 0.6, "the theme gives way");
}

#[test]
fn music_has_its_own_volume_and_is_silent_in_the_background() {
    let mut game = with_music("");
    let calm = |game: &mut Game| {
        game.frames(2);
        game.get::<Music>().gains[0]
    };
    game.app
        .world_mut()
        .resource_mut::<Preferences>()
        .volume_percent = 0;
    assert_eq!(calm(&mut game), 1.0);
    game.set_focus(false);
    assert_eq!(calm(&mut game), 0.0);
    game.set_focus(true);
    game.app
        .world_mut()
        .resource_mut::<Preferences>()
        .music_percent = None;
    assert_eq!(
        calm(&mut game),
        0.0,
        "one who had turned the sound off is not startled"
    );
}
