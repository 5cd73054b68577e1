//! Watching a generator.

use std::{collections::BTreeSet, mem::discriminant};

use clew::{generate::Algorithm, map::Tile};
use pathfinding::prelude::bfs_reach;

use super::*;
use crate::support::*;

#[test]
fn each_generator_shows_the_marks_of_its_legend_and_ends_in_its_own_map() {
    for algorithm in Algorithm::ALL {
        for keys in [0, 2] {
            let request = keyed(looped(request(algorithm, 40, 16, 9), 40), keys);
            let (options, map) = make(request.clone());
            let mut lab = open(request, View::Carve);
            let mut unseen: Vec<_> = lab
                .legend()
                .into_iter()
                .map(|(mark, _)| discriminant(&mark))
                .collect();
            let listed = unseen.clone();
            play_through(&mut lab, |lab| {
                for (_, mark) in marks(lab, 0) {
                    assert!(listed.contains(&discriminant(&mark)), "{mark:?}: {options}");
                    unseen.retain(|&kind| kind != discriminant(&mark));
                }
            });
            assert!(unseen.is_empty(), "{options}");
            assert!(*lab.grid() == map.grid, "{options}");
            assert_eq!(
                (lab.start(), lab.goal()),
                (Some(map.entrance), Some(map.exit))
            );
            assert_eq!(marks(&lab, 0).count(), 0, "{options}");
            let mut placed = lab.keys();
            placed.sort_by_key(|(pos, _)| (pos.y, pos.x));
            assert_eq!(placed, map.grid.keys().collect::<Vec<_>>(), "{options}");
        }
    }
}

#[test]
fn a_step_is_one_cell_for_prim_and_one_whole_wall_for_division() {
    assert_eq!(
        open(request(Algorithm::Prim, 21, 13, 1), View::Carve).length(),
        Some(10 * 6 + 1)
    );
    let mut lab = open(request(Algorithm::Division, 21, 13, 1), View::Carve);
    let border = count(lab.grid(), Tile::Wall);
    go(&mut lab, 1);
    assert_eq!(count(lab.grid(), Tile::Wall) - border, 10);
}

#[test]
fn tiles_share_a_set_just_when_they_are_connected() {
    for algorithm in [Algorithm::Kruskal, Algorithm::Eller] {
        play_through(
            &mut open(request(algorithm, 14, 12, 4), View::Carve),
            |lab| {
                let sets: Vec<_> = marks(lab, 0)
                    .filter(|(_, mark)| matches!(mark, Mark::Set(_)))
                    .collect();
                for &(pos, set) in &sets {
                    let joined: BTreeSet<_> =
                        bfs_reach(pos, |&pos| ways(lab.grid(), pos)).collect();
                    let agrees =
                        |&(other, mark): &(Pos, Mark)| joined.contains(&other) == (mark == set);
                    assert!(
                        sets.iter().all(agrees),
                        "{algorithm} at step {}",
                        lab.step()
                    );
                }
            },
        );
    }
}

#[test]
fn the_random_walk_is_one_line_with_no_loops() {
    play_through(
        &mut open(request(Algorithm::Wilson, 14, 12, 4), View::Carve),
        |lab| {
            let leads_to = |(pos, mark): (Pos, Mark)| match mark {
                Mark::Walk(way) => Some(pos.step(way)),
                _ => None,
            };
            let next: Vec<_> = marks(lab, 0).filter_map(leads_to).collect();
            assert_eq!(next.iter().collect::<BTreeSet<_>>().len(), next.len());
            let ends = next
                .iter()
                .filter(|&&pos| !matches!(lab.mark(0, pos), Some(Mark::Walk(_))));
            assert_eq!(ends.count(), next.len().min(1), "step {}", lab.step());
        },
    );
}
