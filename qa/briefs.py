"""What the holder of each kind of task is shown. No brief names a person."""

from typing import Any

from annotation.answers.description import DescriptionAnswer, FieldAnswer
from annotation.answers.structure import StructureAnswer
from annotation.lyrics.structure import Shape, Suggestion
from annotation.models import Answer, Assignment, Song
from annotation.tasks.listening import clock
from qa.arbitration import pair_of
from qa.comparison import Segment, segments
from qa.rulings import Ruling
from qa.scores import Score, description_under, rubric


class Comparison(Shape):
    left: StructureAnswer
    right: StructureAnswer
    segments: list[Segment]


def structure(part: Assignment) -> dict[str, Any]:
    suggestion = Suggestion.model_validate(part.song.lyrics.suggestion)
    return {"answer": StructureAnswer(sections=suggestion.sections), "suggestion": suggestion}


def ruling(part: Assignment) -> dict[str, Any]:
    return ruling_on(part.song, pair_of(part.song, part.track), part.task.subject)


def ruling_on(song: Song, pair: list[Answer], earlier: Answer | None) -> dict[str, Any]:
    left, right = (StructureAnswer.model_validate(one.data) for one in pair)
    tolerance = pair[0].rules.structure.time_tolerance_ms
    checked = earlier and Ruling.model_validate(earlier.data)
    return {
        "answer": checked or Ruling(sections=left.sections, skip=left.skip),
        "suggestion": song.lyrics.suggestion,
        "comparison": Comparison(left=left, right=right, segments=segments(left, right, tolerance)),
        "checked_ruling": checked,
    }


def description(part: Assignment) -> dict[str, Any]:
    questions = part.rules.questions_for(part.task.role, instrumental=part.song.instrumental)
    return {
        "answer": DescriptionAnswer(fields={question.id: FieldAnswer() for question in questions}),
        "lyrics": part.song.current_lyrics,
        "questions": questions,
        "listening": clock(part),
    }


def scoring(part: Assignment) -> dict[str, Any]:
    answer = description_under(part.task)
    subject = part.task.subject
    checked = Score.model_validate(subject.data) if subject and subject != answer else None
    return {
        "answer": checked or Score(),
        "lyrics": part.song.current_lyrics,
        "questions": answer.rules.questions_for(answer.role, instrumental=part.song.instrumental),
        "marking": {
            "description": answer.data,
            "role": answer.role,
            "rubric": rubric(answer),
            "pass_score": answer.rules.lots.pass_score,
        },
        "checked_score": checked,
    }
