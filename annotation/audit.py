"""The audit trail: one row beside each change, in the same transaction."""

from collections.abc import Iterable, Mapping

from annotation.models import AuditEntry, Campaign, Person, Song

Detail = Mapping[str, object]


def audit(action: str, about: Song | Campaign, actor: Person | None, **detail: object) -> None:
    """`person=ID` names whom it was done to. Texts in `detail` can be searched for."""
    _entry(action, about, actor, detail).save()


def audit_each(
    action: str, about: Song | Campaign, actor: Person | None, details: Iterable[Detail]
) -> None:
    AuditEntry.objects.bulk_create(_entry(action, about, actor, detail) for detail in details)


def _entry(action: str, about: Song | Campaign, actor: Person | None, detail: Detail) -> AuditEntry:
    if isinstance(about, Song):
        entry = AuditEntry(campaign_id=about.campaign_id, song=about)
    else:
        entry = AuditEntry(campaign=about)
    entry.actor, entry.action, entry.detail = actor, action, detail
    if isinstance(subject := detail.get("person"), int):
        entry.subject_id = subject
    return entry
