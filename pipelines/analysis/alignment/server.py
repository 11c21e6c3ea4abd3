"""Keeps an acoustic model loaded. MFA's own Python runs this file, so it imports nothing of ours.

Requests and replies are pickles of plain values, on standard input and output. The features and
the two passes are those of `mfa align`, with the song as the one speaker.
"""

import os
import pickle
import queue
import shutil
import sys
import tempfile
import threading
from pathlib import Path
from typing import Any

import numpy as np
import pynini
from _kalpy import decoder, feat, fstext, gmm, hmm, matrix, transform, util
from kalpy.feat.mfcc import MfccComputer
from kalpy.feat.pitch import PitchComputer
from kalpy.fstext.utils import pynini_to_kaldi
from kalpy.gmm.utils import read_gmm_model, read_tree
from kalpy.models import AcousticModel
from numpy.typing import NDArray

RATE = 16_000
HOP = 160
PITCH_FRAMES = 3000
ACOUSTIC_SCALE, TRANSITION_SCALE, SELF_LOOP_SCALE = 0.1, 1.0, 0.1
# What a frame of `spn`, the phone for any speech, costs in nats. A voice that is unlike the
# model's fits every phone badly, so at no cost the lyrics would lose to it.
FILLER_COSTS = {"strict": 2.0, "lenient": 8.0, "adapted": 8.0}

Arc = tuple[int, int, int, int, float]
"""From, to, phone, label and cost."""


