"""The figures of the Progress page. `submissions/` lists the work behind each."""

from collections import defaultdict
from datetime import date, timedelta

from django.db.models import Count
from django.utils import timezone
from pydantic import Field

from annotation.lyrics.structure import Shape
from annotation.models import Membership, Role
from caimap.api.access import ADMINS
from caimap.api.endpoints import Input, endpoint
from caimap.api.references import PersonRef, person_ref
from qa.reports.figures import Figures, figures_by, group_of, tallies, total
from qa.reports.forecast import Forecast, forecast
from qa.reports.queues import songs_by_phase
from qa.standing import wilson_upper


class DayOfWork(Shape):
    day: date
    submitted: dict[str, int] = Field(description="By kind, without gold tasks.")
    amount_minor: int = Field(description="What the day's work pays, gold tasks too.")


class GroupWork(Shape):
    group: str
    work: dict[str, Figures] = Field(description="By kind, without gold tasks.")


class Dashboard(Shape):
    today: date
    songs: dict[str, int] = Field(description="By phase.")
    groups: list[GroupWork] = Field(description="Those that have handed in work.")
    days: list[DayOfWork] = Field(description="Those with work, in order.")
    forecast: Forecast


class RecordQuery(Input):
    kind: str = Field("structure", description="Of the work in `people`.")
    days: int | None = Field(None, ge=1, le=3650, description="Only the latest, today included.")


class PersonRecord(Shape):
    person: PersonRef
    group: str
    days: int = Field(description="On which they handed in such work.")
    work: Figures


class WilsonInterval(Shape):
    """Of a share, at 95%."""

    low: float
    high: float


class InspectorRecord(Shape):
    person: PersonRef
    work: Figures
    failing: WilsonInterval | None = Field(description="Among their scorings.")
    overturned: WilsonInterval | None = Field(description="Among their checked work.")


class Records(Shape):
    since: date | None
    people: list[PersonRecord]
    inspectors: list[InspectorRecord]


@endpoint(ADMINS)
def dashboard(member: Membership) -> Dashboard:
    """The funnel, the work of each day, and the forecast of the finish and the cost."""
    campaign = member.campaign
    rows, songs = tallies(campaign), songs_by_phase(campaign)
    names = {one.person_id: group_of(one) for one in campaign.members.all()}
    groups: dict[str, dict[str, list[Figures]]] = defaultdict(lambda: defaultdict(list))
    for (person, kind), work in figures_by(rows.filter(gold=False), "person", "kind").items():
        groups[names.get(person, "")][kind].append(work)
    days: dict[date, DayOfWork] = {}
    for (day, kind, gold), work in sorted(figures_by(rows, "day", "kind", "gold").items()):
        one = days.setdefault(day, DayOfWork(day=day, submitted={}, amount_minor=0))
        one.amount_minor += work.amount_minor
        if not gold:
            one.submitted[kind] = work.submitted
    return Dashboard(
        today=timezone.localdate(),
        songs=songs,
        groups=[
            GroupWork(group=name, work={kind: total(parts) for kind, parts in groups[name].items()})
            for name in sorted(groups)
        ],
        days=list(days.values()),
        forecast=forecast(campaign, songs),
    )


@endpoint(ADMINS)
def records(member: Membership, query: RecordQuery) -> Records:
    """Each person's accuracy and pace, and each inspector's severity and overturn rate."""
    since = timezone.localdate() - timedelta(query.days - 1) if query.days else None
    rows = tallies(member.campaign).filter(day__gte=since or date.min)
    of_kind = rows.filter(kind=query.kind)
    worked = figures_by(of_kind, "person")
    days = dict(of_kind.values_list("person").annotate(Count("day", distinct=True)))
    inspected = figures_by(rows.filter(role=Role.INSPECTOR), "person")
    found = Records(since=since, people=[], inspectors=[])
    for one in member.campaign.members.select_related("person").order_by("person__username"):
        person = person_ref(one.person)
        if work := worked.get((person.id,)):
            found.people.append(
                PersonRecord(
                    person=person, group=group_of(one), days=days.get(person.id, 1), work=work
                )
            )
        if work := inspected.get((person.id,)):
            found.inspectors.append(
                InspectorRecord(
                    person=person,
                    work=work,
                    failing=_interval(work.failing, work.scorings),
                    overturned=_interval(work.overturned, work.checked),
                )
            )
    return found


def _interval(hits: int, count: int) -> WilsonInterval | None:
    if not count:
        return None
    return WilsonInterval(
        low=max(0, 1 - wilson_upper(count - hits, count)), high=min(1, wilson_upper(hits, count))
    )
