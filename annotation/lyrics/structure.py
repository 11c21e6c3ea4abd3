"""The shape of structured lyrics: sections of timed lines with their readings and rhymes."""

from collections.abc import Iterator
from typing import Annotated, Literal, get_args

from pydantic import BaseModel, ConfigDict, Field

Label = Literal["intro", "verse", "pre-chorus", "chorus", "bridge", "interlude", "ending"]
LABELS: tuple[Label, ...] = get_args(Label)

HEADERS = "headers"  # in place of a model, where the file named its sections
MAX_LINES = 1000
MAX_LINE_LENGTH = 300
MAX_TIME_MS = 24 * 3600 * 1000

Syllable = Annotated[str, Field(pattern=r"^[a-zê]{1,6}[1-5]$")]


class Shape(BaseModel):
    """Base of everything that is stored as JSON or crosses the API."""

    model_config = ConfigDict(json_schema_serialization_defaults_required=True)


class Line(Shape):
    id: str = Field(min_length=1, max_length=40, description="Kept through edits and merges.")
    text: str = Field(max_length=MAX_LINE_LENGTH)
    start_ms: int | None = Field(None, ge=0, le=MAX_TIME_MS)
    pinyin: list[Syllable | None] = Field(
        [], description="One entry a code point: `zhuo2`, `lv4`, `le5`; null if not Han."
    )
    rhyme: bool = False
    rhyme_fixed: bool = Field(False, description="A person set the mark, so no rule resets it.")


class Section(Shape):
    label: Label
    number: int | None = Field(None, ge=0, le=9999, description="Only if it was imported.")
    lines: list[Line] = Field([], max_length=MAX_LINES, description="Empty if instrumental.")


class Structure(Shape):
    sections: list[Section] = Field([], max_length=MAX_LINES)

    def lines(self) -> Iterator[Line]:
        for section in self.sections:
            yield from section.lines


class Doubt(Shape):
    """A place in a suggestion that deserves a second look."""

    line: str = Field(description="The line's ID.")
    about: Literal["boundary", "label", "reading"]
    index: int | None = Field(None, description="For a reading, the code point in the line.")


class Suggestion(Structure):
    doubts: list[Doubt] = []
    model: str = Field(description="What proposed the sections; `headers` if the file gave them.")
    timed_by: str | None = Field(None, description="The model that gave times the file lacked.")
