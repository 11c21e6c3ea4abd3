import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests import answers


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (b"{", 400),
        (b"[1]", 400),
        (b'{"answer": {"a": "\\u0000"}, "revision": 0}', 400),
        (b'{"answer": {"a": "\\ud800"}, "revision": 0}', 400),
        (b'{"answer": {"a": NaN}, "revision": 0}', 400),
        (b'{"answer": {"a": 1e999}, "revision": 0}', 400),
        (b'{"answer": {"a": "\xff"}, "revision": 0}', 400),
        (b'{"answer": ' + b"[" * 5000, 400),
        (b" " * (4 * 2**20 + 1), 413),
        (b'{"answer": {"a": "\\\\u0000"}, "revision": 0}', 200),
    ],
    ids=range(10),
)
def test_a_malformed_request_gets_a_refusal_that_can_be_read(team, body, status):
    team.song()
    person = team.hire("professional")
    reply = person.request("put", f"/api/tasks/{person.claim()['id']}/draft/", body)
    assert reply.status_code == status
    assert reply.json().keys() == ({"revision"} if status == 200 else {"code", "detail", "fields"})


@pytest.mark.parametrize(
    "path", ["/api/tasks/claim", f"/api/tasks/{10**30}/", "/api/campaigns/a%00/waiting/"]
)
def test_a_wrong_path_is_a_404_in_json(team, path):
    reply = team.hire("professional").request("get", path)
    assert (reply.status_code, reply.json()["code"]) == (404, "not_found")


def test_a_list_is_paged_to_its_end(team):
    songs, admin = team.songs(5), team.hire("admin")
    seen, query = [], {}
    while True:
        page = admin.get("songs/", limit=2, **query)
        seen += [song["id"] for song in page["items"]]
        if not page["next"]:
            break
        query = {"before": page["next"]}
    assert seen == [song.key for song in reversed(songs)]


@pytest.mark.parametrize("path", ["songs/", "submissions/", "members/", "progress/", "blockages/"])
def test_a_list_costs_the_same_queries_for_one_row_as_for_three(team, path):
    admin, costs = team.hire("admin"), []
    for number in (1, 3):
        team.songs(number)
        team.annotate(answers.careful, answers.careless, times=number)
        with CaptureQueriesContext(connection) as queries:
            admin.get(path)
        costs.append(len(queries))
    assert costs[1] <= costs[0]
