//! The whole `clew generate` command, start and text included, beside each peer's bare generator.

use std::{
    env,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use clew::generate::Algorithm;

use crate::{
    generators::{MATCHES, SEEDS},
    perfect::assert_perfect,
    timing::{Contender, print_header, print_row},
};

const ALGORITHMS: [Algorithm; 4] = [
    Algorithm::Backtracker,
    Algorithm::Prim,
    Algorithm::Kruskal,
    Algorithm::Eller,
];
const GOAL: u32 = 2;

/// Prints a row for each algorithm, if the variable `CLEW` names a release build of the program.
pub fn compare() {
    let Some(program) = env::var_os("CLEW").map(PathBuf::from) else {
        return eprintln!("to time the whole command, set CLEW to the path of a release build");
    };
    print_header();
    for (algorithm, cells, _, peer) in MATCHES {
        if ALGORITHMS.contains(&algorithm) {
            let work = format!("`clew generate --algorithm {algorithm}`");
            let ours = command(&program, algorithm, cells);
            print_row(&work, GOAL, SEEDS, ours, [peer(cells)]);
        }
    }
}

/// The time includes reading the text from a pipe.
fn command(program: &Path, algorithm: Algorithm, cells: usize) -> Contender<'_> {
    let side = 2 * cells + 1;
    let flags = format!("generate --algorithm {algorithm} --size {side}x{side} --seed");
    Contender::new(
        "Clew",
        move |seed| {
            let mut command = Command::new(program);
            command.args(flags.split(' ')).arg(seed.to_string());
            command
                .stderr(Stdio::inherit())
                .output()
                .expect("CLEW names a program")
        },
        move |_, output| {
            let line = side + 1;
            assert!(output.status.success());
            assert_eq!(output.stdout.len(), line * side);
            assert_perfect(cells, |x, y| output.stdout[y * line + x] != b'#');
        },
    )
}
