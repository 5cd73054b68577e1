//! A search in slices, and what can be seen of it between them.

use std::collections::BTreeMap;

use clew::search::{Cost, End, FrontierKind, Observer, Search, Ties, Visit};

use super::*;

#[test]
fn any_slicing_gives_the_same_events_and_outcome() {
    for case in cases(60) {
        for mut searcher in every_search().filter_map(|options| case.begin(options)) {
            let whole = watch(&mut searcher.clone(), usize::MAX);
            assert_eq!(searcher.clone().finish(), whole.0);
            assert_eq!(watch(&mut searcher, 1 + case.seed as usize % 5), whole);
            assert_eq!(watch(&mut searcher, 1), (whole.0, Vec::new()));
        }
    }
}

#[test]
fn the_frontier_is_what_the_events_say_and_its_first_is_expanded_next() {
    for case in cases(40) {
        for mut searcher in every_search().filter_map(|options| case.begin(options)) {
            let name = format!("{:?} in case {}", searcher.options(), case.seed);
            let listed =
                |it: &Searcher| [End::Start, End::Goal].map(|end| Vec::from_iter(it.frontier(end)));
            let key = |visit: &Visit| (visit.from, visit.pos, visit.keys);
            let by_key = |visits: &[Vec<Visit>]| {
                BTreeMap::from_iter(visits.iter().flatten().map(|it| (key(it), *it)))
            };
            let (mut before, mut is_pending) = (listed(&searcher), true);
            let mut open = by_key(&before);
            while is_pending {
                let (expanded, mut steps, mut moved) = (searcher.expanded(), 0, Vec::new());
                let first = before
                    .iter()
                    .filter_map(|it| it.first())
                    .min_by_key(|it| it.costs.g);
                let mut watcher = |event| match event {
                    Event::Closed(visit) => {
                        let waiting = Visit {
                            is_closed: false,
                            ..visit
                        };
                        assert_eq!(first, Some(&waiting), "{name}");
                        open.remove(&key(&visit));
                        moved.push(key(&visit));
                        steps += 1;
                    }
                    Event::Opened { visit, old_g } => {
                        let old = open.insert(key(&visit), visit);
                        assert_eq!(old.map(|it| it.costs.g), old_g, "{name}");
                        moved.push(key(&visit));
                    }
                    Event::Moved { .. } | Event::Filled(_) => steps += 1,
                    _ => {}
                };
                is_pending = searcher.advance(1, &mut watcher).is_pending();
                assert!(
                    steps <= 1 && searcher.expanded() == expanded + steps,
                    "{name}"
                );

                let after = listed(&searcher);
                assert_eq!(by_key(&after), open, "{name}");
                for (end, (before, after)) in [End::Start, End::Goal]
                    .into_iter()
                    .zip(before.iter().zip(&after))
                {
                    assert_eq!(after.len(), searcher.frontier_len(end), "{name}");
                    let stayed = |visit: &&Visit| !moved.contains(&key(visit));
                    assert!(
                        before.iter().filter(stayed).eq(after.iter().filter(stayed)),
                        "{name}"
                    );
                    let is_heap =
                        searcher.options().strategy.frontier() == Some(FrontierKind::Heap);
                    assert!(
                        !is_heap || after.is_sorted_by_key(|it| it.costs.f),
                        "{name}"
                    );
                    assert!(
                        after
                            .last()
                            .is_none_or(|last| searcher.visits(last.pos).any(|it| it == *last))
                    );
                }
                before = after;
            }
        }
    }
}

fn closed(events: &[Event]) -> Vec<Pos> {
    let closed = |event: &Event| match event {
        Event::Closed(visit) => Some(visit.pos),
        _ => None,
    };
    events.iter().filter_map(closed).collect()
}

#[derive(Default)]
struct Closings(Vec<Pos>);

impl Observer for Closings {
    fn closed(&mut self, pos: Pos) {
        self.0.push(pos);
    }
}

