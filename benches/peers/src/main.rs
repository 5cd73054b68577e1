//! Times Clew beside the fastest crates that do the same work, and checks every answer.
//!
//! ```text
//! cargo run --release --manifest-path benches/peers/Cargo.toml -- [NAME]..
//! ```
//!
//! The names are `generators`, `search`, `command` and `scaling`. With none, it runs them all.
//!
//! In their place, `scenarios CLEW EXAMPLES FILE.scen..` times the program `CLEW` beside mkpath's, in the folder `EXAMPLES`.

mod command;
mod course;
mod generators;
mod perfect;
mod plain_map;
mod scaling;
mod scenarios;
mod search;
mod timing;

use std::{env, process::ExitCode};

use rlimit::Resource;

/// A peer that allocates without bound must fail before it takes the machine with it.
const MEMORY_LIMIT_BYTES: u64 = 3 << 30;

const COMPARISONS: [(&str, fn()); 4] = [
    ("generators", generators::compare),
    ("search", search::compare),
    ("command", command::compare),
    ("scaling", scaling::compare),
];

fn main() -> ExitCode {
    let asked: Vec<String> = env::args().skip(1).collect();
    if let [name, arguments @ ..] = &asked[..]
        && name == "scenarios"
    {
        let [clew, examples, files @ ..] = arguments else {
            eprintln!("expected scenarios CLEW EXAMPLES FILE.scen..");
            return ExitCode::FAILURE;
        };
        scenarios::compare(clew.as_ref(), examples.as_ref(), files);
        return ExitCode::SUCCESS;
    }
    let names = COMPARISONS.map(|(name, _)| name);
    if let Some(unknown) = asked.iter().find(|word| !names.contains(&word.as_str())) {
        eprintln!("no comparison is named {unknown}; there are {names:?}");
        return ExitCode::FAILURE;
    }
    if let Err(cause) = Resource::AS.set(MEMORY_LIMIT_BYTES, MEMORY_LIMIT_BYTES) {
        eprintln!("running with no limit on memory: {cause}");
    }
    for (name, compare) in COMPARISONS {
        if asked.is_empty() || asked.iter().any(|word| word == name) {
            compare();
        }
    }
    ExitCode::SUCCESS
}
