//! The scores, and what they sound like by measure.

use std::f32::consts::TAU;
use std::{fs, path::Path};

use clew::music::{Recording, SAMPLE_RATE, Score, ScoreError, Tune};

fn record(text: &str) -> Tune {
    Recording::new(text.parse().unwrap()).finish()
}

fn loudness(samples: &[f32]) -> f32 {
    (samples.iter().map(|it| it * it).sum::<f32>() / samples.len() as f32).sqrt()
}

/// How much of this pitch there is.
fn strength(samples: &[f32], hertz: f32) -> f32 {
    let (x, y) = (0..)
        .zip(samples)
        .fold((0.0, 0.0), |(x, y), (index, sample)| {
            let (sin, cos) = (TAU * hertz * index as f32 / SAMPLE_RATE as f32).sin_cos();
            (x + sample * cos, y + sample * sin)
        });
    f32::hypot(x, y) / samples.len() as f32
}

#[test]
fn every_theme_is_quiet_long_and_seamless_and_its_chase_stays_in_step() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/music");
    let files: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|it| it.unwrap().path())
        .collect();
    assert_eq!(files.len(), 6);
    for file in files {
        let Tune {
            loops: [calm, chase],
        } = record(&fs::read_to_string(&file).unwrap());
        assert!(
            calm.len() > 45 * SAMPLE_RATE as usize && calm.len().is_multiple_of(chase.len()),
            "{file:?}"
        );
        for samples in [&calm, &chase] {
            let peak = samples.iter().fold(0.0, |peak, it| it.abs().max(peak));
            let level = loudness(samples);
            assert!(
                peak < 0.4 && (0.025..0.07).contains(&level),
                "{file:?}: {peak} {level}"
            );
            // A click is a step far larger than the slope of the highest note.
            let round = samples.iter().zip(samples.iter().cycle().skip(1));
            let step = round.fold(0.0, |most, (a, b)| (a - b).abs().max(most));
            assert!(step < 0.06, "{file:?}: {step}");
        }
    }
}

#[test]
fn notes_have_their_pitch_and_their_time() {
    let tune = record("bar 2\ncalm flute 50\nA4 - C#5+E5 .\nchase drum 50\nA2");
    let quarter = SAMPLE_RATE as usize / 2;
    let heard = |nth: usize| {
        let samples = &tune.loops[0][nth * quarter..][..quarter];
        [440.0, 466.16, 554.37, 659.26].map(|hertz| strength(samples, hertz) > 0.03)
    };
    assert_eq!([heard(0), heard(1)], [[true, false, false, false]; 2]);
    assert_eq!(heard(2), [false, false, true, true]);
    assert_eq!(heard(3), [false; 4]);
}

#[test]
fn a_bad_score_says_what_is_wrong() {
    for (text, error) in [
        ("bar 2\nA4", ScoreError::Line(2)),
        ("bar 2\ncalm kazoo 10", ScoreError::Line(2)),
        ("bar 2\ncalm harp 10\nH4", ScoreError::Line(3)),
        ("bar 2\ncalm harp 10\n- A4", ScoreError::Line(3)),
        ("bar 2\ncalm harp 10\nA4 | | A4", ScoreError::Line(3)),
        ("bar 2\ncalm harp 10\nA4", ScoreError::Incomplete),
        (
            "bar 2\ncalm harp 10\nA4 | . | .\nchase drum 10\nA2 | .",
            ScoreError::Uneven(2, 3),
        ),
    ] {
        assert_eq!(text.parse::<Score>(), Err(error), "{text}");
    }
}
