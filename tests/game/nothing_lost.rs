//! Seeded random play in two windows, with reloads and a failing store. Nothing may go unless the
//! player ends it or deletes it.

use bevy::prelude::*;
use clew::game::base::{Exhibit, Intent};
use clew::game::base::{FrameSet, Menus, Saves, Session};
use clew::game::probe::SavedGames;
use clew::map::Map;
use clew::modes::lab::{EditCount, Lab};
use clew::session::replay::Replay;
use clew::session::storage::{MemoryStore, Reopened, SaveStore};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::headless::{ENTER, ESCAPE, Game};
use crate::monkey::fidget;

/// The Daily makes each day's play differ, so it goes on past this many inputs until it has done enough of everything.
const INPUTS: usize = 3000;
const LINKS: [&str; 7] = [
    "size=11x9&seed=1",
    "keys=1&fog&seed=2",
    "mode=descent&seed=1",
    "mode=endless&seed=1",
    "mode=daily&date=2026-12-30",
    "mode=daily&date=2026-12-30&rules=1",
    "mode=lab&seed=1",
];

/// What the player has made, and what they have chosen to part with, as one window has seen it.
#[derive(Resource, Default)]
struct Witness {
    seen: Vec<Sight>,
    last_game: Option<Replay>,
    /// The Lab's edits, its map, and whether that map is a drawing.
    last_lab: Option<(EditCount, Map, bool)>,
}

enum Sight {
    Played(Replay),
    Ended(Replay),
    Drew(Map),
    PaintedOver(Map),
}

/// Runs before a "yes" is carried out, while what it removes is still there.
fn witness_answers(
    mut witness: ResMut<Witness>,
    mut intents: MessageReader<Intent>,
    menus: Res<Menus>,
    session: Res<Session>,
    saved: Res<SavedGames>,
    saves: Res<Saves>,
) {
    let yeses = intents
        .read()
        .filter(|intent| matches!(intent, Intent::Run(_)));
    let Some(menu) = yeses.last().and(menus.top()) else {
        return;
    };
    witness.seen.extend(match menu.name {
        "give-up" => session.replay().cloned().map(Sight::Ended),
        "delete" => {
            saves
                .store()
                .open(&saved.listings[menu.index].id)
                .and_then(|work| match work {
                    Reopened::Game(replay) => Some(Sight::Ended(replay)),
                    Reopened::Drawing(drawing) => Some(Sight::PaintedOver(drawing.map().clone())),
                    Reopened::Draft(..) => None,
                })
        }
        _ => None,
    });
}

fn witness_frame(mut witness: ResMut<Witness>, session: Res<Session>, exhibit: Res<Exhibit>) {
    if let Some((replay, game)) = session.replay().zip(session.game())
        && witness
            .last_game
            .replace(replay.clone())
            .is_none_or(|last| {
                !last.continues(replay) || last.action_count() != replay.action_count()
            })
        && game.turns() > 0
    {
        let is_over = game.ending().is_final();
        witness
            .seen
            .push(if is_over { Sight::Ended } else { Sight::Played }(
                replay.clone(),
            ));
    }
    let Some((lab, now)) = exhibit.get::<Lab>().and_then(|lab| Some((lab, lab.map()?))) else {
        return witness.last_lab = None;
    };
    let is_drawing = lab.edits().all > 0 || lab.setup().opened.is_some();
    if let Some((edits, before, was_drawing)) =
        witness
            .last_lab
            .replace((lab.edits(), now.clone(), is_drawing))
        && lab.edits().all > edits.all
    {
        let is_painted_over = was_drawing && lab.edits().blanks == edits.blanks;
        witness
            .seen
            .extend(is_painted_over.then_some(Sight::PaintedOver(before)));
        witness.seen.push(Sight::Drew(now.clone()));
    }
}

fn watched(mut game: Game) -> Game {
    game.app
        .init_resource::<Witness>()
        .add_systems(
            PreUpdate,
            witness_answers
                .after(FrameSet::Menus)
                .before(FrameSet::Intents),
        )
        .add_systems(Last, witness_frame);
    game
}

/// What must be in the store.
#[derive(Default)]
struct Owed {
    games: Vec<Replay>,
    drawings: Vec<Map>,
    /// How many games were played in and ended, and how many drawings were made and replaced.
    counts: [usize; 4],
}

