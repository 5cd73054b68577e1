"""Ground that costs more to enter: grass, mud and water, each with its cost in a corner."""

from PIL.Image import Image

from canvas import blank, outlined, over, paint
from palette import CLEAR, COLOURS, ramp

# Three pixels by five, row by row.
DIGITS = {
    2: "oo. ..o .o. o.. ooo",
    3: "oo. ..o .o. ..o oo.",
    4: "o.o o.o ooo ..o ..o",
    5: "ooo o.. oo. ..o oo.",
    6: ".oo o.. ooo o.o ooo",
    7: "ooo ..o .o. .o. .o.",
    8: "ooo o.o ooo o.o ooo",
    9: "ooo o.o ooo ..o oo.",
}
TUFTS = ((2, 4), (9, 2), (6, 9), (13, 6), (2, 13))
PUDDLES = ((4, 3), (11, 6), (4, 11))


def grass() -> Image:
    shade, ground, blade, tip = ramp("leaf2 leaf3 leaf4 leaf5")
    marks = {(0, 1): shade, (0, 0): blade, (-1, -1): tip, (1, -1): tip}

    def colour_at(x: int, y: int) -> tuple[int, ...]:
        found = (marks.get((x - left, y - top)) for left, top in TUFTS)
        return next(filter(None, found), ground)

    return paint(colour_at)


def mud() -> Image:
    deep, wet, ground, rim = ramp("ink sand0 sand1 sand5")

    def colour_at(x: int, y: int) -> tuple[int, ...]:
        for left, top in PUDDLES:
            across, down = abs(x - left), y - top
            if across + 2 * abs(down) <= 3:
                return deep if down < 0 else wet
            if down == 2 and across < 2:
                return rim
        return ground

    return paint(colour_at)


def water() -> Image:
    deep, ground, crest = ramp("ice3 ice4 ice5")

    def colour_at(x: int, y: int) -> tuple[int, ...]:
        along = (x + y // 8 * 4) % 8
        height = y % 8 - (3 if along in (0, 3) else 2)
        return (crest, deep)[height] if along < 4 and height in (0, 1) else ground

    return paint(colour_at)


def digit(cost: int) -> Image:
    rows = DIGITS[cost].split()
    figure = paint(lambda x, y: COLOURS["cream"] if rows[y][x] == "o" else CLEAR, (3, 5))
    return outlined(over(blank(), figure, 11, 9))


def terrain() -> list[Image]:
    """A cell for each cost from 2 to 9."""
    return [over(grass() if cost < 4 else mud() if cost < 7 else water(), digit(cost)) for cost in DIGITS]
