import pytest

from annotation.lyrics.sections.evaluation import compare, originals
from annotation.lyrics.structure import Doubt, Suggestion
from tests.annotation.lyrics.songs import CHINESE, ENGLISH, nonsense, song

TRUTH = song([("verse", "a b"), ("verse", "c d"), ("interlude", ""), ("chorus", "e f")])


def proposal(*parts, doubts=()):
    return Suggestion(sections=song(parts).sections, doubts=list(doubts), model="")


def test_edits_are_dividers_to_toggle_and_sections_to_relabel():
    figures = compare(proposal(("verse", "a b c d"), ("bridge", "e"), ("chorus", "f")), TRUTH)
    assert figures.edits_a_song == 3
    assert figures.label_share == pytest.approx(5 / 6)
    assert figures.boundary_f1 == 0.5


def test_figures_add_up_over_songs():
    right = compare(Suggestion(sections=TRUTH.sections, model=""), TRUTH)
    assert (right.label_share, right.boundary_f1, right.edits_a_song) == (1, 1, 0)
    both = right + compare(proposal(("verse", "a b c d e f")), TRUTH)
    assert both.edits_a_song == 1.5
    assert both.boundary_f1 == pytest.approx(2 / 3)


def test_a_doubt_covers_an_edit_only_of_its_own_kind_and_place():
    doubts = [Doubt(line="l2", about="boundary"), Doubt(line="l5", about="label")]
    figures = compare(proposal(("verse", "a b c d"), ("bridge", "e f"), doubts=doubts), TRUTH)
    assert figures.ratio("doubted edits", "edits") == 0.5
    assert figures.ratio("boundary doubts borne out", "boundary doubts") == 0
    assert figures.ratio("label doubts borne out", "label doubts") == 1


def test_a_cover_is_traced_to_its_original_through_cuts_and_script():
    cover = song([("chorus", "河水啊向東流帶不走我的等候 河水啊向東流 你何時再回頭 再見了")])
    songs = [nonsense(1), song(CHINESE), song(ENGLISH), cover, nonsense(1), nonsense(2)]
    assert originals(songs) == [0, 1, 2, 1, 0, 5]
