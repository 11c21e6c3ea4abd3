"""Add songs from a folder or archive of audio with lyrics of the same name, or a MuChin release."""

import argparse
import json
import tomllib
from pathlib import Path

from django.db import transaction

from annotation.campaigns import open_campaign, set_policy
from annotation.lyrics.reading import LyricsError, decode
from annotation.refusals import Refused
from caimap.progress_bar import progress_bar
from pipelines import jobs
from pipelines.intake.importing import import_files
from pipelines.intake.sources import sources_at


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", type=Path)
    parser.add_argument("--campaign", required=True, help="created if it is new")
    parser.add_argument("--policy", type=Path, metavar="FILE.toml", help="changes to its policy")
    parser.add_argument(
        "--instrumental", action="store_true", help="audio without lyrics is instrumental"
    )
    parser.add_argument("--background", action="store_true", help="leave it to a worker")
    parser.add_argument("--json", action="store_true", help="print the report as JSON")


def run(args: argparse.Namespace) -> int:
    path = args.path.resolve()
    sources = sources_at(path)
    with transaction.atomic():
        campaign = open_campaign(args.campaign)
        if args.policy:
            try:
                changes = tomllib.loads(decode(args.policy.read_bytes()))
            except (tomllib.TOMLDecodeError, LyricsError) as error:
                raise Refused("policy", f"{args.policy} is not valid TOML: {error}") from None
            campaign = set_policy(campaign, changes, acting=None)
    if args.background:
        job = jobs.enqueue("import", campaign, None, path=str(path), instrumental=args.instrumental)
        print(json.dumps({"job": job.pk}) if args.json else f"Queued as job {job.pk}.")
        return 0
    with progress_bar("song") as progress:
        report = import_files(campaign, sources, instrumental=args.instrumental, progress=progress)
    if args.json:
        print(report.model_dump_json(exclude=None if report.renamed else {"renamed"}))
        return 0
    for rejection in report.rejected:
        print(f"Refused {rejection.path}: {rejection.reason}")
    for renaming in report.renamed:
        print(f"The ID of {renaming.path} was taken; it is {renaming.id}.")
    print(f"{report.added} added, {report.duplicates} duplicates, {len(report.rejected)} refused.")
    return 0
