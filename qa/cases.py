"""A case is a pair of structures or a description, with every ruling or score that it has had.

The latest of those is the last word: it decides the data and everyone's pay.
"""

from collections.abc import Callable

from django.db.models import Q, QuerySet

from annotation.models import Answer, Song
from annotation.models.work import GOLD
from annotation.tasks.opening import cancel
from qa.settlement.ledger import Finding, judge
from qa.settlement.pay import Outcome

HEARINGS = ("ruling_appeal", "score_appeal")
CHECKS = ("ruling_check", "score_check")


def scoring_track(description_id: int) -> str:
    return f"scoring-{description_id}"


def side_track(track: str, appeal_id: int) -> str:
    """Where an admin who has a part in a track already hears an appeal of it."""
    return f"{track}/{appeal_id}"


def home(track: str) -> str:
    return track.partition("/")[0]


def judgements(song: Song, track: str) -> QuerySet[Answer]:
    """In order. A gold answer's hearing borrows its reference's track, and is no part of this."""
    track = home(track)
    answers: QuerySet[Answer] = song.answers.filter(
        Q(track=track) | Q(track__startswith=f"{track}/")
    )
    return answers.exclude(kind="structure").exclude(task__subject__track=GOLD).order_by("pk")


def take_last_word(final: Answer, upholds: Callable[[Answer], bool]) -> None:
    """Inspectors whom `final` bears out keep their fee or get it back. The others lose it."""
    findings = []
    for earlier in judgements(final.song, final.track).filter(paid=True, pk__lt=final.pk):
        earned = Outcome(earlier.verdicts.earliest("pk").outcome)
        findings.append(Finding(earlier, earned if upholds(earlier) else Outcome.OVERTURNED))
    judge(*findings, basis=final)
    if not final.paid:  # an admin has spoken
        cancel(final.song.tasks.filter(kind__in=CHECKS, track=home(final.track)))
