"""A campaign's progress, by phase and by person."""

from collections import defaultdict

from django.db.models import Count, Q, Sum
from pydantic import Field

from annotation.lyrics.structure import Shape
from annotation.models import Answer, Campaign, Song, Task
from annotation.tasks.kinds import shared_kinds
from qa.models import LedgerEntry, Verdict
from qa.settlement.pay import Outcome


class Output(Shape):
    submitted: dict[str, int] = Field({}, description="By kind of task.")
    judged: int = 0
    passed: int = 0
    overturned: int = Field(0, description="Rulings and scores that a spot check overturned.")
    earned_minor: int = 0

    def add(self, other: "Output") -> None:
        for kind, count in other.submitted.items():
            self.submitted[kind] = self.submitted.get(kind, 0) + count
        self.judged += other.judged
        self.passed += other.passed
        self.overturned += other.overturned
        self.earned_minor += other.earned_minor


class Queue(Shape):
    kind: str
    waiting: int
    held: int
    done: int


def songs_by_phase(campaign: Campaign) -> dict[str, int]:
    counts = campaign.songs.values_list("phase").annotate(Count("pk"))
    return dict.fromkeys(Song.Phase.values, 0) | dict(counts)


def queues(campaign: Campaign) -> list[Queue]:
    tasks = Task.objects.filter(campaign=campaign).values_list("kind", "state")
    counts = defaultdict(int, {(kind, state): n for kind, state, n in tasks.annotate(Count("pk"))})
    return [
        Queue(
            kind=kind,
            waiting=sum(counts[kind, state] for state in Task.UNTAKEN),
            held=counts[kind, Task.State.LEASED],
            done=counts[kind, Task.State.DONE],
        )
        for kind in shared_kinds()
    ]


def output_by_person(campaign: Campaign) -> dict[int, Output]:
    outputs: dict[int, Output] = defaultdict(Output)
    answers = Answer.objects.filter(campaign=campaign, person__isnull=False)
    for person, kind, count in answers.values_list("person", "kind").annotate(Count("pk")):
        outputs[person].submitted[kind] = count
    verdicts = Verdict.objects.filter(campaign=campaign, current=True).values_list("person")
    for person, judged, passed, overturned in verdicts.annotate(
        judged=Count("passed"),
        passes=Count("pk", filter=Q(passed=True)),
        overturned=Count("pk", filter=Q(outcome=Outcome.OVERTURNED)),
    ):
        output = outputs[person]
        output.judged, output.passed, output.overturned = judged, passed, overturned
    entries = LedgerEntry.objects.filter(campaign=campaign).values_list("person")
    for person, earned in entries.annotate(Sum("amount_minor")):
        outputs[person].earned_minor = earned
    return outputs
