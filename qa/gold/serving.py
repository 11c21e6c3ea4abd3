"""Giving a person a settled song in place of the structure task that they claimed."""

import random
from fractions import Fraction
from typing import Any

from django.db.models import Exists, OuterRef

from annotation.answers.structure import StructureAnswer
from annotation.lyrics.structure import HEADERS, Structure, Suggestion
from annotation.models import Answer, Assignment, Membership, Song, Task
from annotation.models.work import GOLD
from annotation.tasks.eligibility import Queue, count_open
from annotation.tasks.leases import lease
from annotation.tasks.opening import new_task
from qa.gold.planting import plant
from qa.gold.references import usable
from qa.models.gold import Probe

# People are told exactly how many tasks wait only below this, where a gold one would show.
FEWEST_WAITING = 10
IDLE_RUN = 5


def instead(twin: Task, member: Membership) -> Assignment | None:
    rules = member.campaign.rules
    # Twice the share is drawn and the limit trims it, so that no place in a run is ever certain.
    if random.random() >= 2 * rules.gold.share:
        return None
    own = {"campaign": member.campaign_id, "person": member.person_id}
    answers = Answer.objects.filter(kind="structure", **own)
    if Probe.objects.filter(**own).count() + 1 > Fraction(str(rules.gold.share)) * answers.count():
        return None
    song = _unknown_song(member, near=twin.song_id)
    if song is None or song.structure is None or _few_wait(member, twin):
        return None

    suggestion, planted = Suggestion.model_validate(song.lyrics.suggestion), None
    if HEADERS not in (suggestion.model, newer := twin.song.lyrics.suggestion["model"]):
        suggestion.model = newer  # an older model's name would date it
    idle = all(answers.order_by("-pk").values_list("untouched", flat=True)[:IDLE_RUN])
    if rules.gold.planted_share and (idle or random.random() < rules.gold.planted_share):
        reference = Structure.model_validate(song.structure.data)
        planted = plant(suggestion, reference, rules.structure)
    task = new_task(song, GOLD, twin.role, GOLD)
    task.save()
    Probe.objects.create(
        task=task,
        campaign_id=member.campaign_id,
        person_id=member.person_id,
        song=song,
        twin=twin,
        reference=song.structure,
        plant=planted and planted.model_dump(),
        suggestion=suggestion.model_dump(mode="json"),
    )
    return lease(task, member)


def _unknown_song(member: Membership, near: int) -> Song | None:
    """The claim holds another song already, so it must not wait for this one."""
    part = Assignment.objects.filter(song=OuterRef("pk"), person=member.person_id)
    songs = usable(member.campaign).filter(~Exists(part))
    songs = songs.select_for_update(skip_locked=True, no_key=True).order_by("pk")
    return songs.filter(pk__gt=near).first() or songs.last()


def _few_wait(member: Membership, twin: Task) -> bool:
    queue = Queue(member.campaign_id, twin.kind, twin.role)
    return count_open(member.person_id, queue, FEWEST_WAITING + 1) <= FEWEST_WAITING


def roughly(count: int) -> int:
    """Rounded down to its first digit."""
    return count - count % int(FEWEST_WAITING ** (len(str(count)) - 1))


def brief(part: Assignment) -> dict[str, Any]:
    suggestion = Suggestion.model_validate(part.task.probe.suggestion)
    return {"answer": StructureAnswer(sections=suggestion.sections), "suggestion": suggestion}
