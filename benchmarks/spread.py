"""How claiming spreads clusters over annotators, and what that costs a claim.

    python -m benchmarks.spread --songs 2800 --cost-at 2800 28000

Under tests/with-services it uses that PostgreSQL. `--songs 0` leaves out the spread.
"""

import argparse
import json
from collections.abc import Sequence
from typing import Any

from benchmarks.scratch_site import scratch_site


def measure(songs: int, cost_at: Sequence[int]) -> dict[str, Any]:
    from benchmarks.claim_replay import claim_cost, spread_by_order

    spread = spread_by_order(songs) if songs else {}
    return spread | {f"claim, {size} songs": claim_cost(size) for size in cost_at}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--songs", type=int, default=2800)
    parser.add_argument("--cost-at", type=int, nargs="*", default=[2800, 28_000])
    with scratch_site():
        tables = measure(**vars(parser.parse_args()))
    for title, rows in tables.items():
        print(f"{title:24}", *(f"{column:>22}" for column in next(iter(rows.values()))))
        for name, row in rows.items():
            print(f"  {name:22}", *(f"{figure:22}" for figure in row.values()))
    print(json.dumps(tables))


if __name__ == "__main__":
    main()
