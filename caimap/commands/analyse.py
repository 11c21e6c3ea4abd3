"""Run the stages of analysis on audio files, each with the lyric file of the same name."""

import argparse
import sys
from pathlib import Path

from tqdm import tqdm

from caimap.progress_bar import progress_bar
from pipelines.analysing.plain_files import analyse, recordings_at
from pipelines.analysis.resident import Resident
from pipelines.analysis.setup import Setup
from pipelines.analysis.stages import STAGES, Stage


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="audio, or a folder")
    parser.add_argument(
        "-o", "--out", type=Path, default=Path("analysis"), help="gets a folder for each song"
    )
    parser.add_argument(
        "--stages", type=_stages, default=list(STAGES.values()), help=f"of {','.join(STAGES)}"
    )


def _stages(text: str) -> list[Stage]:
    if unknown := set(text.split(",")) - set(STAGES):
        raise argparse.ArgumentTypeError(f"no such stage: {', '.join(sorted(unknown))}")
    return [stage for stage in STAGES.values() if stage.name in text.split(",")]


def run(args: argparse.Namespace) -> int:
    complaints = []

    def complain(message: str) -> None:
        complaints.append(message)
        tqdm.write(f"caimap: {message}", sys.stderr)

    recordings = recordings_at(args.files, complain)
    with Resident(Setup.from_environment()) as resident, progress_bar("step") as progress:
        count = analyse(resident, recordings, args.stages, args.out, progress, complain)
    print(f"{count} of {len(recordings)} songs have results in {args.out}.")
    return int(bool(complaints))
