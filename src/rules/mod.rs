//! What all modes share: what a player may do and what comes of it. It is deterministic, and has
//! no engine in it.

mod action;
mod beginning;
mod construction;
mod event;
mod explorer;
mod game;
mod hindsight;
mod level;
mod mode;
mod navigation;
mod opened;
mod outcome;
mod records;
mod score;
mod shadows;
mod sight;
mod surroundings;
mod thread;
mod trail;
mod travel;

pub use action::{Action, Letter};
pub use beginning::{Beginning, Preparation};
pub use construction::Construction;
pub use event::{Event, ModeEvent, OwnEvent};
pub use explorer::{Exploration, Explorer};
pub use game::{Help, MOST_EXITS, Price, Rules};
pub use level::Level;
pub use mode::{FOG, Mode, Modes, RulesVersion, Setup};
pub use navigation::{run_onward, run_through, travel_gives_the_way_away, ways_nearby};
pub use opened::OpenedMap;
pub use outcome::{Ending, Figures, Millis, Outcome, clock};
pub use records::{Beaten, Bests, LevelResult, Results, Table, Tally, rank};
pub use score::{Basis, Rating, next_size};
pub use sight::{FULL_RADIUS, Sight};
pub use surroundings::{
    Landmark, LandmarkKind, Surroundings, Way, key_name, keyed_ways, lock_name, way_name,
};
pub use thread::Thread;
pub use trail::Trail;
pub use travel::Travel;
