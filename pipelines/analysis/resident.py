"""Models that stay loaded between songs, in a process that can be ended when a run goes wrong."""

import multiprocessing
import os
import signal
from collections.abc import Iterator, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import TYPE_CHECKING, Any, Self

from annotation.lyrics.structure import Shape
from pipelines.analysis.host import Fault, serve
from pipelines.analysis.setup import Setup
from pipelines.analysis.stages import Stage, Unavailable

if TYPE_CHECKING:
    from pipelines.analysis.material import Material

TRIES = 3
LOADING_SECONDS = 3600  # the first load is a download
USUAL_SONG_SECONDS = 240


class Resident:
    """For one thread at a time, except that any may call `end`."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self._host: tuple[BaseProcess, Connection] | None = None
        self._loaded: set[str] = set()
        self._ended = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.end()

    def load(self, stage: Stage) -> None:
        """Raises `Unavailable` if this machine cannot run the stage."""
        if self._host and not self._host[0].is_alive():
            self._discard()
        if stage.name not in self._loaded:
            self._send(stage, None, 0)
            if fault := self._receive(LOADING_SECONDS):
                raise Unavailable(fault)
            self._loaded.add(stage.name)

    def run(
        self, stage: Stage, songs: Sequence["Material"], shrink: int = 0
    ) -> Iterator[Shape | Fault]:
        """For each song in order, its result, or the last fault of one that kept failing."""
        done = 0
        while done < len(songs):
            for outcome in self._attempt(stage, songs[done:], shrink):
                if isinstance(outcome, Fault) and shrink + 1 < TRIES:
                    (outcome,) = self.run(stage, [songs[done]], shrink + 1)
                done += 1
                yield outcome

    def end(self) -> None:
        """A run in progress raises `InterruptedError`."""
        self._ended = True
        self._kill()

    def _attempt(
        self, stage: Stage, songs: Sequence["Material"], shrink: int
    ) -> Iterator[Shape | Fault]:
        """Stops after the first fault."""
        self.load(stage)
        self._send(stage, songs, shrink)
        owed = len(songs)
        try:
            for song in songs:
                length = max(song.seconds / USUAL_SONG_SECONDS, 1)
                outcome = self._receive(float(self.setup.analysis_timeout) * length)
                if isinstance(outcome, Fault):
                    break
                owed -= 1
                yield outcome
            else:
                return
        finally:
            # Nothing short of a new process clears a broken CUDA context or a leak.
            if owed:
                self._discard()
        yield outcome

    def _send(self, stage: Stage, songs: Sequence["Material"] | None, shrink: int) -> None:
        if self._ended:
            raise InterruptedError
        if self._host is None:
            context = multiprocessing.get_context("spawn")  # CUDA does not survive a fork
            ours, theirs = context.Pipe()
            process = context.Process(target=serve, args=(theirs, self.setup))
            process.start()
            theirs.close()
            self._host = process, ours
        with suppress(ConnectionError):  # `_receive` says how it died
            self._host[1].send((stage.engine, stage.packages, songs, shrink))

    def _receive(self, seconds: float) -> Any:
        assert self._host
        process, pipe = self._host
        try:
            if pipe.poll(seconds):
                return pipe.recv()
            fault = f"It was ended after {seconds:.0f} s with no result."
        except (EOFError, ConnectionError):
            process.join(5)
            killed = process.exitcode == -signal.SIGKILL
            cause = "most likely for want of memory" if killed else f"with code {process.exitcode}"
            fault = f"The models' process died, {cause}."
        self._discard()
        if self._ended:
            raise InterruptedError
        return Fault(fault)

    def _kill(self) -> None:
        if (host := self._host) and host[0].pid:
            host[0].kill()
            with suppress(ProcessLookupError):
                os.killpg(host[0].pid, signal.SIGKILL)

    def _discard(self) -> None:
        self._kill()
        if self._host:
            self._host[0].join()
            self._host[1].close()
        self._host, self._loaded = None, set()
