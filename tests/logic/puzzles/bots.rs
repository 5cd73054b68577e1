//! Players with one rule each. They share only the rules with the grader's bots, and use other luck.

use std::collections::HashMap;

use clew::{
    map::{Direction, Pos},
    puzzle::{Level, Move, State, Status, Tile},
};
use pathfinding::prelude::dijkstra_all;

use super::support::Random;

/// A short level gets more, since it is cheaper to try and likelier to be won by luck.
fn tries(par: u32) -> usize {
    (6000 / par as usize).max(200)
}

/// How many of its tries a bot wins, in three times par. It takes the safe move that it dislikes
/// least, given the states that it has been in.
fn wins(level: &Level, par: u32, dislike: impl Fn(&State, &[State]) -> (bool, u32)) -> usize {
    let mut random = Random::new(77);
    let mut try_once = || {
        let mut been = vec![level.start()];
        for _ in 0..3 * par {
            let here = been[been.len() - 1];
            let options = Move::ALL.map(|step| level.successor(&here, step, &mut ()));
            let safe = |next: &State| *next != here && level.status(next) != Status::Caught;
            let options = options.into_iter().flatten().filter(safe);
            match options.min_by_key(|next| (dislike(next, &been), random.below(1 << 20))) {
                Some(next) if level.status(&next) == Status::Won => return true,
                Some(next) => been.push(next),
                None => break,
            }
        }
        false
    };
    (0..tries(par)).filter(|_| try_once()).count()
}

/// The steps from each square to the exit, around the walls.
fn walking_distances(level: &Level) -> HashMap<Pos, u32> {
    let neighbours = |pos: &Pos| {
        let around = Direction::ALL.map(|direction| (pos.step(direction), 1));
        let is_open = |&(pos, _): &(Pos, u32)| level.layout().get(pos) != Tile::Wall;
        around.into_iter().filter(is_open)
    };
    let reached = dijkstra_all(&level.exit(), neighbours).into_iter();
    let distances = reached.map(|(pos, (_, steps))| (pos, steps));
    distances.chain([(level.exit(), 0)]).collect()
}

/// The share of tries, in percent, that the most successful bot wins.
pub fn best_bot_percent(level: &Level, par: u32) -> usize {
    let walking = walking_distances(level);
    let crow = |state: &State| state.hero().distance(level.exit());
    let walk = |state: &State| *walking.get(&state.hero()).unwrap_or(&(1000 + crow(state)));
    let all = [
        wins(level, par, |_, _| (false, 0)),
        wins(level, par, |next, _| (false, crow(next))),
        wins(level, par, |next, _| (false, walk(next))),
        wins(level, par, |next, been| (been.contains(next), crow(next))),
        wins(level, par, |next, been| (been.contains(next), walk(next))),
    ];
    all.into_iter().max().unwrap() * 100 / tries(par)
}

#[test]
fn the_bots_win_an_open_room() {
    let room = super::support::level("<..../..#../....>");
    assert_eq!(best_bot_percent(&room, 6), 100);
}
