from tests import answers
from tests.team import Team


def found(person, q, dimension="emotion"):
    return person.get("lexicon/", q=q, dimension=dimension)["items"]


def test_a_tag_is_found_by_characters_pinyin_or_initials(team):
    person = team.hire("amateur")
    for query in ("伤", "shanggan", "shang gan", "sg", "SG", "ｓｇ"):
        assert found(person, query)[0] == "伤感", query
    assert "旋律抓耳" in found(person, "xuanlü")
    assert found(person, "%") == found(person, "_") == []


def test_the_dimensions_own_tags_come_first(team):
    person = team.hire("amateur")
    assert found(person, "gz", "instruments")[0] == "古筝"
    assert found(person, "gz", "use")[0] == "工作"


def test_only_accepted_tags_join_it_and_use_lifts_a_tag(team):
    team.structured()
    team.policy(lots={"size": 1})
    writer, inspector = team.hire("amateur"), team.hire("inspector")
    writer.do("description", answers.described)
    inspector.do("scoring", answers.scored(10))
    assert found(writer, "hbdwf") == []
    team.hire("amateur").do("description", answers.described)
    inspector.do("scoring", answers.scored(90))
    assert found(writer, "hbdwf") == ["河边的晚风"]
    assert set(found(writer, "")[:3]) == {"温暖", "安静", "河边的晚风"}
    assert found(Team("rock").hire("amateur"), "hbdwf") == []
