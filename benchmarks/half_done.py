"""A large campaign that 200 people have worked on for a month, written in bulk."""

import json
from datetime import timedelta
from pathlib import Path
from random import Random

import time_machine
from django.db import connection
from django.db.models import Sum
from django.utils import timezone

from annotation import people
from annotation.campaigns import open_campaign, set_policy
from annotation.lexicon.growing import new_tag
from annotation.models import AuditEntry, Campaign, Cluster, Lyrics, Person, Role, Song, Tag
from annotation.tasks.claiming import claim
from annotation.tasks.submitting import submit
from benchmarks.bulk_rows import bulk_rows, columns_of, stamp
from benchmarks.invented_work import Workshop
from caimap.workflow import SWEEPS
from pipelines import jobs
from pipelines.intake.importing import import_files
from pipelines.intake.sources import sources_at
from pipelines.models import Analysis
from qa.models.quality import FeedPlace
from qa.settlement.periods import close_period
from qa.training import calibration, sets
from tests.answers import WORDS
from tests.browser.analysed import analyse
from tests.recordings import LYRICS, write_song

STAFF = {"professional": 120, "amateur": 60, "inspector": 19, "admin": 1}
TRAINEES = 5
GROUPS = ("北京", "上海", "Evening", "")
DAYS = 30
PERIODS = 3  # the last is still open
UNDER_WAY = 0.04  # the share of songs that have stopped at some step
MODEL = "embed-model"
NO_RESULT = {"result": None, "model": "", "key": "", "folder": ""}


