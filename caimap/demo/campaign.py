"""A campaign with work waiting in every phase, brought there by scripted accounts."""

import tomllib
from datetime import timedelta
from importlib import resources
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.db import transaction
from django.utils import timezone

from annotation import feedback, people
from annotation.campaigns import open_campaign, set_policy
from annotation.lyrics.headers import section_header
from annotation.lyrics.reading import parse
from annotation.lyrics.rhyme import mark_rhymes
from annotation.lyrics.structure import Structure
from annotation.lyrics.suggestion import suggest
from annotation.models import Campaign, Membership, Role, Song, Task
from annotation.tasks.leases import lease
from annotation.tasks.submitting import submit
from caimap.demo.music import compose
from pipelines.intake.importing import import_files
from pipelines.intake.sources import sources_at
from qa.lots import close_lots
from qa.models import Lot
from qa.scores import description_under, rubric

LOGINS = {
    "professional": Role.PROFESSIONAL,
    "professional2": Role.PROFESSIONAL,
    "amateur": Role.AMATEUR,
    "inspector": Role.INSPECTOR,
    "admin": Role.ADMIN,
    "researcher": Role.RESEARCHER,
}
SCRIPTED = {"script-pro": Role.PROFESSIONAL, "script-amateur": Role.AMATEUR}
FILES = resources.files("caimap.demo")


def create() -> dict[str, str]:
    """Returns each login's password."""
    campaign = open_campaign("demo")
    passwords = {name: people.new_password() for name in LOGINS | SCRIPTED}
    for name, role in (LOGINS | SCRIPTED).items():
        person = people.create_person(name, passwords[name])
        people.set_membership(campaign, person, [role], acting=None)
    _Script(campaign, _import_songs(campaign)).play()
    return {name: passwords[name] for name in LOGINS}


def _import_songs(campaign: Campaign) -> dict[str, Structure]:
    """Returns each song's true structure, by ID."""
    truths: dict[str, Structure] = {}
    with TemporaryDirectory() as folder:
        for n, block in enumerate(FILES.joinpath("lyrics.txt").read_text("utf-8").split("# ")[1:]):
            key, (title, *rows) = f"demo-{n + 1:02}", block.strip().splitlines()
            sung = [row for row in rows if not section_header(row)]
            truth = truths[key] = suggest(parse("\n".join(rows)))
            labels = [section.label for section in truth.sections for _line in section.lines]
            starts = compose(list(zip(labels, sung, strict=True)), Path(folder, f"{key}.wav"))
            lrc = [f"[ti:{title}]", "[ar:CaiMAP]"]
            for line, start in zip(truth.lines(), starts, strict=True):
                line.start_ms = start
                lrc.append(f"[{start // 60_000:02}:{start % 60_000 / 1000:05.2f}]{line.text}")
            Path(folder, f"{key}.lrc").write_text("\n".join(lrc), "utf-8")
        import_files(campaign, sources_at(Path(folder)))
    return truths


class _Script:
    def __init__(self, campaign: Campaign, truths: dict[str, Structure]) -> None:
        self.campaign, self.truths = campaign, truths
        self.fields = tomllib.loads(FILES.joinpath("description.toml").read_text("utf-8"))

    def play(self) -> None:
        usual = self.campaign.rules.model_dump()
        songs = list(self.campaign.songs.order_by("-key"))
        for song in songs[:5]:
            self.chances(audit=1 if song == songs[4] else 0, check=1)
            self.annotate(song, "professional2")
            self.annotate(song, "script-pro")
        for song in songs[5:8]:
            self.annotate(song, "professional")
            self.annotate(song, "script-pro", slips=True)
        self.do(songs[5], "arbitration", "inspector", self.truths[songs[5].key].model_dump())
        self.annotate(songs[8], "script-pro")

        self.describe(songs[0], "amateur", "professional")
        for task in Task.objects.filter(kind="scoring").order_by("created_at"):
            points = rubric(description_under(task))
            self.do(task.song, "scoring", "inspector", {"points": points})
        self.describe(songs[1], "script-amateur", "script-pro")
        task = Task.objects.filter(song=songs[1], kind="description", role=Role.AMATEUR).get()
        feedback.report(
            self.member("script-amateur").person, task.pk, "这首歌的结尾是不是被截断了？"
        )
        set_policy(self.campaign, usual, acting=None)

    def chances(self, audit: float, check: float) -> None:
        shares = {
            "structure": {"audit_share": audit, "idle_audit_share": audit},
            "standing": {"spot_check_share": check},
        }
        set_policy(self.campaign, shares, acting=None)

    def member(self, name: str) -> Membership:
        return Membership.objects.get(campaign=self.campaign, person__username=name)

    def annotate(self, song: Song, name: str, *, slips: bool = False) -> None:
        structure = self.truths[song.key].model_copy(deep=True)
        if slips:
            first, last = structure.sections[0], structure.sections[-1]
            last.label, last.number = "bridge", None
            first.lines[-1].text = first.lines[-1].text[:-1] + "啊"
            first.lines[-1].pinyin[-1] = "a5"
            kept, gone = structure.sections[-2].lines[0], structure.sections[-2].lines.pop(1)
            kept.text, kept.pinyin = f"{kept.text} {gone.text}", [*kept.pinyin, None, *gone.pinyin]
            mark_rhymes(structure)
        self.do(song, "structure", name, structure.model_dump(), hasty=slips)

    def describe(self, song: Song, *names: str) -> None:
        for name in names:
            asked = self.campaign.rules.questions_for(
                self.member(name).roles[0], instrumental=False
            )
            self.do(song, "description", name, {"fields": {q.id: self.fields[q.id] for q in asked}})
        close_lots(Lot.objects.all())

    @transaction.atomic
    def do(
        self, song: Song, kind: str, name: str, answer: dict[str, Any], hasty: bool = False
    ) -> None:
        member = self.member(name)
        tasks = Task.objects.filter(song=song, kind=kind, state=Task.State.OPEN)
        part = lease(tasks.filter(role=member.roles[0]).earliest("created_at"), member)
        part.listening_since = timezone.now() - timedelta(minutes=5)
        if not hasty:
            part.claimed_at = part.listening_since
        part.save()
        submit(member.person, part.task_id, answer)
