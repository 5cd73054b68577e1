//! What jump point search needs: where scans stop, the scans from one tile, and a memory of them.

pub mod area;
mod bits;
pub mod memo;
pub mod scan;
pub mod stops;