def build(
    name: str, songs: int, folder: Path, done: float = 0.5, lines: int = 40
) -> dict[str, list[str]]:
    """Returns the people's tokens, by role. Every song has the same lines and recording."""
    start = timezone.now() - timedelta(DAYS)
    with time_machine.travel(start):
        budget = {"pay": {"budget_minor": songs * 1600}}
        campaign = set_policy(open_campaign(name), budget, acting=None)
        staff = {role: [_hire(campaign, role, n) for n in range(n)] for role, n in STAFF.items()}
        admin = staff[Role.ADMIN][0]
        pattern = _pattern(campaign, folder, admin, lines)
    shop = Workshop(pattern, {role: [p.pk for p in staff[role]] for role in staff}, Random(0))
    clusters = _clusters(campaign, songs)
    finished, begun = round(songs * done), min(songs, round(songs * (done + UNDER_WAY)))
    for day in range(DAYS + 1):  # the songs that nobody has begun come last
        numbers = range(begun * day // DAYS, begun * (day + 1) // DAYS if day < DAYS else songs)
        with bulk_rows() as shop.rows:
            for n, song in zip(numbers, _songs(shop, numbers, songs, clusters), strict=True):
                shop.now = start + timedelta(DAYS * min(1, n / begun))
                shop.work_on(song, 5 if n < finished else 1 + n % 4 if n < begun else 0)
        if 0 < day < DAYS and day % (DAYS // PERIODS) == 0:
            with time_machine.travel(start + timedelta(day + 1)):
                close_period(campaign, acting=admin)
    _coin_tags(campaign, songs // 5, shop.chance)
    _gather_statistics()
    return {role: list(map(people.issue_token, members)) for role, members in staff.items()}


def busy_campaign(name: str, songs: int, folder: Path, done: float, lines: int) -> Campaign:
    """With trainees, a calibration round and tasks in hand, once the scheduler has caught up.

    One that is there already is only brought up to date.
    """
    if not Campaign.objects.filter(name=name).exists():
        build(name, songs, folder, done, lines)
        _set_to_work(Campaign.objects.get(name=name))
    for sweep in SWEEPS:
        turns = None  # a feed's sweep stops after a few seconds
        while turns != (turns := FeedPlace.objects.aggregate(Sum("turn"))):
            sweep()
    _gather_statistics()
    for sweep in SWEEPS:  # what the first of them stored has aged meanwhile
        sweep()
    return Campaign.objects.get(name=name)


def _set_to_work(campaign: Campaign) -> None:
    for member in campaign.members.select_related("person")[::4]:
        claim(member.person)
    for role in (Role.PROFESSIONAL, Role.AMATEUR):
        sets.fill(campaign, role, acting=None)
        sets.start(campaign, role, acting=None)
    campaign.refresh_from_db()
    for n in range(TRAINEES):
        trainee = _hire(campaign, Role.PROFESSIONAL, STAFF[Role.PROFESSIONAL] + n)
        for _ in range(n + 1):
            part = claim(trainee)
            assert part
            submit(trainee, part.task_id, {"skip": ["poor_audio"]})
    calibration.start_round(campaign, acting=None)


def _gather_statistics() -> None:
    """As PostgreSQL's autovacuum would have by now."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("VACUUM ANALYZE")


def _hire(campaign: Campaign, role: str, n: int) -> Person:
    person = Person.objects.create(username=f"{role}-{n}")
    people.set_membership(campaign, person, [role], GROUPS[n % len(GROUPS)], acting=None)
    return person


def _pattern(campaign: Campaign, folder: Path, admin: Person, lines: int) -> Song:
    """One song that is really imported, analysed and exported."""
    lyrics = "".join(LYRICS.replace("[00:", f"[0{minute}:") for minute in range(lines // 10))
    import_files(campaign, sources_at(write_song(folder / "songs", "pattern", lyrics)))
    song = campaign.songs.select_related("lyrics").get()
    analyse(song)
    jobs.run(jobs.enqueue("export", campaign, admin, format="jsonl").pk)
    return song


def _clusters(campaign: Campaign, songs: int) -> list[Cluster]:
    count = round(songs**0.5)
    Campaign.objects.filter(pk=campaign.pk).update(clustered=True)
    common = {"campaign": campaign, "size": songs // count, "model": MODEL, "centre": b""}
    return Cluster.objects.bulk_create(
        Cluster(**common, number=n + 1, x=n % 20 * 40, y=n // 20 * 40) for n in range(count)
    )


def _songs(
    shop: Workshop, numbers: range, songs: int, clusters: list[Cluster]
) -> list[dict[str, object]]:
    """The first four in five have been analysed, and the rest only embedded."""
    rows, chance, pattern = shop.rows, shop.chance, shop.pattern
    song, lyrics = columns_of(pattern) | {"id": None}, columns_of(pattern.lyrics)
    analyses = [columns_of(one) | {"id": None} for one in pattern.analyses.all()]
    for one in analyses:
        if one["stage"] == "align":  # whole, these would be most of the database
            one["result"] = json.dumps({"lines": json.loads(one["result"])["lines"][:2]})
    imported = columns_of(AuditEntry.objects.get(song=pattern, action="song.imported"))
    made = []
    for n in numbers:
        own = {
            "key": f"song-{n}",
            "title": "".join(chance.choices(WORDS, k=5)),
            "artist": "".join(chance.choices(WORDS, k=3)),
            "digest": f"{n:064}",
            "duration_ms": 240_000,
            "rank": n / songs,
            "cluster_id": chance.choice(clusters).pk,
            "cluster_distance": chance.random(),
        }
        made.append(rows.add(Song, **song | own))
        of = {"song_id": made[-1]["id"]}
        rows.add(Lyrics, **lyrics | of)
        path = {"detail": f'{{"path": "song-{n}.mp3"}}', "words": f"song-{n}.mp3"}
        rows.add(AuditEntry, **imported | of | path | {"id": None})
        ended = stamp(pattern.created_at + timedelta(DAYS * min(1, n / songs / 0.8)))
        for one in analyses:
            row = rows.add(Analysis, **one | of | {"finished_at": ended, "key": own["digest"]})
            if one["stage"] != "embed" and n > 0.8 * songs:
                row |= NO_RESULT | {"state": "waiting", "finished_at": None}
            elif chance.random() < 0.002:
                row |= NO_RESULT | {"state": "failed", "error": "MemoryError"}
    return made


def _coin_tags(campaign: Campaign, count: int, chance: Random) -> None:
    dimensions = [question.id for question in campaign.rules.questions if "tags" in question.type]
    tags = (
        new_tag(
            campaign.pk,
            chance.choice(dimensions),
            "".join(chance.choices(WORDS, k=chance.randint(2, 4))),
            chance.choice([Tag.State.NEW, Tag.State.APPROVED]),
            int(chance.paretovariate(1)),
        )
        for _ in range(count)
    )
    Tag.objects.bulk_create(tags, ignore_conflicts=True)
