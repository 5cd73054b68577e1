"""Reads character grids: a `[name]` line, then rows, with frames side by side."""

from functools import cache
from pathlib import Path

from canvas import paint
from palette import LETTERS


def read(path):
    """Maps each name to its frames, and each frame is a list of rows."""
    blocks = {}
    for line in (Path(__file__).parent / path).read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            rows = blocks[line[1:-1]] = []
        elif line and not line.startswith("# "):
            rows.append(line.split())
    for name, rows in blocks.items():
        if len({tuple(map(len, row)) for row in rows}) != 1:
            raise ValueError(f"{path}: the rows of [{name}] differ in width")
    return {name: list(zip(*rows)) for name, rows in blocks.items()}


@cache
def sprites(file):
    """Maps each name in sprites/<file>.txt to its frames, as images."""
    return {name: [_image(f) for f in frames] for name, frames in read(f"sprites/{file}.txt").items()}


def _image(rows):
    return paint(lambda x, y: LETTERS[rows[y][x]], (len(rows[0]), len(rows)))
