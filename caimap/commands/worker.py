"""Run a Celery worker alone."""

import argparse
from contextlib import ExitStack

from celery.signals import worker_shutting_down
from django.db import connection

from pipelines.analysing.shifts import on_duty
from pipelines.analysis.setup import Setup
from pipelines.broker import QUEUES, app


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--queues", type=_queues, default=["default"], help=f"any of {','.join(QUEUES)}"
    )
    parser.add_argument("--concurrency", type=int, default=2, help="jobs at a time (default 2)")


def _queues(text: str) -> list[str]:
    if unknown := set(text.split(",")) - set(QUEUES):
        raise argparse.ArgumentTypeError(f"no such queue: {', '.join(sorted(unknown))}")
    return text.split(",")


def run(args: argparse.Namespace) -> int:
    with ExitStack() as duties:
        if "analysis" in args.queues:
            duty = duties.enter_context(on_duty(Setup.from_environment()))
            # Its songs go back at once, since a batch can take many minutes.
            worker_shutting_down.connect(lambda **_: duty.resident.end(), weak=False)
        return _work(args)


def _work(args: argparse.Namespace) -> int:
    connection.close()
    # Threads, since neither database connections nor CUDA survive a fork.
    worker = app.Worker(
        queues=args.queues,
        pool="threads",
        concurrency=args.concurrency,
        loglevel="WARNING",
        quiet=True,
        without_gossip=True,
        without_mingle=True,
        without_heartbeat=True,
    )
    worker.start()
    return worker.exitcode or 0
