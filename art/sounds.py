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
    }
