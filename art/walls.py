"""Cuts a theme's top and face textures into the 47 wall shapes."""

from functools import cache

from canvas import CELL, over, paint

N, E, S, W, NE, SE, SW, NW = (1 << bit for bit in range(8))
BITS = {(0, -1): N, (1, 0): E, (0, 1): S, (-1, 0): W, (1, -1): NE, (1, 1): SE, (-1, 1): SW, (-1, -1): NW}
CORNERS = {NE: N | E, SE: S | E, SW: S | W, NW: N | W}
MASKS = [m for m in range(256) if all(m & sides == sides for bit, sides in CORNERS.items() if m & bit)]
FACE = 6


def wall(theme, mask, variant):
    top, face = theme.top(variant), theme.face(variant)
    side, dim, lit = theme.rim

    def is_wall(column, row):
        return (column, row) == (0, 0) or bool(mask & BITS[column, row])

    @cache
    def solid(x, y):
        """Whether a pixel of this cell, or just beyond it, is inside the wall's outline."""
        column, row, u, v = x // CELL, y // CELL, x % CELL, y % CELL
        if not is_wall(column, row):
            return False
        dx, dy = (-1 if u < 8 else 1), (-1 if v < 8 else 1)
        across, down = min(u, 15 - u), min(v, 15 - v)
        open_x, open_y = not is_wall(column + dx, row), not is_wall(column, row + dy)
        if open_x and open_y and across + down <= theme.rounding:
            return False
        if open_x and across <= int(theme.ragged[v]) or open_y and down <= int(theme.ragged[u]):
            return False
        return bool(across or down or is_wall(column + dx, row + dy))

    def on_top(x, y):
        # The top is the footprint raised by the height of the face, whose last row is outline.
        return solid(x, y) and solid(x, y + FACE - 1)

    def colour_at(x, y):
        if not solid(x, y):
            return theme.outline  # Dark enough to sit beside floor and earth alike.
        if not on_top(x, y):
            if mask & S:
                return side
            depth = next((d for d in range(face.height) if on_top(x, y - d - 1)), face.height - 1)
            return face.getpixel((x, depth))
        if not on_top(x + 1, y):
            return dim
        if not (on_top(x, y - 1) and on_top(x - 1, y)):
            return lit
        if not on_top(x, y + 1):
            return theme.lip
        return top.getpixel((x, y))

    tile = paint(colour_at)
    if variant == 2:
        on_the_top, on_the_face = theme.art["ornament"]
        tile = over(tile, on_the_top, 4, 2)
        if not mask & S:
            tile = over(tile, on_the_face, 4, CELL - FACE)
    return tile
