"""Notes from a task to the admin, and the replies."""

from django.db import transaction
from django.utils import timezone

from annotation.audit import audit
from annotation.models import Assignment, Feedback, Person


def report(person: Person, task_id: int, note: str) -> Feedback:
    task = Assignment.objects.select_related("task").get(task=task_id, person=person).task
    return Feedback.objects.create(
        campaign_id=task.campaign_id, person=person, task=task, note=note
    )


@transaction.atomic
def reply(feedback: Feedback, text: str, *, acting: Person) -> None:
    feedback.reply, feedback.replied_at = text, timezone.now()
    feedback.save(update_fields=["reply", "replied_at"])
    audit("feedback.replied", feedback.campaign, acting, feedback=feedback.pk, reply=text)
