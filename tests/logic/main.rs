//! Tests of everything that needs no window, in one binary so that they link once.

mod catalogue;
mod cli;
mod dungeons;
mod generators;
mod links;
mod options;
mod rules;
mod search;
mod slicing;
mod support;
mod text;
