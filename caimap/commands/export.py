"""Write a campaign's accepted data."""

import argparse
from pathlib import Path

from annotation.campaigns import find_campaign
from annotation.refusals import Refused
from caimap.progress_bar import progress_bar
from pipelines.export.formats import write_path


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("out", type=Path, help="a file for jsonl, a folder for muchin")
    parser.add_argument("--campaign", required=True)
    parser.add_argument("--format", choices=("jsonl", "muchin"), default="jsonl")
    parser.add_argument("--audio", action="store_true", help="muchin: add the original recordings")


def run(args: argparse.Namespace) -> int:
    if args.audio and args.format != "muchin":
        raise Refused("no_audio", "Only --format muchin has a place for --audio.")
    campaign = find_campaign(args.campaign)
    with progress_bar("song") as progress:
        count = write_path(campaign, args.format, args.out, progress, audio=args.audio)
    print(f"{count} songs written to {args.out}.")
    return 0
