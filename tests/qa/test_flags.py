from itertools import combinations

import numpy as np
import pytest
from scipy.stats import fisher_exact

from annotation.models import Answer, AuditEntry
from qa.flags import flagging, sweep
from qa.flags.fisher import chance_of_as_many
from qa.flags.likeness import repeated, text_of
from qa.flags.partners import Totals, suspects
from qa.flags.untouched import Habit
from qa.models import Description
from tests.answers import careful, careless, scored, skip, untouched
from tests.suspects import (
    EDITED,
    IMPRESSION,
    STOCK,
    THEME,
    collude,
    give_themes,
    hand_in,
    long_songs,
    meet,
    writing,
)
from tests.team import Team

OTHER = (
    "合成器铺了厚厚的一层，鼓机从头敲到尾，唱的人故意不带感情，"
    "反而让人想起深夜加完班一个人坐末班车的样子。"
)
ENGLISH = "This song has no particular regional or cultural character, as far as I can hear."


def raised(admin, **filters):
    sweep.FEED.drain()
    flags = admin.get("flags/", limit=100, **filters)["items"]
    return {(flag["answer"], flag["signal"]): flag for flag in flags}


@pytest.mark.parametrize(
    "counts", [(6, 6, 0, 6), (0, 5, 3, 9), (18, 20, 300, 1000), (390, 400, 9000, 15_000)]
)
def test_the_p_value_is_fishers(counts):
    hits, tries, other_hits, other_tries = counts
    table = [[hits, tries - hits], [other_hits, other_tries - other_hits]]
    expected = fisher_exact(table, alternative="greater").pvalue
    assert chance_of_as_many(*counts) == pytest.approx(expected, rel=1e-8, abs=0)


@pytest.mark.parametrize(
    ("own", "earlier", "copied"),
    [
        ([EDITED, OTHER], [IMPRESSION], True),
        ([IMPRESSION.replace("，", " ! "), OTHER], [IMPRESSION], True),
        (["。".join(reversed(IMPRESSION.split("。"))), OTHER], [IMPRESSION], True),
        ([OTHER + IMPRESSION], [IMPRESSION], True),
        ([IMPRESSION, IMPRESSION], [], True),
        ([STOCK, THEME], [STOCK, THEME], True),
        ([STOCK, THEME, ENGLISH, OTHER], [STOCK, THEME, ENGLISH, IMPRESSION], False),
        ([STOCK], [STOCK], False),
        ([], [IMPRESSION], False),
    ],
)
def test_a_copy_is_a_long_text_or_a_description_with_nothing_new(own, earlier, copied):
    texts = [[text_of(n, "use", text) for text in side] for n, side in enumerate((own, earlier))]
    assert bool(repeated(*texts, 0.9)) == copied


def test_copied_descriptions_are_scored_on_top_of_the_sample(team, django_assert_num_queries):
    team.policy(lots={"sample_share": 0})
    give_themes(team.structured(6))
    writer, admin = team.hire("amateur"), team.hire("admin")
    first, _stock, moved, themed, silent, scripted = (
        hand_in(writer, "description", writing(impression=IMPRESSION, culture=STOCK)),
        hand_in(writer, "description", writing(culture=STOCK)),
        hand_in(writer, "description", writing(use=EDITED)),
        hand_in(writer, "description", writing(theme=f"我觉得{THEME}")),
        hand_in(writer, "description", writing(), {"active_ms": 90_000}),
        hand_in(writer, "description", writing(), {}),
    )
    flags = raised(admin)
    assert flags.keys() == {(moved, "repeated"), (themed, "theme"), (silent, "unplayed")}
    (alike,) = flags[moved, "repeated"]["texts"]
    assert (alike["other"]["answer"], alike["own"]["question"]["en"]) == (first, "Use")
    assert "".join(piece["text"] for piece in alike["other"]["pieces"]) == IMPRESSION
    assert [p["text"] for p in alike["own"]["pieces"] if not p["shared"]] == ["电", "朋友"]
    (alike,) = flags[themed, "theme"]["texts"]
    assert alike["other"]["pieces"] == [{"text": THEME, "shared": True}]
    assert "flag" not in writer.request("get", f"submissions/{moved}/").content.decode()

    admin.post("lots/close/")
    drawn = Description.objects.filter(drawn=True).values_list("pk", flat=True)
    assert set(drawn) == {moved, themed, silent}
    inspector = team.hire("inspector")
    scoring = hand_in(inspector, "scoring", scored(90), {"active_ms": 5000})
    assert raised(admin, person=inspector.id).keys() == {(scoring, "unplayed")}

    answers = Answer.objects.select_related("song")
    for answer, queries in [(answers.get(pk=scripted), 2), (answers.earliest("pk"), 0)]:
        with django_assert_num_queries(queries):
            assert not flagging.examine(answer)


def test_a_returned_description_is_no_copy_of_itself(team):
    team.structured()
    writer, admin = team.hire("amateur"), team.hire("admin")
    rejected = writer.do("description", writing(impression=IMPRESSION))
    admin.post("lots/close/")
    team.hire("inspector").do("scoring", scored(40))
    admin.post(f"submissions/{rejected}/return/")
    writer.submit(writer.get("/api/tasks/mine/")["items"][0], writing(impression=EDITED))
    assert raised(admin) == {}


