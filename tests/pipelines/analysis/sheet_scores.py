"""How near a lead sheet is to the truth, by mir_eval's measures and default tolerances."""

import mir_eval
import numpy as np

from pipelines.analysis.leadsheet.sheet import Note, Pulse, Sheet, Values
from pipelines.analysis.leadsheet.spectra import hertz

HARTE = {"": "maj", "m": "min", "m7": "min7"}
TEMPO_TOLERANCE = 0.04


def score(truth: Sheet, heard: Sheet) -> dict[str, float]:
    """Only what the truth knows is scored."""
    scores = _rhythm(truth.pulse, heard.pulse)
    if truth.melody:
        scores["note_f1"] = _notes(truth.melody, heard.melody)
    if truth.chords:
        scores["chords"] = _chords(truth, heard)
    if truth.key:
        keys = (str(truth.key), str(heard.key or "X"))
        scores["key"] = mir_eval.key.weighted_score(*keys)
    return scores


def _rhythm(truth: Pulse, heard: Pulse) -> dict[str, float]:
    def f_measure(true: Values, found: Values) -> float:
        """A sheet's beats run on through the silence at either end, where nothing is known."""
        found = found[(found > truth.beats[0] - 0.07) & (found < truth.beats[-1] + 0.07)]
        return float(mir_eval.beat.f_measure(true, found)) if heard.tempo else 0

    assert truth.tempo
    ratio = (heard.tempo or 0) / truth.tempo
    right = [abs(ratio / factor - 1) <= TEMPO_TOLERANCE for factor in (1, 2, 3, 1 / 2, 1 / 3)]
    return {
        "beat_f": f_measure(truth.beats, heard.beats),
        "downbeat_f": f_measure(truth.beats[truth.downbeats], heard.beats[heard.downbeats]),
        "tempo": float(right[0]),
        "tempo_or_multiple": float(any(right)),
        "metre": float(heard.beats_a_bar == truth.beats_a_bar),
    }


def _notes(truth: list[Note], heard: list[Note]) -> float:
    if not heard:
        return 0
    true, found = np.array(truth), np.array(heard)
    return float(
        mir_eval.transcription.precision_recall_f1_overlap(
            true[:, :2], hertz(true[:, 2]), found[:, :2], hertz(found[:, 2]), offset_ratio=None
        )[2]
    )


def _chords(truth: Sheet, heard: Sheet) -> float:
    times = np.arange(truth.chords[0].start, truth.chords[-1].end, 0.05)

    def labels(sheet: Sheet) -> list[str]:
        names = np.full(len(times), "N", object)
        for start, end, chord in sheet.chords:
            root, suffix = sheet.written_key.root_of(chord), chord.quality.suffix
            names[(times >= start) & (times < end)] = f"{root}:{HARTE.get(suffix, suffix)}"
        return list(names)

    true = labels(truth)
    known = np.array(true) != "N"
    return float(
        mir_eval.chord.weighted_accuracy(mir_eval.chord.majmin(true, labels(heard)), known)
    )
