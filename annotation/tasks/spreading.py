"""Choosing, among the next few tasks, one from a cluster that the person has had little of."""

from django.db.models import Count, F, FloatField, OuterRef, QuerySet, Subquery
from django.db.models.functions import Cast

from annotation.models import Assignment, Task

LOOK_AHEAD = 16
NOT_OPEN = [state for state in Task.State if state != Task.State.OPEN]


def least_had_first(person_id: int, tasks: QuerySet[Task], few: int) -> QuerySet[Task]:
    """The first `few` of `tasks`, by the share of their cluster that the person has had.

    By a plain count, large clusters would be passed over until they filled the view.
    """
    had = Assignment.objects.filter(
        person=person_id, cluster=OuterRef("song__cluster"), track=OuterRef("track")
    )
    times = had.values("person").annotate(times=Cast(Count("*"), FloatField())).values("times")
    share = Subquery(times) / F("song__cluster__size")
    # PostgreSQL checks only the outer conditions again when a row changes before it is locked.
    # Asking for `state=OPEN` there would let a planner scan the whole index of open tasks.
    still_open = Task.objects.exclude(state__in=NOT_OPEN).exclude(barred=person_id)
    in_view = still_open.filter(pk__in=tasks.values("pk")[:few])
    return in_view.order_by(share.asc(nulls_first=True), "barred", "rank")
