"""A campaign with songs and people, who work through the HTTP API as scripts do."""

from datetime import timedelta
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from django.db.models import F
from django.test import Client
from django.utils import timezone

from annotation import people
from annotation.campaigns import open_campaign, set_policy
from annotation.models import Assignment, Membership, Task
from pipelines.intake.importing import import_files
from pipelines.intake.sources import sources_at
from tests import answers
from tests.recordings import LYRICS, write_song

PASSWORD = "river-lamp-7741"
_numbers = count(1)


class Worker:
    """A member. A path with no leading slash is under `/api/campaigns/<theirs>/`."""

    def __init__(self, member):
        self.person, self.campaign = member.person, member.campaign
        self.id, self.username = self.person.pk, self.person.username
        self.token = people.issue_token(self.person)
        self.client = Client(headers={"Authorization": f"Token {self.token}"})

    @property
    def member(self):
        return Membership.objects.get(person=self.person, campaign=self.campaign)

    def request(self, method, path, body=None, **options):
        if not path.startswith("/"):
            path = f"/api/campaigns/{self.campaign.name}/{path}"
        if method != "get":
            options.setdefault("content_type", "application/json")
        return getattr(self.client, method)(path, body or {}, **options)

    def call(self, method, path, body=None):
        response = self.request(method, path, body)
        assert response.status_code in (200, 204), response.content.decode()
        return response.json() if response.status_code == 200 else None

    def get(self, path, **query):
        return self.call("get", path, query)

    def post(self, path, **body):
        return self.call("post", path, body)

    def put(self, path, **body):
        return self.call("put", path, body)

    def claim(self, kind=None):
        return self.post("/api/tasks/claim/", kind=kind, campaign=self.campaign.name)

    def listen(self, task, seconds=3600):
        """Start the listening clock as if `seconds` ago."""
        self.post(f"/api/tasks/{task['id']}/listen/")
        since = timezone.now() - timedelta(seconds=seconds)
        Assignment.objects.filter(task=task["id"], person=self.id).update(listening_since=since)

    def try_submit(self, task, answer):
        """`answer` is an object, or a function of the task such as those of `tests.answers`."""
        answer = answer(task) if callable(answer) else answer
        return self.request("post", f"/api/tasks/{task['id']}/submit/", {"answer": answer})

    def submit(self, task, answer):
        if task["listening"]:
            self.listen(task)
        response = self.try_submit(task, answer)
        assert response.status_code == 200, response.content.decode()
        return response.json()["answer_id"]

    def do(self, kind, answer):
        """Claim and submit one task. Returns the answer's ID."""
        task = self.claim(kind)
        assert task, f"no {kind} task is waiting for {self.username}"
        return self.submit(task, answer)

    def release(self, task, **body):
        self.post(f"/api/tasks/{task['id']}/release/", **body)

    @property
    def earned(self):
        return self.get("/api/me/earnings/")["total_minor"]


class Team:
    """Nothing is left to chance: no audit, spot check or gold is drawn unless a test asks."""

    def __init__(self, name="pop"):
        self.campaign = open_campaign(name)
        self.policy(
            structure={"audit_share": 0, "idle_audit_share": 0},
            standing={"spot_check_share": 0},
            gold={"share": 0},
        )

    def policy(self, **changes):
        self.campaign = set_policy(self.campaign, changes, acting=None)

    def hire(self, *roles, name=None, group=None):
        person = people.create_person(name or f"{roles[0]}-{next(_numbers)}", PASSWORD)
        return self.enrol(person, *roles, group=group)

    def enrol(self, person, *roles, group=None):
        return Worker(people.set_membership(self.campaign, person, roles, group, acting=None))

    def songs(self, number, lyrics=LYRICS, seconds=0.2):
        """Import songs, to be handed out in order. With `lyrics=None` they are instrumental."""
        keys = [f"song-{next(_numbers):05}" for _ in range(number)]
        with TemporaryDirectory() as folder:
            for key in keys:
                write_song(Path(folder), key, lyrics, seconds)
            report = import_files(self.campaign, sources_at(Path(folder)), instrumental=True)
        assert report.added == number, report
        self.campaign.songs.filter(key__in=keys).update(rank=-1.0 / F("pk"))
        Task.objects.filter(song__key__in=keys).update(rank=-1.0 / F("song"))
        return list(self.campaign.songs.filter(key__in=keys).order_by("key"))

    def song(self, lyrics=LYRICS, seconds=0.2):
        return self.songs(1, lyrics, seconds)[0]

    def annotate(self, first=answers.careful, second=answers.careful, times=1):
        """Two new professionals answer the waiting songs. Returns them."""
        pair = self.hire("professional"), self.hire("professional")
        for _ in range(times):
            pair[0].do("structure", first)
            pair[1].do("structure", second)
        return pair

    def structured(self, number=1, **options):
        """Songs that wait for their descriptions."""
        songs = self.songs(number, **options)
        self.annotate(times=number)
        return songs
