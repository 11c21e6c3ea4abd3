"""Practice as kinds of task: handing songs out, and what follows an answer or a score."""

from functools import partial
from typing import Any

from annotation.answers.structure import StructureAnswer
from annotation.locks import lock_campaign
from annotation.lyrics.structure import Structure, Suggestion
from annotation.models import Answer, Assignment, Membership, Role, Task
from annotation.tasks.kinds import Course
from qa import briefs
from qa.models.training import Attempt, Exercise, PracticeSong
from qa.scores import Score, passes
from qa.settlement.ledger import Finding, judge
from qa.settlement.pay import Outcome
from qa.spot_checks import subject_of
from qa.training import lessons
from qa.training.attempts import Progress, Result, begin, progress_of, review
from qa.training.lessons import Lesson
from qa.training.references import PRACTICE_KINDS, is_right, reference_for


def course(role: str) -> Course:
    return Course(left=partial(_left, role), next_task=partial(_next_task, role))


def _left(role: str, member: Membership) -> int:
    if role not in member.trainee:
        return 0
    progress = progress_of(member, role)
    if progress.attempt is None:
        return len(progress.todo)
    return len(lessons.claimable(member, _lessons(progress)))


def _next_task(role: str, member: Membership) -> Task | None:
    if role not in member.trainee:
        return None
    lock_campaign(member.campaign_id)
    member.refresh_from_db(fields=["trainee"])
    progress = progress_of(member, role)
    if not progress.todo:
        review(progress)  # their last songs may have left the set
        return None
    return lessons.next_task(member, PRACTICE_KINDS[role], role, _lessons(progress))


def _lessons(progress: Progress) -> list[Lesson]:
    track = begin(progress).track
    return [Lesson(song, track) for song in progress.todo]


def _suggestion(part: Assignment) -> Suggestion:
    picked = PracticeSong.objects.get(song=part.song_id, role=part.task.role)
    return Suggestion.model_validate(picked.suggestion)


def structure_brief(part: Assignment) -> dict[str, Any]:
    suggestion = _suggestion(part)
    return {"answer": StructureAnswer(sections=suggestion.sections), "suggestion": suggestion}


def description_brief(part: Assignment) -> dict[str, Any]:
    """With the lyrics as suggested, since the accepted ones may be a professional's reference."""
    brief = briefs.description(part)
    if brief["lyrics"]:
        brief["lyrics"] = Structure(sections=_suggestion(part).sections)
    return brief


def answer_submitted(answer: Answer) -> None:
    members = Membership.objects.select_related("campaign")
    member = members.get(campaign=answer.campaign_id, person=answer.person_id)
    progress = progress_of(member, answer.role)
    attempt = progress.attempt
    assert attempt  # its tasks are withdrawn when it ends
    reference, passed = reference_for(answer.song, answer.role), None
    if reference and answer.role == Role.PROFESSIONAL:
        passed = is_right(answer.data, reference, answer.rules.structure)
    exercise = Exercise.objects.create(
        answer=answer,
        attempt=attempt,
        song=answer.song,
        reference=reference,
        counted=answer.song_id in progress.songs,
        passed=passed,
    )
    progress.exercises.append(Result(*(getattr(exercise, name) for name in Result._fields)))
    review(progress)


def score_submitted(scoring: Answer) -> None:
    judge(Finding(scoring, Outcome.SCORED))
    description = subject_of(scoring)
    exercise = Exercise.objects.select_related("attempt__member__campaign").get(pk=description.pk)
    exercise.scoring = scoring
    exercise.passed = passes(Score.model_validate(scoring.data), description)
    exercise.save(update_fields=["scoring", "passed"])
    if exercise.attempt.state == Attempt.State.SCORING:
        review(progress_of(exercise.attempt.member, Role.AMATEUR))
