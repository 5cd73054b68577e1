//! Moving about on the timeline.

use clew::{generate::Algorithm, search::Strategy};
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::*;
use crate::support::*;

/// Everything that is drawn or said.
fn picture(lab: &Lab) -> impl PartialEq + use<> {
    let pane = |pane| {
        let tiles: Vec<_> = marks(lab, pane)
            .map(|(pos, mark)| (pos, mark, lab.costs(pane, pos)))
            .collect();
        (
            tiles,
            lab.route(pane).cloned(),
            lab.counts(pane),
            lab.current(pane),
            lab.code(pane),
            lab.waiting(pane, 7),
        )
    };
    (
        lab.grid().clone(),
        lab.caption(),
        lab.start(),
        [0, 1].map(pane),
    )
}

#[test]
fn any_scrubbing_in_any_slices_shows_what_playing_through_does() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut below = |limit: u64| dice.next_u64() % limit;
    for (index, algorithm) in Algorithm::ALL.into_iter().enumerate() {
        for view in [View::Carve, View::Search] {
            let mut lab = open(keyed(looped(request(algorithm, 30, 21, 2), 50), 1), view);
            lab.set_searches(Strategy::ALL[index], Some(Strategy::ALL[11 - index]));
            let mut pictures = Vec::new();
            play_through(&mut lab, |lab| pictures.push(picture(lab)));
            let length = lab.step();

            lab.set_view(view);
            assert_eq!(lab.length(), None);
            for _ in 0..150 {
                // Often the step on show, which may be left half way to the next.
                let target = if below(4) == 0 {
                    lab.step()
                } else {
                    below(length + 20)
                };
                lab.seek(target);
                let (budget, is_abandoned) = (1 + below(40) as usize, below(2) == 0);
                while lab.work(budget).is_pending() && !is_abandoned && !lab.is_caught_up() {}
                if lab.is_caught_up() {
                    assert_eq!(
                        (lab.step(), lab.target()),
                        (target.min(length), target.min(length))
                    );
                    assert!(
                        picture(&lab) == pictures[lab.step() as usize],
                        "{algorithm} {view:?}"
                    );
                }
            }
            go(&mut lab, Step::MAX);
            assert!(Some(picture(&lab)) == pictures.pop());
        }
    }
}

#[test]
fn a_step_back_in_a_large_maze_takes_one_slice() {
    for view in [View::Carve, View::Search] {
        let mut lab = open(request(Algorithm::Backtracker, 201, 201, 1), view);
        go(&mut lab, Step::MAX);
        for step in [lab.step() - 1, lab.step() / 2, 1, lab.step() - 2] {
            lab.seek(step);
            assert!(lab.work(4096).is_ready(), "{view:?} to {step}");
        }
    }
}

#[test]
fn a_huge_maze_keeps_its_picture_while_it_runs_again_from_the_start() {
    let options = request(Algorithm::Prim, 2001, 2001, 1).resolve().unwrap();
    let mut lab = Lab::new(LabSetup::new(options));
    let mut current_at = |step| {
        let before = lab.step();
        lab.seek(step);
        while lab.work(100).is_pending() && !lab.is_caught_up() {
            assert!(step > before || lab.step() == before);
        }
        assert_eq!((lab.step(), lab.length()), (step, None));
        lab.current(0)
    };
    let [first, later, again] = [5000, 9000, 5000].map(&mut current_at);
    assert!(first == again && first != later);
}

#[test]
fn the_lab_can_be_an_engine_resource() {
    let lab = open(request(Algorithm::Eller, 9, 9, 1), View::Heat);
    let caption = std::thread::scope(|scope| scope.spawn(|| lab.caption()).join().unwrap());
    assert_eq!(
        std::thread::spawn(move || lab.caption()).join().unwrap(),
        caption
    );
}
