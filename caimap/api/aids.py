"""What a workbench looks up: readings, tags and the rules in force."""

from typing import Annotated

from pydantic import Field

from annotation import lexicon
from annotation.lyrics.pinyin import alternatives, readings, rivals
from annotation.lyrics.rhyme import rhyme_table
from annotation.lyrics.structure import MAX_LINE_LENGTH, MAX_LINES, Shape
from annotation.models import Membership, Person, PolicyVersion, policy_of
from annotation.policy import Policy
from caimap.api.access import MEMBERS, SIGNED_IN
from caimap.api.endpoints import Input, endpoint


class Texts(Input):
    texts: list[Annotated[str, Field(max_length=MAX_LINE_LENGTH)]] = Field(max_length=MAX_LINES)


class LineReadings(Shape):
    pinyin: list[str | None]
    alternatives: list[list[str]] = Field(description="Every reading of each code point.")
    polyphones: list[int] = Field(description="The code points with several everyday readings.")


class Readings(Shape):
    items: list[LineReadings]


class TagSearch(Input):
    q: str = Field("", max_length=100, description="Characters, full pinyin or initials.")
    dimension: str = Field("", max_length=40, description="A question's ID.")
    limit: int = Field(20, ge=1, le=100)


class Tags(Shape):
    items: list[str]


class Version(Shape):
    id: int
    number: int
    policy: Policy
    rhyme_table: dict[str, int] = Field(description="Each toneless syllable's rhyme group.")


@endpoint(SIGNED_IN)
def read_pinyin(body: Texts) -> Readings:
    several = {char for char in set("".join(body.texts)) if rivals(char, 0)}
    lines = [
        LineReadings(
            pinyin=readings(text),
            alternatives=alternatives(text),
            polyphones=[n for n, char in enumerate(text) if char in several],
        )
        for text in body.texts
    ]
    return Readings(items=lines)


@endpoint(MEMBERS)
def search_lexicon(member: Membership, query: TagSearch) -> Tags:
    return Tags(items=lexicon.search(member.campaign, query.q, query.dimension, query.limit))


@endpoint(SIGNED_IN)
def policy_version(person: Person, id: int) -> Version:
    """A version of the policy of one of the caller's campaigns. It never changes."""
    versions = PolicyVersion.objects.filter(campaign__members__person=person)
    return version_shape(versions.only("number").get(pk=id))


def version_shape(version: PolicyVersion) -> Version:
    policy = policy_of(version.pk)
    table = rhyme_table(policy.structure.rhyme_groups)
    return Version(id=version.pk, number=version.number, policy=policy, rhyme_table=table)
