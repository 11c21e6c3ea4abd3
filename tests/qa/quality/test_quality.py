from dataclasses import replace
from datetime import timedelta

import pytest
from django.db.models import Max
from django.utils import timezone

from annotation.models import Answer
from annotation.models.work import GOLD
from qa.models import Description
from qa.models.quality import FeedPlace
from qa.quality import pairs
from qa.quality.estimate import bad_share
from tests import answers
from tests.qa.quality.labelling import labelled
from tests.races import at_once
from tests.team import Team


def copy_of(answer, **changes):
    kept = ("campaign", "song", "person", "kind", "role", "track", "policy", "data")
    return Answer.objects.create(**{name: getattr(answer, name) for name in kept} | changes)


def test_agreement_is_counted_at_once_and_leads_to_its_pairs(team, time_machine):
    admin, songs = team.hire("admin"), team.songs(5)
    assert admin.get("quality/")["all_pairs"]["alpha"] is None
    one, other = team.annotate(answers.untouched, answers.untouched)
    today = timezone.localdate()
    time_machine.move_to(timezone.now() + timedelta(days=1))
    usual = labelled("verse", "chorus")
    for second in (usual, labelled("verse", "bridge"), labelled("intro"), answers.skip()):
        one.do("structure", usual)
        other.do("structure", second)
    for answer in songs[1].answers.all():
        copy_of(answer, track=GOLD)

    quality = admin.get("quality/")
    everything, edited = quality["all_pairs"], quality["edited_pairs"]
    assert (everything["pairs"], edited["pairs"], quality["one_skipped"]) == (4, 3, 1)
    assert everything["alpha"] > edited["alpha"]
    assert (edited["boundary_f1"], quality["behind"]) == (0.8, False)
    assert [(day["pairs"], day["alpha"]) for day in everything["days"]] == [
        (1, 1),
        (3, edited["alpha"]),
    ]
    half = edited["lines"] // 6
    assert edited["labels"][3]["beside"] == [half, 0, 0, half, half, 0, 0]
    assert Team("rock").hire("admin").get("quality/")["all_pairs"]["pairs"] == 0

    def listed(**query):
        found, page = [], {"next": None}
        while not found or page["next"]:
            cursor = {"before": page["next"]} if found else {}
            page = admin.get("quality/pairs/", limit=1, **query, **cursor)
            found += [songs.index(team.campaign.songs.get(key=page["items"][0]["song"]["id"]))]
        return found

    assert listed() == [3, 2, 0, 1]
    assert listed(worst="boundary_f1", untouched=False) == [3, 1, 2]
    assert listed(label="chorus") == [3, 2]
    assert listed(label="bridge", other="chorus") == [2]
    assert (listed(until=today), listed(skips=1)) == ([0], [4])
    sides = admin.get("quality/pairs/")["items"][0]["sides"]
    assert {side["submission"] for side in sides} == {a.pk for a in songs[3].answers.all()}


def test_a_late_commit_is_counted_and_two_schedulers_count_nothing_twice(team, time_machine):
    song, admin = team.structured()[0], team.hire("admin")
    first, second = song.answers.order_by("pk")
    last = Answer.objects.aggregate(last=Max("pk"))["last"]

    def add_pair(round, place):
        copy_of(first, pk=last + place, track=f"structure-{round}")
        copy_of(second, pk=last + place + 1, track=f"structure-{round}")

    add_pair(2, place=10)
    at_once(*[pairs.count_pairs] * 3)
    add_pair(3, place=4)

    def overtaken(ids):
        pairs.count_pairs()
        return pairs.FEED.study(ids)

    replace(pairs.FEED, study=overtaken).step()
    assert admin.get("quality/")["all_pairs"]["pairs"] == 3
    assert FeedPlace.objects.get(name="pairs").gaps
    time_machine.move_to(timezone.now() + timedelta(hours=2))
    pairs.count_pairs()
    assert not FeedPlace.objects.get(name="pairs").gaps


def test_the_estimate_follows_the_verdicts_as_they_stand(team):
    team.policy(lots={"size": 4, "sample_share": 0.25})
    team.songs(4, lyrics=None)
    admin, inspector = team.hire("admin"), team.hire("inspector")
    amateur, professional = team.hire("amateur"), team.hire("professional")
    assert admin.get("quality/")["descriptions"]["share"] is None

    for _ in range(4):
        amateur.do("description", answers.described)
    inspector.do("scoring", answers.scored(90))
    clean = admin.get("quality/")["descriptions"]
    assert (clean["share"], clean["high"], clean["unscored"]) == (0, 0.75, 3)

    for _ in range(4):
        professional.do("description", answers.described)
    scores = [inspector.do("scoring", answers.scored(n)) for n in (10, 10, 90, 90)]
    # Half of its samples would have passed, so it stands for one lot with two bad ones.
    both = bad_share(team.campaign)
    assert (both.bad, both.accepted, both.rejected) == (2, 6, 2)
    assert both.low < both.share == pytest.approx(1 / 3)
    quality = admin.get("quality/")
    assert (quality["amateur"], quality["professional"]["high"]) == (clean, 0)

    admin.submit(admin.post(f"submissions/{scores[0]}/check/"), answers.scored(90))
    both = admin.get("quality/")["descriptions"]
    assert (both["bad"], both["accepted"], both["rejected"]) == (1, 7, 1)

    (lot,) = admin.get("quality/lots/", holding="rejected")["items"]
    rejected = [one["submission"] for one in lot["descriptions"] if one["status"] == "rejected"]
    assert (lot["adds"], rejected) == (1, [Description.objects.get(status="rejected").pk])
    older = admin.get("quality/lots/", before=admin.get("quality/lots/", limit=1)["next"])
    assert older == admin.get("quality/lots/", role="amateur", holding="unscored")
    assert [one["person"]["id"] for one in older["items"]] == [amateur.id]
