//! Timing several contenders on the same seeds, and printing the result as a Markdown table.

use std::{
    hint::black_box,
    ops::RangeInclusive,
    time::{Duration, Instant},
};

/// Each seed keeps its best time of this many, since other programs can only slow a run.
const ROUNDS: usize = 3;

/// One way to do a piece of work.
pub struct Contender<'a> {
    name: &'a str,
    time_seed: Box<dyn FnMut(u64) -> Duration + 'a>,
}

impl<'a> Contender<'a> {
    /// Only `work` is timed. `check` gets the seed and the answer, and panics if it is wrong.
    pub fn new<Answer>(
        name: &'a str,
        mut work: impl FnMut(u64) -> Answer + 'a,
        mut check: impl FnMut(u64, Answer) + 'a,
    ) -> Self {
        let time_seed = Box::new(move |seed| {
            let start = Instant::now();
            let answer = black_box(work(black_box(seed)));
            let elapsed = start.elapsed();
            check(seed, answer);
            elapsed
        });
        Self { name, time_seed }
    }
}

/// Each contender's mean time a seed. They take turns, so a busy spell slows them all alike.
pub fn race(contenders: &mut [Contender], seeds: RangeInclusive<u64>) -> Vec<Duration> {
    let mut totals = vec![Duration::ZERO; contenders.len()];
    for seed in seeds.clone() {
        let mut bests = vec![Duration::MAX; contenders.len()];
        for _ in 0..ROUNDS {
            for (contender, best) in contenders.iter_mut().zip(&mut bests) {
                *best = (contender.time_seed)(seed).min(*best);
            }
        }
        for (total, best) in totals.iter_mut().zip(bests) {
            *total += best;
        }
    }
    let count = seeds.count() as u32;
    totals.into_iter().map(|total| total / count).collect()
}

/// Starts a table for [`print_row`].
pub fn print_header() {
    println!("\n| Work | Clew | Fastest peer | Its time | Ratio | Goal |");
    println!("|---|---|---|---|---|---|");
}

/// Races `ours` against `peers`, and prints how many times faster it is than the best of them.
pub fn print_row<'a>(
    work: &str,
    goal: u32,
    seeds: RangeInclusive<u64>,
    ours: Contender<'a>,
    peers: impl IntoIterator<Item = Contender<'a>>,
) {
    let mut contenders: Vec<_> = [ours].into_iter().chain(peers).collect();
    let times = race(&mut contenders, seeds);
    let timed_peers = contenders.iter().zip(&times).skip(1);
    let (peer, &peer_time) = timed_peers
        .min_by_key(|&(_, time)| time)
        .expect("a comparison has a peer");
    let ratio = peer_time.div_duration_f64(times[0]);
    println!(
        "| {work} | {} | {} | {} | {ratio:.1}x | {goal}x{} |",
        milliseconds(times[0]),
        peer.name,
        milliseconds(peer_time),
        verdict(ratio >= f64::from(goal)),
    );
}

/// A time as a table shows it.
pub fn milliseconds(time: Duration) -> String {
    format!("{:.2} ms", time.as_secs_f64() * 1e3)
}

/// What follows a goal in a table.
pub fn verdict(is_met: bool) -> &'static str {
    if is_met { "" } else { ", missed" }
}
