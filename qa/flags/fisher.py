"""Fisher's exact test, which spares the web process the import of SciPy's statistics."""

from math import exp, lgamma


def chance_of_as_many(hits: int, tries: int, other_hits: int, other_tries: int) -> float:
    """The one-sided p-value: of `hits` or more in `tries`, were the rate the same as the other."""
    all_hits = hits + other_hits
    whole = _log_ways(tries + other_tries, all_hits)
    return sum(
        exp(_log_ways(tries, k) + _log_ways(other_tries, all_hits - k) - whole)
        for k in range(hits, min(tries, all_hits) + 1)
    )


def _log_ways(n: int, k: int) -> float:
    return lgamma(n + 1) - lgamma(k + 1) - lgamma(n - k + 1)
