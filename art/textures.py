"""Wall-top textures. All wrap at 16 pixels, and variants agree along their edges."""

from canvas import CELL, blank, over, paint
from palette import ramp


def stamped(base, stamps):
    tile = blank(colour=base)
    for image, x, y in stamps:
        for dx in (-CELL, 0, CELL):
            for dy in (-CELL, 0, CELL):
                tile = over(tile, image, x + dx, y + dy)
    return tile


def foliage(art, variant):
    edge = [(13, 1), (14, 9), (3, 13), (9, 14)]
    inner = ([(3, 2), (8, 4), (4, 7), (9, 9)], [(7, 2), (3, 4), (9, 7), (5, 9)], [(4, 3), (8, 8)])[variant]
    leaves = art["leaves"]
    return stamped(ramp("leaf4")[0], [(leaves[i % len(leaves)], x, y) for i, (x, y) in enumerate(edge + inner)])


def glaze(art, variant):
    spots = ([(0, 3, 3), (2, 10, 11)], [(1, 8, 3), (2, 4, 10)], [(1, 6, 10)])[variant]
    return stamped(ramp("ice6")[0], [(art["glints"][i], x, y) for i, x, y in spots])


def boulders(art, variant):
    """Voronoi cells, each lit from the upper left."""
    crack, body, lit = ramp("rock5 rock6 rock7")
    seeds = [(1, 3), (9, 15), (15, 11), ((8, 6), (9, 7), (7, 7))[variant]]
    seeds = [(x + dx, y + dy) for x, y in seeds for dx in (-CELL, 0, CELL) for dy in (-CELL, 0, CELL)]

    def stone(x, y):
        return min(seeds, key=lambda seed: (seed[0] - x) ** 2 + (seed[1] - y) ** 2)

    def colour_at(x, y):
        here = stone(x, y)
        if here != stone(x, y + 1) or here != stone(x + 1, y) and y >= here[1] - 1:
            return crack
        return lit if here != stone(x, y - 1) and x <= here[0] + 1 else body

    return paint(colour_at)


def courses(colours, heights, joints):
    """Masonry: `joints[variant]` lists, for each course, the columns where its stones end."""
    mortar, body, lit = ramp(colours)

    def texture(art, variant):
        rows = [(i, height, ends) for height, ends in zip(heights, joints[variant]) for i in range(height)]

        def colour_at(x, y):
            row, height, ends = rows[y]
            if row == height - 1 or x in ends:
                return mortar
            return lit if row == 0 and any(0 < (x - end) % CELL < 4 for end in ends) else body

        return over(paint(colour_at), art["wear"][variant], *((7, 5), (3, 2), (6, 10))[variant])

    return texture
