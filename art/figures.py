"""The hero's and the monsters' sheets."""

from canvas import blank, mirrored, outlined, over, sheet
from grids import sprites

# For each column: the legs, how far the body sinks, and how far the lantern swings up.
POSES = ((0, 0, 0), (0, 1, 0), (1, 1, 1), (2, 0, 0), (3, 1, 0), (4, 0, 1))


def grounded(figure):
    return over(over(blank(), sprites("hero")["shadow"][0], 0, 13), outlined(figure))


def hero():
    art = sprites("hero")

    def row(body, legs, lantern_x):
        for column, (step, sink, swing) in enumerate(POSES):
            figure = over(over(blank(), art[legs][step], 0, 13), body, 0, 1 + sink)
            lantern = outlined(over(blank(), art["lantern"][column % 2], lantern_x, 10 + sink - swing))
            yield over(grounded(figure), lantern)

    north, east, south = art["body"]
    eastward = list(row(east, "legs side", 12))
    cells = [*row(north, "legs front", 1), *eastward, *row(south, "legs front", 12), *map(mirrored, eastward)]
    return sheet(cells, 6, 4)


def monsters():
    art = sprites("monsters")
    cells = []

    def add_walker(name):
        for pose, sink in ((0, 0), (0, 1), (1, 1), (1, 0)):
            figure = art[name][pose]
            body, legs = figure.crop((0, 0, 16, 12)), figure.crop((0, 11, 16, 13))
            cells.append(grounded(over(over(blank(), body, 0, 1 + sink), legs, 0, 13)))

    for name in ("troll", "guard", "hound", "boar", "minotaur"):
        add_walker(name)
    for frame, (x, y) in enumerate(((8, 3), (9, 2), (10, 1), (11, 1))):
        sleeper = grounded(over(blank(), art["troll asleep"][frame // 2], 0, 2))
        cells.append(over(sleeper, outlined(over(blank(), art["z"][0], x, y))))
    add_walker("slinger")
    return sheet(cells, 4, 7)
