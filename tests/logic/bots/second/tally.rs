//! How a bot fares over many seeds.

use std::fmt;

use clew::modes::descent::{DescentEvent, FINAL_DEPTH, MonsterKind, Phase, Run};

use super::play;
use super::style::{Style, Tool};

#[derive(Default)]
pub struct Tally {
    pub runs: u32,
    pub wins: u32,
    /// The runs that neither won nor died. They count as lost.
    pub stalls: u32,
    pub deaths_by_floor: [u32; FINAL_DEPTH as usize],
    pub deaths_by_killer: [u32; MonsterKind::ALL.len()],
    pub tool_uses: [u32; Tool::ALL.len()],
    pub floors: u32,
    /// The floors on which the Minotaur came.
    pub floors_hunted: u32,
    winning_turns: u32,
    turns: u32,
    /// The turns that began with the player on a marked tile.
    turns_marked: u32,
    boons: u32,
}

impl Tally {
    pub fn of(style: Style, seeds: u64) -> Self {
        let mut tally = Self::default();
        for seed in 0..seeds {
            let mut hunted_on = 0;
            let run = play(style, seed, Run::has_won, |run, action, events| {
                if let Some(tool) = Tool::of(action) {
                    tally.tool_uses[tool as usize] += 1;
                }
                tally.turns_marked += u32::from(run.marked_tiles().contains(&run.level().player()));
                let has_come = |it: &clew::rules::Event| {
                    matches!(it.own(), Some(DescentEvent::MinotaurArrived(_)))
                };
                if hunted_on != run.depth() && events.iter().any(has_come) {
                    hunted_on = run.depth();
                    tally.floors_hunted += 1;
                }
            });
            tally.runs += 1;
            tally.floors += run.depth();
            tally.turns += run.turns();
            if let Phase::Dead(cause) = run.phase() {
                tally.deaths_by_floor[run.depth() as usize - 1] += 1;
                tally.deaths_by_killer[cause.killer as usize] += 1;
            } else if !run.has_won() {
                tally.stalls += 1;
            } else {
                tally.wins += 1;
                tally.winning_turns += run.turns();
                tally.boons += run.hero().boons().len() as u32;
            }
        }
        tally
    }

    pub fn percent_won(&self) -> u32 {
        100 * self.wins / self.runs
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let a_win = |total: u32| f64::from(total) / f64::from(self.wins.max(1));
        write!(
            f,
            "won {} of {}, stalled in {}; a win has {:.0} turns and {:.1} boons; deaths by floor {:?}, by killer {:?}; \
             tools {:?}; hunted on {}% of floors; under attack on {}% of turns",
            self.wins,
            self.runs,
            self.stalls,
            a_win(self.winning_turns),
            a_win(self.boons),
            self.deaths_by_floor,
            self.deaths_by_killer,
            self.tool_uses,
            100 * self.floors_hunted / self.floors,
            100 * self.turns_marked / self.turns,
        )
    }
}
