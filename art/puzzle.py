"""The Puzzles mode's sheet, in the order that docs/art.md lists."""

from PIL.Image import Image

import puzzle_floors as floors
import puzzle_marks as marks
import puzzle_pieces as pieces
from canvas import blank, sheet

COLUMNS = 16


def puzzle_sheet() -> Image:
    rows = [
        [floors.ice(mask) for mask in range(16)],
        floors.arrows(),
        [*floors.portals(), *pieces.switches(), *marks.spray()],
        [*pieces.gates(), *floors.cracks(), *pieces.boulders(), floors.plinth(), *marks.threats()],
        [*pieces.locks(), marks.hint(), marks.cursor(), *marks.swatches(), marks.wait(), marks.dust()],
        [*marks.pads(), *marks.star_strips()],
    ]
    cells = [cell for row in rows for cell in row + [blank()] * (COLUMNS - len(row))]
    return sheet(cells, COLUMNS, len(rows))
