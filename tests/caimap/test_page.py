import json
import re

from django.test import Client

from tests.recordings import LYRICS


def opening(worker, task):
    client = Client()
    if worker:
        client.force_login(worker.person)
    page = client.get(f"/tasks/{task['id']}").content.decode()
    found = re.search(r'<script id="opening".*?>(.*?)</script>', page)
    return found and json.loads(found[1])


def test_a_tasks_page_carries_the_task_as_text_and_only_for_its_holder(team):
    team.song(LYRICS.replace("河边的灯", "灯</script><b>"))
    holder, other = team.hire("professional"), team.hire("professional")
    task = holder.claim()
    assert "</script>" in task["song"]["title"]
    assert opening(holder, task) == {
        "me": holder.get("/api/me/"),
        "task": holder.get(f"/api/tasks/{task['id']}/"),
        "version": holder.get(f"/api/policies/{task['policy_id']}/"),
    }
    assert opening(other, task) is None
    assert opening(None, task) is None
    holder.release(task)
    assert opening(holder, task) is None
