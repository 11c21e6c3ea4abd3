"""One simulated campaign from start to end, an hour at a time, through the product's own steps."""

import random
from collections import Counter
from contextlib import ExitStack, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any
from unittest.mock import patch

import time_machine

from annotation import people
from annotation.campaigns import open_campaign, set_policy
from annotation.models import Answer, Assignment, AuditEntry, Membership, Person, Song, Task
from annotation.refusals import Conflict, Forbidden
from annotation.tasks.claiming import claim
from annotation.tasks.kinds import KINDS, shared_kinds
from annotation.tasks.listening import listen
from annotation.tasks.submitting import Signals, submit
from benchmarks.simulated.people import Habit, Worker, World
from caimap.workflow import SWEEPS
from pipelines.intake.importing import import_files
from pipelines.intake.sources import sources_at
from qa import interventions, lots
from qa.appeals.filing import appeal
from qa.models import Description, LedgerEntry, Lot, Verdict
from qa.quality.estimate import bad_share
from qa.training import calibration, sets
from tests.copies import copy_song
from tests.recordings import write_song

NEVER = 10_000
RULES: dict[str, Any] = {"gold": {"share": 0}, "standing": {"unread_limit": NEVER}}
ARMS: dict[str, dict[str, Any]] = {
    "sample": {
        "gold": {"share": 0},
        "structure": {"audit_share": 0, "idle_audit_share": 0},
        "standing": {"unread_limit": NEVER, "suspend_below": 0, "spot_check_share": 0},
    },
    "rules": RULES,
    "everything": {},
}
# A song takes three tasks of professionals and one of an amateur.
PROFESSIONALS, CARELESS, ACCEPTING, INSPECTORS = 0.75, 0.15, 0.05, 0.06
# The chance of appealing a failure, by whether it was deserved.
APPEALS = {False: 0.8, True: 0.1}
PAID_SCORINGS = ("scoring", "practice_scoring", "score_appeal")
UNPAID_SCORINGS = ("score_check", "calibration")
EFFORT = Signals(active_ms=300_000, played_ms=200_000)
SWEEP_HOURS, IDLE_HOURS, STOPPED_WITHIN = 6, 3, 30


