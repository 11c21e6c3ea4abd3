"""Progress on a terminal; nothing in a pipe."""

from collections.abc import Iterator
from contextlib import contextmanager

from tqdm import tqdm

from pipelines.jobs import Progress


@contextmanager
def progress_bar(unit: str) -> Iterator[Progress]:
    with tqdm(unit=unit, disable=None, leave=False) as bar:

        def report(done: int, total: int) -> None:
            bar.total = total
            bar.update(done - bar.n)

        yield report
