"""Times the clustering job on synthetic vectors, from the database and back into it.

    python -m benchmarks.clustering --songs 28000 --width 768

The last hundredth of the songs arrives after the rest is clustered.
"""

import argparse
import json
import resource
import time
from collections.abc import Callable

import numpy as np

from benchmarks.scratch_site import scratch_site


def cpu_seconds(action: Callable[[], object]) -> float:
    start = time.process_time()
    action()
    return round(time.process_time() - start, 3)


def measure(songs: int, width: int) -> dict[str, float]:
    from annotation.campaigns import open_campaign
    from annotation.models import Membership
    from caimap.api.clusters import cluster_map
    from pipelines.clusters.schedule import start_clustering
    from tests.corpus import add_songs, catalogue, cluster, embed

    campaign, early = open_campaign("bench"), songs - songs // 100
    late = catalogue(songs, width)
    embed(add_songs(campaign, early), late[:early])
    late = late[early:].copy()
    figures = {"first run, CPU s": cpu_seconds(lambda: cluster(campaign))}
    before = set(campaign.songs.values_list("pk", "cluster"))
    embed(add_songs(campaign, len(late)), late)
    figures["late songs, CPU s"] = cpu_seconds(lambda: cluster(campaign))
    sizes = list(campaign.clusters.values_list("size", flat=True))
    return figures | {
        "songs that moved": len(before - set(campaign.songs.values_list("pk", "cluster"))),
        "clusters": len(sizes),
        "smallest": min(sizes),
        "median": float(np.median(sizes)),
        "largest": max(sizes),
        "idle sweep, CPU s": cpu_seconds(start_clustering),
        "map, CPU s": cpu_seconds(lambda: cluster_map.function(Membership(campaign=campaign))),
        "peak memory, MB": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--songs", type=int, default=28_000)
    parser.add_argument("--width", type=int, default=768)
    with scratch_site():
        figures = measure(**vars(parser.parse_args()))
    for name, figure in figures.items():
        print(f"{name:20}{figure:10}")
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
