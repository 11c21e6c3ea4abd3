import io

import numpy as np
import pytest

from annotation.lyrics.sections.model import SectionModel, shipped_model
from tests.annotation.lyrics.songs import CHINESE, song


def test_beliefs_are_probabilities():
    beliefs = shipped_model().believe(list(song(CHINESE).lines()), np.zeros(20, "f"))
    assert beliefs.labels.sum(1) == pytest.approx(1, abs=1e-3)
    assert beliefs.openings[0] == pytest.approx(1, abs=1e-3)
    assert ((beliefs.openings >= 0) & (beliefs.openings <= 1.001)).all()


def test_the_name_follows_from_the_parameters():
    model = SectionModel.from_bytes(shipped_model().to_bytes())
    assert model.name == shipped_model().name
    other = SectionModel(model.parameters | {"label.bias": model.parameters["label.bias"] + 1})
    assert other.name != model.name


def test_parameters_are_never_unpickled():
    file = io.BytesIO()
    np.savez(file, line=np.array([{}], dtype=object))
    with pytest.raises(ValueError, match="allow_pickle"):
        SectionModel.from_bytes(file.getvalue())


def test_the_parts_of_a_very_long_song_join_up_line_for_line():
    lines = list(song(CHINESE * 15).lines())
    opens = np.arange(len(lines)) % 7 == 0
    beliefs = shipped_model().believe(lines, np.where(opens, 50, -50).astype("f"))
    assert beliefs.openings == pytest.approx(opens.astype("f"), abs=0.01)
    assert beliefs.labels.sum(1) == pytest.approx(np.ones(len(lines)), abs=0.01)
