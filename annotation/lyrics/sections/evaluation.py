"""How near proposed sections come to those that people settled on."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from annotation.lyrics.sections.dividing import divide
from annotation.lyrics.sections.model import SectionModel
from annotation.lyrics.structure import Label, Structure, Suggestion

_PASSAGE = 6
_SHARED_BY_COVERS = 0.2


@dataclass(frozen=True)
class Figures:
    """Counts over some songs. Those of different songs add up."""

    counts: Counter[str] = field(default_factory=Counter)

    def __add__(self, other: "Figures") -> "Figures":
        return Figures(self.counts + other.counts)

    def ratio(self, part: str, whole: str) -> float:
        return self.counts[part] / self.counts[whole] if self.counts[whole] else 1.0

    @property
    def label_share(self) -> float:
        return self.ratio("labels right", "lines")

    @property
    def boundary_f1(self) -> float:
        return self.ratio("boundaries in both", "boundaries in either")

    @property
    def edits_a_song(self) -> float:
        """Dividers to toggle, plus sections to relabel once the dividers are right."""
        return self.ratio("edits", "songs")


def judge(model: SectionModel, songs: Iterable[Structure]) -> Figures:
    """Have the model divide each song's lines afresh."""
    return sum((compare(divide(list(s.lines()), model), s) for s in songs), Figures())


def compare(proposed: Suggestion, truth: Structure) -> Figures:
    """Both must hold the same lines."""
    doubts = {(doubt.line, doubt.about) for doubt in proposed.doubts}
    n, doubted_label = Counter(songs=1), False
    for at, (line, (label, opens), (true_label, truly_opens)) in enumerate(
        zip(proposed.lines(), _places(proposed), _places(truth), strict=True)
    ):
        doubted_boundary = (line.id, "boundary") in doubts
        doubted_label = (line.id, "label") in doubts if opens else doubted_label
        toggle, relabel = opens != truly_opens, truly_opens and label != true_label
        n["lines"] += 1
        n["labels right"] += label == true_label
        if at:
            n["boundaries in both"] += 2 * (opens and truly_opens)
            n["boundaries in either"] += opens + truly_opens
        n["edits"] += toggle + relabel
        n["doubted edits"] += (toggle and doubted_boundary) + (relabel and doubted_label)
        n["boundary doubts"] += doubted_boundary
        n["boundary doubts borne out"] += doubted_boundary and toggle
        n["label doubts"] += opens and doubted_label
        n["label doubts borne out"] += opens and doubted_label and label != true_label
    return Figures(n)


def _places(song: Structure) -> list[tuple[Label, bool]]:
    return [(s.label, i == 0) for s in song.sections for i in range(len(s.lines))]


def originals(songs: Sequence[Structure]) -> list[int]:
    """For each song, the place of the first with much the same words: itself, unless a cover.

    A model that is judged on a cover of a song that it was fitted on looks better than it is.
    """
    earlier = list(range(len(songs)))
    first_with: dict[str, int] = {}

    def original(place: int) -> int:
        while earlier[place] != place:
            place = earlier[place]
        return place

    for place, song in enumerate(songs):
        # Readings stand in for characters, so that the script makes no difference.
        sounds = [
            (line.pinyin[i] if i < len(line.pinyin) else None) or character.lower()
            for line in song.lines()
            for i, character in enumerate(line.text)
            if character.isalnum()
        ]
        passages = {"".join(sounds[i : i + _PASSAGE]) for i in range(len(sounds))}
        shared = Counter(first_with.setdefault(passage, place) for passage in passages)
        for other, count in shared.items():
            if count > _SHARED_BY_COVERS * len(passages):
                first, second = sorted((original(place), original(other)))
                earlier[second] = first
    return [original(place) for place in range(len(songs))]
