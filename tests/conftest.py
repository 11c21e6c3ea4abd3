import os
import tarfile
from pathlib import Path

import pytest
from django.core.management.commands import flush
from django.db import OperationalError
from django.db.backends.postgresql.operations import DatabaseOperations

from annotation.models import policy_of
from tests.processes import CAIMAP, ROOT, running, shared_environment

pytest.register_assert_rewrite("tests.team")

SHARED = Path(os.environ.get("TEST_SHARED", ROOT.parent / "shared"))
NO_SHARED = "../shared is absent; it holds the MuChin data"


def pytest_addoption(parser):
    parser.addoption(
        "--no-skips", action="store_true", help="fail a skip, unless for want of ../shared or a GPU"
    )


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    strict = item.config.getoption("--no-skips")
    excused = any(reason in str(report.longrepr) for reason in (NO_SHARED, "no GPU"))
    if strict and report.skipped and not excused:
        report.outcome, report.longrepr = "failed", f"Not allowed to skip: {report.longrepr}"
    return report


@pytest.fixture(scope="session", autouse=True)
def _empty_the_database_between_tests():
    """A closed page's last request may deadlock with it. Nothing uses Django's permissions."""
    empty = DatabaseOperations.execute_sql_flush

    def patiently(operations, statements):
        try:
            empty(operations, statements)
        except OperationalError:
            empty(operations, statements)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(DatabaseOperations, "execute_sql_flush", patiently)
        patch.setattr(flush, "emit_post_migrate_signal", lambda *args, **kwargs: None)
        yield


@pytest.fixture(autouse=True)
def _forget_policies():
    """A rolled-back policy's ID is used again."""
    policy_of.cache_clear()


@pytest.fixture(scope="session")
def shared():
    if not SHARED.is_dir():
        pytest.skip(NO_SHARED)
    return SHARED


@pytest.fixture(scope="session")
def muchin(shared, tmp_path_factory):
    """The unpacked release: the folder that holds `bm-data`."""
    folder = tmp_path_factory.mktemp("muchin")
    with tarfile.open(shared / "data/muchin-700.tar.xz") as archive:
        archive.extractall(folder, filter="data")
    return next(folder.rglob("bm-data")).parent


@pytest.fixture
def team(transactional_db):
    """Transactions really commit, so that other threads and processes see the campaign."""
    from tests.team import Team

    return Team()


@pytest.fixture
def worker(transactional_db):
    """A real Celery worker on this test run's database and broker."""
    with running([*CAIMAP, "worker"], env=shared_environment()) as process:
        yield process
