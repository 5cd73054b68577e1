"""The font's glyphs as (width, pixels), with y counted up from the baseline."""

import unicodedata

from grids import read

CAP_HEIGHT, X_HEIGHT = 7, 5
DIAERESIS, CEDILLA = "\u0308", "\u0327"


def glyphs():
    *blocks, (codes, drawings) = read("glyphs.txt").items()
    marks = {chr(int(code, 16)): rows for code, rows in zip(codes.split(), drawings, strict=True)}
    drawn = {char: rows for chars, frames in blocks for char, rows in zip(chars, frames, strict=True)}
    found = {char: (len(rows[0]), _pixels(rows, 0, CAP_HEIGHT)) for char, rows in drawn.items()}
    found[" "] = found["\u00a0"] = (2, set())
    for char in map(chr, range(0xC0, 0x100)):
        if char not in found:
            base, mark = unicodedata.normalize("NFD", char)
            found[char] = _accented(base, drawn["ı" if base == "i" else base], mark, marks[mark])
    return found


def _pixels(rows, left, top):
    return {(left + x, top - 1 - y) for y, row in enumerate(rows) for x, dot in enumerate(row) if dot == "o"}


def _accented(base, rows, mark, accent):
    width = len(rows[0])
    if mark == DIAERESIS and width % 2 == 0:
        accent = [row.replace("o.o", "o..o").ljust(4, ".") for row in accent]  # Even letters centre an even mark.
    left = (width - len(accent[0]) + 1) // 2
    if mark == CEDILLA:
        return width, _pixels(rows, 0, CAP_HEIGHT) | _pixels(accent, left, 0)
    if base.islower():
        return width, _pixels(rows, 0, CAP_HEIGHT) | _pixels(accent, left, 9 if "o" in accent[2] else 8)
    # A capital gives up a repeated row, so that its accent stays clear of it and inside the ascent.
    repeat = next(y for y in range(1, CAP_HEIGHT) if rows[y] == rows[y - 1])
    return width, _pixels(rows[:repeat] + rows[repeat + 1 :], 0, CAP_HEIGHT - 1) | _pixels(accent, left, 9)
