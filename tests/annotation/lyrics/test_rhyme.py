import pytest

from annotation.lyrics.pinyin import readings, syllables
from annotation.lyrics.rhyme import DEFAULT_GROUPS, mark_rhymes, rhyme_group, rhyme_table
from annotation.lyrics.structure import Line, Section, Structure


def line(text):
    return Line(id=text, text=text, pinyin=readings(text))


def song(*sections):
    return Structure(
        sections=[Section(label="verse", lines=list(map(line, s.split()))) for s in sections]
    )


def marks(structure, groups=DEFAULT_GROUPS):
    mark_rhymes(structure, groups)
    return [line.rhyme for line in structure.lines()]


@pytest.mark.parametrize(
    ("characters", "final"),
    [
        ("流有走", "iu"),
        ("归为飞", "ui"),
        ("居去雨绿", "ü"),
        ("路无", "u"),
        ("嗯门云春音", "en"),
        ("知吃是日字此四", "-i"),
        ("衣你西⻄", "i"),
        ("月夜雪", "ie"),
        ("河", "e"),
        ("儿", "er"),
        ("我波哟", "o"),
        ("远天晚", "an"),
        ("翁风影", "eng"),
        ("用中穷", "ong"),
    ],
)
def test_an_ending_falls_in_the_group_of_its_sound_and_not_of_its_spelling(characters, final):
    found = {rhyme_group(line(c), rhyme_table(DEFAULT_GROUPS)) for c in characters}
    assert found == {next(i for i, group in enumerate(DEFAULT_GROUPS) if final in group)}


def test_every_syllable_has_a_group():
    assert set(rhyme_table(DEFAULT_GROUPS)) == syllables()


def test_a_line_rhymes_only_within_its_section():
    assert marks(song("小河 远山 唱歌", "靠岸 灯光")) == [True, False, True, False, False]


def test_punctuation_is_passed_over_but_a_foreign_word_is_no_ending():
    assert marks(song("小河！ 唱歌…… 小河baby 唱歌baby")) == [True, True, False, False]


def test_the_groups_are_policy():
    assert marks(song("不知 外衣")) == [False, False]
    assert marks(song("不知 外衣"), [["-i", "i"]]) == [True, True]
    assert marks(song("小河 唱歌"), [["-i", "i"]]) == [False, False]


def test_a_persons_reading_survives_every_recomputation_and_decides_the_rhyme():
    structure = song("缘已了 天将晓")
    assert marks(structure) == [False, False]
    structure.sections[0].lines[0].pinyin[-1] = "liao3"
    for groups in (DEFAULT_GROUPS, [["iao"]], DEFAULT_GROUPS):
        structure = Structure.model_validate_json(structure.model_dump_json())
        assert marks(structure, groups) == [True, True]
        assert structure.sections[0].lines[0].pinyin[-1] == "liao3"


def test_a_persons_mark_survives_recomputation():
    structure = song("小河 唱歌 远山")
    first, _, last = structure.lines()
    first.rhyme_fixed = last.rhyme_fixed = last.rhyme = True
    assert marks(structure) == [False, True, True]
