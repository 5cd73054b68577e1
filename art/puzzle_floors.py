"""What lies flat on a puzzle's floor: ice, arrows, portals, cracks, pits and the plinth."""

from collections.abc import Callable
from math import hypot

from PIL.Image import Image

from canvas import CELL, blank, outlined, over, paint
from grids import sprites
from palette import CLEAR, COLOURS, ramp
from walls import E, N, S, W

Colour = tuple[int, ...]
# How many pixels inside a shape a point is, given how far it is from the centre, across and down.
Shape = Callable[[float, float], float]

ART = sprites("puzzle")
FRAMES = range(4)
FAR = CELL - 1

PORTALS: list[tuple[Shape, str]] = [
    (lambda x, y: 7.1 - hypot(x, y), "cream rose1 rose0 night"),
    (lambda x, y: min(8.5 - x - y, 7 - max(x, y)) * 0.75, "glint gold amber sand1"),
    (lambda x, y: min(7 - max(x, y), 3 - min(x, y) + max(0, 5 - max(x, y))), "ice7 glaze3 ice4 ice0"),
]


def ice(mask: int) -> Image:
    """Darker than any wall's top, and translucent, so that walls still cast their shadows on it."""

    def colour_at(x: int, y: int) -> Colour:
        north, east, south, west = (
            CELL if mask & side else gap for side, gap in ((N, y), (E, FAR - x), (S, FAR - y), (W, x))
        )
        across, down = min(east, west), min(north, south)
        depth = min(across, down, across + down - 2)
        if depth < 0:
            return CLEAR
        if depth > 0:
            return ART["ice"][0].getpixel((x, y))
        return COLOURS["glaze3" if min(north, west) <= min(south, east) else "glaze2"]

    return paint(colour_at)


def arrows() -> list[Image]:
    flow = ART["flow"][0]

    def chevrons(frame: int) -> Image:
        shift = frame * flow.height // len(FRAMES)
        window = paint(lambda x, y: flow.getpixel((x, (y + shift + 7) % flow.height)), (12, 12))
        return over(blank(), window, 2, 2)

    # Only the chevrons turn, so that the plate stays lit from the upper left.
    return [over(ART["arrow plate"][0], chevrons(frame).rotate(-90 * turns)) for turns in range(4) for frame in FRAMES]


def portal(shape: Shape, colours: str, frame: int) -> Image:
    """Ripples run inward from a steady rim, which sets it apart from a pit."""
    lit, bright, dim, dark = ramp(colours)

    def colour_at(x: int, y: int) -> Colour:
        depth = shape(abs(x - FAR / 2), abs(y - FAR / 2))
        if depth < 0:
            return CLEAR
        if depth < 1:
            return lit if x + y < FAR - 3 else bright
        return (dim, dark, dark, bright)[(int(depth) - frame - 1) % len(FRAMES)]

    return outlined(paint(colour_at))


def portals() -> list[Image]:
    return [portal(shape, colours, frame) for shape, colours in PORTALS for frame in FRAMES]


def cracks() -> list[Image]:
    """A crack, two frames of its fall, the pit, and the pit filled."""
    whole, *falling = ART["crack"]
    pit, filled = ART["pit"]
    return [whole, *(over(pit, shards) for shards in falling), pit, filled]


def plinth() -> Image:
    return over(blank(), ART["plinth"][0], 0, 9)
