"""The process that holds the models. `resident.py` starts it, talks to it and ends it."""

import multiprocessing
import os
import signal
from contextlib import suppress
from importlib.util import find_spec
from multiprocessing.connection import Connection
from pathlib import Path
from pkgutil import resolve_name
from threading import Thread

from pipelines.analysis.setup import Setup
from pipelines.analysis.stages import Engine, Unavailable


class Fault(str):
    """Sent in place of a result."""


def serve(pipe: Connection, setup: Setup) -> None:
    # A group of its own, so that the programs that engines start are ended with it.
    os.setsid()
    Thread(target=_follow_parent, daemon=True).start()
    # When memory runs out, Linux should end this process and not the worker or the database.
    with suppress(OSError):
        Path("/proc/self/oom_score_adj").write_text("1000")
    engines: dict[str, Engine] = {}
    with suppress(EOFError):
        while True:
            name, packages, songs, shrink = pipe.recv()
            try:
                if songs is None:
                    engines[name] = _load(name, packages, setup)
                    pipe.send(None)
                else:
                    for result in engines[name].run(songs, shrink):
                        pipe.send(result)
            except Unavailable as error:
                pipe.send(Fault(error))
            except Exception as error:
                pipe.send(Fault(f"{type(error).__name__}: {error}"))


def _load(name: str, packages: tuple[str, ...], setup: Setup) -> Engine:
    if absent := [package for package in packages if not find_spec(package)]:
        how = 'In CaiMAP\'s folder, run: pip install ".[ml]"'
        raise Unavailable(f"Not installed: {', '.join(absent)}. {how}")
    engine: Engine = resolve_name(name)(setup)
    return engine


def _follow_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os.killpg(0, signal.SIGKILL)
