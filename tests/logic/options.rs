//! Checking options, and writing them down.

use clew::{
    generate::{Algorithm, Difficulty, MAX_SIDE, MapRequest, OptionsError, Seed},
    map::{Pos, Size},
    modes,
    session::link,
};

use crate::support::*;

#[test]
fn size_beats_difficulty_which_beats_the_default() {
    let size_of = |algorithm, difficulty, size| {
        MapRequest {
            algorithm,
            difficulty,
            size,
            ..MapRequest::default()
        }
        .resolve()
        .unwrap()
        .size()
    };
    let (dungeon, easy) = (Some(Algorithm::Dungeon), Some(Difficulty::Easy));
    assert_eq!(size_of(None, None, None), Size::new(21, 13));
    assert_eq!(size_of(dungeon, None, None), Size::new(150, 50));
    assert_eq!(size_of(dungeon, easy, None), Size::new(39, 21));
    assert_eq!(
        size_of(dungeon, easy, Some(Size::new(20, 30))),
        Size::new(20, 30)
    );
}

#[test]
fn sides_are_checked_at_both_limits() {
    for algorithm in Algorithm::ALL {
        let min = algorithm.min_side();
        assert!(request(algorithm, min, MAX_SIDE, 0).resolve().is_ok());
        for (width, height) in [
            (min - 1, min),
            (min, 0),
            (min, MAX_SIDE + 1),
            (u32::MAX, u32::MAX),
        ] {
            assert!(matches!(
                request(algorithm, width, height, 0).resolve(),
                Err(OptionsError::Size { .. })
            ));
        }
    }
}

#[test]
fn percentages_and_counts_are_checked() {
    let fault = |request: MapRequest| request.resolve().unwrap_err();
    let base = MapRequest::default;
    assert_eq!(fault(looped(base(), 101)), OptionsError::Percent("loops"));
    assert_eq!(
        fault(MapRequest {
            room_chance: Some(101),
            ..base()
        }),
        OptionsError::Percent("room-chance")
    );
    assert_eq!(
        fault(MapRequest {
            run_length: Some(0),
            ..base()
        }),
        OptionsError::Zero("run-length")
    );
    assert_eq!(
        fault(MapRequest {
            max_features: Some(0),
            ..base()
        }),
        OptionsError::Zero("max-features")
    );
}

#[test]
fn options_write_down_only_what_shapes_the_map() {
    let request = MapRequest {
        run_length: Some(9),
        room_chance: Some(70),
        max_features: Some(30),
        ..request(Algorithm::Dungeon, 40, 20, 7)
    };
    let options = looped(request, 5).resolve().unwrap();
    assert_eq!(
        options.to_string(),
        "--algorithm dungeon --size 40x20 --seed 7 --loops 5 --max-features 30"
    );
    assert_eq!(options.to_request().resolve(), Ok(options));
}

#[test]
fn names_parse_back() {
    for algorithm in Algorithm::ALL {
        assert_eq!(algorithm.name().parse(), Ok(algorithm));
    }
    for difficulty in Difficulty::ALL {
        assert_eq!(difficulty.name().parse(), Ok(difficulty));
    }
    assert_eq!(Pos::new(-3, 7).to_string().parse(), Ok(Pos::new(-3, 7)));
    assert!("maze".parse::<Algorithm>().is_err());
    let refusal = link::read(modes::ALL, "algorithm=maze").unwrap_err();
    assert!(refusal.to_string().contains("tunneler"));
}

#[test]
fn a_seed_is_its_number_or_a_fixed_hash_of_its_text() {
    let seed = |text: &str| text.parse::<Seed>().unwrap();
    assert_eq!(seed("18446744073709551615").value(), u64::MAX);
    assert_eq!(seed("a").value(), 0xaf63_dc4c_8601_ec8c);
    assert_ne!(seed("7").cosmetics(), seed("8").cosmetics());
}

#[test]
fn fresh_seeds_are_short_and_differ() {
    let seeds = [(); 4].map(|()| Seed::fresh());
    assert!(seeds.iter().all(|seed| seed.to_string().len() <= 9));
    assert!(seeds.iter().any(|seed| *seed != seeds[0]));
}
