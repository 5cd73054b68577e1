"""Small image operations. Each returns a new RGBA image."""

from PIL import Image

from palette import CLEAR, COLOURS

CELL = 16
SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))


def blank(size=(CELL, CELL), colour=CLEAR):
    return Image.new("RGBA", size, colour)


def paint(colour_at, size=(CELL, CELL)):
    image = blank(size)
    image.putdata([colour_at(x, y) for y in range(size[1]) for x in range(size[0])])
    return image


def over(base, image, x=0, y=0):
    layer = blank(base.size)
    layer.paste(image, (x, y))
    return Image.alpha_composite(base, layer)


def centred(image, size=(CELL, CELL)):
    return over(blank(size), image, (size[0] - image.width) // 2, (size[1] - image.height) // 2)


def opaque(image, x, y):
    return 0 <= x < image.width and 0 <= y < image.height and image.getpixel((x, y))[3] == 255


def outlined(image):
    def colour_at(x, y):
        edge = not opaque(image, x, y) and any(opaque(image, x + dx, y + dy) for dx, dy in SIDES)
        return COLOURS["ink"] if edge else image.getpixel((x, y))

    return paint(colour_at, image.size)


def recoloured(image, swaps):
    return paint(lambda x, y: swaps.get(c := image.getpixel((x, y)), c), image.size)


def mirrored(image):
    return image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)


def sheet(cells, columns, rows):
    """Lays equal cells out row by row."""
    width, height = cells[0].size
    image = blank((columns * width, rows * height))
    for i, cell in enumerate(cells):
        image.paste(cell, (i % columns * width, i // columns * height))
    return image
