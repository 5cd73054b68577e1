//! Moving AI scenarios, from launch to the last answer, beside the `astar` and `jps` examples of mkpath.

use std::{
    fs,
    path::Path,
    process::{Command, Stdio},
    time::Duration,
};

use nix::sys::{
    resource::{UsageWho, getrusage},
    time::TimeValLike,
};

use crate::timing::{milliseconds, verdict};

/// Each search's name in both programs, and how many times faster Clew is to be.
const SEARCHES: [(&str, f64); 2] = [("astar", 2.0), ("jps", 1.5)];
/// A pair takes turns at least this often, and a quick pair until it has used this much time.
const ROUNDS: u32 = 3;
const ENOUGH: Duration = Duration::from_secs(1);
/// Some files give their lengths to two decimals, as mkpath does its answers.
const TOLERANCE: f64 = 0.011;

/// Prints a row for each scenario. Its map must lie beside it, under the name that its lines give.
pub fn compare(clew: &Path, examples: &Path, scenarios: &[String]) {
    println!(
        "\n| Scenario | Queries | Clew A\\* | mkpath | Ratio | Clew jump points | mkpath | Ratio |"
    );
    println!("|---|---|---|---|---|---|---|---|");
    for scenario in scenarios.iter().map(Path::new) {
        let text = fs::read_to_string(scenario).expect("the scenario can be read");
        let lines = text.lines().skip(1).filter(|line| !line.trim().is_empty());
        let lines: Vec<Vec<&str>> = lines
            .map(|line| line.split_whitespace().collect())
            .collect();
        let map = scenario.with_file_name(lines[0][1]);
        let published: Vec<f64> = lines.iter().map(|fields| number(fields[8])).collect();

        let cells = SEARCHES.map(|(name, goal)| {
            let (mut ours, mut theirs) = (Command::new(clew), Command::new(examples.join(name)));
            ours.arg("solve").arg(&map).args(["--search", name]);
            ours.arg("--scenario").arg(scenario);
            theirs.arg(scenario);
            check(&mut ours, &published, |line| line.split("\"cost\":").nth(1));
            check(&mut theirs, &published, |line| Some(line));
            let [ours, theirs] = race([ours, theirs]);
            let ratio = theirs.div_duration_f64(ours);
            let [ours, theirs] = [ours, theirs].map(milliseconds);
            format!("{ours} | {theirs} | {ratio:.1}x{}", verdict(ratio >= goal))
        });
        let name = scenario.file_stem().unwrap_or_default().display();
        println!("| {name} | {} | {} |", published.len(), cells.join(" | "));
    }
}

/// The number that `text` begins with.
fn number(text: &str) -> f64 {
    let first = text.split([' ', ',']).next().unwrap_or_default();
    first.parse().expect("a length is a number")
}

/// Panics unless each line that `command` prints has the published length where `find` says.
fn check(command: &mut Command, published: &[f64], find: fn(&str) -> Option<&str>) {
    let output = command.output().expect("the program can be run");
    let text = String::from_utf8_lossy(&output.stdout);
    let lengths: Vec<f64> = text.lines().filter_map(find).map(number).collect();
    assert_eq!(lengths.len(), published.len(), "{command:?}");
    for (length, published) in lengths.iter().zip(published) {
        assert!(
            (length - published).abs() < TOLERANCE,
            "{command:?} gave {length} for {published}"
        );
    }
}

/// The best time of each. It is processor time, which other programs disturb less than the clock's.
fn race(mut commands: [Command; 2]) -> [Duration; 2] {
    let (mut bests, began, mut rounds) = ([Duration::MAX; 2], time_of_children(), 0);
    while rounds < ROUNDS || time_of_children() - began < ENOUGH {
        for (command, best) in commands.iter_mut().zip(&mut bests) {
            let before = time_of_children();
            let status = command.stdout(Stdio::null()).stderr(Stdio::null()).status();
            assert!(status.is_ok_and(|status| status.success()));
            *best = (time_of_children() - before).min(*best);
        }
        rounds += 1;
    }
    bests
}

/// The user and system time of every child that has ended.
fn time_of_children() -> Duration {
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN).expect("the system reports usage");
    Duration::from_micros((usage.user_time() + usage.system_time()).num_microseconds() as u64)
}
