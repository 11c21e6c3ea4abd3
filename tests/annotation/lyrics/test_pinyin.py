import pytest
from pydantic import TypeAdapter

from annotation.lyrics.corrections import CHARACTERS, LOOK_ALIKES, WORDS
from annotation.lyrics.pinyin import alternatives, readings, rivals, syllables
from annotation.lyrics.structure import Syllable


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("执着", "zhi2 zhuo2"),
        ("看着", "kan4 zhe5"),
        ("忘不了", "wang4 bu4 liao3"),
        ("淹没", "yan1 mo4"),
        ("音乐", "yin1 yue4"),
        ("快乐", "kuai4 le4"),
        ("褪色", "tui4 se4"),
        ("路很长", "lu4 hen3 chang2"),
        ("长大", "zhang3 da4"),
        ("谁都会", "shui2 dou1 hui4"),
        ("牵着手", "qian1 zhe5 shou3"),
        ("绿女", "lv4 nv3"),
        ("一样不要", "yi1 yang4 bu4 yao4"),
    ],
)
def test_a_character_is_read_in_its_word(text, expected):
    assert readings(text) == expected.split()


@pytest.mark.parametrize(
    ("traditional", "simplified"),
    [("音樂", "音乐"), ("執著", "执着"), ("看著", "看着"), ("路很長", "路很长"), ("著名", "著名")],
)
def test_traditional_script_reads_as_simplified_does(traditional, simplified):
    assert readings(traditional) == readings(simplified)


def test_a_traditional_character_keeps_the_reading_that_only_it_has():
    assert readings("幹") == ["gan4"]


def test_there_is_one_entry_a_code_point():
    assert readings("𠮷祥 a，5\ue815😀") == ["ji2", "xiang2", *[None] * 6]


@pytest.mark.parametrize(
    ("look_alike", "real"), [("东⻄", "东西"), ("⾳乐", "音乐"), ("⻓大", "长大")]
)
def test_a_radical_is_read_as_the_character_that_it_looks_like(look_alike, real):
    assert readings(look_alike) == readings(real)
    assert None not in readings(look_alike)


def test_alternatives_start_with_the_chosen_reading():
    _, last, comma = alternatives("音樂，")
    assert last[0] == "yue4"
    assert "le4" in last
    assert len(last) == len(set(last))
    assert comma == []


def test_a_character_has_rivals_only_where_no_word_settles_it():
    assert rivals("缘已了", 2) == ["liao3"]
    assert rivals("忘不了", 2) == []
    assert rivals("晚风", 0) == []


def test_every_correction_is_well_formed():
    assert all(len(word) == len(spelt.split()) for word, spelt in WORDS.items())
    for reading in " ".join([*WORDS.values(), *CHARACTERS.values()]).split():
        assert TypeAdapter(Syllable).validate_python(reading)[:-1] in syllables()
    assert None not in readings("".join(LOOK_ALIKES))
