"""Practice: the sets and everyone's progress for the admin, and one's own for a trainee."""

from datetime import datetime
from typing import Literal

from django.db.models import Exists, OuterRef
from pydantic import Field
from rest_framework.exceptions import NotFound

from annotation.answers.description import DescriptionAnswer
from annotation.answers.structure import StructureAnswer
from annotation.lyrics.structure import Shape
from annotation.models import Membership, Role, Song
from annotation.policy import share_of
from annotation.questionnaire import Question, WriterRole
from caimap.api.access import ADMINS, MEMBERS
from caimap.api.endpoints import LARGEST_ID, Input, Page, Paging, endpoint
from caimap.api.references import PersonRef, SongRef, person_ref, song_ref
from caimap.api.songs import songs_matching
from caimap.api.studied_songs import studied_ref
from qa.briefs import Comparison
from qa.comparison import segments, share_right
from qa.models.training import Attempt, Exercise, PracticeSong
from qa.scores import Score, rubric
from qa.training import attempts, sets
from qa.training.attempts import Progress, progress_of, progress_of_all
from qa.training.references import PRACTICE_KINDS, accepted_descriptions, practice_set, suitable

AttemptState = Literal["practising", "scoring", "passed", "failed", "waived", "excused"]


class ReferenceSong(Shape):
    song: SongRef
    reference_id: int = Field(description="The submission that answers are compared with.")


class ReferenceSongPage(Page[ReferenceSong]):
    pass


class SetSong(ReferenceSong):
    easy: bool = Field(description="Its suggestion is right as it stands.")


class Trainee(Shape):
    person: PersonRef
    group: str
    role: WriterRole
    gated: bool = Field(description="They get no paid work in this role.")
    state: AttemptState | None = Field(description="Null for someone who never had to practise.")
    attempt: int = Field(description="1 for their first.")
    size: int = Field(description="The songs that count for them.")
    done: int
    to_judge: int = Field(description="The answers that decide the result, as far as is known.")
    judged: int
    passed: int
    needed: int = Field(description="How many of `to_judge` must pass.")
    ended_at: datetime | None


class PracticeSet(Shape):
    role: WriterRole
    started: bool
    wanted: int = Field(description="The size that a fill brings it to.")
    too_easy: bool = Field(description="Accepting every suggestion unread would qualify.")
    songs: list[SetSong]
    members: list[Trainee]


class ExerciseRow(Shape):
    id: int = Field(description="The answer's.")
    song: SongRef
    attempt: int
    counted: bool = Field(description="False if the song has left the set.")
    drawn: bool = Field(description="An inspector scores it.")
    passed: bool | None
    score: Score | None


class Practice(Trainee):
    exercises: list[ExerciseRow] = Field(description="For an admin, of earlier attempts too.")


class Practices(Shape):
    items: list[Practice]


class StructureReview(Shape):
    comparison: Comparison = Field(
        description="The answer on the left, the reference on the right."
    )
    policy_id: int
    share_right: float
    share_needed: float


class DescriptionReview(Shape):
    questions: list[Question]
    answer: DescriptionAnswer
    reference: DescriptionAnswer
    rubric: dict[str, int]


class Review(ExerciseRow):
    trainee: Trainee
    structure: StructureReview | None = None
    description: DescriptionReview | None = None


class SongSearch(Paging):
    q: str = Field("", max_length=200, description="Part of the song's ID, title or artist.")


class SongChoice(Input):
    song: int = Field(ge=1, le=LARGEST_ID, description="A song's number.")


class Switch(Input):
    started: bool


class Filled(Shape):
    added: int


@endpoint(ADMINS)
def training(member: Membership, role: str) -> PracticeSet:
    """`role` is `professional` or `amateur`, here and below."""
    campaign, rules = member.campaign, member.campaign.rules.training
    picked = list(practice_set(campaign.pk, _known(role)).select_related("song"))
    references = _references([one.song for one in picked], role)
    easy = sum(one.easy for one in picked)
    everyone = campaign.members.select_related("person").order_by("person__username")
    holders = [one for one in everyone if one.active and role in one.roles]
    return PracticeSet(
        role=role,
        started=role in campaign.trains,
        wanted=rules.songs,
        too_easy=easy > 0 and easy >= share_of(len(picked), rules.pass_share),
        songs=[
            SetSong(**dict(ref), easy=p.easy) for p, ref in zip(picked, references, strict=True)
        ],
        members=list(map(_trainee, progress_of_all(holders, role))),
    )


@endpoint(ADMINS)
def switch_training(member: Membership, role: str, body: Switch) -> None:
    """Starting makes trainees of those with no work in the role; stopping lets everyone work."""
    switch = sets.start if body.started else sets.stop
    switch(member.campaign, _known(role), acting=member.person)


@endpoint(ADMINS)
def practice_candidates(member: Membership, role: str, query: SongSearch) -> ReferenceSongPage:
    """The songs that could join the set."""
    picked = PracticeSong.objects.filter(campaign=member.campaign, role=_known(role))
    # As a subquery, so that the newest songs are read in order and not all of them sorted.
    songs = suitable(role).filter(Exists(songs_matching(member, query.q).filter(pk=OuterRef("pk"))))
    found, cursor = query.cut(songs.exclude(pk__in=picked.values("song")))
    return ReferenceSongPage(items=_references(found, role), next=cursor)


