//! Each number, caption, line of code and box of the frontier, against a search that is run beside the Lab's.

use clew::generate::Algorithm;
use clew::map::Keys;
use clew::modes::lab::Light;
use clew::search::{End, Event, SearchMap, SearchOptions, Searcher, Strategy, find};

use super::*;
use crate::support::*;

/// Every search, with and without diagonals and a weight, on plain, keyed and costly maps that it can serve.
fn each_case(mut check: impl FnMut(&mut Lab, Searcher)) {
    let made = |keys| {
        make(keyed(
            looped(request(Algorithm::Dungeon, 30, 19, 3), 100),
            keys,
        ))
        .1
    };
    for map in [made(0), made(1), with_terrain(made(0), 1)] {
        for (strategy, diagonal) in Strategy::ALL
            .into_iter()
            .flat_map(|it| [(it, false), (it, true)])
        {
            let weight = "1.5".parse().ok().filter(|_| diagonal);
            let options = SearchOptions {
                diagonal,
                weight,
                ..strategy.into()
            };
            let Ok(mut searcher) = Searcher::new(SearchMap::of_plan(&map.grid, None), options)
            else {
                continue;
            };
            searcher.begin(map.entrance, map.exit, Keys::NONE);
            let mut lab = Lab::new(LabSetup::opened(OpenedMap::new(map.clone(), "")));
            lab.set_searches(options, None);
            check(&mut lab, searcher);
        }
    }
}

/// The events of the next step that can be seen. There are none once the search is over.
fn next_step(searcher: &mut Searcher) -> Vec<Event> {
    let (before, mut events) = (searcher.expanded(), Vec::new());
    while searcher.expanded() == before {
        if searcher
            .advance(1, &mut |event| events.push(event))
            .is_ready()
        {
            break;
        }
    }
    events
}

fn lit(lab: &Lab, light: Light) -> Vec<String> {
    let lines = lab.code(0).into_iter().filter(|line| line.light == light);
    lines.map(|line| line.text.to_string()).collect()
}

#[test]
fn the_caption_the_code_and_the_tally_tell_what_each_step_did() {
    each_case(|lab, mut searcher| {
        let strategy = searcher.options().strategy;
        play_through(lab, |lab| {
            let events = if lab.step() == 0 {
                Vec::new()
            } else {
                next_step(&mut searcher)
            };
            let (caption, tally) = (lab.caption().to_string(), lab.tally(0).unwrap().to_string());
            let (current, ran) = (lit(lab, Light::Current), lit(lab, Light::Ran));
            let all = [&caption, &tally].into_iter().chain(&current).chain(&ran);
            assert!(
                all.clone()
                    .all(|text| !text.contains("lab-") && !text.contains("code-")),
                "{caption}"
            );
            assert_eq!(current.len(), 1, "{strategy}: {caption}");
            assert!(
                tally.contains(&format!(": {} ", searcher.expanded())),
                "{tally}"
            );

            let has_run = |words| current.iter().chain(&ran).any(|line| line.contains(words));
            let opened = |is_new| {
                let is_such = |event: &&Event| matches!(event, Event::Opened { old_g, .. } if old_g.is_none() == is_new);
                events.iter().filter(is_such).count()
            };
            match events.first() {
                Some(&Event::Closed(visit)) => {
                    let open = searcher.frontier_len(End::Start) + searcher.frontier_len(End::Goal);
                    assert!(tally.ends_with(&format!(", {open} open")), "{tally}");
                    assert_eq!(lab.current(0), Some(visit.pos));
                    assert_eq!(has_run("if new"), opened(true) > 0);
                    assert_eq!(
                        has_run("update") || has_run("to the top"),
                        opened(false) > 0
                    );
                    if let Some((reason, effect)) = caption
                        .strip_prefix("Expand ")
                        .and_then(|it| it.split_once(". "))
                    {
                        assert!(
                            reason.ends_with(&format!("= {}", visit.costs.f)),
                            "{caption}"
                        );
                        let expected = match (
                            events.iter().rfind(|it| matches!(it, Event::Met { .. })),
                            opened(true),
                            opened(false),
                        ) {
                            (Some(Event::Met { cost, .. }), ..) => {
                                format!("The halves meet, in a route of {cost}.")
                            }
                            (_, 0, 0) => "Nothing new.".into(),
                            (_, new, 0) => format!("Open {new} more."),
                            (_, 0, old) => format!("Update {old}."),
                            (_, new, old) => format!("Open {new}, update {old}."),
                        };
                        assert_eq!(effect, expected);
                    } else {
                        let is_goal = Some(visit.pos) == lab.goal();
                        assert!(
                            caption.starts_with(if is_goal { "The goal" } else { "Take the key" }),
                            "{caption}"
                        );
                    }
                }
                Some(&Event::Moved { to, .. }) => {
                    assert_eq!(lab.current(0), Some(to));
                    let is_first_mark = events
                        .iter()
                        .any(|it| matches!(it, Event::Marked { marks: 1, .. }));
                    assert_eq!(
                        has_run("an unmarked"),
                        is_first_mark && strategy == Strategy::Tremaux
                    );
                }
                Some(&Event::Filled(pos)) => {
                    assert_eq!((lab.current(0), &*current[0]), (Some(pos), "fill it in"))
                }
                _ => assert_eq!(lab.current(0), None),
            }
        });
    });
}

