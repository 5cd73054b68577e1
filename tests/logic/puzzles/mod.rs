//! Puzzles: their rules, formats, solver, generator and campaign.

mod bots;
mod campaign;
mod cli;
mod editor;
mod formats;
mod generator;
mod play;
mod reference;
mod routes;
mod rules;
mod solver;
mod support;