@endpoint(ADMINS)
def add_practice_song(member: Membership, role: str, body: SongChoice) -> None:
    sets.add(member.campaign, _known(role), body.song, acting=member.person)


@endpoint(ADMINS)
def remove_practice_song(member: Membership, role: str, number: int) -> None:
    """Answers to it stop counting in unfinished attempts. A set that is left empty stops."""
    sets.remove(member.campaign, _known(role), number, acting=member.person)


@endpoint(ADMINS)
def fill_practice_set(member: Membership, role: str) -> Filled:
    """Add the best references until the set has the policy's `training.songs`."""
    return Filled(added=sets.fill(member.campaign, _known(role), acting=member.person))


@endpoint(ADMINS)
def member_practice(member: Membership, role: str, id: int) -> Practice:
    """`id` is the person's, here and below."""
    progress = progress_of(member.campaign.members.get(person=id), _known(role))
    return _practice(progress, list(Attempt.objects.filter(member=progress.member, role=role)))


@endpoint(ADMINS)
def qualify(member: Membership, role: str, id: int) -> None:
    attempts.waive(member.campaign.members.get(person=id), _known(role), acting=member.person)


@endpoint(ADMINS)
def send_to_training(member: Membership, role: str, id: int) -> None:
    """Start a new attempt, for someone who has failed or is working."""
    subject = member.campaign.members.get(person=id)
    attempts.send_to_training(subject, _known(role), acting=member.person)


@endpoint(MEMBERS)
def my_practice(member: Membership) -> Practices:
    """The caller's latest attempt in each role."""
    own = [progress_of(member, role) for role in PRACTICE_KINDS if role in member.roles]
    return Practices(
        items=[_practice(one, [one.attempt] if one.attempt else []) for one in own if one.state]
    )


@endpoint(MEMBERS)
def practice_review(member: Membership, id: int) -> Review:
    """A practice answer beside its reference.

    An admin reads anyone's. The others read their own, until they start another attempt.
    """
    exercises = Exercise.objects.filter(attempt__member__campaign=member.campaign)
    exercise = exercises.select_related("attempt__member", "answer", "reference").get(pk=id)
    progress = progress_of(exercise.attempt.member, exercise.attempt.role)
    own = progress.member == member and progress.attempt == exercise.attempt
    if not (own or Role.ADMIN in member.roles):
        raise NotFound
    review = Review(**dict(_row(exercise, progress)), trainee=_trainee(progress))
    answer, reference = exercise.answer, exercise.reference
    if answer.role == Role.AMATEUR:
        review.description = DescriptionReview(
            questions=[q for q in answer.rules.questions if q.id in answer.data["fields"]],
            answer=answer.data,
            reference=reference.data if reference else {},
            rubric=rubric(answer),
        )
    elif reference:
        left, right = (StructureAnswer.model_validate(one.data) for one in (answer, reference))
        rules = answer.rules.structure
        found = segments(left, right, rules.time_tolerance_ms)
        review.structure = StructureReview(
            comparison=Comparison(left=left, right=right, segments=found),
            policy_id=answer.policy_id,
            share_right=share_right(left, right, rules.time_tolerance_ms),
            share_needed=rules.right_share,
        )
    return review


def _known(role: str) -> str:
    if role not in PRACTICE_KINDS:
        raise NotFound
    return role


def _references(songs: list[Song], role: str) -> list[ReferenceSong]:
    ids = {song.pk: song.structure_id for song in songs}
    if role == Role.AMATEUR:
        ids = dict(accepted_descriptions().filter(song__in=ids).reverse().values_list("song", "pk"))
    return [ReferenceSong(song=song_ref(song), reference_id=ids[song.pk]) for song in songs]


def _trainee(progress: Progress) -> Trainee:
    member = progress.member
    return Trainee(
        person=person_ref(member.person),
        group=member.group,
        role=progress.role,
        gated=progress.role in member.trainee,
        state=progress.state,
        attempt=progress.earlier + 1,
        size=progress.size,
        done=len(progress.counted),
        to_judge=progress.to_judge,
        judged=progress.judged,
        passed=progress.passes,
        needed=progress.needed,
        ended_at=progress.attempt.ended_at if progress.attempt else None,
    )


def _practice(progress: Progress, shown: list[Attempt]) -> Practice:
    exercises = Exercise.objects.filter(attempt__in=shown).order_by("pk")
    rows = [_row(one, progress) for one in exercises.select_related("song", "attempt", "scoring")]
    return Practice(**dict(_trainee(progress)), exercises=rows)


def _row(exercise: Exercise, progress: Progress) -> ExerciseRow:
    counted = exercise.counted
    if exercise.attempt == progress.attempt:
        counted = any(one.pk == exercise.pk for one in progress.counted)
    return ExerciseRow(
        id=exercise.pk,
        song=studied_ref(exercise.song),
        attempt=exercise.attempt.number,
        counted=counted,
        drawn=exercise.drawn,
        passed=exercise.passed,
        score=exercise.scoring.data if exercise.scoring else None,
    )