#[test]
fn the_frontier_shown_is_the_searchs_own_and_its_first_tile_goes_next() {
    each_case(|lab, mut searcher| {
        let mut promised = None;
        play_through(lab, |lab| {
            let events = if lab.step() == 0 {
                Vec::new()
            } else {
                next_step(&mut searcher)
            };
            let Some(waiting) = lab.waiting(0, 7) else {
                return assert_eq!(searcher.options().strategy.frontier(), None);
            };
            if lab.current(0).is_some() {
                assert_eq!(lab.current(0), promised);
            }
            promised = waiting.front.first().map(|tile| tile.pos);

            let heading = waiting.heading.to_string();
            let end = if heading.contains("goal") {
                End::Goal
            } else {
                End::Start
            };
            let count = searcher.frontier_len(end);
            assert!(
                heading.contains(&format!("of {count}"))
                    && waiting.front.len() + waiting.rest == count
            );
            for (tile, visit) in waiting.front.iter().zip(searcher.frontier(end)) {
                let was_opened = |event: &Event| matches!(event, Event::Opened { visit, .. } if visit.pos == tile.pos);
                assert_eq!(
                    (tile.pos, tile.rank, tile.is_new),
                    (visit.pos, visit.costs.f, events.iter().any(was_opened))
                );
            }
        });
    });
}

#[test]
fn a_verdict_has_the_cost_and_compares_it_with_the_best_for_the_same_moves() {
    each_case(|lab, mut searcher| {
        go(lab, Step::MAX);
        let (verdict, options) = (lab.verdict(0).unwrap().to_string(), searcher.options());
        let Some(found) = searcher.finish().into_solution() else {
            return assert!(verdict.contains("round for ever"), "{verdict}");
        };
        let Map {
            grid,
            entrance,
            exit,
        } = lab.map().unwrap();
        let exact = SearchOptions {
            diagonal: options.diagonal,
            ..Strategy::Dijkstra.into()
        };
        let best = find(grid, *entrance, *exit, exact)
            .unwrap()
            .outcome
            .into_solution()
            .unwrap()
            .cost;
        let superlative = if grid.has_terrain() {
            "cheapest"
        } else {
            "shortest"
        };
        let ending = match options.strategy {
            Strategy::Theta => " at any angle.".into(),
            _ if found.cost == best => format!(", the {superlative}."),
            _ => format!(", not the {superlative} ({best})."),
        };
        let measure = verdict
            .strip_suffix(&ending)
            .unwrap_or_else(|| panic!("{verdict}"));
        assert!(
            measure
                .trim_end_matches(" steps")
                .ends_with(&format!(" {}", found.cost)),
            "{verdict}"
        );
    });
}

#[test]
fn with_no_route_every_search_shows_the_nearest_tile() {
    for strategy in Strategy::ALL {
        let mut lab = drawn("########\n#<..#..#\n#...#.>#\n########");
        lab.set_searches(strategy, None);
        go(&mut lab, Step::MAX);
        assert_eq!(lab.mark(0, Pos::new(3, 2)), Some(Mark::Nearest));
        assert!(
            lab.caption()
                .to_string()
                .ends_with("no route. The nearest it can get is 3,2.")
        );
    }
}

#[test]
fn a_search_that_cannot_serve_the_map_says_why_and_gives_no_route() {
    let mut lab = drawn("######\n#<5.>#\n######");
    lab.set_searches(Strategy::AStar, Some(Strategy::JumpPoint));
    for step in [0, Step::MAX] {
        go(&mut lab, step);
        let reason = "No answer: Jump points cannot search terrain, where tiles differ in cost.";
        assert_eq!((&*lab.caption().to_string(), lab.route(1)), (reason, None));
    }
    assert!(lab.route(0).is_some());
}

#[test]
fn a_walkers_marks_and_reasons_follow_its_moves() {
    let mut lab = drawn("#######\n#<...>#\n##.####\n##.####\n#######");
    lab.set_searches(Strategy::Wall, None);
    let mut lines = Vec::new();
    play_through(&mut lab, |lab| lines.extend(lit(lab, Light::Current)));
    let turns_back = lines
        .iter()
        .enumerate()
        .filter(|(_, line)| line.contains("dead end"));
    assert_eq!(Vec::from_iter(turns_back.map(|(step, _)| step)), [4]);

    let mut lab = drawn("#######\n#<...##\n##.####\n##>####\n#######");
    for (strategy, blind_alley) in [
        (Strategy::Tremaux, Mark::MarkedTwice),
        (Strategy::Fill, Mark::Filled),
    ] {
        lab.set_searches(strategy, None);
        go(&mut lab, Step::MAX);
        let marks =
            [(2, 1), (2, 2), (3, 1), (4, 1)].map(|(x, y)| lab.mark(0, Pos::new(x, y)).unwrap());
        assert_eq!(
            marks,
            [Mark::MarkedOnce, Mark::MarkedOnce, blind_alley, blind_alley]
        );
    }
}
