import pytest

from tests import answers
from tests.browser.workbench.bench import WATCH_AUDIO, Bench
from tests.browser.workbench.songs import SECONDS, TWO_CHORUSES, with_slips


@pytest.fixture
def bench_of(visit):
    """`bench_of(worker, task)` is that task's page, not yet opened."""

    def make(worker, task, **options):
        page = visit(worker, "about:blank", **options)
        page.context.add_init_script(WATCH_AUDIO)
        return Bench(page, worker, task)

    return make


@pytest.fixture
def structure(team, bench_of):
    """`structure()` is a professional's page for a new song, not yet opened."""

    def make(lyrics=TWO_CHORUSES, seconds=SECONDS, **options):
        team.song(lyrics, seconds)
        worker = team.hire("professional")
        return bench_of(worker, worker.claim(), **options)

    return make


@pytest.fixture
def ruling(team, bench_of):
    """An inspector's page for these two answers."""

    def make(left=answers.untouched, right=with_slips, **options):
        team.song(TWO_CHORUSES, SECONDS)
        team.annotate(left, right)
        worker = team.hire("inspector")
        return bench_of(worker, worker.claim(), **options)

    return make


@pytest.fixture
def description(team, bench_of):
    """An amateur's page, by default for a song that they have heard."""

    def make(*, heard=True, seconds=SECONDS, **options):
        team.structured(lyrics=TWO_CHORUSES, seconds=seconds)
        worker = team.hire("amateur")
        task = worker.claim()
        if heard:
            worker.listen(task)
        return bench_of(worker, task, **options)

    return make


@pytest.fixture
def scoring(team, bench_of):
    def make(**options):
        team.policy(lots={"size": 1})
        team.structured(lyrics=TWO_CHORUSES, seconds=SECONDS)
        team.hire("amateur").do("description", answers.described)
        worker = team.hire("inspector")
        return bench_of(worker, worker.claim("scoring"), **options)

    return make
