import re
from datetime import UTC, datetime

import time_machine

from annotation.audit import audit
from tests.processes import ROOT
from tests.team import Team


def test_the_log_is_searched_by_any_mix_of_filters(team):
    song, other_song = team.songs(2)
    admin, worker, rock = team.hire("admin"), team.hire("amateur"), Team("rock")
    # Days end at 16:00 UTC. The entries are written out of their order in time.
    for day, hour, about, actor, action, detail in [
        (2, 16, song, admin, "x.third", {"person": worker.id, "reason": "Straße 100% 补发"}),
        (1, 15, song, worker, "x.first", {"person": worker.id}),
        (1, 16, other_song, worker, "x.second", {"tags": ["温柔", "补发"]}),
        (1, 16, team.campaign, None, "x.second", {"count": 100}),
        (1, 16, rock.campaign, worker, "x.elsewhere", {"person": worker.id, "reason": "补发"}),
    ]:
        with time_machine.travel(datetime(2020, 3, day, hour, tzinfo=UTC), tick=False):
            audit(action, about, actor and actor.person, **detail)

    def found(**filters):
        """One entry a page, to follow every cursor."""
        page, actions = {"next": None}, []
        while page["next"] or not actions:
            cursor = {"before": page["next"]} if page["next"] else {}
            page = admin.get("audit/", **{"until": "2020-12-31"} | filters | cursor, limit=1)
            actions += [entry["action"][2:] for entry in page["items"]] or [""]
        return " ".join(actions)

    assert found() == "third second second first"
    assert found(person=worker.id) == "third second first"
    assert found(person=admin.id) == "third"
    assert found(song=song.pk) == "third first"
    assert found(action="x.second") == "second second"
    assert found(since="2020-03-02", until="2020-03-02") == "second second"
    assert found(q="补发") == "third second"
    assert found(q=" 补发 STRASSE") == found(q="%") == "third"
    assert found(q="补发", person=worker.id, song=song.pk, action="x.third") == "third"
    assert found(q="_") == found(q="reason") == found(song=song.pk, action="x.second") == ""

    (imported,) = admin.get("audit/", q=song.key)["items"]
    assert (imported["action"], imported["song"]["id"]) == ("song.imported", song.key)
    used = ["member.set", "policy.set", "song.imported", "x.first", "x.second", "x.third"]
    assert admin.get("audit/actions/")["items"] == used
    for day in ("9999-12-31", "0001-01-01", "soon"):
        assert admin.request("get", "audit/", {"until": day}).status_code == 400


def test_every_action_that_is_named_where_it_is_audited_has_words():
    apps = ("annotation", "qa", "pipelines", "caimap")
    source = "".join(f.read_text("utf-8") for app in apps for f in (ROOT / app).rglob("*.py"))
    actions = set(re.findall(r'(?:audit\w*\(\s*|action ?= ?)"(\w+\.\w+)"', source))
    words = (ROOT / "frontend/src/admin/audit/actions.ts").read_text("utf-8")
    assert {"task.submitted", "song.imported", "statement.paid"} <= actions
    assert {action for action in actions if f'"{action}"' not in words} == set()
