//! Tests of everything that needs no window, in one binary so that they link once.

mod boons;
mod bots;
mod catalogue;
mod cli;
mod descent;
mod dungeons;
mod fog;
mod formats;
mod generators;
mod keys;
mod links;
mod monsters;
mod options;
mod rules;
mod scene;
mod search;
mod slicing;
mod support;
mod text;
