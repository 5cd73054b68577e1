//! Versions of a mode's rules, in flags, links and saves.

use clew::{
    generate::SEED,
    map::Direction,
    modes::{self, maze::Maze},
    options::Options,
    rules::{Action, Beginning, Mode, Modes, RulesVersion, Setup},
    session::{
        GameSpec, MODE, RULES,
        envelope::EnvelopeError,
        link,
        replay::{Playback, Replay},
        storage::{MemoryStore, SaveStore, Store},
    },
    text::Message,
};

use super::playthrough::*;
use crate::{
    cli::{assert_fails, clew},
    scene::level,
};

/// A walk down a passage, which each version of the rules makes a step longer.
struct Passage {
    newest: RulesVersion,
}

impl Mode for Passage {
    fn name(&self) -> &'static str {
        "passage"
    }

    fn about(&self) -> &'static str {
        "Walk east"
    }

    fn newest_rules(&self) -> RulesVersion {
        self.newest
    }

    fn settle(&self, asked: &Setup) -> Result<Options, Message> {
        asked.seed_alone(self)
    }

    fn begin(&self, setup: &Setup) -> Option<Beginning> {
        let rows = format!("<..{}>", ".".repeat(setup.rules as usize));
        Some(Beginning::Ready(Box::new(level(&rows))))
    }
}

const EARLIER: Modes = &[&Maze, &Passage { newest: 1 }];
const LATER: Modes = &[&Maze, &Passage { newest: 2 }];

fn passage(modes: Modes, more: &str) -> GameSpec {
    link::read(modes, &format!("mode=passage{more}"))
        .unwrap()
        .unwrap()
}

fn one_step_into(spec: GameSpec) -> Playthrough {
    Playthrough::new(spec).after([Action::Step(Direction::East)], 100)
}

#[test]
fn a_link_with_a_seed_means_the_first_rules_unless_it_names_others() {
    for (more, rules) in [
        ("&seed=7", 1),
        ("&seed=7&rules=2", 2),
        ("", 2),
        ("&rules=1", 1),
    ] {
        let spec = passage(LATER, more);
        assert_eq!(spec.setup().rules, rules, "{more}");
        let written = link::write(&spec);
        assert!(written.ends_with(&format!("&rules={rules}")), "{written}");
        assert_eq!(link::read(LATER, &written), Ok(Some(spec)));
    }
}

#[test]
fn flags_mean_the_newest_rules_unless_they_name_others() {
    let flags = Options::default()
        .with(MODE, Some("passage"))
        .with(SEED, Some(7));
    for (named, rules) in [(None, 2), (Some(1), 1)] {
        let spec = GameSpec::read(LATER, flags.clone().with(RULES, named), None).unwrap();
        assert_eq!(
            spec.to_string(),
            format!("--mode passage --seed 7 --rules {rules}")
        );
    }
}

#[test]
fn rules_that_do_not_exist_are_refused() {
    for (rules, cause) in [
        ("0", "no rules 0"),
        ("3", "its newest are 2"),
        ("x", "a whole number"),
    ] {
        let refusal = link::read(LATER, &format!("mode=passage&rules={rules}")).unwrap_err();
        assert!(refusal.to_string().contains(cause), "{refusal}");
    }
    assert_fails(&clew("play --rules 99", ""), 2, "no rules 99 for maze");
}

#[test]
fn a_save_keeps_its_rules_beside_one_of_the_same_seed_by_others() {
    let store = MemoryStore::default();
    one_step_into(passage(EARLIER, "&seed=7")).saved_in(&SaveStore::new(store.clone(), EARLIER));
    let saves = SaveStore::new(store, LATER);
    one_step_into(passage(LATER, "&seed=7&rules=2")).saved_in(&saves);
    for (rules, par) in [(1, 4), (2, 5)] {
        let saved = saves
            .saved(&passage(LATER, &format!("&seed=7&rules={rules}")))
            .unwrap();
        let resumed = Playthrough::resuming(saved).walked(1).saved_in(&saves);
        assert_eq!(
            (resumed.spec().setup().rules, resumed.game.level().par()),
            (rules, par)
        );
    }
    assert_eq!((saves.listings().len(), saves.take_notices()), (2, vec![]));
}

#[test]
fn a_save_with_newer_rules_or_an_unknown_mode_is_left_as_it_is() {
    for modes in [EARLIER, modes::ALL] {
        let store = MemoryStore::default();
        let later = SaveStore::new(store.clone(), LATER);
        let game = one_step_into(passage(LATER, "&seed=7&rules=2")).saved_in(&later);
        let id = later.bookmark().unwrap();
        let entries = || {
            let names = store
                .list()
                .unwrap()
                .into_iter()
                .filter(|name| name.starts_with(&id.to_string()));
            Vec::from_iter(names.map(|name| (store.read(&name).unwrap(), name)))
        };
        let before = entries();
        let refusal = Replay::decode(modes, &game.text()).unwrap_err();
        assert!(matches!(refusal, EnvelopeError::NewerRules(_)), "{refusal}");

        let saves = SaveStore::new(store.clone(), modes);
        assert_eq!((saves.listings(), saves.open(&id)), (vec![], None));
        saves.rename(&id, "mine");
        saves.reject(&id);
        let own = if modes == EARLIER {
            passage(modes, "&seed=7")
        } else {
            crate::support::linked("seed=7")
        };
        one_step_into(own)
            .walked(1)
            .saved_in(&saves)
            .finished(10)
            .record_in(&saves);
        assert_one_notice(&saves, "A newer Clew wrote your saved game");
        assert_eq!(entries(), before);

        let kept = later.saved(game.spec()).unwrap();
        assert_eq!(
            Playback::play(&kept).unwrap().outcome(),
            game.game.outcome()
        );
        assert_eq!(later.listings().len(), 1);
    }
}
