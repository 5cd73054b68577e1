//! Maps as files. Each format keeps its reader and its writer together.

pub mod text;
