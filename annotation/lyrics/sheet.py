"""What a lyric file says, before anything is guessed about it."""

from dataclasses import dataclass

from annotation.lyrics.structure import Label


@dataclass(frozen=True)
class SungLine:
    text: str
    start_ms: int | None = None
    opens_stanza: bool = False


@dataclass(frozen=True)
class Header:
    """A section that the file names. It runs from line `at` to the next header."""

    label: Label
    number: int | None
    at: int


@dataclass(frozen=True)
class Sheet:
    lines: tuple[SungLine, ...] = ()
    headers: tuple[Header, ...] = ()
    title: str = ""
    artist: str = ""
    instrumental: bool = False
