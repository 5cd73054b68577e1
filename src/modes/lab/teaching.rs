//! Taking a lesson: predict, watch, and then read why.

use super::{Lab, Lesson, Origin, pane::Pane};
use crate::msg;
use crate::text::Message;

/// How far a lesson has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The search waits for a prediction.
    Predicting,
    /// The timeline is free.
    Watching,
    /// The timeline is at its end.
    Explained,
}

impl Lab {
    /// The lesson that is being taken, and its stage.
    pub fn lesson(&self) -> Option<(Lesson, Stage)> {
        let stage = match self.prediction {
            None => Stage::Predicting,
            Some(_) if self.length() == Some(self.step()) => Stage::Explained,
            Some(_) => Stage::Watching,
        };
        Some((self.setup.lesson()?, stage))
    }

    /// Whether the timeline is held at its start until the lesson's question is answered.
    pub fn awaits_prediction(&self) -> bool {
        matches!(self.lesson(), Some((_, Stage::Predicting)))
    }

    /// Answers the question with the choice at this index. Only the first answer counts.
    pub fn predict(&mut self, choice: usize) {
        if let Some((lesson, Stage::Predicting)) = self.lesson()
            && choice < lesson.choices().len()
        {
            self.prediction = Some(choice);
            self.revision += 1;
        }
    }

    /// Whether the prediction was right, and what the right one was, once the search has shown it.
    pub fn judgement(&self) -> Option<(bool, Message)> {
        let (lesson, Stage::Explained) = self.lesson()? else {
            return None;
        };
        let answer = lesson.choices().swap_remove(lesson.answer());
        Some(match self.prediction == Some(lesson.answer()) {
            true => (true, msg!("lesson-right", answer)),
            false => (false, msg!("lesson-wrong", answer)),
        })
    }

    /// Why, in the numbers of the searches on show.
    pub fn explanation(&self) -> Option<Message> {
        let (lesson, Stage::Explained) = self.lesson()? else {
            return None;
        };
        let first = self.pane(0)?;
        let second = self.pane(1).unwrap_or(first);
        let cost = |pane: &Pane| pane.solution().map(|found| found.cost).unwrap_or_default();
        let tiles = self.grid().size().positions();
        let twice = tiles.filter(|&pos| first.times_expanded(pos) > 1).count();
        Some(
            Message::of("lesson-why", lesson)
                .with("first", first.counts().expanded)
                .with("second", second.counts().expanded)
                .with("first_cost", cost(first))
                .with("second_cost", cost(second))
                .with("twice", twice),
        )
    }

    /// Ends the lesson but keeps its map and searches, which can then be changed.
    pub fn leave_lesson(&mut self) {
        if self.setup.lesson().is_some() {
            (self.setup.origin, self.prediction) = (Origin::Link, None);
            self.revision += 1;
        }
    }
}
