//! What outlasts a visit: replays, saves, records, settings and the Daily.

mod daily;
mod damage;
mod drawings;
mod language;
pub mod playthrough;
mod processes;
mod puzzles;
mod records;
pub mod released;
mod replays;
mod saves;
mod versions;
