"""Times every request of the admin's pages on a large campaign, against the real server.

    python -m benchmarks.admin_pages --songs 100000

It makes its own data folder and SQLite database. Under tests/with-services it uses that
PostgreSQL. The last line is JSON.
"""

import argparse
import json
import os
import sys
from collections import defaultdict
from functools import partial
from pathlib import Path
from urllib.parse import unquote

from django.conf import settings

from benchmarks.campaign import Caller, seconds
from benchmarks.scratch_site import scratch_site
from tests.processes import CAIMAP, ROOT, serving

LIMIT_MS = 300
REPEATS = 3


def measure(songs: int, done: float, lines: int) -> dict[str, object]:
    from annotation import people
    from annotation.models import Answer, AuditEntry, Person
    from benchmarks.admin_requests import admin_requests
    from benchmarks.half_done import busy_campaign

    campaign = busy_campaign("bench", songs, settings.HOME, done, lines)
    token = people.issue_token(Person.objects.get(username="admin-0"))
    pages: dict[str, dict[str, float]] = defaultdict(dict)
    files: dict[str, dict[str, float]] = defaultdict(dict)
    with serving([*CAIMAP, "web"]) as url:
        call = partial(Caller(url, token), "GET")
        for pattern, path in admin_requests(campaign):
            times = files if isinstance(call(path), bytes) else pages
            times[pattern][unquote(path)] = round(1000 * seconds(partial(call, path), REPEATS))
    for title, times in (("Pages", pages), ("Downloads", files)):
        print(f"{title}: requests, and the slowest in ms (the median of {REPEATS})")
        for found in sorted(times.values(), key=lambda found: -max(found.values())):
            slowest = max(found, key=found.__getitem__)
            print(f"{len(found):5}{found[slowest]:7}  {slowest}")
    every = {path: ms for found in pages.values() for path, ms in found.items()}
    return {
        "songs": campaign.songs.count(),
        "answers": Answer.objects.count(),
        "audit_entries": AuditEntry.objects.count(),
        "requests": len(every),
        "over_limit": {path: ms for path, ms in every.items() if ms >= LIMIT_MS},
        "slowest": max(every, key=every.__getitem__),
        "slowest_ms": max(every.values()),
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--songs", type=int, default=100_000)
    parser.add_argument("--done", type=float, default=0.9, help="the share that is finished")
    parser.add_argument("--lines", type=int, choices=[10, 20, 30, 40], default=10, help="a song")
    parser.add_argument("--home", type=Path, help="keep the data here, and use what is there")
    args = parser.parse_args()
    os.environ["PYTHONPATH"] = str(ROOT)
    with scratch_site(args.home and args.home.resolve()):
        figures = measure(args.songs, args.done, args.lines)
    print(json.dumps(figures, ensure_ascii=False))
    return int(bool(figures["over_limit"]))


if __name__ == "__main__":
    sys.exit(main())
