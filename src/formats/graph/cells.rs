//! Reading a graph as a maze of cells.

use super::Document;
use crate::map::Tile;
use crate::shape::{
    Cell, GridKind, Layout, Links, MAX_CELLS, MAX_PASSAGES, MAX_SITES, Maze, Side, Tiling, UNIT,
};
use crate::{msg, text::Message};

/// The maze, on the grid that the graph names. Only cells with a passage between them are linked.
pub fn read(graph: &Document) -> Result<Maze, Message> {
    let count = graph.centres.len();
    if count > MAX_CELLS {
        return Err(msg!("graph-too-many-cells", most = MAX_CELLS));
    }
    if graph.terrain.iter().any(|(_, tile)| tile.is_terrain()) {
        return Err(msg!("graph-terrain-off-tiles"));
    }
    // The frame of a square graph counts tiles, and this one is no map of tiles.
    let grid = graph.grid.filter(|&(kind, _)| kind != GridKind::Square);
    let tiling = grid.map(|(kind, frame)| Tiling::framed(kind, frame));
    if tiling
        .as_ref()
        .is_some_and(|it| it.sites() as usize > MAX_SITES)
    {
        return Err(msg!("graph-frame"));
    }
    let mut layout = Layout::new(tiling.clone(), count);
    for (number, &centre) in graph.centres.iter().enumerate() {
        let site = tiling.as_ref().map(|tiling| {
            let is_free =
                |&site: &_| tiling.centre(site) == centre && layout.cell_on(site).is_none();
            tiling
                .site_at(centre)
                .filter(is_free)
                .ok_or_else(|| msg!("graph-off-grid", number))
        });
        layout.add(centre, site.transpose()?);
    }

    let mut ways = vec![([Cell(0); MAX_PASSAGES], 0_u8); count];
    for [from, to] in graph
        .passages
        .iter()
        .flat_map(|&[from, to]| [[from, to], [to, from]])
    {
        let (neighbours, known) = &mut ways[from.index()];
        let too_many = || {
            msg!(
                "graph-too-many-passages",
                number = from.0,
                most = MAX_PASSAGES
            )
        };
        *neighbours
            .get_mut(usize::from(*known))
            .ok_or_else(too_many)? = to;
        *known += 1;
    }
    let mut links = Links::with_capacity(count, 2);
    for (neighbours, known) in &ways {
        layout.link(&mut links, &neighbours[..usize::from(*known)]);
    }
    layout.set_links(links);

    let mut maze = Maze::filled(layout, Tile::Corridor);
    for (cell, (_, known)) in (0..).map(Cell).zip(ways) {
        for side in 0..known {
            maze.open(cell, Side(side));
        }
    }
    if let Some([from, to]) = maze
        .pairs()
        .find(|&[from, to]| !can_be_drawn(&maze, from, to))
    {
        return Err(msg!("graph-not-neighbours", from = from.0, to = to.0));
    }
    [maze.start, maze.goal] = graph.ends;
    let ends = graph.ends.into_iter().zip([Tile::Entrance, Tile::Exit]);
    for (cell, tile) in ends.chain(graph.items.iter().copied()) {
        maze.set_tile(cell, tile);
    }
    Ok(maze)
}

/// Whether a passage goes through one wall of the grid, or straight under a passage that crosses it.
fn can_be_drawn(maze: &Maze, from: Cell, to: Cell) -> bool {
    let layout = maze.layout();
    let Some((tiling, site)) = layout.tiling().zip(layout.site(from)) else {
        return true;
    };
    let span = layout.centre(to) - layout.centre(from);
    let is_straight_under = |bridge| {
        let is_across = span.y == 0;
        span.dot(span) == i64::from(2 * UNIT).pow(2)
            && maze.square_exits(bridge) == [is_across, !is_across, is_across, !is_across]
    };
    tiling.around(site).contains(&layout.site(to))
        || maze.bridge_over(from, to).is_some_and(is_straight_under)
}
