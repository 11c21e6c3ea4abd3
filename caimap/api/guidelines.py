"""Reading a campaign's guidelines, and an admin's editing of them."""

from datetime import datetime

from pydantic import Field

from annotation import guidelines
from annotation.lyrics.structure import Shape
from annotation.models import Membership
from annotation.models.guidelines import GuidelinesVersion
from caimap.api.access import ADMINS, MEMBERS
from caimap.api.endpoints import Input, endpoint
from caimap.api.references import PersonRef, person_ref


class Rendered(Shape):
    html: str = Field(description="It holds no script and loads nothing.")


class Guidelines(Rendered):
    version: int = Field(description="0 until some are written.")
    changed_at: datetime | None


class GuidelinesSource(Guidelines):
    text: str
    author: PersonRef | None
    max_chars: int = guidelines.MAX_CHARS


class Markdown(Input):
    text: str = Field(max_length=guidelines.MAX_CHARS)


class GuidelinesChange(Markdown):
    base: int = Field(description="The version that was edited.")


@endpoint(MEMBERS)
def read_guidelines(member: Membership) -> Guidelines:
    return _shown(guidelines.current(member.campaign))


@endpoint(ADMINS)
def guidelines_source(member: Membership) -> GuidelinesSource:
    return _source(guidelines.current(member.campaign))


@endpoint(ADMINS)
def change_guidelines(member: Membership, body: GuidelinesChange) -> GuidelinesSource:
    """409 with the code `stale` if someone else has changed them meanwhile."""
    return _source(
        guidelines.publish(member.campaign, body.text, base=body.base, acting=member.person)
    )


@endpoint(ADMINS)
def preview_guidelines(body: Markdown) -> Rendered:
    return Rendered(html=guidelines.render(body.text))


def _shown(version: GuidelinesVersion) -> Guidelines:
    changed_at = version.created_at if version.number else None
    return Guidelines(html=version.html, version=version.number, changed_at=changed_at)


def _source(version: GuidelinesVersion) -> GuidelinesSource:
    author = person_ref(version.author) if version.author else None
    return GuidelinesSource(**dict(_shown(version)), text=version.text, author=author)
