//! Routes cut into stretches, and the paths of the campaign's map.

use std::collections::BTreeSet;

use clew::puzzle::{
    Level, Move, Tile,
    campaign::{CHAPTERS, Chart, Stage},
};

use super::support::*;

#[test]
fn stretches_join_up_hold_every_stop_in_order_and_never_cross_themselves() {
    let levels = Stage::all()
        .map(Stage::level)
        .chain([PATIENCE.parse::<Level>().unwrap()]);
    for level in levels {
        let answer = level.solve().unwrap();
        let route = level.route(level.start(), &answer);
        let is_portal = |pos| matches!(level.layout().get(pos), Tile::Portal(_));
        for stretch in &route {
            assert_eq!(
                BTreeSet::from_iter(&stretch.tiles).len(),
                stretch.tiles.len(),
                "{level}"
            );
            assert!(
                stretch
                    .tiles
                    .windows(2)
                    .all(|step| step[0].distance(step[1]) == 1)
            );
        }
        for pair in route.windows(2) {
            let [end, start] = [pair[0].end(), pair[1].tiles[0]];
            assert!(
                end == start || is_portal(end) && is_portal(start),
                "{level}"
            );
        }
        let mut stops: Vec<_> = played(&level, &answer)
            .history()
            .iter()
            .map(|state| state.hero())
            .collect();
        stops.dedup();
        let mut tiles = route.iter().flat_map(|stretch| &stretch.tiles);
        assert!(
            stops.iter().all(|stop| tiles.any(|tile| tile == stop)),
            "{level}"
        );
        let waits = answer.iter().filter(|&&step| step == Move::Wait).count();
        assert_eq!(
            route
                .iter()
                .map(|stretch| stretch.waits as usize)
                .sum::<usize>(),
            waits
        );
    }
}

#[test]
fn a_way_there_and_back_is_two_stretches() {
    let level = level("a.<A>");
    let route = level.route(level.start(), &moves("WWEEEE"));
    let columns: Vec<Vec<_>> = route
        .iter()
        .map(|stretch| stretch.tiles.iter().map(|pos| pos.x).collect())
        .collect();
    assert_eq!(columns, [vec![2, 1, 0], vec![0, 1, 2, 3, 4]]);
    assert!(!route[1].runs_with(&route[0]));
}

#[test]
fn each_chapter_has_a_page_with_room_for_its_levels_and_the_ending_has_the_last() {
    for (page, chapter) in CHAPTERS.iter().enumerate() {
        let chart = Chart::page(page).unwrap();
        let places = [0]
            .into_iter()
            .chain(chart.places(chapter.stages().count()))
            .chain([chart.path.len() - 1]);
        assert!(places.is_sorted_by(|a, b| a + 2 <= *b), "page {page}");
    }
    assert!(Chart::page(CHAPTERS.len()).is_some() && Chart::page(CHAPTERS.len() + 1).is_none());
}

#[test]
fn a_level_has_the_same_name_on_screen_as_in_its_file() {
    for stage in Stage::all() {
        assert_eq!(stage.name().to_string(), stage.level().name());
    }
    assert!(
        CHAPTERS
            .iter()
            .all(|chapter| chapter.name().to_string().starts_with("The "))
    );
}
