"""Builds the TrueType font from the pixel glyphs."""

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from glyphs import CAP_HEIGHT, X_HEIGHT, glyphs

PIXEL = 100
EM, ASCENT, DESCENT = 10 * PIXEL, 9 * PIXEL, 3 * PIXEL
# Fixed, so that the bytes do not depend on the clock. Seconds since 1904.
TIMESTAMP = 3_850_000_000


def outline(pixels):
    """Traces round whole shapes: one square a pixel would show hairlines when scaled."""
    edges = set()
    for x, y in pixels:
        corners = [(x, y), (x, y + 1), (x + 1, y + 1), (x + 1, y)]
        edges |= set(zip(corners, corners[1:] + corners[:1]))
    edges = sorted(edge for edge in edges if edge[::-1] not in edges)

    pen = TTGlyphPen(None)
    while edges:
        loop = list(edges.pop(0))
        while loop[-1] != loop[0]:
            edge = next(edge for edge in edges if edge[0] == loop[-1])
            edges.remove(edge)
            loop.append(edge[1])
        pen.moveTo((loop[0][0] * PIXEL, loop[0][1] * PIXEL))
        for before, (x, y), after in zip(loop, loop[1:], loop[2:]):
            if before[0] != after[0] and before[1] != after[1]:
                pen.lineTo((x * PIXEL, y * PIXEL))
        pen.closePath()
    return pen.glyph()


def font():
    drawn = glyphs()
    shapes = {".notdef": drawn.pop("\ufffd")}
    names = {ord(char): f"uni{ord(char):04X}" for char in sorted(drawn)}
    shapes |= {name: drawn[chr(code)] for code, name in names.items()}

    builder = FontBuilder(EM, isTTF=True)
    builder.updateHead(created=TIMESTAMP, modified=TIMESTAMP)
    builder.setupGlyphOrder(list(shapes))
    builder.setupCharacterMap(names)
    builder.setupGlyf({name: outline(pixels) for name, (_, pixels) in shapes.items()})
    builder.setupHorizontalMetrics({
        name: ((width + 1) * PIXEL, min((x for x, _ in pixels), default=0) * PIXEL)
        for name, (width, pixels) in shapes.items()
    })
    builder.setupHorizontalHeader(ascent=ASCENT, descent=-DESCENT, lineGap=0)
    builder.setupNameTable(
        {"familyName": "Clew", "styleName": "Regular", "fullName": "Clew Regular", "psName": "Clew-Regular",
         "uniqueFontIdentifier": "Clew-Regular", "version": "Version 1.000"}
    )
    builder.setupOS2(
        sTypoAscender=ASCENT, sTypoDescender=-DESCENT, sTypoLineGap=0, usWinAscent=ASCENT, usWinDescent=DESCENT,
        sCapHeight=CAP_HEIGHT * PIXEL, sxHeight=X_HEIGHT * PIXEL, fsType=0, fsSelection=0x40,
    )
    builder.setupPost(keepGlyphNames=False)
    builder.font.recalcTimestamp = False
    return builder.font
