"""Descent's sheet: the features that puzzles lack, the marks of monsters' moves, and icons."""

from PIL.Image import Image

from canvas import blank, centred, outlined, over, sheet
from grids import sprites

ART = sprites("descent")
COLUMNS = 8
MARKS = ("step", "charge", "thrust", "sweep", "volley", "force", "aim", "flying stone")
# Drawn over a figure, the front of the grass hides it to the waist.
WAIST = 8


def features() -> list[Image]:
    grass = ART["grass"]
    fronts = [over(blank(), frame.crop((0, WAIST, 16, 16)), 0, WAIST) for frame in grass]
    loose = [outlined(ART[name][0]) for name in ("trip line", "broken door", "seal")]
    return [*ART["pillar"], *grass, *fronts, *loose]


def descent_sheet() -> Image:
    badges = [*(ART[name][0] for name in MARKS), *ART["icons"]]
    return sheet([*features(), *(outlined(centred(badge)) for badge in badges)], COLUMNS, 3)
