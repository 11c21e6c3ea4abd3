"""Builds the browser application and the message catalogue into the wheel."""

import shutil
import subprocess
import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class AssetsHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # the Makefile keeps a checkout's assets fresh
            return
        npm = shutil.which("npm")
        if npm is None:
            raise RuntimeError("Building CaiMAP needs Node.js 20.19 or later, with npm on PATH.")
        babel = [sys.executable, "-m", "babel.messages.frontend"]
        for command in (
            [npm, "--prefix", "frontend", "ci", "--include=dev"],
            [npm, "--prefix", "frontend", "run", "build"],
            [*babel, "compile", "--domain", "django", "--directory", "caimap/locale"],
        ):
            subprocess.run(command, cwd=self.root, check=True)
