"""What lies on the map: doors, locks, stairs, footprints, and the light and arrow over them."""

from math import hypot

from canvas import blank, centred, outlined, over, paint, recoloured, sheet
from grids import sprites
from palette import ramp
from terrain import terrain

ART = sprites("props")


def props():
    cells = [*ART["door across"], *ART["door along"], *ART["entrance"], brazier(), blank(), blank()]
    cells += [ART["footprints"][0].rotate(-90 * turns) for turns in range(4)]
    closed, opened = ART["gate"]
    cells += [over(closed, outlined(centred(emblem))) for emblem in ART["emblem"]]
    cells += [opened, *ART["warning"], *ART["rubble"]]
    cells += [blank()] * (24 - len(cells)) + terrain()
    return sheet(cells, 8, 4)


def exit_stair():
    light = ramp("amber gold glint cream")
    dim = ART["exit"][0]
    bright = recoloured(dim, dict(zip(light, light[1:])))
    cells = []
    for frame, stair in enumerate((dim, dim, bright, bright)):
        for x, phase in ((12, frame), (1, (frame + 2) % 4)):
            stair = over(stair, ART["sparkle"][phase], x, 6 - 2 * phase)
        cells.append(stair)
    return sheet(cells, 4, 1)


def brazier():
    return over(blank(), ART["brazier"][0], 1, 8)


def beacon():
    return sheet([over(brazier(), flame, 3, 1) for flame in ART["flame"]], 4, 1)


def glow():
    steps = 8

    def colour_at(x, y):
        level = max(0, steps - int(hypot(x - 31.5, y - 31.5) * steps / 32))
        return (255, 255, 255, 255 * level**2 // steps**2)

    return paint(colour_at, (64, 64))


def arrow():
    return outlined(centred(ART["arrow"][0]))


def bridge():
    """A deck of planks that runs east and west, with its shadow on the passage beneath."""
    ink, shadow, post, seam, plank, worn, lit = ramp("ink shadow sand3 sand4 sand5 sand6 sand8")

    def colour_at(x, y):
        edge = min(y, 31 - y)
        if edge < 4:
            return shadow if 6 <= x < 26 and (edge > 1 or y > 16) else (0, 0, 0, 0)
        if edge in (4, 7):
            return ink if edge == 4 or y < 16 else seam
        if edge < 7:
            return post if x % 10 in (0, 1) else lit if y in (5, 25) else worn
        return seam if x % 4 == 3 else worn if x % 4 == 0 and (x // 4 + y // 6) % 2 else plank

    return paint(colour_at, (32, 32))
