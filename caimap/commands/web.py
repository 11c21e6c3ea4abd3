"""Run the web server alone."""

import argparse
import os
import sys
from typing import NoReturn

from django.conf import settings


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=8000)
    parser.add_argument(
        "--host", default="127.0.0.1", help="for other machines, give 0.0.0.0 and set CAIMAP_URL"
    )


def command_line(args: argparse.Namespace) -> list[str]:
    # SQLite has one writer, so more processes would only queue behind each other.
    usual = 1 if settings.EMBEDDED else min(os.cpu_count() or 1, 4)
    return [
        *(sys.executable, "-P", "-m", "granian", "caimap.wsgi:application"),
        *("--interface", "wsgi", "--no-ws", "--log-level", "error"),
        *("--host", args.host, "--port", str(args.port)),
        *("--workers", os.environ.get("CAIMAP_WEB_PROCESSES", str(usual))),
        *("--blocking-threads", str(settings.WEB_THREADS)),
        *("--backpressure", "4096", "--backlog", "4096"),
        *("--respawn-failed-workers", "--workers-kill-timeout", "5"),
        *("--working-dir", str(settings.HOME)),
    ]


def run(args: argparse.Namespace) -> NoReturn:
    os.execv(sys.executable, command_line(args))
