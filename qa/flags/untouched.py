"""People who hardly ever change a suggestion. One untouched answer is often right."""

from collections.abc import Iterable, Iterator

from django.db.models import QuerySet

from annotation.lyrics.structure import Shape
from annotation.models import Answer
from qa.flags.fisher import chance_of_as_many
from qa.models.flags import Flag

RUN, LEAST_RUN, UNTOUCHED_FROM = 20, 10, 0.9  # of a person's latest structure answers
BASELINE = 1000  # of the campaign's
BY_CHANCE = 1e-4


class Habit(Shape):
    """How often a person left the suggestion as it was, and how often everyone else did."""

    untouched: int
    answers: int
    others_untouched: int
    others_answers: int

    @property
    def stands_out(self) -> bool:
        if self.answers < LEAST_RUN or self.untouched < UNTOUCHED_FROM * self.answers:
            return False
        others = self.others_untouched, self.others_answers
        return chance_of_as_many(self.untouched, self.answers, *others) < BY_CHANCE


def flags_of(work: QuerySet[Answer], campaign: int, people: Iterable[int]) -> Iterator[Flag]:
    """One for each untouched answer of a run that stands out."""
    structures = work.filter(campaign=campaign, kind="structure").order_by("-pk")
    everyone = list(structures.values_list("person", "untouched")[:BASELINE])
    for person in people:
        own = dict(structures.filter(person=person).values_list("pk", "untouched")[:RUN])
        others = [untouched for who, untouched in everyone if who != person]
        habit = Habit(
            untouched=sum(own.values()),
            answers=len(own),
            others_untouched=sum(others),
            others_answers=len(others),
        )
        if habit.stands_out:
            about = {"campaign_id": campaign, "person_id": person, "evidence": dict(habit)}
            for pk in filter(own.get, own):
                yield Flag(**about, answer_id=pk, signal=Flag.Signal.UNTOUCHED)
