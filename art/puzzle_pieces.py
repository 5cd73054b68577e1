"""What stands in a puzzle's way, and what moves it: gates and their switch, boulders and locks."""

from PIL.Image import Image

from canvas import CELL, blank, centred, opaque, outlined, over, paint, recoloured
from grids import sprites
from palette import COLOURS, ramp

ART = sprites("puzzle")
LOCK_COLOURS = ("red coral", "leaf4 leaf6", "ice4 ice5")


def swapped(image: Image, old: str, new: str) -> Image:
    return recoloured(image, dict(zip(ramp(old), ramp(new), strict=True)))


def cog(colour: str) -> Image:
    return swapped(ART["cog"][0], "cream", colour)


def switches() -> list[Image]:
    up, down = ART["switch"]
    return [over(up, cog("cream"), 4, 3), over(down, cog("mist"), 4, 5)]


def gates() -> list[Image]:
    block, socket = ART["gate"]
    block = over(block, cog("cream"), 4, 2)
    shaded = swapped(block, "cream mist plum1 plum0", "mist plum1 plum0 dusk")
    sill = blank((CELL, 1), COLOURS["ink"])
    sinking = [over(over(socket, image, 0, drop), sill, 0, CELL - 1) for image, drop in ((block, 2), (shaded, 4))]
    return [block, *sinking, over(socket, cog("lilac"), 4, 4)]


def boulders() -> list[Image]:
    """The chips turn on the spot, so that one loop suits every direction."""
    stone = ART["boulder"][0]
    chipped = swapped(stone, "cream stone7 stone6 stone5 stone4", "stone6 stone5 stone4 stone3 stone2")
    shadow = over(blank(), ART["boulder shadow"][0], 0, 11)

    def turned(turns: int) -> Image:
        chips = ART["chips"][0].rotate(-90 * turns)
        return paint(lambda x, y: (chipped if opaque(chips, x, y) else stone).getpixel((x, y)))

    return [over(shadow, outlined(turned(turns))) for turns in range(4)]


def faded(image: Image) -> Image:
    ghost = image.copy()
    ghost.putalpha(image.getchannel("A").point(lambda alpha: alpha // 3))
    return ghost


def locks() -> list[Image]:
    """A, B and C shut, then open."""
    shut, opened = [], []
    for emblem, colours in zip(sprites("props")["emblem"], LOCK_COLOURS, strict=True):
        block, corners = (swapped(image, "red coral", colours) for image in ART["lock"])
        shut.append(over(block, outlined(centred(emblem)), 0, -1))
        opened.append(over(corners, faded(centred(emblem))))
    return shut + opened
