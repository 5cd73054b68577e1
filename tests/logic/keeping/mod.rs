//! What outlasts a visit: replays, saves, records, settings and the Daily.

mod daily;
mod damage;
pub mod fixtures;
pub mod playthrough;
mod processes;
mod records;
mod replays;
mod saves;
