"""Fitting the section model to a campaign's own accepted songs."""

from dataclasses import dataclass

from django.db import transaction
from django.utils.translation import gettext as _

from annotation.audit import audit
from annotation.lyrics.sections.evaluation import Figures, judge, originals
from annotation.lyrics.sections.model import NAME_PREFIX, shipped_model
from annotation.lyrics.structure import Structure, Suggestion
from annotation.models import Campaign, Song
from annotation.refusals import Refused
from annotation.suggestions import replace_suggestions, section_model, suggest_again, unseen
from pipelines.jobs import Progress

LEAST_TO_FIT = 40
LEAST_TO_JUDGE = 10
# Bounds a refit's time and memory in a large campaign.
MOST_SONGS = 2000
FOLDS = 5
BATCH = 32


@dataclass(frozen=True)
class Trial:
    """A new model against the one in use, on songs that were held out."""

    fitted_on: int
    current_name: str
    current: Figures
    new_name: str
    new: Figures

    @property
    def adopted(self) -> bool:
        return self.new_name != self.current_name and (
            self.new.edits_a_song <= self.current.edits_a_song
        )


def accepted_folds(campaign: Campaign) -> list[list[Structure]]:
    """The latest accepted songs in fifths, a song's covers with it.

    A song's fifth follows from its ID, so what one refit held out the next holds out too, and
    neither of the models that it compares has been fitted on those songs.
    """
    songs = campaign.songs.exclude(structure=None).exclude(phase=Song.Phase.EXCLUDED)
    rows = songs.order_by("-pk").values_list("pk", "structure__data")[:MOST_SONGS]
    found = [(pk, Structure.model_validate(data)) for pk, data in rows.iterator()][::-1]
    found = [(pk, song) for pk, song in found if any(song.lines())]
    folds: list[list[Structure]] = [[] for _fold in range(FOLDS)]
    for (_pk, song), first in zip(found, originals([song for _pk, song in found]), strict=True):
        folds[found[first][0] % FOLDS].append(song)
    return folds


def refit(campaign: Campaign, progress: Progress = lambda done, total: None) -> Trial:
    """Fit a new model, and adopt it if it leaves no more to edit than the current one."""
    try:
        from annotation.lyrics.sections import fitting
    except ModuleNotFoundError:
        reason = _('Fitting needs the fit extra. Run: pip install ".[fit]"')
        raise Refused("no_extra", reason) from None
    held_out, *rest = accepted_folds(campaign)
    songs = [song for fold in rest for song in fold]
    if len(songs) < LEAST_TO_FIT or len(held_out) < LEAST_TO_JUDGE:
        reason = _(
            "A refit needs at least %(least_fit)s accepted songs to fit on and %(least_judge)s "
            "others to judge by. The campaign has %(fit)s and %(judge)s."
        )
        least = {"least_fit": LEAST_TO_FIT, "least_judge": LEAST_TO_JUDGE}
        raise Refused("too_few", reason % {**least, "fit": len(songs), "judge": len(held_out)})
    # Always from the shipped model, so that refitting often does not fit early songs ever harder.
    new = fitting.fit(songs, fitting.ONWARD, shipped_model(), progress)
    current = section_model(campaign)
    trial = Trial(
        len(songs), current.name, judge(current, held_out), new.name, judge(new, held_out)
    )
    if trial.adopted:
        with transaction.atomic():
            campaign.fitted_models.create(name=new.name, parameters=new.to_bytes())
            edits = {"before": trial.current.edits_a_song, "after": trial.new.edits_a_song}
            audit("model.adopted", campaign, None, name=new.name, songs=len(songs), edits=edits)
    return trial


def resuggest(campaign: Campaign, progress: Progress = lambda done, total: None) -> int:
    """Suggest afresh for the unclaimed songs that another model divided. Returns how many."""
    model = section_model(campaign)
    divided = unseen(campaign).filter(lyrics__suggestion__model__startswith=NAME_PREFIX)
    stale = divided.exclude(lyrics__suggestion__model=model.name)
    # Those that will be claimed soonest come first.
    waiting, changed = list(stale.order_by("rank", "pk").values_list("pk", flat=True)), 0
    for start in range(0, len(waiting), BATCH):
        progress(start, len(waiting))
        songs = unseen(campaign).filter(pk__in=waiting[start : start + BATCH])
        suggestions = {
            song.pk: suggest_again(song, Suggestion.model_validate(song.lyrics.suggestion), model)
            for song in songs.select_related("lyrics")
        }
        changed += replace_suggestions(campaign, suggestions)
    return changed
