"""The admin's side: who is flagged most, and dismissing what proves harmless."""

from collections import Counter, defaultdict

from django.db import transaction
from django.db.models import Count, F, QuerySet
from pydantic import Field

from annotation.audit import audit
from annotation.lyrics.structure import Shape
from annotation.models import Campaign, Person
from qa.flags.haste import PACE
from qa.models.flags import Examined, Flag, Partners
from qa.standing import wilson_upper

APPLIES_TO = {
    Flag.Signal.FAST: tuple(PACE),
    Flag.Signal.UNPLAYED: tuple(PACE),
    Flag.Signal.UNTOUCHED: ("structure",),
    Flag.Signal.REPEATED: ("description",),
    Flag.Signal.THEME: ("description",),
}


class SignalRate(Shape):
    flagged: int
    of: int = Field(description="The person's submissions that the signal applies to.")

    @property
    def at_least(self) -> float:
        """The Wilson lower bound, by which 30 of 40 ranks above 1 of 1."""
        return 1 - wilson_upper(self.of - self.flagged, self.of) if self.flagged else 0


def ranked(campaign: Campaign, by: Flag.Signal | None) -> dict[int, dict[Flag.Signal, SignalRate]]:
    """The people with open flags, in the order of one signal or of each person's worst."""
    flagged: dict[int, Counter[str]] = defaultdict(Counter)
    still_open = Flag.objects.filter(campaign=campaign, dismissed=False)
    for person, signal, count in still_open.values_list("person", "signal").annotate(Count("pk")):
        flagged[person][signal] = count
    examined = Counter[tuple[int, str]]()
    for total in Examined.objects.filter(campaign=campaign):
        examined[total.person_id, total.kind] = total.answers
    rates = {
        person: {
            # The sweep counts an answer a little after it is flagged.
            signal: SignalRate(
                flagged=counts[signal],
                of=max(counts[signal], sum(examined[person, kind] for kind in kinds)),
            )
            for signal, kinds in APPLIES_TO.items()
        }
        for person, counts in flagged.items()
        if not by or counts[by]
    }

    def place(person: int) -> tuple[float, int]:
        ranking = [rates[person][by]] if by else rates[person].values()
        return -max(rate.at_least for rate in ranking), person

    return {person: rates[person] for person in sorted(rates, key=place)}


@transaction.atomic
def set_dismissed(
    flags: QuerySet[Flag], dismissed: bool, campaign: Campaign, *, acting: Person, **detail: object
) -> None:
    if count := flags.filter(dismissed=not dismissed).update(dismissed=dismissed):
        action = "flags.dismissed" if dismissed else "flags.restored"
        audit(action, campaign, acting, count=count, **detail)


@transaction.atomic
def dismiss_pair(pair: Partners, *, acting: Person) -> None:
    row = Partners.objects.filter(pk=pair.pk)
    row.update(songs_dismissed=F("songs"), agreed_dismissed=F("agreed"))
    audit("pair.dismissed", pair.campaign, acting, person=pair.first_id, partner=pair.second_id)