impl Owed {
    fn hear(&mut self, game: &mut Game) {
        for sight in game
            .app
            .world_mut()
            .resource_mut::<Witness>()
            .seen
            .drain(..)
        {
            match sight {
                Sight::Played(replay) => {
                    self.games.retain(|old| !replay.continues(old));
                    self.games.push(replay);
                    self.counts[0] += 1;
                }
                Sight::Ended(replay) => {
                    self.games.retain(|old| !replay.continues(old));
                    self.counts[1] += 1;
                }
                Sight::Drew(map) => {
                    self.drawings.push(map);
                    self.counts[2] += 1;
                }
                Sight::PaintedOver(map) => {
                    self.drawings.retain(|old| *old != map);
                    self.counts[3] += 1;
                }
            }
        }
    }

    fn assert_paid(&self, store: &MemoryStore, when: impl std::fmt::Display) {
        let saves = SaveStore::new(store.clone(), clew::modes::ALL);
        let kept: Vec<_> = saves
            .listings()
            .iter()
            .flat_map(|listing| saves.open(&listing.id))
            .collect();
        for owed in &self.games {
            let is_kept = kept
                .iter()
                .any(|work| matches!(work, Reopened::Game(save) if save.continues(owed)));
            assert!(is_kept, "lost by {when}: {owed:?}");
        }
        for owed in &self.drawings {
            let is_kept = kept
                .iter()
                .any(|work| matches!(work, Reopened::Drawing(drawing) if drawing.map() == owed));
            assert!(is_kept, "a drawing was lost by {when}");
        }
    }
}

/// What chance alone would seldom get round to.
fn purposeful(game: &mut Game, dice: &mut Xoshiro256PlusPlus) {
    let is_lab = game.get::<Exhibit>().get::<Lab>().is_some();
    let can_walk = game.session().live_game().is_some();
    match (game.menu(), dice.random_range(0..10)) {
        (_, 0) => {
            game.follow(LINKS[dice.random_range(0..LINKS.len())]);
            game.frames(3);
        }
        (None, 1) => {
            game.tap(ESCAPE);
            game.choose("My mazes");
            game.tap(ENTER);
            if dice.random_bool(0.3) && game.choose("Delete") {
                game.choose("Delete for good");
            } else {
                game.tap(ENTER);
            }
        }
        (None, 2) if can_walk && !game.session().is_one_level() => {
            game.tap(ESCAPE);
            _ = game.choose("Give up") && game.choose("End the run");
        }
        (None, 2) if can_walk => game.walk(60),
        (None, _) if is_lab => {
            game.tap('3');
            game.click(game.pixel(dice.random_range(1..20), dice.random_range(1..12)));
        }
        (None, _) if can_walk => game.walk(3),
        _ => game.tap(ENTER),
    }
}

#[test]
fn nothing_is_lost_but_by_the_players_choice() {
    let (store, mut dice) = (
        MemoryStore::default(),
        Xoshiro256PlusPlus::seed_from_u64(13),
    );
    let mut windows: Vec<_> = (0..2).map(|_| watched(Game::open_in("", &store))).collect();
    let (mut owed, mut reloads, mut refusals) = (Owed::default(), 0, 0);
    for input in 0.. {
        let [played, ended, drawn, _] = owed.counts;
        let coverage = [
            played / 100,
            ended,
            drawn / 5,
            reloads,
            refusals / 50,
            owed.games.len(),
            owed.drawings.len(),
        ];
        if input >= INPUTS && coverage.iter().all(|&count| count >= 3) {
            break;
        }
        assert!(input < 4 * INPUTS, "{coverage:?}");
        let game = &mut windows[0];
        match dice.random_range(0..200) {
            0..2 => {
                store.set_capacity(Some(dice.random_range(0..2) * dice.random_range(0..40_000)))
            }
            2..5 => store.set_capacity(None),
            5..11 => {
                // Changing windows takes longer than a save waits.
                game.store().flush();
                windows.swap(0, 1);
                windows[0].set_focus(true);
            }
            11 => {
                // Nothing can save a window that is closed while the store still refuses it.
                store.set_capacity(None);
                windows[1].store().flush();
                let reloaded = watched(windows.remove(0).reload(&store));
                windows.insert(0, reloaded);
                owed.assert_paid(&store, format!("input {input}"));
                reloads += 1;
            }
            12..50 => purposeful(game, &mut dice),
            _ => fidget(game, &mut dice),
        }
        refusals += usize::from(windows[0].store().is_behind());
        windows.iter_mut().for_each(|game| owed.hear(game));
    }
    store.set_capacity(None);
    drop(windows);
    owed.assert_paid(&store, "the end");
}
