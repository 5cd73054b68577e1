//! Bots for the second rules. Each decides from [`Run::as_known`] alone, and none calls the thread.
//!
//! They share one way of weighing moves, and differ in their [`Style`].

mod goal;
mod lookahead;
mod shopping;
mod steps;
pub mod style;
pub mod tally;

use clew::{
    map::Layer,
    modes::descent::{Edition, Floor, GO_ON, Hero, Phase, Run},
    rules::{Action, Event},
};

use goal::Compass;
use style::{Greed, Style};

/// After this long on a floor, any bot just wants to leave.
const TURNS_TO_TIRE: u32 = 300;
/// Far more than any floor takes, so a bot that is still there is dodging on the spot.
const MOST_TURNS_A_FLOOR: u32 = 1_500;

/// A bot's mind on one floor.
pub struct Bot {
    style: Style,
    compass: Compass,
    /// How often it has stood on each tile of late, so that it does not pace for ever.
    visits: Layer<u8>,
    turns: u32,
}

impl Bot {
    pub fn new(style: Style, known: &Run) -> Self {
        Self {
            // The showdown is not what sets the styles apart, so all play it as well as they can.
            style: if known.is_showdown() {
                style.at_its_best()
            } else {
                style
            },
            compass: Compass::default(),
            visits: Layer::new(known.level().grid().size()),
            turns: 0,
        }
    }

    pub fn decide(&mut self, known: &Run) -> Action {
        match known.phase() {
            Phase::Playing => {}
            Phase::Shopping(_) => return shopping::choose(known, &self.style),
            _ => return GO_ON,
        }
        let here = known.level().player();
        self.turns += 1;
        if self.turns == TURNS_TO_TIRE {
            (self.style.greed, self.style.holds_doors) = (Greed::None, false);
        }
        // It could dodge on the spot for ever. In the end it pays in hearts to get by.
        if self.turns >= TURNS_TO_TIRE {
            self.style.caution = (self.style.caution - 1).max(1);
        }
        if self.compass.update(known, &self.style) {
            self.visits = Layer::new(self.visits.size());
        }
        // Standing where it means to stand is no pacing.
        let paces = u8::from(self.compass.steps_from(here) > 0 || known.is_showdown());
        self.visits
            .set(here, self.visits.get(here).saturating_add(paces));
        lookahead::best_action(known, &self.style, &self.compass, &self.visits)
    }
}

/// Plays until the bot dies, stalls or `is_over`. `watch` sees each action, and what came of it.
pub fn play(
    style: Style,
    seed: u64,
    is_over: impl Fn(&Run) -> bool,
    mut watch: impl FnMut(&Run, Action, &[Event]),
) -> Run {
    let (seed, mut hero) = (seed.into(), Hero::new(Edition::Second));
    if let Some(boon) = style.gift {
        hero.take_boon(boon, &mut Vec::new());
    }
    let floor = Floor::new(Edition::Second, &seed, 1);
    let mut run = Run::on_floor(seed, floor, hero);
    let (mut bot, mut events) = (Bot::new(style, &run), Vec::new());
    while !is_over(&run) && !matches!(run.phase(), Phase::Dead(_)) && bot.turns < MOST_TURNS_A_FLOOR
    {
        let action = bot.decide(&run.as_known());
        events.clear();
        run.apply(action, &mut events);
        watch(&run, action, &events);
        if events.iter().any(|it| matches!(it, Event::NewLevel(_))) {
            bot = Bot::new(style, &run);
        }
    }
    run
}
