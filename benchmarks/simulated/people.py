"""How simulated people answer. They know what is true of a song, and never which task is gold."""

import random
from collections import defaultdict
from copy import deepcopy
from dataclasses import dataclass
from typing import Any, Literal

from annotation.answers.structure import StructureAnswer
from annotation.lyrics.pinyin import readings
from annotation.models import Assignment, Membership, Song
from annotation.policy import StructureRules
from annotation.tasks.kinds import KINDS
from qa.comparison import share_right
from qa.scores import description_under

Habit = Literal["careful", "careless", "accepting", "inspector", "expert"]
Data = dict[str, Any]

CAREFUL = {"structure": 15, "description": 3}
# Failures in a hundred. An inspector's are wrong verdicts on such work.
FAILS: dict[Habit, dict[str, int]] = {
    "careful": CAREFUL,
    "accepting": CAREFUL,  # in practice, and in descriptions
    "careless": dict.fromkeys(CAREFUL, 60),
    "inspector": dict.fromkeys(CAREFUL, 2),
    "expert": dict.fromkeys(CAREFUL, 0),
}
# How many of its ten lines a suggestion has wrong, and how often. With one, it is still right.
SUGGESTIONS = {0: 0.29, 1: 0.28, 3: 0.43}
CHARACTERS = [chr(point) for point in range(0x5400, 0x5600) if readings(chr(point))[0]]


@dataclass
class Worker:
    member: Membership
    habit: Habit
    structures: int = 0  # paid ones

    @property
    def role(self) -> str:
        return str(self.member.roles[0])


class World:
    """The truth, which the product never sees."""

    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.truths: dict[int, Data] = {}
        self.decks: dict[tuple[Habit, str], list[bool]] = defaultdict(list)
        self.bad: set[int] = set()  # descriptions, by the ID of their task

    def add(self, song: Song) -> None:
        [lines] = self.random.choices(list(SUGGESTIONS), list(SUGGESTIONS.values()))
        self.truths[song.pk] = self._retyped(
            {"sections": song.lyrics.suggestion["sections"]}, lines
        )

    def is_right(self, song_id: int, answer: Data) -> bool:
        given, truth = (StructureAnswer(**one) for one in (answer, self.truths[song_id]))
        rules = StructureRules()
        return share_right(given, truth, rules.time_tolerance_ms) >= rules.right_share

    def answer(self, worker: Worker, part: Assignment) -> Data:
        brief = KINDS[part.task.kind].brief(part)
        if "marking" in brief:
            return self._score(part, brief["marking"]["rubric"], self._fails(worker, "description"))
        if "listening" in brief:
            return self._describe(part, self._fails(worker, "description"))
        if "comparison" in brief:
            reason = {"reason": "重新听过"} if part.task.kind == "ruling_appeal" else {}
            sides = [brief["comparison"].left, brief["comparison"].right]
            return self._structure(part, sides, self._fails(worker, "structure")) | reason
        if worker.habit == "accepting" and part.paid:
            return dict(brief["answer"].model_dump())
        return self._structure(part, [brief["answer"]], self._fails(worker, "structure"))

    def _fails(self, worker: Worker, work: str) -> bool:
        """People of one habit share a shuffled deck, so that they fail at just the stated rate."""
        deck = self.decks[worker.habit, work]
        if not deck:
            deck += [
                card < FAILS[worker.habit][work] for card in self.random.sample(range(100), 100)
            ]
        return deck.pop()

    def _structure(self, part: Assignment, shown: list[StructureAnswer], fails: bool) -> Data:
        """Whoever fails accepts a wrong answer if one is on their screen, planted errors too."""
        truth = self.truths[part.song_id]
        if not fails:
            return truth
        planted = part.task.kind == "gold" and part.task.probe.plant
        for answer in (one.model_dump(include={"sections"}) for one in shown):
            if planted or not self.is_right(part.song_id, answer):
                return answer
        return self._retyped(truth, 3)

    def _describe(self, part: Assignment, fails: bool) -> Data:
        """A bad description sets off no signal, so only an inspector can tell."""
        if fails:
            self.bad.add(part.task_id)
        text = "".join(self.random.choices(CHARACTERS, k=50))
        return {"fields": {"impression": {"text": text}}}

    def _score(self, part: Assignment, rubric: dict[str, int], errs: bool) -> Data:
        fail = (description_under(part.task).task_id in self.bad) != errs
        return {"points": dict.fromkeys(rubric, 30 if fail else 85), "reason": "重新读过"}

    def _retyped(self, structure: Data, count: int) -> Data:
        structure = deepcopy(structure)
        lines = [line for section in structure["sections"] for line in section["lines"]]
        for line in self.random.sample(lines, count):
            character = self.random.choice(CHARACTERS)
            line["text"] = character + line["text"][1:]
            line["pinyin"] = [*readings(character), *line["pinyin"][1:]]
        return structure
