"""The Lab's marks. They are grey, for the game to tint, and no two have the same shape."""

from canvas import blank, over, paint, sheet

SOLID, FAINT, DARK = (255, 255, 255, 255), (255, 255, 255, 110), (18, 14, 31, 255)


def shape(colour_at):
    """Paints by distance from the cell's centre, across and down, from 0 to 7."""
    return paint(lambda x, y: colour_at(int(abs(x - 7.5)), int(abs(y - 7.5))) or (0, 0, 0, 0))


def arrowhead(top, height):
    def colour_at(x, y):
        return SOLID if 0 <= y - top < height and abs(x - 7.5) < y - top + 1 else (0, 0, 0, 0)

    return paint(colour_at)


def four_ways(image, base):
    return [over(base, image.rotate(-90 * turns)) for turns in range(4)]


def marks():
    current = shape(lambda x, y: SOLID if max(x, y) > 5 else (*DARK[:3], 200))
    stack = shape(lambda x, y: SOLID if max(x, y) < 3 else DARK if max(x, y) == 3 else None)
    frontier = shape(lambda x, y: SOLID if x + y in (4, 5) else DARK if x + y == 6 else None)
    chamber = paint(lambda x, y: FAINT if (x + y) % 8 < 2 else (255, 255, 255, 20))
    wash = blank(colour=(255, 255, 255, 205))
    tried = shape(lambda x, y: SOLID if min(x, y) == 0 and max(x, y) < 4 else (255, 255, 255, 60))
    refused = shape(lambda x, y: SOLID if abs(x - y) < 2 and x + y < 9 else (255, 255, 255, 60))
    opened = shape(lambda x, y: SOLID if max(x, y) == 7 and min(x, y) < 7 or x == y == 6 else None)
    closed = shape(lambda x, y: (170, 170, 170, 115) if max(x, y) < 7 else None)
    walk = over(arrowhead(3, 5), blank((4, 5), SOLID), 6, 8)

    cells = [blank(), current, stack, frontier, chamber, wash, tried, refused, opened, closed]
    cells += four_ways(walk, blank())
    # At the edge, which leaves the middle for the costs.
    cells += four_ways(arrowhead(0, 3), closed) + four_ways(arrowhead(0, 3), opened)
    corner = paint(lambda x, y: SOLID if 15 - x + y < 5 else (0, 0, 0, 0))
    cells += four_ways(corner, closed) + four_ways(corner, opened)

    scanned = shape(lambda x, y: SOLID if max(x, y) < 1 else DARK if max(x, y) == 1 else None)
    filled = paint(lambda x, y: SOLID if (x + y) % 4 == 0 else (*DARK[:3], 215))
    once = shape(lambda x, y: SOLID if x < 1 and y < 4 else DARK if x < 2 and y < 5 else None)
    twice = shape(lambda x, y: SOLID if x in (1, 2) and y < 4 else DARK if x < 4 and y < 5 else None)
    nearest = shape(lambda x, y: SOLID if round((x * x + y * y) ** 0.5) in (0, 1, 4, 5) else (*DARK[:3], 200))
    brackets = shape(lambda x, y: SOLID if max(x, y) > 5 and min(x, y) > 3 else None)
    cells += [scanned, filled, once, twice, nearest, brackets]
    return sheet(cells, 36, 1)
