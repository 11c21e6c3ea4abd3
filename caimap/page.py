"""The browser application's one page."""

from django.conf import settings
from django.core.exceptions import ObjectDoesNotExist
from django.http import HttpRequest, HttpResponse
from django.utils.html import json_script
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe
from pydantic_core import to_jsonable_python

from annotation.models import Person
from annotation.refusals import Refused
from caimap.api import accounts, aids, tasks


@require_safe
@never_cache
@ensure_csrf_cookie
def application(request: HttpRequest, task: str | None = None) -> HttpResponse:
    page = (settings.PACKAGE / "static/app/index.html").read_text("utf-8")
    if task and request.user.is_authenticated:
        page = page.replace("</body>", f"{_opening(request.user, int(task))}</body>")
    return HttpResponse(page)


def _opening(person: Person, task_id: int) -> str:
    """What a task's screen would ask for first, which saves it two round trips."""
    try:
        task = tasks.task.function(person, task_id)
    except (ObjectDoesNotExist, Refused):  # the screen asks, and shows the refusal
        return ""
    version = aids.policy_version.function(person, task.policy_id)
    opening = {"me": accounts.me.function(person), "task": task, "version": version}
    return json_script(to_jsonable_python(opening), "opening")
