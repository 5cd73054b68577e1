//! Times generating puzzles, and solving them.
//!
//! Run it with `cargo bench --no-default-features --bench puzzles`.

use clew::grade::Grade;
use clew::puzzle::{Adviser, Element, Elements, Generator, Level, Play, Request, campaign::Stage};
use divan::Bencher;

fn main() {
    divan::main();
}

/// The set whose members are the bits of `bits`.
fn elements(bits: u64) -> Elements {
    let is_member = |&element: &Element| bits >> element as u8 & 1 != 0;
    Element::ALL.into_iter().filter(is_member).collect()
}

/// Each sample has a new seed, and one of the 255 sets of elements, taken at even strides.
#[divan::bench(args = Grade::all(), sample_count = 51, sample_size = 1)]
fn generate(bencher: Bencher, grade: Grade) {
    let mut seed = 0;
    bencher.bench_local(|| {
        seed += 1;
        let request = Request {
            elements: elements((seed * 5 + u64::from(grade.get())) % 255 + 1),
            grade,
            seed: seed.into(),
        };
        Generator::new(&request).finish()
    });
}

/// The argument is the day, from 0 for Monday.
#[divan::bench(args = 0..7, sample_count = 15, sample_size = 1)]
fn weekday(bencher: Bencher, day: usize) {
    let mut seed = 0;
    bencher.bench_local(|| {
        seed += 1;
        Generator::new(&Request::for_weekday(day, seed.into())).finish()
    });
}

/// A sample is one call with a frame's budget, so the slowest is the longest that a frame waits.
#[divan::bench(sample_count = 1000, sample_size = 1)]
fn generate_a_slice(bencher: Bencher) {
    let begin = |seed: u64| {
        Generator::new(&Request {
            elements: Elements::ALL,
            grade: Grade::HARDEST,
            seed: seed.into(),
        })
    };
    let (mut seed, mut generator) = (0, begin(0));
    bencher.bench_local(|| {
        if generator.advance(10_000).is_ready() {
            seed += 1;
            generator = begin(seed);
        }
    });
}

/// A sample is one level, so the slowest is the longest that P takes from a start.
#[divan::bench(sample_count = Stage::all().count() as u32, sample_size = 1)]
fn advise_on_the_campaign(bencher: Bencher) {
    let plays: Vec<_> = Stage::all().map(|stage| Play::new(stage.level())).collect();
    let mut plays = plays.iter().cycle();
    bencher.bench_local(|| plays.next().map(|play| Adviser::new(play).finish()));
}

/// A field of cracks before a lock that has no key.
#[divan::bench(sample_count = 5, sample_size = 1)]
fn refuse_too_many_states(bencher: Bencher) {
    let text = format!("clew puzzle 1\n<{}\nA\n>", "xxxxxxxxx\nx".repeat(9));
    let level: Level = text.parse().expect("it is a level");
    bencher.bench(|| level.solve());
}
