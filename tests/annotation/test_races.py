from collections import defaultdict
from contextlib import suppress
from functools import partial
from threading import Barrier, BrokenBarrierError

import pytest
from django.db import IntegrityError, connection

from annotation.models import Answer, Assignment, Song, Task
from annotation.tasks import leases
from qa import arbitration
from qa.models import LedgerEntry, Lot, Statement
from tests import answers
from tests.races import at_once


@pytest.mark.parametrize("songs", [1, 7, 10])
def test_twenty_people_claiming_at_once_give_each_song_two_different_holders(team, songs):
    team.songs(songs)
    people = [team.hire("professional") for _ in range(20)]
    holders = defaultdict(list)
    for person, task in zip(people, at_once(*(p.claim for p in people)), strict=True):
        if task:
            holders[task["song"]["id"]].append(person.id)
    assert len(holders) == songs
    assert all(len(pair) == len(set(pair)) == 2 for pair in holders.values())


def test_one_person_claiming_from_many_tabs_stays_within_the_limit(team):
    team.songs(8)
    person = team.hire("professional")
    replies = at_once(*[partial(person.request, "post", "/api/tasks/claim/")] * 8)
    assert sorted(reply.status_code for reply in replies) == [200] * 3 + [409] * 5
    assert len({r.json()["song"]["id"] for r in replies if r.status_code == 200}) == 3


def test_the_database_itself_keeps_one_person_from_both_seats(team):
    song, person = team.song(), team.hire("professional")
    person.claim()
    twin = Assignment.objects.get()
    twin.pk, twin.task = None, song.tasks.get(state=Task.State.OPEN)
    with pytest.raises(IntegrityError):
        twin.save()


def submit_together(team, monkeypatch):
    """Each submission looks for its partner's, then waits so that the other can look too."""
    song, people = team.song(), [team.hire("professional") for _ in range(2)]
    tasks = [person.claim() for person in people]
    both_looked, pair_of = Barrier(2), arbitration.pair_of

    def slowly(*args):
        found = pair_of(*args)
        with suppress(BrokenBarrierError):
            both_looked.wait(3)
        return found

    monkeypatch.setattr(arbitration, "pair_of", slowly)
    at_once(*(partial(p.submit, t, answers.careful) for p, t in zip(people, tasks, strict=True)))
    song.refresh_from_db()
    return song.phase, [person.earned for person in people]


def test_two_answers_at_the_same_moment_find_each_other(team, monkeypatch):
    assert submit_together(team, monkeypatch) == ("description", [280, 280])


def test_control_without_the_songs_lock_they_miss_each_other_on_postgresql(team, monkeypatch):
    monkeypatch.setattr(leases, "lock_song", lambda pk: Song.objects.get(pk=pk))
    phase, _earned = submit_together(team, monkeypatch)
    # SQLite lets one transaction write at a time, which hides the race.
    assert phase == ("structure" if connection.vendor == "postgresql" else "description")


def test_a_submission_sent_several_times_at_once_is_one_answer_and_one_payment(team):
    team.song()
    team.hire("professional").do("structure", answers.careful)
    person = team.hire("professional")
    task = person.claim()
    receipts = at_once(*[partial(person.submit, task, answers.careful)] * 6)
    assert len(set(receipts)) == Answer.objects.filter(person=person.id).count() == 1
    assert LedgerEntry.objects.filter(person=person.id).count() == 1


def test_of_saves_from_one_revision_at_once_one_wins(team):
    team.song()
    person = team.hire("professional")
    path = f"/api/tasks/{person.claim()['id']}/draft/"
    saves = [
        partial(person.request, "put", path, {"answer": {"n": n}, "revision": 0}) for n in range(5)
    ]
    codes = [reply.status_code for reply in at_once(*saves)]
    assert sorted(codes) == [200, 409, 409, 409, 409]
    assert Assignment.objects.get().draft == {"n": codes.index(200)}


def test_a_lapsed_holder_and_a_newcomer_never_both_get_the_seat(team):
    for _ in range(5):
        song = team.song()
        partner, late, newcomer = (team.hire("professional") for _ in range(3))
        partner.do("structure", answers.careful)
        task = late.claim("structure")
        leases.lapse(Assignment.objects.all())
        reply, claimed = at_once(
            partial(late.try_submit, task, answers.careful), partial(newcomer.claim, "structure")
        )
        assert (reply.status_code, bool(claimed)) in [(200, False), (409, True)]
        if claimed:
            newcomer.submit(claimed, answers.careful)
        assert song.answers.count() == 2


def test_descriptions_submitted_at_once_share_one_lot(team):
    team.structured(3)
    writer = team.hire("amateur")
    tasks = [writer.claim() for _ in range(3)]
    for task in tasks:
        writer.listen(task)
    at_once(*(partial(writer.submit, task, answers.described) for task in tasks))
    assert Lot.objects.get().descriptions.count() == 3


def test_a_period_closed_twice_at_once_is_closed_once(team):
    team.structured()
    admin = team.hire("admin")
    replies = at_once(*[partial(admin.request, "post", "periods/")] * 3)
    assert sorted(reply.status_code for reply in replies) == [200, 409, 409]
    pay = partial(admin.request, "post", "periods/1/paid/", {"reference": "bank-1"})
    assert sorted(reply.status_code for reply in at_once(pay, pay)) == [200, 409]
    assert [s.payout_minor for s in Statement.objects.all()] == [280, 280]


def test_a_whole_team_working_at_once_finishes_every_song(team):
    team.songs(12)
    team.policy(lots={"size": 2, "sample_share": 0.5}, standing={"spot_check_share": 0.5})
    roles = ["professional"] * 4 + ["amateur"] * 3 + ["inspector"] * 2 + ["admin"]
    people = [team.hire(role) for role in roles]
    ways = {
        "structure": lambda t: (answers.careless if t["id"] % 5 == 0 else answers.careful)(t),
        "description": answers.described,
        "scoring": lambda t: answers.scored(30 if t["id"] % 7 == 0 else 90)(t),
        "score_check": lambda t: t["answer"],
    }

    def shift(person):
        done = 0
        while task := person.claim():
            person.submit(task, ways.get(task["kind"], answers.careful))
            done += 1
        return done

    while sum(at_once(*(partial(shift, person) for person in people))):
        people[-1].post("lots/close/")
    # A song whose description was rejected again and again is the admin's.
    assert set(Song.objects.values_list("phase", "aside")) <= {
        ("done", ""),
        ("set_aside", "rejected"),
    }
    assert not Answer.objects.filter(paid=True, verdicts=None).exists()
