"""Warnings and suspension, from a person's recent pass rate."""

from math import sqrt
from statistics import NormalDist
from typing import Literal

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from annotation.audit import audit
from annotation.locks import lock_person
from annotation.lyrics.structure import Shape
from annotation.models import Answer, Membership, Person
from annotation.tasks.leases import held_by, lapse
from qa.lots import close_lots
from qa.models import Lot, Verdict

Z = NormalDist().inv_cdf(0.975)


class Standing(Shape):
    judged: int
    passed: int
    status: Literal["good", "warned", "suspended"]


def wilson_upper(passed: int, judged: int) -> float:
    spread = Z * sqrt(passed * (judged - passed) / judged + Z**2 / 4)
    return (passed + Z**2 / 2 + spread) / (judged + Z**2)


def standing_of(member: Membership) -> Standing:
    rules = member.campaign.rules.standing
    verdicts = Verdict.objects.filter(
        campaign=member.campaign_id,
        person=member.person_id,
        current=True,
        passed__isnull=False,
        created_at__gte=member.counted_from,
    )
    recent = list(verdicts.order_by("-pk").values_list("passed", flat=True)[: rules.window])
    standing = Standing(judged=len(recent), passed=recent.count(True), status="good")
    if member.suspended:
        standing.status = "suspended"
    elif _surely_below(standing, rules.warn_below, rules.min_judged):
        standing.status = "warned"
    return standing


def _surely_below(standing: Standing, rate: float, min_judged: int) -> bool:
    return standing.judged >= min_judged and wilson_upper(standing.passed, standing.judged) < rate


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
    rules = member.campaign.rules.standing
    if member.suspended:
        _stop_work(member)  # in case the suspension was cut short
        return
    standing = standing_of(member)
    if member.warned != (warned := standing.status == "warned"):
        Membership.objects.filter(pk=member.pk).update(warned=warned)
    if _surely_below(standing, rules.suspend_below, rules.min_judged):
        set_suspended(member, True, acting=None)


def set_suspended(member: Membership, suspended: bool, *, acting: Person | None) -> None:
    with transaction.atomic():
        lock_person(member.person_id)
        row = Membership.objects.filter(pk=member.pk, suspended=not suspended)
        changes = {} if suspended else {"counted_from": timezone.now(), "warned": False}
        # A count that was restarted meanwhile makes the caller's reading of it stale.
        if row.filter(counted_from=member.counted_from).update(suspended=suspended, **changes):
            action = "member.suspended" if suspended else "member.reinstated"
            audit(action, member.campaign, acting, person=member.person_id)
    member.refresh_from_db(fields=["suspended", "warned", "counted_from"])
    if member.suspended:
        _stop_work(member)


def _stop_work(member: Membership) -> None:
    lapse(held_by(member.person_id).filter(task__campaign=member.campaign_id))
    close_lots(Lot.objects.filter(campaign=member.campaign_id, person=member.person_id))
