"""The five settings: their colours and edges. Their drawings are in sprites/<name>.txt."""

from functools import cache

import textures
from grids import sprites
from palette import COLOURS, ramp


class Theme:
    def __init__(self, name, texture, *, rim, lip, swatch, floor, earth, rounding=2, ragged="0" * 16):
        self.name = name
        self.art = sprites(name)
        self.top = cache(lambda variant: texture(self.art, variant))
        self.rim = ramp(rim)  # The wall's side, its unlit edge and its lit edge.
        self.lip = COLOURS[lip]  # Where the top meets the face.
        self.swatch = COLOURS[swatch]
        self.floor = ramp(floor)  # Dark to light; the third is the base, and shadow steps down one.
        self.outline = self.floor[0]
        self.earth = COLOURS[earth]
        self.rounding = rounding
        self.ragged = ragged  # How far an open edge is bitten in, pixel by pixel.

    def face(self, variant):
        return self.art["face"][variant % 2]


SLABS = textures.courses("sand6 sand7 sand8", (10, 6), ([[4], [10]], [[11], [5]], [[13], [8]]))
BRICKS = textures.courses(
    "stone5 stone6 stone7", (5, 5, 6), ([[3, 12], [7], [4, 12]], [[5, 13], [9], [6]], [[8], [3, 12], [9]])
)

THEMES = [
    Theme("hedge", textures.foliage, rim="leaf2 leaf3 leaf5", lip="leaf4", swatch="leaf4",
          floor="sand0 sand1 sand2 sand3", earth="leaf0", rounding=4, ragged="0001000001100010"),
    Theme("sandstone", SLABS, rim="sand5 sand6 sand8", lip="sand8", swatch="sand7",
          floor="sand0 clay0 clay1 clay2", earth="sand0"),
    Theme("ice", textures.glaze, rim="ice4 ice5 ice7", lip="ice7", swatch="ice6",
          floor="ice0 ice1 ice2 ice3", earth="ice0", rounding=3),
    Theme("cave", textures.boulders, rim="rock4 rock5 rock7", lip="rock6", swatch="rock6",
          floor="rock0 rock1 rock2 rock3", earth="rock0", rounding=4, ragged="0000111000001100"),
    Theme("crypt", BRICKS, rim="stone4 stone5 stone7", lip="stone7", swatch="stone6",
          floor="stone0 stone1 stone2 stone3", earth="stone0"),
]
