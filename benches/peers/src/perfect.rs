//! Checking a maze, with none of the code that is being timed.

/// Panics unless the tiles make a perfect maze of `cells` by `cells` inside a border.
///
/// `is_open` is asked about every `x` and `y` from 0 to `2 * cells`.
pub fn assert_perfect(cells: usize, is_open: impl Fn(usize, usize) -> bool) {
    let side = 2 * cells + 1;
    let mut unreached = Vec::with_capacity(side * side);
    for y in 0..side {
        for x in 0..side {
            let open = is_open(x, y);
            let is_border = [x, y].iter().any(|&at| at == 0 || at == side - 1);
            let (is_cell, is_post) = (x % 2 + y % 2 == 2, x % 2 + y % 2 == 0);
            assert!(!(open && (is_border || is_post)), "{x},{y} is open");
            assert!(open || !is_cell, "the cell at {x},{y} is shut");
            unreached.push(open);
        }
    }

    // A connected graph with one edge fewer than it has nodes is a tree.
    let open_tiles = unreached.iter().filter(|&&open| open).count();
    assert_eq!(open_tiles, 2 * cells * cells - 1, "wrong number of gaps");
    let mut stack = vec![side + 1];
    while let Some(tile) = stack.pop() {
        unreached[tile] = false;
        let neighbours = [tile - side, tile - 1, tile + 1, tile + side];
        stack.extend(neighbours.into_iter().filter(|&next| unreached[next]));
    }
    assert!(!unreached.contains(&true), "the maze is not connected");
}
