"""What is drawn over a puzzle, beside it in the editor, and on the campaign's map."""

from PIL.Image import Image

from canvas import blank, centred, outlined, over
from grids import sprites
from ground import ground
from themes import THEMES
from walls import wall

ART = sprites("puzzle")
# The middle star is raised, or the three would join arms.
STAR_SPOTS = ((0, 2), (5, 1), (10, 2))


def badge(name: str) -> Image:
    return outlined(centred(ART[name][0]))


def tintable(image: Image) -> Image:
    """Neutral greys up to pure white, so that a tint comes out as the colour asked for."""
    grey = image.convert("L")
    lightest = max(grey.tobytes())
    neutral = grey.point(lambda level: level * 255 // lightest).convert("RGBA")
    neutral.putalpha(image.getchannel("A"))
    return neutral


def spray() -> list[Image]:
    return ART["spray"]


def threats() -> list[Image]:
    return [tintable(badge("hoofprint")), tintable(badge("danger"))]


def hint() -> Image:
    return badge("hint")


def wait() -> Image:
    return badge("wait")


def dust() -> Image:
    return tintable(ART["dust"][0])


def cursor() -> Image:
    image = blank()
    for _ in range(4):
        image = over(image.rotate(90), ART["cursor"][0])
    return tintable(image)


def swatches() -> list[Image]:
    theme = next(theme for theme in THEMES if theme.name == "crypt")
    return [wall(theme, 0, 0), ground(theme, "room", 0, 0)]


def pads() -> list[Image]:
    """The last one sparkles, so that gold is not all that tells it from an open one."""
    *plain, golden = ART["pad"]
    sparkle = sprites("props")["sparkle"][2]
    glints = outlined(over(over(blank(), sparkle, 12, 1), sparkle, 1, 12))
    return [*plain, over(golden, glints)]


def star_strips() -> list[Image]:
    def strip(won: int) -> Image:
        image = blank()
        for place, spot in enumerate(STAR_SPOTS):
            image = over(image, ART["star"][place < won], *spot)
        return outlined(image)

    return [strip(won) for won in range(4)]
