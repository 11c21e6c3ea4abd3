"""Pairs of annotators who make the same changes far more often than either does with others."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from django.db.models import Exists, OuterRef, QuerySet

from annotation.models import Answer, Campaign
from qa.flags.fisher import chance_of_as_many
from qa.models import Verdict
from qa.models.flags import Partners
from qa.settlement.pay import Outcome

BY_CHANCE = 0.01  # that any of a campaign's pairs is named
FAR_FEWER = 0.25  # differences, as a share of those that each has with everyone else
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
    by_person = defaultdict(list)
    for pair in pairs:
        by_person[pair.first].append(pair)
        by_person[pair.second].append(pair)
    limit = BY_CHANCE / max(len(pairs), 1)
    apart: dict[Totals, dict[int, Record]] = defaultdict(dict)
    for person, own in by_person.items():
        if len(own) > LEAST_OTHERS:
            for pair, others in _worth_testing(own, limit):
                apart[pair][person] = others
    found = []
    for pair, records in apart.items():
        if len(records) == 2:
            together = Record(
                pair.agreed - pair.agreed_dismissed, pair.songs - pair.songs_dismissed
            )
            chance = max(chance_of_as_many(*together, *others) for others in records.values())
            found.append(
                Suspect(pair, together, [records[pair.first], records[pair.second]], chance)
            )
    return sorted((one for one in found if one.chance < limit), key=lambda one: one.chance)


def _worth_testing(own: list[Totals], limit: float) -> Iterator[tuple[Totals, Record]]:
    """Of one person's pairs, each with the person's record in the others.

    They are those with songs enough to be significant, and far fewer differences than the rest.
    Without the latter, any two careful people would stand out once they had shared enough songs.
    """
    all_agreed, all_songs = sum(pair.agreed for pair in own), sum(pair.songs for pair in own)
    for pair in own:
        rate = (all_agreed - pair.agreed) / (all_songs - pair.songs)
        songs = pair.songs - pair.songs_dismissed
        if rate**songs < limit:
            differed = songs - (pair.agreed - pair.agreed_dismissed)
            if differed <= FAR_FEWER * songs * (1 - rate):
                yield pair, Record(all_agreed - pair.agreed, all_songs - pair.songs)
