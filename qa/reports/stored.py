"""Figures that take a read of a whole table, and that nobody needs to the second."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, Generic, TypeVar

from django.utils import timezone

from annotation.lyrics.structure import Shape
from annotation.models import Campaign
from qa.models.tallies import StoredFigures

S = TypeVar("S", bound=Shape)
LIVE_UP_TO_SONGS = 10_000
MISSED_RENEWALS = 5  # after which a request no longer waits for the scheduler


@dataclass(frozen=True)
class Stored(Generic[S]):
    """Live in a small campaign. In a large one the scheduler works them out."""

    shape: type[S]
    work_out: Callable[[Campaign], S]
    every: timedelta
    outdated: Callable[[Campaign, datetime], bool] | None = None
    """Whether something has happened since a moment that the admin expects to see at once."""

    def of(self, campaign: Campaign) -> S:
        return self._within(campaign, MISSED_RENEWALS * self.every)

    def renew(self) -> None:
        for campaign in filter(_large, Campaign.objects.all()):
            self._within(campaign, self.every)

    def _within(self, campaign: Campaign, age: timedelta) -> S:
        if not _large(campaign):
            return self.work_out(campaign)
        key: dict[str, Any] = {"campaign": campaign, "name": self.shape.__name__}
        now = timezone.now()
        stored = StoredFigures.objects.filter(**key, made_at__gt=now - age).first()
        if stored and not (self.outdated and self.outdated(campaign, stored.made_at)):
            return self.shape.model_validate(stored.data)
        figures = self.work_out(campaign)
        made = {"made_at": now, "data": figures.model_dump(mode="json")}
        StoredFigures.objects.update_or_create(defaults=made, **key)
        return figures


def _large(campaign: Campaign) -> bool:
    return campaign.songs.all()[LIVE_UP_TO_SONGS:].exists()
