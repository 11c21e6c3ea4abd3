"""A campaign in which a person comes to a gold task."""

from types import SimpleNamespace

from django.db import transaction

from annotation.tasks.leases import lease
from qa.gold import serving
from qa.models.gold import Probe
from tests.answers import careful, careless
from tests.copies import copy_song


def is_gold(task):
    return Probe.objects.filter(task=task["id"]).exists()


class Stage:
    """Two audited songs, plenty of others, and a person whose next task is gold."""

    def __init__(self, team, monkeypatch, planted):
        # Gold is drawn whenever the limit allows.
        monkeypatch.setattr(serving, "random", SimpleNamespace(random=lambda: 0.0))
        team.policy(structure={"audit_share": 1})
        self.gold = team.songs(2)
        team.annotate(times=2)
        self.inspector, self.admin = team.hire("inspector"), team.hire("admin")
        self.audits = [self.inspector.do("audit", careful) for _ in self.gold]
        team.policy(structure={"audit_share": 0}, gold={"share": 0.1, "planted_share": planted})
        copy_song(self.gold[0], 50)
        self.person, self.colleague = team.hire("professional"), team.hire("professional")
        self.team = team

    def reach_gold(self, answer=careful):
        while not is_gold(task := self.person.claim()):
            self.ordinary = task
            self.person.submit(task, answer)
        return task

    def colleagues_work(self, first=careful, second=careful):
        """On a song that the person has no part in."""
        pair = self.team.hire("professional"), self.team.hire("professional")
        [song] = copy_song(self.gold[0], 1)
        for one, answer in zip(pair, (first, second), strict=True):
            with transaction.atomic():
                seat = lease(song.tasks.get(state="open"), one.member).task
            one.submit(one.get(f"/api/tasks/{seat.pk}/"), answer)

    def colleagues_disagree(self):
        self.colleagues_work(careful, careless)
        self.inspector.do("arbitration", careful)
