from random import Random

from annotation.lyrics.sections.variations import romanise, vary
from tests.annotation.lyrics.songs import CHINESE, ENGLISH, song


def words(section):
    lines = [line.model_copy() for line in section.lines]
    for line in lines:
        romanise(line)
    return section.label, " ".join(line.text for line in lines)


def test_variations_keep_words_with_their_labels_and_leave_the_song_alone():
    parts = [*CHINESE, ("interlude", ""), *ENGLISH]
    original, chance = song(parts), Random(0)
    variations = [vary(original, chance) for _ in range(100)]
    assert original == song(parts)
    for variation in variations:
        assert set(map(words, variation.sections)) <= set(map(words, original.sections))
        assert all(len(line.pinyin) == len(line.text) for line in variation.lines())
        starts = [line.start_ms or 0 for line in variation.lines()]
        assert starts == sorted(starts)
    sizes = {len(section.lines) for variation in variations for section in variation.sections}
    assert 0 < min(sizes) < 4 < max(sizes)
    assert {next(v.lines()).start_ms is None for v in variations} == {True, False}


def test_a_romanised_line_keeps_its_foreign_words():
    (line,) = song([("verse", "晚风_baby吹")]).lines()
    romanise(line)
    assert (line.text, any(line.pinyin)) == ("wan feng baby chui", False)
