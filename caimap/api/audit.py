"""The audit log."""

from datetime import date, datetime
from typing import Annotated, Any

from pydantic import Field

from annotation import audit_search
from annotation.lyrics.structure import Shape
from annotation.models import AuditEntry, Membership
from caimap.api.access import ADMINS
from caimap.api.endpoints import LARGEST_ID, Page, Paging, endpoint
from caimap.api.references import PersonRef, SongRef, person_ref, song_ref

Day = Annotated[date, Field(ge=date(1970, 1, 1), le=date(9000, 1, 1))]


class AuditRow(Shape):
    id: int
    created_at: datetime
    action: str
    actor: PersonRef | None = Field(description="Null for a rule, a sweep or the command line.")
    subject: PersonRef | None = Field(description="Whom it was done to.")
    song: SongRef | None
    detail: dict[str, Any]


class AuditPage(Page[AuditRow]):
    pass


class AuditQuery(Paging):
    person: int | None = Field(None, ge=1, le=LARGEST_ID, description="As actor or as subject.")
    song: int | None = Field(None, ge=1, le=LARGEST_ID, description="A song's number.")
    action: str = Field("", max_length=40)
    q: str = Field("", max_length=200, description="Words that are all in the detail's texts.")
    since: Day | None = Field(None, description="The first day, in the server's time zone.")
    until: Day | None = Field(None, description="The last day.")


class AuditActions(Shape):
    items: list[str]


@endpoint(ADMINS)
def audit_log(member: Membership, query: AuditQuery) -> AuditPage:
    one_more = query.model_copy(update={"limit": query.limit + 1})
    found = audit_search.search(member.campaign, **one_more.model_dump())
    cursor = found[-2].pk if len(found) > query.limit else None
    return AuditPage(items=list(map(_row, found[: query.limit])), next=cursor)


@endpoint(ADMINS)
def audit_actions(member: Membership) -> AuditActions:
    """The actions that the log holds."""
    return AuditActions(items=audit_search.actions_in(member.campaign))


def _row(entry: AuditEntry) -> AuditRow:
    return AuditRow(
        **vars(entry),
        actor=person_ref(entry.actor) if entry.actor else None,
        subject=person_ref(entry.subject) if entry.subject else None,
        song=song_ref(entry.song) if entry.song else None,
    )
