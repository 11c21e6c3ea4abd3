"""The audit trail: one row beside each change, in the same transaction."""

from annotation.models import AuditEntry, Campaign, Person, Song


def audit(action: str, about: Song | Campaign, actor: Person | None, **detail: object) -> None:
    if isinstance(about, Song):
        entry = AuditEntry(campaign_id=about.campaign_id, song=about)
    else:
        entry = AuditEntry(campaign=about)
    entry.actor, entry.action, entry.detail = actor, action, detail
    entry.save()