class Model:
    def load(self, source: str) -> dict[str, int]:
        """Read an archive or folder into memory. Gives the model's phones with their numbers."""
        with tempfile.TemporaryDirectory(prefix="caimap-mfa-") as scratch:
            folder = Path(source)
            if not folder.is_dir():
                shutil.unpack_archive(source, folder := Path(scratch), "zip")
            if not (found := sorted(folder.rglob("final.mdl"))):
                raise ValueError("it has no final.mdl")
            files = AcousticModel(found[0].parent)
            self.tree = read_tree(files.tree_path)
            models = dict.fromkeys(FILLER_COSTS, files.alignment_model_path)
            models["adapted"] = files.model_path
            self.ears = {ear: read_gmm_model(path) for ear, path in models.items()}
            self.adaptable = files.meta["features"]["uses_speaker_adaptation"]
            self.lda = files.lda_mat
            phones = {name: number for number, name in files.lexicon_compiler.phone_table}
        options = files.mfcc_options
        if (options["sample_frequency"], options["frame_shift"]) != (RATE, 10):
            raise ValueError("it is not made for 16 kHz audio in steps of 10 ms")
        # Frames are centred on their 10 ms, and there is no random noise, so that runs agree.
        self.mfcc = MfccComputer(**options | {"snip_edges": False, "dither": 0})
        steady = {"snip_edges": False, "delta_pitch_noise_stddev": 0}
        self.pitch = files.pitch_computer and PitchComputer(**files.pitch_options | steady)
        self.splice = files.lda_options["splice_left_context"]
        self.wordless = [phones["sil"], phones["spn"]]
        for ear, (transitions, mixtures) in self.ears.items():
            weight = float(np.exp(-FILLER_COSTS[ear]))
            mixtures.boost_only_silence(transitions, [phones["spn"]], weight)
        marks = {"#go": max(phones.values()) + 1, "#skip": max(phones.values()) + 2}
        # Our graphs are already made of phones, so the lexicon maps each to itself.
        loops = [(0, 0, phone, phone, 0.0) for phone in (phones | marks).values() if phone]
        self.lexicon = _fst(loops, [0])
        scales = decoder.TrainingGraphCompilerOptions(0.0, 0.0)
        self.compiler = decoder.TrainingGraphCompiler(
            self.ears["lenient"][0], self.tree, self.lexicon, list(marks.values()), scales
        )
        self.listen(bytes(2 * RATE))
        return phones | marks

    def listen(self, pcm: bytes) -> None:
        """Take a song, as whole frames of 16-bit samples."""
        wave = np.frombuffer(pcm, np.int16).astype(np.float32)
        rows = np.array(self.mfcc.mfcc_obj.compute(wave).numpy())
        rows -= rows.mean(axis=0, dtype=np.float64)
        if self.pitch:
            # The tracker keeps kilobytes for every frame that it is given.
            pieces = np.array_split(wave.reshape(-1, HOP), len(rows) // PITCH_FRAMES + 1)
            rows = np.hstack([rows, np.vstack([self._pitch(piece) for piece in pieces])])
        if self.lda is None:
            features = feat.compute_deltas(feat.DeltaFeaturesOptions(), _matrix(rows))
        else:
            spliced = feat.splice_frames(_matrix(rows), self.splice, self.splice)
            if self.lda.NumCols() - spliced.NumCols() not in (0, 1):  # Kaldi would go on regardless
                raise ValueError("its meta.json does not name the features that it was trained on")
            features = transform.apply_transform(spliced, self.lda)
        self.features = np.array(features.numpy())

    def search(
        self,
        ear: str,
        arcs: list[Arc],
        finals: list[int],
        start: int,
        end: int,
        beam: float,
        width: int,
    ) -> list[tuple[int, list[int]]]:
        """The best path through frames `start` to `end`: each phone's label and HMM transitions.

        At most `width` paths are followed. If none gets to a final state, the best stops short.
        """
        transitions, mixtures = self.ears[ear]
        graph = fstext.VectorFst()
        self.compiler.CompileGraph(_fst(arcs, finals), graph)
        hmm.AddTransitionProbs(transitions, [], TRANSITION_SCALE, SELF_LOOP_SCALE, graph)
        options = decoder.FasterDecoderOptions()
        options.beam, options.max_active = beam, width
        features = _matrix(self.features[start:end])
        viterbi = decoder.FasterDecoder(graph, options)
        viterbi.Decode(
            gmm.DecodableAmDiagGmmScaled(mixtures, transitions, features, ACOUSTIC_SCALE)
        )
        steps, labels, _ = fstext.GetLinearSymbolSequence(viterbi.GetBestPath()[1])
        return list(zip(labels, hmm.SplitToPhones(transitions, steps), strict=False))

    def adapt(self, heard: list[tuple[int, list[int]]]) -> bool:
        """Fit the features to the singer (fMLLR), from first frames and their transitions."""
        options = transform.FmllrOptions()
        if not self.adaptable or sum(len(steps) for _, steps in heard) < options.min_count:
            return False
        rows = np.vstack([self.features[at : at + len(steps)] for at, steps in heard])
        statistics = transform.FmllrDiagGmmAccs(self.ears["adapted"][1].Dim())
        statistics.accumulate_from_alignment(
            *self.ears["lenient"],
            *self.ears["adapted"],
            _matrix(rows),
            [step for _, steps in heard for step in steps],
            util.ConstIntegerSet(self.wordless),
            0.0,
            rand_prune=0.0,
            distributed=False,
            two_models=True,
        )
        fit = statistics.compute_transform(self.ears["adapted"][1], options)[0]
        self.features = np.array(transform.apply_transform(_matrix(self.features), fit).numpy())
        return True

    def _pitch(self, frames: NDArray[np.float32]) -> NDArray[np.float32]:
        rows = np.array(self.pitch.compute_pitch_for_wave(frames.ravel()).numpy())[: len(frames)]
        return np.pad(rows, ((0, len(frames) - len(rows)), (0, 0)), "edge")


def _fst(arcs: list[Arc], finals: list[int]) -> Any:
    graph = pynini.Fst()
    graph.add_states(max(arc[1] for arc in arcs) + 1)
    graph.set_start(0)
    for source, target, phone, label, cost in arcs:
        graph.add_arc(source, pynini.Arc(phone, label, cost, target))
    for state in finals:
        graph.set_final(state)
    return pynini_to_kaldi(graph.arcsort())


def _matrix(rows: NDArray[np.float32]) -> Any:
    made = matrix.FloatMatrix()
    made.from_numpy(np.ascontiguousarray(rows))
    return made


def serve() -> None:
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    requests: queue.SimpleQueue[tuple[str, tuple[Any, ...]]] = queue.SimpleQueue()

    def read() -> None:
        # The pipe closes however the parent ends, and this thread sees it even during a search.
        try:
            while True:
                requests.put(pickle.load(sys.stdin.buffer))
        finally:
            os._exit(0)

    threading.Thread(target=read, daemon=True).start()
    model = Model()
    while True:
        name, arguments = requests.get()
        try:
            reply = (getattr(model, name)(*arguments), "")
        except Exception as error:
            reply = (None, f"{type(error).__name__}: {error}")
        pickle.dump(reply, replies)
        replies.flush()


if __name__ == "__main__":
    serve()
