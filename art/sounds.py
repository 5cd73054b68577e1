"""Every sound. The tunes share one pentatonic scale, so that any two can overlap."""

from synth import BELL, PLUCK, REED, melody, mix, noise, note, tone, wav


def sounds():
    """The bytes of each file. The more often a sound is heard, the lower its peak in decibels."""
    return {
        "step": wav(mix((0, 1, noise(0.05, 250, 900)), (0, 0.6, tone(0.045, 240, 170))), -22),
        "bump": wav(mix((0, 1, tone(0.09, 190, 110, PLUCK)), (0, 0.3, noise(0.04, 150, 600))), -16),
        "door": wav(
            mix(
                (0, 0.6, noise(0.03, 600, 2000)),
                (0.02, 0.45, tone(0.14, 170, 250, REED, attack=0.03, decay=1)),
                (0.14, 1, tone(0.08, 200, 140, PLUCK)),
            ),
            -15,
        ),
        "pickup": wav(melody("E5 A5", 0.05, 0.16, timbre=PLUCK), -15),
        "key": wav(melody("G5 C6 E6", 0.06, 0.3, timbre=BELL), -14),
        "hit": wav(mix((0, 1, noise(0.08, 400, 2200)), (0.005, 0.8, tone(0.11, 330, 130))), -12),
        "hurt": wav(mix((0, 1, tone(0.2, 370, 150, REED)), (0, 0.5, noise(0.08, 200, 1200))), -11),
        "exit": wav(melody("C5 E5 G5 C6", 0.085, 0.56, timbre=PLUCK, decay=3.5), -11),
        "thread": wav(melody("G4 A4 D5 E5 A5", 0.045, 0.4, attack=0.02), -16),
        "select": wav(tone(0.05, note("E5"), timbre=PLUCK), -20),
        "defeat": wav(melody("E4 C4 A3", 0.13, 0.56, timbre=REED, attack=0.012), -12),
        "slide": wav(
            mix(
                (0, 1, noise(0.16, 1100, 1400, attack=0.03, decay=1.5)),
                (0, 0.35, tone(0.16, note("A5"), note("C6"), attack=0.03, decay=2)),
            ),
            -21,
        ),
        "push": wav(
            mix(
                (0, 1, noise(0.13, 150, 700, attack=0.012, decay=1)),
                (0, 0.4, tone(0.13, note("C3"), note("A2"), REED, attack=0.012, decay=1)),
            ),
            -17,
        ),
        "fall": wav(
            mix(
                (0, 0.8, noise(0.04, 600, 2200)),
                (0.015, 0.45, tone(0.1, note("G4"), note("G3"), decay=1.5)),
                (0.1, 1, tone(0.08, note("G3"), note("C3"), PLUCK)),
                (0.1, 0.5, noise(0.07, 150, 800)),
            ),
            -16,
        ),
        "portal": wav(
            mix(
                (0, 1, tone(0.11, note("G4"), note("G5"), attack=0.02, decay=1)),
                (0.07, 0.7, melody("A5 D6", 0.03, 0.11, timbre=BELL)),
            ),
            -16,
        ),
        "gate": wav(
            mix(
                (0, 0.5, tone(0.04, note("D5"), timbre=BELL)),
                (0.045, 1, tone(0.085, note("A3"), timbre=REED, decay=4)),
                (0.045, 0.6, noise(0.035, 400, 1800)),
            ),
            -15,
        ),
        "hoof": wav(
            mix(
                (0, 0.9, tone(0.035, note("G4"), timbre=BELL, attack=0.002)),
                (0.01, 1, tone(0.05, note("G3"), note("D3"), REED)),
            ),
            -20,
        ),
        "opening": wav(tone(0.11, note("C5"), timbre=PLUCK, decay=2), -15),
        "wall": wav(mix((0, 1, noise(0.03, 300, 1000)), (0, 0.5, tone(0.03, note("C3")))), -25),
        "homing": wav(melody("G5 G5", 0.09, 0.4, timbre=BELL), -14),
        "undo": wav(tone(0.07, note("E5"), note("A4"), attack=0.045, decay=0.5), -27),
    }
