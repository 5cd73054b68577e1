"""The colours of palette.txt, by name (COLOURS) and by grid letter (LETTERS)."""

from pathlib import Path

CLEAR = (0, 0, 0, 0)
COLOURS = {}
LETTERS = {".": CLEAR}

for line in Path(__file__).with_name("palette.txt").read_text().splitlines():
    if line and not line.startswith("#"):
        letter, name, value = line.split()
        COLOURS[name] = LETTERS[letter] = tuple(bytes.fromhex(value.ljust(8, "f")))


def ramp(names):
    return [COLOURS[name] for name in names.split()]
