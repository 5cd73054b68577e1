"""Corridor, room and earth tiles, with the shadows of walls baked in."""

from canvas import blank, over, paint

KINDS = ("corridor", "room", "earth")
SHADES = range(5)
VARIANTS = range(7)
COMMON = 4
# Scattered so that neighbouring tiles do not line their details up.
COMMON_SPOTS = ((2, 7), (8, 2), (5, 10), (9, 8))
RARE_SPOTS = ((5, 6), (7, 8), (4, 8))
SHADOW = 3


def ground(theme, kind, shade, variant):
    if kind == "room":
        paving = theme.art["paving"]
        tile = paving[variant % len(paving)]
    else:
        tile = blank(colour=theme.earth if kind == "earth" else theme.floor[2])
    prefix = "earth" if kind == "earth" else "floor"
    if variant >= COMMON:
        tile = over(tile, theme.art[f"{prefix} rare"][variant - COMMON], *RARE_SPOTS[variant - COMMON])
    elif kind != "room":
        tile = over(tile, theme.art[prefix][variant], *COMMON_SPOTS[variant])
        if kind == "corridor":
            tile = over(tile, theme.art["speck"][0], *COMMON_SPOTS[variant][::-1])

    darker = dict(zip(theme.floor[1:], theme.floor))

    def colour_at(x, y):
        north, west = y < SHADOW, x < SHADOW
        shaded = (False, north, west, north or west, north and west and x + y < 4)[shade]
        colour = tile.getpixel((x, y))
        return darker.get(colour, colour) if shaded else colour

    return paint(colour_at)
