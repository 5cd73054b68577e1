//! Watching searches, and the heat map.

use std::task::Poll;

use clew::{
    generate::Algorithm,
    modes::lab::Heading::Straight,
    search::{Census, Cost, Strategy, find},
};

use super::*;
use crate::support::*;

#[test]
fn the_counts_and_the_route_are_the_searchs_own() {
    for strategy in FIRST_SEARCHES {
        for keys in [0, 2] {
            let request = keyed(looped(request(Algorithm::Dungeon, 40, 25, 3), 60), keys);
            let (_, map) = make(request.clone());
            let answer = find(&map.grid, map.entrance, map.exit, strategy.into()).unwrap();
            let route = answer.outcome.into_solution().unwrap().route;
            let mut lab = open(request, View::Search);
            lab.set_searches(strategy, None);
            play_through(&mut lab, |lab| {
                let counts = lab.counts(0).unwrap();
                assert_eq!(counts.expanded, answer.expanded.min(lab.step() as usize));
                let open = marks(lab, 0)
                    .filter(|(_, mark)| matches!(mark, Mark::Open(_)))
                    .count();
                let closed = marks(lab, 0).count() - open;
                assert!(keys > 0 || (counts.open, counts.expanded) == (open, closed));
            });
            assert_eq!(lab.route(0), Some(&route));
            assert_eq!(lab.costs(0, map.exit).unwrap().g, route.steps().into());
        }
    }
}

#[test]
fn each_step_expands_the_lowest_f_and_each_arrow_leads_one_step_back() {
    for strategy in FIRST_SEARCHES {
        let mut lab = open(
            looped(request(Algorithm::Dungeon, 40, 25, 5), 100),
            View::Search,
        );
        lab.set_searches(strategy, None);
        let mut lowest = None;
        play_through(&mut lab, |lab| {
            let costs = |pos| lab.costs(0, pos).unwrap();
            if let Some(current) = lab.current(0) {
                assert_eq!(Some(costs(current).f), lowest, "{strategy}");
            }
            let open = marks(lab, 0).filter(|(_, mark)| matches!(mark, Mark::Open(_)));
            lowest = open.map(|(pos, _)| costs(pos).f).min();
            for (pos, mark) in marks(lab, 0) {
                if let Mark::Open(Some(Straight(way))) | Mark::Closed(Some(Straight(way))) = mark {
                    assert_eq!(
                        costs(pos.step(way)).g + Cost::ONE,
                        costs(pos).g,
                        "{strategy}"
                    );
                }
            }
        });
    }
}

#[test]
fn a_race_says_when_a_route_is_not_the_shortest() {
    let mut lab = open(
        looped(request(Algorithm::Backtracker, 61, 37, 1), 100),
        View::Search,
    );
    lab.set_searches(Strategy::BreadthFirst, Some(Strategy::Greedy));
    assert_eq!((lab.panes(), lab.verdict(0)), (2, None));
    go(&mut lab, Step::MAX);
    let [(par, thorough), (longer, hasty)] = [0, 1].map(|pane| {
        (
            lab.route(pane).unwrap().steps(),
            lab.counts(pane).unwrap().expanded,
        )
    });
    assert_eq!(
        lab.verdict(0).unwrap().to_string(),
        format!("Breadth-first: {thorough} expanded, {par} steps, the shortest.")
    );
    assert_eq!(
        lab.verdict(1).unwrap().to_string(),
        format!("Greedy: {hasty} expanded, {longer} steps, not the shortest ({par}).")
    );
    assert_eq!(
        lab.caption().to_string(),
        format!(
            "Greedy expanded {} tiles fewer, but its route is longer.",
            thorough - hasty
        )
    );
}

#[test]
fn the_heat_and_the_figures_describe_the_map() {
    let lab = open(
        looped(request(Algorithm::Kruskal, 21, 14, 1), 30),
        View::Heat,
    );
    let steps_to = |pos| breadth_first_steps(lab.grid(), lab.start().unwrap(), pos);
    let furthest = walkable(lab.grid()).filter_map(steps_to).max().unwrap();
    for pos in lab.grid().size().positions() {
        let heat = steps_to(pos).map(|steps| Mark::Heat((steps * 255 / furthest) as u8));
        assert_eq!(lab.mark(0, pos), heat);
    }
    assert_eq!(lab.figures(), Some(Census::of(lab.grid())));
    assert_eq!(lab.par(), Poll::Ready(steps_to(lab.goal().unwrap())));
}

#[test]
fn a_link_to_a_race_opens_on_the_race() {
    for (link, view) in [
        ("&seed=1", View::Carve),
        ("&rival=bfs", View::Search),
        ("&search=greedy", View::Search),
    ] {
        let setup = LabSetup::read(linked(&format!("mode=lab{link}")).setup()).unwrap();
        assert_eq!(Lab::new(setup).view(), view);
    }
}

#[test]
fn a_tile_is_described_by_what_its_search_uses() {
    let map = clew::formats::text::read("########\n#a.<A.>#\n########\n").unwrap();
    let mut lab = Lab::new(LabSetup::opened(clew::rules::OpenedMap::new(map, "keyed")));
    lab.set_searches(Strategy::AStar, Some(Strategy::BreadthFirst));
    go(&mut lab, Step::MAX);
    let past_the_lock =
        |lab: &Lab, pane| lab.describe_tile(pane, Pos::new(5, 1)).unwrap().to_string();
    assert_eq!(
        past_the_lock(&lab, 0),
        "Tile 5,1: g 6 from the start by way of 1 key, h 1 to the goal, f 7"
    );
    assert_eq!(
        past_the_lock(&lab, 1),
        "Tile 5,1: g 6 from the start by way of 1 key"
    );
    lab.set_view(View::Heat);
    settle(&mut lab);
    assert_eq!(
        past_the_lock(&lab, 0),
        "Tile 5,1 is 2 steps from the start, with the locks open."
    );
}
