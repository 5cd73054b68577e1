//! What a frame of the real game costs, beside one of a bare tilemap.
//!
//! It needs a display, and Linux for its memory and processor figures:
//! `xvfb-run -s '-screen 0 1520x860x24 -noreset' cargo bench --bench frames [-- WORD...]`.
//! Words choose the scenes whose names hold any of them.

mod bare;
mod driver;
mod meter;

use std::process::{Command, Stdio};

use driver::Script;
use meter::Reading;

/// Scenes take turns, so that a slow minute of the machine's is shared among them.
const ROUNDS: usize = 3;
const SCENE_VARIABLE: &str = "CLEW_FRAMES_SCENE";

/// A name, and the link and script that play it. With no link it is the bare tilemap.
#[rustfmt::skip]
const SCENES: [(&str, &str, Script); 20] = [
    ("bare tilemap", "", Script::Walk),
    ("101x101, walking", "size=101x101", Script::Walk),
    ("4001x4001, walking", "size=4001x4001", Script::Walk),
    ("101x101, walking with fog and thread", "size=101x101&fog", Script::WalkThread),
    ("4001x4001, walking with fog and thread", "size=4001x4001&fog", Script::WalkThread),
    ("101x101, walking with thread", "size=101x101", Script::WalkThread),
    ("4001x4001, walking with thread", "size=4001x4001", Script::WalkThread),
    ("4001x4001, pressing P", "size=4001x4001", Script::CallThread),
    ("4001x4001, generating", "size=4001x4001", Script::Generate),
    ("4001x4001, opening a file", "size=21x13", Script::Open(4001)),
    ("4001x4001, exporting an SVG", "size=4001x4001", Script::Choose(&["Export", "Solution", "Save the file"])),
    ("hex 101x101, walking with thread", "grid=hex&size=101x101", Script::WalkThread),
    ("hex 2001x2001, walking with thread", "grid=hex&size=2001x2001", Script::WalkThread),
    ("round 101x101, walking with thread", "grid=round&size=101x101", Script::WalkThread),
    ("round 2001x2001, walking with thread", "grid=round&size=2001x2001", Script::WalkThread),
    ("101x101, standing", "size=101x101", Script::Stand),
    ("101x101, paused", "size=101x101", Script::Pause),
    ("101x101, unfocused", "size=101x101", Script::LoseFocus),
    ("Endless by version 1, after 3,000 steps", "mode=endless&rules=1", Script::Journey(3_000)),
    ("Endless by version 1, after 100,000 steps", "mode=endless&rules=1", Script::Journey(100_000)),
];

fn main() {
    match std::env::var(SCENE_VARIABLE) {
        Ok(scene) => play(&scene),
        Err(_) => compare(),
    }
}

/// Plays a scene's round, written `index round`. A process can open only one window.
fn play(scene: &str) {
    let (index, round) = scene.split_once(' ').expect("an index and a round");
    let (_, link, script) = SCENES[index.parse::<usize>().expect("an index")];
    let mut app = match link {
        "" => bare::app(),
        _ => driver::app(&format!("{link}&seed={round}"), script),
    };
    app.add_plugins(meter::plugin).run();
}

fn measure(index: usize, round: usize) -> Reading {
    // An export goes to the home folder.
    let home = tempfile::tempdir().expect("there is a scratch folder");
    let output = Command::new(std::env::current_exe().expect("the benchmark has a path"))
        .env(SCENE_VARIABLE, format!("{index} {round}"))
        .env("RUST_LOG", "error")
        .env("HOME", home.path())
        .stdout(Stdio::piped())
        .output()
        .expect("the benchmark can start itself");
    serde_json::from_slice(&output.stdout)
        .unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(&output.stderr)))
}

fn compare() {
    let words: Vec<_> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .collect();
    let is_chosen = |name: &str| words.is_empty() || words.iter().any(|word| name.contains(word));
    let chosen = (0..SCENES.len()).filter(|&index| is_chosen(SCENES[index].0));
    let mut results: Vec<_> = chosen.map(|index| (index, Vec::new())).collect();
    for round in 1..=ROUNDS {
        for (index, readings) in &mut results {
            readings.push(measure(*index, round));
        }
    }

    println!(
        "| Scene | Frames | Median, ms | 99th percentile, ms | Longest, ms | CPU, % of a core | Peak, MB | Entities |"
    );
    println!("|---|---|---|---|---|---|---|---|");
    for (index, readings) in results {
        let mut frames: Vec<_> = readings
            .iter()
            .flat_map(|reading| &reading.frame_millis)
            .collect();
        frames.sort_by(|a, b| a.total_cmp(b));
        let percentile = |percent: usize| frames[(frames.len() - 1) * percent / 100];
        let most = |figure: fn(&Reading) -> f64| readings.iter().map(figure).fold(0.0, f64::max);
        println!(
            "| {} | {} | {:.1} | {:.1} | {:.0} | {:.0} | {:.0} | {} |",
            SCENES[index].0,
            frames.len(),
            percentile(50),
            percentile(99),
            percentile(100),
            most(|reading| reading.cpu_percent),
            most(|reading| reading.peak_megabytes),
            most(|reading| reading.entities.into()),
        );
    }
}
