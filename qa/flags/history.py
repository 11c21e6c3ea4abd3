"""One person's answers, the newest first."""

from django.db.models import F, QuerySet

from annotation.models import Answer


def latest(answers: QuerySet[Answer], campaign: int, person: int | None) -> QuerySet[Answer]:
    # The sum keeps SQLite from reading the campaign's index in place of the person's.
    own = answers.alias(owner=F("campaign_id") + 0).filter(owner=campaign, person=person)
    return own.order_by("-pk")
