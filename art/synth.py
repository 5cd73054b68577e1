"""A small synthesiser. A sound is a list of samples from -1 to 1."""

import io
import math
import random
import struct
import wave
from itertools import zip_longest

# Soft sounds have nothing above 4 kHz, and every byte is downloaded.
RATE = 16000

# Overtones as (multiple of the pitch, strength). The higher ones die away sooner.
PURE = [(1, 1)]
PLUCK = [(1, 1), (2, 0.35), (3, 0.12)]
BELL = [(1, 1), (2.76, 0.14)]
REED = [(1, 1), (3, 0.3), (5, 0.12)]


def note(name):
    """The pitch in hertz of a name such as A4."""
    semitones = "C D EF G A B".index(name[0]) + 12 * int(name[1])
    return 440 * 2 ** ((semitones - 57) / 12)


def _shaped(samples, attack, decay):
    """Rises from silence and falls back to it, so that neither end clicks."""
    last = len(samples) - 1
    return [
        sample
        * math.sin(min(1, i / (attack * RATE)) * math.pi / 2) ** 2
        * math.exp(-decay * i / last)
        * (1 - (i / last) ** 4)
        for i, sample in enumerate(samples)
    ]


def tone(seconds, pitch, glide_to=None, timbre=PURE, attack=0.004, decay=3):
    count = round(seconds * RATE)
    ratio = (glide_to or pitch) / pitch
    samples, phase = [], 0
    for i in range(count):
        along = i / count
        samples.append(
            sum(
                strength * math.sin(multiple * phase) * math.exp((1 - multiple) * along)
                for multiple, strength in timbre
            )
        )
        phase += math.tau * pitch * ratio**along / RATE
    return _shaped(samples, attack, decay)


def _low_pass(samples, cutoff):
    share, level, smooth = 1 - math.exp(-math.tau * cutoff / RATE), 0, []
    for sample in samples:
        level += share * (sample - level)
        smooth.append(level)
    return smooth


def noise(seconds, low, high, attack=0.003, decay=4):
    """A rustle between two frequencies, the same every time."""
    chance = random.Random(1)
    hiss = [2 * chance.random() - 1 for _ in range(round(seconds * RATE))]
    dull = _low_pass(_low_pass(hiss, high), high)
    band = [sample - rumble for sample, rumble in zip(dull, _low_pass(dull, low))]
    return _shaped(_scaled(band, 1), attack, decay)


def mix(*parts):
    """Adds parts, each (start in seconds, strength, sound)."""
    tracks = [[0] * round(start * RATE) + [gain * s for s in sound] for start, gain, sound in parts]
    return [sum(samples) for samples in zip_longest(*tracks, fillvalue=0)]


def melody(names, gap, seconds, **voice):
    """Notes that start `gap` apart and all ring on until `seconds`."""
    starts = ((i * gap, note(name)) for i, name in enumerate(names.split()))
    return mix(*((start, 1, tone(seconds - start, pitch, **voice)) for start, pitch in starts))


def _scaled(samples, peak):
    gain = peak / max(map(abs, samples))
    return [gain * sample for sample in samples]


def _centred(samples):
    """Removes any offset with a curve that is 0 at both ends, which therefore stay silent."""
    arch = [math.sin(math.pi * i / (len(samples) - 1)) for i in range(len(samples))]
    offset = sum(samples) / sum(arch)
    return [sample - offset * height for sample, height in zip(samples, arch)]


def wav(samples, peak_decibels):
    """The bytes of a mono 16-bit file."""
    levels = _scaled(_centred(samples), 32767 * 10 ** (peak_decibels / 20))
    data = io.BytesIO()
    with wave.open(data, "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"<{len(levels)}h", *map(round, levels)))
    return data.getvalue()
