"""Nine-slices, stars and icons."""

from canvas import SIDES, centred, opaque, outlined, paint, sheet
from grids import sprites
from palette import CLEAR, COLOURS

ART = sprites("ui")
SIZE = (24, 24)


def nine_slice(name):
    corner = ART[name][0]
    return paint(lambda x, y: corner.getpixel((min(x, 23 - x, 5), min(y, 23 - y, 5))), SIZE)


def keycap():
    return ART["key"][0]


def stars():
    gold = centred(ART["star"][0], SIZE)

    def hollow(x, y):
        if not opaque(gold, x, y):
            return CLEAR
        return COLOURS["dusk" if all(opaque(gold, x + dx, y + dy) for dx, dy in SIDES) else "lilac"]

    return sheet([outlined(paint(hollow, SIZE)), outlined(gold)], 2, 1)


def icons():
    return sheet([outlined(centred(icon)) for row in sprites("icons").values() for icon in row], 8, 3)
