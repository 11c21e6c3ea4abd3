import pytest

from annotation.models import Task
from qa import arbitration
from qa.models import LedgerEntry
from tests.answers import careful, careless, described, skip, untouched


@pytest.mark.parametrize(
    ("answer", "draw", "audited"),
    [
        (careful, 0.049, True),
        (careful, 0.051, False),
        (untouched, 0.199, True),
        (untouched, 0.201, False),
        (skip(), 0.199, True),
        (skip(), 0.201, False),
    ],
)
def test_one_agreement_in_twenty_is_audited_and_one_idle_one_in_five(
    team, monkeypatch, answer, draw, audited
):
    team.policy(structure={"audit_share": 0.05, "idle_audit_share": 0.2})
    monkeypatch.setattr(arbitration.random, "random", lambda: draw)
    team.song()
    team.annotate(answer, answer)
    assert Task.objects.filter(kind="audit").exists() == audited


@pytest.fixture
def audited(team):
    team.policy(structure={"audit_share": 1, "idle_audit_share": 1})
    return team.song()


def test_the_earlier_of_two_agreeing_answers_is_final(team):
    song, (first, _second) = team.song(), team.annotate()
    song.refresh_from_db()
    assert song.structure.person == first.person


def test_an_upheld_agreement_keeps_its_pay(team, audited):
    pair, inspector = team.annotate(), team.hire("inspector")
    inspector.do("audit", careful)
    assert [one.earned for one in (*pair, inspector)] == [280, 280, 140]


def test_an_overturned_agreement_corrects_data_and_pay_with_new_entries(team, audited):
    pair, inspector = team.annotate(careless, careless), team.hire("inspector")
    ruling = inspector.do("audit", careful)
    audited.refresh_from_db()
    assert audited.structure_id == ruling
    entries = LedgerEntry.objects.filter(person=pair[0].id).order_by("pk")
    assert list(entries.values_list("reason", "amount_minor")) == [
        ("pay", 280),
        ("correction", -252),
    ]
    assert pair[0].get("me/submissions/")["items"][0]["corrected"]


def test_an_overturned_skip_brings_the_song_back(team, audited):
    pair = team.annotate(skip(), skip())
    team.hire("inspector").do("audit", careful)
    assert [one.earned for one in pair] == [0, 0]
    assert team.hire("amateur").claim()["song"]["id"] == audited.key


def test_description_pay_survives_a_later_change_to_the_structure(team, audited):
    team.annotate()
    team.policy(lots={"size": 1, "sample_share": 0})
    done, writing = team.hire("amateur"), team.hire("professional")
    done.do("description", described)
    task = writing.claim("description")
    team.hire("inspector").do("audit", skip())
    writing.submit(task, described)
    audited.refresh_from_db()
    assert (audited.phase, done.earned, writing.earned) == ("excluded", 340, 450)
