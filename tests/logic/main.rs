//! Tests of everything that needs no window, in one binary so that they link once.

mod boons;
mod bots;
mod catalogue;
mod cli;
mod descent;
mod dungeons;
mod endless;
mod fog;
mod formats;
mod generators;
mod keeping;
mod keys;
mod lab;
mod links;
mod monsters;
mod options;
mod puzzles;
mod recorded;
mod rules;
mod scene;
mod search;
mod slicing;
mod strategies;
mod support;
mod svg;
mod text;
