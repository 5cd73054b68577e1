"""What lies flat on a puzzle's floor: ice, arrows, portals, cracks, pits and the plinth."""

from math import atan2, hypot, pi

from PIL.Image import Image

from canvas import CELL, SIDES, blank, opaque, outlined, over, paint
from grids import sprites
from palette import CLEAR, COLOURS, ramp
from walls import E, N, S, W

Colour = tuple[int, ...]

ART = sprites("puzzle")
FRAMES = range(4)
FAR = CELL - 1
WHIRL_PITCH = 5.5
PORTAL_COLOURS = ("cream rose1 rose0 night", "glint gold amber sand0", "ice7 glaze3 ice4 ice0")


def ice(mask: int) -> Image:
    """Between floor and wall in lightness, and translucent, so that walls still cast their shadows on it."""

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


def portal(shape: Image, colours: str, frame: int) -> Image:
    """A whirl inside a steady rim. It has two arms, so half a turn closes the loop."""
    lit, bright, dim, dark = ramp(colours)

    def colour_at(x: int, y: int) -> Colour:
        if not opaque(shape, x, y):
            return CLEAR
        if not all(opaque(shape, x + dx, y + dy) for dx, dy in SIDES):
            return lit if x + y < FAR else bright
        across, down = x - FAR / 2, y - FAR / 2
        radius = hypot(across, down)
        if radius < 1:
            return lit
        phase = (atan2(down, across) / pi + radius / WHIRL_PITCH - frame / len(FRAMES)) % 1
        return bright if phase < 0.25 else dim if phase < 0.5 else dark

    return outlined(paint(colour_at))


def portals() -> list[Image]:
    pairs = zip(ART["portal"], PORTAL_COLOURS, strict=True)
    return [portal(shape, colours, frame) for shape, colours in pairs for frame in FRAMES]


def cracks() -> list[Image]:
    """A crack, two frames of its fall, the pit, and the pit filled."""
    whole, *falling = ART["crack"]
    pit, filled = ART["pit"]
    return [whole, *(over(pit, shards) for shards in falling), pit, filled]


def plinth() -> Image:
    return over(blank(), ART["plinth"][0], 0, 7)
