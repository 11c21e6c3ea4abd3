"""Create a demo campaign in a data folder of its own, and serve it."""

import argparse
import json
import os
import sys
from pathlib import Path

import django


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--home", type=Path, default=Path("caimap-demo"), help="its data folder")
    parser.add_argument("--port", type=int, default=8000)
    parser.set_defaults(host="127.0.0.1")


def run(args: argparse.Namespace) -> int:
    home = args.home.resolve()
    logins = home / "demo-logins.json"
    if home.exists() and any(home.iterdir()) and not logins.exists():
        print(f"caimap: {home} is in use, and is not a demo's folder.", file=sys.stderr)
        return 1
    # Demo logins must never reach a real site's database.
    for name in list(os.environ):
        if name in ("DATABASE_URL", "CELERY_BROKER_URL") or name.startswith("CAIMAP_"):
            del os.environ[name]
    os.environ["CAIMAP_HOME"] = str(home)
    home.mkdir(mode=0o700, parents=True, exist_ok=True)
    logins.touch(mode=0o600)
    django.setup()
    from django.db import transaction

    from caimap.commands import serve
    from caimap.database import run_migrated
    from caimap.demo import campaign

    def start() -> int:
        if not logins.read_text():
            print("Composing the demo's songs…", flush=True)
            with transaction.atomic():
                logins.write_text(json.dumps(campaign.create()))
        print(f"\n  {'Username':16}Password")
        for name, password in json.loads(logins.read_text()).items():
            print(f"  {name:16}{password}")
        print(flush=True)
        return serve.run(args)

    return run_migrated(start)
