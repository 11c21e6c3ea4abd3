import pytest

from annotation.lyrics.reading import parse
from annotation.lyrics.sections.model import shipped_model
from annotation.lyrics.sheet import Sheet
from annotation.lyrics.structure import MAX_LINES, Doubt
from annotation.lyrics.suggestion import suggest
from tests.annotation.lyrics.songs import CHINESE, ENGLISH, as_file, form, nonsense, song


@pytest.mark.parametrize("timed", [True, False], ids=["timed", "untimed"])
@pytest.mark.parametrize("parts", [CHINESE, ENGLISH], ids=["Chinese", "English"])
def test_a_plain_song_is_divided_into_its_verses_and_choruses(parts, timed):
    truth = song(parts, timed)
    suggestion = suggest(parse(as_file(truth)))
    assert form(suggestion) == form(truth)
    assert suggestion.model == shipped_model().name


def test_a_writers_blank_rows_open_sections():
    rows = as_file(song(CHINESE[:2], timed=False)).splitlines()
    text = "\n".join([*rows[:3], "", *rows[3:6], "", *rows[6:]])
    assert [size for _, size in form(suggest(parse(text)))] == [3, 3, 2]


def test_headers_are_kept_with_their_numbers_even_over_no_lines():
    suggestion = suggest(parse("[Intro]\n(verse2)\n晚风吹过\n有人唱歌\n[Outro]"))
    assert form(suggestion) == [("intro", 0), ("verse", 2), ("ending", 0)]
    assert [section.number for section in suggestion.sections] == [None, 2, None]
    assert (suggestion.model, suggestion.doubts) == ("headers", [])


def test_the_model_divides_the_lines_above_the_first_header():
    rows = as_file(song(CHINESE)).splitlines()
    suggestion = suggest(parse("\n".join([*rows[:16], "[Bridge]", *rows[16:]])))
    assert form(suggestion) == [*form(song(CHINESE[:4])), ("bridge", 4)]
    assert suggestion.model == shipped_model().name


def test_a_lone_interlude_mark_does_not_swallow_the_rest_of_the_song():
    rows, truth = as_file(song(CHINESE)).splitlines(), form(song(CHINESE))
    suggestion = suggest(parse("\n".join([*rows[:8], "（间奏）", *rows[8:]])))
    assert form(suggestion) == [*truth[:2], ("interlude", 0), *truth[2:]]


def test_rhymes_follow_the_groups_that_are_given():
    sheet = parse("[Verse]\n无人知\n旧时衣")
    assert [line.rhyme for line in suggest(sheet).lines()] == [False, False]
    assert [line.rhyme for line in suggest(sheet, [["i", "-i"]]).lines()] == [True, True]


def test_an_ending_is_doubted_when_another_reading_would_rhyme():
    suggestion = suggest(parse("[Verse]\n天将晓\n缘已了。\n[Verse]\n天黑了\n过小桥\n一条河"))
    assert suggestion.doubts == [Doubt(line="l2", about="reading", index=2)]


def test_a_shapeless_song_draws_a_few_doubts_and_a_plain_one_fewer():
    rows = [line.text[: 3 + n * 5 % 7] for n in range(6) for line in nonsense(n).sections[0].lines]
    suggestion = suggest(parse("\n".join(rows)))
    doubts = [doubt for doubt in suggestion.doubts if doubt.about != "reading"]
    assert len(suggest(parse(as_file(song(CHINESE)))).doubts) < len(doubts) <= 5
    openers = {section.lines[0].id for section in suggestion.sections}
    assert all(doubt.line in openers for doubt in doubts if doubt.about == "label")


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "text",
    [
        "啦",
        "啦\n" * 40,
        "[00:00.00]啦\n[00:00.00]啊\n[00:00.00]哦",
        "[00:01.00]晚风\n吹过\n[1400:00.00]小河",
        "как дела\nこんにちは\n사랑해\nสวัสดี\n123",
        "\n".join([as_file(song(CHINESE, timed=False))] * (MAX_LINES // 20)),
    ],
    ids=["one line", "one word", "one time", "a long wait", "other scripts", "the most lines"],
)
def test_an_odd_song_keeps_every_line_once_and_in_order(text):
    sheet = parse(text)
    suggestion = suggest(sheet)
    assert [(line.id, line.text) for line in suggestion.lines()] == [
        (f"l{n}", line.text) for n, line in enumerate(sheet.lines, 1)
    ]
    assert all(section.lines for section in suggestion.sections)


def test_an_instrumental_has_no_sections():
    assert suggest(Sheet(instrumental=True)).sections == []
