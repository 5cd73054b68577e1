//! Puzzles: their rules, formats, solver, generator and campaign.

mod bots;
mod campaign;
mod cli;
mod formats;
mod generator;
mod play;
mod reference;
mod rules;
mod solver;
mod support;
