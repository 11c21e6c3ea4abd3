"""The rows that work on a song leaves behind, made up at the rates of a real campaign."""

import json
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from random import Random
from typing import Any

from annotation.models import Answer, Assignment, AuditEntry, Feedback, Role, Song, Task
from annotation.models.work import GOLD, NOBODY
from benchmarks.bulk_rows import Rows, stamp
from qa.cases import scoring_track
from qa.models import Description, LedgerEntry, Lot, Verdict
from qa.models.appeals import Appeal
from qa.models.gold import Probe
from qa.scores import rubric
from qa.settlement.pay import Outcome, fee
from tests import answers

Row = dict[str, Any]
TRACK = "structure-1"
MINUTES = {"structure": 7, "description": 12, "scoring": 2}  # other work takes 4
SKIP = json.dumps({"sections": [], "skip": ["poor_audio"]})


@dataclass
class FillingLot:
    id: int
    good: list[bool]  # of the descriptions still to come
    scored: list[bool]
    sampled: list[bool]


@dataclass
class Workshop:
    """Every tenth person is careless: quicker, and wrong more often."""

    pattern: Song
    staff: dict[str, list[int]]
    chance: Random
    rows: Rows = field(init=False)
    now: datetime = field(init=False)
    # The song in hand, who has a part in which of its tracks, and its verdicts by answer.
    song: Row = field(init=False)
    parts: set[tuple[int, str]] = field(init=False)
    verdicts: dict[int, Row] = field(init=False)
    lots: dict[int, FillingLot] = field(default_factory=dict)
    gold: list[Row] = field(default_factory=list)
    seen: set[tuple[int, int]] = field(default_factory=set)  # gold songs, and by whom

    def __post_init__(self) -> None:
        self.rules = self.pattern.rules
        self.owner = {"campaign_id": self.pattern.campaign_id}
        self.suggestion = json.dumps(self.pattern.lyrics.suggestion)
        self.structures = [self._structure(changes) for changes in range(3)]
        self.texts, self.scores = {}, {}
        for role in (Role.AMATEUR, Role.PROFESSIONAL):
            asked = [q.model_dump() for q in self.rules.questions_for(role, instrumental=False)]
            blank = {"tags": [], "text": "", "choice": None, "none": False}
            given = answers.described({"questions": asked})["fields"]
            data = {"fields": {name: blank | one for name, one in given.items()}}
            written = Answer(data=data, role=role, policy_id=self.pattern.policy_id)
            task = {"marking": {"rubric": rubric(written)}}
            self.texts[role] = json.dumps(data)
            self.scores[role] = [json.dumps(answers.scored(total)(task)) for total in range(101)]

    def work_on(self, song: Row, steps: int) -> None:
        """The five steps are: one answer, the other, a ruling, descriptions and their scores."""
        self.song, self.parts, self.verdicts = song, set(), {}
        first, second = self.chance.sample(self.staff[Role.PROFESSIONAL], 2)
        if steps < 2:
            if steps:
                self._answer("structure", first, TRACK, self.structures[1])
            else:
                self._task("structure", Role.PROFESSIONAL, TRACK, state="waiting")
            self._task("structure", Role.PROFESSIONAL, TRACK, barred=first if steps else NOBODY)
        elif self._settle_structure([first, second], ruled=steps > 2):
            song["phase"] = {4: "scoring", 5: "done"}.get(steps, "description")
            for role in (Role.AMATEUR, Role.PROFESSIONAL):
                if steps < 4:
                    self._task("description", role, "description")
                else:
                    self._describe(role, scored=steps == 5)
        song["frozen"] = steps > 0
        if steps == 5 and self.gold and self._draws(0.18):
            self._probe(first)

    def _structure(self, changes: int) -> str:
        sections = json.loads(self.suggestion)["sections"]
        for section, label in zip(sections[:changes], ("intro", "bridge"), strict=False):
            section["label"] = label
        return json.dumps({"sections": sections, "skip": []})

    def _draws(self, share: float) -> bool:
        return self.chance.random() < share

    def _settle_structure(self, people: list[int], *, ruled: bool) -> bool:
        song = self.song
        if self._draws(0.04):
            for person in people:
                self._judge(self._answer("structure", person, TRACK, SKIP), Outcome.SKIP_AGREED)
            song |= {"phase": "excluded", "excluded_for": '["poor_audio"]'}
            return False
        right = [not self._draws(0.6 if person % 10 == 0 else 0.1) for person in people]
        wrong = iter(self.structures[::2])
        pair = [
            self._answer("structure", person, TRACK, self.structures[1] if good else next(wrong))
            for person, good in zip(people, right, strict=True)
        ]
        final, inspector = pair[0], self.chance.choice(self.staff[Role.INSPECTOR])
        if all(right):
            for answer in pair:
                self._judge(answer, Outcome.AGREED, True)
            if self._draws(self.rules.structure.audit_share):
                final = self._answer("audit", inspector, TRACK, self.structures[1])
                self._inspect(final, Outcome.AUDITED, "ruling")
                song["use"] = Song.Use.GOLD
                self.gold.append(song)
                self.seen |= {(song["id"], person) for person in people}
        elif ruled:
            final = self._answer("arbitration", inspector, TRACK, self.structures[1])
            self._inspect(final, Outcome.CHOSE if any(right) else Outcome.CORRECTED, "ruling")
            for answer, good in zip(pair, right, strict=True):
                self._judge(answer, Outcome.RIGHT if good else Outcome.WRONG, good, final)
                self._appeal(answer, final, "ruling")
        else:
            self._task("arbitration", Role.INSPECTOR, TRACK)
            song["phase"] = "arbitration"
            return False
        song["structure_id"] = final["id"]
        return True

    def _describe(self, role: str, *, scored: bool) -> None:
        """A rejected description is written again by someone else."""
        person = self._newcomer(role, "description")
        answer = self._answer("description", person, "description", self.texts[role], role)
        track = scoring_track(answer["id"])
        row = self.rows.add(Description, answer_id=answer["id"], song_id=self.song["id"], role=role)
        if not scored:
            row |= {"lot_id": self._lot(person, "sampled"), "drawn": True, "sampled": True}
            self._task("scoring", Role.INSPECTOR, track, subject_id=answer["id"], barred=person)
            return
        lot = self._lot_with_room(person)
        good, drawn = lot.good.pop(), lot.scored.pop()
        row |= {"lot_id": lot.id, "drawn": drawn, "sampled": lot.sampled.pop()}
        row["status"] = "rejected" if drawn and not good else "accepted"
        if not drawn:
            self._judge(answer, Outcome.ACCEPTED)
            return
        inspector = self.chance.choice(self.staff[Role.INSPECTOR])
        row["score"] = self.chance.randint(*((60, 90 + inspector % 10) if good else (20, 59)))
        data = self.scores[role][row["score"]]
        scoring = self._answer("scoring", inspector, track, data, about=answer)
        self._inspect(scoring, Outcome.SCORED, "score")
        self._judge(answer, Outcome(row["status"]), good, scoring)
        self._appeal(answer, scoring, "score")
        if not good:
            self.song["rejections"] += 1
            self._describe(role, scored=True)

    def _lot_with_room(self, person: int) -> FillingLot:
        if person not in self.lots or not self.lots[person].good:
            size = self.rules.lots.size
            good = [not self._draws(0.3 if person % 10 == 0 else 0.03) for _ in range(size)]
            sampled = self.chance.sample([True] * 2 + [False] * (size - 2), size)
            whole = not all(one for one, drawn in zip(good, sampled, strict=True) if drawn)
            lot = self._lot(person, "scored_whole" if whole else "sampled")
            self.lots[person] = FillingLot(lot, good, [whole or one for one in sampled], sampled)
        return self.lots[person]

    def _lot(self, person: int, state: str) -> int:
        at = stamp(self.now)
        rules = {"policy_id": self.pattern.policy_id, "opened_at": at, "closes_at": at}
        lot: int = self.rows.add(Lot, **self.owner, **rules, person_id=person, state=state)["id"]
        self._audit("lot.closed", None, f'{{"lot": {lot}}}')
        return lot

    def _inspect(self, answer: Row, outcome: Outcome, about: str) -> None:
        self._judge(answer, outcome)
        if not self._draws(self.rules.standing.spot_check_share):
            return
        kind, track = f"{about}_check", answer["track"]
        if self._draws(0.5):
            self._task(kind, Role.ADMIN, track, subject_id=answer["id"], barred=answer["person_id"])
            return
        admin = self.staff[Role.ADMIN][0]
        check = self._answer(kind, admin, track, answer["data"], Role.ADMIN, answer)
        if self._draws(0.1):
            self._judge(answer, Outcome.OVERTURNED, None, check)

    def _appeal(self, answer: Row, against: Row, about: str) -> None:
        """A few of those who failed appeal, and lose."""
        verdict, track = self.verdicts[answer["id"]], against["track"]
        if verdict["passed"] or not self._draws(0.08):
            return
        judge = self._newcomer(Role.INSPECTOR, track)
        data = json.dumps(json.loads(against["data"]) | {"reason": "维持原判。"})
        hearing = self._answer(f"{about}_appeal", judge, track, data, about=answer)
        self._judge(hearing, Outcome.HEARD_APPEAL)
        self.rows.add(
            Appeal,
            **{name: answer[name] for name in ("campaign_id", "person_id", "song_id")},
            **dict.fromkeys(("created_at", "decided_at"), stamp(self.now)),
            answer_id=answer["id"],
            verdict_id=verdict["id"],
            track=track,
            reason="请再听一遍。",
            state=Appeal.State.LOST,
            task_id=hearing["task_id"],
            ruling_id=hearing["id"],
        )

    def _newcomer(self, role: str, track: str) -> int:
        """Someone with no part in this track of the song."""
        while ((person := self.chance.choice(self.staff[role])), track) in self.parts:
            pass
        return person

    def _probe(self, person: int) -> None:
        twin, song = self.rows.waiting[Task][-1], self.chance.choice(self.gold)
        if (song["id"], person) in self.seen or song is self.song:
            return
        self.seen.add((song["id"], person))
        self.song, good = song, not self._draws(0.6 if person % 10 == 0 else 0.05)
        answer = self._answer(GOLD, person, GOLD, self.structures[good])
        self._judge(answer, Outcome.AGREED if good else Outcome.WRONG, good)
        self.rows.add(
            Probe,
            **self.owner,
            **{name: answer[name] for name in ("task_id", "person_id", "song_id")},
            twin_id=twin["id"],
            reference_id=song["structure_id"],
            stage=Probe.Stage.JUDGED,
            since=stamp(self.now),
            passed=good,
            suggestion=self.suggestion,
        )

    def _task(self, kind: str, role: str, track: str, **more: Any) -> Row:
        place = {"song_id": self.song["id"], "rank": self.song["rank"], "track": track}
        more |= {"id": self.chance.getrandbits(53), "created_at": stamp(self.now)}
        return self.rows.add(Task, **self.owner, **place, kind=kind, role=role, **more)

    def _answer(
        self,
        kind: str,
        person: int,
        track: str,
        data: str,
        role: str = "",
        about: Row | None = None,
    ) -> Row:
        self.parts.add((person, track))
        shown = "structure" if kind == GOLD else kind
        role = role or (Role.PROFESSIONAL if shown == "structure" else Role.INSPECTOR)
        task = self._task(
            kind, role, track, state="done", holder=person, subject_id=about and about["id"]
        )
        pace = self.chance.uniform(0.02 if person % 10 == 0 else 0.5, 1.5)
        spent = timedelta(minutes=MINUTES.get(shown, 4) * pace)
        ms = spent // timedelta(milliseconds=1)
        part = {
            "task_id": task["id"],
            "song_id": self.song["id"],
            "person_id": person,
            "track": track,
            "policy_id": self.pattern.policy_id,
            "paid": role != Role.ADMIN,
            "signals": f'{{"active_ms": {ms}, "played_ms": {ms // 2}, "seeks": 3}}',
        }
        at = stamp(self.now)
        held = {"claimed_at": stamp(self.now - spent), "expires_at": at}
        self.rows.add(
            Assignment, **part, **held, state="submitted", cluster=self.song["cluster_id"]
        )
        own = {"kind": shown, "role": role, "data": data, "untouched": data is self.structures[0]}
        answer = self.rows.add(Answer, **self.owner, **part, **own, created_at=at)
        self._audit("task.claimed", person, f'{{"task": {task["id"]}}}')
        self._audit("task.submitted", person, f'{{"task": {task["id"]}, "answer": {answer["id"]}}}')
        if self._draws(0.002):
            note = {"task_id": task["id"], "person_id": person, "note": "结尾是不是被截断了？"}
            self.rows.add(Feedback, **self.owner, **note, created_at=at)
        return answer

    def _judge(
        self, answer: Row, outcome: Outcome, passed: bool | None = None, basis: Row | None = None
    ) -> None:
        own = self.owner | {"person_id": answer["person_id"], "created_at": stamp(self.now)}
        amount = change = fee(outcome, answer["role"], self.rules.pay)
        if before := self.verdicts.get(answer["id"]):
            before["current"], change = False, amount - before["amount_minor"]
        verdict = self.verdicts[answer["id"]] = self.rows.add(
            Verdict,
            **own,
            answer_id=answer["id"],
            outcome=outcome.value,
            passed=passed,
            amount_minor=amount,
            basis_id=basis and basis["id"],
        )
        if change:
            entry = {"amount_minor": change, "reason": "correction" if before else "pay"}
            self.rows.add(LedgerEntry, **own, **entry, verdict_id=verdict["id"])

    def _audit(self, action: str, actor: int | None, detail: str) -> None:
        entry = {"action": action, "actor_id": actor, "detail": detail}
        about = {"song_id": self.song["id"] if actor else None, "created_at": stamp(self.now)}
        self.rows.add(AuditEntry, **self.owner, **entry, **about)