def test_haste_by_either_clock_is_ranked_and_can_be_dismissed(team):
    long_songs(team, 6)
    one, other = team.hire("professional"), team.hire("professional")
    inspector, admin = team.hire("inspector"), team.hire("admin")
    quick = hand_in(one, "structure", careful, {"active_ms": 49_000, "played_ms": 9000})
    lying = hand_in(one, "structure", careful, held_seconds=20)
    script = hand_in(one, "structure", careful, {}, held_seconds=0)
    deaf = hand_in(one, "structure", careful, {"active_ms": 50_000})
    hand_in(one, "structure", careful, {"active_ms": 9000, "played_ms": 200_000})
    hand_in(one, "structure", skip(), {"active_ms": 3000}, held_seconds=0)
    mute = hand_in(other, "structure", careless, {"active_ms": 90_000, "played_ms": 500})
    hand_in(other, "structure", careless, {})
    ruling = hand_in(inspector, "arbitration", careful, {"active_ms": 11_000, "played_ms": 5000})
    hand_in(inspector, "arbitration", careful, {"active_ms": 12_000, "played_ms": 5000})

    flags = raised(admin)
    fast = {(answer, "fast") for answer in (quick, lying, script, ruling)}
    assert flags.keys() == fast | {(deaf, "unplayed"), (mute, "unplayed")}
    times = flags[lying, "fast"]["times"]
    assert (times["least_ms"], times["active_ms"]) == (50_000, 300_000)
    assert times["held_ms"] >= 20_000

    def ranking(**query):
        return {row["person"]["id"]: row for row in admin.get("signals/", **query)["people"]}

    assert list(ranking()) == [one.id, other.id, inspector.id]
    assert list(ranking(signal="unplayed")) == [other.id, one.id]
    assert ranking()[one.id]["signals"]["fast"] == {"flagged": 3, "of": 5}

    outsider, newest = Team("rock").hire("admin"), flags[script, "fast"]["id"]
    assert outsider.request("put", f"flags/{newest}/", {"dismissed": True}).status_code == 404
    assert outsider.get("flags/", person=one.id)["items"] == []
    admin.post("flags/dismiss/", person=one.id, signal="fast", through=newest - 1)
    assert raised(admin, dismissed=True).keys() == {(quick, "fast"), (lying, "fast")}
    admin.put(f"flags/{flags[quick, 'fast']['id']}/", dismissed=False)
    assert ranking()[one.id]["signals"]["fast"]["flagged"] == 2
    entries = AuditEntry.objects.filter(action__startswith="flags.").order_by("pk")
    assert [(entry.action, entry.detail["count"]) for entry in entries] == [
        ("flags.dismissed", 2),
        ("flags.restored", 1),
    ]


def test_only_a_run_of_untouched_answers_that_others_do_not_have_is_flagged(team):
    idle, busy, admin = team.hire("professional"), team.hire("professional"), team.hire("admin")
    meet(team, idle, busy, 9, own=untouched)
    assert raised(admin) == {}
    meet(team, idle, busy, 1, own=untouched)
    flags = raised(admin).values()
    assert [(flag["person"]["id"], flag["signal"]) for flag in flags] == [
        (idle.id, "untouched")
    ] * 10
    assert admin.get("signals/")["pairs_tested"] == 0
    assert not Habit(untouched=20, answers=20, others_untouched=800, others_answers=1000).stands_out


def test_a_pair_is_named_with_its_songs_until_it_is_dismissed(team):
    pair, admin = collude(team), team.hire("admin")
    sweep.FEED.drain()
    found = admin.get("signals/")
    (named,) = found["pairs"]
    assert (named["agreed"], named["songs"], found["pairs_tested"]) == (6, 6, 7)
    assert named["chance"] == pytest.approx(fisher_exact([[6, 0], [0, 6]], "greater").pvalue)
    people = [(one["person"]["id"], one["agreed"], one["songs"]) for one in named["people"]]
    assert people == [(one.id, 0, 6) for one in pair]
    songs = admin.get(f"signals/pairs/{named['id']}/")["items"]
    assert [song["agreed"] for song in songs] == [True] * 6
    assert admin.get(f"submissions/{songs[0]['answers'][1]}/")["person"]["id"] == pair[1].id
    admin.post(f"signals/pairs/{named['id']}/dismiss/")
    assert admin.get("signals/")["pairs"] == []


@pytest.mark.parametrize(("people", "songs_a_pair"), [(142, 10), (142, 100), (8, 200)])
def test_in_a_simulated_campaign_only_the_pair_that_copies_is_named(people, songs_a_pair):
    both = np.array(list(combinations(range(people), 2)))
    for seed in range(5):
        chance = np.random.default_rng(seed)
        right = np.where(chance.random(people) < 0.15, 0.4, 0.85)
        songs = chance.poisson(songs_a_pair, len(both)) + 1
        agreed = chance.binomial(songs, right[both].prod(axis=1))
        agreed[0] = songs[0] = 50
        rows = np.column_stack([range(len(both)), both, agreed, songs]).tolist()
        assert [suspect.pair.id for suspect in suspects([Totals(*row) for row in rows])] == [0]