class Simulation:
    def __init__(self, arm: str, seed: int, clock: time_machine.Traveller, folder: Path) -> None:
        random.seed(seed)  # the server's own draws
        self.arm, self.clock, self.world = arm, clock, World(seed)
        self.random = self.world.random
        campaign = open_campaign("simulated")
        question = campaign.rules.questions[0].model_dump()
        self.campaign = set_policy(campaign, ARMS[arm] | {"questions": [question]}, acting=None)
        import_files(self.campaign, sources_at(write_song(folder, "pattern")))
        self.pattern = self.campaign.songs.get()
        self.world.add(self.pattern)
        self.admin = self.hire("admin", "inspector")
        self.workers: list[Worker] = []
        self.judges = [self.admin]
        self.last_verdict = self.references = 0

    def hire(self, role: str, habit: Habit) -> Worker:
        person = Person.objects.create(username=f"{role}-{Person.objects.count()}")
        return Worker(people.set_membership(self.campaign, person, [role], acting=None), habit)

    def add_songs(self, count: int) -> None:
        for song in copy_song(self.pattern, count):
            self.world.add(song)

    def run(self, songs: int, size: int) -> None:
        """Experts do the first songs, which are the practice set where there is one."""
        self.add_songs(self.campaign.rules.training.songs - 1)
        experts = ["professional", "professional", "amateur"]
        self.workers = [self.hire(role, "expert") for role in experts]
        self.judges.append(self.hire("inspector", "expert"))
        self.work_to_the_end()
        self.references = Answer.objects.latest("pk").pk
        for expert in (*self.workers, self.judges.pop()):
            people.set_membership(self.campaign, expert.member.person, [], acting=None)

        inspectors = max(3, _part(size, INSPECTORS))
        self.judges += [self.hire("inspector", "inspector") for _ in range(inspectors)]
        if self.arm == "everything":
            for role in ("professional", "amateur"):
                sets.fill(self.campaign, role, acting=None)
                sets.start(self.campaign, role, acting=None)
            calibration.start_round(self.campaign, acting=None)
        professionals = _part(size, PROFESSIONALS)
        self.workers = [
            self.hire(role, habit)
            for role, count, accepting in (
                ("professional", professionals, _part(size, ACCEPTING)),
                ("amateur", size - professionals, 0),
            )
            for habit in self.habits(count, accepting)
        ]
        self.add_songs(songs)
        self.work_to_the_end()

    def habits(self, count: int, accepting: int) -> list[Habit]:
        habits: list[Habit] = ["careless"] * _part(count, CARELESS)
        habits += ["accepting"] * accepting
        habits += ["careful"] * (count - len(habits))
        return self.random.sample(habits, count)

    def work_to_the_end(self) -> None:
        hour = idle = 0
        while self.unfinished():
            hour += 1
            idle = 0 if self.hour() else idle + 1
            if hour % SWEEP_HOURS == 0 or idle:
                for sweep in SWEEPS:
                    if not sweep.__module__.startswith("pipelines"):
                        sweep()
                for song in self.campaign.songs.filter(phase=Song.Phase.SET_ASIDE):
                    interventions.resume(song, acting=self.admin.member.person)
            if idle >= IDLE_HOURS:
                lots.close_lots(Lot.objects.all())
            assert idle < 100, "the campaign is stuck"

    def unfinished(self) -> bool:
        return (
            Task.objects.filter(state__in=Task.LIVE, kind__in=shared_kinds()).exists()
            or Answer.objects.filter(paid=True, verdicts=None).exists()
        )

    def hour(self) -> int:
        """Annotators do one task each. Inspectors then do all that waits for them."""
        waiting = set(Task.objects.filter(state=Task.State.OPEN).values_list("kind", "role"))
        trainees = set(Membership.objects.exclude(trainee=[]).values_list("pk", flat=True))
        claims = [
            (worker, None if worker.member.pk in trainees else self.wanted(worker, waiting))
            for worker in self.random.sample(self.workers, len(self.workers))
        ]
        done = len(self.shift([(w, kind) for w, kind in claims if kind != ""], minutes=30))
        busy = self.random.sample(self.judges, len(self.judges))
        while busy := self.shift([(judge, None) for judge in busy], minutes=2):
            done += len(busy)
        if self.arm == "everything":
            done += self.file_appeals()
        return done

    def wanted(self, worker: Worker, waiting: set[tuple[str, str]]) -> str:
        """A professional does two structures to a description, so that all phases run at once."""
        kinds = {"structure": 2, "description": 1}
        kinds = {kind: odds for kind, odds in kinds.items() if (kind, worker.role) in waiting}
        return self.random.choices(list(kinds), list(kinds.values()))[0] if kinds else ""

    def shift(self, claims: list[tuple[Worker, str | None]], minutes: int) -> list[Worker]:
        """All claim, then all submit. Returns those who got a task."""
        held: list[tuple[Worker, Assignment]] = []
        for worker, kind in claims:
            with suppress(Forbidden):  # suspended
                if part := claim(worker.member.person, kind=kind):
                    held.append((worker, part))
                    if KINDS[part.task.kind].listens:
                        listen(worker.member.person, part.task_id)
        self.clock.shift(timedelta(minutes=minutes))
        for worker, part in held:
            with suppress(Forbidden, Conflict):  # suspended, or the task was withdrawn
                data = self.world.answer(worker, part)
                answer = submit(worker.member.person, part.task_id, data, EFFORT)
                worker.structures += answer.kind == "structure"
        return [worker for worker, _part in held]

    def file_appeals(self) -> int:
        members = {worker.member.person_id: worker.member for worker in self.workers}
        fresh = Verdict.objects.filter(pk__gt=self.last_verdict, passed=False, current=True)
        filed = 0
        for verdict in fresh.select_related("answer").order_by("pk"):
            self.last_verdict, answer = verdict.pk, verdict.answer
            if answer.kind == "description":
                deserved = answer.task_id in self.world.bad
            else:
                deserved = not self.world.is_right(answer.song_id, answer.data)
            if answer.person_id in members and self.random.random() < APPEALS[deserved]:
                with suppress(Conflict):
                    appeal(members[answer.person_id], answer.pk, "请再看一遍")
                    filed += 1
        return filed

    def counts(self) -> dict[str, float]:
        """Of the songs and the work that came after the experts'."""
        accepted = Description.objects.filter(status="accepted", retired=False)
        latest_first = accepted.filter(pk__gt=self.references).order_by("-pk")
        rows = latest_first.values_list("song", "role", "answer__task")
        dataset = {(song, role): task for song, role, task in rows}
        answers = Answer.objects.filter(pk__gt=self.references)
        kinds = Counter(answers.values_list("kind", flat=True))
        finals = self.campaign.songs.values_list("pk", "structure__data")
        estimate, halted = bad_share(self.campaign), self.halted()
        counts: Counter[str] = Counter(
            descriptions=len(dataset),
            bad=len(self.world.bad.intersection(dataset.values())),
            scorings=sum(kinds[kind] for kind in PAID_SCORINGS),
            unpaid_scorings=sum(kinds[kind] for kind in UNPAID_SCORINGS),
            songs=len(finals),
            wrong_structures=sum(not self.world.is_right(pk, data) for pk, data in finals),
            pay_minor=sum(LedgerEntry.objects.values_list("amount_minor", flat=True)),
        )
        for worker in self.workers:
            worker.member.refresh_from_db()
            stopped = not worker.member.works_as(worker.role) or worker.member.person_id in halted
            if worker.habit == "accepting":
                if not worker.structures:  # never qualified
                    continue
                stopped &= worker.structures <= STOPPED_WITHIN
            counts[worker.habit] += 1
            counts[f"{worker.habit}_stopped"] += stopped
        bounds = {"estimate": estimate.share, "low": estimate.low, "high": estimate.high}
        return dict(counts) | {name: value or 0 for name, value in bounds.items()}

    def halted(self) -> set[int]:
        """Those who were ever suspended, even if an appeal lifted it."""
        entries = AuditEntry.objects.filter(action="member.suspended")
        return {entry.detail["person"] for entry in entries}


def _part(count: int, share: float) -> int:
    return round(count * share)


def simulate(arm: str, seed: int, songs: int, size: int, folder: Path) -> dict[str, float]:
    with ExitStack() as stack:
        clock = stack.enter_context(
            time_machine.travel(datetime(2027, 1, 1, tzinfo=UTC), tick=False)
        )
        if arm == "sample":  # no policy can switch this rule off
            rest = patch.object(
                lots, "score_whole", lambda lot, **_: lots.accept_if_sample_passed(lot)
            )
            stack.enter_context(rest)
        simulation = Simulation(arm, seed, clock, folder)
        simulation.run(songs, size)
        return simulation.counts()
