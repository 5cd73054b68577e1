//! Times a book of a hundred mazes, from its plan to its bytes.
//!
//! Run it with `cargo bench --no-default-features --bench book`.

use clew::book::{Making, Plan};
use clew::generate::MapRequest;

fn main() {
    divan::main();
}

/// Each sample has a seed of its own.
fn time_books(bencher: divan::Bencher, plan: &Plan) {
    let mut seeds = 0_u64..;
    let next_plan = || Plan {
        count: 100,
        map: MapRequest {
            seed: seeds.next().map(Into::into),
            ..MapRequest::default()
        },
        ..plan.clone()
    };
    bencher.with_inputs(next_plan).bench_local_values(|plan| {
        Making::new(plan)
            .and_then(Making::finish)
            .expect("the plan is in range")
            .to_pdf()
    });
}

#[divan::bench(args = ["1-3", "1-10", "10"], sample_count = 5, sample_size = 1)]
fn mazes(bencher: divan::Bencher, grades: &str) {
    time_books(
        bencher,
        &Plan {
            grades: grades.parse().ok(),
            ..Plan::default()
        },
    );
}

#[divan::bench(sample_count = 5, sample_size = 1)]
fn with_puzzles_and_links(bencher: divan::Bencher) {
    time_books(
        bencher,
        &Plan {
            grades: "1-10".parse().ok(),
            has_puzzles: true,
            site: "https://example.org/clew/".parse().ok(),
            ..Plan::default()
        },
    );
}
