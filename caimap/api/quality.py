"""How good the dataset is, and the pairs and lots behind each figure."""

from collections import defaultdict
from datetime import date, datetime
from typing import Literal

from django.db.models import F, Q
from pydantic import Field

from annotation.lyrics.structure import LABELS, Label, Shape
from annotation.models import Answer, Membership, Role
from caimap.api.access import ADMINS
from caimap.api.endpoints import Page, Paging, endpoint
from caimap.api.references import PersonRef, SongRef, person_ref, song_ref
from qa.models import Description
from qa.models.quality import LotShare, Pair
from qa.quality import lots, pairs
from qa.quality.agreement import CONFUSIONS, Counts, confusion_bits
from qa.quality.estimate import BadShare, as_counted


class Agreement(Shape):
    pairs: int = Field(description="In which neither skipped the song.")
    lines: int
    alpha: float | None = Field(description="Krippendorff's, for the lines' labels.")
    boundary_f1: float | None


class DayAgreement(Agreement):
    day: date


class LabelAgreement(Shape):
    label: Label
    alpha: float | None = Field(description="For this label against all others.")
    beside: list[int] = Field(description="Lines by the other annotator's label, in this order.")


class AgreementView(Agreement):
    labels: list[LabelAgreement]
    days: list[DayAgreement]


class Quality(Shape):
    all_pairs: AgreementView
    edited_pairs: AgreementView = Field(description="Without those that both left as suggested.")
    one_skipped: int
    both_skipped: int
    descriptions: BadShare
    amateur: BadShare
    professional: BadShare
    behind: bool = Field(description="Some work has not been counted yet.")


class Side(Shape):
    submission: int
    person: PersonRef | None


class PairRow(Shape):
    id: int
    song: SongRef
    day: date
    sides: list[Side]
    skips: int
    untouched: bool
    lines: int
    same_labels: float = Field(description="As a share of the lines.")
    boundary_f1: float
    confusions: list[list[Label]]


class PairPage(Page[PairRow]):
    pass


class PairQuery(Paging):
    worst: Literal["same_labels", "boundary_f1"] = Field("same_labels", description="Lowest first.")
    skips: int = Field(0, ge=0, le=2, description="How many of the two skipped the song.")
    untouched: bool | None = None
    label: Label | None = Field(None, description="They disagree about this label.")
    other: Label | None = Field(None, description="They disagree about this label as well.")
    since: date | None = None
    until: date | None = Field(None, description="Inclusive.")


class LotMember(Shape):
    submission: int
    role: Role
    status: Literal["pending", "accepted", "rejected"]
    sampled: bool
    flagged: bool
    score: int | None


class LotRow(Shape):
    id: int
    person: PersonRef
    opened_at: datetime
    adds: float = Field(description="To the estimated number of bad descriptions.")
    descriptions: list[LotMember]


class LotPage(Page[LotRow]):
    pass


class LotQuery(Paging):
    role: Literal["", "amateur", "professional"] = ""
    holding: Literal["rejected", "unscored"] | None = None


@endpoint(ADMINS)
def quality(member: Membership) -> Quality:
    behind = [feed.step() for feed in (pairs.FEED, lots.FEED)]
    days = pairs.days(member.campaign)
    return Quality(
        all_pairs=_view([(day, counts) for day, _untouched, counts in days]),
        edited_pairs=_view([(day, counts) for day, untouched, counts in days if not untouched]),
        one_skipped=sum(counts.one_skipped for *_when, counts in days),
        both_skipped=sum(counts.both_skipped for *_when, counts in days),
        descriptions=as_counted(member.campaign),
        amateur=as_counted(member.campaign, Role.AMATEUR),
        professional=as_counted(member.campaign, Role.PROFESSIONAL),
        behind=any(behind),
    )


@endpoint(ADMINS)
def quality_pairs(member: Membership, query: PairQuery) -> PairPage:
    """Pairs of blind structure answers, the worst first."""
    own = Pair.objects.filter(campaign=member.campaign)
    filters = {"untouched": query.untouched, "day__gte": query.since, "day__lte": query.until}
    found = own.filter(skips=query.skips, **{k: v for k, v in filters.items() if v is not None})
    if labels := [label for label in (query.label, query.other) if label]:
        confused = F("confusions").bitand(confusion_bits(*labels))
        found = found.alias(confused=confused).filter(confused__gt=0)
    if query.before:
        reached = own.values_list(query.worst, flat=True).get(pk=query.before)
        found = found.filter(**{f"{query.worst}__gte": reached})
        found = found.exclude(Q(**{query.worst: reached}), pk__lte=query.before)
    ids = list(found.order_by(query.worst, "pk").values_list("pk", flat=True)[: query.limit + 1])
    shown = ids[: query.limit]
    joined = Pair.objects.select_related("song", "first__person", "second__person")
    rows = joined.defer("first__data", "second__data").in_bulk(shown)
    return PairPage(
        items=[_pair_row(rows[pk]) for pk in shown], next=shown[-1] if ids != shown else None
    )


@endpoint(ADMINS)
def quality_lots(member: Membership, query: LotQuery) -> LotPage:
    """The lots behind the estimate of bad descriptions, the newest first."""
    found = LotShare.objects.filter(campaign=member.campaign, role=query.role)
    if query.holding:
        found = found.filter(**{f"{query.holding}__gt": 0})
    if query.before:
        found = found.filter(lot__lt=query.before)
    shares = list(found.select_related("lot__person").order_by("-lot")[: query.limit + 1])
    shown = shares[: query.limit]
    members = defaultdict(list)
    inside = Description.objects.filter(lot__in=[share.lot_id for share in shown]).order_by("pk")
    for one in inside.values("lot", "role", "status", "sampled", "flagged", "score", "answer"):
        members[one["lot"]].append(LotMember.model_validate({**one, "submission": one["answer"]}))
    items = [
        LotRow(
            id=share.lot_id,
            person=person_ref(share.lot.person),
            opened_at=share.lot.opened_at,
            adds=share.sums["left"],
            descriptions=members[share.lot_id],
        )
        for share in shown
    ]
    return LotPage(items=items, next=shown[-1].lot_id if shares != shown else None)


def _view(days: list[tuple[date, Counts]]) -> AgreementView:
    total = Counts()
    by_day: dict[date, Counts] = defaultdict(Counts)
    for day, counts in days:
        by_day[day] += counts
    for counts in by_day.values():
        total += counts
    labels = [
        LabelAgreement(
            label=label,
            alpha=total.alpha(label),
            beside=[total.labels[label, other] or total.labels[other, label] for other in LABELS],
        )
        for label in LABELS
    ]
    return AgreementView(
        **dict(_agreement(total)),
        labels=labels,
        days=[DayAgreement(day=day, **dict(_agreement(c))) for day, c in by_day.items() if c.pairs],
    )


def _agreement(counts: Counts) -> Agreement:
    return Agreement(
        pairs=counts.pairs, lines=counts.lines, alpha=counts.alpha(), boundary_f1=counts.boundary_f1
    )


def _pair_row(pair: Pair) -> PairRow:
    return PairRow(
        id=pair.pk,
        song=song_ref(pair.song),
        day=pair.day,
        sides=[_side(pair.first), _side(pair.second)],
        skips=pair.skips,
        untouched=pair.untouched,
        lines=pair.lines,
        same_labels=pair.same_labels,
        boundary_f1=pair.boundary_f1,
        confusions=[list(two) for two in CONFUSIONS if pair.confusions & confusion_bits(*two)],
    )


def _side(answer: Answer) -> Side:
    return Side(submission=answer.pk, person=person_ref(answer.person) if answer.person else None)
