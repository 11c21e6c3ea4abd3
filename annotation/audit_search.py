"""Finding entries in the audit trail."""

from datetime import date, datetime, time, timedelta
from typing import Any

from django.db.models import F, QuerySet, Value
from django.db.models.functions import Concat
from django.utils import timezone

from annotation.models import AuditEntry, Campaign


def search(
    campaign: Campaign,
    *,
    person: int | None,
    song: int | None,
    action: str,
    q: str,
    since: date | None,
    until: date | None,
    before: int | None,
    limit: int,
) -> list[AuditEntry]:
    """The latest that match, from the entry `before` backwards. `person` is actor or subject."""
    entries = AuditEntry.objects.order_by("-created_at", "-pk")
    if since:
        entries = entries.filter(created_at__gte=_midnight(since))
    if until:
        entries = entries.filter(created_at__lt=_midnight(until + timedelta(days=1)))
    if before:
        last = AuditEntry.objects.get(campaign=campaign, pk=before).created_at
        entries = entries.filter(created_at__lte=last).exclude(created_at=last, pk__gte=before)
    words = q.casefold().split()
    for word in words:
        entries = entries.filter(words__isnull=False, words__contains=word)

    found = set()
    for part in ({"actor": person}, {"subject": person}) if person else ({},):
        equal = {"song": song, **part, "action": action, "campaign": campaign.pk}
        narrowest = ["song"] if song else list(part) if part or words else ["campaign", "action"]
        matches = _by_index({name: v for name, v in equal.items() if v}, narrowest, entries)
        found |= set(matches.values_list("created_at", "pk")[:limit])
    latest = [pk for _at, pk in sorted(found, reverse=True)[:limit]]
    rows = AuditEntry.objects.select_related("actor", "subject", "song").in_bulk(latest)
    return [rows[pk] for pk in latest]


def actions_in(campaign: Campaign) -> list[str]:
    """One seek for each, where DISTINCT would read the whole trail."""
    names = AuditEntry.objects.filter(campaign=campaign).order_by("action")
    found = [""]
    while name := names.filter(action__gt=found[-1]).values_list("action", flat=True).first():
        found.append(name)
    return found[1:]


def _by_index(
    equal: dict[str, Any], indexed: list[str], entries: QuerySet[AuditEntry]
) -> QuerySet[AuditEntry]:
    """Compares the other columns as expressions, so that no planner can prefer a wider index."""
    for name, value in equal.items():
        if name in indexed:
            entries = entries.filter(**{name: value})
        else:
            same = Concat(name, Value("")) if isinstance(value, str) else F(f"{name}_id") + 0
            entries = entries.alias(**{f"its_{name}": same}).filter(**{f"its_{name}": value})
    return entries


def _midnight(day: date) -> datetime:
    return timezone.make_aware(datetime.combine(day, time.min))
