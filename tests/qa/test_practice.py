from functools import partial

import pytest

from annotation.models import Answer, Assignment, Song, Task
from annotation.tasks.leases import lapse
from pipelines.export.formats import write_path
from pipelines.intake.importing import import_files
from pipelines.intake.sources import sources_at
from qa.models import Description
from qa.training.sets import review_sets
from tests.answers import careful, careless, described, nearly, scored, skip, untouched
from tests.practice import described_songs, start_set
from tests.races import at_once
from tests.recordings import write_wav
from tests.team import Team

PRO, AMATEUR = "training/professional/", "training/amateur/"


def own(worker):
    [practice] = worker.get("me/practice/")["items"]
    return practice


def refusal(worker, method, path, **body):
    return worker.request(method, path, body).json()["code"]


def gated(worker, kind):
    return worker.request("post", "/api/tasks/claim/", {"kind": kind}).status_code == 403


def test_professionals_see_each_reference_after_their_answer_and_qualify_by_score(team):
    admin, idle = team.hire("admin"), team.hire("professional")
    easy = team.song()
    team.annotate(untouched, untouched)
    hard = team.songs(3)
    veteran, _ = team.annotate(careless, careless, times=3)
    unsettled = team.song()
    team.policy(training={"songs": 3})
    assert refusal(admin, "put", PRO, started=True) == "no_songs"
    assert refusal(admin, "post", PRO + "songs/", song=unsettled.pk) == "invalid"
    start_set(admin, "professional")
    assert [one["song"]["number"] for one in admin.get(PRO)["songs"]] == [s.pk for s in hard]
    assert [one["song"]["number"] for one in admin.get(PRO + "candidates/")["items"]] == [easy.pk]

    newcomer = team.hire("professional")
    assert [gated(one, "structure") for one in (idle, newcomer, veteran)] == [True, True, False]
    assert newcomer.get("waiting/")["by_kind"] == {"structure_practice": 3}
    task = newcomer.claim()
    assert task["kind"] == "structure_practice"
    assert "啦" not in str(task) + str(own(newcomer))
    wrong = newcomer.submit(task, untouched)
    review = newcomer.get(f"practice/{wrong}/")
    assert (review["passed"], review["trainee"]["done"], review["trainee"]["needed"]) == (
        False,
        1,
        2,
    )
    segments = review["structure"]["comparison"]["segments"]
    assert sum("words" in segment["aspects"] for segment in segments) == 4
    assert refusal(idle, "get", f"practice/{wrong}/") == "not_found"
    heard = [one.request("get", review["song"]["peaks_url"]) for one in (newcomer, idle)]
    assert [response.status_code for response in heard] == [200, 404]
    heard[0].close()

    # A task that was released or has lapsed comes back to the same person.
    released, lapsed = newcomer.claim(), newcomer.claim()
    assert newcomer.claim() is None
    newcomer.release(released)
    lapse(Assignment.objects.filter(task=lapsed["id"]))
    for expected in (lapsed, released):
        assert newcomer.claim()["id"] == expected["id"]
        newcomer.submit(expected, careless)
    assert (own(newcomer)["state"], newcomer.earned) == ("passed", 0)
    assert newcomer.claim()["kind"] == "structure"

    first = [idle.do("structure_practice", answer) for answer in (careless, nearly, skip())]
    assert (own(idle)["state"], idle.claim(), gated(idle, "structure")) == ("failed", None, True)
    admin.post(f"{PRO}people/{idle.id}/attempts/")
    assert (own(idle)["attempt"], own(idle)["exercises"]) == (2, [])
    assert refusal(idle, "get", f"practice/{first[0]}/") == "not_found"
    seen = admin.get(f"{PRO}people/{idle.id}/")["exercises"]
    assert [one["passed"] for one in seen] == [True, False, False]
    held = idle.claim()
    admin.post(f"{PRO}people/{idle.id}/qualify/")
    assert (own(idle)["state"], gated(idle, "structure")) == ("waived", False)
    assert idle.try_submit(held, careless).json()["code"] == "lost"

    # Nobody practises on a song that they have worked on.
    assert refusal(admin, "post", f"{PRO}people/{veteran.id}/attempts/") == "no_songs"
    admin.post(PRO + "songs/", song=easy.pk)
    admin.post(f"{PRO}people/{veteran.id}/attempts/")
    assert (gated(veteran, "structure"), own(veteran)["size"]) == (True, 1)
    assert veteran.claim()["song"]["number"] == easy.pk
    for song in hard:
        admin.call("delete", f"{PRO}songs/{song.pk}/")
    assert admin.get(PRO)["too_easy"]
    references = Song.objects.filter(pk__in=[s.pk for s in hard])
    assert set(references.values_list("structure__kind", "use")) == {("structure", "practice")}


