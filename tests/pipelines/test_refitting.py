import subprocess
import sys

import pytest

from annotation.lyrics import sections
from annotation.lyrics.sections.model import SectionModel, shipped_model
from annotation.lyrics.structure import Suggestion
from annotation.models import Answer, AuditEntry, Lyrics, Song
from annotation.refusals import Refused
from annotation.suggestions import replace_suggestions, section_model
from pipelines.refitting import accepted_folds, refit, resuggest
from tests.annotation.lyrics.songs import as_file, form, nonsense
from tests.processes import CAIMAP, shared_environment


def accept(team, structures):
    place = {"campaign": team.campaign, "policy_id": team.campaign.policy_id}
    for n, structure in enumerate(structures):
        song = Song.objects.create(key=f"accepted-{n}", **place)
        data = structure.model_dump(mode="json")
        song.structure = Answer.objects.create(song=song, kind="structure", data=data, **place)
        song.save()


def suggestion(song):
    return Suggestion.model_validate(Lyrics.objects.get(song=song).suggestion)


def bridges_only():
    """A model that calls everything a bridge."""
    bias = shipped_model().parameters["label.bias"].copy()
    bias[:, 4] = 100
    return SectionModel(shipped_model().parameters | {"label.bias": bias})


def adopt(team, model):
    team.campaign.fitted_models.create(name=model.name, parameters=model.to_bytes())


@pytest.mark.standalone
def test_one_command_teaches_the_model_a_campaigns_own_convention(team):
    accept(team, [nonsense(n, refrain="bridge") for n in range(50)])
    waiting = team.song(as_file(nonsense(100)))
    assert form(suggestion(waiting)) == form(nonsense(100, refrain="chorus"))

    command = [*CAIMAP, "refit", "--campaign", team.campaign.name]
    printed = subprocess.check_output(command, env=shared_environment(), text=True)

    assert "Fitted on 40 songs and judged on 10 others." in printed
    assert "is adopted" in printed
    name = AuditEntry.objects.get(action="model.adopted").detail["name"]
    for song in (waiting, team.song(as_file(nonsense(101)))):
        assert form(suggestion(song)) == form(nonsense(100, refrain="bridge"))
        assert suggestion(song).model == name != shipped_model().name


def test_a_worse_model_is_not_adopted(team, monkeypatch):
    accept(team, map(nonsense, range(50)))
    monkeypatch.setattr("annotation.lyrics.sections.fitting.fit", lambda *_: bridges_only())
    trial = refit(team.campaign)
    assert trial.new.edits_a_song > trial.current.edits_a_song
    assert section_model(team.campaign) is shipped_model()


def test_a_cover_is_never_judged_by_a_fit_on_its_original(team):
    accept(team, map(nonsense, [0, 1, 2, 0, 3, 4, 0]))
    counts = [fold.count(nonsense(0)) for fold in accepted_folds(team.campaign)]
    assert sorted(counts) == [0, 0, 0, 0, 3]


def test_too_few_songs_are_refused_with_the_number_needed(team):
    accept(team, map(nonsense, range(5)))
    with pytest.raises(Refused, match=r"at least 40 .* has 4 and 1"):
        refit(team.campaign)


def test_without_jax_the_extra_is_named(team, monkeypatch):
    monkeypatch.setitem(sys.modules, "jax", None)
    monkeypatch.delitem(sys.modules, f"{sections.__name__}.fitting", raising=False)
    monkeypatch.delattr(sections, "fitting", raising=False)
    with pytest.raises(Refused, match=r"\[fit\]"):
        refit(team.campaign)


def test_a_new_model_leaves_alone_what_was_claimed_and_what_a_file_named(team):
    claimed = team.song(as_file(nonsense(1)))
    team.hire("professional").claim("structure")
    named, waiting = team.song(), team.song(as_file(nonsense(2)))
    before = [suggestion(claimed), suggestion(named)]
    adopt(team, bridges_only())
    assert resuggest(team.campaign) == 1
    assert resuggest(team.campaign) == 0
    assert {section.label for section in suggestion(waiting).sections} == {"bridge"}
    # As when the claim comes between making a suggestion and storing it.
    assert replace_suggestions(team.campaign, {claimed.pk: suggestion(waiting)}) == 0
    assert [suggestion(claimed), suggestion(named)] == before
