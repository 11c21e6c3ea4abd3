import pytest

from annotation.lyrics.headers import section_header


@pytest.mark.parametrize(
    ("row", "label", "number"),
    [
        ("(verse1)", "verse", 1),
        ("(pre-chorus12)", "pre-chorus", 12),
        ("[Verse 2: Someone]", "verse", 2),
        ("[Pre Chorus]", "pre-chorus", None),
        ("Chorus x2", "chorus", None),
        ("VERSE II", "verse", 2),
        ("Bridge:", "bridge", None),
        ("[Outro]", "ending", None),
        ("【副歌】", "chorus", None),
        ("主歌二：", "verse", 2),
        ("（間奏）", "interlude", None),
        ("## 前奏", "intro", None),
    ],
)
def test_a_header_gives_its_label_and_number(row, label, number):
    assert section_header(row) == (label, number)


@pytest.mark.parametrize(
    "row", ["bridge", "music", "尾声", "副歌还没唱完", "Chorus of frogs", "(啦)"]
)
def test_what_could_be_sung_is_no_header(row):
    assert section_header(row) is None
