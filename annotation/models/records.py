"""Rows that record what happened."""

from collections.abc import Iterator
from typing import Any, NoReturn, TypeVar

from django.db import models
from django.utils import timezone

M = TypeVar("M", bound=models.Model)


class AppendOnlyQuerySet(models.QuerySet[M]):
    def update(self, **kwargs: Any) -> NoReturn:
        raise TypeError(f"{self.model.__name__} rows never change; add a new one.")

    def delete(self) -> NoReturn:
        raise TypeError(f"{self.model.__name__} rows are never deleted.")


class AppendOnly(models.Model):
    created_at = models.DateTimeField(default=timezone.now)

    objects = AppendOnlyQuerySet.as_manager()

    class Meta:
        abstract = True

    def save(self, **kwargs: Any) -> None:
        if not self._state.adding:
            raise TypeError(f"{type(self).__name__} rows never change; add a new one.")
        super().save(**kwargs)

    def delete(self, *args: Any, **kwargs: Any) -> NoReturn:
        raise TypeError(f"{type(self).__name__} rows are never deleted.")


class WordsOfDetail(models.TextField):
    """The texts in an entry's detail, to search. Null for the many entries that hold only IDs."""

    def pre_save(self, model_instance: Any, add: bool) -> str | None:
        return "\n".join(_texts(model_instance.detail)).casefold() or None


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str) and value:
        yield value
    elif isinstance(value, dict | list | tuple):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _texts(part)


class AuditEntry(AppendOnly):
    campaign = models.ForeignKey("Campaign", models.PROTECT, related_name="+", db_index=False)
    actor = models.ForeignKey("Person", models.PROTECT, null=True, related_name="+", db_index=False)
    subject = models.ForeignKey(
        "Person", models.PROTECT, null=True, related_name="+", db_index=False
    )
    song = models.ForeignKey("Song", models.PROTECT, null=True, related_name="+")
    action = models.CharField(max_length=40)
    detail = models.JSONField(default=dict)
    words = WordsOfDetail(null=True)

    class Meta:
        indexes = [
            models.Index(fields=["campaign", "created_at", "id"], name="audit_by_time"),
            models.Index(fields=["campaign", "action", "created_at", "id"], name="audit_by_action"),
            models.Index(fields=["actor", "created_at", "id"], name="audit_by_actor"),
            models.Index(
                fields=["subject", "created_at", "id"],
                condition=models.Q(subject__isnull=False),
                name="audit_by_subject",
            ),
            models.Index(
                fields=["created_at", "id"],
                condition=models.Q(words__isnull=False),
                name="audit_with_words",
            ),
        ]


class Feedback(models.Model):
    campaign = models.ForeignKey("Campaign", models.PROTECT, related_name="+")
    person = models.ForeignKey("Person", models.PROTECT, related_name="+")
    task = models.ForeignKey("Task", models.PROTECT, related_name="+")
    note = models.TextField()
    created_at = models.DateTimeField(default=timezone.now)
    reply = models.TextField(blank=True)
    replied_at = models.DateTimeField(null=True)
