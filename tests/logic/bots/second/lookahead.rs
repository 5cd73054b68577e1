//! Trying moves on a copy of what is known, and weighing what comes of them.

use clew::{
    map::{Direction, Layer},
    modes::descent::{
        Feature, LAY_LINE, MonsterKind, MonsterState, Phase, Run, SHUT_DOOR, SHUTTER, THROW, Trick,
        WAIT,
    },
    rules::Action,
};

use super::goal::Compass;
use super::steps::landing;
use super::style::{Greed, Style, Tool};

/// The lines of play that are followed up at each turn ahead.
const BEAM: usize = 4;
/// Monsters further off than this are not worth looking ahead for.
const NEAR: u32 = 7;

// What things are worth. A step toward the goal is 10.
const STEP: i32 = 10;
const HEART: i32 = 150;
const STONE: i32 = 35;
const LINE: i32 = 35;
const WOUND: i32 = 500;

struct Line {
    first: Action,
    run: Run,
    score: i32,
}

pub fn best_action(known: &Run, style: &Style, compass: &Compass, visits: &Layer<u8>) -> Action {
    let here = known.level().player();
    let is_quiet =
        (known.known_monsters()).all(|it| it.pos.distance(here) > NEAR && !it.is_attacking());
    if is_quiet && let Some(action) = at_leisure(known, style, compass) {
        return action;
    }
    let mut lines = vec![Line {
        first: WAIT,
        run: known.clone(),
        score: 0,
    }];
    let mut events = Vec::new();
    for ahead in 0..style.foresight {
        let mut longer = Vec::new();
        for line in lines {
            if line.run.phase() != Phase::Playing {
                longer.push(Line {
                    score: line.score / 2 + weigh(&line.run, style, compass),
                    ..line
                });
                continue;
            }
            for action in options(&line.run, known, style, ahead) {
                let mut run = line.run.clone();
                events.clear();
                run.apply(action, &mut events);
                let pacing = i32::from(visits.get(run.level().player()).saturating_sub(2));
                // Earlier turns count too, or it would put off for ever what it can do next turn.
                let score = line.score / 2 + weigh(&run, style, compass) - 4 * pacing;
                let first = if ahead == 0 { action } else { line.first };
                longer.push(Line { first, run, score });
            }
        }
        longer.sort_by_key(|line| -line.score);
        longer.truncate(if ahead == 0 { BEAM + 1 } else { BEAM });
        lines = longer;
    }
    lines[0].first
}

/// With no monster near, it minds its lantern, shuts doors on the Minotaur, and walks.
fn at_leisure(known: &Run, style: &Style, compass: &Compass) -> Option<Action> {
    let (here, hero) = (known.level().player(), known.hero());
    let steps = compass.steps_from(here);
    if style.uses(Tool::Shutter)
        && compass.wants_dark != hero.is_shuttered()
        && known.can_use(SHUTTER)
    {
        return Some(SHUTTER);
    }
    let way = Direction::ALL
        .into_iter()
        .find(|&way| landing(known, here, way).is_some_and(|to| compass.steps_from(to) < steps))?;
    let is_in_his_way = known
        .door_to_shut()
        .is_some_and(|door| door != here.step(way) && known.minotaur_route().contains(&door));
    Some(if style.uses(Tool::Door) && is_in_his_way {
        SHUT_DOOR
    } else {
        Action::Step(way)
    })
}

/// The actions worth trying. None steps on to a tile that has not really been seen.
fn options(run: &Run, known: &Run, style: &Style, ahead: u32) -> Vec<Action> {
    let here = run.level().player();
    let mut actions = Vec::new();
    for way in Direction::ALL {
        let to = here.step(way);
        let is_barred = matches!(
            run.feature_at(to),
            Some(Feature::Pit | Feature::ShutGate | Feature::Seal)
        );
        if known.level().is_known(to)
            && run.level().can_step(way)
            && (!is_barred || run.monster_at(to).is_some())
        {
            actions.push(Action::Step(way));
        }
        let hits_mortal = |id| run.minotaur().is_none_or(|it| it.id != id);
        if style.uses(Tool::Stone)
            && run
                .throw(way)
                .and_then(|it| it.hits)
                .is_some_and(hits_mortal)
        {
            actions.push(THROW[way as usize]);
        }
    }
    actions.push(WAIT);
    let tools = [
        (SHUT_DOOR, Tool::Door),
        (LAY_LINE, Tool::Line),
        (SHUTTER, Tool::Shutter),
    ];
    for (action, tool) in tools {
        if style.uses(tool) && run.can_use(action) && (ahead == 0 || tool == Tool::Door) {
            actions.push(action);
        }
    }
    actions
}

fn weigh(run: &Run, style: &Style, compass: &Compass) -> i32 {
    let (hero, here) = (run.hero(), run.level().player());
    let hearts = i32::from(hero.health()) + i32::from(hero.inventory().shields);
    let mut score = HEART * hearts * style.caution / 100
        + STONE * i32::from(hero.stones())
        + LINE * i32::from(hero.lines())
        + 2 * hero.gold() as i32
        + hero.oil() as i32 / 2
        + WOUND * run.tricks_played().len() as i32
        - STEP * compass.steps_from(here);
    match run.phase() {
        Phase::Dead(_) => return -10_000 * style.caution / 100 + score,
        Phase::Playing => {}
        _ => return score + 100,
    }
    score -= 20 * i32::from(style.uses(Tool::Shutter) && hero.is_shuttered() != compass.wants_dark);
    let zeal = if style.greed == Greed::All || style.holds_doors {
        3
    } else {
        2
    };
    for monster in run.monsters() {
        let distance = monster.pos.distance(here).min(NEAR) as i32;
        let stunned = match monster.state {
            MonsterState::Stunned { turns } => i32::from(turns),
            _ => 0,
        };
        score -= match monster.kind {
            MonsterKind::Minotaur if run.is_showdown() => 0,
            MonsterKind::Minotaur => {
                12 * (NEAR as i32 - distance - stunned).max(0) * style.caution / 100
            }
            _ if monster.state.is_sleeping() && style.greed != Greed::All => {
                20 * i32::from(monster.state == MonsterState::Stirring) + 100
            }
            _ => zeal * (12 + 6 * i32::from(monster.health)) - 4 * stunned,
        };
        if monster.is_attacking() {
            score -= style.caution / 10;
        }
    }
    score + line_in_wait(run)
}

/// What a trip line is worth that the Minotaur has yet to reach.
fn line_in_wait(run: &Run) -> i32 {
    let here = run.level().player();
    let is_coming = run
        .minotaur()
        .is_some_and(|it| it.pos.distance(here) <= NEAR);
    let is_laid = is_coming
        && here
            .around()
            .any(|pos| run.feature_at(pos) == Some(Feature::TripLine));
    let is_new_trick = run.is_showdown() && !run.tricks_played().contains(&Trick::TripLine);
    i32::from(is_laid) * if is_new_trick { 3 * LINE } else { LINE }
}