def test_a_set_that_shrinks_or_stops_strands_nobody(team):
    admin, songs = team.hire("admin"), team.structured(3)
    start_set(admin, "professional")
    ahead, behind, failing = (team.hire("professional") for _ in range(3))
    ahead.do("structure_practice", careful)
    failing.do("structure_practice", skip())
    held = [ahead.claim(), ahead.claim()]
    admin.call("delete", f"{PRO}songs/{songs[1].pk}/")
    assert ahead.try_submit(held[0], careful).json()["code"] == "lost"
    admin.post(f"songs/{songs[2].pk}/reopen/", part="structure")
    assert ahead.get(f"practice/{ahead.submit(held[1], skip())}/")["counted"] is False
    review_sets()
    assert [own(one)["state"] for one in (ahead, behind, failing)] == [
        "passed",
        "practising",
        "failed",
    ]
    assert Song.objects.get(pk=songs[1].pk).use == ""

    behind.release(behind.claim())
    admin.put(PRO, started=False)
    assert not any(gated(one, "structure") for one in (behind, failing, team.hire("professional")))
    assert not Task.objects.filter(kind="structure_practice", state__in=Task.LIVE).exists()
    admin.put(PRO, started=True)
    assert [gated(one, "structure") for one in (ahead, behind, failing)] == [False, True, True]

    admin.post(f"songs/{songs[0].pk}/exclude/", reasons=["poor_audio"])
    assert behind.claim()["kind"] == "description"
    review_sets()
    assert (admin.get(PRO)["started"], gated(failing, "structure")) == (False, False)


def test_a_sample_of_an_amateurs_practice_is_scored_and_widened_after_a_fail(team):
    admin, inspector = team.hire("admin"), team.hire("inspector")
    described_songs(team, admin, 7)
    team.policy(training={"sample_share": 0.2})
    start_set(admin, "amateur")
    good, shaky, poor = (team.hire("amateur") for _ in range(3))
    task = good.claim()
    assert good.try_submit(task, described).json()["fields"].keys() == {"listening"}
    good.release(task)

    def practise(trainee, *totals):
        answers = [trainee.do("description_practice", described) for _ in range(7)]
        assert (own(trainee)["state"], gated(trainee, "description")) == ("scoring", True)
        assert inspector.get("waiting/")["by_kind"]["practice_scoring"] == 2
        for total in totals:
            inspector.do("practice_scoring", scored(total))
        assert inspector.claim("practice_scoring") is None
        return answers

    review = good.get(f"practice/{practise(good, 60, 90)[0]}/")["description"]
    assert review["reference"]["fields"]["impression"]["text"].startswith("参考")
    assert not review["answer"]["fields"]["impression"]["text"].startswith("参考")
    practise(shaky, 90, 59, 59, 90, 90, 90)
    practise(poor, 10, 90, 10, 90, 10, 90)
    assert [own(one)["state"] for one in (good, shaky, poor)] == ["passed", "passed", "failed"]
    reasons = [one["score"]["reason"] for one in own(poor)["exercises"] if one["passed"] is False]
    assert reasons == ["写得太空泛"] * 3
    assert (inspector.earned, poor.earned, Description.objects.count()) == (1400, 0, 7)


@pytest.mark.parametrize("raw", ["kept", "missing"])
def test_imported_labels_are_a_reference_and_never_the_starting_point(team, tmp_path, raw):
    song = team.song()
    team.annotate(*[lambda task: {"sections": [_as_one_bridge(task)]}] * 2)
    team.policy(lots={"size": 1, "sample_share": 0})
    for role in ("amateur", "professional"):
        team.hire(role).do("description", described)
    write_path(team.campaign, "muchin", tmp_path, lambda done, total: None)
    write_wav(tmp_path / "bm-data" / song.key / f"{song.key}_src.wav", 0.2)
    if raw == "missing":
        (tmp_path / "bm-data" / song.key / "raw_lyric").unlink()
    other = Team("imported")
    assert import_files(other.campaign, sources_at(tmp_path)).added == 1
    start_set(other.hire("admin"), "professional")
    trainee = other.hire("professional")
    task = trainee.claim()
    assert len(task["answer"]["sections"]) > 1
    review = trainee.get(f"practice/{trainee.submit(task, untouched)}/")
    assert review["passed"] is False
    assert [one["label"] for one in review["structure"]["comparison"]["right"]["sections"]] == [
        "bridge"
    ]
    assert Answer.objects.get(pk=review["id"]).paid is False


def _as_one_bridge(task):
    lines = [line for section in task["suggestion"]["sections"] for line in section["lines"]]
    return {"label": "bridge", "lines": lines}


def test_claims_and_answers_at_the_same_moment_finish_the_set_once(team):
    admin = team.hire("admin")
    described_songs(team, admin, 3)
    start_set(admin, "amateur")
    trainee = team.hire("amateur")
    tasks = at_once(*[trainee.claim] * 3)
    assert len({task["song"]["number"] for task in tasks}) == 3
    for task in tasks:
        trainee.listen(task)
    at_once(*[partial(trainee.try_submit, task, described) for task in tasks])
    assert own(trainee)["done"] == 3
    assert Task.objects.filter(kind="practice_scoring").count() == 1
