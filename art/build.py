"""Writes every image, the font and every sound into the folder given as the only argument."""

import sys
from pathlib import Path

import figures
import items
import logo
import props
import ui
from descent import descent_sheet
from font import font
from marks import marks
from puzzle import puzzle_sheet
from sounds import sounds
from themes import THEMES
from tiles import tile_sheet


def images():
    return {
        **{f"tiles/{theme.name}": tile_sheet(theme) for theme in THEMES},
        **{f"ui/{name}": ui.nine_slice(name) for name in ("panel", "button", "button_focus")},
        "props": props.props(),
        "exit": props.exit_stair(),
        "beacon": props.beacon(),
        "bridge": props.bridge(),
        "glow": props.glow(),
        "arrow": props.arrow(),
        "marks": marks(),
        "puzzle": puzzle_sheet(),
        "labyrinth": descent_sheet(),
        "hero": figures.hero(),
        "monsters": figures.monsters(),
        "items": items.items(),
        "icon": logo.app_icon(),
        "ui/logo": logo.logo(),
        "ui/key": ui.keycap(),
        "ui/stars": ui.stars(),
        "ui/icons": ui.icons(),
    }


def main(folder):
    for name, image in images().items():
        path = folder / f"{name}.png"
        path.parent.mkdir(parents=True, exist_ok=True)
        image.save(path, optimize=True)
    font().save(folder / "font.ttf")
    (folder / "sounds").mkdir(exist_ok=True)
    for name, data in sounds().items():
        (folder / "sounds" / f"{name}.wav").write_bytes(data)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
