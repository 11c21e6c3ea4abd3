"""The best sequence of states: of places in the bar, or of chords."""

import numpy as np

from pipelines.analysis.leadsheet.sheet import Values


def best_path(scores: Values, costs: Values, weights: Values) -> tuple[list[int], float]:
    """The path through `scores[step, state]`, and its total.

    Arriving at a step costs `costs[from, to] * weights[step]`.
    """
    came_from = np.zeros(scores.shape, int)
    totals = scores[0]
    for step in range(1, len(scores)):
        ways = totals[:, None] - costs * weights[step]
        came_from[step] = ways.argmax(axis=0)
        totals = ways.max(axis=0) + scores[step]
    path = [int(totals.argmax())]
    for step in range(len(scores) - 1, 0, -1):
        path.append(int(came_from[step, path[-1]]))
    return path[::-1], float(totals.max())
