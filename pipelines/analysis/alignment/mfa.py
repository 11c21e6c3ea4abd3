"""Finding MFA and its model, and talking to the process that holds them."""

import os
import pickle
import shutil
import subprocess
import tempfile
import weakref
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, cast

from pipelines.analysis.alignment.phones import essential
from pipelines.analysis.setup import Setup
from pipelines.analysis.stages import Unavailable

INSTALL = "micromamba create -n mfa -c conda-forge montreal-forced-aligner=3.3.9"


class Failure(RuntimeError):
    """MFA's process reported an error, or ended."""


class Server:
    """One private process, which shares no file with any other and ends when this object does."""

    def __init__(self, setup: Setup) -> None:
        python, model = _python(setup.mfa), _model(setup.align_model)
        self._log = tempfile.TemporaryFile()  # noqa: SIM115
        self.process = subprocess.Popen(
            [python, "-I", Path(__file__).with_name("server.py")],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            env=os.environ | {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"},
        )
        self.close = weakref.finalize(self, _end, self.process, self._log)
        try:
            self.phones: dict[str, int] = self.ask("load", str(model))
        except Failure as error:
            self.close()
            raise Unavailable(
                f"The MFA beside {python} cannot load {model} ({error}). It takes an acoustic "
                f"model, and MFA 3.3.9 or later: {INSTALL}"
            ) from error
        if lacking := sorted(essential() - set(self.phones)):
            self.close()
            raise Unavailable(
                f"{model} lacks {len(lacking)} of the phones of Mandarin, such as "
                f"{' '.join(lacking[:5])}. It must have the phones of mandarin_mfa version 3: "
                "mfa model download acoustic mandarin_mfa --version v3.0.0 --ignore_cache"
            )

    def ask(self, method: str, *arguments: object) -> Any:
        """Call a method of `server.Model`."""
        requests = cast(IO[bytes], self.process.stdin)
        try:
            pickle.dump((method, arguments), requests)
            requests.flush()
            reply, error = pickle.load(cast(IO[bytes], self.process.stdout))
        except (EOFError, OSError, pickle.UnpicklingError) as broken:
            status = self.process.wait()
            self._log.seek(0)
            last = self._log.read().decode(errors="replace").strip().rpartition("\n")[2]
            raise Failure(f"MFA ended with status {status}: {last}") from broken
        if error:
            raise Failure(error)
        return reply


def _end(process: subprocess.Popen[bytes], log: IO[bytes]) -> None:
    with suppress(BrokenPipeError), log, process:
        process.kill()


def _python(mfa: str) -> Path:
    program = shutil.which(Path(mfa).expanduser())
    if not program or not (python := Path(program).resolve().with_name("python")).exists():
        raise Unavailable(
            f"The Montreal Forced Aligner was not found as `{mfa}`. Install it with `{INSTALL}` "
            "and set CAIMAP_MFA to that environment's bin/mfa."
        )
    return python


def _model(name: str) -> Path:
    root = Path(os.environ.get("MFA_ROOT_DIR", "~/Documents/MFA")).expanduser()
    downloaded = root / "pretrained_models" / "acoustic" / f"{name}.zip"
    for path in (downloaded, Path(name).expanduser()):
        if path.exists():
            return path
    raise Unavailable(
        f"The acoustic model `{name}` is neither a file nor in {root}. Get the default with "
        "`mfa model download acoustic mandarin_mfa`, or set CAIMAP_ALIGN_MODEL to a model's path."
    )
