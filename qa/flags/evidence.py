"""What a flag rests on, as an admin is shown it."""

from collections.abc import Iterator, Sequence

from pydantic import Field
from rapidfuzz.distance import Indel

from annotation.lyrics.structure import Shape
from annotation.models import Answer
from annotation.questionnaire import Wording
from qa.flags import haste
from qa.flags.likeness import Match
from qa.flags.untouched import Habit
from qa.models.flags import Flag

LEAST_RUN = 2  # one character in common is chance


class TextPiece(Shape):
    text: str
    shared: bool


class QuotedText(Shape):
    answer: int | None = Field(description="Null for the machine's theme.")
    song: str
    question: Wording | None
    pieces: list[TextPiece]


class AlikeTexts(Shape):
    likeness: float
    own: QuotedText
    other: QuotedText


class FlagEvidence(Shape):
    times: haste.Times
    habit: Habit | None
    texts: list[AlikeTexts]


def evidence_for(flags: Sequence[Flag]) -> list[FlagEvidence]:
    matches = [list(map(Match.model_validate, flag.evidence.get("matches", []))) for flag in flags]
    cited = {match.other_answer for found in matches for match in found if match.other_answer}
    wanted = Answer.objects.filter(pk__in={flag.answer_id for flag in flags} | cited)
    answers = haste.with_claims(wanted.select_related("song")).in_bulk()
    evidence = []
    for flag, found in zip(flags, matches, strict=True):
        answer = answers[flag.answer_id]
        held = answer.claimed_at and answer.created_at - answer.claimed_at
        times = haste.times_of(
            answer.kind, answer.signals, answer.song.duration_ms, held, answer.rules.flags
        )
        habit = Habit(**flag.evidence) if flag.signal == Flag.Signal.UNTOUCHED else None
        theme = flag.evidence.get("theme", "")
        texts = [_beside(match, answer, answers.get(match.other_answer), theme) for match in found]
        evidence.append(FlagEvidence(times=times, habit=habit, texts=texts))
    return evidence


def _beside(match: Match, answer: Answer, source: Answer | None, theme: str) -> AlikeTexts:
    own = answer.data["fields"][match.field]["text"]
    other = source.data["fields"][match.other_field]["text"] if source else theme
    runs = [run for run in Indel.opcodes(own, other).as_matching_blocks() if run.size >= LEAST_RUN]
    return AlikeTexts(
        likeness=match.likeness,
        own=_quote(answer, match.field, _pieces(own, [(run.a, run.size) for run in runs])),
        other=_quote(source, match.other_field, _pieces(other, [(r.b, r.size) for r in runs])),
    )


def _quote(answer: Answer | None, field: str, pieces: Iterator[TextPiece]) -> QuotedText:
    written = [piece for piece in pieces if piece.text]
    if answer is None:
        return QuotedText(answer=None, song="", question=None, pieces=written)
    label = next(question.label for question in answer.rules.questions if question.id == field)
    song = answer.song.title or answer.song.key
    return QuotedText(answer=answer.pk, song=song, question=label, pieces=written)


def _pieces(text: str, runs: list[tuple[int, int]]) -> Iterator[TextPiece]:
    done = 0
    for start, size in runs:
        yield TextPiece(text=text[done:start], shared=False)
        done = start + size
        yield TextPiece(text=text[start:done], shared=True)
    yield TextPiece(text=text[done:], shared=False)
