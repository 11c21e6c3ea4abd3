"""Warnings and suspension, from a person's recent verdicts."""

from datetime import datetime
from itertools import takewhile
from math import sqrt
from operator import itemgetter
from statistics import NormalDist
from typing import Literal, cast

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone
from pydantic import Field

from annotation.audit import audit
from annotation.locks import lock_person
from annotation.lyrics.structure import Shape
from annotation.models import Answer, Membership, Person
from annotation.prepared import prepared
from annotation.tasks.leases import held_by, lapse
from qa.lots import close_lots
from qa.models import Lot, Verdict
from qa.models.gold import Probe

Z = NormalDist().inv_cdf(0.975)


Cause = Literal["pass_rate", "unread", "admin"]


class Standing(Shape):
    judged: int
    passed: int
    upper: float = Field(description="The 95% Wilson upper bound of the pass rate.")
    status: Literal["good", "warned", "suspended"]
    cause: Cause | None = Field(description="Of a warning or a suspension.")


def wilson_upper(passed: int, judged: int) -> float:
    spread = Z * sqrt(passed * (judged - passed) / judged + Z**2 / 4)
    return (passed + Z**2 / 2 + spread) / (judged + Z**2)


def standing_of(member: Membership) -> Standing:
    return _assess(member)[0]


@prepared
def _recent(
    campaign_id: int, person_id: int, *, window: int
) -> QuerySet[Verdict, tuple[int, bool | None, datetime]]:
    verdicts = Verdict.objects.filter(
        campaign=campaign_id, person=person_id, current=True, passed__isnull=False
    )
    return verdicts.order_by("-pk").values_list("answer", "passed", "created_at")[:window]


def _assess(member: Membership) -> tuple[Standing, Cause | None]:
    """A person's standing, and the grounds for suspending them if there are any."""
    rules = member.campaign.rules.standing
    latest = _recent(member.campaign_id, member.person_id, window=rules.window)
    recent = [(answer, passed) for answer, passed, at in latest if at >= member.counted_from]
    failed = [answer for answer, passed in recent if not passed]
    judged, passed = len(recent), len(recent) - len(failed)
    upper = wilson_upper(passed, judged) if judged else 1
    sure = judged >= rules.min_judged
    standing = Standing(judged=judged, passed=passed, upper=upper, status="good", cause=None)
    if member.suspended:
        standing.status, standing.cause = "suspended", cast(Cause, member.suspended_for or "admin")
    elif sure and upper < rules.warn_below:
        standing.status, standing.cause = "warned", "pass_rate"
    if _accepts_unread(member, failed):
        return standing, "unread"
    return standing, "pass_rate" if sure and upper < rules.suspend_below else None


def _accepts_unread(member: Membership, failed: list[int]) -> bool:
    """A long run of untouched suggestions holds several failures. A planted error counts twice."""
    rules = member.campaign.rules.standing
    if 2 * len(failed) < rules.unread_limit:
        return False
    answers = Answer.objects.filter(
        campaign=member.campaign_id, person=member.person_id, kind="structure"
    )
    latest = answers.order_by("-pk").values_list("pk", "untouched")[: rules.window]
    run = {pk for pk, _untouched in takewhile(itemgetter(1), latest)}
    if len(run) < rules.min_judged:
        return False
    unread = run.intersection(failed)
    left = Probe.objects.filter(task__answer__in=unread, left=True).count()
    return len(unread) + left >= rules.unread_limit


def review_on_commit(*answers: Answer) -> None:
    """Suspension reaches other songs, so it waits until this step has let go of its locks."""
    people = [answer.person_id for answer in answers]
    members = Membership.objects.filter(campaign=answers[0].campaign_id, person__in=people)
    transaction.on_commit(lambda: review_all(members), robust=True)


def review_everyone() -> None:
    review_all(Membership.objects.all())


def review_all(members: QuerySet[Membership]) -> None:
    for member in members.select_related("campaign"):
        review(member)


def review(member: Membership) -> None:
    standing, grounds = _assess(member)
    if not member.suspended:
        if member.warned != (warned := standing.status == "warned"):
            Membership.objects.filter(pk=member.pk).update(warned=warned)
        if grounds:
            _change(member, None, "member.suspended", suspended=True, suspended_for=grounds)
    elif standing.cause != "admin" and not grounds and _was_cleared(member):
        _change(member, None, "member.reinstated", suspended=False, suspended_for="")
    else:
        _stop_work(member)  # in case the suspension was cut short


def _was_cleared(member: Membership) -> bool:
    """A failure of theirs has been overturned. Later passes alone lift no suspension."""
    stands = Verdict.objects.filter(answer=OuterRef("answer"), current=True, passed=False)
    failures = Verdict.objects.filter(
        campaign=member.campaign_id,
        person=member.person_id,
        passed=False,
        created_at__gte=member.counted_from,
    )
    return failures.filter(~Exists(stands), current=False).exists()


def set_suspended(member: Membership, suspended: bool, *, acting: Person | None) -> None:
    if suspended:
        _change(member, acting, "member.suspended", suspended=True, suspended_for="admin")
    else:
        afresh = {"suspended_for": "", "counted_from": timezone.now(), "warned": False}
        _change(member, acting, "member.reinstated", suspended=False, **afresh)


def _change(
    member: Membership, acting: Person | None, action: str, *, suspended: bool, **changes: object
) -> None:
    with transaction.atomic():
        lock_person(member.person_id)
        row = Membership.objects.filter(pk=member.pk, suspended=not suspended)
        # A count that was restarted meanwhile makes the caller's reading of it stale.
        if row.filter(counted_from=member.counted_from).update(suspended=suspended, **changes):
            cause = {"cause": changes["suspended_for"]} if suspended else {}
            audit(action, member.campaign, acting, person=member.person_id, **cause)
    member.refresh_from_db(fields=["suspended", "suspended_for", "warned", "counted_from"])
    if member.suspended:
        _stop_work(member)


def _stop_work(member: Membership) -> None:
    lapse(held_by(member.person_id).filter(task__campaign=member.campaign_id))
    close_lots(Lot.objects.filter(campaign=member.campaign_id, person=member.person_id))
