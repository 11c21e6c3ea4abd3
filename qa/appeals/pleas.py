"""What the judge of an appeal is told of it. It names nobody."""

from typing import Any, Literal

from pydantic import Field

from annotation.lyrics.structure import Shape


class Ground(Shape):
    by: Literal["left", "right", "writer", "inspector"] = Field(
        description="The annotator of that side of the comparison, the description's writer, "
        "or an inspector who was overturned."
    )
    reason: str
    overturned: dict[str, Any] | None = Field(description="That inspector's Ruling or Score.")


class Plea(Shape):
    grounds: list[Ground] = Field(description="One for each person who appeals the verdict.")
