//! A maze by version 2 of the rules, which differs from a bare level in its stars.

use crate::rules::{Action, Event, Level, Rating, Rules};

pub(super) struct Walk {
    level: Level,
    /// Judging a walk through fog takes a while, so it is done once.
    rating: Option<Rating>,
}

impl Walk {
    pub fn in_plain_sight(level: Level) -> Box<dyn Rules> {
        Box::new(Self {
            level,
            rating: None,
        })
    }

    /// The exit shows through the fog, so that there is something to steer by.
    pub fn in_fog(level: Level) -> Box<dyn Rules> {
        let mut level = level.with_fog();
        level.recall_sight(level.map().exit);
        Self::in_plain_sight(level)
    }
}

impl Rules for Walk {
    fn level(&self) -> &Level {
        &self.level
    }

    fn apply(&mut self, action: Action, events: &mut Vec<Event>) {
        self.level.apply(action, events);
        if self.level.is_finished() && self.rating.is_none() {
            self.rating = Some(Rating::by_what_was_seen(&self.level));
        }
    }

    fn rating(&self) -> Rating {
        self.rating.unwrap_or_else(|| Rating::of(&self.level))
    }
}
