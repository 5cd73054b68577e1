//! Drawings, and the backup of everything.

use clew::session::storage::Aid;
use clew::{
    formats::text,
    map::{Map, Pos, Tile},
    session::storage::{DrawingSession, Reopened, SaveStore, Settings},
};

use super::playthrough::*;

/// A yard with a wall on each of these columns of its upper row.
fn yard(walls: &[i32]) -> Map {
    let mut map = text::read("#######\n#<...>#\n#.###.#\n#######\n").unwrap();
    walls
        .iter()
        .for_each(|&x| map.grid.set(Pos::new(x, 1), Tile::Wall));
    map
}

fn drawings(saves: &SaveStore) -> Vec<(String, Map)> {
    let drawing = |reopened| match reopened {
        Reopened::Drawing(drawing) => Some((drawing.name().into(), drawing.map().clone())),
        _ => None,
    };
    let all = saves
        .listings()
        .into_iter()
        .flat_map(|listing| saves.open(&listing.id));
    all.filter_map(drawing).collect()
}

#[test]
fn a_drawing_is_extended_by_one_window_and_copied_by_a_second() {
    let (saves, _) = new_saves();
    saves.post_drawing(&DrawingSession::new("yard", None), &yard(&[2]));
    saves.rename(&saves.listings()[0].id, "garden");
    let Some(Reopened::Drawing(original)) = saves.open(&saves.listings()[0].id) else {
        panic!("a drawing with no route was not kept")
    };
    let [first, second] = [(); 2].map(|()| DrawingSession::new("garden", Some(original.clone())));
    let named = |walls: &[i32]| ("garden".to_owned(), yard(walls));

    saves.post_drawing(&first, &yard(&[2, 3]));
    assert_eq!(drawings(&saves), [named(&[2, 3])]);
    saves.post_drawing(&second, &yard(&[2, 4]));
    saves.post_drawing(&first, &yard(&[3]));
    assert_eq!(drawings(&saves), [named(&[3]), named(&[2, 4])]);
}

#[test]
fn a_backup_adds_everything_to_another_device_once() {
    let (old, _) = new_saves();
    old.save_settings(&Settings {
        volume_percent: 10,
        high_contrast: true,
        full_screen: true,
        ..Settings::default()
    });
    let finished = Playthrough::at("seed=1").finished(10);
    finished.record_in(&old);
    old.post_help(Playthrough::at("seed=2").spec(), Aid::Thread);
    old.post_drawing(&DrawingSession::new("yard", None), &yard(&[3]));
    let run = Playthrough::descent(1).walked(2).saved_in(&old);
    old.rename(&old.bookmark().unwrap(), "deep");
    let backup = old.back_up().unwrap();

    let (new, _) = new_saves();
    new.save_settings(&Settings {
        volume_percent: 90,
        ..Settings::default()
    });
    Playthrough::at("seed=3").walked(5).saved_in(&new);
    for _ in 0..2 {
        new.restore(&backup).unwrap();
        let names: Vec<_> = new
            .listings()
            .into_iter()
            .map(|listing| listing.name)
            .collect();
        assert_eq!(names, [Some("deep".into()), Some("yard".into()), None]);
        assert_eq!(
            (new.records(), drawings(&new)),
            (old.records(), drawings(&old))
        );
        assert_eq!(new.recent_replays().len(), 1);
    }
    assert!(new.ghost(finished.spec()).is_some());
    assert!(new.was_helped(Playthrough::at("seed=2&fog").spec(), Aid::Thread));
    assert_eq!(
        new.settings(),
        Settings {
            volume_percent: 90,
            high_contrast: true,
            ..Settings::default()
        }
    );

    let run = run.walked(4).saved_in(&new);
    new.restore(&backup).unwrap();
    assert_eq!(
        (
            new.listings().len(),
            new.saved(run.spec()).unwrap().action_count()
        ),
        (3, 6)
    );
}

#[test]
fn a_damaged_backup_changes_nothing_and_a_full_store_can_still_be_backed_up() {
    let (old, store) = new_saves();
    store.set_capacity(Some(0));
    Playthrough::at("seed=1").walked(5).saved_in(&old);
    let (backup, (new, _)) = (old.back_up().unwrap(), new_saves());
    for (text, cause) in [
        (backup[..99].to_owned(), "truncated"),
        (newer(&backup), "newer Clew"),
    ] {
        assert!(new.restore(&text).unwrap_err().to_string().contains(cause));
        assert_eq!(new.listings(), []);
    }
    new.restore(&backup).unwrap();
    assert_eq!(new.games_in_progress()[0].action_count(), 5);
}
