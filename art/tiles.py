"""One theme's tile sheet: walls, then ground, then the minimap's swatches."""

from canvas import blank, sheet
from ground import KINDS, SHADES, VARIANTS, ground
from walls import MASKS, wall


def tile_sheet(theme):
    cells = [wall(theme, mask, variant) for variant in range(3) for mask in MASKS]
    cells += [ground(theme, kind, shade, variant) for kind in KINDS for shade in SHADES for variant in VARIANTS]
    cells += [blank(colour=colour) for colour in (theme.swatch, theme.floor[2], theme.earth)]
    cells += [blank(colour=theme.earth)] * (256 - len(cells))
    return sheet(cells, 16, 16)