#[test]
fn a_star_expands_in_the_order_of_the_games_own() {
    for case in cases(400).step_by(2) {
        let mut closings = Closings::default();
        let mut search = Search::new(&case.grid, case.from, case.to);
        let route = search.advance(&case.grid, usize::MAX, &mut closings);
        let (outcome, events) = watch(&mut case.begin(Strategy::AStar).unwrap(), usize::MAX);
        assert_eq!(closed(&events), closings.0, "case {}", case.seed);
        assert_eq!(
            Poll::Ready(outcome.into_solution().map(|it| it.route)),
            route
        );
    }
}

#[test]
fn a_heap_gives_the_lowest_f_and_breaks_ties_as_it_is_told() {
    let weighted = SearchOptions::from(Strategy::Weighted);
    let diagonal = SearchOptions::default().with_diagonals();
    let oldest = |options| SearchOptions {
        ties: Ties::OldestFirst,
        ..options
    };
    for (options, by_h, per_event) in [
        (Strategy::Greedy.into(), false, -1),
        (weighted, true, -1),
        (diagonal, false, -1),
        (oldest(weighted), false, 1),
        (oldest(diagonal), false, 1),
    ] {
        for case in cases(60) {
            let mut open = BTreeMap::new();
            let (_, events) = watch(&mut case.begin(options).unwrap(), usize::MAX);
            for (count, event) in (0..).zip(events).skip(1) {
                match event {
                    Event::Opened { visit, .. } => {
                        let rank = (
                            visit.costs.f,
                            by_h.then_some(visit.costs.h),
                            count * per_event,
                        );
                        open.insert((visit.pos, visit.keys), rank);
                    }
                    Event::Closed(visit) => {
                        let best = open.values().min().copied();
                        assert_eq!(open.remove(&(visit.pos, visit.keys)), best, "{}", case.seed);
                    }
                    _ => {}
                }
            }
        }
    }
}

#[test]
fn on_open_ground_ties_and_jumps_save_nearly_all_the_work() {
    let grid = Grid::filled(Size::new(20, 10), Tile::Floor);
    let expanded = |options| {
        let answer = clew::search::find(&grid, Pos::new(0, 0), Pos::new(19, 9), options);
        answer.unwrap().expanded
    };
    let ties = Ties::OldestFirst;
    assert_eq!(expanded(SearchOptions::default()), 29);
    assert_eq!(
        expanded(SearchOptions {
            ties,
            ..Default::default()
        }),
        200
    );
    assert_eq!(expanded(Strategy::JumpPoint.into()), 2);
}

#[test]
fn a_jump_scans_straight_over_open_tiles_to_what_it_opens() {
    for case in cases(200).step_by(4) {
        let mut options = SearchOptions::from(Strategy::JumpPoint);
        options.diagonal = case.seed % 8 == 0;
        let is_clear = |from: Pos, to: Pos| {
            let (dx, dy) = (to.x - from.x, to.y - from.y);
            let mut tiles = (0..=dx.abs().max(dy.abs()))
                .map(|it| from.offset(dx.signum() * it, dy.signum() * it));
            (dx * dy == 0 || options.diagonal && dx.abs() == dy.abs())
                && tiles.all(|pos| case.grid.get(pos).is_walkable())
        };
        for event in watch(&mut case.begin(options).unwrap(), usize::MAX).1 {
            match event {
                Event::Scanned { from, to } => assert!(from != to && is_clear(from, to)),
                Event::Opened { visit, .. } => {
                    let bend = visit.bend.unwrap_or(visit.pos);
                    assert!(is_clear(visit.parent.unwrap(), bend) && is_clear(bend, visit.pos));
                }
                _ => {}
            }
        }
    }
}

#[test]
fn the_last_meeting_of_two_halves_is_on_the_route() {
    for case in cases(100).filter(|case| case.from != case.to) {
        let (outcome, events) = watch(&mut case.begin(Strategy::Bidirectional).unwrap(), 9);
        let meeting = |event: &Event| match *event {
            Event::Met { pos, cost } => Some((pos, cost)),
            _ => None,
        };
        let last: Option<(Pos, Cost)> = events.iter().rev().find_map(meeting);
        assert_eq!(
            last.map(|(_, cost)| cost),
            outcome.solution().map(|it| it.cost)
        );
        if let Some(((pos, _), found)) = last.zip(outcome.solution()) {
            assert!(found.route.tiles().contains(&pos));
        }
    }
}
