"""Compares three ways to keep quality, on seeded campaigns of simulated people.

    python -m benchmarks.quality --seeds 3

`sample` scores one description in five and nothing more. `rules` adds audits, whole lots after a
fail, spot checks and suspension. `everything` adds training, gold, signals and appeals.
docs/simulation.md has the assumptions. The last line is JSON.
"""

import argparse
import gc
import json
import os
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from benchmarks.scratch_site import scratch_site

ARMS = ("sample", "rules", "everything")


def one_campaign(arm: str, seed: int, songs: int, people: int) -> dict[str, float]:
    os.environ.pop("TEST_DATABASE_URL", None)
    with scratch_site():
        from django.conf import settings
        from django.db import connection

        from benchmarks.simulated.campaign import simulate

        connection.cursor().execute("PRAGMA synchronous=OFF")
        gc.freeze()
        counts = simulate(arm, seed, songs, people, settings.HOME / "pattern")
    print(f"{arm}, seed {seed}: {json.dumps(counts)}", file=sys.stderr)
    return counts


def shares(total: Counter[str], seeds: int) -> dict[str, float]:
    return {
        "bad descriptions": total["bad"] / total["descriptions"],
        "  as the product estimates": total["estimate"] / seeds,
        "paid scorings a description": total["scorings"] / total["descriptions"],
        "unpaid scorings a description": total["unpaid_scorings"] / total["descriptions"],
        "wrong structures": total["wrong_structures"] / total["songs"],
        "pay a song": total["pay_minor"] / 100 / total["songs"],
        "careless stopped": total["careless_stopped"] / total["careless"],
        "accepting stopped within 30": total["accepting_stopped"] / total["accepting"],
        "careful stopped": total["careful_stopped"] / total["careful"],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--songs", type=int, default=4000)
    parser.add_argument("--people", type=int, default=200)
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--jobs", type=int, help="campaigns at once; by default one a core")
    args = parser.parse_args()
    totals: dict[str, Counter[str]] = {arm: Counter() for arm in ARMS}
    # Django is set up once a process, so each campaign has a process of its own.
    with ProcessPoolExecutor(args.jobs, max_tasks_per_child=1) as pool:
        runs = [
            (arm, pool.submit(one_campaign, arm, seed, args.songs, args.people))
            for seed in range(1, args.seeds + 1)
            for arm in reversed(ARMS)
        ]
        for arm, run in runs:
            totals[arm].update(run.result())
    table = {arm: shares(totals[arm], args.seeds) for arm in ARMS}
    print(f"{'':32}" + "".join(f"{arm:>12}" for arm in table))
    for name in table["sample"]:
        print(f"{name:32}" + "".join(f"{figures[name]:12.4f}" for figures in table.values()))
    ours, plain = table["everything"], table["sample"]
    result = {
        "bad_ratio": ours["bad descriptions"] / plain["bad descriptions"],
        "scoring_ratio": ours["paid scorings a description"] / plain["paid scorings a description"],
        "stopped_share": ours["accepting stopped within 30"],
        "wrongly_stopped_share": ours["careful stopped"],
    }
    print(json.dumps({name: round(figure, 4) for name, figure in result.items()}))


if __name__ == "__main__":
    main()
