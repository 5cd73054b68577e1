//! Two bots that play Descent's first rules with a player's actions and a player's knowledge, and no thread.
//!
//! They explore, drink and choose boons alike. Only the careful one pays heed to monsters.

mod caution;
mod errands;
pub mod second;
mod view;

use clew::{
    modes::descent::{CHOOSE, DRINK, Edition, FINAL_DEPTH, GO_ON, MonsterKind, Phase, Run, WAIT},
    rules::{Action, Event},
};

use caution::Caution;
use errands::{Errands, choose_boon};
use view::View;

const SEEDS: u64 = 1000;
/// Far more than any floor takes, so that a bot that is stuck fails the test.
const MOST_STEPS: u32 = 5_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Temper {
    Careful,
    Reckless,
}

/// A bot's mind on one floor.
struct Bot {
    errands: Errands,
    caution: Option<Caution>,
}

impl Bot {
    fn new(temper: Temper, view: View) -> Self {
        Self {
            errands: Errands::new(view),
            caution: (temper == Temper::Careful).then(Caution::default),
        }
    }

    fn decide(&mut self, view: View) -> Action {
        let hero = view.hero();
        match view.phase() {
            Phase::Choosing(offer) => CHOOSE[usize::from(choose_boon(view, offer))],
            Phase::Victory | Phase::Dead(_) | Phase::Shopping(_) => GO_ON,
            Phase::Playing if hero.can_drink() && hero.health() <= 4 => DRINK,
            Phase::Playing => self
                .caution
                .as_mut()
                .and_then(|caution| caution.decide(view, &mut self.errands))
                .or_else(|| self.errands.next_step(view, &[], false).map(Action::Step))
                .unwrap_or(WAIT),
        }
    }
}

/// Plays until the bot dies or `is_over`, and gives the run and its actions.
pub fn play(temper: Temper, seed: u64, is_over: impl Fn(&Run) -> bool) -> (Run, Vec<Action>) {
    let mut run = Run::new(Edition::First, seed.into());
    let mut bot = Bot::new(temper, View::of(&run));
    let (mut actions, mut events) = (Vec::new(), Vec::new());
    while !is_over(&run) && !matches!(run.phase(), Phase::Dead(_)) {
        assert!(
            run.level().trail().steps() < MOST_STEPS && actions.len() < 10 * MOST_STEPS as usize,
            "{temper:?} is stuck on seed {seed}, floor {}, at {}, after {:?}, among {:?}\n{}",
            run.depth(),
            run.level().player(),
            &actions[actions.len() - 8..],
            run.known_monsters().collect::<Vec<_>>(),
            crate::support::draw(run.level().grid(), &[])
        );
        let action = bot.decide(View::of(&run));
        assert_ne!(action, Action::CallThread);
        actions.push(action);
        run.apply(action, &mut events);
        if events
            .drain(..)
            .any(|event| matches!(event, Event::NewLevel(_)))
        {
            bot = Bot::new(temper, View::of(&run));
        }
    }
    (run, actions)
}

/// Prints how the bot fares, and returns its percentage of wins.
fn percent_won(temper: Temper) -> u64 {
    let (mut wins, mut winning_turns, mut in_the_dark) = (0, 0, 0);
    let mut by_floor = [0; FINAL_DEPTH as usize];
    let mut by_killer = MonsterKind::ALL.map(|kind| (kind, 0));
    for seed in 0..SEEDS {
        let (run, _) = play(temper, seed, Run::has_won);
        if let Phase::Dead(cause) = run.phase() {
            by_floor[run.depth() as usize - 1] += 1;
            by_killer[cause.killer as usize].1 += 1;
            in_the_dark += u32::from(cause.in_the_dark);
        } else {
            wins += 1;
            winning_turns += u64::from(run.turns());
        }
    }
    println!(
        "{temper:?}: {wins} wins in {SEEDS} runs, {} turns a win\n  deaths by floor {by_floor:?}, {in_the_dark} in the dark\n  by {by_killer:?}",
        winning_turns / wins.max(1)
    );
    wins * 100 / SEEDS
}

#[test]
fn the_careful_bot_wins_40_to_75_percent() {
    assert!((40..75).contains(&percent_won(Temper::Careful)));
}

#[test]
fn the_reckless_bot_wins_under_15_percent() {
    assert!(percent_won(Temper::Reckless) < 15);
}

#[test]
fn the_stairs_go_on_after_the_victory_until_the_bot_dies() {
    let depths = (0..20).map(|seed| {
        play(Temper::Careful, seed, |run| run.depth() == 30)
            .0
            .depth()
    });
    let deepest = depths.max().unwrap();
    assert!((FINAL_DEPTH + 2..30).contains(&deepest), "{deepest}");
}
