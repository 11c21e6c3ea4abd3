"""Cross-validate the section model on MuChin (Wang et al., IJCAI 2024)."""

import argparse
import runpy
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from annotation.lyrics.reading import parse, read
from annotation.lyrics.sections.evaluation import Figures, judge, originals
from annotation.lyrics.sections.fitting import ANEW, fit
from annotation.lyrics.sections.model import SectionModel
from annotation.lyrics.sections.variations import romanise
from annotation.lyrics.structure import MAX_LINES, Line, Section, Structure
from annotation.lyrics.suggestion import suggest

FOLDS = 5
Scorer = dict[str, Any]


def untime(line: Line) -> None:
    line.start_ms = None


FORMS: dict[str, list[Callable[[Line], None]]] = {
    "timed": [],
    "untimed": [untime],
    "romanised": [romanise],
    "romanised, untimed": [romanise, untime],
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("songs", type=Path, help="the release's bm-data folder")
    parser.add_argument("scorer", help="score_preannotation.py, which makes the LRC files")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="store and reuse the folds' fits")
    parser.add_argument("--write", type=Path, metavar="FILE", help="save the fits as one model")
    args = parser.parse_args()
    scorer, folders = runpy.run_path(args.scorer), sorted(args.songs.iterdir())
    files = [scorer["as_lrc"](folder, scorer["labelled_lines"](folder)) for folder in folders]
    # First, while no reading is cached.
    report_speed(files)
    report_rhymes(scorer, folders)
    songs = [labelled(scorer, *song) for song in zip(folders, files, strict=True)]
    model = cross_validate(songs, args.keep)
    if args.write:
        args.write.write_bytes(model.to_bytes())


def labelled(scorer: Scorer, folder: Path, file: str) -> Structure:
    """The lines as `caimap preannotate` reads them, in the sections that people gave them."""
    song, lines = Structure(), suggest(parse(f"[Verse]\n{file}")).lines()
    for line, truth in zip(lines, scorer["labelled_lines"](folder), strict=True):
        if truth.opens_section:
            song.sections.append(Section(label=truth.label))
        song.sections[-1].lines.append(line)
    return song


def report_speed(files: list[str]) -> None:
    def milliseconds(file: str) -> float:
        start = time.process_time()
        suggest(read(file.encode()))
        return 1000 * (time.process_time() - start)

    _with_loading, *times = map(milliseconds, files)
    print(f"CPU ms a song: mean {np.mean(times):.1f}, 95% under {np.percentile(times, 95):.1f}")
    rows = [line.text for file in files[:100] for line in parse(file).lines][:MAX_LINES]
    longest = milliseconds("\n".join(rows))
    print(f"CPU ms for {len(rows)} lines: {longest:.0f}")


def report_rhymes(scorer: Scorer, folders: list[Path]) -> None:
    agree = [
        line.rhyme == truth.rhymes
        for folder in folders
        for line, truth in zip(
            suggest(read((folder / "str_lyric").read_bytes())).lines(),
            scorer["labelled_lines"](folder),
            strict=True,
        )
    ]
    print(f"Rhyme marks agreeing, given sections: {np.mean(agree):.4f} of {len(agree)}")


def cross_validate(songs: list[Structure], keep: Path | None) -> SectionModel:
    """Returns the networks of all the folds together, which is how the shipped model is made."""
    firsts = originals(songs)
    print(f"{len(songs)} songs, {len(set(firsts))} without covers")
    totals, networks = dict.fromkeys(FORMS, Figures()), []
    for fold in range(FOLDS):
        held_out = [s for s, first in zip(songs, firsts, strict=True) if first % FOLDS == fold]
        rest = [s for s, first in zip(songs, firsts, strict=True) if first % FOLDS != fold]
        model = fitted(rest, keep and keep / f"fold-{fold}.npz")
        networks += model.networks
        for form, changes in FORMS.items():
            figures = judge(model, (rewritten(song, changes) for song in held_out))
            totals[form] += figures
            if not changes:
                print(f"{f'fold {fold}':20}{summary(figures)}", flush=True)
    for form, figures in totals.items():
        print(f"{form:20}{summary(figures)}")
    timed = totals["timed"]
    for kind in ("boundary doubts", "label doubts"):
        borne_out = timed.ratio(f"{kind} borne out", kind)
        print(f"{timed.ratio(kind, 'songs'):.1f} {kind} a song, {borne_out:.0%} on a mistake")
    print(f"{timed.ratio('doubted edits', 'edits'):.0%} of the edits are at a doubt")
    return SectionModel.of(networks)


def fitted(songs: list[Structure], kept: Path | None) -> SectionModel:
    if kept and kept.exists():
        return SectionModel.from_bytes(kept.read_bytes())
    model = fit(songs, ANEW)
    if kept:
        kept.parent.mkdir(parents=True, exist_ok=True)
        kept.write_bytes(model.to_bytes())
    return model


def rewritten(song: Structure, changes: list[Callable[[Line], None]]) -> Structure:
    song = song.model_copy(deep=True)
    for change in changes:
        for line in song.lines():
            change(line)
    return song


def summary(figures: Figures) -> str:
    return (
        f"labels {figures.label_share:.3f}  boundary F1 {figures.boundary_f1:.3f}  "
        f"edits {figures.edits_a_song:.2f}"
    )


if __name__ == "__main__":
    main()
