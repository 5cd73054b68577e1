//! A game that is not ready yet.

use std::task::Poll;

use bevy::prelude::*;

use crate::msg;
use crate::rules::{Beginning, Rules};
use crate::session::replay::{Playback, Replay, ReplayError};
use crate::text::Message;

/// The work that is left, if there is any.
#[derive(Resource, Default)]
pub struct Loading(pub Option<Stage>);

pub enum Stage {
    Making(Beginning),
    /// A save's actions are being applied again.
    Resuming(Box<dyn Rules>, Box<Playback>),
}

impl Loading {
    /// Does up to `budget` units of work toward the game that `save` leads to.
    pub fn advance(
        &mut self,
        budget: usize,
        save: Option<&Replay>,
    ) -> Poll<Result<Box<dyn Rules>, ReplayError>> {
        self.0 = match (self.0.take(), save) {
            (Some(Stage::Making(Beginning::Ready(game))), None) => return Poll::Ready(Ok(game)),
            (Some(Stage::Making(Beginning::Ready(game))), Some(save)) => {
                Some(Stage::Resuming(game, Box::new(Playback::new(save.clone()))))
            }
            (Some(Stage::Making(making)), _) => {
                Some(Stage::Making(making.advance(budget, &mut ())))
            }
            (Some(Stage::Resuming(mut game, mut playback)), _) => {
                match playback.advance(&mut *game, budget) {
                    Poll::Ready(verdict) => return Poll::Ready(verdict.map(|()| game)),
                    Poll::Pending => Some(Stage::Resuming(game, playback)),
                }
            }
            (None, _) => None,
        };
        Poll::Pending
    }

    /// What is being done, and how many percent of it are.
    pub fn progress(&self) -> Option<(Message, usize)> {
        Some(match self.0.as_ref()? {
            Stage::Making(Beginning::Making(level, _)) => (
                msg!(
                    "loading-carving-size-tiles",
                    size = level.grid().size().to_string()
                ),
                level.percent_done(),
            ),
            Stage::Making(Beginning::Preparing(work)) => {
                (msg!("loading-preparing"), work.percent_done())
            }
            Stage::Making(Beginning::Ready(_)) => (Message::default(), 100),
            Stage::Resuming(_, playback) => {
                (msg!("loading-retracing-steps"), playback.percent_done())
            }
        })
    }
}
