"""Run the scheduler alone: it lapses leases, closes lots, reviews standing and resends jobs."""

import argparse
import logging
import time

from django.db import close_old_connections

from caimap.workflow import SWEEPS

INTERVAL_SECONDS = 15


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--once", action="store_true", help="sweep once and exit")


def run(args: argparse.Namespace) -> int:
    while True:
        failed = False
        for sweep in SWEEPS:
            try:
                sweep()
            except Exception:  # one sweep's trouble must not stop the others
                logging.getLogger(__name__).exception("%s failed", sweep.__name__)
                failed = True
            close_old_connections()
        if args.once:
            return int(failed)
        time.sleep(INTERVAL_SECONDS)
