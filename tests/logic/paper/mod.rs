//! Sheets and books.

mod book;
mod cli;
mod rendering;
mod svg;
