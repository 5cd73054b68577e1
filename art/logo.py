"""The wordmark and the app icon, which share the ball of thread."""

from math import hypot

from PIL import ImageDraw

from canvas import blank, opaque, outlined, over, paint
from grids import read
from palette import CLEAR, COLOURS, ramp

SIZE = (148, 48)
THREAD = [(128, 33), (122, 40), (113, 43), (102, 42), (90, 38), (78, 38), (64, 42), (52, 43), (40, 41), (28, 38),
          (16, 39), (8, 43), (3, 42), (2, 39), (5, 37)]


def ball(diameter):
    """Three windings lie over one another; each strand bows to follow the sphere."""
    tones = ramp("sand4 amber gold glint cream")
    radius = diameter / 2

    def colour_at(x, y):
        u, v = (x + 0.5 - radius) / radius, (y + 0.5 - radius) / radius
        if hypot(u, v) > 1:
            return CLEAR
        first, second = hypot(u - 1.3, v - 1.3), hypot(u + 1.4, v - 1.1)
        if 1.45 < first < 2.25:
            across = first - 1.45
        else:
            across = second if first <= 1.45 else hypot(u - 0.2, v - 1.6)
        light = hypot(u + 0.35, v + 0.4)
        tone = 3 if light < 0.65 else 2
        if int(across * radius) % 3 == 0 or 2.25 <= first < 2.25 + 1 / radius:
            tone = 0 if light > 1.1 else 1
        return tones[tone]

    return paint(colour_at, (diameter, diameter))


def lettering():
    """The letters as walls: a bevelled top over a darker face."""
    flat, x = blank(SIZE), 5
    for rows in read("sprites/logo.txt")["CLEW"]:
        size = (2 * len(rows[0]), 2 * len(rows))
        flat = over(flat, paint(lambda u, v: CLEAR if rows[v // 2][u // 2] == "." else COLOURS["cream"], size), x, 3)
        x += size[0] + 3

    def top(x, y):
        # Filling the inner corners of the doubled pixels smooths the curves.
        dx, dy = (1 if opaque(flat, x + 1, y) else -1), (1 if opaque(flat, x, y + 1) else -1)
        return opaque(flat, x, y) or opaque(flat, x + dx, y) and opaque(flat, x, y + dy)

    def colour_at(x, y):
        if top(x, y):
            if not top(x + 1, y) or not top(x, y + 1):
                return COLOURS["sand7"]
            return COLOURS["cream" if y < 18 or y < 20 and (x + y) % 2 or not top(x - 1, y) else "sand8"]
        depth = next((d for d in range(1, 5) if top(x, y - d)), None)
        return CLEAR if depth is None else COLOURS["lilac" if depth < 3 else "violet"]

    return outlined(paint(colour_at, SIZE))


def logo():
    thread = blank(SIZE)
    for drop, colour in ((1, "amber"), (0, "gold"), (-1, "glint")):
        ImageDraw.Draw(thread).line([(x, y + drop) for x, y in THREAD], COLOURS[colour])
    return over(lettering(), outlined(over(thread, ball(30), 116, 6)))


def app_icon():
    rows = read("sprites/logo.txt")["maze"][0]
    maze = paint(lambda x, y: COLOURS["night" if rows[y // 2][x // 2] == "." else "violet"], (32, 32))
    thread = blank((32, 32))
    ImageDraw.Draw(thread).line([(16, 24), (20, 27), (26, 27), (28, 25), (31, 25)], COLOURS["gold"], 2)
    return over(maze, outlined(over(thread, ball(22), 4, 4)))
