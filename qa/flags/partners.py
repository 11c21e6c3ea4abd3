"""Pairs of annotators who make the same changes far more often than either does with others."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import Exists, OuterRef, QuerySet

from annotation.models import Answer, Campaign
from qa.flags.fisher import chance_of_as_many
from qa.models import Verdict
from qa.models.flags import Partners
from qa.settlement.pay import Outcome

BY_CHANCE = 0.01  # that any of a campaign's pairs is named
LEAST_OTHERS = 3  # with fewer, one careless partner makes the rest look too good


class Met(NamedTuple):
    key: tuple[int, int, int]
    """The campaign and the two people."""
    earlier: int
    later: int
    agreed: bool


class Record(NamedTuple):
    agreed: int
    songs: int


class Totals(NamedTuple):
    id: int
    first: int
    second: int
    agreed: int
    songs: int
    agreed_dismissed: int = 0
    songs_dismissed: int = 0


class Suspect(NamedTuple):
    pair: Totals
    together: Record
    apart: list[Record]
    """Of each of the two, with everyone else."""
    chance: float


def meetings_among(work: QuerySet[Answer], ids: set[int], songs: set[int]) -> list[Met]:
    """The rounds that one of `ids` completed, and in which both changed the suggestion."""
    agreement = Verdict.objects.filter(answer=OuterRef("pk"), outcome=Outcome.AGREED)
    changed = work.filter(song__in=songs, track__startswith="structure-", kind="structure")
    rows = changed.filter(untouched=False).annotate(agreed=Exists(agreement)).order_by("pk")
    rounds = defaultdict(list)
    for row in rows.values_list("pk", "campaign", "person", "song", "track", "agreed", named=True):
        rounds[row.song, row.track].append(row)
    return [
        Met((a.campaign, min(a.person, b.person), max(a.person, b.person)), a.pk, b.pk, b.agreed)
        for a, b in (both for both in rounds.values() if len(both) == 2)
        if b.pk in ids
    ]


def record(meetings: Sequence[Met]) -> None:
    for met in meetings:
        campaign, first, second = met.key
        pair, _created = Partners.objects.get_or_create(
            campaign_id=campaign, first_id=first, second_id=second
        )
        pair.songs, pair.agreed = pair.songs + 1, pair.agreed + met.agreed
        pair.save(update_fields=["songs", "agreed"])
        pair.meetings.create(earlier_id=met.earlier, later_id=met.later, agreed=met.agreed)


def totals_of(campaign: Campaign) -> list[Totals]:
    rows = Partners.objects.filter(campaign=campaign).values_list(*Totals._fields)
    return list(map(Totals._make, rows))


def suspects(pairs: Sequence[Totals]) -> list[Suspect]:
    """The least likely first. A pair must stand out against the record of each of its people."""
    agreed, songs, partners = Counter[int](), Counter[int](), Counter[int]()
    for pair in pairs:
        for person in (pair.first, pair.second):
            agreed[person] += pair.agreed
            songs[person] += pair.songs
            partners[person] += 1
    found, limit = [], BY_CHANCE / max(len(pairs), 1)
    for pair in pairs:
        people = pair.first, pair.second
        together = Record(pair.agreed - pair.agreed_dismissed, pair.songs - pair.songs_dismissed)
        if not together.agreed or min(partners[person] for person in people) <= LEAST_OTHERS:
            continue
        apart = [Record(agreed[one] - pair.agreed, songs[one] - pair.songs) for one in people]
        if all(_might_stand_out(together, other, limit) for other in apart):
            chance = max(chance_of_as_many(*together, *other) for other in apart)
            if chance < limit:
                found.append(Suspect(pair, together, apart, chance))
    return sorted(found, key=lambda suspect: suspect.chance)


def _might_stand_out(together: Record, apart: Record, limit: float) -> bool:
    """They differ at most half as often, and on enough songs for the test to be worth running.

    Without the first, any two careful people would stand out once they had shared enough songs.
    """
    rate = apart.agreed / apart.songs
    far_more = 2 * (together.songs - together.agreed) <= together.songs * (1 - rate)
    return far_more and rate**together.songs < limit
