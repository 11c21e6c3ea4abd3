"""What each stage says about a song. Times are on the clock of the song's player."""

from typing import Any

from pydantic import Field

from annotation.lyrics.structure import Shape


class Embedding(Shape):
    vector: list[float]


class Separation(Shape):
    gain: float = Field(description="All stems were scaled by this, so that none would clip.")


class Span(Shape):
    start_ms: int
    end_ms: int


class Phone(Span):
    phone: str


class Unit(Span):
    """A Han character, or a word of an alphabet."""

    index: int = Field(description="Its first code point in the line.")
    text: str
    phones: list[Phone] = Field(description="Empty where the aligner does not know it.")


class AlignedLine(Span):
    id: str
    text: str
    units: list[Unit]
    estimated: bool = Field(description="Some of its times were not heard, only spread out.")
    unknown: list[str] = Field(description="Its words that have no pronunciation.")


class Alignment(Shape):
    lines: list[AlignedLine]


class Theme(Shape):
    text: str


class LeadSheet(Shape):
    """A summary. The notes, chords and beats are in the stage's files."""

    key: str | None = Field(description="Such as `Eb major`. Null if nothing has a pitch.")
    tempo_bpm: float | None
    beats_a_bar: int | None
    notes: int
    chords: list[str] = Field(description="The different chords, the longest held first.")


def credited(model: str, result: Any) -> dict[str, Any]:
    """A result as it is written out, which always says what made it."""
    return {"model": model, **dict(result)}
