"""Keys, chords, and how their pitches are spelt.

A pitch class counts semitones up from C. A spelling counts fifths up from C, so that F# is 6 and
Gb is -6.
"""

from dataclasses import dataclass
from typing import NamedTuple, Self

LETTERS = "FCGDAEB"


class Spelling(NamedTuple):
    fifths: int

    @classmethod
    def of(cls, pitch: int, flattest: int) -> Self:
        """The one spelling of a pitch among the twelve that begin at `flattest`."""
        return cls(flattest + (7 * pitch - flattest) % 12)

    @property
    def letter(self) -> str:
        return LETTERS[(self.fifths + 1) % 7]

    @property
    def sharps(self) -> int:
        return (self.fifths + 1) // 7

    def octave(self, pitch: int) -> int:
        return (pitch - self.sharps) // 12 - 1

    def __str__(self) -> str:
        return self.letter + "#" * self.sharps + "b" * -self.sharps


class Quality(NamedTuple):
    suffix: str
    kind: str
    """Its name in MusicXML."""
    fifths: tuple[int, ...]
    """Its notes, as spelt on a root of C."""

    @property
    def semitones(self) -> tuple[int, ...]:
        return tuple(7 * fifths % 12 for fifths in self.fifths)


MAJOR = Quality("", "major", (0, 4, 1))
MINOR = Quality("m", "minor", (0, -3, 1))
DOMINANT = Quality("7", "dominant", (0, 4, 1, -2))
MAJOR_SEVENTH = Quality("maj7", "major-seventh", (0, 4, 1, 5))
MINOR_SEVENTH = Quality("m7", "minor-seventh", (0, -3, 1, -2))
SUSPENDED = Quality("sus4", "suspended-fourth", (0, -1, 1))
DIMINISHED = Quality("dim", "diminished", (0, -3, -6))
AUGMENTED = Quality("aug", "augmented", (0, 4, 8))
QUALITIES = (MAJOR, MINOR, DOMINANT, MAJOR_SEVENTH, MINOR_SEVENTH, SUSPENDED, DIMINISHED, AUGMENTED)


@dataclass(frozen=True)
class Chord:
    root: int
    quality: Quality

    @property
    def pitch_classes(self) -> list[int]:
        return [(self.root + step) % 12 for step in self.quality.semitones]

    @property
    def minor(self) -> bool:
        return 3 in self.quality.semitones


@dataclass(frozen=True)
class Key:
    tonic: int
    minor: bool = False

    @property
    def signature(self) -> int:
        """Sharps, or flats if negative. Of the keys with six, F# major and Eb minor are used."""
        return Spelling.of(self.tonic + 3 * self.minor, -5 - self.minor).fifths

    @property
    def tonic_name(self) -> str:
        return str(Spelling(self.signature + 3 * self.minor))

    @property
    def mode(self) -> str:
        return "minor" if self.minor else "major"

    def __str__(self) -> str:
        return f"{self.tonic_name} {self.mode}"

    def root_of(self, chord: Chord) -> Spelling:
        """In C, a foreign major chord is Db or Ab, and a foreign minor one C#m or G#m."""
        flattest = self.signature - (2 if chord.minor else 5)
        return Spelling.of(chord.root, min(max(flattest, -7), 0))

    def symbol(self, chord: Chord) -> str:
        return f"{self.root_of(chord)}{chord.quality.suffix}"

    def spell(self, pitch: int, over: Chord | None = None) -> Spelling:
        """A note outside the scale is spelt as in the chord under it, if it is in that chord."""
        usual = Spelling.of(pitch, self.signature - 3 + self.minor)
        in_scale = -1 <= usual.fifths - self.signature <= 5
        if in_scale or over is None or pitch % 12 not in over.pitch_classes:
            return usual
        above_root = over.quality.fifths[over.pitch_classes.index(pitch % 12)]
        return Spelling(self.root_of(over).fifths + above_root)
