//! What the queries say is what then happens, in whole runs of good and of aimless play.

use clew::{
    generate::Seed,
    map::Direction,
    modes::descent::{
        DescentEvent, Edition, Fighter, Floor, GO_ON, MoveKind, Phase, Run, Runs, SecondRuns,
        THROW, Trick,
    },
    rules::{Action, Event},
};

use super::picture::picture;
use super::stage::run_on;
use crate::bots::second::{play, style::PLANNER};
use crate::keeping::playthrough::{Playthrough, new_saves};

/// Applies `action`, and checks the outcome against what the run showed beforehand. Returns how many
/// blows the player took.
fn check(run: &mut Run, action: Action) -> usize {
    let before = run.clone();
    let mut all = Vec::new();
    run.apply(action, &mut all);
    let events: Vec<DescentEvent> = all.iter().filter_map(Event::own).collect();
    let context = || format!("{action:?} gave {events:?} from\n{}", picture(&before));
    if before.phase() != Phase::Playing {
        return 0;
    }
    let is_tool = THROW.contains(&action) || b"lho".contains(&action.letter());
    if is_tool {
        assert_eq!(
            before.can_use(action),
            run.turns() > before.turns(),
            "{}",
            context()
        );
    }
    let aim = THROW.iter().position(|&it| it == action);
    if let Some(throw) = aim.and_then(|way| before.throw(Direction::ALL[way])) {
        let (from, to, lands) = (
            before.level().player(),
            throw.path[throw.path.len() - 1],
            throw.lands,
        );
        assert_eq!(events[0], DescentEvent::StoneThrown { from, to, lands });
        let hit = events.iter().find_map(|event| match *event {
            DescentEvent::Hit {
                attacker: Fighter::Player,
                target: Fighter::Monster(id),
                ..
            } => Some(id),
            _ => None,
        });
        assert_eq!(hit, throw.hits, "{}", context());
    }

    let mut blows = 0;
    for monster in before.monsters() {
        let (shown, me) = (before.next_move(monster), Fighter::Monster(monster.id));
        // Whatever moves it or changes the ground moves its tiles too.
        let is_disturbed = events.iter().any(|event| match *event {
            DescentEvent::KnockedBack { id, .. } => id == monster.id,
            DescentEvent::MonsterMoved { id, to, .. } => {
                id == monster.id
                    && before
                        .minotaur()
                        .is_some_and(|it| it.id != id && it.pos.distance(to) <= 1)
            }
            DescentEvent::GatesSwapped { .. } | DescentEvent::BoulderRolled { .. } => true,
            _ => false,
        }) || before.level().player().step(run.facing()) == monster.pos;
        for event in &events {
            match *event {
                DescentEvent::Hit {
                    attacker,
                    target,
                    at,
                    damage,
                } if attacker == me => {
                    assert!(
                        before.known_monsters().any(|it| it == monster),
                        "{}",
                        context()
                    );
                    assert!(
                        shown.kind.is_attack() && damage <= shown.damage,
                        "{}",
                        context()
                    );
                    assert!(is_disturbed || shown.tiles.contains(&at), "{}", context());
                    blows += usize::from(target == Fighter::Player);
                }
                DescentEvent::Attacked { id, kind, .. } if id == monster.id => {
                    assert_eq!(kind, shown.kind, "{}", context());
                }
                DescentEvent::MonsterMoved { id, to, .. } if id == monster.id && !is_disturbed => {
                    let is_move = matches!(shown.kind, MoveKind::Step | MoveKind::Charge);
                    assert!(is_move && shown.tiles.contains(&to), "{}", context());
                }
                _ => {}
            }
        }
    }
    for monster in run.monsters() {
        let is_alone =
            run.monster_at(monster.pos) == Some(monster) && monster.pos != run.level().player();
        assert!(
            is_alone && run.level().grid().get(monster.pos).is_walkable(),
            "{}",
            context()
        );
    }
    blows
}

#[test]
fn aimless_play_is_hurt_only_as_shown_and_always_ends() {
    let mut blows = 0;
    for (seed, depth) in (0..40_u64).flat_map(|seed| (1..=9).map(move |it| (seed, it))) {
        let mut run = run_on(Floor::new(Edition::Second, &seed.into(), depth), &[]);
        for turn in 0.. {
            let roll = format!("{turn} {seed} {depth}")
                .parse::<Seed>()
                .unwrap()
                .value()
                >> 20;
            let letters = b"NESWNESWNESWNESWNESW.neswlho";
            let action = Action::from_letter(letters[roll as usize % letters.len()]).unwrap();
            for _ in 0..1 + (roll >> 16) % 3 {
                blows += check(&mut run, action);
            }
            if run.phase() != Phase::Playing {
                break;
            }
            assert!(turn < 2000, "seed {seed}, floor {depth}\n{}", picture(&run));
        }
    }
    assert!(blows > 1000, "{blows}");
}

#[test]
fn a_winning_run_keeps_every_promise_replays_and_is_recorded_apart() {
    let (seed, actions) = (0..)
        .find_map(|seed| {
            let mut actions = Vec::new();
            let run = play(PLANNER, seed, Run::has_won, |_, action, _| {
                actions.push(action)
            });
            run.has_won().then_some((seed, actions))
        })
        .unwrap();
    let mut run = Run::new(Edition::NEWEST, seed.into());
    for &action in &actions {
        check(&mut run, action);
    }
    assert_eq!(
        (run.phase(), run.tricks_played().len()),
        (Phase::Victory, Trick::TO_WIN.into())
    );

    let played = Playthrough::at(&format!("mode=descent&rules=2&seed={seed}")).after(actions, 100);
    let resumed = Playthrough::resuming(played.replay.clone());
    assert_eq!(resumed.run().checksum(), run.checksum());
    let (saves, _) = new_saves();
    played.record_in(&saves);
    let records = saves.records();
    assert_eq!(records.get::<SecondRuns>(false).0[0].score, run.score());
    assert_eq!(records.get::<Runs>(false).0, []);

    let deeper = played.after([GO_ON, GO_ON], 100);
    assert_eq!(
        (deeper.run().depth(), deeper.run().is_showdown()),
        (9, false)
    );
}

#[test]
fn what_is_known_leaves_out_what_is_not() {
    let run = Run::new(Edition::Second, 1.into());
    let known = run.as_known();
    assert!(!run.monsters().is_empty() && known.monsters().is_empty());
    let is_seen = |pos| run.level().is_known(pos);
    assert!(known.items().iter().all(|it| is_seen(it.0)));
    let mut tiles = run.level().grid().size().positions();
    assert!(tiles.all(|pos| known.feature_at(pos) == run.feature_at(pos).filter(|_| is_seen(pos))));
}
