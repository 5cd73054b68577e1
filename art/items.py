"""The pick-ups' sheet. They bob and glint, which sets them apart from floor decorations."""

from canvas import blank, outlined, over, sheet
from grids import sprites

LIFT = (0, 1, 1, 0)


def items():
    *rows, (shadow,) = sprites("items").values()
    glints = sprites("props")["sparkle"]
    cells = []
    for item in (item for row in rows for item in row):
        item = item.crop(item.getbbox())
        x, y = (16 - item.width) // 2, (17 - item.height) // 2
        for frame, lift in enumerate(LIFT):
            cell = over(over(blank(), shadow, 3, y + item.height - 1), outlined(over(blank(), item, x, y - lift)))
            cells.append(over(cell, glints[frame], x + item.width - 2, y - 2) if frame else cell)
    return sheet(cells, 4, len(cells) // 4)
