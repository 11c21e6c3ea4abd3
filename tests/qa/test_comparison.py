import pytest
from hypothesis import given
from hypothesis import strategies as st

from annotation.answers.structure import StructureAnswer
from annotation.lyrics.pinyin import readings
from qa.comparison import agree, rows, segments, share_right


def structure(*sections, **first_line):
    """Each section is "label line line …"; an underscore stands for a space."""
    built = []
    for section in sections:
        label, *texts = (word.replace("_", " ") for word in section.split(" "))
        lines = [{"id": "l", "text": text, "pinyin": readings(text)} for text in texts]
        built.append({"label": label, "lines": lines})
    if first_line:
        built[0]["lines"][0] |= first_line
    return StructureAnswer(sections=built)


BASE = ("verse 长路走到头 说声OK", "chorus 回家吧 回家吧")


@pytest.mark.parametrize(
    "other",
    [
        structure("verse 长路，走到头！ 说声_OK", BASE[1]),
        structure("verse 长路走到头 说声ＯＫ", BASE[1]),
        structure(*BASE, start_ms=1500),
        structure(*BASE, id="another"),
    ],
)
def test_spacing_punctuation_width_and_half_a_second_are_no_disagreement(other):
    assert agree(structure(*BASE, start_ms=1000), other, 500)


def test_section_numbers_are_never_compared():
    other = structure(*BASE)
    other.sections[0].number = 7
    assert agree(structure(*BASE), other, 500)


@pytest.mark.parametrize(
    ("other", "aspect"),
    [
        (structure("verse 长路走到底 说声OK", BASE[1]), "words"),
        (structure("verse 长路走到头_说声OK", BASE[1]), "breaks"),
        (structure("verse 长路走到头", "verse 说声OK", BASE[1]), "boundary"),
        (structure(BASE[0], "interlude", BASE[1]), "boundary"),
        (structure(BASE[0], "bridge 回家吧 回家吧"), "label"),
        (structure(*BASE, pinyin=[*readings("长路走到头")[:4], "tou5"]), "reading"),
        (structure(*BASE, rhyme=True), "rhyme"),
        (structure(*BASE, start_ms=1501), "time"),
    ],
)
def test_each_kind_of_difference_is_one_decision(other, aspect):
    base = structure(*BASE, start_ms=1000)
    assert not agree(base, other, 500)
    found = {(s.difference, *s.aspects) for s in segments(base, other, 500) if s.aspects}
    assert found == {(1, aspect)}


def test_lines_stay_aligned_after_a_merge_and_changed_characters_are_marked():
    left = structure("verse 一二三 四五六 七八九 天地人")
    right = structure("verse 一二三四五六 七八酒 天地人")
    found = segments(left, right, 500)
    assert [(len(s.left), len(s.right)) for s in found] == [(2, 1), (1, 1), (1, 1)]
    assert found[1].left[0].marks == found[1].right[0].marks == [2]


def test_missing_and_extra_lines_both_count_against_an_answer():
    full, short = structure("verse 一 二 三 四"), structure("verse 一 二 四")
    assert share_right(full, short, 500) == share_right(short, full, 500) == 0.75


texts = st.text("一二三a，", min_size=1, max_size=3)
sections = st.tuples(st.sampled_from(["verse", "chorus"]), st.lists(texts, max_size=4))
structures = st.lists(sections, min_size=1, max_size=3).map(
    lambda parts: structure(*(" ".join([label, *lines]) for label, lines in parts))
)


@given(structures, structures)
def test_segments_hold_every_row_once_and_differ_exactly_when_the_answers_do(left, right):
    found = segments(left, right, 500)
    for side, answer in (("left", left), ("right", right)):
        held = [(row.label, row.line) for segment in found for row in getattr(segment, side)]
        assert held == [(row.label, row.line) for row in rows(answer)]
    assert agree(left, right, 500) == (not any(segment.aspects for segment in found))
