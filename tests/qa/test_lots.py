from datetime import timedelta

import pytest
from django.utils import timezone

from annotation.models import Task
from qa.lots import close_due_lots, stop_passing_over
from qa.models import Description, Lot
from tests.answers import described, scored


def write(team, number, role="amateur"):
    team.songs(number, lyrics=None)
    writer = team.hire(role)
    for _ in range(number):
        writer.do("description", described)
    return writer


def waiting():
    return Task.objects.filter(kind="scoring", state="open").count()


def score_all(inspector, total):
    done = 0
    while task := inspector.claim("scoring"):
        inspector.submit(task, scored(total))
        done += 1
    return done


def test_nothing_is_drawn_until_the_tenth_and_two_passes_accept_the_lot(team):
    writer, inspector = write(team, 9), team.hire("inspector")
    assert waiting() == 0
    team.song(lyrics=None)
    writer.do("description", described)
    assert waiting() == 2
    inspector.do("scoring", scored(60))
    assert writer.earned == 340
    inspector.do("scoring", scored(100))
    assert (writer.earned, inspector.earned) == (3400, 200)


@pytest.mark.parametrize(("size", "drawn"), [(1, 1), (5, 1), (6, 2)])
def test_the_sample_is_a_fifth_rounded_up(team, size, drawn):
    write(team, size)
    team.hire("admin").post("lots/close/")
    assert waiting() == drawn


def test_the_sample_is_not_a_fixed_place_in_the_lot(team):
    team.policy(lots={"size": 3})
    write(team, 45)
    drawn = list(Description.objects.order_by("pk").values_list("drawn", flat=True))
    assert len({place % 3 for place, chosen in enumerate(drawn) if chosen}) > 1


def test_a_professionals_description_pays_more(team):
    team.policy(lots={"size": 1})
    writer = write(team, 1, "professional")
    team.hire("inspector").do("scoring", scored(80))
    assert writer.earned == 450


def test_a_lot_closes_after_24_idle_hours_or_72_in_all(team, time_machine):
    def closed_after(hours):
        time_machine.move_to(timezone.now() + timedelta(hours=hours))
        close_due_lots()
        return not Lot.objects.filter(state="open").exists()

    writer = write(team, 1)
    assert [closed_after(23), closed_after(2)] == [False, True]
    team.songs(4, lyrics=None)
    for expected in (False, False, False, True):
        writer.do("description", described)
        assert closed_after(20) == expected


def test_one_fail_sends_the_whole_lot_to_another_inspector(team):
    writer, first, second = write(team, 10), team.hire("inspector"), team.hire("inspector")
    first.do("scoring", scored(59))
    assert first.claim("scoring") is None
    assert score_all(second, 75) == 9
    assert writer.earned == 9 * 340


def test_a_lone_inspector_scores_the_whole_lot(team):
    write(team, 10)
    inspector = team.hire("inspector")
    inspector.do("scoring", scored(0))
    assert score_all(inspector, 75) == 9


def test_the_lot_returns_to_the_first_inspector_if_the_other_leaves(team):
    write(team, 10)
    first, second = team.hire("inspector"), team.hire("inspector")
    first.do("scoring", scored(0))
    team.hire("admin").put(f"members/{second.id}/", roles=[])
    stop_passing_over()
    assert score_all(first, 75) == 9


def test_a_rejected_description_goes_to_someone_else_and_its_writer_reads_why(team):
    team.policy(lots={"size": 1})
    writer = write(team, 1)
    team.hire("inspector").do("scoring", scored(40))
    [row] = writer.get("me/submissions/")["items"]
    assert (row["outcome"], row["amount_minor"], row["score"]["reason"]) == (
        "rejected",
        0,
        "写得太空泛",
    )
    assert writer.claim() is None
    assert not team.hire("amateur").claim()["answer"]["fields"]["impression"]["text"]


def test_a_score_stays_within_the_rubric_and_a_fail_needs_a_reason(team):
    team.policy(lots={"size": 1})
    write(team, 1)
    inspector = team.hire("inspector")
    task = inspector.claim()
    rubric = task["marking"]["rubric"]
    assert sum(rubric.values()) == 100
    for answer, fields in [
        (scored(59)(task) | {"reason": " "}, ["reason"]),
        ({"points": rubric | {"emotion": 99}}, ["points.emotion"]),
        ({"points": rubric | {"extra": 1}}, ["points.extra"]),
        ({}, [f"points.{name}" for name in rubric]),
    ]:
        assert sorted(inspector.try_submit(task, answer).json()["fields"]) == sorted(fields)


def test_a_song_rejected_three_times_is_set_aside(team):
    team.policy(lots={"size": 1})
    song, inspector = team.song(lyrics=None), team.hire("inspector")
    for _ in range(3):
        team.hire("amateur").do("description", described)
        inspector.do("scoring", scored(0))
    song.refresh_from_db()
    assert (song.phase, song.aside) == ("set_aside", "rejected")
    assert team.hire("amateur").claim() is None
